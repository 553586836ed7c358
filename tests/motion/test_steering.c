#include "testing.h"

#define PI 3.14159265358979323846

static const hz_vec2 HERE = {3, -2};

static hz_vec2 target_at(double angle) {
    return (hz_vec2){(float)(HERE.x + 100 * cos(angle)), (float)(HERE.y + 100 * sin(angle))};
}

static double random_heading(hz_random *random) {
    double turns = hz_random_int(random, -1000000, 1000000);
    return hz_random_float(random, -4, 4) + 2 * PI * turns;
}

TEST(the_side_is_that_of_the_target_outside_the_dead_zone) {
    hz_random random = {1};
    for (int trial = 0; trial < 5000; trial++) {
        double heading = random_heading(&random), away = hz_random_float(&random, -3.14f, 3.14f);
        double dead_zone = trial % 2 ? 0 : hz_random_float(&random, 0, 3.2f);
        if (fabs(fabs(away) - dead_zone) > 1e-5) {
            assert_int_equal(
                hz_turn_side(HERE, heading, target_at(heading + away), dead_zone, NULL),
                fabs(away) < dead_zone ? 0
                : away > 0             ? 1
                                       : -1);
        }
    }
}

TEST(a_target_ahead_behind_or_at_the_same_place_has_a_definite_answer) {
    for (int eighth = -16; eighth <= 16; eighth++) {
        double heading = (float)eighth * HZ_PI / 4;
        hz_vec2 ahead = target_at(eighth * PI / 4), behind = target_at(eighth * PI / 4 + PI);
        assert_int_equal(hz_turn_side(HERE, heading, ahead, 0, NULL), 0);
        assert_int_equal(hz_turn_side(HERE, heading, behind, 0.1, NULL), 1);
        assert_int_equal(hz_turn_side(HERE, heading, HERE, 0, NULL), 0);
        assert_near(hz_turn_towards(HERE, heading, behind, 0.5, NULL), heading + 0.5, 0);
        assert_near(hz_turn_towards(HERE, heading, HERE, 0.5, NULL), heading, 0);
    }
    assert_near(hz_turn_to_angle(0, -HZ_PI, 1, NULL), 1, 0);
    assert_near(hz_turn_to_angle(0, HZ_PI, 1, NULL), 1, 0);
}

TEST(a_heading_turns_the_short_way_at_its_rate_and_never_overshoots) {
    hz_random random = {2};
    for (int trial = 0; trial < 500; trial++) {
        double start = random_heading(&random), away = hz_random_float(&random, -3.14f, 3.14f);
        double rate = hz_random_float(&random, 0.04f, 1), heading = start, by_angle = start;
        double angle = start + away + 2 * PI * hz_random_int(&random, -1000, 1000);
        for (int frame = 1; frame < 90; frame++) {
            double expected = start + copysign(fmin(frame * rate, fabs(away)), away);
            heading = hz_turn_towards(HERE, heading, target_at(start + away), rate, NULL);
            by_angle = hz_turn_to_angle(by_angle, angle, rate, NULL);
            assert_near(heading, expected, 1e-6);
            assert_near(by_angle, expected, 1e-6);
        }
        assert_true(hz_turn_to_angle(by_angle, angle, rate, NULL) == by_angle);
    }
    assert_true(hz_turn_to_angle(0.1, 0.3, 1, NULL) == 0.3);
}

// How far the target is outside the circle that a shot can have reached by then.
static double lead_at(hz_vec2 target, hz_vec2 velocity, double speed, double time) {
    return hypot(target.x + velocity.x * time - HERE.x, target.y + velocity.y * time - HERE.y) -
           speed * time;
}

TEST(aiming_ahead_finds_the_first_meeting_that_a_search_finds) {
    hz_random random = {3};
    int hits = 0;
    for (int trial = 0; trial < 600; trial++) {
        hz_vec2 target = target_at(hz_random_float(&random, -4, 4));
        hz_vec2 velocity = hz_vec2_from_angle(hz_random_float(&random, -4, 4));
        velocity = hz_vec2_scale(velocity, hz_random_float(&random, 0, 12));
        hz_aim aim = hz_aim_ahead(HERE, 5, target, velocity, NULL);
        for (int i = 0; i < 1000; i++) {
            assert_true(lead_at(target, velocity, 5, i * (aim.can_hit ? aim.time / 1000 : 0.5)) >
                        0);
        }
        hz_vec2 point = hz_vec2_add(target, hz_vec2_scale(velocity, aim.time));
        double error = 1e-5 * (100 + aim.time), time = aim.can_hit ? aim.time : 100.0 / 5;
        assert_vec2_near(aim.point, point.x, point.y, error);
        assert_vec2_near(point, HERE.x + aim.velocity.x * time, HERE.y + aim.velocity.y * time,
                         error);
        assert_vec2_near(aim.velocity, 5 * cosf(aim.angle), 5 * sinf(aim.angle), 1e-5);
        hits += aim.can_hit;
    }
    assert_in_range(hits, 250, 450);
}

TEST(aiming_at_a_target_as_fast_as_the_shot_or_at_the_same_place) {
    hz_vec2 origin = {0, 0}, target = {10, 0};
    assert_near(hz_aim_ahead(origin, 5, target, (hz_vec2){-5, 0}, NULL).time, 1, 0);
    assert_near(hz_aim_ahead(origin, 5, target, (hz_vec2){-3, 4}, NULL).time, 5.0 / 3, 1e-6);
    assert_false(hz_aim_ahead(origin, 5, target, (hz_vec2){0, 5}, NULL).can_hit);
    assert_false(hz_aim_ahead(origin, 5, target, (hz_vec2){5, 0}, NULL).can_hit);
    assert_false(hz_aim_ahead(origin, 1e-20f, target, origin, NULL).can_hit);
    hz_aim aim = hz_aim_ahead(target, 5, target, (hz_vec2){0, 9}, NULL);
    assert_true(aim.can_hit && aim.time == 0 && aim.angle == 0 && aim.velocity.x == 5);
}

TEST(bad_input_is_named_and_turns_nothing) {
    hz_error error;
    assert_int_equal(hz_turn_side(HERE, NAN, target_at(1), 0, &error), 0);
    assert_contains(error.message, "heading is NaN");
    assert_near(hz_turn_towards(HERE, 2, (hz_vec2){0, INFINITY}, 1, &error), 2, 0);
    assert_contains(error.message, "target.y is infinite");
    assert_near(hz_turn_to_angle(2, 1, -1, &error), 2, 0);
    assert_contains(error.message, "max_turn is -1");
    assert_false(hz_aim_ahead(HERE, 0, HERE, HERE, &error).can_hit);
    assert_contains(error.message, "speed is 0");
    assert_string_equal(error.function, "hz_aim_ahead");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_side_is_that_of_the_target_outside_the_dead_zone),
        cmocka_unit_test(a_target_ahead_behind_or_at_the_same_place_has_a_definite_answer),
        cmocka_unit_test(a_heading_turns_the_short_way_at_its_rate_and_never_overshoots),
        cmocka_unit_test(aiming_ahead_finds_the_first_meeting_that_a_search_finds),
        cmocka_unit_test(aiming_at_a_target_as_fast_as_the_shot_or_at_the_same_place),
        cmocka_unit_test(bad_input_is_named_and_turns_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
