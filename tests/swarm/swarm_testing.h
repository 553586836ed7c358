// What the tests of swarms share.
#ifndef HZ_TESTS_SWARM_TESTING_H
#define HZ_TESTS_SWARM_TESTING_H

#include "testing.h"

// A world whose speeds are per frame, with one swarm.
typedef struct rig {
    hz_world *world;
    hz_swarm swarm;
} rig;

static inline rig rig_of(hz_swarm_def def) {
    hz_world *world = hz_world_create(&(hz_world_def){.frame_time = 1});
    hz_swarm swarm = hz_swarm_create(world, &def);
    assert_true(hz_swarm_exists(world, swarm));
    return (rig){world, swarm};
}

static inline void fire(rig rig, hz_bullet bullet) {
    assert_int_equal(hz_swarm_spawn(rig.world, rig.swarm, &bullet, 1), 1);
}

static inline void play(rig rig, int frames) {
    for (int i = 0; i < frames; i++) {
        assert_int_equal(hz_world_step(rig.world), HZ_OK);
    }
}

static inline hz_bullet bullet_at(rig rig, int index) {
    return hz_swarm_bullet(rig.world, rig.swarm, index);
}

static inline hz_columns columns_of(rig rig) {
    return hz_swarm_columns(rig.world, rig.swarm);
}

static inline hz_body add_target(rig rig, hz_shape shape, hz_vec2 position) {
    return hz_body_create(rig.world,
                          &(hz_body_def){.type = HZ_STATIC, .shape = shape, .position = position});
}

static inline hz_body add_mover(rig rig, hz_shape shape, hz_vec2 position, hz_vec2 velocity,
                                float spin) {
    return hz_body_create(rig.world, &(hz_body_def){.type = HZ_KINEMATIC,
                                                    .shape = shape,
                                                    .position = position,
                                                    .velocity = velocity,
                                                    .angular_velocity = spin});
}

// Plays some frames, and adds up their hits.
static inline int count_hits(rig rig, int frames) {
    int count = 0;
    for (int i = 0; i < frames; i++) {
        play(rig, 1);
        count += hz_world_hits(rig.world).count;
    }
    return count;
}

static inline hz_hit first_hit(rig rig) {
    return hz_world_hits(rig.world).items[0];
}

static inline hz_vec2 random_vec2(hz_random *random, float limit) {
    float x = hz_random_float(random, -limit, limit);
    return (hz_vec2){x, hz_random_float(random, -limit, limit)};
}

static inline hz_shape random_shape(hz_random *random, int kind, float size) {
    float width = size * hz_random_float(random, 0.1f, 1);
    const hz_shape shapes[] = {
        hz_circle(size),
        hz_box(2 * size, width),
        hz_ngon(hz_random_int(random, 3, 12), size, size),
        hz_capsule((hz_vec2){-size, 0}, (hz_vec2){size, 0}, width),
        hz_ngon(5, size, width),
        hz_segment((hz_vec2){0, 0}, (hz_vec2){size, width}),
        {.type = HZ_SHAPE_BOX, .a = {0, 0}, .b = {size, width}, .radius = width / 2},
    };
    hz_vec2 offset = random_vec2(random, size / 2);
    return hz_shape_at(shapes[kind % 7], offset, hz_random_float(random, 0, 7));
}

#endif
