// Games of seeded random calls, after each step of which the world must make sense.
#include "player/rewinds.h"

TEST(the_world_stays_sound_under_everyday_values) {
    int begins = 0, enters = 0, exits = 0, sleepers = 0, encounters = 0, breaks = 0;
    int laser_hits = 0, signals = 0, walks = 0;
    for (int seed = 1; seed <= (IS_SANITIZED ? 3 : 16); seed++) {
        player tame = {.random = {seed}, .rounding = FE_TONEAREST};
        play_game(&tame, 300);
        begins += tame.seen.begins;
        enters += tame.seen.enters;
        exits += tame.seen.exits;
        sleepers += tame.seen.sleepers;
        encounters += tame.seen.encounters;
        breaks += tame.seen.breaks;
        laser_hits += tame.seen.laser_hits;
        signals += tame.seen.signals;
        walks += tame.seen.walks;
    }
    assert_true(begins && enters && exits && sleepers && encounters && breaks);
    assert_true(laser_hits && signals && walks);
}

TEST(the_world_stays_sound_under_any_values_that_it_accepts) {
    for (int seed = 1; seed <= (IS_SANITIZED ? 4 : 20); seed++) {
        player wild = {.random = {seed}, .rounding = FE_TONEAREST, .is_wild = true};
        play_game(&wild, 60);
    }
}

// Odd games are wild.
TEST(a_game_that_is_saved_restored_and_rerun_ends_as_it_would_have) {
    for (int seed = 1; seed <= (IS_SANITIZED ? 2 : 8); seed++) {
        player straight = {{200 + seed}, .rounding = FE_TONEAREST, .is_wild = seed % 2};
        player rewinding = {
            {200 + seed}, .rounding = FE_UPWARD, .is_wild = seed % 2, .book.filling = 0xee};
        int frames = seed % 2 ? 60 : 180;
        assert_int_equal(play_game_with_rewinds(&rewinding, frames, (hz_random){seed}),
                         play_game(&straight, frames));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_world_stays_sound_under_everyday_values),
        cmocka_unit_test(the_world_stays_sound_under_any_values_that_it_accepts),
        cmocka_unit_test(a_game_that_is_saved_restored_and_rerun_ends_as_it_would_have),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
