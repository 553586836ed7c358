// Lasers, against closed forms and hz_overlap.
#include "swarm_testing.h"

enum { FOES = 1, WALLS = 2 };

static rig empty(void) {
    return rig_of((hz_swarm_def){.shape = hz_circle(0.1f)});
}

static hz_laser add_laser(rig rig, hz_laser_def def) {
    hz_laser laser = hz_laser_create(rig.world, &def);
    assert_true(hz_laser_exists(rig.world, laser));
    return laser;
}

static hz_body add_wall(rig rig, hz_shape shape, hz_vec2 position) {
    hz_body body = add_target(rig, shape, position);
    hz_body_set_groups(rig.world, body, (hz_groups){.member_of = WALLS});
    return body;
}

static int laser_hits(rig rig, int frames) {
    int count = 0;
    for (int i = 0; i < frames; i++) {
        play(rig, 1);
        count += hz_world_laser_hits(rig.world).count;
    }
    return count;
}

static hz_vec2 tip_of(rig rig, hz_laser laser) {
    hz_vec2 points[64];
    return points[hz_laser_path(rig.world, laser, points, 64) - 1];
}

TEST(a_beam_hits_all_along_it_in_every_step_and_pushes_nothing) {
    rig rig = empty();
    hz_body crate =
        hz_body_create(rig.world, &(hz_body_def){.shape = hz_box(2, 2), .position = {1, 12}});
    add_target(rig, hz_circle(1), (hz_vec2){2.4f, 5});
    add_target(rig, hz_circle(1), (hz_vec2){2.6f, 8});
    add_target(rig, hz_circle(1), (hz_vec2){1, 23.6f});
    hz_laser laser = add_laser(rig, (hz_laser_def){.width = 1,
                                                   .length = 20,
                                                   .position = {1, 2},
                                                   .angle = HZ_PI / 2,
                                                   .targets = FOES,
                                                   .user_data = 7});
    for (int frame = 0; frame < 3; frame++) {
        assert_int_equal(laser_hits(rig, 1), 2);
        hz_laser_hit hit = hz_world_laser_hits(rig.world).items[0];
        assert_int_equal(hit.laser.id, laser.id);
        assert_int_equal(hit.user_data, 7);
        assert_int_equal(hit.body.id, crate.id);
        assert_vec2_near(hit.point, 1, 11, 1e-5);
        assert_vec2_near(hit.normal, 0, -1, 1e-6);
        assert_int_equal(hit.began, frame == 0);
    }
    assert_vec2_near(hz_body_velocity(rig.world, crate), 0, 0, 0);
    hz_world_destroy(rig.world);
}

TEST(a_wall_stops_a_beam_and_shades_what_is_behind) {
    rig rig = empty();
    add_target(rig, hz_circle(1), (hz_vec2){11.1f, 0});
    hz_body wall = add_wall(rig, hz_segment((hz_vec2){0, -5}, (hz_vec2){0, 5}), (hz_vec2){10, 0});
    hz_laser laser = add_laser(
        rig,
        (hz_laser_def){.width = 2, .length = 50, .targets = FOES | WALLS, .stopped_by = WALLS});
    assert_vec2_near(tip_of(rig, laser), 9, 0, 1e-5);
    assert_int_equal(laser_hits(rig, 1), 1);
    assert_int_equal(hz_world_laser_hits(rig.world).items[0].body.id, wall.id);
    assert_vec2_near(hz_world_laser_hits(rig.world).items[0].point, 10, 0, 1e-5);
    hz_body_destroy(rig.world, wall);
    assert_int_equal(laser_hits(rig, 1), 1);
    assert_vec2_near(tip_of(rig, laser), 50, 0, 0);
    hz_world_destroy(rig.world);
}

