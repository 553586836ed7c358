// A body's pose and velocity, and the forces and impulses on it.
#include "physics/drives.h"
#include "world/body_checks.h"
#include "world/world.h"

static const hz_vec2 ZERO = {0, 0};

hz_vec2 hz_body_position(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, ZERO)
    return world->physics.bodies.transforms[slot].position;
}

static hz_pose pose_at(const hz_world *world, int slot, float fraction) {
    hz_pose pose;
    HZ_IN_STANDARD_MODE(pose = hz_body_pose_at(&world->physics.bodies, slot, fraction));
    return pose;
}

float hz_body_angle(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, 0)
    return pose_at(world, slot, 1).angle;
}

hz_pose hz_body_pose(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_pose){0})
    return pose_at(world, slot, 1);
}

hz_pose hz_body_pose_between(hz_world *world, hz_body body, float fraction) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_pose){0})
    if (!hz_check_range(&world->error, "fraction", fraction, 0, 1)) {
        HZ_REPORT(world);
        return (hz_pose){0};
    }
    return pose_at(world, slot, fraction);
}

hz_status hz_body_set_position(hz_world *world, hz_body body, hz_vec2 position) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    if (!hz_check_vec2(&world->error, "position", position)) {
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(hz_body_move_to(&world->physics, slot, position));
    return HZ_OK;
}

hz_status hz_body_set_angle(hz_world *world, hz_body body, float angle) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    if (!hz_check_number(&world->error, "angle", angle)) {
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(hz_body_turn_to(&world->physics, slot, angle));
    return HZ_OK;
}

hz_vec2 hz_body_velocity(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, ZERO)
    return hz_own_velocity(&world->physics.bodies, slot).linear;
}

float hz_body_angular_velocity(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, 0)
    return hz_own_velocity(&world->physics.bodies, slot).angular;
}

static hz_status set_velocity(hz_world *world, int slot, hz_vec2 linear, float angular,
                              const char *function) {
    if (!hz_check_velocity(&world->error, world->physics.bodies.infos[slot].type, linear,
                           angular)) {
        return hz_report(world, function);
    }
    hz_end_drive(&world->physics.bodies, slot);
    HZ_IN_STANDARD_MODE(hz_body_change_velocity(&world->physics, slot, linear, angular));
    return HZ_OK;
}

hz_status hz_body_set_velocity(hz_world *world, hz_body body, hz_vec2 velocity) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    return set_velocity(world, slot, velocity,
                        hz_own_velocity(&world->physics.bodies, slot).angular, __func__);
}

hz_status hz_body_set_angular_velocity(hz_world *world, hz_body body, float velocity) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    return set_velocity(world, slot, hz_own_velocity(&world->physics.bodies, slot).linear, velocity,
                        __func__);
}

hz_status hz_body_drive_to(hz_world *world, hz_body body, hz_pose pose, int frames) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    hz_error *error = &world->error;
    if (!hz_check_vec2(error, "pose.position", pose.position) ||
        !hz_check_number(error, "pose.angle", pose.angle) ||
        !hz_check_int(error, "frames", frames, 1, INT32_MAX)) {
        return HZ_REPORT(world);
    }
    if (world->physics.bodies.infos[slot].type == HZ_STATIC) {
        hz_fail(error, HZ_BAD_ARGUMENT, "a static body cannot be driven; make it kinematic");
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(hz_start_drive(&world->physics, slot, (hz_destination){pose, frames}));
    return HZ_OK;
}

hz_destination hz_body_destination(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_destination){0})
    return world->physics.bodies.infos[slot].drive;
}

// Masses reach far beyond HZ_MAX_MAGNITUDE, so forces and impulses may too.
#define MOST_FORCE 1.0e18f

static bool check_push(hz_error *error, const char *name, hz_vec2 push, const hz_vec2 *point) {
    return hz_check_range(error, name, push.x, -MOST_FORCE, MOST_FORCE) &&
           hz_check_range(error, name, push.y, -MOST_FORCE, MOST_FORCE) &&
           (!point || hz_check_vec2(error, "point", *point));
}

typedef enum push_kind { FORCE, IMPULSE } push_kind;

// `point` is NULL for the centre of mass.
static hz_status apply(hz_world *world, hz_body body, push_kind kind, hz_vec2 push,
                       const hz_vec2 *point, const char *function) {
    if (!hz_may_change(world, function)) {
        return HZ_BAD_ARGUMENT;
    }
    int slot = hz_find_body(world, body, function);
    if (slot == HZ_NONE) {
        return HZ_STALE_HANDLE;
    }
    if (!check_push(&world->error, kind == FORCE ? "force" : "impulse", push, point)) {
        return hz_report(world, function);
    }
    if (kind == FORCE) {
        HZ_IN_STANDARD_MODE(hz_body_add_force(&world->physics, slot, push, point, 0));
    } else {
        HZ_IN_STANDARD_MODE(hz_body_add_impulse(&world->physics, slot, push, point));
    }
    return HZ_OK;
}

hz_status hz_body_apply_force(hz_world *world, hz_body body, hz_vec2 force) {
    return apply(world, body, FORCE, force, NULL, __func__);
}

hz_status hz_body_apply_force_at(hz_world *world, hz_body body, hz_vec2 force, hz_vec2 point) {
    return apply(world, body, FORCE, force, &point, __func__);
}

hz_status hz_body_apply_impulse(hz_world *world, hz_body body, hz_vec2 impulse) {
    return apply(world, body, IMPULSE, impulse, NULL, __func__);
}

hz_status hz_body_apply_impulse_at(hz_world *world, hz_body body, hz_vec2 impulse, hz_vec2 point) {
    return apply(world, body, IMPULSE, impulse, &point, __func__);
}

hz_status hz_body_apply_torque(hz_world *world, hz_body body, float torque) {
    HZ_BODY_TO_CHANGE(slot, world, body)
    if (!hz_check_range(&world->error, "torque", torque, -MOST_FORCE, MOST_FORCE)) {
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(hz_body_add_force(&world->physics, slot, ZERO, NULL, torque));
    return HZ_OK;
}

hz_vec2 hz_body_force(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, ZERO)
    return world->physics.bodies.forces[slot].linear;
}

float hz_body_torque(hz_world *world, hz_body body) {
    HZ_BODY_OR_RETURN(slot, world, body, 0)
    return world->physics.bodies.forces[slot].angular;
}
