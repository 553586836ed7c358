#include "watching.h"

#include "../../examples/turning_line.c" // NOLINT(bugprone-suspicious-include)
#undef main

// From 200 below the pivot, the circle is 200 |cos angle| from the line.
TEST(the_circle_is_lit_just_while_the_line_is_within_its_radius) {
    watch(220, (mouse_move[]){{0, 320, 440}, {0}});
    for (int i = 1; i < 220; i++) {
        bool meets = 200 * fabs(cos(i * 0.01)) <= 60;
        assert_int_equal(seen[i].orange.area > 5000, meets);
        assert_int_equal(seen[i].blue.area > 5000, !meets);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_circle_is_lit_just_while_the_line_is_within_its_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