TEST(a_one_way_wall_stops_a_beam_from_its_solid_side_only) {
    for (int side = -1; side <= 1; side += 2) {
        rig rig = empty();
        hz_body_create(rig.world, &(hz_body_def){.type = HZ_STATIC,
                                                 .shape = hz_box(2, 9),
                                                 .position = {10, 0},
                                                 .one_way = {side, 0}});
        hz_laser laser =
            add_laser(rig, (hz_laser_def){.width = 2, .length = 50, .stopped_by = FOES});
        assert_vec2_near(tip_of(rig, laser), side < 0 ? 8 : 50, 0, 1e-5);
        hz_world_destroy(rig.world);
    }
}

TEST(neither_a_turning_beam_nor_a_fast_body_skips_the_other) {
    rig rig = empty();
    add_target(rig, hz_circle(0.1f), hz_vec2_scale(hz_vec2_from_angle(1.25f), 40));
    hz_laser_def def = {.width = 0.1f, .length = 50, .angular_velocity = 0.5f, .targets = FOES};
    hz_laser laser = add_laser(rig, def);
    assert_int_equal(laser_hits(rig, 2), 0);
    assert_int_equal(laser_hits(rig, 1), 1);
    assert_int_equal(laser_hits(rig, 3), 0);

    def.angular_velocity = 0;
    hz_laser_set_settings(rig.world, laser, &def);
    hz_body_create(
        rig.world,
        &(hz_body_def){.shape = hz_circle(0.1f), .position = {5, -45}, .velocity = {0, 30}});
    assert_int_equal(laser_hits(rig, 1), 0);
    assert_int_equal(laser_hits(rig, 1), 1);
    assert_int_equal(laser_hits(rig, 3), 0);
    hz_world_destroy(rig.world);
}

TEST(a_body_that_crosses_a_beam_grazes_is_hit_and_grazes_again) {
    rig rig = empty();
    add_mover(rig, hz_circle(0.5f), (hz_vec2){5, -5.5f}, (hz_vec2){0, 1}, 0);
    add_laser(
        rig,
        (hz_laser_def){
            .width = 1, .length = 9, .targets = FOES, .graze_targets = FOES, .graze_distance = 2});
    char story[11] = {0};
    for (int i = 0; i < 10; i++) {
        play(rig, 1);
        hz_laser_hits hits = hz_world_laser_hits(rig.world),
                      grazes = hz_world_laser_grazes(rig.world);
        assert_true(hits.count + grazes.count <= 1);
        story[i] = hits.count     ? "hH"[hits.items[0].began]
                   : grazes.count ? "gG"[grazes.items[0].began]
                                  : '.';
    }
    assert_string_equal(story, "..GgHhgg..");
    hz_world_destroy(rig.world);
}

TEST(a_laser_warns_for_its_delay_and_then_hits_for_its_lifetime) {
    rig rig = empty();
    add_target(rig, hz_circle(1), (hz_vec2){0, 0});
    hz_laser laser = add_laser(
        rig, (hz_laser_def){.width = 1, .length = 5, .delay = 3, .lifetime = 4, .targets = FOES});
    assert_true(hz_world_draw(rig.world, NULL).items[1].warning);
    assert_int_equal(laser_hits(rig, 3), 0);
    assert_int_equal(laser_hits(rig, 4), 4);
    assert_false(hz_world_draw(rig.world, NULL).items[1].warning);
    assert_int_equal(hz_laser_settings(rig.world, laser).lifetime, HZ_LASER_OVER);
    assert_int_equal(laser_hits(rig, 1), 0);
    assert_false(hz_laser_exists(rig.world, laser));
    hz_world_destroy(rig.world);
}

