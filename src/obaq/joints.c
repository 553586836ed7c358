// Joints, which OBAQ does not have.
#include "bodies.h"

static bool find_joint(const char *function, int id, hz_joint *joint) {
    if (!check_world(function)) {
        return false;
    }
    const hz_joint *item = item_of(&layer.joints, id);
    *joint = item ? *item : (hz_joint){0};
    return hz_joint_exists(layer.world, *joint) || refuse("there is no joint %d", id);
}

// The engine takes {0, 0} for some anchors as "at the body".
static hz_vec2 anchor_at(double x, double y) {
    return x == 0 && y == 0 ? (hz_vec2){HZ_ZERO, 0} : vector(x, y);
}

OBAQ_COMMAND obaq_addjoint(int *joint, int type, int id, int other, double x, double y, double x2,
                           double y2) {
    *joint = -1;
    BODY_TO_READ(body, id)
    if ((other >= 0 && !find_body(__func__, other)) || !CHECK_NUMBERS(x, y, x2, y2)) {
        return FAILED;
    }
    if (type < HZ_JOINT_DISTANCE || type > HZ_JOINT_DRAG || type == HZ_JOINT_MOTOR) {
        return stat_of(refuse("there is no type %d; use one of the qjoint_ names", type));
    }
    hz_joint_def def = {
        .type = (hz_joint_type)type,
        .body = body->handle,
        .other_body = other >= 0 ? body_of(other)->handle : (hz_body){0},
        .anchor = anchor_at(x, y),
    };
    if (type == HZ_JOINT_DISTANCE) {
        def.other_anchor = vector(x2, y2);
    } else if (type == HZ_JOINT_SLIDER || type == HZ_JOINT_WHEEL) {
        def.axis = vector(x2, y2);
    }
    int spare = spare_id(&layer.joints);
    if (spare < 0) {
        return FAILED;
    }
    hz_joint made = hz_joint_create(layer.world, &def);
    if (!made.id) {
        return stat_of(refuse_as(hz_world_error(layer.world)));
    }
    put_item(&layer.joints, spare, &made);
    *joint = spare;
    return DONE;
}

OBAQ_COMMAND obaq_deljoint(int joint) {
    hz_joint handle;
    if (!find_joint(__func__, joint, &handle)) {
        return FAILED;
    }
    hz_joint_destroy(layer.world, handle);
    free_id(&layer.joints, joint);
    return DONE;
}

static int change_joint(hz_joint handle, const hz_joint_def *def) {
    return stat_of(engine_accepts(hz_joint_set_settings(layer.world, handle, def)));
}

OBAQ_COMMAND obaq_jointlimit(int joint, double lower, double upper) {
    hz_joint handle;
    if (!find_joint(__func__, joint, &handle) || !CHECK_NUMBERS(lower, upper)) {
        return FAILED;
    }
    hz_joint_def def = hz_joint_settings(layer.world, handle);
    def.limit = (hz_limit){(float)lower, (float)upper};
    return change_joint(handle, &def);
}

OBAQ_COMMAND obaq_jointspring(int joint, double period, double damping) {
    hz_joint handle;
    if (!find_joint(__func__, joint, &handle) || !CHECK_NUMBERS(damping) ||
        (period != 0 && !check_range("period", period, 1, HZ_MAX_MAGNITUDE))) {
        return FAILED;
    }
    hz_joint_def def = hz_joint_settings(layer.world, handle);
    def.spring = period > 0 ? (hz_spring){(float)(1 / period), (float)damping} : (hz_spring){0, 0};
    return change_joint(handle, &def);
}

OBAQ_COMMAND obaq_jointmotor(int joint, double speed, double force) {
    hz_joint handle;
    return stat_of(find_joint(__func__, joint, &handle) && CHECK_NUMBERS(speed, force) &&
                   engine_accepts(hz_joint_set_motor(layer.world, handle,
                                                     (hz_motor){(float)speed, (float)force})));
}

OBAQ_COMMAND obaq_jointbreak(int joint, double force, double torque) {
    hz_joint handle;
    if (!find_joint(__func__, joint, &handle) || !CHECK_NUMBERS(force, torque)) {
        return FAILED;
    }
    hz_joint_def def = hz_joint_settings(layer.world, handle);
    def.break_force = (float)force;
    def.break_torque = (float)torque;
    return change_joint(handle, &def);
}

OBAQ_COMMAND obaq_jointtarget(int joint, double x, double y) {
    hz_joint handle;
    return stat_of(find_joint(__func__, joint, &handle) && CHECK_NUMBERS(x, y) &&
                   engine_accepts(hz_joint_set_target(layer.world, handle, vector(x, y))));
}

OBAQ_COMMAND obaq_getjoint(int joint, double *angle, double *length, double *force) {
    hz_joint handle;
    if (!find_joint(__func__, joint, &handle)) {
        return FAILED;
    }
    hz_joint_state state = hz_joint_state_of(layer.world, handle);
    *angle = state.angle;
    *length = state.translation;
    *force = hz_vec2_length(state.force);
    return DONE;
}
