#include "testing.h"

#include "pacer.h"

TEST(every_display_gets_sixty_frames_a_second) {
    const double rates[] = {24, 50, 59.94, 60, 75, 144, 240};
    for (size_t i = 0; i < sizeof rates / sizeof *rates; i++) {
        pacer pace = {0};
        int frames = 0, pictures = (int)(100 * rates[i]);
        for (int picture = 0; picture < pictures; picture++) {
            frames += pacer_advance(&pace, 1 / rates[i], round(rates[i])).frames;
        }
        assert_near(frames, 6000, 1.5);
    }
}

TEST(pictures_on_a_fast_display_are_evenly_spaced_in_play) {
    pacer pace = {0};
    int frames = 0;
    for (int picture = 1; picture <= 1000; picture++) {
        pacing next = pacer_advance(&pace, 1.0 / 144, 144);
        frames += next.frames;
        assert_near(frames + (double)next.fraction, picture * 60.0 / 144, 1e-5);
    }
}

TEST(jitter_on_a_sixty_hertz_display_skips_and_doubles_nothing) {
    pacer pace = {0.4};
    hz_random random = {1};
    double late = 0;
    for (int picture = 0; picture < 1000; picture++) {
        double was_late = late;
        late = hz_random_float(&random, -0.004f, 0.004f);
        pacing next = pacer_advance(&pace, 1.0 / 60 + late - was_late, 60);
        assert_int_equal(next.frames, 1);
        assert_near(next.fraction, 1, 0);
    }
}

TEST(a_long_stall_is_not_made_up_for) {
    for (int rate = 60; rate <= 120; rate += 60) {
        pacer pace = {0};
        assert_int_equal(pacer_advance(&pace, 10, rate).frames, MAX_FRAMES_PER_PICTURE);
        assert_int_equal(pacer_advance(&pace, 1.0 / 60, rate).frames, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_gets_sixty_frames_a_second),
        cmocka_unit_test(pictures_on_a_fast_display_are_evenly_spaced_in_play),
        cmocka_unit_test(jitter_on_a_sixty_hertz_display_skips_and_doubles_nothing),
        cmocka_unit_test(a_long_stall_is_not_made_up_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