TEST(a_beam_rides_its_body_never_hits_it_and_ends_with_it) {
    rig rig = empty();
    hz_body ship = add_mover(rig, hz_circle(2), (hz_vec2){0, 0}, (hz_vec2){1, 0}, HZ_PI / 8);
    hz_laser laser = add_laser(rig, (hz_laser_def){.width = 1,
                                                   .length = 9,
                                                   .position = {1, 0},
                                                   .body = ship,
                                                   .targets = FOES,
                                                   .stopped_by = FOES});
    assert_int_equal(laser_hits(rig, 4), 0);
    assert_vec2_near(tip_of(rig, laser), 4, 10, 1e-4);
    hz_body_destroy(rig.world, ship);
    play(rig, 1);
    assert_false(hz_laser_exists(rig.world, laser));
    hz_world_destroy(rig.world);
}

TEST(a_trail_that_turns_steadily_is_an_arc_of_a_regular_polygon) {
    rig rig = empty();
    hz_laser laser = add_laser(
        rig,
        (hz_laser_def){.width = 1, .trail = 6, .speed = 2, .angular_velocity = 2 * HZ_PI / 12});
    play(rig, 20);
    hz_vec2 points[8], center = {1, 1 / tanf(HZ_PI / 12)};
    assert_int_equal(hz_laser_path(rig.world, laser, points, 8), 7);
    for (int i = 0; i < 7; i++) {
        assert_near(hz_vec2_length(hz_vec2_sub(points[i], center)), 1 / sinf(HZ_PI / 12), 1e-4);
    }
    assert_vec2_near(hz_vec2_add(points[0], points[6]), 2 * center.x, 2 * center.y, 1e-4);
    hz_world_destroy(rig.world);
}

TEST(a_trail_follows_a_bullet_and_runs_out_after_it) {
    rig rig = rig_of((hz_swarm_def){.arena = {{-50, -50}, {50, 50}}, .edge = HZ_EDGE_WRAP});
    fire(rig, (hz_bullet){{0, 0}, {10, 0}, {0, 1}});
    hz_bullet_handle head = hz_swarm_bullet_handle(rig.world, rig.swarm, 0);
    hz_laser laser = add_laser(rig, (hz_laser_def){.width = 1, .trail = 3, .bullet = head});
    hz_vec2 points[4];
    play(rig, 4);
    assert_int_equal(hz_laser_path(rig.world, laser, points, 4), 4);
    for (int i = 0, n = 4; i < 4; i++, n--) {
        assert_vec2_near(points[i], 10 * n, n * (n - 1) / 2.0, 0);
    }
    play(rig, 2);
    assert_vec2_near(tip_of(rig, laser), -50, 10, 0); // it does not reach back across the arena
    play(rig, 2);
    hz_swarm_remove(rig.world, rig.swarm, 0);
    play(rig, 2);
    assert_int_equal(hz_laser_path(rig.world, laser, points, 4), 2);
    assert_vec2_near(points[0], -20, 28, 0);
    play(rig, 1);
    assert_false(hz_laser_exists(rig.world, laser));
    hz_world_destroy(rig.world);
}

TEST(a_curve_hits_what_any_of_its_capsules_overlaps_once) {
    for (int seed = 0; seed < 10; seed++) {
        enum { POINTS = 20, BODIES = 80 };
        hz_random random = {seed};
        rig rig = empty();
        hz_vec2 points[POINTS] = {{0, 0}};
        for (int i = 1; i < POINTS; i++) {
            points[i] = hz_vec2_add(points[i - 1], random_vec2(&random, i % 5 ? 5 : 0));
        }
        hz_body bodies[BODIES];
        for (int i = 0; i < BODIES; i++) {
            hz_shape shape = i ? random_shape(&random, i, 1) : hz_hollow(hz_circle(15));
            bodies[i] = add_target(rig, shape, random_vec2(&random, i ? 12 : 1));
        }
        hz_laser_def def = {
            .width = 0.6f, .points = points, .point_count = POINTS, .targets = FOES};
        def.position = random_vec2(&random, 3);
        def.angle = seed;
        add_laser(rig, def);
        assert_true(laser_hits(rig, 1) > 0);
        hz_laser_hits hits = hz_world_laser_hits(rig.world);
        int next = 0;
        for (int i = 0; i < BODIES; i++) {
            hz_shape shape =
                hz_collider_shape(rig.world, hz_body_collider(rig.world, bodies[i], 0));
            shape = hz_shape_at(shape, hz_body_position(rig.world, bodies[i]), 0);
            bool is_hit = next < hits.count && hits.items[next].body.id == bodies[i].id,
                 overlaps = false;
            for (int k = 1; k < POINTS; k++) {
                hz_shape piece = hz_capsule(points[k - 1], points[k], is_hit ? 0.3001f : 0.2999f);
                overlaps |=
                    hz_overlap(shape, hz_shape_at(piece, def.position, def.angle), NULL, NULL);
            }
            assert_int_equal(is_hit, overlaps);
            next += is_hit;
        }
        assert_int_equal(next, hits.count);
        hz_world_destroy(rig.world);
    }
}

