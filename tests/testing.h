// What every test program includes: cmocka, the public headers and a few assertions.
#ifndef HZ_TESTS_TESTING_H
#define HZ_TESTS_TESTING_H

#include <hazumi/hazumi.h>

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// cmocka.h needs the standard headers first.
#include <cmocka.h>

#define TEST(name) static void name(void **state)

// Unlike cmocka's own comparison, this fails on NaN.
#define assert_near(actual, expected, tolerance)                                                   \
    do {                                                                                           \
        double actual_ = (actual), expected_ = (expected), tolerance_ = (tolerance);               \
        if (!(fabs(actual_ - expected_) <= tolerance_)) {                                          \
            fail_msg("%s is %.9g, not %.9g within %g", #actual, actual_, expected_, tolerance_);   \
        }                                                                                          \
    } while (0)

#define assert_vec2_near(actual, expected_x, expected_y, tolerance)                                \
    do {                                                                                           \
        hz_vec2 vector_ = (actual);                                                                \
        assert_near(vector_.x, expected_x, tolerance);                                             \
        assert_near(vector_.y, expected_y, tolerance);                                             \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part)) {                                                                 \
            fail_msg("\"%s\" does not contain \"%s\"", text, part);                                \
        }                                                                                          \
    } while (0)

#endif
