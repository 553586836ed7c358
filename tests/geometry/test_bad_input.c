#include "twin.h"

#include <fenv.h>

static const hz_sweep STILL = {{0, 0}, 0};

static void check_error(hz_error *error, const char *function, const char *cause) {
    assert_int_not_equal(error->status, HZ_OK);
    assert_string_equal(error->function, function);
    assert_contains(error->message, cause);
    *error = (hz_error){0};
}

// Every hit test refuses the shape, with or without an error to fill.
static void check_refused(hz_shape bad, const char *cause) {
    hz_shape good = hz_circle(1e6f);
    hz_error error = {0};
    assert_false(hz_overlap(bad, good, NULL, NULL));
    assert_false(hz_overlap(good, bad, NULL, &error));
    assert_int_equal(error.message[0], 'b');
    check_error(&error, "hz_overlap", cause);
    assert_false(hz_overlap_line((hz_line){1, 0, 0}, bad, NULL, &error));
    check_error(&error, "hz_overlap_line", cause);
    assert_near(hz_distance(bad, good, &error).distance, 0, 0);
    assert_int_equal(error.message[0], 'a');
    check_error(&error, "hz_distance", cause);
    assert_false(hz_ray_cast((hz_vec2){0, 0}, (hz_vec2){1, 0}, bad, NULL, &error));
    check_error(&error, "hz_ray_cast", cause);
    assert_false(hz_time_of_impact(bad, STILL, good, STILL, NULL, &error));
    check_error(&error, "hz_time_of_impact", cause);
}

TEST(bad_shapes_are_refused_with_their_cause) {
    check_refused((hz_shape){0}, " is empty");
    check_refused((hz_shape){.type = (hz_shape_type)15}, ".type is 15");
    check_refused(hz_circle(-1), ".radius is -1");
    check_refused(hz_circle(NAN), ".radius is NaN");
    check_refused(hz_circle(INFINITY), ".radius is infinite");
    check_refused(at(hz_circle(1), 0, NAN), ".pose.position.y is NaN");
    check_refused(at(hz_box(1, 1), 2e9f, 0), ".pose.position.x is 2e+09");
    check_refused(hz_shape_at(hz_circle(1), (hz_vec2){0, 0}, NAN), ".pose.angle is NaN");
    check_refused(hz_box(0, 1), "width is 0");
    check_refused(hz_box(1, -2), "height is -2");
    check_refused(hz_box(NAN, 1), "width is NaN");
    check_refused(hz_box(1, INFINITY), "height is infinite");
    check_refused(segment(0, 0, NAN, 0), ".b.x is NaN");
    check_refused(hz_ngon(2, 1, 1), ".count is 2");
    check_refused(hz_ngon(257, 1, 1), "256");
    check_refused(hz_ngon(5, 1, 0), "radius_y is 0");
    check_refused(hz_polygon(NULL, 3), ".points is NULL");
    check_refused(hz_hollow(segment(0, 0, 1, 1)), "no inside");
    check_refused(hz_hollow(hz_circle(0)), "no inside");
}

TEST(a_bad_outline_names_the_point_at_fault) {
    check_refused(hz_polygon((hz_vec2[]){{0, 0}, {1, 0}, {1, NAN}}, 3), ".points[2].y is NaN");
    check_refused(hz_polygon((hz_vec2[]){{0, 0}, {1, 1}, {3, 3}}, 3), "on one line");
    check_refused(hz_polygon((hz_vec2[]){{1, 1}, {1, 1}, {1, 1}}, 3), "on one line");
    check_refused(hz_polygon((hz_vec2[]){{0, 0}, {0, 0}, {4, 0}, {4, 4}, {2, 1}, {0, 4}}, 6),
                  ".points[4], at (2, 1), turns the wrong way");
    check_refused(hz_polygon((hz_vec2[]){{0, 4}, {2, 1}, {4, 4}, {4, 0}, {0, 0}}, 5), ".points[1]");
    check_refused(hz_polygon((hz_vec2[]){{0, 0}, {1, 1}, {1, 0}, {0, 1}}, 4),
                  "turns the wrong way");
    check_refused(hz_polygon((hz_vec2[]){{0, 0}, {5, 0}, {4, 0}, {0, 4}}, 4),
                  ".points[1], at (5, 0), doubles back");

    hz_vec2 star[5];
    for (int i = 0; i < 5; i++) {
        star[i] = hz_vec2_from_angle(4 * HZ_PI * (float)i / 5);
    }
    check_refused(hz_polygon(star, 5), "crosses itself");
}