TEST(a_laser_ends_the_bullets_that_cross_it_and_those_that_it_sweeps) {
    rig rig = rig_of(
        (hz_swarm_def){.shape = hz_circle(0.1f), .targets = FOES, .response = HZ_RESPONSE_PIERCE});
    add_target(rig, hz_circle(1), (hz_vec2){5, -10});
    add_target(rig, hz_circle(1), (hz_vec2){5, 10});
    hz_laser_def def = {.width = 0.2f, .length = 20, .clash_targets = HZ_DEFAULT_GROUP};
    hz_laser laser = add_laser(rig, def);
    fire(rig, (hz_bullet){{5, -20.2f}, {0, 80}});
    fire(rig, (hz_bullet){{-5, -20}, {0, 80}});
    assert_int_equal(count_hits(rig, 1), 1); // only the target before the laser
    assert_int_equal(hz_world_clashes(rig.world).count, 1);
    hz_clash clash = hz_world_clashes(rig.world).items[0];
    assert_int_equal(clash.laser.id, laser.id);
    assert_int_equal(clash.a.swarm.id, 0);
    assert_true(clash.b.ended);
    assert_near(clash.fraction, 0.25, 1e-6);

    hz_swarm_clear(rig.world, rig.swarm);
    for (int i = 0; i < 100; i++) {
        fire(rig, (hz_bullet){hz_vec2_scale(hz_vec2_from_angle((i + 0.5f) * HZ_PI / 50), 15)});
    }
    def.angular_velocity = HZ_PI / 10;
    hz_laser_set_settings(rig.world, laser, &def);
    play(rig, 5);
    assert_int_equal(hz_swarm_counts_of(rig.world, rig.swarm).bullets, 75);
    hz_world_destroy(rig.world);
}

TEST(a_laser_is_drawn_as_a_path_between_frames_and_through_the_view) {
    rig rig = empty();
    hz_laser laser =
        add_laser(rig, (hz_laser_def){.width = 2, .length = 5, .angular_velocity = HZ_PI});
    add_laser(rig, (hz_laser_def){.width = 2, .length = 5, .position = {900, 0}});
    play(rig, 1);
    hz_world_set_view(rig.world, (hz_view){{10, 10}, {100, 0}});
    hz_figures figures = hz_world_draw(rig.world, &(hz_draw_def){{{0, 0}, {640, 480}}, 0.5f});
    assert_int_equal(figures.count, 1);
    assert_int_equal(figures.items[0].type, HZ_FIGURE_PATH);
    assert_int_equal(figures.items[0].laser.id, laser.id);
    assert_int_equal(figures.items[0].point_count, 2);
    assert_near(figures.items[0].radius, 10, 0);
    assert_vec2_near(figures.items[0].points[1], 100, 50, 1e-4);
    hz_world_destroy(rig.world);
}

