// Saving and restoring as a game does it, and with arguments that are wrong.
#include "snapshot_testing.h"

static hz_body add_ball(hz_world *world, float height) {
    return add_body(world, (hz_body_def){.shape = hz_circle(0.5f), .position = {0, height}});
}

TEST(a_ball_falls_again_from_where_it_was_saved) {
    hz_world *world = make_earth();
    hz_body ball = add_ball(world, 100);
    play(world, 30);
    hz_snapshot snapshot = snapshot_of(world);
    play(world, 45);
    hz_snapshot_info info;
    assert_ok(hz_world_restore(world, snapshot.bytes, snapshot.size, &info));
    assert_int_equal(info.format_version, HZ_SNAPSHOT_FORMAT);
    assert_int_equal(info.simulation_version, HZ_SIMULATION_VERSION);
    assert_false(info.may_differ);
    assert_int_equal(hz_world_counts_of(world).frames, 30);
    assert_vec2_near(hz_body_velocity(world, ball), 0, -GRAVITY / 2, 1e-4);
    play(world, 30);
    assert_vec2_near(hz_body_position(world, ball), 0, 100 - GRAVITY / 2, 0.03);
    hz_snapshot_release(&snapshot);
    hz_world_destroy(world);
}

TEST(old_handles_come_back_and_new_ones_are_given_out_again) {
    hz_world *world = make_earth();
    hz_body first = add_ball(world, 0), second = add_ball(world, 2), third = add_ball(world, 4);
    assert_ok(hz_body_destroy(world, first));
    assert_ok(hz_body_destroy(world, third));
    hz_snapshot snapshot = snapshot_of(world);
    hz_body later[3];
    for (int i = 0; i < 3; i++) {
        later[i] = add_ball(world, 9);
    }
    assert_ok(hz_body_destroy(world, second));
    restore(world, &snapshot);
    assert_true(hz_body_exists(world, second));
    assert_false(hz_body_exists(world, first));
    for (int i = 0; i < 3; i++) {
        assert_false(hz_body_exists(world, later[i]));
        assert_int_equal(add_ball(world, 9).id, later[i].id);
    }
    hz_snapshot_release(&snapshot);
    hz_world_destroy(world);
}

TEST(an_empty_world_empties_a_full_one) {
    hz_world *empty = make_world((hz_world_def){.frame_time = 1, .units_per_meter = 32});
    hz_snapshot snapshot = snapshot_of(empty);
    hz_world *world = everything_at((hz_world_def){0}, 9, 40).world;
    restore(world, &snapshot);
    assert_near(hz_world_units_per_meter(world), 32, 0);
    assert_ok(hz_world_set_contact_hook(world, (hz_contact_hook){0}));
    for (int i = 0; i < 2; i++) {
        add_ball(i ? world : empty, 5);
        add_ball(i ? world : empty, 5.5f);
        play(i ? world : empty, 3);
    }
    assert_int_equal(hz_world_hash(world), hz_world_hash(empty));
    assert_int_equal(reading_of(world), reading_of(empty));
    hz_snapshot_release(&snapshot);
    hz_world_destroy(world);
    hz_world_destroy(empty);
}

TEST(a_world_keeps_its_view_its_hook_and_its_threads) {
    hz_world *saved = everything_at((hz_world_def){0}, 0, 5).world;
    hz_snapshot snapshot = snapshot_of(saved);
    hz_world *world = make_world((hz_world_def){.simd = HZ_SIMD_SCALAR, .threads = 2});
    int threads = hz_world_threads(world);
    assert_ok(hz_world_set_view(world, (hz_view){{3, 4}, {5, 6}}));
    restore(world, &snapshot);
    assert_vec2_near(hz_world_view(world).zoom, 3, 4, 0);
    assert_null(hz_world_contact_hook(world).callback);
    assert_int_equal(hz_world_simd(world), HZ_SIMD_SCALAR);
    assert_int_equal(hz_world_threads(world), threads);
    hz_snapshot_release(&snapshot);
    hz_world_destroy(world);
    hz_world_destroy(saved);
}

