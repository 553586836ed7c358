// The vandal's arguments. Most are everyday ones, some are extreme, and some must be refused. Those
// named `any` may be as bad, but for a place where the library has no need to mind.
#ifndef TESTS_ABUSE_VALUES_H
#define TESTS_ABUSE_VALUES_H

#include "abuse/vandal.h"

#include <float.h>
#include <limits.h>

#define ONE_OF(self, array) ((array)[pick(self, COUNT_OF(array))])
#define REQUIRED(self, pointer) (spoils(self) ? NULL : (pointer))
#define OPTIONAL_ONE(self, pointer) (one_in(self, 3) ? NULL : (pointer))

static float odd_number(vandal *self) {
    static const float EDGES[] = {0, HZ_ZERO, 1e-45f, FLT_MIN, 1e-20f,
                                  1, 1e9f,    1.1e9f, 1e18f,   FLT_MAX};
    float size = one_in(self, 2) ? ONE_OF(self, EDGES) : (float)hz_pow(10, pick(self, 19) - 9);
    return one_in(self, 4) ? -size : size;
}

static float between(vandal *self, float low, float high) {
    static const float NO_NUMBERS[] = {NAN, -NAN, INFINITY, -INFINITY};
    if (spoils(self)) {
        return ONE_OF(self, NO_NUMBERS);
    }
    return one_in(self, self->odd_odds) ? odd_number(self)
                                        : hz_random_float(&self->random, low, high);
}

static float a_number(vandal *self, float usual) {
    return between(self, -usual, usual);
}

static float a_size(vandal *self, float usual) {
    return between(self, usual / 8, usual);
}

static float a_size_or_none(vandal *self, float usual) {
    return one_in(self, 2) ? a_size(self, usual) : 0;
}

static float any_number(vandal *self, float usual) {
    bool was_spoiled = self->is_spoiled;
    float number = a_number(self, usual);
    self->is_spoiled = was_spoiled;
    return number;
}

static hz_vec2 a_vec2(vandal *self, float usual) {
    float x = a_number(self, usual);
    return (hz_vec2){x, a_number(self, usual)};
}

// In the room of tests/everything.h.
static hz_vec2 a_place(vandal *self) {
    float x = a_number(self, 5);
    return (hz_vec2){x, between(self, 0, 8)};
}

static hz_pose a_pose(vandal *self) {
    hz_vec2 place = a_place(self);
    return (hz_pose){place, a_number(self, 7)};
}

static hz_rect a_rect(vandal *self, float usual) {
    hz_rect rect;
    rect.min.x = -a_size(self, usual);
    rect.min.y = -a_size(self, usual);
    rect.max.x = a_size(self, usual);
    rect.max.y = a_size(self, usual);
    return rect;
}

// From `low` to `high`, where nothing below -1 is allowed.
static int an_int(vandal *self, int low, int high) {
    static const int NEGATIVES[] = {-2, -1000, INT_MIN};
    static const int EDGES[] = {-1, 0, 1, 1 << 30, INT_MAX - 1, INT_MAX};
    if (spoils(self)) {
        return ONE_OF(self, NEGATIVES);
    }
    return one_in(self, self->odd_odds) ? ONE_OF(self, EDGES) : low + pick(self, high - low + 1);
}

static int any_int(vandal *self, int low, int high) {
    bool was_spoiled = self->is_spoiled;
    int number = an_int(self, low, high);
    self->is_spoiled = was_spoiled;
    return number;
}

// Of an array that has so many items.
static int a_count(vandal *self, int room) {
    return spoils(self) ? (one_in(self, 2) ? -1 : INT_MIN) : 1 + pick(self, room);
}

static int an_enum(vandal *self, int first, int last) {
    const int wrong[] = {-1, last + 1, 256 + first, INT_MIN, INT_MAX};
    return spoils(self) ? ONE_OF(self, wrong) : first + pick(self, last - first + 1);
}

static uint64_t a_mask(vandal *self) {
    return one_in(self, 8) ? hz_random_bits(&self->random) : (uint64_t)pick(self, 4);
}

static hz_groups some_groups(vandal *self) {
    hz_groups groups = {one_in(self, 2) ? 1 : a_mask(self)};
    groups.passes_through = one_in(self, 4) ? a_mask(self) : 0;
    groups.logs = a_mask(self);
    return groups;
}

static hz_user_data some_user_data(vandal *self) {
    int64_t integer = (int64_t)hz_random_bits(&self->random);
    return (hz_user_data){integer, any_number(self, 1)};
}

static hz_material a_material(vandal *self) {
    hz_material material = {a_size(self, 4)};
    material.friction = a_size_or_none(self, 1);
    material.restitution = a_size_or_none(self, 1);
    material.surface_speed = one_in(self, 8) ? a_number(self, 2) : 0;
    material.rolling_resistance = a_size_or_none(self, 0.5f);
    return material;
}

// 0 if there is none.
static uint64_t live_id(vandal *self, const hz_slots *slots) {
    int count = slots->table.count;
    for (int i = 0, first = count ? pick(self, count) : 0; i < count; i++) {
        if (hz_slot_in_use(slots, (first + i) % count)) {
            return hz_slot_id(slots, (first + i) % count);
        }
    }
    return 0;
}

