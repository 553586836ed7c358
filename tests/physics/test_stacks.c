// Things that must stand still, also while the world's timing changes under them.
#include "physics_testing.h"

static hz_world *make_yard(void) {
    hz_world *world = make_world((hz_world_def){.gravity = {0, -GRAVITY}, .no_sleep = true});
    add_ground(world, NULL);
    return world;
}

static hz_body add_crate(hz_world *world, float x, int row) {
    return add_body(world, (hz_body_def){.shape = hz_box(1, 1), .position = {x, row + 0.5f}});
}

// These return the top box.

static hz_body add_column(hz_world *world, int rows) {
    for (int row = 0; row < rows - 1; row++) {
        add_crate(world, 0, row);
    }
    return add_crate(world, 0, rows - 1);
}

static hz_body add_pyramid(hz_world *world, int rows) {
    for (int row = 0; row < rows - 1; row++) {
        for (int i = 0; i < rows - row; i++) {
            add_crate(world, i - (rows - row - 1) / 2.0f, row);
        }
    }
    return add_crate(world, 0, rows - 1);
}

TEST(a_column_of_twenty_stands) {
    hz_world *world = make_yard();
    hz_body top = add_column(world, 20);
    play(world, 600);
    hz_vec2 drift = hz_vec2_sub(hz_body_position(world, top), (hz_vec2){0, 19.5f});
    print_message("the top has moved by (%g, %g)\n", drift.x, drift.y);
    assert_near(hz_vec2_length(drift), 0, 0.15);
    hz_world_destroy(world);
}

// Boxes this small would buckle if only their contacts' two points kept them from rocking.
TEST(a_column_of_small_boxes_that_are_hard_to_turn_stands_still) {
    const float side = 0.1f;
    hz_world *world = make_yard();
    hz_random random = {3};
    hz_body top = {0};
    for (int row = 0; row < 20; row++) {
        hz_vec2 position = {hz_random_float(&random, -0.01f, 0.01f) * side, (row + 0.5f) * side};
        top = add_body(world, (hz_body_def){.shape = hz_box(side, side),
                                            .position = position,
                                            .mass = &(hz_mass){.mass = 1, .moment = 0.2f}});
    }
    play(world, 900);
    assert_vec2_near(hz_body_position(world, top), 0, 19.5 * side, side / 2);
    assert_near(speed_of(world, top), 0, 1e-3);
    hz_world_destroy(world);
}

TEST(the_top_of_a_pyramid_does_not_wander) {
    int rows = IS_SANITIZED ? 24 : 100;
    hz_world *world = make_yard();
    hz_body top = add_pyramid(world, rows);
    play(world, 600);
    hz_vec2 drift = hz_vec2_sub(hz_body_position(world, top), (hz_vec2){0, rows - 0.5f});
    print_message("the top has moved by (%g, %g)\n", drift.x, drift.y);
    assert_near(drift.x, 0, 0.1);
    assert_near(drift.y, 0, 0.02 * rows);
    hz_world_destroy(world);
}

TEST(every_kind_of_shape_rests_on_every_kind_of_floor) {
    hz_shape rounded = hz_box(1, 0.6f);
    rounded.radius = 0.2f;
    const hz_shape shapes[] = {
        hz_circle(0.5f),
        hz_box(1, 1),
        hz_capsule((hz_vec2){-1, 0}, (hz_vec2){1, 0}, 0.5f),
        hz_ngon(6, 1, 0.5f / sinf(HZ_PI / 3)),
        hz_ngon(14, 3, 0.5f / cosf(HZ_PI / 14)),
        hz_capsule((hz_vec2){-1, -0.49f}, (hz_vec2){1, -0.49f}, 0.01f),
        rounded,
    };
    const hz_shape floors[] = {
        hz_box_from_rect((hz_rect){{-9, -1}, {9, 0}}),
        hz_segment((hz_vec2){-9, 0}, (hz_vec2){9, 0}),
        hz_capsule((hz_vec2){-9, -1}, (hz_vec2){9, -1}, 1),
        hz_shape_at(hz_ngon(10, 30, 1 / cosf(HZ_PI / 10)), (hz_vec2){0, -1}, 0),
        hz_hollow(hz_box_from_rect((hz_rect){{-9, 0}, {9, 9}})),
    };
    for (int i = 0; i < COUNT_OF(shapes) * COUNT_OF(floors); i++) {
        hz_world *world = make_earth();
        add_body(world, (hz_body_def){HZ_STATIC, floors[i % COUNT_OF(floors)]});
        hz_body body = add_body(world, (hz_body_def){.shape = shapes[i / COUNT_OF(floors)],
                                                     .mass = &(hz_mass){1},
                                                     .position = {1, 1.5f}});
        play(world, 120);
        assert_near(hz_body_position(world, body).x, 1, 0.02);
        assert_near(hz_body_position(world, body).y, 0.5, 0.002);
        assert_near(speed_of(world, body), 0, 0.01);
        hz_world_destroy(world);
    }
}

