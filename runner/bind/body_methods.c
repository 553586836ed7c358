#include "bind/body_methods.h"

#include "bind/body.h"
#include "bind/contact.h"
#include "bind/vec2.h"
#include "bind/world.h"

static hz_body self_handle(lua_State *L) {
    return ((const body_object *)read_self(L, &BODY_CLASS))->handle;
}

static int apply(lua_State *L, const char *name, hz_status centered(hz_world *, hz_body, hz_vec2),
                 hz_status at_point(hz_world *, hz_body, hz_vec2, hz_vec2)) {
    hz_body body = self_handle(L);
    hz_vec2 push = read_vec2(L, 2, name);
    if (lua_isnoneornil(L, 3)) {
        centered(world_of(L), body, push);
    } else {
        at_point(world_of(L), body, push, read_vec2(L, 3, "point"));
    }
    return 0;
}

int body_apply_force(lua_State *L) {
    return apply(L, "force", hz_body_apply_force, hz_body_apply_force_at);
}

int body_apply_impulse(lua_State *L) {
    return apply(L, "impulse", hz_body_apply_impulse, hz_body_apply_impulse_at);
}

int body_apply_torque(lua_State *L) {
    hz_body body = self_handle(L);
    hz_body_apply_torque(world_of(L), body, read_number(L, 2, "torque"));
    return 0;
}

int body_reset_mass(lua_State *L) {
    body_object *body = read_self(L, &BODY_CLASS);
    if (hz_body_set_mass(world_of(L), body->handle, NULL) == HZ_OK) {
        body->moment_was_set = false;
    }
    return 0;
}

int body_to_world(lua_State *L) {
    hz_pose pose = hz_body_pose(world_of(L), self_handle(L));
    check_library(L);
    push_vec2(L, hz_pose_to_world(pose, read_vec2(L, 2, "point")));
    return 1;
}

int body_to_local(lua_State *L) {
    hz_pose pose = hz_body_pose(world_of(L), self_handle(L));
    check_library(L);
    push_vec2(L, hz_pose_to_local(pose, read_vec2(L, 2, "point")));
    return 1;
}

int body_pose_between(lua_State *L) {
    hz_body body = self_handle(L);
    hz_pose pose = hz_body_pose_between(world_of(L), body, read_number(L, 2, "fraction"));
    push_vec2(L, pose.position);
    lua_pushnumber(L, pose.angle);
    return 2;
}

int body_contacts(lua_State *L) {
    push_contact_list(L, hz_body_contacts(world_of(L), self_handle(L)));
    return 1;
}

int body_drive_to(lua_State *L) {
    const body_object *self = read_self(L, &BODY_CLASS);
    if (self->life.track) {
        fail_with(
            L, "a part or a deep object follows its track; give it a velocity, or play a pattern");
    }
    hz_body body = self->handle;
    hz_pose pose = {read_vec2(L, 2, "position"), hz_body_angle(world_of(L), body)};
    check_library(L);
    pose.angle = read_optional_number(L, 3, "angle", pose.angle);
    int frames = lua_isnoneornil(L, 4) ? 1 : read_integer(L, 4, "frames", 1, INT32_MAX);
    hz_body_drive_to(world_of(L), body, pose, frames);
    return 0;
}

int body_wake(lua_State *L) {
    hz_body_wake(world_of(L), self_handle(L));
    return 0;
}

int body_disable(lua_State *L) {
    hz_body body = self_handle(L);
    int substeps =
        lua_isnoneornil(L, 2) ? HZ_FOREVER : read_integer(L, 2, "substeps", 1, INT32_MAX);
    hz_body_disable(world_of(L), body, substeps);
    return 0;
}

int body_enable(lua_State *L) {
    hz_body_enable(world_of(L), self_handle(L));
    return 0;
}
