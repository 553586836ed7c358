// What the draw list holds.
#include "swarm/swarm_testing.h"

static const hz_view VIEW = {.zoom = {10, -10}, .offset = {100, 200}};

static rig stage(hz_swarm_def def) {
    rig rig = rig_of(def);
    hz_world_set_view(rig.world, VIEW);
    return rig;
}

static hz_figure only_figure(rig rig, hz_draw_def def) {
    hz_figures figures = hz_world_draw(rig.world, &def);
    assert_int_equal(figures.count, 1);
    return figures.items[0];
}

static double area_of(hz_figure figure) {
    double twice = 0;
    for (int i = 0; i < figure.sides; i++) {
        twice += hz_vec2_cross(figure.points[i], figure.points[(i + 1) % figure.sides]);
    }
    return fabs(twice) / 2;
}

TEST(each_collider_is_one_figure_on_the_screen) {
    rig rig = stage((hz_swarm_def){0});
    hz_body ball = add_target(rig, hz_circle(2), (hz_vec2){1, 1});
    hz_body_set_angle(rig.world, ball, 0.5f);
    add_target(rig, hz_segment((hz_vec2){0, 0}, (hz_vec2){3, 4}), (hz_vec2){1, 0});
    add_target(rig, hz_hollow(hz_box(4, 2)), (hz_vec2){0, 0});
    hz_figures figures = hz_world_draw(rig.world, NULL);
    assert_int_equal(figures.count, 3);

    hz_figure circle = figures.items[0];
    assert_true(circle.type == HZ_FIGURE_CIRCLES && circle.point_count == 1 && !circle.hollow);
    assert_vec2_near(circle.points[0], 110, 190, 0);
    assert_near(circle.radius, 20, 0);
    assert_near(circle.angle, -0.5, 1e-6);
    assert_int_equal(circle.body.id, ball.id);
    assert_int_equal(circle.collider.id, hz_body_collider(rig.world, ball, 0).id);
    assert_int_equal(circle.swarm.id, 0);

    hz_figure line = figures.items[1];
    assert_true(line.type == HZ_FIGURE_LINES && line.point_count == 2);
    assert_vec2_near(line.points[0], 110, 200, 0);
    assert_vec2_near(line.points[1], 140, 160, 0);

    hz_figure box = figures.items[2];
    assert_true(box.type == HZ_FIGURE_POLYGONS && box.point_count == 4 && box.hollow);
    assert_near(area_of(box), 800, 0);
    hz_world_destroy(rig.world);
}

TEST(round_outlines_lie_on_their_shapes_and_fill_them) {
    hz_shape rounded = hz_box(4, 2);
    rounded.radius = 3;
    const hz_shape shapes[] = {hz_circle(3), hz_capsule((hz_vec2){0, 0}, (hz_vec2){3, 4}, 3),
                               rounded};
    const double areas[] = {9 * HZ_PI, 9 * HZ_PI + 30, 9 * HZ_PI + 44};
    for (int i = 0; i < 3; i++) {
        rig rig = rig_of((hz_swarm_def){0});
        hz_view stretched = {.zoom = {40, 20}};
        hz_world_set_view(rig.world, stretched);
        add_target(rig, shapes[i], (hz_vec2){0, 0});
        hz_figure figure = only_figure(rig, (hz_draw_def){0});
        assert_true(figure.type == HZ_FIGURE_POLYGONS && figure.sides == figure.point_count);
        assert_near(area_of(figure) / 800, areas[i], 0.01 * areas[i]);
        hz_shape core = shapes[i];
        core.radius = 1;
        for (int k = 0; k < figure.sides; k++) {
            hz_shape point = hz_point(hz_view_to_world(stretched, figure.points[k]));
            assert_near(hz_distance(core, point, NULL).distance, 2, 1e-4);
        }
        hz_world_destroy(rig.world);
    }
}

