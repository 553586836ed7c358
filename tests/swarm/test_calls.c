// Making, filling and changing swarms, and what bad input does.
#include "swarm_testing.h"

static void assert_failed(hz_world *world, hz_status status, const char *function,
                          const char *message) {
    const hz_error *error = hz_world_error(world);
    assert_int_equal(error->status, status);
    assert_string_equal(error->function, function);
    assert_contains(error->message, message);
}

TEST(a_full_swarm_refuses_and_counts) {
    rig rig = rig_of((hz_swarm_def){.capacity = 100});
    hz_bullet bullets[101] = {0};
    assert_int_equal(hz_swarm_spawn(rig.world, rig.swarm, bullets, 101), 100);
    assert_int_equal(hz_swarm_spawn(rig.world, rig.swarm, bullets, 3), 0);
    assert_int_equal(hz_swarm_spawn(rig.world, rig.swarm, NULL, 0), 0);
    hz_swarm_counts counts = hz_swarm_counts_of(rig.world, rig.swarm);
    assert_int_equal(counts.bullets, 100);
    assert_int_equal(counts.spawned, 100);
    assert_int_equal(counts.refused, 4);
    assert_int_equal(hz_world_counts_of(rig.world).bullets, 100);
    assert_int_equal(hz_world_counts_of(rig.world).swarms, 1);
    assert_int_equal(hz_world_error(rig.world)->status, HZ_OK);

    hz_swarm_clear(rig.world, rig.swarm);
    assert_int_equal(hz_swarm_spawn(rig.world, rig.swarm, bullets, 100), 100);
    hz_world_destroy(rig.world);
}

TEST(a_column_appears_when_a_bullet_needs_it) {
    rig rig = rig_of((hz_swarm_def){0});
    fire(rig, (hz_bullet){.position = {1, 2}, .velocity = {3, 4}});
    hz_columns columns = columns_of(rig);
    assert_true(columns.x[0] == 1 && columns.y[0] == 2);
    assert_true(columns.velocity_x[0] == 3 && columns.velocity_y[0] == 4);
    assert_false(columns.acceleration_x || columns.acceleration_y || columns.lifetime ||
                 columns.user_data || columns.removed);

    fire(rig, (hz_bullet){.acceleration = {0, 5}, .user_data = -6});
    columns = columns_of(rig);
    assert_true(columns.acceleration_y[0] == 0 && columns.acceleration_y[1] == 5);
    assert_true(columns.user_data[0] == 0 && columns.user_data[1] == -6);
    assert_null(columns.lifetime);

    hz_bullet changed = {{9, 8}, {7, 6}, {5, 4}, 3, 2};
    assert_int_equal(hz_swarm_set_bullet(rig.world, rig.swarm, 0, &changed), HZ_OK);
    hz_bullet read = bullet_at(rig, 0);
    assert_memory_equal(&read, &changed, sizeof read);
    assert_int_equal(bullet_at(rig, 1).lifetime, 0);
    hz_world_destroy(rig.world);
}

TEST(removed_bullets_hold_their_place_until_the_last_ones_fill_it) {
    rig rig = rig_of((hz_swarm_def){0});
    for (int i = 0; i < 8; i++) {
        fire(rig, (hz_bullet){.user_data = i});
    }
    const int removed[] = {3, 6, 0, 3};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(hz_swarm_remove(rig.world, rig.swarm, removed[i]), HZ_OK);
    }
    assert_int_equal(hz_swarm_counts_of(rig.world, rig.swarm).bullets, 5);
    assert_int_equal(columns_of(rig).count, 8);
    assert_true(columns_of(rig).removed[3] && !columns_of(rig).removed[4]);
    play(rig, 1);
    assert_int_equal(columns_of(rig).count, 5);
    assert_memory_equal(columns_of(rig).user_data, ((int32_t[]){5, 1, 2, 7, 4}), 20);
    assert_null(columns_of(rig).removed);
    hz_world_destroy(rig.world);
}