TEST(settings_read_back_and_setting_them_again_changes_nothing) {
    rig rig = empty();
    const hz_vec2 points[] = {{0, 0}, {1, 2}, {3, 2}};
    hz_laser lasers[] = {
        add_laser(rig, (hz_laser_def){.width = 1, .points = points, .point_count = 3, .speed = 1}),
        add_laser(rig, (hz_laser_def){.width = 1, .trail = 5, .speed = 1, .lifetime = 3}),
    };
    play(rig, 3);
    assert_memory_equal(hz_laser_settings(rig.world, lasers[0]).points, points, sizeof points);
    for (int i = 0; i < 2; i++) {
        uint64_t hash = hz_world_hash(rig.world);
        hz_laser_def def = hz_laser_settings(rig.world, lasers[i]);
        assert_vec2_near(def.position, 3, 0, 0);
        assert_int_equal(hz_laser_set_settings(rig.world, lasers[i], &def), HZ_OK);
        assert_int_equal(hz_world_hash(rig.world), hash);
        def.width = 2;
        hz_laser_set_settings(rig.world, lasers[i], &def);
        assert_int_not_equal(hz_world_hash(rig.world), hash);
    }
    hz_world_destroy(rig.world);
}

TEST(bad_lasers_are_refused_with_their_cause) {
    const hz_vec2 points[] = {{0, 0}, {NAN, 2}};
    const struct {
        hz_laser_def def;
        const char *cause;
    } cases[] = {
        {{.length = 1}, "width"},
        {{.width = 1}, "none of length, points and trail"},
        {{.width = 1, .length = 1, .trail = 1}, "more than one"},
        {{.width = 1, .points = points, .point_count = 2}, "points[1]"},
        {{.width = 1, .point_count = 2}, "points"},
        {{.width = 1, .trail = 1, .stopped_by = 1}, "stopped_by"},
        {{.width = 1, .length = 1, .speed = INFINITY}, "speed"},
        {{.width = 1, .length = 1, .lifetime = -2}, "lifetime"},
        {{.width = 1, .length = 1, .body = {77}}, "body"},
        {{.width = 1, .length = 1, .bullet = {{1}, 77}}, "bullet"},
        {{.width = 1, .length = 1, .body = {77}, .bullet = {{1}, 77}}, "both"},
    };
    rig rig = empty();
    hz_laser laser = add_laser(rig, (hz_laser_def){.width = 1, .length = 1});
    uint64_t hash = hz_world_hash(rig.world);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(hz_laser_create(rig.world, &cases[i].def).id, 0);
        assert_contains(hz_world_error(rig.world)->message, cases[i].cause);
        assert_int_not_equal(hz_laser_set_settings(rig.world, laser, &cases[i].def), HZ_OK);
        assert_int_equal(hz_world_hash(rig.world), hash);
    }
    assert_int_equal(hz_laser_create(rig.world, NULL).id, 0);
    assert_int_equal(hz_laser_destroy(rig.world, laser), HZ_OK);
    assert_int_equal(hz_laser_destroy(rig.world, laser), HZ_STALE_HANDLE);
    assert_int_equal(hz_laser_path(NULL, laser, NULL, 0) + hz_world_laser_hits(NULL).count, 0);
    hz_world_destroy(rig.world);
}

TEST(a_hollow_wall_stops_and_is_hit_by_a_beam_on_every_side) {
    const hz_shape rooms[] = {hz_box(20, 20), hz_circle(10), hz_ngon(12, 10, 10)};
    for (int i = 0; i < 3 * 16; i++) {
        rig rig = empty();
        hz_shape room = hz_hollow(rooms[i % 3]);
        add_wall(rig, room, (hz_vec2){0, 0});
        hz_laser_def def = {.width = 1, .length = 50, .angle = i * HZ_PI / 8, .targets = WALLS};
        add_laser(rig, def);
        def.stopped_by = WALLS;
        hz_vec2 tip = tip_of(rig, add_laser(rig, def));
        def.length = 9; // inside
        add_laser(rig, def);
        assert_int_equal(laser_hits(rig, 1), 2);
        hz_vec2 wall = hz_world_laser_hits(rig.world).items[1].point;
        float reach = hz_vec2_length(wall);
        assert_true(reach > 9.6f && reach < 14.2f);
        assert_near(hz_vec2_length(tip), reach - 0.5, 1e-4);
        hz_world_destroy(rig.world);
    }
}

