// A character among things that stand still.
#include "character_testing.h"

STAGE_TEST(a_jump_is_a_parabola_that_ends_right_on_the_ground) {
    hz_body floor = add_block(s, -50, -1, 50, 0);
    enter(s, 0, 0);
    walk(s, 0, 1);
    jump(s, 5);
    for (int frame = 1; frame < 60; frame++) {
        run(s, 3, 1);
        double time = frame / 60.0;
        assert_vec2_near(feet(s), 3 * time, 5 * time - GRAVITY * time * time / 2, 1e-4);
        assert_int_equal(s->hero.ground.body.id, 0);
    }
    walk(s, 3, 2);
    assert_vec2_near(feet(s), 3 * 61 / 60.0, 0, 1e-4);
    assert_vec2_near(pace(s), 3, 0, 1e-6);
    assert_int_equal(s->hero.ground.body.id, floor.id);
    assert_vec2_near(normal_of(s, s->hero.ground), 0, 1, 1e-6);
    assert_vec2_near(in_meters(s, s->hero.ground.point), feet(s).x, 0, 1e-4);
}

STAGE_TEST(walls_and_ceilings_stop_it_and_are_reported) {
    add_block(s, -50, -1, 50, 0);
    hz_body wall = add_block(s, 2, 0, 3, 9), roof = add_block(s, -50, 2, 2, 3);
    enter(s, 0, 0);
    walk(s, 4, 60);
    assert_vec2_near(feet(s), 2 - HALF_WIDTH, 0, 1e-5);
    assert_vec2_near(pace(s), 0, 0, 1e-6);
    walk(s, 0, 1);
    assert_int_equal(s->hero.wall.body.id, wall.id);
    assert_vec2_near(normal_of(s, s->hero.wall), -1, 0, 1e-6);
    assert_int_equal(s->hero.ceiling.body.id, 0);
    jump(s, 9);
    run(s, -1, 3);
    assert_int_equal(s->hero.ceiling.body.id, roof.id);
    assert_int_equal(s->hero.wall.body.id, 0);
    assert_vec2_near(feet(s), 2 - HALF_WIDTH - 3 / 60.0, 2 - 2 * HALF_HEIGHT, 1e-5);
    assert_vec2_near(pace(s), -1, 0, 1e-6);
}

enum { BOXES, GRID, CHAIN, OUTLINE, TERRAINS, SPAN = 60 };

// A floor at y = 0 from x = `left` on, which ends at a wall. Both are SPAN long and full of seams.
static void add_corner(stage *s, int kind, float left) {
    static uint8_t tiles[(SPAN + 1) * (SPAN + 1)];
    hz_vec2 points[2 * SPAN + 4];
    for (int i = 0; i <= 2 * SPAN; i++) {
        points[i] = (hz_vec2){left + fminf(i, SPAN), fmaxf(i - SPAN, 0)};
        tiles[i <= SPAN ? i : (i - SPAN) * (SPAN + 1) + SPAN] = 1;
        if (kind == BOXES) {
            add_block(s, points[i].x, points[i].y - 1, points[i].x + 1, points[i].y);
        }
    }
    if (kind == GRID) {
        hz_shape grid = hz_tiles(tiles, SPAN + 1, SPAN + 1, place_in(s, 1, 1));
        add_body(
            s->world,
            (hz_body_def){.type = HZ_STATIC, .shape = grid, .position = place_in(s, left, -1)});
    } else if (kind == CHAIN) {
        add_terrain(s, hz_chain, points, 2 * SPAN + 1);
    } else if (kind == OUTLINE) {
        for (int i = 1; i < SPAN; i += 2) { // bumps too small to matter, which make many pieces
            points[i].y -= 0.001f;
            points[SPAN + i].x += 0.001f;
        }
        points[2 * SPAN + 1] = (hz_vec2){left + SPAN + 1, SPAN};
        points[2 * SPAN + 2] = (hz_vec2){left + SPAN + 1, -1};
        points[2 * SPAN + 3] = (hz_vec2){left, -1};
        add_terrain(s, hz_polygon, points, 2 * SPAN + 4);
    }
}