TEST(queries_and_drawing_need_no_step_after_a_restore) {
    hz_world *saved = everything_at((hz_world_def){0}, 20, 70).world, *world = make_space();
    hz_snapshot snapshot = snapshot_of(saved);
    restore(world, &snapshot);
    hz_random random = {4};
    int hit_count = 0;
    for (int i = 0; i < 200; i++) {
        hz_vec2 origin = hz_vec2_add((hz_vec2){0, 9}, random_vec2(&random, 9));
        hz_vec2 way = random_vec2(&random, 12);
        hz_query_hit expected, found;
        hit_count += hz_world_ray_cast(saved, origin, way, NULL, &expected);
        hz_world_ray_cast(world, origin, way, NULL, &found);
        assert_int_equal(found.collider.id, expected.collider.id);
        assert_near(found.fraction, expected.fraction, 0);
    }
    assert_in_range(hit_count, 20, 199);
    hz_draw_def halfway = {.fraction = 0.5f, .joints = true};
    hz_figures expected = hz_world_draw(saved, &halfway), found = hz_world_draw(world, &halfway);
    assert_int_equal(found.count, expected.count);
    for (int i = 0; i < found.count; i++) {
        assert_int_equal(found.items[i].point_count, expected.items[i].point_count);
        assert_memory_equal(found.items[i].points, expected.items[i].points,
                            found.items[i].point_count * sizeof(hz_vec2));
    }
    hz_snapshot_release(&snapshot);
    hz_world_destroy(world);
    hz_world_destroy(saved);
}

TEST(the_bytes_may_lie_at_any_address) {
    hz_world *saved = everything_at((hz_world_def){0}, 9, 30).world;
    hz_snapshot snapshot = snapshot_of(saved);
    for (int offset = 1; offset < 4; offset++) {
        hz_world *world = make_world((hz_world_def){.simd = offset == 1 ? HZ_SIMD_SCALAR : 0});
        char *copy = malloc(snapshot.size + offset);
        memcpy(copy + offset, snapshot.bytes, snapshot.size);
        assert_ok(hz_world_restore(world, copy + offset, snapshot.size, NULL));
        free(copy);
        assert_int_equal(hz_world_hash(world), hz_world_hash(saved));
        hz_world_destroy(world);
    }
    hz_snapshot_release(&snapshot);
    hz_world_destroy(saved);
}

#define assert_refused(world, call, part)                                                          \
    do {                                                                                           \
        assert_int_equal(call, HZ_BAD_ARGUMENT);                                                   \
        assert_contains(hz_world_error(world)->message, part);                                     \
    } while (0)

TEST(bad_arguments_are_named) {
    hz_world *world = make_space();
    hz_snapshot snapshot = {0}, half_given = {.allocator.release = take_back};
    assert_int_equal(hz_world_save(NULL, &snapshot), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_world_restore(NULL, "", 1, NULL), HZ_BAD_ARGUMENT);
    assert_refused(world, hz_world_save(world, NULL), "snapshot");
    assert_refused(world, hz_world_save(world, &half_given), "allocator");
    assert_refused(world, hz_world_restore(world, snapshot.bytes, snapshot.size, NULL), "bytes");
    assert_string_equal(hz_world_error(world)->function, "hz_world_restore");
    hz_snapshot_release(NULL);
    hz_snapshot_release(&snapshot);
    hz_world_destroy(world);
}

static bool try_in_mid_step(hz_world *world, hz_encounter *encounter, void *context) {
    hz_snapshot *snapshot = context;
    assert_refused(world, hz_world_save(world, snapshot), "hook");
    assert_refused(world, hz_world_restore(world, snapshot->bytes, snapshot->size, NULL), "hook");
    return true;
}

TEST(the_contact_hook_can_neither_save_nor_restore) {
    hz_world *world = make_earth();
    add_ground(world, NULL);
    add_ball(world, 0.5f);
    hz_snapshot snapshot = snapshot_of(world);
    assert_ok(hz_world_set_contact_hook(world, (hz_contact_hook){try_in_mid_step, &snapshot}));
    play(world, 2);
    assert_string_equal(hz_world_error(world)->function, "hz_world_restore");
    restore(world, &snapshot);
    assert_int_equal(hz_world_counts_of(world).frames, 0);
    hz_snapshot_release(&snapshot);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_falls_again_from_where_it_was_saved),
        cmocka_unit_test(old_handles_come_back_and_new_ones_are_given_out_again),
        cmocka_unit_test(an_empty_world_empties_a_full_one),
        cmocka_unit_test(a_world_keeps_its_view_its_hook_and_its_threads),
        cmocka_unit_test(queries_and_drawing_need_no_step_after_a_restore),
        cmocka_unit_test(the_bytes_may_lie_at_any_address),
        cmocka_unit_test(bad_arguments_are_named),
        cmocka_unit_test(the_contact_hook_can_neither_save_nor_restore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
