// Bounce and friction. The tables are measurements of the original.
#include "obaq_testing.h"

static double bounce_of(double damper, double weight, double speed) {
    start();
    obaq_gravity(0, 0);
    int id = undamped(add_box(80, 104, DEFAULT_SIDE, DEFAULT_SIDE));
    obaq_damper(id, damper, 1);
    obaq_weight(id, weight, 1200);
    obaq_speed(id, 0, speed, 0, SET);
    play((int)(1 / speed) + 2);
    return -speed_of(id).y / speed;
}

TEST(bounces_weaken_with_speed_and_damper) {
    static const double speeds[] = {0.05, 0.1, 0.25, 0.5, 1};
    static const double rows[][6] = {
        {0, 1, 1, 1, 1, 1},
        {0.3, 0.94, 0.89, 0.76, 0.62, 0.62},
        {0.7, 0.88, 0.78, 0.59, 0.43, 0.40},
        {1.0, 0.83, 0.72, 0.51, 0.37, 0.29},
    };
    for (int row = 0; row < LENGTH(rows); row++) {
        for (int i = 0; i < LENGTH(speeds); i++) {
            double expected = rows[row][i + 1];
            assert_near(bounce_of(rows[row][0], 6, speeds[i]), expected, 0.15 * expected);
        }
    }
}

TEST(heavy_bodies_bounce_less) {
    static const double rows[][2] = {{3, 0.54}, {12, 0.29}, {24, 0.17}, {60, 0.08}};
    for (int i = 0; i < LENGTH(rows); i++) {
        assert_near(bounce_of(0.7, rows[i][0], 0.5), rows[i][1], 0.25 * rows[i][1]);
    }
}

static int add_sledge(double friction, double weight) {
    start_within(-1000, -100, 1000, 0);
    int id = add_box(0, -3, 20, 6);
    obaq_damper(id, 0.7, friction);
    obaq_weight(id, weight, 1200);
    play(20);
    return id;
}

TEST(a_box_slides_as_far_as_in_obaq) {
    static const double rows[][4] = {
        // friction, weight, speed, distance
        {1, 6, 0.3, 9.0},     {1, 6, 0.5, 15.5},    {0.5, 6, 0.3, 16.0}, {0.5, 6, 0.5, 28.4},
        {0.25, 6, 0.3, 26.9}, {0.25, 6, 0.5, 50.4}, {1, 3, 0.3, 15.4},   {1, 12, 0.3, 4.8},
    };
    for (int i = 0; i < LENGTH(rows); i++) {
        int id = add_sledge(rows[i][0], rows[i][1]);
        obaq_speed(id, rows[i][2], 0, 0, SET);
        play(300);
        assert_near(place_of(id).x, rows[i][3], 0.15 * rows[i][3]);
    }
}

static double creep_on_slope(double friction, double degrees) {
    int id = add_sledge(friction, 6);
    obaq_gravity(0.005 * sin(degrees * PI / 180), 0.005 * cos(degrees * PI / 180));
    play(200);
    return place_of(id).x;
}

TEST(a_box_holds_on_the_same_slopes) {
    static const double rows[][3] = {{1, 14, 20}, {0.5, 10, 12}, {0.25, 5, 8}}; // holds, runs
    for (int i = 0; i < LENGTH(rows); i++) {
        assert_near(creep_on_slope(rows[i][0], rows[i][1]), 0, 0.1);
        assert_true(creep_on_slope(rows[i][0], rows[i][2]) > 5);
    }
}

TEST(a_glancing_blow_loses_the_same_sliding_speed) {
    static const double rows[][2] = {{0.02, 0.238}, {0.1, 0.107}, {0.3, 0.022}}; // of 0.3
    for (int i = 0; i < LENGTH(rows); i++) {
        start_within(-1000, -100, 1000, 0);
        obaq_gravity(0, 0);
        int id = undamped(add_box(0, -3.5, 20, 6));
        obaq_type(id, OBAQ_TYPE_BINDR, 0);
        obaq_speed(id, 0.3, rows[i][0], 0, SET);
        play(30);
        assert_near(speed_of(id).x, rows[i][1], 0.015);
    }
}

static double energy_of(int id) {
    double weight, moment;
    obaq_getweight(id, &weight, &moment);
    triple speed = speed_of(id);
    return (weight * (speed.x * speed.x + speed.y * speed.y) + moment * speed.turn * speed.turn) /
           2;
}

TEST(a_collision_keeps_momentum_and_gains_no_energy) {
    hz_random random = {11};
    int collisions = 0;
    for (int trial = 0; trial < 500; trial++) {
        start_in_space();
        int ids[2];
        double weights[2], speed = hz_random_float(&random, 0.05f, 3);
        for (int i = 0; i < 2; i++) {
            obaq_addpoly(&ids[i], hz_random_int(&random, 3, 8), 25 * i,
                         hz_random_float(&random, -5, 5), hz_random_float(&random, 0, 6), 10, 10,
                         OBAQ_COLSW_NONE, 1, 0, 0);
            weights[i] = hz_random_float(&random, 0.1f, trial % 2 ? 1 : 30);
            obaq_weight(undamped(ids[i]), weights[i], weights[i] * (trial % 3 ? 200 : 40));
            obaq_damper(ids[i], hz_random_int(&random, 0, 2) * 0.4, hz_random_int(&random, 0, 1));
        }
        obaq_speed(ids[0], speed, 0, 0, SET);
        double energy = energy_of(ids[0]);
        play((int)(10 / speed) + 5);
        collisions += speed_of(ids[1]).x > 0;
        assert_near(weights[0] * speed_of(ids[0]).x + weights[1] * speed_of(ids[1]).x,
                    weights[0] * speed, 1e-3 * weights[0] * speed);
        assert_near(fmax((energy_of(ids[0]) + energy_of(ids[1])) / energy, 1), 1, 1e-4);
    }
    assert_in_range(collisions, 490, 500);
}

