#include "testing.h"

#include "base/float_mode.h"

#include <fenv.h>

static bool rounds_up(void) {
    volatile float one = 1, tiny = 1e-20f;
    volatile float sum = one + tiny;
    return sum > 1;
}

TEST(rounding_is_to_nearest_inside_and_the_callers_again_after) {
    assert_int_equal(fesetround(FE_UPWARD), 0);
    hz_float_mode callers = hz_float_mode_enter();
    hz_float_mode_leave(hz_float_mode_enter());
    bool inside = rounds_up();
    hz_float_mode_leave(callers);
    bool after = rounds_up();
    assert_int_equal(fesetround(FE_TONEAREST), 0);
    assert_false(inside);
    assert_true(after);
}

TEST(elementary_functions_ignore_the_callers_rounding) {
    hz_random random = {1};
    for (int i = 0; i < 1000; i++) {
        double x = hz_random_float(&random, 0, 50), results[2][4];
        for (int pass = 0; pass < 2; pass++) {
            assert_int_equal(fesetround(pass ? FE_TONEAREST : FE_DOWNWARD), 0);
            results[pass][0] = hz_sin(x);
            results[pass][1] = hz_cos(x);
            results[pass][2] = hz_atan2(x, 7);
            results[pass][3] = hz_pow(x, 1.7);
        }
        assert_memory_equal(results[0], results[1], sizeof results[0]);
    }
}

TEST(random_numbers_and_vertices_ignore_the_callers_rounding) {
    enum { SIDES = 16 };
    hz_world *world = hz_world_create(NULL);
    hz_body body = hz_body_create(
        world, &(hz_body_def){.shape = hz_ngon(SIDES, 3, 2), .position = {0.1f, 7}, .angle = 1});
    hz_vec2 vertices[2][SIDES], of_collider[2][SIDES];
    float numbers[2][SIDES];
    for (int pass = 0; pass < 2; pass++) {
        assert_int_equal(fesetround(pass ? FE_TONEAREST : FE_UPWARD), 0);
        hz_random random = {1};
        for (int i = 0; i < SIDES; i++) {
            numbers[pass][i] = hz_random_float(&random, 3, 50);
        }
        hz_body_vertices(world, body, HZ_WORLD_SPACE, vertices[pass], SIDES);
        hz_collider_vertices(world, hz_body_collider(world, body, 0), HZ_WORLD_SPACE,
                             of_collider[pass], SIDES);
    }
    assert_memory_equal(numbers[0], numbers[1], sizeof numbers[0]);
    assert_memory_equal(vertices[0], vertices[1], sizeof vertices[0]);
    assert_memory_equal(of_collider[0], of_collider[1], sizeof of_collider[0]);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounding_is_to_nearest_inside_and_the_callers_again_after),
        cmocka_unit_test(elementary_functions_ignore_the_callers_rounding),
        cmocka_unit_test(random_numbers_and_vertices_ignore_the_callers_rounding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
