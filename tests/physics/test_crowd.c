// Thousands of bodies on one spot, and the budget of pairs that keeps them affordable.
#include "ledger.h"
#include "physics_testing.h"

#include "world/world.h"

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

static size_t bytes_of_crowd_of(int count, hz_body_def def, bool has_sensors) {
    ledger book = {0};
    hz_world *world = make_world((hz_world_def){.allocator = allocator_of(&book)});
    for (int i = 0; i < count; i++) {
        def.sensor = has_sensors && i % 2;
        add_body(world, def);
    }
    assert_int_equal(hz_world_step(world), HZ_OVER_LIMIT);
    const hz_pairs *pairs = &world->physics.pairs;
    int most = 1 + HZ_PAIR_BUDGET * (count + 1) + HZ_LEAST_BUDGET * world->physics.parts.slots.used;
    assert_in_range(pairs->set.count - pairs->ghosts.count, count, most);
    assert_in_range(pairs->ghosts.count, 0, (HZ_PAIR_BUDGET + HZ_SENSED_BUDGET / 4) * count);
    size_t bytes = book.bytes;
    hz_world_destroy(world);
    return bytes;
}

// With every part's whole budget, each of these would take over 500 MB.
TEST(ten_thousand_stars_or_sensors_on_one_spot_stay_small) {
    if (IS_SANITIZED) {
        skip();
    }
    hz_vec2 star[10];
    for (int i = 0; i < COUNT_OF(star); i++) {
        star[i] = hz_vec2_scale(hz_vec2_from_angle(i * HZ_PI / 5), i % 2 ? 0.2f : 0.5f);
    }
    hz_body_def stars = {.shape = hz_polygon(star, COUNT_OF(star)), .groups = LOGS_ALL};
    assert_in_range(bytes_of_crowd_of(10000, stars, false), 0, 400e6);
    assert_in_range(bytes_of_crowd_of(10000, (hz_body_def){.shape = hz_circle(1)}, true), 0, 400e6);
}

// Of five sorts, which collide, pass, log and sense in all manner of ways.
static hz_world *make_mixed_crowd(bool has_unique_groups) {
    static const hz_groups SORTS[] = {{1, 1}, {2}, {4, 7, 2}, {2, 2, 1}, {1}};
    hz_world *world = make_earth();
    hz_random random = {5};
    add_ground(world, NULL);
    for (int i = 0; i < 600; i++) {
        int sort = hz_random_int(&random, 0, COUNT_OF(SORTS) - 1);
        hz_groups groups = SORTS[sort];
        groups.logs |= has_unique_groups ? (uint64_t)i << 8 : 0; // which nothing is a member of
        add_body(world, (hz_body_def){i % 16 ? HZ_DYNAMIC : HZ_KINEMATIC, hz_circle(0.5f),
                                      .groups = &groups, .sensor = sort == 4,
                                      .position = random_vec2(&random, 0.6f)});
    }
    return world;
}

// The sieve has too few classes to skip much where each body's groups are its own.
TEST(the_sieve_changes_no_result) {
    hz_world *sifted = make_mixed_crowd(false), *searched = make_mixed_crowd(true);
    for (int frame = 0; frame < 3; frame++) {
        assert_int_equal(hz_world_step(sifted), HZ_OVER_LIMIT);
        assert_int_equal(hz_world_step(searched), HZ_OVER_LIMIT);
    }
    assert_int_equal(sifted->physics.pairs.set.count, searched->physics.pairs.set.count);
    assert_int_equal(hz_world_contacts(sifted).count, hz_world_contacts(searched).count);
    for (hz_body body = {0}; (body = hz_world_next_body(sifted, body)).id;) {
        hz_vec2 expected = hz_body_position(searched, body);
        assert_vec2_near(hz_body_position(sifted, body), expected.x, expected.y, 0);
    }
    hz_world_destroy(sifted);
    hz_world_destroy(searched);
}

TEST(a_fast_crowd_that_is_past_the_budget_of_sweeps_still_stops_at_a_wall) {
    hz_world *world = make_space();
    hz_body wall = add_body(world, (hz_body_def){HZ_STATIC, hz_box(0.01f, 9), .position = {5, 0}});
    for (int i = 0; i < 2500; i++) {
        add_body(world, (hz_body_def){.shape = hz_circle(0.1f),
                                      .groups = &(hz_groups){2, 2},
                                      .velocity = {900, 0},
                                      .continuous = true});
    }
    assert_int_equal(hz_world_step(world), HZ_OVER_LIMIT);
    for (hz_body body = wall; (body = hz_world_next_body(world, body)).id;) {
        assert_true(hz_body_position(world, body).x < 5);
    }
    hz_world_destroy(world);
}

// The targets are made from the farthest to the nearest.
TEST(a_bullet_heeds_the_first_512_colliders_on_its_way_and_says_so) {
    enum { COUNT = 700, HEEDED = 512 };
    for (hz_response response = 0; response <= HZ_RESPONSE_OVERLAP; response++) {
        hz_world *world = make_world((hz_world_def){.frame_time = 1});
        for (int i = COUNT - 1; i >= 0; i--) {
            add_body(world, (hz_body_def){HZ_STATIC, hz_circle(1), .position = {5 + i / 1000.0f, 0},
                                          .user_data = {i}});
        }
        hz_swarm swarm = hz_swarm_create(
            world, &(hz_swarm_def){1, hz_circle(0.1f), .targets = 1, .response = response});
        assert_int_equal(hz_swarm_spawn(world, swarm, &(hz_bullet){.velocity = {5, 0}}, 1), 1);
        bool passes = response == HZ_RESPONSE_PIERCE || response == HZ_RESPONSE_OVERLAP;
        assert_int_equal(hz_world_step(world), passes ? HZ_OVER_LIMIT : HZ_OK);
        assert_contains(hz_world_error(world)->message, passes ? "512" : "");
        hz_hits hits = hz_world_hits(world);
        assert_int_equal(hits.count, passes ? HEEDED : 1);
        for (int i = 0; i < hits.count && response != HZ_RESPONSE_OVERLAP; i++) {
            assert_int_equal(hz_body_user_data(world, hits.items[i].body).integer, i);
        }
        assert_ok(hz_swarm_clear(world, swarm));
        play(world, 1);
        hz_world_destroy(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_is_reported_and_costs_linear_memory),
        cmocka_unit_test(a_crowd_that_passes_through_itself_is_within_the_budget),
        cmocka_unit_test(a_crowd_keeps_its_floor_spares_others_and_spreads_out),
        cmocka_unit_test(the_pairs_that_were_refused_come_back_when_there_is_room),
        cmocka_unit_test(one_large_body_may_touch_a_thousand_small_ones),
        cmocka_unit_test(ten_thousand_stars_or_sensors_on_one_spot_stay_small),
        cmocka_unit_test(the_sieve_changes_no_result),
        cmocka_unit_test(a_fast_crowd_that_is_past_the_budget_of_sweeps_still_stops_at_a_wall),
        cmocka_unit_test(a_bullet_heeds_the_first_512_colliders_on_its_way_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