// Of two parts, so that it can strike in several places at once.
static int add_elastic_cross(hz_random *random, double x) {
    static const double cross[] = {-10, -2, -10, 2,  10, 2, 10, -2, -10,
                                   -2,  -2, -10, -2, 10, 2, 10, 2,  -10};
    int id = undamped(add_model(cross, LENGTH(cross), 0, 0));
    double weight = hz_random_float(random, 0.5f, 12);
    obaq_pos(id, x, hz_random_float(random, -5, 5), hz_random_float(random, 0, 6));
    obaq_weight(id, weight, weight * hz_random_float(random, 30, 200));
    obaq_damper(id, 0, hz_random_int(random, 0, 1));
    return id;
}

TEST(spinning_models_of_several_parts_gain_no_energy) {
    hz_random random = {12};
    int collisions = 0;
    for (int trial = 0; trial < 600; trial++) {
        start_in_space();
        int id = add_elastic_cross(&random, 0), other = add_elastic_cross(&random, 25);
        double speed = hz_random_float(&random, 0.1f, 3), weight, other_weight;
        obaq_getweight(id, &weight, &(double){0});
        obaq_getweight(other, &other_weight, &(double){0});
        obaq_speed(id, speed, 0, trial % 3 * hz_random_float(&random, -0.1f, 0.1f), SET);
        bool is_wall = trial % 4 == 0;
        obaq_type(other, is_wall ? OBAQ_TYPE_BIND : 0, 0);
        double energy = energy_of(id);
        play((int)(10 / speed) + 5);
        collisions += speed_of(id).x < 0.999 * speed;
        assert_near(fmax((energy_of(id) + energy_of(other)) / energy, 1), 1, 1e-4);
        if (!is_wall) {
            assert_near(weight * speed_of(id).x + other_weight * speed_of(other).x, weight * speed,
                        1e-3 * weight * speed);
        }
    }
    assert_in_range(collisions, 570, 600);
}

TEST(a_ball_with_no_damper_keeps_its_height) {
    start_within(-100, -200, 100, 0);
    int id = undamped(add_circle(0, -55, 5));
    obaq_damper(id, 0, 0);
    play(1000);
    double top = 0;
    for (int frame = 0; frame < 100; frame++) {
        play(1);
        top = fmin(top, place_of(id).y);
    }
    assert_near(top, -55, 1);
}

TEST(a_lift_that_qpos_moves_keeps_its_load) {
    static const double strokes[] = {0.1, 0.5, 1, 2}; // a frame
    for (int i = 0; i < 2 * LENGTH(strokes); i++) {
        double stroke = strokes[i / 2], floor = 0;
        start_within(-100, -500, 100, 0);
        bool is_border = i % 2;
        int lift = is_border ? 0 : bound(add_box(0, 3, 40, 6));
        int low = add_box(0, -5, 10, 10), high = add_box(0, -15, 10, 10);
        for (int frame = 0; frame < 60; frame++) {
            floor -= stroke;
            obaq_pos(lift, 0, is_border ? floor : floor + 3, 0);
            play(1);
            assert_true(place_of(low).y < floor - 2 && place_of(high).y < place_of(low).y - 7);
        }
    }
}

// OBAQ's ball leaves a bat that moves 1 unit a frame at speed 0.41.
TEST(a_bat_that_qpos_moves_strikes_but_one_that_it_puts_elsewhere_does_not) {
    start_in_space();
    int bat = bound(add_box(0, 0, 4, 30)), ball = undamped(add_circle(10.5, 0, 3));
    for (int frame = 1; frame <= 20; frame++) {
        obaq_pos(bat, frame, 0, 0);
        play(1);
    }
    assert_near(speed_of(ball).x, 0.35, 0.11);
    int other = add_circle(100, 0, 3);
    obaq_pos(bat, 97, 0, 0);
    assert_near(speed_of(other).x, 0, 0);
}

TEST(a_bound_body_that_qpos_slides_does_not_carry_its_load) {
    start();
    int slab = bound(add_box(80, 90, 100, 6)), load = add_box(80, 82, 10, 10);
    for (int frame = 1; frame <= 30; frame++) {
        obaq_pos(slab, 80 + frame, 90, 0);
        play(1);
    }
    assert_near(place_of(load).x, 80, 0.01);
    assert_near(place_of(load).y, 82, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounces_weaken_with_speed_and_damper),
        cmocka_unit_test(heavy_bodies_bounce_less),
        cmocka_unit_test(a_box_slides_as_far_as_in_obaq),
        cmocka_unit_test(a_box_holds_on_the_same_slopes),
        cmocka_unit_test(a_glancing_blow_loses_the_same_sliding_speed),
        cmocka_unit_test(a_collision_keeps_momentum_and_gains_no_energy),
        cmocka_unit_test(spinning_models_of_several_parts_gain_no_energy),
        cmocka_unit_test(a_ball_with_no_damper_keeps_its_height),
        cmocka_unit_test(a_lift_that_qpos_moves_keeps_its_load),
        cmocka_unit_test(a_bat_that_qpos_moves_strikes_but_one_that_it_puts_elsewhere_does_not),
        cmocka_unit_test(a_bound_body_that_qpos_slides_does_not_carry_its_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
