#include "watching.h"

#include "../../examples/two_balls.c" // NOLINT(bugprone-suspicious-include)
#undef main

static hz_vec2 velocity_of(blob before, blob after, int frames) {
    return hz_vec2_scale(hz_vec2_sub(after.center, before.center), 1.0f / frames);
}

// They are a radius apart in y, so the struck ball leaves at 30 degrees with cos 30 of the speed,
// and the other at a right angle to it. The test is made once a frame, and so a little late.
TEST(the_balls_part_as_on_a_billiard_table_and_stay_on_it) {
    watch(300, NULL);
    assert_vec2_near(velocity_of(seen[10].blue, seen[50].blue, 40), 4, 0, 0.02);
    assert_vec2_near(velocity_of(seen[10].orange, seen[50].orange, 40), 0, 0, 0);
    assert_vec2_near(velocity_of(seen[60].blue, seen[100].blue, 40), 1, -sqrt(3), 0.1);
    assert_vec2_near(velocity_of(seen[60].orange, seen[100].orange, 40), 3, sqrt(3), 0.1);
    for (int i = 1; i < 300; i++) {
        assert_near(seen[i].blue.area, HZ_PI * 48 * 48, 200);
        assert_near(seen[i].orange.area, HZ_PI * 48 * 48, 200);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_balls_part_as_on_a_billiard_table_and_stay_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
