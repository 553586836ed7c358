// Motion without contact, and what the units mean.
#include "obaq_testing.h"

static int add_free_body(void) {
    start();
    obaq_del(0);
    return undamped(add_box(0, 0, 10, 10));
}

TEST(a_body_moves_speed_times_rate_in_a_frame) {
    static const int rates[] = {1, 2, 3, 4, 5, 7, 8, 9, 15, 60, 1023, 1025, 5000};
    for (int i = 0; i < LENGTH(rates); i++) {
        int id = add_free_body();
        obaq_gravity(0, 0);
        obaq_setreq(OBAQ_REQ_PHYSICS_RATE, rates[i]);
        obaq_speed(id, 0.25, -0.1, 0, SET);
        play(3);
        assert_near(place_of(id).x, 3 * 0.25 * rates[i], 1e-4 * rates[i]);
        assert_near(place_of(id).y, 3 * -0.1 * rates[i], 1e-4 * rates[i]);
    }
}

TEST(the_default_gravity_is_earths) {
    int id = add_free_body();
    play(60);
    assert_near(place_of(id).y / 29.4, 4.9, 0.049);
}

TEST(a_push_of_weight_times_gravity_times_rate_is_like_falling) {
    for (int rate = 1; rate <= 9; rate += 4) {
        int falling = add_free_body(), pushed = add_box(100, 0, 10, 10);
        obaq_setreq(OBAQ_REQ_PHYSICS_RATE, rate);
        obaq_inertia(pushed, 1, 0);
        obaq_weight(pushed, 2.5, 1200);
        for (int frame = 0; frame < 60; frame++) {
            obaq_push(pushed, 100, place_of(pushed).y, 0, 2.5 * 0.005 * rate, 1);
            play(1);
            assert_near(speed_of(pushed).y, speed_of(falling).y, 5e-5);
        }
        assert_near(speed_of(pushed).y, 60 * rate * 0.005, 5e-5);
    }
}

TEST(a_spin_turns_a_third_of_a_circle_in_sixty_frames) {
    for (int rate = 1; rate <= 12; rate++) {
        int id = add_free_body();
        obaq_setreq(OBAQ_REQ_PHYSICS_RATE, rate);
        obaq_speed(id, 0, 0, 2 * PI / 3 / (60 * rate), SET);
        play(60);
        assert_near(place_of(id).turn, 2 * PI / 3, 1e-4);
    }
}

// OBAQ's rule for one step.
static void step_twin(triple *place, triple *speed, triple pull, double inertia) {
    *speed = (triple){(speed->x + pull.x) * inertia, (speed->y + pull.y) * inertia,
                      speed->turn * inertia};
    double share = fmin(1, 9.9 / hypot(speed->x, speed->y));
    *speed = (triple){speed->x * share, speed->y * share, speed->turn};
    *place = (triple){place->x + speed->x, place->y + speed->y, place->turn + speed->turn};
}

TEST(free_motion_follows_the_rule_step_by_step) {
    hz_random random = {6};
    for (int trial = 0; trial < 200; trial++) {
        int id = add_free_body(), rate = hz_random_int(&random, 1, 20);
        int asleep = hz_random_int(&random, 0, 3);
        double inertia = hz_random_float(&random, 0.9f, 1),
               factor = hz_random_float(&random, -2, 2);
        triple gravity = {hz_random_float(&random, -0.1f, 0.1f), 0.02}, place = {0};
        triple speed = {hz_random_float(&random, -12, 12), 1, hz_random_float(&random, -2, 2)};
        obaq_gravity(gravity.x, gravity.y);
        obaq_inertia(id, inertia, factor);
        obaq_speed(id, speed.x, speed.y, speed.turn, SET);
        obaq_stat(id, asleep ? OBAQ_STAT_SLEEP : OBAQ_STAT_ACTIVE, asleep); // at rate 4
        obaq_setreq(OBAQ_REQ_PHYSICS_RATE, rate);
        play(15);
        for (int step = asleep ? 4 * asleep - 1 : 0; step < 15 * rate; step++) {
            step_twin(&place, &speed, (triple){gravity.x * factor, gravity.y * factor}, inertia);
        }
        assert_near(place_of(id).x, place.x, 0.005);
        assert_near(place_of(id).y, place.y, 0.005);
        assert_near(place_of(id).turn, place.turn, 0.001);
        assert_near(speed_of(id).x, speed.x, 1e-4);
    }
}