STAGE_TEST(no_seam_catches_it_on_a_floor_or_a_wall) {
    for (int kind = 0; kind < TERRAINS; kind++) {
        float left = 70.0f * kind - 140;
        add_corner(s, kind, left);
        for (int speed = 1; speed <= 27; speed *= 3) {
            enter(s, left + 15 - HALF_WIDTH, 0);
            for (int frame = 0; frame < 90; frame++) {
                walk(s, speed, 1);
                assert_int_equal(s->hero.wall.body.id, 0);
            }
            assert_vec2_near(feet(s), left + 15 - HALF_WIDTH + 1.5 * speed, 0, 5e-3);
        }
        enter(s, left + SPAN - HALF_WIDTH, 0);
        jump(s, 20);
        run(s, 5, 120);
        assert_vec2_near(feet(s), left + SPAN - HALF_WIDTH, 20, 0.02);
        run(s, 5, 115);
        assert_near(pace(s).y, 20 - GRAVITY * 235 / 60, 1e-3);
    }
}

STAGE_TEST(landing_with_its_corner_right_on_a_seam_keeps_its_speed) {
    add_corner(s, BOXES, 0);
    assert_ok(hz_body_set_gravity_factor(s->world,
                                         (enter(s, 5 - HALF_WIDTH - 0.5f, 1), s->hero.body), 0));
    jump(s, -15);
    run(s, 7.5f, 6);
    assert_vec2_near(feet(s), 5 - HALF_WIDTH + 0.25, 0, 1e-4);
    assert_vec2_near(pace(s), 7.5, 0, 1e-5);
}

STAGE_TEST(it_fits_a_gap_of_just_its_size) {
    for (int i = 0; i < 10; i++) {
        add_block(s, i, -1, i + 1, 0);
        add_block(s, i, 2 * HALF_HEIGHT, i + 1, 3);
        add_block(s, -2, -i - 1, -2 * HALF_WIDTH, -i);
        add_block(s, 0, -i - 2, 1, -i - 1);
    }
    enter(s, 9, 0);
    walk(s, -6, 80);
    assert_vec2_near(feet(s), 1, 0, 1e-4);
    enter(s, -HALF_WIDTH, -1);
    run(s, 1, 60);
    assert_vec2_near(feet(s), -HALF_WIDTH, -6, 1e-3);
}

static void add_hill(stage *s, float left, float degrees, bool is_chain) {
    float run = 3 / tanf(degrees * HZ_PI / 180);
    const hz_vec2 hill[] = {{left - 9, 0},   {left, 0},           {left + run / 2, 1.5f},
                            {left + run, 3}, {left + 2 * run, 0}, {left + 40, 0},
                            {left + 40, -1}, {left - 9, -1}};
    add_terrain(s, is_chain ? hz_chain : hz_polygon, hill, COUNT_OF(hill));
}

STAGE_TEST(it_keeps_to_slopes_up_to_the_limit_at_any_speed) {
    for (int i = 0; i < 6; i++) {
        float degrees = (const float[]){15, 45, 50}[i / 2], left = 50.0f * i - 150;
        add_hill(s, left, degrees, i % 2);
        for (int speed = 4; speed < 100; speed *= 4) {
            enter(s, left - 2, 0);
            walk(s, speed, 32 * 60 / speed);
            double angle = degrees * PI / 180, detour = 2 * 3 * (1 - cos(angle)) / sin(angle);
            assert_vec2_near(feet(s), left + 30 - detour, 0, 1);
            assert_near(feet(s).y, 0, 1e-3);
        }
    }
}

STAGE_TEST(it_stands_on_a_slope_without_creeping) {
    add_hill(s, 0, 40, false);
    enter(s, 2, 3);
    run(s, 0, 60);
    hz_vec2 start = feet(s);
    walk(s, 0, 600);
    assert_vec2_near(feet(s), 2, start.y, 1e-5);
    assert_vec2_near(normal_of(s, s->hero.ground), -sin(40 * PI / 180), cos(40 * PI / 180), 1e-5);
}

STAGE_TEST(a_steeper_slope_is_a_wall_that_it_slides_down) {
    for (int is_chain = 0; is_chain < 2; is_chain++) {
        float left = 60.0f * is_chain;
        add_hill(s, left, 55, is_chain);
        enter(s, left - 2, 0);
        s->hero.step_height = 0.3f * s->scale.x;
        walk(s, 5, 120);
        assert_vec2_near(feet(s), left - 0.2, 0, 0.11);
        assert_near(feet(s).y, 0, 1e-3);
        assert_true(s->hero.wall.body.id);

        enter(s, left + 1.5f, 2.6f);
        run(s, 5, 65); // pressing into it: 2.6 m at g sin^2 takes 53 frames
        assert_near(feet(s).y, 0, 1e-3);
        s->hero.max_slope = 1;
        walk(s, 2, 60);
        assert_near(feet(s).y, 2 * sin(55 * PI / 180), 0.01);
    }
}

