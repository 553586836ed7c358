#include "model/attachment.h"

#include "bind/track.h"
#include "bind/world.h"
#include "model/depth.h"
#include "model/ending.h"
#include "model/following.h"
#include "model/kind.h"
#include "model/roster.h"

#include <string.h>

enum { LONGEST_LINE = 100 }; // of objects, each attached to the one before

static int dimensions_of(const body_object *body) {
    return body->life.kind ? body->life.kind->dimensions : 2;
}

void check_can_follow(lua_State *L, const body_object *body) {
    if (body->def.type != HZ_KINEMATIC && (body->life.parent || dimensions_of(body) > 2)) {
        fail_with(L, "%s must be an actor or kinematic; a joint can tie a dynamic body on",
                  body->life.parent ? "what has a parent" : "what has more than 2 dimensions");
    }
}

static void give_track(lua_State *L, int index, body_object *body) {
    body->life.track = push_object_track(L, angle_axis_for(dimensions_of(body)) + 1);
    keep(L, index, "track");
}

void start_on_track(lua_State *L, int index) {
    body_object *body = lua_touserdata(L, index);
    give_track(L, index, body);
    hz_track *track = body->life.track;
    track->position[0] = body->def.position.x;
    track->position[1] = body->def.position.y;
    track->position[AXIS_Z] = body->life.z;
    track->position[track->dimensions - 1] = body->def.angle;
    set_own_velocity(L, body, body->def.velocity);
    set_own_spin(L, body, body->def.angular_velocity);
    if (body->life.parent) {
        join_chain(&body->life.parent->life.children, OF_A_PARENT, body);
    }
    settle_on_track(L, body);
}

void push_children(lua_State *L, const void *self) {
    push_chain(L, ((const body_object *)self)->life.children, OF_A_PARENT);
}

const body_object *root_of(const body_object *body) {
    while (body->life.parent) {
        body = body->life.parent;
    }
    return body;
}

static void set_z(body_object *body, float z) {
    body->life.z = z;
    if (dimensions_of(body) > 2) {
        body->life.track->position[AXIS_Z] = z;
    }
}

// A parent that has left its border is gone from the world, so the pose is the body's own.
void leave_parent(lua_State *L, body_object *body) {
    if (!body->life.parent) {
        return;
    }
    leave_chain(&body->life.parent->life.children, OF_A_PARENT, body);
    body->life.parent = NULL;
    set_z(body, body->life.depth);
    hz_world *world = world_of(L);
    if (hz_body_exists(world, body->handle)) {
        hz_pose pose = hz_body_pose(world, body->handle);
        set_own_position(L, body, pose.position);
        set_own_angle(L, body, pose.angle);
        set_own_velocity(L, body, hz_body_velocity(world, body->handle));
        set_own_spin(L, body, hz_body_angular_velocity(world, body->handle));
    }
}

// How many objects the longest line down from this one has.
// NOLINTNEXTLINE(misc-no-recursion): a line of parts has a limit
static int height_of(const body_object *body) {
    int height = 1;
    for (const body_object *part = body->life.children.first; part;
         part = part->life.links[OF_A_PARENT].next) {
        int below = height_of(part);
        height = below >= height ? below + 1 : height;
    }
    return height;
}

static void check_parent(lua_State *L, const body_object *body, const body_object *parent,
                         int height) {
    if (parent->destroyed) {
        fail_with(L, "the parent has been destroyed");
    }
    for (; parent; parent = parent->life.parent, height++) {
        if (parent == body) {
            fail_with(L, "the parent is this object, or is attached to it");
        }
    }
    if (height > LONGEST_LINE) {
        fail_with(L, "at most %d objects can hang one from another", LONGEST_LINE);
    }
}

// They were measured in another frame.
static void stop_patterns(lua_State *L, body_object *body) {
    hz_track *track = body->life.track;
    for (int place = 0; place < HZ_MAX_CURSORS; place++) {
        hz_body_set_cursor(world_of(L), body->handle, place, NULL);
        track->cursors[place] = (hz_cursor){0};
    }
    memset(track->acceleration, 0, sizeof track->acceleration);
    memset(track->pattern_origin, 0, sizeof track->pattern_origin);
    body->life.descent = 0;
}

// It stays where it is, at rest on its parent, and its patterns stop.
static void attach(lua_State *L, body_object *body, body_object *parent) {
    hz_pose pose = carried_pose(L, body);
    if (!body->life.track) {
        give_track(L, 1, body);
    }
    stop_patterns(L, body);
    memset(body->life.track->velocity, 0, sizeof body->life.track->velocity);
    body->life.parent = parent;
    join_chain(&parent->life.children, OF_A_PARENT, body);
    set_z(body, body->life.depth - parent->life.depth);
    set_own_position(L, body, pose.position);
    set_own_angle(L, body, pose.angle);
    set_own_velocity(L, body, (hz_vec2){0, 0});
    set_own_spin(L, body, 0);
}

static void let_go(lua_State *L, body_object *body) {
    stop_patterns(L, body);
    if (dimensions_of(body) == 2) {
        body->life.track = NULL;
        lua_pushnil(L);
        keep(L, 1, "track");
    }
}

// The Body is first on the stack.
static void change_parent(lua_State *L, body_object *body, body_object *parent) {
    if (body->destroyed) {
        fail_with(L, "the body has been destroyed");
    }
    body_object trial = *body;
    trial.def.type = hz_body_type_of(world_of(L), body->handle);
    trial.life.parent = parent;
    check_can_follow(L, &trial);
    check_not_stepping(L);
    leave_parent(L, body);
    if (parent) {
        attach(L, body, parent);
    } else {
        let_go(L, body);
    }
    update_roster(L, body);
}

static void take_parent(lua_State *L, int index, const char *name, void *record) {
    body_object *body = record;
    body_object *parent = lua_isnil(L, index) ? NULL : read_object(L, index, name, &BODY_CLASS);
    bool is_new = body->handle.id == 0;
    if (parent) {
        check_parent(L, body, parent, height_of(body));
    }
    if (is_new) {
        body->life.parent = parent;
    } else if (parent != body->life.parent) {
        change_parent(L, body, parent);
    }
}

// It is kept, so that a handler of its end can still ask for it.
const value_type PARENT = {0, take_parent, NULL};
