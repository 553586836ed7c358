// What the tests of rigid bodies share.
#ifndef HZ_TESTS_PHYSICS_TESTING_H
#define HZ_TESTS_PHYSICS_TESTING_H

#include "testing.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

#define assert_ok(call) assert_int_equal(call, HZ_OK)

#define GRAVITY 10.0f
#define PI 3.14159265358979323846

// The sanitizers, and counting lines, make a step many times slower, so the largest scenes shrink.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || defined(COUNTS_LINES)
#define IS_SANITIZED true
#else
#define IS_SANITIZED false
#endif

// Groups that collide as usual, and record every contact.
#define LOGS_ALL (&(hz_groups){.member_of = HZ_DEFAULT_GROUP, .logs = HZ_ALL_GROUPS})

static inline hz_world *make_world(hz_world_def def) {
    hz_world *world = hz_world_create(&def);
    assert_non_null(world);
    return world;
}

// Metres and seconds, with y up.
static inline hz_world *make_earth(void) {
    return make_world((hz_world_def){.gravity = {0, -GRAVITY}});
}

static inline hz_world *make_space(void) {
    return make_world((hz_world_def){0});
}

static inline hz_body add_body(hz_world *world, hz_body_def def) {
    hz_body body = hz_body_create(world, &def);
    if (!body.id) {
        fail_msg("hz_body_create: %s", hz_world_error(world)->message);
    }
    return body;
}

static inline hz_collider add_collider(hz_world *world, hz_body body, hz_collider_def def) {
    hz_collider collider = hz_collider_create(world, body, &def);
    if (!collider.id) {
        fail_msg("hz_collider_create: %s", hz_world_error(world)->message);
    }
    return collider;
}

// A static box 200 wide whose top is y = 0. The material may be NULL.
static inline hz_body add_ground(hz_world *world, const hz_material *material) {
    return add_body(world, (hz_body_def){.type = HZ_STATIC,
                                         .shape = hz_box(200, 2),
                                         .position = {0, -1},
                                         .material = material});
}

static inline void play(hz_world *world, int frames) {
    for (int i = 0; i < frames; i++) {
        if (hz_world_step(world) != HZ_OK) {
            fail_msg("hz_world_step: %s", hz_world_error(world)->message);
        }
    }
}

static inline float speed_of(hz_world *world, hz_body body) {
    return hz_vec2_length(hz_body_velocity(world, body));
}

static inline int count_phase(hz_contacts contacts, hz_contact_phase phase) {
    int count = 0;
    for (int i = 0; i < contacts.count; i++) {
        count += contacts.items[i].phase == phase;
    }
    return count;
}

static inline hz_vec2 random_vec2(hz_random *random, float limit) {
    float x = hz_random_float(random, -limit, limit);
    return (hz_vec2){x, hz_random_float(random, -limit, limit)};
}

// A solid shape with area, of any kind, that reaches no farther than `size` from its origin.
static inline hz_shape random_shape(hz_random *random, float size) {
    float a = size * hz_random_float(random, 0.4f, 0.7f);
    float b = size * hz_random_float(random, 0.4f, 0.7f);
    switch (hz_random_int(random, 0, 5)) {
    case 0:
        return hz_circle(a);
    case 1:
        return hz_box(2 * a, 2 * b);
    case 2:
        return hz_capsule((hz_vec2){-a / 2, 0}, (hz_vec2){a / 2, 0}, b * 0.8f);
    case 3:
        return hz_ngon(hz_random_int(random, 3, 8), a, b);
    case 4:
        return hz_ngon(hz_random_int(random, 9, 20), a, b);
    default: {
        hz_shape rounded = hz_box(a, b);
        rounded.radius = size / 4;
        return rounded;
    }
    }
}

#endif
