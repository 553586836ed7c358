#include "watching.h"

#include "../../examples/own_loop.c" // NOLINT(bugprone-suspicious-include)
#undef main

// Eight metres of boxes, at 32 pixels to the metre, on a floor at 440.
static const float SUMMIT = 440 - 8 * 32;

TEST(the_pyramid_stands_while_the_shots_fly_elsewhere) {
    watch(120, (mouse_move[]){{0, 32, 10}, {0}});
    assert_near(seen[119].blue.top, SUMMIT, 3);
    assert_near(seen[119].orange.center.x, 32, 10);

    // Half a second's shots have gone 7.5 m up from the gun, which is 2 m up.
    assert_near(seen[30].orange.top, 440 - 9.5 * 32, 6);
}

TEST(shots_knock_its_top_off_and_push_it_away) {
    watch(300, NULL);
    assert_near(seen[20].blue.top, SUMMIT, 3);
    assert_true(seen[299].blue.top > SUMMIT + 32);
    assert_true(seen[299].blue.center.x > seen[20].blue.center.x + 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pyramid_stands_while_the_shots_fly_elsewhere),
        cmocka_unit_test(shots_knock_its_top_off_and_push_it_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