TEST(a_curve_of_short_pieces_does_not_poke_through_the_wall_that_stops_it) {
    rig rig = empty();
    hz_vec2 points[60];
    for (int i = 0; i < 60; i++) {
        points[i] = (hz_vec2){0.3f * i, 0};
    }
    add_wall(rig, hz_segment((hz_vec2){0, -5}, (hz_vec2){0, 5}), (hz_vec2){10, 0});
    add_target(rig, hz_circle(1), (hz_vec2){11.1f, 0});
    hz_laser_def def = {2, .points = points, 60, .targets = FOES, .stopped_by = WALLS};
    assert_vec2_near(tip_of(rig, add_laser(rig, def)), 9, 0, 1e-5);
    assert_int_equal(laser_hits(rig, 1), 0);
    hz_world_destroy(rig.world);
}

TEST(a_trail_reaches_the_place_where_its_bullet_vanished) {
    rig rig = rig_of((hz_swarm_def){.shape = hz_circle(0.5f), .targets = WALLS});
    add_wall(rig, hz_box(2, 9), (hz_vec2){30, 0});
    add_target(rig, hz_circle(1), (hz_vec2){25, 0});
    fire(rig, (hz_bullet){.velocity = {10, 0}});
    hz_bullet_handle bullet = hz_swarm_bullet_handle(rig.world, rig.swarm, 0);
    hz_laser laser =
        add_laser(rig, (hz_laser_def){1, .trail = 2, .bullet = bullet, .targets = FOES});
    assert_int_equal(laser_hits(rig, 3), 1);
    hz_vec2 head;
    hz_laser_path(rig.world, laser, &head, 1);
    assert_vec2_near(head, 28.5, 0, 1e-4);
    assert_int_equal(hz_world_counts_of(rig.world).lasers, 1);
    play(rig, 2);
    assert_int_equal(hz_world_counts_of(rig.world).lasers, 0);
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beam_hits_all_along_it_in_every_step_and_pushes_nothing),
        cmocka_unit_test(a_wall_stops_a_beam_and_shades_what_is_behind),
        cmocka_unit_test(a_one_way_wall_stops_a_beam_from_its_solid_side_only),
        cmocka_unit_test(neither_a_turning_beam_nor_a_fast_body_skips_the_other),
        cmocka_unit_test(a_body_that_crosses_a_beam_grazes_is_hit_and_grazes_again),
        cmocka_unit_test(a_laser_warns_for_its_delay_and_then_hits_for_its_lifetime),
        cmocka_unit_test(a_beam_rides_its_body_never_hits_it_and_ends_with_it),
        cmocka_unit_test(a_trail_that_turns_steadily_is_an_arc_of_a_regular_polygon),
        cmocka_unit_test(a_trail_follows_a_bullet_and_runs_out_after_it),
        cmocka_unit_test(a_curve_hits_what_any_of_its_capsules_overlaps_once),
        cmocka_unit_test(a_laser_ends_the_bullets_that_cross_it_and_those_that_it_sweeps),
        cmocka_unit_test(a_laser_is_drawn_as_a_path_between_frames_and_through_the_view),
        cmocka_unit_test(settings_read_back_and_setting_them_again_changes_nothing),
        cmocka_unit_test(bad_lasers_are_refused_with_their_cause),
        cmocka_unit_test(a_hollow_wall_stops_and_is_hit_by_a_beam_on_every_side),
        cmocka_unit_test(a_curve_of_short_pieces_does_not_poke_through_the_wall_that_stops_it),
        cmocka_unit_test(a_trail_reaches_the_place_where_its_bullet_vanished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
