#include "model/attachment.h"

#include "bind/track.h"
#include "bind/world.h"
#include "model/depth.h"
#include "model/following.h"
#include "model/kind.h"
#include "model/roster.h"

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

static void join_children(lua_State *L, int index) {
    const body_object *body = lua_touserdata(L, index);
    push_enrolled(L, &BODY_CLASS, body->life.parent->handle.id);
    int parent = lua_gettop(L);
    if (push_kept(L, parent, "children") == LUA_TNIL) {
        lua_newtable(L);
        lua_pushvalue(L, -1);
        keep(L, parent, "children");
    }
    lua_pushvalue(L, index);
    append(L);
    lua_settop(L, parent - 1);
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
        join_children(L, index);
    }
    settle_on_track(L, body);
}

void push_children_of(lua_State *L, int index) {
    bool has_any = push_kept(L, index, "children") == LUA_TTABLE;
    lua_newtable(L);
    for (lua_Integer i = 1; has_any && i <= (lua_Integer)lua_rawlen(L, -2); i++) {
        lua_rawgeti(L, -2, i);
        append(L);
    }
    lua_remove(L, -2);
}

void push_children(lua_State *L, const void *self) {
    (void)self;
    push_children_of(L, 1);
}

static void drop_from_list(lua_State *L, int list, int index) {
    lua_Integer count = (lua_Integer)lua_rawlen(L, list), kept = 0;
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(L, list, i);
        if (lua_rawequal(L, -1, index)) {
            lua_pop(L, 1);
        } else {
            lua_rawseti(L, list, ++kept);
        }
    }
    lua_pushnil(L);
    lua_rawseti(L, list, count);
}

static void set_z(body_object *body, float z) {
    body->life.z = z;
    if (dimensions_of(body) > 2) {
        body->life.track->position[AXIS_Z] = z;
    }
}

// A parent that has left its border is gone from the world, so the pose is the body's own.
void leave_parent(lua_State *L, int index) {
    body_object *body = lua_touserdata(L, index);
    if (!body->life.parent) {
        return;
    }
    int top = lua_gettop(L);
    push_enrolled(L, &BODY_CLASS, body->life.parent->handle.id);
    push_kept(L, top + 1, "children");
    drop_from_list(L, top + 2, index);
    lua_settop(L, top);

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
static int height_of(lua_State *L, int index) {
    int top = lua_gettop(L), height = 1;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    push_children_of(L, index);
    for (lua_Integer i = 1; lua_rawgeti(L, top + 1, i) != LUA_TNIL; i++, lua_pop(L, 1)) {
        int below = height_of(L, top + 2);
        height = below >= height ? below + 1 : height;
    }
    lua_settop(L, top);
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

// It stays where it is, at rest on its parent, and its patterns stop.
static void attach(lua_State *L, body_object *body, body_object *parent) {
    hz_world *world = world_of(L);
    hz_pose pose = carried_pose(L, body);
    if (!body->life.track) {
        give_track(L, 1, body);
    }
    for (int place = 0; place < HZ_MAX_CURSORS; place++) {
        hz_body_set_cursor(world, body->handle, place, NULL);
        body->life.track->cursors[place] = (hz_cursor){0};
    }
    body->life.parent = parent;
    join_children(L, 1);
    set_z(body, body->life.depth - parent->life.depth);
    set_own_position(L, body, pose.position);
    set_own_angle(L, body, pose.angle);
    set_own_velocity(L, body, (hz_vec2){0, 0});
    set_own_spin(L, body, 0);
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
    leave_parent(L, 1);
    if (parent) {
        attach(L, body, parent);
    } else if (dimensions_of(body) == 2) {
        body->life.track = NULL;
        lua_pushnil(L);
        keep(L, 1, "track");
    }
    update_roster(L, body);
}

static void take_parent(lua_State *L, int index, const char *name, void *record) {
    body_object *body = record;
    body_object *parent = lua_isnil(L, index) ? NULL : read_object(L, index, name, &BODY_CLASS);
    bool is_new = body->handle.id == 0;
    if (parent) {
        check_parent(L, body, parent, is_new ? 1 : height_of(L, 1));
    }
    if (is_new) {
        body->life.parent = parent;
    } else if (parent != body->life.parent) {
        change_parent(L, body, parent);
    }
}

// It is kept, so that a handler of its end can still ask for it.
const value_type PARENT = {0, take_parent, NULL};
