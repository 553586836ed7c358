#include "testing.h"

#include <float.h>

static const double SPECIAL[] = {
    0.0, -0.0,  1,      -1,      0.5,          -0.5,          2,        -2,        3,
    -3,  1e300, -1e300, DBL_MAX, DBL_TRUE_MIN, -DBL_TRUE_MIN, INFINITY, -INFINITY, NAN};
enum { SPECIALS = sizeof SPECIAL / sizeof *SPECIAL };

static void check_ulps(double actual, double expected, double ulps) {
    if (isnan(expected)) {
        assert_true(isnan(actual));
        return;
    }
    assert_int_equal(!signbit(actual), !signbit(expected));
    if (actual != expected) {
        assert_true(isfinite(expected) && expected != 0);
        assert_near(actual, expected, ulps * (fabs(expected) - nextafter(fabs(expected), 0)));
    }
}

// Of either sign, with an exponent in the range.
static double random_double(hz_random *random, int lowest, int highest) {
    double mantissa = (double)(hz_random_bits(random) >> 11) * 0x1p-52 - 1;
    return ldexp(mantissa, hz_random_int(random, lowest, highest));
}

static void check_angle(double angle) {
    check_ulps(hz_sin(angle), sin(angle), 1);
    check_ulps(hz_cos(angle), cos(angle), 1);
}

TEST(sine_and_cosine_are_within_an_ulp_of_libm) {
    hz_random random = {1};
    for (int i = 0; i < 100000; i++) {
        check_angle(random_double(&random, -30, 25));
        check_angle(random_double(&random, 15, 1023));
        check_angle(i * 1.5707963267948966);
    }
}

TEST(the_arctangent_is_within_two_ulps_of_libm) {
    hz_random random = {2};
    for (int i = 0; i < 300000; i++) {
        int range = i % 4 ? 3 : 300;
        double y = random_double(&random, -range, range), x = random_double(&random, -range, range);
        check_ulps(hz_atan2(y, x), atan2(y, x), 2);
    }
}

TEST(powers_are_within_an_ulp_of_libm) {
    hz_random random = {3};
    for (int i = 0; i < 100000; i++) {
        double base = fabs(random_double(&random, -20, 20)),
               exponent = random_double(&random, -5, 6);
        check_ulps(hz_pow(base, exponent), pow(base, exponent), 1);
        base = 1 + random_double(&random, -12, -1);
        exponent = random_double(&random, 0, 9);
        check_ulps(hz_pow(base, exponent), pow(base, exponent), 1);
    }
}

TEST(powers_that_a_double_can_hold_are_exact) {
    for (int base = -300; base <= 300; base++) {
        double power = 1;
        for (int exponent = 0; fabs(power) < 0x1p53 && exponent < 60; exponent++) {
            assert_near(hz_pow(base, exponent), power, 0);
            power *= base;
        }
        assert_near(hz_pow(base * base, 0.5), fabs((double)base), 0);
    }
    for (int exponent = -1074; exponent <= 1023; exponent++) {
        assert_near(hz_pow(2, exponent), ldexp(1, exponent), 0);
    }
    assert_near(hz_pow(10, 22), 1e22, 0);
}

TEST(special_cases_are_those_of_c) {
    for (int i = 0; i < SPECIALS; i++) {
        check_angle(SPECIAL[i]);
        for (int j = 0; j < SPECIALS; j++) {
            check_ulps(hz_atan2(SPECIAL[i], SPECIAL[j]), atan2(SPECIAL[i], SPECIAL[j]), 1);
            check_ulps(hz_pow(SPECIAL[i], SPECIAL[j]), pow(SPECIAL[i], SPECIAL[j]), 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_are_within_an_ulp_of_libm),
        cmocka_unit_test(the_arctangent_is_within_two_ulps_of_libm),
        cmocka_unit_test(powers_are_within_an_ulp_of_libm),
        cmocka_unit_test(powers_that_a_double_can_hold_are_exact),
        cmocka_unit_test(special_cases_are_those_of_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
