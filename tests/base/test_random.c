#include "testing.h"

#include <limits.h>

TEST(the_stream_is_splitmix64) {
    hz_random random = {0};
    assert_true(hz_random_bits(&random) == 0xe220a8397b1dcdafU);
    assert_true(hz_random_bits(&random) == 0x6e789e6aa1b965f4U);
}

TEST(integers_come_up_evenly_with_both_ends) {
    hz_random random = {1};
    int counts[6] = {0};
    for (int i = 0; i < 60000; i++) {
        int value = i % 2 ? hz_random_int(&random, -2, 3) : hz_random_int(&random, 3, -2);
        assert_in_range(value + 2, 0, 5);
        counts[value + 2]++;
    }
    for (int i = 0; i < 6; i++) {
        assert_near(counts[i], 10000, 400); // over four standard deviations
    }
}

TEST(the_widest_range_has_both_signs) {
    hz_random random = {2};
    int negative = 0;
    for (int i = 0; i < 1000; i++) {
        negative += hz_random_int(&random, INT_MIN, INT_MAX) < 0;
    }
    assert_near(negative, 500, 70);
}

TEST(floats_are_even_and_leave_out_the_high_end) {
    hz_random random = {3};
    double sum = 0;
    for (int i = 0; i < 40000; i++) {
        float value = hz_random_float(&random, 2, 4);
        assert_true(value >= 2 && value < 4);
        sum += value;
        assert_near(hz_random_float(&random, 1, nextafterf(1, 2)), 1, 0);
    }
    assert_near(sum / 40000, 3, 0.012);
}

TEST(a_null_stream_gives_zero) {
    assert_int_equal(hz_random_bits(NULL), 0);
    assert_int_equal(hz_random_int(NULL, 1, 2), 0);
    assert_near(hz_random_float(NULL, 1, 2), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_splitmix64),
        cmocka_unit_test(integers_come_up_evenly_with_both_ends),
        cmocka_unit_test(the_widest_range_has_both_signs),
        cmocka_unit_test(floats_are_even_and_leave_out_the_high_end),
        cmocka_unit_test(a_null_stream_gives_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
