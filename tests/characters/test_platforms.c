// A character among things that move, and one-way platforms.
#include "character_testing.h"

// In metres, from the platform's middle.
static hz_vec2 feet_on(const stage *s, hz_body platform) {
    return hz_vec2_sub(feet(s), position_of(s, platform));
}

static void set_speed(const stage *s, hz_body body, float x, float y) {
    assert_ok(hz_body_set_velocity(s->world, body, velocity_in(s, x, y)));
}

STAGE_TEST(it_jumps_up_through_a_one_way_platform_lands_on_it_and_rides_it) {
    add_block(s, -50, -1, 50, 0);
    hz_body platform = add_moving(s, one_way(s, block(s, -3, 1.9f, 3, 2.1f)), 1, 0);
    enter(s, 0, 0);
    walk(s, 0, 1);
    jump(s, 7);
    run(s, 0, 42);
    assert_vec2_near(feet(s), 0, 7 * 7 / (2 * GRAVITY), 1e-4);
    run(s, 0, 17);
    assert_int_equal(s->hero.ground.body.id, platform.id);
    float seat = feet_on(s, platform).x;
    for (int frame = 0; frame < 600; frame++) {
        set_speed(s, platform, 6 * sinf(frame / 20.0f), frame % 60 < 30 ? 8 : -8);
        walk(s, 0, 1);
        assert_int_equal(s->hero.ground.body.id, platform.id);
        assert_vec2_near(feet_on(s, platform), seat, 0.1, 1e-3);
    }
}

STAGE_TEST(a_jump_that_falls_short_of_the_top_of_a_one_way_platform_falls_back) {
    add_block(s, -50, -1, 50, 0);
    add_body(s->world, one_way(s, block(s, -3, 1, 3, 1.28f)));
    enter(s, -5, 0);
    walk(s, 5, 60);
    jump(s, 5);
    run(s, 0, 62);
    assert_vec2_near(feet(s), 0, 0, 1e-4);
}

STAGE_TEST(it_drops_through_one_platform_at_a_time_however_they_move) {
    for (int speed = -6; speed <= 6; speed += 3) {
        float x = 10.0f * speed;
        hz_body_def thin = one_way(s, block(s, x - 2, -1, x + 2, 1));
        thin.shape = hz_segment(place_in(s, -2, 0), place_in(s, 2, 0));
        hz_body levels[] = {add_moving(s, thin, 0, 0),
                            add_moving(s, one_way(s, block(s, x - 2, -1, x + 2, -0.5f)), 0, 0),
                            add_moving(s, block(s, x - 2, -4, x + 2, -3), 0, 0)};
        enter(s, x, 0);
        walk(s, 0, 1);
        for (int i = 0; i < 3; i++) {
            set_speed(s, levels[i], 0, speed);
        }
        walk(s, 0, 3);
        for (int i = 1; i <= 3; i++) {
            s->hero.drop = true;
            run(s, 0, 60);
            assert_int_equal(s->hero.ground.body.id, levels[i < 2 ? i : 2].id);
        }
    }
}

STAGE_TEST(a_rising_platform_catches_it_at_any_speed) {
    for (int i = 0; i < 12; i++) {
        float x = 10.0f * i, speed = 0.1f * powf(2, i - i % 2);
        hz_body_def def = block(s, x - 2, -0.02f, x + 2, 0);
        hz_body lift = add_moving(s, i % 2 ? one_way(s, def) : def, 0, speed);
        enter(s, x, 1.3f);
        run(s, 0, 35);
        walk(s, 0, 5);
        assert_vec2_near(feet_on(s, lift), 0, 0.01, 2e-3);
    }
}

STAGE_TEST(a_jump_keeps_the_platforms_velocity_and_a_landing_gives_it_back) {
    hz_body platform = add_moving(s, block(s, -1, -1, 1, 0), 0, 0);
    enter(s, 0, 0);
    walk(s, 0, 1);
    set_speed(s, platform, 7, -3);
    walk(s, 0, 2);
    jump(s, 5);
    for (int frame = 0; frame < 70; frame++) {
        play_frame(s);
        assert_true(frame > 55 || !s->hero.ground.body.id);
    }
    assert_vec2_near(feet_on(s, platform), 0, 0.5, 0.13);
    assert_vec2_near(pace(s), 0, 0, 1e-4);
    assert_vec2_near(in_meters(s, s->hero.ground.velocity), 7 / s->second, -3 / s->second, 1e-5);
}