// Whatever is accepted must be convex: then every point is on its surface.
TEST(random_outlines_are_convex_or_refused) {
    hz_random random = {1};
    int accepted = 0;
    for (int round = 0; round < 30000; round++) {
        hz_vec2 points[7];
        int count = 3 + round % 5;
        for (int i = 0; i < count; i++) {
            points[i].x = (float)hz_random_int(&random, 0, 3);
            points[i].y = (float)hz_random_int(&random, 0, 3);
        }
        hz_shape shape = hz_polygon(points, count);
        hz_error error = {0};
        hz_overlap(shape, hz_circle(1), NULL, &error);
        for (int i = 0; error.status == HZ_OK && i < count; i++) {
            hz_vec2 middle = hz_vec2_scale(hz_vec2_add(points[i], points[(i + 1) % count]), 0.5f);
            assert_false(hz_overlap(shape, hz_point(middle), NULL, NULL));
            assert_false(hz_overlap(hz_hollow(shape), hz_point(middle), NULL, NULL));
        }
        accepted += error.status == HZ_OK;
    }
    assert_in_range(accepted, 5000, 15000);
}

TEST(other_bad_arguments_are_named) {
    hz_shape ball = hz_circle(1), room = hz_hollow(ball);
    hz_error error = {0};
    assert_false(hz_overlap(room, room, NULL, &error));
    check_error(&error, "hz_overlap", "both hollow");
    assert_false(hz_overlap_line((hz_line){0, 0, 0}, ball, NULL, &error));
    check_error(&error, "hz_overlap_line", "line.a and line.b are both 0");
    assert_false(hz_overlap_line((hz_line){1, 0, NAN}, ball, NULL, &error));
    check_error(&error, "hz_overlap_line", "line.c is NaN");
    assert_false(hz_overlap_line((hz_line){1, 0, 0}, room, NULL, &error));
    check_error(&error, "hz_overlap_line", "hollow");
    assert_false(hz_ray_cast((hz_vec2){0, 0}, (hz_vec2){NAN, 0}, ball, NULL, &error));
    check_error(&error, "hz_ray_cast", "translation.x is NaN");
    assert_false(hz_time_of_impact(ball, STILL, ball, (hz_sweep){.rotation = 101}, NULL, &error));
    check_error(&error, "hz_time_of_impact",
                "sweep_b.rotation is 101; it must be from -100 to 100");
}

typedef struct answers {
    hz_manifold manifold, line;
    hz_closest closest;
    hz_impact ray, sweep;
} answers;

static answers ask(const random_pair *pair, int rounding) {
    answers found;
    assert_int_equal(fesetround(rounding), 0);
    hz_shape a = hz_shape_at(pair->a, (hz_vec2){0.1f, 0.2f}, 0.3f);
    hz_overlap(a, pair->b, &found.manifold, NULL);
    hz_overlap_line((hz_line){1, 3, 0.1f}, a, &found.line, NULL);
    found.closest = hz_distance(a, pair->b, NULL);
    hz_ray_cast((hz_vec2){-3, 0.1f}, (hz_vec2){7, 0.3f}, a, &found.ray, NULL);
    hz_time_of_impact(a, (hz_sweep){{1, 2}, 3}, pair->b, STILL, &found.sweep, NULL);
    assert_int_equal(fegetround(), rounding);
    assert_int_equal(fesetround(FE_TONEAREST), 0);
    return found;
}

TEST(the_callers_rounding_mode_changes_nothing) {
    hz_random random = {2};
    for (int round = 0; round < 2000; round++) {
        random_pair pair;
        make_pair(&pair, &random, round, 1);
        answers plain = ask(&pair, FE_TONEAREST),
                odd = ask(&pair, round % 3 ? FE_UPWARD : FE_TOWARDZERO);
        assert_memory_equal(&plain, &odd, sizeof plain);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_shapes_are_refused_with_their_cause),
        cmocka_unit_test(a_bad_outline_names_the_point_at_fault),
        cmocka_unit_test(random_outlines_are_convex_or_refused),
        cmocka_unit_test(other_bad_arguments_are_named),
        cmocka_unit_test(the_callers_rounding_mode_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