TEST(a_swarm_is_one_figure_of_its_visible_bullets) {
    rig rig = stage((hz_swarm_def){.shape = hz_circle(0.5f)});
    for (int i = 0; i < 2000; i++) {
        fire(rig, (hz_bullet){.position = {i, 1}});
    }
    hz_swarm_remove(rig.world, rig.swarm, 1001);
    assert_int_equal(only_figure(rig, (hz_draw_def){0}).point_count, 1999);

    hz_figure figure = only_figure(rig, (hz_draw_def){.screen = {{10104, 0}, {10126, 400}}});
    assert_true(figure.type == HZ_FIGURE_CIRCLES && figure.radius == 5);
    assert_true(figure.swarm.id == rig.swarm.id && figure.body.id == 0);
    assert_int_equal(figure.point_count, 3);
    assert_vec2_near(figure.points[0], 10100, 190, 0);
    assert_vec2_near(figure.points[1], 10120, 190, 0);
    assert_vec2_near(figure.points[2], 10130, 190, 0);
    hz_world_destroy(rig.world);
}

TEST(box_bullets_are_drawn_as_they_face) {
    rig rig = stage((hz_swarm_def){.shape = hz_box(4, 2), .faces_velocity = true});
    fire(rig, (hz_bullet){.velocity = {3, 0}});
    fire(rig, (hz_bullet){.velocity = {0, 3}});
    hz_figure figure = only_figure(rig, (hz_draw_def){0});
    assert_true(figure.type == HZ_FIGURE_POLYGONS && figure.sides == 4 && figure.point_count == 8);
    for (int i = 0; i < 8; i++) {
        assert_near(fabsf(figure.points[i].x - 100), i < 4 ? 20 : 10, 0);
        assert_near(fabsf(figure.points[i].y - 200), i < 4 ? 10 : 20, 0);
    }
    hz_world_destroy(rig.world);
}

TEST(a_fraction_draws_bodies_and_bullets_between_frames) {
    rig rig = stage((hz_swarm_def){0});
    fire(rig, (hz_bullet){.velocity = {0, 1}});
    hz_body_create(rig.world, &(hz_body_def){.shape = hz_circle(1), .velocity = {1, 0}});
    play(rig, 1);
    const float fractions[] = {HZ_ZERO, 0.5f, 0};
    for (int i = 0; i < 3; i++) {
        hz_figures figures = hz_world_draw(rig.world, &(hz_draw_def){.fraction = fractions[i]});
        assert_int_equal(figures.count, 2);
        assert_vec2_near(figures.items[0].points[0], 100 + 5 * i, 200, 1e-4);
        assert_vec2_near(figures.items[1].points[0], 100, 200 - 5 * i, 1e-4);
    }
    assert_int_equal(only_figure(rig, (hz_draw_def){.skip_bodies = true}).body.id, 0);
    assert_int_equal(only_figure(rig, (hz_draw_def){.skip_bullets = true}).swarm.id, 0);
    hz_world_destroy(rig.world);
}

TEST(what_is_off_the_screen_is_left_out_and_a_bad_def_is_named) {
    rig rig = stage((hz_swarm_def){0});
    add_target(rig, hz_box(2, 2), (hz_vec2){0, 21.5f});
    hz_body seen = add_target(rig, hz_box(2, 2), (hz_vec2){0, 20.5f});
    fire(rig, (hz_bullet){.position = {-11, 0}});
    assert_int_equal(only_figure(rig, (hz_draw_def){.screen = {{0, 0}, {640, 480}}}).body.id,
                     seen.id);

    assert_int_equal(hz_world_draw(rig.world, &(hz_draw_def){.fraction = 2}).count, 0);
    assert_contains(hz_world_error(rig.world)->message, "fraction is 2");
    assert_int_equal(hz_world_draw(rig.world, &(hz_draw_def){.screen.max.x = NAN}).count, 0);
    assert_contains(hz_world_error(rig.world)->message, "screen.max.x is NaN");
    assert_int_equal(hz_world_draw(NULL, NULL).count, 0);
    hz_world_destroy(rig.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_collider_is_one_figure_on_the_screen),
        cmocka_unit_test(round_outlines_lie_on_their_shapes_and_fill_them),
        cmocka_unit_test(a_swarm_is_one_figure_of_its_visible_bullets),
        cmocka_unit_test(box_bullets_are_drawn_as_they_face),
        cmocka_unit_test(a_fraction_draws_bodies_and_bullets_between_frames),
        cmocka_unit_test(what_is_off_the_screen_is_left_out_and_a_bad_def_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
