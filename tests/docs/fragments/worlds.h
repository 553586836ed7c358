// Part of test_fragments.c: drawing, snapshots and threads.

TEST(zooming_keeps_what_is_under_the_cursor) {
    hz_vec2 cursor = {420, 280};
#include "drawing_1.inc"
    assert_vec2_near(pointed_at, 5, 10, 1e-4);
    assert_vec2_near(hz_world_view(world).zoom, 22, -22, 1e-4);
}

TEST(circles_on_the_screen_are_filled) {
    place(HZ_STATIC, hz_circle(5), 100, 100, 1);
    place(HZ_STATIC, hz_circle(5), 700, 100, 1);
    place(HZ_STATIC, hz_box(5, 5), 200, 100, 1);
    shoot(swarm_of_circles(1, 1), (hz_vec2){50, 50}, (hz_vec2){0, 0});
#include "drawing_2.inc"
    assert_int_equal(calls, 2);
}

TEST(restoring_undoes_the_step) {
    place(HZ_DYNAMIC, hz_circle(1), 0, 0, 1);
    uint64_t before = hz_world_hash(world);
#include "snapshots_1.inc"
    assert_int_equal(hz_world_hash(world), before);
}

TEST(a_snapshot_of_this_release_does_not_differ) {
    hz_snapshot saved = {0};
    hz_world_save(world, &saved);
    const void *bytes = saved.bytes;
    size_t size = saved.size;
#include "snapshots_2.inc"
    assert_false(info.may_differ);
    assert_int_equal(info.simulation_version, HZ_SIMULATION_VERSION);
    hz_snapshot_release(&saved);
}

TEST(a_world_takes_four_threads) {
#include "threads_1.inc"
    assert_in_range(hz_world_threads(world), 1, 4); // as many as the system gives
    assert_int_equal(hz_world_step(world), HZ_OK);
    hz_world_destroy(world);
}

TEST(a_large_step_goes_through_the_readers_pool) {
    int pool = 0, *my_pool = &pool;
#include "threads_2.inc"
    hz_world_destroy(world);
    world = hz_world_create(&def);
    for (int i = 0; i < 3000; i++) {
        place(HZ_DYNAMIC, hz_circle(0.4f), (float)i, 0, 1);
    }
    play(1);
    assert_int_equal(calls, def.threads - 1);
}

#define WORLD_TESTS                                                                                \
    IN_A_WORLD(zooming_keeps_what_is_under_the_cursor),                                            \
        IN_A_WORLD(circles_on_the_screen_are_filled), IN_A_WORLD(restoring_undoes_the_step),       \
        IN_A_WORLD(a_snapshot_of_this_release_does_not_differ),                                    \
        IN_A_WORLD(a_world_takes_four_threads),                                                    \
        IN_A_WORLD(a_large_step_goes_through_the_readers_pool)
