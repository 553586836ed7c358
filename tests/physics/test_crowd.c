// Thousands of bodies on one spot, and the budget of pairs that keeps them affordable.
#include "ledger.h"
#include "physics_testing.h"

static void add_crowd(hz_world *world, int count, const hz_groups *groups) {
    for (int i = 0; i < count; i++) {
        hz_shape shape = i % 2 ? hz_circle(0.5f) : hz_box(1, 1);
        add_body(world, (hz_body_def){.shape = shape, .groups = groups, .position = {0, 0.5f}});
    }
}

static size_t bytes_of_crowd(int count, const hz_groups *groups) {
    ledger book = {0};
    hz_world *world = make_world((hz_world_def){.allocator = allocator_of(&book)});
    add_crowd(world, count, groups);
    assert_int_equal(hz_world_step(world), HZ_OVER_LIMIT);
    assert_contains(hz_world_error(world)->message, "budget");
    assert_int_equal(hz_world_counts_of(world).frames, 1);
    size_t bytes = book.bytes;
    hz_world_destroy(world);
    return bytes;
}

// Arrays grow by half at a time, and a hash table by doubling.
TEST(a_crowd_is_reported_and_costs_linear_memory) {
    const hz_groups kinds[] = {{1, 0, 0}, {1, 1, 1}};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        assert_true(bytes_of_crowd(1600, &kinds[i]) < 8 * 1.6 * bytes_of_crowd(200, &kinds[i]));
    }
}

TEST(a_crowd_that_passes_through_itself_is_within_the_budget) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    add_crowd(world, 500, &(hz_groups){2, 2});
    play(world, 3);
    assert_int_equal(hz_world_counts_of(world).contacts, 500);
    hz_world_destroy(world);
}

TEST(a_crowd_keeps_its_floor_spares_others_and_spreads_out) {
    hz_world *world = make_earth();
    add_crowd(world, 120, NULL);
    hz_body ground = add_ground(world, NULL), top = {0};
    for (int row = 0; row < 3; row++) {
        top = add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {90, row + 0.5f}});
    }
    assert_int_equal(hz_world_step(world), HZ_OVER_LIMIT);
    for (int frame = 0; frame < 120; frame++) {
        hz_world_step(world);
    }
    play(world, 1);
    assert_vec2_near(hz_body_position(world, top), 90, 2.5, 0.01);
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        assert_true(body.id == ground.id || hz_body_position(world, body).y > 0.3f);
    }
    hz_world_destroy(world);
}

TEST(the_pairs_that_were_refused_come_back_when_there_is_room) {
    enum { COUNT = 100, KEPT = 20 };
    hz_world *world = make_space();
    add_crowd(world, COUNT, &(hz_groups){1, 1, 1});
    assert_int_equal(hz_world_step(world), HZ_OVER_LIMIT);
    assert_true(hz_world_contacts(world).count < COUNT * (COUNT - 1) / 2);
    int index = 0;
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id; index++) {
        if (index % (COUNT / KEPT) != 0) {
            assert_ok(hz_body_destroy(world, body));
        }
    }
    play(world, 2);
    assert_int_equal(hz_world_contacts(world).count, KEPT * (KEPT - 1) / 2);
    hz_world_destroy(world);
}

TEST(one_large_body_may_touch_a_thousand_small_ones) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    add_body(world, (hz_body_def){.shape = hz_box(150, 1), .position = {0, 0.5f}});
    for (int i = 0; i < 1000; i++) {
        hz_vec2 place = {0.14f * (i - 499.5f), 1.05f};
        add_body(world, (hz_body_def){.shape = hz_box(0.1f, 0.1f), .position = place});
    }
    play(world, 10);
    assert_int_equal(hz_world_counts_of(world).contacts, 1001);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_is_reported_and_costs_linear_memory),
        cmocka_unit_test(a_crowd_that_passes_through_itself_is_within_the_budget),
        cmocka_unit_test(a_crowd_keeps_its_floor_spares_others_and_spreads_out),
        cmocka_unit_test(the_pairs_that_were_refused_come_back_when_there_is_room),
        cmocka_unit_test(one_large_body_may_touch_a_thousand_small_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
