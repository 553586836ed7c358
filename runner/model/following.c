#include "model/following.h"

#include "bind/world.h"
#include "game.h"
#include "model/depth.h"

// Putting a body in its place is a jump, which is not drawn between frames. So one that is this
// near, in metres and in radians, is left to make that up in the next frame.
static const float NEAR = 0.001f;

// A parent that strayed further than this from its course was struck, and will not do so again.
static const float STEADY = 0.04f;

static float *angle_in(const hz_track *track, float *values) {
    return &values[track->dimensions - 1];
}

static hz_pose carried(lua_State *L, const body_object *body, hz_pose parent) {
    hz_track *track = body->life.track;
    hz_pose pose = {{track->position[0], track->position[1]}, *angle_in(track, track->position)};
    if (!body->life.parent) {
        return pose;
    }
    hz_vec2 arm = hz_vec2_scale(pose.position, scale_at(L, body->life.parent->life.depth));
    return (hz_pose){hz_vec2_add(parent.position, hz_vec2_rotate(arm, parent.angle)),
                     parent.angle + pose.angle};
}

// NOLINTNEXTLINE(misc-no-recursion): a line of parts has a limit
static hz_pose parent_pose(lua_State *L, const body_object *body) {
    const body_object *parent = body->life.parent;
    return parent ? carried_pose(L, parent) : (hz_pose){{0, 0}, 0};
}

// NOLINTNEXTLINE(misc-no-recursion): a line of parts has a limit
hz_pose carried_pose(lua_State *L, const body_object *body) {
    return body->life.track ? carried(L, body, parent_pose(L, body))
                            : hz_body_pose(world_of(L), body->handle);
}

static hz_pose difference(hz_pose a, hz_pose b) {
    return (hz_pose){hz_vec2_sub(a.position, b.position), a.angle - b.angle};
}

static bool is_within(const hz_world *world, hz_pose gap, float limit) {
    return hz_vec2_length(gap.position) <= limit * hz_world_units_per_meter(world) &&
           fabsf(gap.angle) <= limit;
}

void settle_on_track(lua_State *L, body_object *body) {
    hz_world *world = world_of(L);
    update_depth(L, body);
    hz_pose pose = carried_pose(L, body);
    if (!is_within(world, difference(pose, hz_body_pose(world, body->handle)), NEAR)) {
        hz_body_set_position(world, body->handle, pose.position);
        hz_body_set_angle(world, body->handle, pose.angle);
    }
}

// Patterns and gravity change a velocity within the step, mostly by as much as in the one before.
static void foresee(hz_world *world, body_object *body, bool was_foreseen) {
    life *its = &body->life;
    hz_pose pose = hz_body_pose(world, body->handle), stray = difference(pose, its->plain_aim);
    float time = hz_world_frame_time(world);
    pose.position =
        hz_vec2_add(pose.position, hz_vec2_scale(hz_body_velocity(world, body->handle), time));
    pose.angle += hz_body_angular_velocity(world, body->handle) * time;
    its->aim = its->plain_aim = pose;
    if (was_foreseen && is_within(world, stray, STEADY)) {
        its->aim = (hz_pose){hz_vec2_add(pose.position, stray.position), pose.angle + stray.angle};
    }
}

// NOLINTNEXTLINE(misc-no-recursion): a line of parts has a limit
void aim_along_track(lua_State *L, body_object *body) {
    game_state *game = game_of(L);
    life *its = &body->life;
    int64_t last_aimed = its->aimed_step;
    its->aimed_step = game->stage->steps + 1;
    if (last_aimed == its->aimed_step) {
        return;
    }
    hz_pose now = hz_body_pose(game->world, body->handle);
    if (hz_body_disabled_for(game->world, body->handle) != 0) {
        its->aim = now;
        its->descent = 0;
        return;
    }
    if (!its->track) {
        foresee(game->world, body, last_aimed > 0 && last_aimed == game->stage->steps);
        return;
    }
    if (its->parent) {
        aim_along_track(L, its->parent);
    }
    hz_track_step(its->track, &game->failure);
    advance_depth(L, body);
    its->aim = carried(L, body, its->parent ? its->parent->life.aim : now);
    hz_pose move = difference(its->aim, now);
    float rate = 1 / hz_world_frame_time(game->world);
    hz_body_set_velocity(game->world, body->handle, hz_vec2_scale(move.position, rate));
    hz_body_set_angular_velocity(game->world, body->handle, move.angle * rate);
}

// A body that is gone is asked too, so that the library says so.
static bool is_on_track(lua_State *L, const body_object *body) {
    return body->life.track && hz_body_exists(world_of(L), body->handle);
}

hz_vec2 own_position(lua_State *L, const body_object *body) {
    return is_on_track(L, body) ? carried_pose(L, body).position
                                : hz_body_position(world_of(L), body->handle);
}

float own_angle(lua_State *L, const body_object *body) {
    return is_on_track(L, body) ? carried_pose(L, body).angle
                                : hz_body_angle(world_of(L), body->handle);
}

hz_vec2 own_velocity(lua_State *L, const body_object *body) {
    if (!is_on_track(L, body)) {
        return hz_body_velocity(world_of(L), body->handle);
    }
    const float *speeds = body->life.track->velocity;
    return hz_vec2_scale((hz_vec2){speeds[0], speeds[1]}, 1 / hz_world_frame_time(world_of(L)));
}

float own_spin(lua_State *L, const body_object *body) {
    hz_track *track = body->life.track;
    return is_on_track(L, body)
               ? *angle_in(track, track->velocity) / hz_world_frame_time(world_of(L))
               : hz_body_angular_velocity(world_of(L), body->handle);
}

void set_own_position(lua_State *L, body_object *body, hz_vec2 position) {
    if (hz_body_set_position(world_of(L), body->handle, position) != HZ_OK || !body->life.track) {
        return;
    }
    if (body->life.parent) {
        hz_pose parent = parent_pose(L, body);
        position = hz_vec2_rotate(hz_vec2_sub(position, parent.position), -parent.angle);
        position = hz_vec2_scale(position, 1 / scale_at(L, body->life.parent->life.depth));
    }
    body->life.track->position[0] = position.x;
    body->life.track->position[1] = position.y;
}

void set_own_angle(lua_State *L, body_object *body, float angle) {
    hz_track *track = body->life.track;
    if (hz_body_set_angle(world_of(L), body->handle, angle) == HZ_OK && track) {
        *angle_in(track, track->position) = angle - parent_pose(L, body).angle;
    }
}

void set_own_velocity(lua_State *L, body_object *body, hz_vec2 velocity) {
    hz_world *world = world_of(L);
    if (hz_body_set_velocity(world, body->handle, velocity) == HZ_OK && body->life.track) {
        body->life.track->velocity[0] = velocity.x * hz_world_frame_time(world);
        body->life.track->velocity[1] = velocity.y * hz_world_frame_time(world);
    }
}

void set_own_spin(lua_State *L, body_object *body, float spin) {
    hz_world *world = world_of(L);
    hz_track *track = body->life.track;
    if (hz_body_set_angular_velocity(world, body->handle, spin) == HZ_OK && track) {
        *angle_in(track, track->velocity) = spin * hz_world_frame_time(world);
    }
}
