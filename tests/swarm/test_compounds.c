// Bullets and lasers against colliders of many parts, and against bodies that sleep or are
// disabled.
#include "swarm_testing.h"

enum { COLUMNS = 40, ROWS = 3, FLOORS = 3 };

static rig armed(hz_response response, hz_shape shape) {
    return rig_of((hz_swarm_def){.shape = shape, .targets = HZ_ALL_GROUPS, .response = response});
}

// Ground from x = 0 to 40, whose top is y = 0, with seams along it.
static hz_body add_floor(rig rig, int kind) {
    static uint8_t tiles[COLUMNS * ROWS];
    memset(tiles, 1, sizeof tiles);
    hz_vec2 points[COLUMNS + 3] = {{COLUMNS, -9}, {0, -9}};
    for (int i = 0; i <= COLUMNS; i++) {
        points[i + 2] = (hz_vec2){i, 0};
    }
    hz_vec2 comb[] = {{0, 0}, {0, -9}, {10, -9}, {16, -1}, {24, -9}, {32, -1}, {40, -9}, {40, 0}};
    const hz_shape shapes[] = {hz_tiles(tiles, COLUMNS, ROWS, (hz_vec2){1, -1}),
                               hz_chain(points + 2, COLUMNS + 1), hz_polygon(comb, 8)};
    hz_body body = add_target(rig, shapes[kind], (hz_vec2){0, 0});
    assert_true(hz_body_exists(rig.world, body));
    return body;
}

TEST(a_ricochet_off_a_seam_is_that_off_flat_ground) {
    for (int variant = 0; variant < 2 * FLOORS; variant++) {
        rig rig = armed(HZ_RESPONSE_RICOCHET, variant % 2 ? hz_box(1, 1) : hz_circle(0.5f));
        add_floor(rig, variant / 2);
        int count = 0;
        for (int eighth = 14 * 8; eighth < 18 * 8; eighth++) {
            for (int way = -1; way <= 1; way += 2, count += 2) {
                fire(rig, (hz_bullet){{eighth / 8.0f, 1}, {way * 2, -1}});
                fire(rig, (hz_bullet){{eighth / 8.0f, 0.5078125f}, {way * 4, -0.015625f}});
            }
        }
        assert_int_equal(count_hits(rig, 2), count);
        for (int i = 0; i < count; i++) {
            hz_vec2 velocity = bullet_at(rig, i).velocity;
            assert_vec2_near(velocity, (i & 2 ? 1 : -1) * (i % 2 ? 4 : 2), i % 2 ? 0.015625 : 1,
                             0.02);
        }
        hz_world_destroy(rig.world);
    }
}

TEST(a_bullet_that_starts_sunk_in_the_ground_meets_no_hidden_face) {
    for (int variant = 0; variant < 2 * FLOORS; variant++) {
        rig rig = armed(HZ_RESPONSE_RICOCHET, variant % 2 ? hz_box(1, 1) : hz_circle(0.5f));
        add_floor(rig, variant / 2);
        const float heights[] = {0.5f, 0.3f, 0.01f, -0.2f, -0.7f};
        for (int i = 0; i < 5; i++) {
            fire(rig, (hz_bullet){{2, heights[i]}, {0.7f, 0}});
        }
        assert_int_equal(count_hits(rig, 50), variant / 2 == 1 ? 0 : 2); // those inside it
        for (int i = 0; i < 5; i++) {
            assert_vec2_near(bullet_at(rig, i).velocity, 0.7f, 0, 0);
        }
        hz_world_destroy(rig.world);
    }
}

TEST(a_collider_of_many_parts_is_hit_once) {
    const hz_vec2 cup[] = {{0, -2}, {9, -2}, {9, 2}, {8, 2}, {8, -1}, {1, -1}, {1, 2}, {0, 2}};
    const uint8_t tiles[] = {1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 0, 1};
    const hz_shape shapes[] = {hz_polygon(cup, 8), hz_loop(cup, 8),
                               hz_tiles(tiles, 6, 2, (hz_vec2){2, 1})};
    for (int variant = 0; variant < 12; variant++) {
        rig rig =
            armed(variant / 3 == 3 ? HZ_RESPONSE_VANISH : HZ_RESPONSE_PIERCE, hz_circle(0.3f));
        add_target(rig, shapes[variant % 3], (hz_vec2){0, 0});
        fire(rig, (hz_bullet){{-3, 1}, {0.3f * powf(10, variant / 3 % 3), 0}});
        hz_laser_create(
            rig.world,
            &(hz_laser_def){.width = 1, .length = 30, .position = {-5, 1}, .targets = 1});
        assert_int_equal(count_hits(rig, 60), 1);
        assert_int_equal(hz_world_laser_hits(rig.world).count, 1);
        assert_near(hz_world_laser_hits(rig.world).items[0].point.x, 0, 1e-5);
        hz_world_destroy(rig.world);
    }
}