STAGE_TEST(two_steep_slopes_hold_it_up) {
    add_terrain(s, hz_chain, (const hz_vec2[]){{-2, 5}, {0, 0}, {1, 4}}, 3);
    enter(s, -0.5f, 4);
    run(s, 0, 90);
    walk(s, 1, 30);
    walk(s, -1, 30);
    float bottom = feet(s).y;
    jump(s, 5);
    run(s, 0, 30);
    assert_near(feet(s).y - bottom, 1.25, 0.01);
}

STAGE_TEST(a_jump_into_a_narrowing_shaft_ends_where_it_jams) {
    add_block(s, -9, -1, 9, 0);
    add_terrain(s, hz_chain, (const hz_vec2[]){{-0.5f, 0}, {-0.2f, 3}, {0.2f, 3}, {0.5f, 0}}, 4);
    enter(s, 0, 0);
    jump(s, 12);
    run(s, 0, 35); // it jams within 0.7 m, which takes 23 frames to fall
    assert_true(s->hero.ground.body.id);
}

STAGE_TEST(it_walks_up_and_down_stairs_but_not_a_higher_step) {
    add_block(s, -9, -1, 9, 0);
    const float tops[] = {0.35f, 0.55f, 0.9f, 1.1f, 1.45f, 1.65f};
    for (int i = 0; i < COUNT_OF(tops); i++) {
        add_block(s, 0.4f * i, 0, 9, tops[i]);
    }
    add_block(s, 4, 0, 9, 1.65f + 0.37f);
    for (int power = 0; power < 4; power++) {
        float speed = 0.5f * powf(4, power);
        enter(s, -1, 0);
        s->hero.step_height = 0.35f * s->scale.x;
        walk(s, speed, (int)(8 * 60 / speed));
        assert_vec2_near(feet(s), 4 - HALF_WIDTH, 1.65, 1e-3);
        walk(s, -speed, (int)(8 * 60 / speed));
        assert_true(feet(s).x < -1);
        assert_near(feet(s).y, 0, 1e-3);
    }
}

STAGE_TEST(it_does_not_step_up_where_it_has_no_headroom) {
    add_block(s, -9, -1, 9, 0);
    add_block(s, 0, 0, 9, 0.2f);
    add_block(s, -9, 2 * HALF_HEIGHT + 0.1f, 9, 3);
    enter(s, -1, 0);
    s->hero.step_height = 0.3f * s->scale.x;
    walk(s, 3, 60);
    assert_true(feet(s).x < -0.2f && feet(s).y < 0.105f);
}

STAGE_TEST(it_falls_off_a_ledge_higher_than_it_snaps_to) {
    add_block(s, -9, -1, 0, 0);
    add_block(s, -9, -2, 9, -0.8f);
    enter(s, -1, 0);
    s->hero.step_height = 0.2f * s->scale.x;
    int airborne = 0;
    for (int frame = 0; frame < 90; frame++) {
        run(s, 2, 1);
        airborne += !s->hero.ground.body.id;
    }
    assert_in_range(airborne, 19, 25); // 0.8 m takes 24 frames
    assert_near(feet(s).y, -0.8, 1e-4);
}

STAGE_TEST(it_passes_through_sensors_and_what_its_groups_let_it) {
    add_block(s, -9, -1, 9, 0);
    hz_body_def ghosts[] = {block(s, 1, 0, 2, 2), block(s, 2, 0, 3, 2), block(s, 3, 0, 4, 2)};
    ghosts[0].sensor = true;
    ghosts[1].groups = &(hz_groups){.member_of = 4};
    ghosts[2].groups = &(hz_groups){.member_of = 1, .passes_through = 2};
    for (int i = 0; i < 3; i++) {
        add_body(s->world, ghosts[i]);
    }
    enter(s, 0, 0);
    add_collider(s->world, s->hero.body,
                 (hz_collider_def){hz_circle(3 * s->scale.x), .sensor = true});
    assert_ok(hz_body_set_groups(s->world, s->hero.body, (hz_groups){2, 4}));
    walk(s, 5, 60);
    assert_vec2_near(feet(s), 5, 0, 1e-4);
}

STAGE_TEST(put_into_scenery_it_comes_out) {
    for (int kind = 0; kind < TERRAINS; kind++) {
        float left = 70.0f * kind - 140;
        add_corner(s, kind, left);
        for (int i = 0; i < 8; i++) {
            enter(s, left + 15.8f + 0.06f * i, -0.45f);
            walk(s, 0, 2);
            assert_near(feet(s).y, 0, 2e-3);
            assert_false(s->hero.crushed);
        }
    }
}

