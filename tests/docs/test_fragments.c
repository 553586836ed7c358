// Runs each fragment of C in the manual, amid what it takes for granted, and checks that it does
// what its page says. blocks.cmake names the files: contacts_2.inc is the second of contacts.md.
//
// A failure in a world ends the program. One of a call with no world shows in what that returns.
#include "testing.h"

#include <stdio.h>

static const char *const FRAGMENTS[] = {
#include "fragments.inc"
};
enum { FRAGMENT_COUNT = sizeof FRAGMENTS / sizeof *FRAGMENTS };
static bool has_run[FRAGMENT_COUNT];

static void block_ran(const char *name) {
    for (int i = 0; i < FRAGMENT_COUNT; i++) {
        has_run[i] |= strcmp(FRAGMENTS[i], name) == 0;
    }
}

// What the fragments leave to the reader's game only counts its calls.
static int calls;
#define A_GAMES_OWN(name, ...)                                                                     \
    static void name(__VA_ARGS__) {                                                                \
        calls++;                                                                                   \
    }
A_GAMES_OWN(burn, hz_body body, hz_vec2 point)
A_GAMES_OWN(damage, hz_body body)
A_GAMES_OWN(draw_beam, hz_vec2 from, hz_vec2 to)
A_GAMES_OWN(draw_shot, float x, float y)
A_GAMES_OWN(drop_star, hz_vec2 position)
A_GAMES_OWN(fill_circle, hz_vec2 center, float radius)
A_GAMES_OWN(fire, hz_vec2 from, hz_vec2 velocity)
A_GAMES_OWN(hurt, hz_body body)
A_GAMES_OWN(my_pool_wait, void *pool, void *ticket)

static void *my_pool_submit(void *pool, hz_task *task, void *argument) {
    task(argument);
    return pool;
}

#include "bodies_3_top.inc"
#include "bulletml_1_top.inc"
#include "contacts_3_top.inc"
#include "threads_2_top.inc"

// `world` is that of every fragment that makes none.
static hz_world *world;

static int make_world(void **state) {
    calls = 0;
    world = hz_world_create(&(hz_world_def){.gravity = {0, -10}});
    return 0;
}

static int destroy_world(void **state) {
    hz_world_destroy(world);
    return 0;
}

static void play(int frames) {
    for (int i = 0; i < frames; i++) {
        hz_world_step(world);
    }
}

static hz_body place(hz_body_type type, hz_shape shape, float x, float y, uint64_t groups) {
    return hz_body_create(world, &(hz_body_def){.type = type,
                                                .shape = shape,
                                                .position = {x, y},
                                                .groups = &(hz_groups){.member_of = groups}});
}

static hz_swarm swarm_of_circles(float radius, uint64_t groups) {
    return hz_swarm_create(world, &(hz_swarm_def){.shape = hz_circle(radius), .member_of = groups});
}

static void shoot(hz_swarm swarm, hz_vec2 position, hz_vec2 velocity) {
    hz_swarm_spawn(world, swarm, &(hz_bullet){.position = position, .velocity = velocity}, 1);
}

#include "fragments/bodies.h"
#include "fragments/bullets.h"
#include "fragments/motion.h"
#include "fragments/worlds.h"

TEST(no_fragment_is_left_out) {
    for (int i = 0; i < FRAGMENT_COUNT; i++) {
        if (!has_run[i]) {
            fail_msg("no test of tests/docs/fragments includes %s.inc", FRAGMENTS[i]);
        }
    }
}

#define IN_A_WORLD(test) cmocka_unit_test_setup_teardown(test, make_world, destroy_world)

int main(void) {
    const struct CMUnitTest tests[] = {
        BODY_TESTS,
        BULLET_TESTS,
        MOTION_TESTS,
        WORLD_TESTS,
        cmocka_unit_test(no_fragment_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
