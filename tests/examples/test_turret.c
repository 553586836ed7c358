#include "watching.h"

#include "../../examples/turret.c" // NOLINT(bugprone-suspicious-include)
#undef main

static double heading_in(picture one) {
    blob barrel = one.orange.area ? one.orange : one.blue;
    return atan2f(barrel.center.y - 240, barrel.center.x - 320);
}

TEST(the_turret_turns_the_shorter_way_at_its_rate_and_stops_on_the_mouse) {
    watch(140, (mouse_move[]){{0, 120, 440}, {80, 120, 40}, {0}});
    assert_near(heading_in(seen[25]), 25 * 0.04, 0.02);
    assert_true(seen[58].orange.area == 0 && seen[59].blue.area == 0); // 135 degrees: 58.9 frames
    assert_near(heading_in(seen[80]), 0.75 * HZ_PI, 0.02);
    assert_near(heading_in(seen[90]), 0.75 * HZ_PI + 10 * 0.04, 0.02);
    assert_near(heading_in(seen[139]), -0.75 * HZ_PI, 0.02);
    assert_true(seen[139].orange.area > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_turret_turns_the_shorter_way_at_its_rate_and_stops_on_the_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
