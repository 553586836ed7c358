// The collision log, and what depends on touching: wiping, waking and placing.
#include "obaq_testing.h"

#define BORDER_GROUP INT32_MIN

static int sensor(int id) {
    obaq_group(id, 2, 1, 1);
    return bound(id);
}

TEST(a_sensor_logs_each_corner_once_at_any_rate) {
    for (int rate = 1; rate <= 17; rate += 4) {
        start_in_space();
        obaq_setreq(OBAQ_REQ_PHYSICS_RATE, rate);
        int area = sensor(add_box(0, 0, 100, 20)), inside = add_box(-30, 0, 5, 5);
        int halfway = add_box(-10, 10, 5, 5), crossing = add_box(10, 0, 5, 40);
        int near = add_box(30, 12.8, 5, 5), ball = add_circle(40, -12, 3);
        int fixed = bound(add_box(-50, 0, 5, 5));
        play(2);
        assert_int_equal(count_logged(area, inside), 4);
        assert_int_equal(count_logged(halfway, area), 2);
        assert_int_equal(count_logged(crossing, -1), 0);
        assert_int_equal(count_logged(near, -1), 0);
        assert_int_equal(count_logged(fixed, -1), 2);
        assert_int_equal(count_logged(ball, -1), 1);
    }
}

TEST(a_resting_square_logs_two_corners_at_any_rate_and_they_outlive_it) {
    for (int rate = 1; rate <= 17; rate += 4) {
        start();
        obaq_setreq(OBAQ_REQ_PHYSICS_RATE, rate);
        int id = add_box(80, 109, 10, 10);
        obaq_group(id, 1, 0, -1);
        play(50);
        obaq_del(id);
        assert_int_equal(count_logged(id, 0), 2);
        play(1);
        assert_int_equal(count_logged(0, -1), 0);
    }
}

// A twin tells whether a corner of the shot is in the target at the start of any step.
TEST(a_fast_shot_is_logged_in_just_the_frames_in_which_it_touches) {
    hz_random random = {5};
    int touches = 0;
    for (int trial = 0; trial < 300; trial++) {
        start_in_space();
        double x = hz_random_float(&random, -60, -20), speed = hz_random_float(&random, 0.5f, 4);
        double back = hz_random_float(&random, 0, 3);
        int shot = undamped(add_box(x, 0, 2, 2)), target = undamped(add_box(0, 0, 4, 30));
        obaq_group(trial % 2 ? shot : target, 1, 1, 1);
        obaq_speed(shot, speed, 0, 0, SET);
        obaq_speed(target, -back, 0, 0, SET);
        for (int frame = 0; frame < 10; frame++) {
            double depth = -1;
            for (int step = 4 * frame; step < 4 * frame + 4; step++) {
                depth = fmax(depth, 3 - fabs(x + (speed + back) * step));
            }
            play(1);
            if (fabs(depth) > 0.01) {
                assert_int_equal(count_logged(target, shot) > 0, depth > 0);
                touches += depth > 0;
            }
        }
    }
    assert_true(touches > 200);
}

TEST(an_impact_is_logged_with_its_speeds) {
    start();
    obaq_gravity(0, 0);
    int id = undamped(add_circle(80, 108, 5)), other = -1;
    double x, y, depth, normal_x, normal_y, bound_speed, slide;
    obaq_group(id, 1, 0, BORDER_GROUP);
    obaq_speed(id, 0.2, 0.5, 0, SET);
    play(1);
    obaq_collision(id, -1);
    obaq_getcol(&other, &x, &y);
    obaq_getcol2(&depth, &normal_x, &normal_y);
    obaq_getcol3(&bound_speed, &slide);
    assert_int_equal(other, 0);
    assert_near(y, 114, 0.3);
    assert_true(depth > 0);
    assert_near(normal_y, -1, 1e-5);
    assert_near(bound_speed, 0.5, 0.01);
    assert_near(slide, 0.2, 0.01);
}