STAGE_TEST(landing_at_rest_on_a_moving_platform_it_stands) {
    hz_body platform = add_moving(s, block(s, -3, -1, 3, 0), 2, 0);
    enter(s, 0, 0.2f);
    for (int frame = 0; frame < 120; frame++) {
        play_frame(s);
    }
    assert_vec2_near(feet_on(s, platform), -2 * 0.2, 0.5, 0.04); // it falls for 0.2 s
    assert_vec2_near(pace(s), 0, 0, 0);
}

STAGE_TEST(a_sensor_sees_it_enter_and_leave_once) {
    add_block(s, -9, -1, 9, 0);
    hz_body_def zone = block(s, 1, 0, 3, 1);
    zone.sensor = true;
    add_body(s->world, zone);
    enter(s, 0, 0);
    int events = 0;
    for (int frame = 0; frame < 120; frame++) {
        walk(s, 3, 1);
        hz_events heard = hz_world_events(s->world);
        for (int i = 0; i < heard.count; i++) {
            events += heard.items[i].other_body.id == s->hero.body.id;
        }
    }
    assert_int_equal(events, 2);
}

STAGE_TEST(a_platform_that_is_put_in_place_each_frame_carries_it_but_not_through_a_long_jump) {
    hz_body platform = add_block(s, -1, -1, 1, 0);
    enter(s, 0, 0);
    for (int frame = 0; frame <= 60; frame++) {
        assert_ok(hz_body_set_position(s->world, platform,
                                       place_in(s, frame / 20.0f, sinf(frame / 9.0f) - 0.5f)));
        walk(s, 0, 1);
        assert_vec2_near(feet_on(s, platform), 0, 0.5, 1e-4);
    }
    assert_ok(hz_body_set_position(s->world, platform, place_in(s, -20, 0)));
    run(s, 0, 1);
    assert_near(feet(s).x, 3, 1e-4);
    assert_int_equal(s->hero.ground.body.id, 0);
}

STAGE_TEST(a_turning_platform_carries_it_round) {
    for (int is_one_way = 0; is_one_way < 2; is_one_way++) {
        float x = 20.0f * is_one_way;
        hz_body_def def = block(s, x - 5, -0.1f, x + 5, 0.1f);
        hz_body plank = add_moving(s, is_one_way ? one_way(s, def) : def, 0, 0);
        enter(s, x + 4, 0.1f);
        walk(s, 0, 1);
        for (int frame = 0; frame < 240; frame++) {
            float spin = 1.2f * cosf(frame * HZ_PI / 60) / s->second;
            assert_ok(hz_body_set_angular_velocity(s->world, plank, spin));
            walk(s, 0, 1);
            assert_near(hz_vec2_length(feet_on(s, plank)), 4, 0.12);
        }
        assert_vec2_near(feet(s), x + 4, 0.1, 0.1);
    }
}

STAGE_TEST(a_conveyor_carries_it_as_far_as_a_wall) {
    hz_body_def belt = block(s, -9, -1, 9, 0);
    float sense = s->scale.y > 0 ? -1 : 1; // the top runs towards +x
    belt.material = &(hz_material){.surface_speed = sense * velocity_in(s, 2, 0).x};
    add_body(s->world, belt);
    add_block(s, 5, 0, 6, 3);
    enter(s, 0, 0);
    walk(s, 0, 1);
    float start = feet(s).x;
    walk(s, 0, 60);
    assert_near(feet(s).x - start, 2, 1e-4);
    walk(s, -2, 60);
    assert_near(feet(s).x - start, 2, 1e-4);
    walk(s, 0, 120);
    assert_vec2_near(feet(s), 5 - HALF_WIDTH, 0, 1e-4);
    assert_vec2_near(pace(s), 0, 0, 1e-5);
}

STAGE_TEST(a_wall_scrapes_it_off_a_moving_platform) {
    add_moving(s, block(s, -2, -1, 2, 0), 3, 0);
    add_block(s, 3, 0, 3.02f, 3);
    enter(s, 0, 0);
    for (int frame = 0; frame < 120; frame++) {
        run(s, 0, 1);
        assert_true(feet(s).y < -1 || feet(s).x < 3 - HALF_WIDTH + (feet(s).y < 0 ? 9 : 1e-4));
    }
    assert_true(feet(s).y < -0.3f);
}

STAGE_TEST(a_thin_kinematic_wall_pushes_it_at_any_speed) {
    add_block(s, -9, -1, 200, 0);
    for (int power = 0; power < 5; power++) {
        float speed = 0.1f * powf(7, power);
        enter(s, 0, 0);
        walk(s, 0, 1);
        hz_body wall = add_moving(s, block(s, -0.33f, 0, -0.31f, 3), speed, 0);
        walk(s, -1, 30);
        assert_near(feet_on(s, wall).x, 0.01 + HALF_WIDTH, 2e-3);
        assert_int_equal(s->hero.wall.body.id, wall.id);
        assert_false(s->hero.crushed);
        assert_ok(hz_body_destroy(s->world, wall));
    }
}

