// What a body is like: its weight, surface, groups, type and state, and the script's own numbers.
#include "bodies.h"
#include "feel.h"

#include <float.h>
#include <math.h>

bool check_heaviness(const char *name, double value) {
    return check_range(name, value, 1.0e-9f, FLT_MAX);
}

OBAQ_COMMAND obaq_weight(int id, double weight, double moment) {
    BODY_TO_SET(body, id)
    weight = is_pinned(body) ? body->weight : weight;
    if (!check_heaviness("weight", weight) || !check_heaviness("moment", moment) ||
        !engine_accepts(
            hz_body_set_mass(layer.world, body->handle,
                             &(hz_mass){.mass = (float)weight, .moment = (float)moment}))) {
        return FAILED;
    }
    body->weight = (float)weight;
    body->moment = (float)moment;
    return DONE;
}

OBAQ_COMMAND obaq_getweight(int id, double *weight, double *moment) {
    BODY_TO_READ(body, id)
    return give_pair(weight, moment, (hz_vec2){body->weight, body->moment});
}

OBAQ_COMMAND obaq_damper(int id, double damper, double friction) {
    BODY_TO_SET(body, id)
    if (!CHECK_NUMBERS(damper, friction)) {
        return FAILED;
    }
    body->damper = (float)damper;
    body->friction = (float)friction;
    for (int part = 0; part < body->model.part_count; part++) {
        hz_collider_set_material(layer.world, hz_body_collider(layer.world, body->handle, part),
                                 resting_material(body));
    }
    return DONE;
}

OBAQ_COMMAND obaq_getdamper(int id, double *damper, double *friction) {
    BODY_TO_READ(body, id)
    return give_pair(damper, friction, (hz_vec2){body->damper, body->friction});
}

// The engine can only slow bodies down. The frame makes up for an inertia above 1.
OBAQ_COMMAND obaq_inertia(int id, double inertia, double gravity_factor) {
    BODY_TO_SET(body, id)
    if (!check_range("inertia", inertia, 0, 100) || !CHECK_NUMBERS(gravity_factor)) {
        return FAILED;
    }
    body->inertia = (float)inertia;
    body->gravity_factor = (float)gravity_factor;
    float loss = fmaxf(1 - body->inertia, 0);
    hz_body_set_damping(layer.world, body->handle, (hz_damping){loss, loss});
    hz_body_set_gravity_factor(layer.world, body->handle, body->gravity_factor);
    return DONE;
}

OBAQ_COMMAND obaq_getinertia(int id, double *inertia, double *gravity_factor) {
    BODY_TO_READ(body, id)
    return give_pair(inertia, gravity_factor, (hz_vec2){body->inertia, body->gravity_factor});
}

OBAQ_COMMAND obaq_group(int id, int group, int exclude, int log) {
    BODY_TO_SET(body, id)
    body->group = group;
    body->exclude = exclude;
    body->log = log;
    hz_body_set_groups(layer.world, body->handle, engine_groups(body));
    return DONE;
}

OBAQ_COMMAND obaq_getgroup(int id, int *group, int *exclude, int *log) {
    BODY_TO_READ(body, id)
    *group = body->group;
    *exclude = body->exclude;
    *log = body->log;
    return DONE;
}

static void bind_axes(obaq_body *body) {
    body_speed speed = speed_of(body);
    hz_body_set_type(layer.world, body->handle, is_bound(body) ? HZ_STATIC : HZ_DYNAMIC);
    hz_body_set_locks(layer.world, body->handle,
                      (body->type & OBAQ_TYPE_BINDX ? HZ_LOCK_X : 0u) |
                          (body->type & OBAQ_TYPE_BINDY ? HZ_LOCK_Y : 0u) |
                          (body->type & OBAQ_TYPE_BINDR ? HZ_LOCK_ROTATION : 0u));
    set_speed(body, speed);
}

OBAQ_COMMAND obaq_type(int id, int bits, int option) {
    enum { ADD = 1, REMOVE = 2 };
    BODY_TO_SET(body, id)
    int old = body->type;
    body->type = option == ADD ? old | bits : option == REMOVE ? old & ~bits : bits;
    if ((body->type ^ old) & OBAQ_TYPE_INNER && !fit_colliders(body)) {
        body->type = old;
        return FAILED;
    }
    if ((body->type ^ old) & OBAQ_TYPE_BIND) {
        bind_axes(body);
    }
    return DONE;
}

OBAQ_COMMAND obaq_gettype(int id, int *bits) {
    BODY_TO_READ(body, id)
    *bits = body->type;
    return DONE;
}

OBAQ_COMMAND obaq_stat(int id, int state, int frames) {
    BODY_TO_SET(body, id)
    if (!check_range("state", state, OBAQ_STAT_RESERVE, OBAQ_STAT_ACTIVE)) {
        return FAILED;
    }
    if (state == OBAQ_STAT_RESERVE) {
        delete_body(id);
        return DONE;
    }
    body->state = state;
    body->sleep_steps = whole(fmax(frames, 0) * steps_a_frame());
    return stat_of(engine_accepts(state == OBAQ_STAT_SLEEP
                                      ? hz_body_disable(layer.world, body->handle, HZ_FOREVER)
                                      : hz_body_enable(layer.world, body->handle)));
}

OBAQ_COMMAND obaq_getstat(int id, int *state, int *steps) {
    BODY_TO_READ(body, id)
    *state = body->state;
    *steps = body->sleep_steps;
    return DONE;
}

OBAQ_COMMAND obaq_user(int id, int first, int second, int third) {
    BODY_TO_SET(body, id)
    body->user_ints[0] = first;
    body->user_ints[1] = second;
    body->user_ints[2] = third;
    return DONE;
}

OBAQ_COMMAND obaq_getuser(int id, int *first, int *second, int *third) {
    BODY_TO_READ(body, id)
    *first = body->user_ints[0];
    *second = body->user_ints[1];
    *third = body->user_ints[2];
    return DONE;
}

// These are only kept, so any value will do.
OBAQ_COMMAND obaq_user2(int id, double first, double second, double third) {
    BODY_TO_SET(body, id)
    body->user_reals[0] = (float)first;
    body->user_reals[1] = (float)second;
    body->user_reals[2] = (float)third;
    return DONE;
}

OBAQ_COMMAND obaq_getuser2(int id, double *first, double *second, double *third) {
    BODY_TO_READ(body, id)
    *third = body->user_reals[2];
    return give_pair(first, second, (hz_vec2){body->user_reals[0], body->user_reals[1]});
}