static int corners_of_a_row(void) {
    assert_done(obaq_border(-2000, -54, 2000, 54));
    obaq_group(0, BORDER_GROUP, 0, 1);
    for (int i = 0; i < 200; i++) {
        add_box(i * 8, 111.5, 5, 5);
    }
    play(5);
    return count_logged(0, -1);
}

TEST(the_log_has_a_limit_only_if_the_script_sets_one) {
    start();
    assert_int_equal(corners_of_a_row(), 400);
    obaq_setreq(OBAQ_REQ_MAXLOG, 7);
    obaq_reset();
    assert_int_equal(corners_of_a_row(), 7);
}

TEST(autowipe_takes_a_body_that_has_left_the_border_but_not_one_on_its_way_in) {
    start();
    obaq_gravity(0, 0);
    int id = undamped(add_box(-20, 60, 10, 10)), plain = add_box(200, 60, 10, 10);
    obaq_group(id, 1, BORDER_GROUP, 0);
    obaq_group(plain, 1, BORDER_GROUP, 0);
    obaq_type(id, OBAQ_TYPE_AUTOWIPE, 0);
    obaq_speed(id, 1, 0, 0, SET);
    play(44); // its back is at 151, and the wall at 152
    assert_true(exists(id));
    play(1);
    assert_false(exists(id));
    assert_true(exists(plain));
}

TEST(autowipe_takes_both_of_a_pair_but_heeds_only_a_bodys_own_mask) {
    start_in_space();
    int ids[3] = {add_box(0, 0, 5, 5), add_box(3, 1, 5, 5), add_box(-3, 1, 5, 5)};
    for (int i = 0; i < 3; i++) {
        obaq_group(ids[i], 1, 1, i < 2);
        obaq_type(ids[i], OBAQ_TYPE_AUTOWIPE, 0);
    }
    play(1);
    assert_false(exists(ids[0]) || exists(ids[1]));
    assert_true(exists(ids[2]));
}

TEST(a_sleeper_waits_for_room) {
    start_in_space();
    int sleeper = add_box(0, 0, 10, 10), other = add_box(3, 0, 10, 10), kind, steps;
    obaq_stat(sleeper, OBAQ_STAT_SLEEP, 2);
    play(5);
    obaq_getstat(sleeper, &kind, &steps);
    assert_int_equal(kind, OBAQ_STAT_SLEEP);
    assert_int_equal(steps, 1);
    obaq_pos(other, 30, 0, 0);
    play(1);
    assert_int_equal(body_at(0, 0), sleeper);
}

static int try_place(double x, double y, int colsw) {
    int id = 0;
    assert_done(obaq_addpoly(&id, 4, x, y, 0, 2, 2, colsw, 1, 0, 0));
    return id;
}

// As the original answers.
TEST(a_nest_takes_shapes_that_lie_wholly_inside_it) {
    start();
    obaq_type(add_box(80, 50, DEFAULT_SIDE, DEFAULT_SIDE), OBAQ_TYPE_NEST, 0);
    assert_int_equal(try_place(80, 50, OBAQ_COLSW_ALL), -2);
    assert_int_equal(try_place(80, 50, OBAQ_COLSW_NEST), 2);
    assert_int_equal(try_place(86, 50, OBAQ_COLSW_NEST), -2);
    assert_int_equal(try_place(75.2, 46, OBAQ_COLSW_NEST), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sensor_logs_each_corner_once_at_any_rate),
        cmocka_unit_test(a_resting_square_logs_two_corners_at_any_rate_and_they_outlive_it),
        cmocka_unit_test(a_fast_shot_is_logged_in_just_the_frames_in_which_it_touches),
        cmocka_unit_test(an_impact_is_logged_with_its_speeds),
        cmocka_unit_test(the_log_has_a_limit_only_if_the_script_sets_one),
        cmocka_unit_test(autowipe_takes_a_body_that_has_left_the_border_but_not_one_on_its_way_in),
        cmocka_unit_test(autowipe_takes_both_of_a_pair_but_heeds_only_a_bodys_own_mask),
        cmocka_unit_test(a_sleeper_waits_for_room),
        cmocka_unit_test(a_nest_takes_shapes_that_lie_wholly_inside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
