#include "testing.h"

#include "scene/order.h"

enum { MOST = 700 };

// The whole order as one number, given the ranges below.
static double key_of(const sight *item) {
    return (((item->layer * 10.0 + item->kind) * 10 - item->z) * 1000 + (double)item->birth) *
               1000 +
           item->first_figure;
}

// Each one's place is the number of those that come before it.
static void assert_sorts(const sight *given, int count) {
    static sight sorted[MOST];
    memcpy(sorted, given, count * sizeof *given);
    sort_sights(sorted, count);
    for (int i = 0; i < count; i++) {
        int place = 0;
        for (int k = 0; k < count; k++) {
            place += key_of(&given[k]) < key_of(&given[i]);
        }
        assert_ptr_equal(sorted[place].object, given[i].object);
    }
}

TEST(the_comb_sort_puts_each_where_counting_does) {
    static sight given[MOST];
    hz_random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        int count = trial < 280 ? trial % 40 : hz_random_int(&random, 40, MOST);
        int variety = trial % 3;
        for (int i = 0; i < count; i++) {
            given[i] = (sight){.layer = hz_random_int(&random, -variety, variety),
                               .kind = hz_random_int(&random, 0, 2 * variety),
                               .z = hz_random_int(&random, -variety, variety),
                               .birth = hz_random_int(&random, 0, count),
                               .first_figure = i,
                               .object = &given[i]};
        }
        assert_sorts(given, count);
    }
}

TEST(sorted_reversed_and_rotated_lists_are_sorted_too) {
    static sight given[MOST];
    const int steps[] = {1, MOST - 1};
    for (int trial = 0; trial < 6; trial++) {
        for (int i = 0; i < MOST; i++) {
            int birth = (i * steps[trial % 2] + trial / 2) % MOST;
            given[i] = (sight){.birth = birth, .object = &given[i]};
        }
        assert_sorts(given, MOST);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_comb_sort_puts_each_where_counting_does),
        cmocka_unit_test(sorted_reversed_and_rotated_lists_are_sorted_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