// A body with more contacts than there are colours, so that some are solved one at a time.
TEST(a_plank_bears_forty_boxes_on_forty_posts) {
    hz_world *world = make_earth();
    hz_body plank = add_body(world, (hz_body_def){.shape = hz_box(60, 1), .position = {0, -0.5f}});
    hz_body boxes[40];
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        float x = 1.5f * (i - 19.5f);
        boxes[i] = add_crate(world, x, 0);
        add_body(world, (hz_body_def){HZ_STATIC, hz_box(0.5f, 1), .position = {x, -1.5f}});
    }
    play(world, 120);
    assert_int_equal(hz_world_counts_of(world).contacts, 80);
    assert_vec2_near(hz_body_position(world, plank), 0, -0.5, 0.002);
    for (int i = 0; i < COUNT_OF(boxes); i++) {
        assert_vec2_near(hz_body_position(world, boxes[i]), 1.5 * (i - 19.5), 0.5, 0.005);
    }
    hz_world_destroy(world);
}

TEST(substeps_may_change_in_every_frame_under_a_stack) {
    hz_random random = {1};
    hz_world *world = make_yard();
    hz_body top = add_pyramid(world, 8);
    play(world, 60);
    for (int frame = 0; frame < 300; frame++) {
        int substeps = hz_random_int(&random, 3, 16);
        assert_ok(hz_world_set_substeps(world, substeps));
        assert_int_equal(hz_world_substeps(world), substeps);
        play(world, 1);
        assert_vec2_near(hz_body_position(world, top), 0, 7.5, 0.03);
    }
    hz_world_destroy(world);
}

TEST(the_frame_time_may_change_in_every_frame_under_a_stack) {
    hz_random random = {2};
    hz_world *world = make_yard();
    hz_body top = add_pyramid(world, 8);
    hz_body faller = add_crate(world, 200, 0);
    double time = 0;
    for (int frame = 0; frame < 300; frame++) {
        float frame_time = 1 / hz_random_float(&random, 45, 240);
        assert_ok(hz_world_set_frame_time(world, frame_time));
        play(world, 1);
        time += frame_time;
        assert_vec2_near(hz_body_position(world, top), 0, 7.5, 0.03);
    }
    assert_near(speed_of(world, faller), GRAVITY * time, 1e-2);
    hz_world_destroy(world);
}

// The impulses that are kept from the last substep must be scaled to the new one.
TEST(a_sudden_slow_motion_does_not_throw_a_stack) {
    hz_world *world = make_yard();
    hz_body top = add_column(world, 10);
    play(world, 120);
    assert_ok(hz_world_set_frame_time(world, 1.0f / 1200));
    play(world, 60);
    assert_ok(hz_world_set_frame_time(world, 1.0f / 60));
    for (int frame = 0; frame < 120; frame++) {
        play(world, 1);
        assert_vec2_near(hz_body_position(world, top), 0, 9.5, 0.05);
    }
    hz_world_destroy(world);
}

TEST(more_substeps_make_a_column_stiffer) {
    double sink = 1;
    for (int substeps = 2; substeps <= 32; substeps *= 2) {
        hz_world *world = make_yard();
        assert_ok(hz_world_set_substeps(world, substeps));
        hz_body top = add_column(world, 8);
        play(world, 120);
        double next = 7.5 - hz_body_position(world, top).y;
        assert_true(fabs(next) < sink / 2);
        sink = next;
        hz_world_destroy(world);
    }
}

TEST(a_column_falls_when_its_foot_is_destroyed) {
    hz_world *world = make_yard();
    hz_body foot = add_crate(world, 0, 0), rest = add_crate(world, 0, 1);
    play(world, 60);
    assert_ok(hz_body_destroy(world, foot));
    play(world, 60);
    assert_vec2_near(hz_body_position(world, rest), 0, 0.5, 0.005);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_column_of_twenty_stands),
        cmocka_unit_test(a_column_of_small_boxes_that_are_hard_to_turn_stands_still),
        cmocka_unit_test(the_top_of_a_pyramid_does_not_wander),
        cmocka_unit_test(every_kind_of_shape_rests_on_every_kind_of_floor),
        cmocka_unit_test(a_plank_bears_forty_boxes_on_forty_posts),
        cmocka_unit_test(substeps_may_change_in_every_frame_under_a_stack),
        cmocka_unit_test(the_frame_time_may_change_in_every_frame_under_a_stack),
        cmocka_unit_test(a_sudden_slow_motion_does_not_throw_a_stack),
        cmocka_unit_test(more_substeps_make_a_column_stiffer),
        cmocka_unit_test(a_column_falls_when_its_foot_is_destroyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
