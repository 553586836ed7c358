#include "testing.h"

TEST(lengths_neither_overflow_nor_vanish) {
    assert_near(hz_vec2_length((hz_vec2){3e30f, 4e30f}), 5e30, 1e24);
    assert_vec2_near(hz_vec2_normalize((hz_vec2){3e-30f, -4e-30f}), 0.6, -0.8, 1e-7);
    assert_vec2_near(hz_vec2_normalize((hz_vec2){0, 0}), 0, 0, 0);
}

TEST(a_positive_angle_turns_x_towards_y) {
    hz_vec2 turned = hz_vec2_rotate((hz_vec2){2, 0}, HZ_PI / 6);
    assert_vec2_near(turned, sqrt(3), 1, 1e-6);
    assert_near(hz_vec2_angle(turned), HZ_PI / 6, 1e-6);
    assert_near(hz_vec2_cross((hz_vec2){1, 0}, turned), 1, 1e-6);
    assert_near(hz_vec2_angle((hz_vec2){-0.0f, 0}), 0, 0);
}

TEST(a_pose_takes_points_there_and_back) {
    hz_pose pose = {{1, 2}, HZ_PI / 2};
    assert_vec2_near(hz_pose_to_world(pose, (hz_vec2){3, 0}), 1, 5, 1e-6);
    assert_vec2_near(hz_pose_to_local(pose, (hz_vec2){1, 5}), 3, 0, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_neither_overflow_nor_vanish),
        cmocka_unit_test(a_positive_angle_turns_x_towards_y),
        cmocka_unit_test(a_pose_takes_points_there_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