STAGE_TEST(it_is_crushed_but_never_pushed_through_scenery) {
    add_terrain(s, hz_chain, (const hz_vec2[]){{-9, 0}, {1, 0}, {1, 9}}, 3);
    for (int from_above = 0; from_above < 2; from_above++) {
        enter(s, 0, 0);
        hz_body press = from_above ? add_moving(s, block(s, -5, 2.3f, 5, 5), 0, -1)
                                   : add_moving(s, block(s, -5, 0, -0.3f, 5), 1, 0);
        for (int frame = 0; frame < 150; frame++) {
            run(s, 0, 1);
            assert_true(feet(s).x < 1 - HALF_WIDTH + 0.006f && feet(s).y > -0.006f);
            assert_true(frame > 40 || !s->hero.crushed);
            assert_true(frame != 46 || s->hero.crushed);
        }
        assert_ok(hz_body_destroy(s->world, press));
    }
}

static hz_body add_crate(const stage *s, float left, float bottom, float density) {
    hz_body_def def = block(s, left, bottom, left + 1, bottom + 1);
    def.type = HZ_DYNAMIC;
    def.material = &(hz_material){.density = density, .friction = 0.6f};
    return add_body(s->world, def);
}

STAGE_TEST(it_pushes_a_crate_more_slowly_the_heavier_that_is) {
    add_block(s, -9, -1, 90, 0);
    const float densities[] = {0.05f, 1, 10, 1000};
    for (int i = 0; i < 4; i++) {
        enter(s, -1, 0);
        s->hero.mass = s->scale.x * s->scale.x;
        hz_body crate = add_crate(s, 0, 0, densities[i]);
        walk(s, 3, 120);
        float start = feet(s).x;
        walk(s, 3, 60);
        // Each frame's blow makes up for friction, which takes `loss` from the crate's speed.
        double loss = 0.6 * GRAVITY / 60, speed = 3 - loss * (densities[i] + 0.5);
        assert_near(feet(s).x - start, fmax(speed, 0), 0.1);
        assert_vec2_near(feet_on(s, crate), -0.5 - HALF_WIDTH, -0.5, 0.06);
        assert_ok(hz_body_destroy(s->world, crate));
    }
}

STAGE_TEST(with_no_mass_it_pushes_nothing_and_it_never_squeezes_a_crate_into_a_wall) {
    add_block(s, -9, -1, 9, 0);
    add_block(s, 2, 0, 3, 3);
    hz_body crate = add_crate(s, 0, 0, 1);
    enter(s, -1, 0);
    s->hero.mass = HZ_ZERO;
    walk(s, 3, 60);
    assert_near(position_of(s, crate).x, 0.5, 1e-3);
    s->hero.mass = 0;
    walk(s, 3, 120);
    assert_vec2_near(position_of(s, crate), 1.5, 0.5, 0.02);
}

STAGE_TEST(it_stands_on_a_crate_and_rides_a_heavy_one_that_is_thrown) {
    add_block(s, -9, -1, 9, 0);
    hz_body crate = add_crate(s, -0.5f, 0, 100);
    enter(s, 0, 1.5f);
    run(s, 0, 30);
    walk(s, 0, 120);
    assert_vec2_near(feet(s), 0, 1, 0.015);
    assert_near(speed_of(s->world, s->hero.body), 0, velocity_in(s, 0.01f, 0).x);
    set_speed(s, crate, 1, 4);
    assert_ok(hz_character_move(s->world, &s->hero)); // or it would be in the crate's way
    walk(s, 0, 24);
    assert_vec2_near(feet(s), 0.4, 1.8, 0.05);
}

STAGE_TEST(a_dynamic_lift_can_start_under_it) {
    hz_body_def def = block(s, -1, -1, 1, 0);
    def.type = HZ_DYNAMIC;
    def.locks = HZ_LOCK_ROTATION;
    def.gravity_factor = -1;
    enter(s, 0, 0);
    s->hero.mass = HZ_ZERO;
    hz_body lift = add_body(s->world, def);
    walk(s, 0, 61);
    assert_near(position_of(s, lift).y + 0.5, GRAVITY / 2, 0.25);
    assert_vec2_near(feet_on(s, lift), 0, 0.5, 0.01);
}

