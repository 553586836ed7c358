#include "odd_float_mode.h"
#include "testing.h"

#include "base/float_mode.h"

#include <float.h>

static bool rounds_up(void) {
    volatile float one = 1, tiny = 1e-20f;
    volatile float sum = one + tiny;
    return sum > 1;
}

static bool flushes_denormals(void) {
    volatile float least = FLT_MIN;
    volatile float half = least / 2;
    volatile float whole = half * 2;
    return whole != FLT_MIN;
}

TEST(the_mode_is_the_standard_one_inside_and_the_callers_again_after) {
    uint64_t usual = float_mode();
    set_float_mode(ODD_FLOAT_MODE);
    hz_float_mode callers = hz_float_mode_enter();
    hz_float_mode_leave(hz_float_mode_enter());
    bool is_odd_inside = rounds_up() || flushes_denormals();
    hz_float_mode_leave(callers);
    bool is_odd_after = rounds_up() && flushes_denormals();
    uint64_t after = float_mode();
    set_float_mode(usual);
    assert_false(is_odd_inside);
    assert_int_equal(is_odd_after, HAS_FLOAT_MODES);
    assert_int_equal(after, ODD_FLOAT_MODE);
}

// The root of 1 - 2^-53 lies 2^-109 below the halfway mark to 1, so rounding twice gives 1.
TEST(roots_and_conversions_are_rounded_once) {
    const uint64_t usual = float_mode(), modes[] = {usual, ODD_FLOAT_MODE};
    for (int i = 0; i < 2; i++) {
        volatile double nearly_one = 1 - 0x1p-53;
        volatile uint64_t large = (UINT64_C(1) << 63) + (1 << 11) + 1;
        set_float_mode(modes[i]);
        hz_float_mode callers = hz_float_mode_enter();
        volatile double root = sqrt(nearly_one), converted = (double)large;
        hz_float_mode_leave(callers);
        set_float_mode(usual);
        assert_true(root == nearly_one);
        assert_true(converted == 0x1p63 + 0x1p11);
    }
}

TEST(elementary_functions_ignore_the_callers_mode) {
    hz_random random = {1};
    uint64_t usual = float_mode();
    for (int i = 0; i < 1000; i++) {
        volatile double x = hz_random_float(&random, 0, 50);
        double results[2][4];
        for (int pass = 0; pass < 2; pass++) {
            set_float_mode(pass ? usual : ODD_FLOAT_MODE);
            results[pass][0] = hz_sin(x);
            results[pass][1] = hz_cos(x);
            results[pass][2] = hz_atan2(x, 7);
            results[pass][3] = hz_pow(x, 1.7);
        }
        assert_memory_equal(results[0], results[1], sizeof results[0]);
    }
}

TEST(random_numbers_and_vertices_ignore_the_callers_mode) {
    enum { SIDES = 16 };
    hz_world *world = hz_world_create(NULL);
    hz_body body = hz_body_create(
        world, &(hz_body_def){.shape = hz_ngon(SIDES, 3, 2), .position = {0.1f, 7}, .angle = 1});
    hz_vec2 vertices[2][SIDES], of_collider[2][SIDES];
    float numbers[2][SIDES];
    uint64_t usual = float_mode();
    for (int pass = 0; pass < 2; pass++) {
        set_float_mode(pass ? usual : ODD_FLOAT_MODE);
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
        cmocka_unit_test(the_mode_is_the_standard_one_inside_and_the_callers_again_after),
        cmocka_unit_test(roots_and_conversions_are_rounded_once),
        cmocka_unit_test(elementary_functions_ignore_the_callers_mode),
        cmocka_unit_test(random_numbers_and_vertices_ignore_the_callers_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