// The room is a thin loop with random spikes, or a hollow shape.
STAGE_TEST(thrown_about_at_any_speed_it_never_leaves_a_room_or_sinks_in) {
    hz_random random = {s->is_round + 2 * s->moves_last + (uint64_t)s->second};
    for (int round = 0; round < 8; round++) {
        hz_vec2 points[24];
        for (int i = 0; i < COUNT_OF(points); i++) {
            points[i] = hz_vec2_scale(hz_vec2_from_angle(2 * HZ_PI * i / COUNT_OF(points)),
                                      hz_random_float(&random, 3, 7));
        }
        hz_shape hollow =
            round ? hz_ngon(7, 6 * s->scale.x, 4 * s->scale.x) : hz_circle(5 * s->scale.x);
        hz_body room = round > 1 ? add_terrain(s, hz_loop, points, COUNT_OF(points))
                                 : add_body(s->world, (hz_body_def){HZ_STATIC, hz_hollow(hollow)});
        enter(s, 0, 0);
        s->hero.step_height = 0.3f * s->scale.x * (round % 2);
        hz_shape shape = hz_collider_shape(s->world, hz_body_collider(s->world, s->hero.body, 0));
        hz_filter others = {.ignore = s->hero.body};
        for (int turn = 0; turn < 40; turn++) {
            hz_vec2 velocity = random_vec2(&random, powf(10, hz_random_float(&random, 0, 3.5f)));
            jump(s, velocity.y);
            for (int frame = 0; frame < 10; frame++) {
                run(s, velocity.x, 1);
                hz_vec2 position = hz_body_position(s->world, s->hero.body);
                hz_shape inner = hz_shape_at(shape, position, 0);
                assert_false(s->hero.crushed);
                assert_true(hz_vec2_length(position) < 7 * s->scale.x);
                hz_query_hit seen;
                assert_false(hz_world_shape_cast(s->world, inner, (hz_vec2){0, 0}, &others, &seen));
            }
        }
        assert_ok(hz_body_destroy(s->world, room));
    }
}

TEST(with_no_gravity_it_slides_along_walls_seen_from_above) {
    hz_world *world = make_space();
    hz_body wall =
        add_body(world, (hz_body_def){HZ_STATIC, hz_segment((hz_vec2){-9, 11}, (hz_vec2){11, -9})});
    hz_character hero = {add_body(world, (hz_body_def){HZ_KINEMATIC, hz_circle(sqrtf(2))})};
    for (int frame = 0; frame < 60; frame++) {
        hero.velocity = (hz_vec2){4, 0};
        assert_ok(hz_character_move(world, &hero));
    }
    assert_vec2_near(hz_body_position(world, hero.body), 2, -2, 1e-4);
    assert_vec2_near(hero.velocity, 2, -2, 1e-5);
    assert_true(hero.wall.body.id == wall.id && !hero.ground.body.id);
    hz_world_destroy(world);
}

TEST(up_is_against_gravity_whichever_way_that_points) {
    for (int turn = 0; turn < 14; turn++) {
        float angle = turn * 0.5f, factor = turn % 2 ? -2 : 1;
        hz_vec2 up = hz_vec2_from_angle(angle), side = {up.y, -up.x};
        hz_world *world =
            make_world((hz_world_def){.gravity = hz_vec2_scale(up, -GRAVITY / factor)});
        add_body(world, (hz_body_def){HZ_STATIC, hz_box(2, 40), .angle = angle});
        hz_character hero = {add_body(world, (hz_body_def){HZ_KINEMATIC, hz_circle(0.5f),
                                                           .position = hz_vec2_scale(up, 2),
                                                           .gravity_factor = factor}),
                             .velocity = side};
        for (int frame = 0; frame < 120; frame++) {
            assert_ok(hz_character_move(world, &hero));
            assert_int_equal(hero.ground.body.id != 0, frame >= 18); // 0.5 m takes 19 frames
        }
        hz_vec2 position = hz_body_position(world, hero.body);
        assert_near(hz_vec2_dot(position, up), 1.5, 1e-3);
        assert_near(hz_vec2_dot(position, side), 2, 0.01);
        hz_world_destroy(world);
    }
}