TEST(an_inertia_above_one_speeds_a_body_up) {
    int id = add_free_body();
    triple place = {0}, speed = {0.1, 0, 0.01};
    obaq_inertia(id, 1.01, 1);
    obaq_speed(id, speed.x, speed.y, speed.turn, SET);
    play(20);
    for (int step = 0; step < 80; step++) {
        step_twin(&place, &speed, (triple){0, 0.005}, 1.01);
    }
    assert_near(speed_of(id).x, speed.x, 1e-5);
    assert_near(speed_of(id).y, speed.y, 1e-5);
    assert_near(speed_of(id).turn, speed.turn, 1e-5);
    assert_near(place_of(id).y, place.y, 0.02);
}

static triple tumble(int rate, int frames) {
    start();
    obaq_setreq(OBAQ_REQ_PHYSICS_RATE, rate);
    int id = add_box(60, 80, 10, 6);
    obaq_speed(id, 0.4, 0, 0.03, SET);
    play(frames);
    return place_of(id);
}

TEST(a_frame_at_rate_eight_is_two_at_rate_four_even_with_contacts) {
    triple slow = tumble(4, 200), fast = tumble(8, 100);
    assert_memory_equal(&slow, &fast, sizeof slow);
}

TEST(a_bound_axis_keeps_a_given_speed_until_the_next_step) {
    int id = bound(add_free_body());
    obaq_push(id, 5, 0, 6, 6, 1);
    assert_near(speed_of(id).turn, 5 * 6 / 1200.0, 1e-7);
    obaq_type(id, OBAQ_TYPE_BINDX, 0);
    assert_near(speed_of(id).x, 1, 0);
    obaq_gravity(0, 0);
    play(1);
    assert_near(speed_of(id).x, 0, 0);
    assert_near(place_of(id).y, 4, 1e-5);
}

// The speeds are the original's.
TEST(a_blast_falls_off_with_distance_and_cancels_within_a_body) {
    static const double speeds[][2] = {{20, 0.121}, {40, 0.0619}, {60, 0.0414}};
    for (int i = 0; i < LENGTH(speeds); i++) {
        start_in_space();
        int id = add_box(speeds[i][0], 0, DEFAULT_SIDE, DEFAULT_SIDE);
        int around = add_box(1, 0, DEFAULT_SIDE, DEFAULT_SIDE), ball = add_circle(0, 40, 9);
        obaq_blast(0, 0, 1, 1, 9999);
        assert_near(speed_of(id).x, speeds[i][1], 0.05 * speeds[i][1]);
        assert_near(speed_of(around).x, 0, 0.015);
        assert_near(speed_of(ball).y, 0.0619, 0.003); // it has the same perimeter
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_moves_speed_times_rate_in_a_frame),
        cmocka_unit_test(the_default_gravity_is_earths),
        cmocka_unit_test(a_push_of_weight_times_gravity_times_rate_is_like_falling),
        cmocka_unit_test(a_spin_turns_a_third_of_a_circle_in_sixty_frames),
        cmocka_unit_test(free_motion_follows_the_rule_step_by_step),
        cmocka_unit_test(an_inertia_above_one_speeds_a_body_up),
        cmocka_unit_test(a_frame_at_rate_eight_is_two_at_rate_four_even_with_contacts),
        cmocka_unit_test(a_bound_axis_keeps_a_given_speed_until_the_next_step),
        cmocka_unit_test(a_blast_falls_off_with_distance_and_cancels_within_a_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