TEST(bullets_dig_through_tiles_that_their_hits_clear) {
    rig rig = armed(HZ_RESPONSE_VANISH, hz_circle(0.1f));
    hz_collider ground = hz_body_collider(rig.world, add_floor(rig, 0), 0);
    for (int row = 0; row <= ROWS; row++) {
        fire(rig, (hz_bullet){{7.5f, 20}, {0, -50}, .lifetime = 1});
        assert_int_equal(count_hits(rig, 1), row < ROWS);
        if (row < ROWS) {
            assert_vec2_near(first_hit(rig).point, 7.5, -row, 1e-4);
            assert_int_equal(hz_collider_set_tile(rig.world, ground, 7, row, 0), HZ_OK);
        }
    }
    hz_world_destroy(rig.world);
}

TEST(no_bullet_ricochets_into_a_maze_of_tiles) {
    enum { SIDE = 40, BULLETS = 300 };
    for (int is_box = 0; is_box < 2; is_box++) {
        hz_random random = {is_box};
        uint8_t tiles[SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++) {
            bool is_rim = (i + 1) % SIDE < 2 || i < SIDE || i >= SIDE * (SIDE - 1);
            tiles[i] = is_rim || hz_random_int(&random, 0, 3) == 0;
        }
        rig rig = rig_of((hz_swarm_def){.shape = is_box ? hz_box(0.5f, 0.1f) : hz_circle(0.1f),
                                        .faces_velocity = true,
                                        .targets = 1,
                                        .response = HZ_RESPONSE_RICOCHET});
        add_target(rig, hz_tiles(tiles, SIDE, SIDE, (hz_vec2){1, 1}), (hz_vec2){0, 0});
        for (int cell = 0, count = 0; count < BULLETS; cell++) {
            int row = cell / SIDE;
            if (!tiles[cell]) {
                hz_vec2 velocity = count % 3 ? random_vec2(&random, 6) : (hz_vec2){0.5f, 0.5f};
                fire(rig, (hz_bullet){{cell % SIDE + 0.5f, row + 0.5f}, velocity, {0, -0.01f}});
                count++;
            }
        }
        for (int frame = 0; frame < 40; frame++) {
            assert_true(count_hits(rig, 1) > 0);
            for (int i = 0; i < BULLETS; i++) {
                hz_vec2 at = bullet_at(rig, i).position;
                assert_true(at.x > 1 && at.x < SIDE - 1 && at.y > 1 && at.y < SIDE - 1);
                assert_false(tiles[(int)at.y * SIDE + (int)at.x]);
            }
        }
        hz_world_destroy(rig.world);
    }
}

TEST(a_sleeping_body_is_a_target_and_only_a_push_wakes_it) {
    for (int mass = 0; mass < 2; mass++) {
        rig rig = rig_of((hz_swarm_def){.shape = hz_circle(0.1f), .targets = 1, .mass = mass});
        hz_body body = hz_body_create(rig.world, &(hz_body_def){.shape = hz_box(2, 2)});
        play(rig, 100);
        assert_true(hz_body_asleep(rig.world, body));
        fire(rig, (hz_bullet){{-2, 0}, {4, 0}});
        assert_int_equal(count_hits(rig, 3), 1);
        assert_int_equal(hz_body_asleep(rig.world, body), mass == 0);
        assert_near(hz_body_position(rig.world, body).x, 2 * mass, 1e-5);
        hz_world_destroy(rig.world);
    }
}

