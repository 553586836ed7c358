// Bodies by their ids, and keeping the engine's in step with them.
#ifndef OBAQ_BODIES_H
#define OBAQ_BODIES_H

#include "layer.h"

static inline obaq_body *body_of(int id) {
    obaq_body *bodies = layer.bodies.items;
    return id >= 0 && id < layer.bodies.count && bodies[id].handle.id ? &bodies[id] : NULL;
}

// The same, with a message if there is none.
obaq_body *find_body(const char *function, int id);

// These declare `body`, or return the stat that OBAQ's Windows plug-in gives for a missing id.
#define BODY_TO_READ(body, id)                                                                     \
    obaq_body *const(body) = find_body(__func__, id);                                              \
    if (!(body)) {                                                                                 \
        return FAILED;                                                                             \
    }

#define BODY_TO_SET(body, id)                                                                      \
    obaq_body *const(body) = find_body(__func__, id);                                              \
    if (!(body)) {                                                                                 \
        return stat_of(layer.world);                                                               \
    }

static inline int id_of(hz_body handle) {
    return (int)hz_body_user_data(layer.world, handle).integer;
}

static inline obaq_body *body_with(hz_body handle) { // one that exists
    return (obaq_body *)layer.bodies.items + id_of(handle);
}

static inline hz_pose pose_of(const obaq_body *body) {
    return hz_body_pose(layer.world, body->handle);
}

static inline bool is_bound(const obaq_body *body) {
    return (body->type & OBAQ_TYPE_BIND) == OBAQ_TYPE_BIND;
}

static inline bool is_pinned(const obaq_body *body) { // it can at most turn
    return body->type & OBAQ_TYPE_BINDX && body->type & OBAQ_TYPE_BINDY;
}

static inline bool is_inner(const obaq_body *body) {
    return body->type & OBAQ_TYPE_INNER;
}

static inline bool pass_through(const obaq_body *a, const obaq_body *b) {
    return (a->exclude & b->group) || (b->exclude & a->group);
}

static inline hz_groups engine_groups(const obaq_body *body) {
    return (hz_groups){(uint32_t)body->group, (uint32_t)body->exclude, (uint32_t)body->log};
}

bool make_border(double x1, double y1, double x2, double y2);
void delete_body(int id);

// Gives the engine's body the colliders of its model and type, in place of any that it has.
bool fit_colliders(const obaq_body *body);

bool check_heaviness(const char *name, double value); // a weight or a moment

// Speeds as scripts see them, with those along bound axes.
body_speed speed_of(const obaq_body *body);
bool set_speed(obaq_body *body, body_speed speed);

hz_vec2 pixel_size(const obaq_body *body); // of its box, as if it were not turned

#endif