// Now and then a stale or forged one, or one of another type or world. That may chance to be live.
static uint64_t any_id(vandal *self, const hz_slots *slots) {
    uint64_t id = live_id(self, slots), *old = &ONE_OF(self, self->old_ids);
    if (!one_in(self, self->spoil_odds / 2)) {
        *old = one_in(self, 8) ? id : *old;
        return id;
    }
    uint64_t bits = hz_random_bits(&self->random), generation = UINT64_C(1) << 32;
    uint64_t foreign = live_id(self, &self->twin->physics.colliders.slots);
    const uint64_t wrong[] = {
        0,    *old,       id + generation, id - 2 * generation, id | INT32_MAX,
        bits, UINT64_MAX, id ^ 1u << 31,   id % generation,     foreign};
    return ONE_OF(self, wrong);
}

#define HANDLE_MAKER(type, name, table)                                                            \
    static type name(vandal *self) {                                                               \
        type handle = {any_id(self, &self->world->table.slots)};                                   \
        self->is_spoiled |= !type##_exists(self->world, handle);                                   \
        return handle;                                                                             \
    }
HANDLE_MAKER(hz_body, a_body, physics.bodies)
HANDLE_MAKER(hz_collider, a_collider, physics.colliders)
HANDLE_MAKER(hz_joint, a_joint, physics.joints)
HANDLE_MAKER(hz_swarm, a_swarm, swarms)
HANDLE_MAKER(hz_laser, a_laser, lasers)
HANDLE_MAKER(hz_emitter, an_emitter, director)

static hz_body any_body(vandal *self) {
    return (hz_body){any_id(self, &self->world->physics.bodies.slots)};
}

static hz_body a_body_or_none(vandal *self) {
    hz_body body = one_in(self, 2) ? any_body(self) : (hz_body){0};
    self->is_spoiled |= body.id && !hz_body_exists(self->world, body);
    return body;
}

// Round a centre. They make a concave outline, a convex one, or now and then one that crosses.
static const hz_vec2 *some_points(vandal *self, float size, int *count) {
    hz_vec2 *points = self->points[self->shapes_made++ % 2];
    bool is_convex = one_in(self, 2), is_tangled = one_in(self, self->odd_odds);
    *count = 3 + pick(self, MOST_POINTS - 2);
    for (int i = 0; i < *count; i++) {
        float radius = is_convex ? size : hz_random_float(&self->random, size / 3, size);
        int place = is_tangled ? pick(self, *count) : i;
        points[i] = hz_vec2_scale(hz_vec2_from_angle(2 * HZ_PI * place / *count), radius);
    }
    hz_vec2 *stray = &points[pick(self, *count)];
    stray->x = between(self, stray->x, stray->x);
    if (spoils(self)) { // a count past every limit must be refused before a point is read
        *count = ONE_OF(self, ((int[]){-1, 0, HZ_MAX_CHAIN_POINTS + 1, INT_MAX, INT_MIN}));
    }
    return REQUIRED(self, points);
}

#define SHAPE(function, ...)                                                                       \
    do {                                                                                           \
        static int index_;                                                                         \
        shape = function(__VA_ARGS__);                                                             \
        count_success(#function, &index_);                                                         \
    } while (0)

static hz_shape a_plain_shape(vandal *self, float size) {
    static const uint8_t TILES[] = {1, 1, 1, 1, 1, 2, 0, 1, 255, 0, 0, 0};
    hz_shape shape;
    int count, form = pick(self, 16);
    const hz_vec2 *points = form < 4 ? some_points(self, size, &count) : NULL;
    switch (form) {
    case 0:
        SHAPE(hz_chain, points, count);
        break;
    case 1:
        SHAPE(hz_loop, points, count);
        break;
    case 2:
    case 3:
        SHAPE(hz_polygon, points, count);
        break;
    case 4:
        SHAPE(hz_tiles, OPTIONAL_ONE(self, TILES), a_count(self, 4), spoils(self) ? INT_MAX : 3,
              a_vec2(self, size));
        break;
    case 5:
        SHAPE(hz_point, a_vec2(self, size));
        break;
    case 6:
        SHAPE(hz_segment, a_vec2(self, size), a_vec2(self, size));
        break;
    case 7:
        SHAPE(hz_capsule, a_vec2(self, size), a_vec2(self, size), a_size(self, size / 2));
        break;
    case 8:
        SHAPE(hz_box_from_rect, a_rect(self, size));
        break;
    case 9:
    case 10:
        SHAPE(hz_ngon, an_int(self, 3, one_in(self, 8) ? 80 : 10), a_size(self, size),
              a_size(self, size));
        break;
    case 11:
    case 12:
        SHAPE(hz_box, a_size(self, 2 * size), a_size(self, 2 * size));
        break;
    default:
        SHAPE(hz_circle, a_size(self, size));
    }
    return shape;
}

static hz_shape a_shape(vandal *self, float size) {
    bool is_hollow = one_in(self, 24);
    hz_shape shape = a_plain_shape(self, is_hollow ? 12 * size : size);
    if (one_in(self, 5) && shape.radius == 0) {
        SHAPE(hz_rounded, shape, a_size(self, size / 4));
    }
    if (one_in(self, 3)) {
        SHAPE(hz_shape_at, shape, a_vec2(self, size), a_number(self, 4));
    }
    if (is_hollow) {
        SHAPE(hz_hollow, shape);
    }
    if (spoils(self)) {
        shape.type = one_in(self, 2) ? HZ_SHAPE_TILES + 1 : -1;
    }
    return shape;
}

static hz_shape a_placed_shape(vandal *self) {
    hz_shape shape = a_shape(self, 2);
    return hz_shape_at(shape, a_place(self), 0);
}

#endif