TEST(targets_keep_up_with_bodies_that_sleep_and_wake) {
    enum { BODIES = 30 };
    hz_random random = {3};
    rig rig = armed(HZ_RESPONSE_OVERLAP, hz_circle(0.25f));
    hz_body bodies[BODIES];
    for (int i = 0; i < BODIES; i++) {
        bodies[i] =
            hz_body_create(rig.world, &(hz_body_def){.type = i % 3 ? HZ_DYNAMIC : HZ_KINEMATIC,
                                                     .shape = hz_box(1, 1),
                                                     .position = {3 * i, 0}});
        fire(rig, (hz_bullet){{3 * i, 0}});
    }
    int sleepers = 0;
    for (int frame = 0; frame < 900; frame++) {
        hz_body stirred = bodies[hz_random_int(&random, 0, BODIES - 1)];
        bool stirs = frame % 4 == 0;
        if (stirs) {
            hz_body_set_velocity(rig.world, stirred,
                                 (hz_vec2){0, hz_body_position(rig.world, stirred).y > 1 ? -2 : 2});
        }
        int count = count_hits(rig, 1);
        if (stirs) {
            hz_body_set_velocity(rig.world, stirred, (hz_vec2){0, 0});
        }
        for (int i = 0; i < BODIES; i++) {
            count -= hz_body_position(rig.world, bodies[i]).y < 1;
            sleepers += hz_body_asleep(rig.world, bodies[i]);
        }
        assert_int_equal(count, 0);
    }
    assert_true(sleepers > 900 * BODIES / 4);
    hz_world_destroy(rig.world);
}

TEST(a_disabled_body_is_no_target_until_it_is_back) {
    for (hz_body_type type = HZ_DYNAMIC; type <= HZ_STATIC; type++) {
        rig rig = armed(HZ_RESPONSE_OVERLAP, hz_circle(0.1f));
        hz_body body =
            hz_body_create(rig.world, &(hz_body_def){.type = type, .shape = hz_box(2, 2)});
        hz_laser_create(rig.world, &(hz_laser_def){.width = 1, .length = 3, .targets = 1});
        fire(rig, (hz_bullet){0});
        assert_int_equal(count_hits(rig, 2), 2);
        hz_body_disable(rig.world, body, HZ_FOREVER);
        for (int frame = 0; frame < 6; frame++) {
            if (frame == 3) {
                hz_body_enable(rig.world, body);
            }
            assert_int_equal(count_hits(rig, 1), frame >= 3);
            assert_int_equal(hz_world_laser_hits(rig.world).count, frame >= 3);
        }
        hz_body_disable(rig.world, body, 6); // a step and a half
        assert_int_equal(count_hits(rig, 1), 0);
        assert_int_equal(count_hits(rig, 1), 1);
        hz_world_destroy(rig.world);
    }
}

TEST(targets_keep_up_with_any_edits) {
    enum { BODIES = 60 };
    hz_random random = {5};
    rig rig = armed(HZ_RESPONSE_OVERLAP, hz_circle(0.2f));
    hz_body bodies[BODIES] = {0};
    for (int i = 0; i < BODIES; i++) {
        fire(rig, (hz_bullet){{3 * i, 0}});
    }
    for (int frame = 0; frame < 300; frame++) {
        for (int edits = frame ? frame % 3 : 99; edits > 0; edits--) {
            int i = hz_random_int(&random, 0, BODIES - 1), action = hz_random_int(&random, 0, 3);
            if (!hz_body_exists(rig.world, bodies[i])) {
                bodies[i] = add_target(rig, hz_ngon(3 + frame % 9, 1, 1), (hz_vec2){3 * i, 0});
            } else if (action == 0) {
                hz_body_destroy(rig.world, bodies[i]);
            } else if (action == 1) {
                hz_body_set_type(rig.world, bodies[i], frame % 2 ? HZ_STATIC : HZ_KINEMATIC);
            } else {
                hz_body_set_position(rig.world, bodies[i], (hz_vec2){3 * i, action == 2 ? 0 : 9});
            }
        }
        int expected = 0;
        for (int i = 0; i < BODIES; i++) {
            expected += hz_body_exists(rig.world, bodies[i]) &&
                        hz_body_position(rig.world, bodies[i]).y == 0;
        }
        assert_int_equal(count_hits(rig, 1), expected);
    }
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ricochet_off_a_seam_is_that_off_flat_ground),
        cmocka_unit_test(a_bullet_that_starts_sunk_in_the_ground_meets_no_hidden_face),
        cmocka_unit_test(a_collider_of_many_parts_is_hit_once),
        cmocka_unit_test(bullets_dig_through_tiles_that_their_hits_clear),
        cmocka_unit_test(no_bullet_ricochets_into_a_maze_of_tiles),
        cmocka_unit_test(a_sleeping_body_is_a_target_and_only_a_push_wakes_it),
        cmocka_unit_test(targets_keep_up_with_bodies_that_sleep_and_wake),
        cmocka_unit_test(a_disabled_body_is_no_target_until_it_is_back),
        cmocka_unit_test(targets_keep_up_with_any_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