TEST(settings_read_back_and_change_without_losing_bullets) {
    rig rig = rig_of((hz_swarm_def){.shape = hz_circle(2), .targets = 6});
    hz_swarm_def def = hz_swarm_settings(rig.world, rig.swarm);
    assert_true(def.capacity == 10000 && def.shape.radius == 2 && def.targets == 6);
    for (int i = 0; i < 3; i++) {
        fire(rig, (hz_bullet){.position = {i, 0}, .lifetime = 9});
    }
    def.capacity = 2;
    assert_int_equal(hz_swarm_set_settings(rig.world, rig.swarm, &def), HZ_BAD_ARGUMENT);
    assert_failed(rig.world, HZ_BAD_ARGUMENT, "hz_swarm_set_settings", "capacity is 2");
    def.capacity = 3;
    assert_int_equal(hz_swarm_set_settings(rig.world, rig.swarm, &def), HZ_OK);
    assert_int_equal(hz_swarm_spawn(rig.world, rig.swarm, &(hz_bullet){0}, 1), 0);
    assert_true(bullet_at(rig, 2).position.x == 2 && bullet_at(rig, 2).lifetime == 9);
    hz_world_destroy(rig.world);
}

TEST(a_bad_def_is_named) {
    const struct {
        hz_swarm_def def;
        const char *message;
    } cases[] = {
        {{.shape = hz_circle(-1)}, "radius is -1"},
        {{.shape = hz_box(NAN, 1)}, "NaN"},
        {{.shape = hz_ngon(5, 1, 1)}, "hz_circle or hz_box"},
        {{.shape = hz_hollow(hz_circle(1))}, "solid"},
        {{.capacity = -1}, "capacity is -1"},
        {{.edge = (hz_edge)3}, "edge is 3"},
        {{.arena = {{0, 0}, {INFINITY, 1}}}, "arena.max.x is infinite"},
        {{.arena = {{0, 0}, {5, 0}}}, "0 high"},
    };
    hz_world *world = hz_world_create(NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(hz_swarm_create(world, &cases[i].def).id, 0);
        assert_failed(world, HZ_BAD_ARGUMENT, "hz_swarm_create", cases[i].message);
    }
    assert_int_equal(hz_world_counts_of(world).swarms, 0);
    hz_world_destroy(world);
}

TEST(one_bad_bullet_fails_the_whole_call) {
    const struct {
        hz_bullet bullet;
        const char *message;
    } cases[] = {
        {{.position = {NAN, 0}}, "bullets[2].position.x is NaN"},
        {{.velocity = {0, -INFINITY}}, "bullets[2].velocity.y is infinite"},
        {{.acceleration = {0, nextafterf(HZ_MAX_MAGNITUDE, INFINITY)}}, "[2].acceleration.y"},
        {{.lifetime = -1}, "bullets[2].lifetime is -1"},
        {{.lifetime = INT32_MIN}, "bullets[2].lifetime"},
    };
    rig rig = rig_of((hz_swarm_def){.capacity = 3});
    fire(rig, (hz_bullet){.position = {-HZ_MAX_MAGNITUDE, 0}, .lifetime = INT32_MAX});
    uint64_t hash = hz_world_hash(rig.world);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        hz_bullet bullets[3] = {[2] = cases[i].bullet};
        assert_int_equal(hz_swarm_spawn(rig.world, rig.swarm, bullets, 3), 0);
        assert_failed(rig.world, HZ_BAD_ARGUMENT, "hz_swarm_spawn", cases[i].message);
        assert_int_equal(hz_swarm_set_bullet(rig.world, rig.swarm, 0, &bullets[2]),
                         HZ_BAD_ARGUMENT);
    }
    assert_int_equal(hz_swarm_spawn(rig.world, rig.swarm, NULL, 1), 0);
    assert_failed(rig.world, HZ_BAD_ARGUMENT, "hz_swarm_spawn", "bullets is NULL");
    assert_int_equal(hz_swarm_spawn(rig.world, rig.swarm, &(hz_bullet){0}, -1), 0);
    assert_failed(rig.world, HZ_BAD_ARGUMENT, "hz_swarm_spawn", "count is -1");
    assert_int_equal(hz_swarm_remove(rig.world, rig.swarm, 1), HZ_BAD_ARGUMENT);
    assert_failed(rig.world, HZ_BAD_ARGUMENT, "hz_swarm_remove", "index is 1");
    assert_int_equal(hz_swarm_positions_between(rig.world, rig.swarm, NAN, NULL, 0), 0);
    assert_failed(rig.world, HZ_BAD_ARGUMENT, "hz_swarm_positions_between", "fraction is NaN");
    assert_int_equal(hz_world_hash(rig.world), hash);
    hz_world_destroy(rig.world);
}

