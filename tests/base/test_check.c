#include "testing.h"

#include "base/check.h"

TEST(good_values_leave_the_error_alone) {
    hz_error error = {0};
    assert_true(hz_check_number(&error, "x", -HZ_MAX_MAGNITUDE));
    assert_true(hz_check_not_negative(&error, "x", 0));
    assert_true(hz_check_positive(&error, "x", 1e-30f));
    assert_true(hz_check_range(&error, "x", 1, 0, 1));
    assert_true(hz_check_int(&error, "x", 3, 3, 3));
    assert_true(hz_check_output(&error, "x", NULL, 0));
    assert_int_equal(error.status, HZ_OK);
}

TEST(a_message_names_the_argument_and_what_is_wrong) {
    hz_error error;
    assert_false(hz_check_vec2(&error, "position", (hz_vec2){0, NAN}));
    assert_contains(error.message, "position.y is NaN");
    assert_false(hz_check_number(&error, "speed", -INFINITY));
    assert_contains(error.message, "speed is infinite");
    assert_false(hz_check_not_negative(&error, "radius", -2));
    assert_contains(error.message, "radius is -2; it must not be negative");
    assert_false(hz_check_positive(&error, "mass", 0));
    assert_contains(error.message, "mass is 0; it must be above zero");
    assert_false(hz_check_int(&error, "substeps", 0, 1, 64));
    assert_contains(error.message, "from 1 to 64");
    assert_false(hz_check_output(&error, "hits", NULL, 4));
    assert_contains(error.message, "hits is NULL");
    assert_int_equal(error.status, HZ_BAD_ARGUMENT);
    assert_false(hz_fail_memory(&error));
    assert_int_equal(error.status, HZ_OUT_OF_MEMORY);
    assert_false(hz_check_number(NULL, "speed", NAN));
}

TEST(a_name_is_text_however_long) {
    char name[1000] = "%s%n";
    memset(name + 4, 'x', sizeof name - 5);
    hz_error error;
    assert_false(hz_check_pointer(&error, name, NULL));
    assert_contains(error.message, "%s%nxxx");
    assert_int_equal(strlen(error.message), sizeof error.message - 1);
}

TEST(zero_means_the_default_and_hz_zero_means_zero) {
    assert_near(hz_or_default(0, 4), 4, 0);
    assert_near(hz_or_default(HZ_ZERO, 4), 0, 0);
    assert_near(hz_or_default(2, 4), 2, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(good_values_leave_the_error_alone),
        cmocka_unit_test(a_message_names_the_argument_and_what_is_wrong),
        cmocka_unit_test(a_name_is_text_however_long),
        cmocka_unit_test(zero_means_the_default_and_hz_zero_means_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