STAGE_TEST(its_weight_tips_a_seesaw) {
    add_terrain(s, hz_polygon, (const hz_vec2[]){{-0.5f, 0}, {0.5f, 0}, {0, 0.5f}}, 3);
    add_block(s, -9, -1, 9, 0);
    hz_body_def def = block(s, -3, 0.5f, 3, 0.7f);
    def.type = HZ_DYNAMIC;
    hz_body plank = add_body(s->world, def);
    enter(s, 2, 0.7f);
    walk(s, 0, 120);
    assert_near(fabsf(hz_body_angle(s->world, plank)), asin(0.5 / 3), 0.01);
    assert_true(feet(s).y < 0.5f);
}

STAGE_TEST(it_falls_when_its_floor_is_destroyed) {
    hz_body floor = add_block(s, -9, -1, 9, 0);
    enter(s, 0, 0);
    walk(s, 0, 200);
    assert_ok(hz_body_destroy(s->world, floor));
    run(s, 0, 60);
    assert_vec2_near(feet(s), 0, -GRAVITY / 2, 1e-3);
}

STAGE_TEST(standing_still_it_lets_its_neighbours_sleep_and_disabled_it_is_frozen) {
    add_block(s, -9, -1, 9, 0);
    hz_body crate = add_crate(s, HALF_WIDTH, 0, 1);
    enter(s, 0, 0);
    walk(s, 0, 120);
    assert_true(hz_body_asleep(s->world, crate));
    assert_ok(hz_body_disable(s->world, s->hero.body, HZ_FOREVER));
    walk(s, 3, 10);
    assert_vec2_near(feet(s), 0, 0, 1e-6);
    assert_ok(hz_body_enable(s->world, s->hero.body));
    walk(s, 3, 30);
    assert_true(position_of(s, crate).x > 2);
}

STAGE_TEST(characters_block_each_other) {
    add_block(s, -9, -1, 9, 0);
    enter(s, 2, 0);
    hz_character other = s->hero;
    s->hero = (hz_character){0};
    enter(s, -2, 0);
    for (int frame = 0; frame < 90; frame++) {
        other.velocity.x = velocity_in(s, -3, 0).x;
        assert_ok(hz_character_move(s->world, &other));
        walk(s, 3, 1);
    }
    assert_vec2_near(feet(s), -HALF_WIDTH, 0, 0.05);
    assert_near(feet_on(s, other.body).x, -2 * HALF_WIDTH, 1e-4);
}

STAGE_TEST(it_is_drawn_gliding_between_frames) {
    add_moving(s, block(s, -9, -1, 9, 0), 2, 0);
    enter(s, 0, 0);
    walk(s, 4, 10);
    hz_vec2 before = position_of(s, s->hero.body);
    walk(s, 4, 1);
    hz_vec2 midway = hz_body_pose_between(s->world, s->hero.body, 0.5f).position;
    assert_vec2_near(in_meters(s, midway), before.x + 3 / 60.0, before.y, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_jumps_up_through_a_one_way_platform_lands_on_it_and_rides_it),
        cmocka_unit_test(a_jump_that_falls_short_of_the_top_of_a_one_way_platform_falls_back),
        cmocka_unit_test(it_drops_through_one_platform_at_a_time_however_they_move),
        cmocka_unit_test(a_rising_platform_catches_it_at_any_speed),
        cmocka_unit_test(a_jump_keeps_the_platforms_velocity_and_a_landing_gives_it_back),
        cmocka_unit_test(landing_at_rest_on_a_moving_platform_it_stands),
        cmocka_unit_test(a_sensor_sees_it_enter_and_leave_once),
        cmocka_unit_test(
            a_platform_that_is_put_in_place_each_frame_carries_it_but_not_through_a_long_jump),
        cmocka_unit_test(a_turning_platform_carries_it_round),
        cmocka_unit_test(a_conveyor_carries_it_as_far_as_a_wall),
        cmocka_unit_test(a_wall_scrapes_it_off_a_moving_platform),
        cmocka_unit_test(a_thin_kinematic_wall_pushes_it_at_any_speed),
        cmocka_unit_test(it_is_crushed_but_never_pushed_through_scenery),
        cmocka_unit_test(it_pushes_a_crate_more_slowly_the_heavier_that_is),
        cmocka_unit_test(with_no_mass_it_pushes_nothing_and_it_never_squeezes_a_crate_into_a_wall),
        cmocka_unit_test(it_stands_on_a_crate_and_rides_a_heavy_one_that_is_thrown),
        cmocka_unit_test(a_dynamic_lift_can_start_under_it),
        cmocka_unit_test(its_weight_tips_a_seesaw),
        cmocka_unit_test(it_falls_when_its_floor_is_destroyed),
        cmocka_unit_test(standing_still_it_lets_its_neighbours_sleep_and_disabled_it_is_frozen),
        cmocka_unit_test(characters_block_each_other),
        cmocka_unit_test(it_is_drawn_gliding_between_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