TEST(the_greatest_speed_is_stopped_by_a_line_and_is_harmless_in_the_open) {
    hz_world *world = make_earth();
    add_body(world, (hz_body_def){HZ_STATIC, hz_segment((hz_vec2){5, -9}, (hz_vec2){5, 9})});
    hz_character hero = {add_body(world, (hz_body_def){HZ_KINEMATIC, hz_box(1, 1)})};
    hero.velocity.x = HZ_MAX_MAGNITUDE;
    assert_ok(hz_character_move(world, &hero));
    assert_near(hz_body_position(world, hero.body).x, 4.5, 1e-5);
    hero.velocity = (hz_vec2){-HZ_MAX_MAGNITUDE, -HZ_MAX_MAGNITUDE};
    for (int frame = 0; frame < 70; frame++) {
        assert_ok(hz_character_move(world, &hero));
        play(world, 1);
    }
    assert_vec2_near(hz_body_position(world, hero.body), -HZ_MAX_MAGNITUDE, -HZ_MAX_MAGNITUDE, 0);
    hz_world_destroy(world);
}

static void assert_refused(hz_world *world, hz_character character, hz_status status,
                           const char *part) {
    uint64_t hash = hz_world_hash(world);
    assert_int_equal(hz_character_move(world, &character), status);
    assert_contains(hz_world_error(world)->message, part);
    assert_string_equal(hz_world_error(world)->function, "hz_character_move");
    assert_int_equal(hz_world_hash(world), hash);
}

TEST(bad_input_is_named_and_moves_nothing) {
    hz_world *world = make_earth();
    hz_body body = add_body(world, (hz_body_def){HZ_KINEMATIC, hz_circle(1)});
    hz_body loose = add_body(world, (hz_body_def){HZ_DYNAMIC, hz_circle(1)});
    hz_body ghost = add_body(world, (hz_body_def){HZ_KINEMATIC, hz_circle(1), .sensor = true});
    assert_refused(world, (hz_character){0}, HZ_STALE_HANDLE, "body");
    assert_refused(world, (hz_character){loose}, HZ_BAD_ARGUMENT, "is dynamic; make it kinematic");
    assert_refused(world, (hz_character){ghost}, HZ_BAD_ARGUMENT, "give it a shape");
    assert_refused(world, (hz_character){body, .max_slope = 45}, HZ_BAD_ARGUMENT,
                   "max_slope is 45");
    assert_refused(world, (hz_character){body, .step_height = -1}, HZ_BAD_ARGUMENT,
                   "step_height is -1");
    assert_refused(world, (hz_character){body, .velocity.y = NAN}, HZ_BAD_ARGUMENT,
                   "velocity.y is NaN");
    assert_int_equal(hz_character_move(world, NULL), HZ_BAD_ARGUMENT);
    assert_int_equal(hz_character_move(NULL, &(hz_character){body}), HZ_BAD_ARGUMENT);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_a_parabola_that_ends_right_on_the_ground),
        cmocka_unit_test(walls_and_ceilings_stop_it_and_are_reported),
        cmocka_unit_test(no_seam_catches_it_on_a_floor_or_a_wall),
        cmocka_unit_test(landing_with_its_corner_right_on_a_seam_keeps_its_speed),
        cmocka_unit_test(it_fits_a_gap_of_just_its_size),
        cmocka_unit_test(it_keeps_to_slopes_up_to_the_limit_at_any_speed),
        cmocka_unit_test(it_stands_on_a_slope_without_creeping),
        cmocka_unit_test(a_steeper_slope_is_a_wall_that_it_slides_down),
        cmocka_unit_test(two_steep_slopes_hold_it_up),
        cmocka_unit_test(a_jump_into_a_narrowing_shaft_ends_where_it_jams),
        cmocka_unit_test(it_walks_up_and_down_stairs_but_not_a_higher_step),
        cmocka_unit_test(it_does_not_step_up_where_it_has_no_headroom),
        cmocka_unit_test(it_falls_off_a_ledge_higher_than_it_snaps_to),
        cmocka_unit_test(it_passes_through_sensors_and_what_its_groups_let_it),
        cmocka_unit_test(put_into_scenery_it_comes_out),
        cmocka_unit_test(thrown_about_at_any_speed_it_never_leaves_a_room_or_sinks_in),
        cmocka_unit_test(with_no_gravity_it_slides_along_walls_seen_from_above),
        cmocka_unit_test(up_is_against_gravity_whichever_way_that_points),
        cmocka_unit_test(the_greatest_speed_is_stopped_by_a_line_and_is_harmless_in_the_open),
        cmocka_unit_test(bad_input_is_named_and_moves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