static void assert_unusable(hz_world *world, hz_swarm swarm, hz_status status) {
    assert_false(hz_swarm_exists(world, swarm));
    assert_int_equal(hz_swarm_destroy(world, swarm), status);
    assert_int_equal(hz_swarm_set_settings(world, swarm, &(hz_swarm_def){0}), status);
    assert_int_equal(hz_swarm_remove(world, swarm, 0), status);
    assert_int_equal(hz_swarm_clear(world, swarm), status);
    assert_int_equal(hz_swarm_set_bullet(world, swarm, 0, &(hz_bullet){0}), status);
    assert_int_equal(hz_swarm_spawn(world, swarm, &(hz_bullet){0}, 1), 0);
    assert_int_equal(hz_swarm_settings(world, swarm).capacity, 0);
    assert_int_equal(hz_swarm_bullet(world, swarm, 0).user_data, 0);
    assert_int_equal(hz_swarm_counts_of(world, swarm).bullets, 0);
    assert_int_equal(hz_swarm_columns(world, swarm).count, 0);
    assert_int_equal(hz_swarm_positions_between(world, swarm, 1, NULL, 0), 0);
    assert_int_equal(hz_swarm_hits(world, swarm).count, 0);
}

TEST(a_stale_handle_or_no_world_does_no_harm) {
    rig rig = rig_of((hz_swarm_def){0});
    hz_swarm stale = rig.swarm;
    assert_int_equal(hz_swarm_destroy(rig.world, stale), HZ_OK);
    rig.swarm = hz_swarm_create(rig.world, NULL);
    fire(rig, (hz_bullet){.user_data = 1});
    assert_unusable(rig.world, stale, HZ_STALE_HANDLE);
    assert_failed(rig.world, HZ_STALE_HANDLE, "hz_swarm_hits", "swarm is a stale handle");
    assert_unusable(rig.world, (hz_swarm){0}, HZ_STALE_HANDLE);
    assert_unusable(NULL, rig.swarm, HZ_BAD_ARGUMENT);
    assert_int_equal(hz_swarm_create(NULL, NULL).id, 0);
    assert_int_equal(hz_world_hits(NULL).count, 0);
    assert_int_equal(bullet_at(rig, 0).user_data, 1);
    hz_world_destroy(rig.world);
}

TEST(the_hash_sees_every_field_but_not_which_columns_exist) {
    rig plain = rig_of((hz_swarm_def){0});
    rig wide = rig_of((hz_swarm_def){0});
    hz_bullet bullet = {.position = {1, 2}, .velocity = {-0.0f, 3}};
    fire(plain, bullet);
    fire(wide, (hz_bullet){{1, 1}, {1, 1}, {1, 1}, 1, 1});
    hz_swarm_set_bullet(wide.world, wide.swarm, 0, &bullet);
    play(plain, 2);
    play(wide, 2);
    uint64_t hash = hz_world_hash(plain.world);
    assert_int_equal(hz_world_hash(wide.world), hash);

    for (size_t byte = 0; byte < sizeof bullet; byte += 4) {
        bullet = bullet_at(plain, 0);
        ((uint8_t *)&bullet)[byte + 1] ^= 1;
        hz_swarm_set_bullet(wide.world, wide.swarm, 0, &bullet);
        assert_int_not_equal(hz_world_hash(wide.world), hash);
    }
    hz_swarm_set_settings(plain.world, plain.swarm, &(hz_swarm_def){.targets = 1});
    assert_int_not_equal(hz_world_hash(plain.world), hash);
    hash = hz_world_hash(plain.world);
    hz_swarm_remove(plain.world, plain.swarm, 0);
    assert_int_not_equal(hz_world_hash(plain.world), hash);
    hz_world_destroy(plain.world);
    hz_world_destroy(wide.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_swarm_refuses_and_counts),
        cmocka_unit_test(a_column_appears_when_a_bullet_needs_it),
        cmocka_unit_test(removed_bullets_hold_their_place_until_the_last_ones_fill_it),
        cmocka_unit_test(settings_read_back_and_change_without_losing_bullets),
        cmocka_unit_test(a_bad_def_is_named),
        cmocka_unit_test(one_bad_bullet_fails_the_whole_call),
        cmocka_unit_test(a_stale_handle_or_no_world_does_no_harm),
        cmocka_unit_test(the_hash_sees_every_field_but_not_which_columns_exist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
