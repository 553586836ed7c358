// Games of seeded random calls, after each step of which the world must make sense.
#include "player/game.h"

TEST(the_world_stays_sound_under_everyday_values) {
    int begins = 0, enters = 0, exits = 0, sleepers = 0, encounters = 0, breaks = 0;
    for (int seed = 1; seed <= (IS_SANITIZED ? 3 : 16); seed++) {
        player tame = {.random = {seed}, .rounding = FE_TONEAREST};
        play_game(&tame, 300);
        begins += tame.seen.begins;
        enters += tame.seen.enters;
        exits += tame.seen.exits;
        sleepers += tame.seen.sleepers;
        encounters += tame.seen.encounters;
        breaks += tame.seen.breaks;
    }
    assert_true(begins && enters && exits && sleepers && encounters && breaks);
}

TEST(the_world_stays_sound_under_any_values_that_it_accepts) {
    for (int seed = 1; seed <= (IS_SANITIZED ? 4 : 20); seed++) {
        player wild = {.random = {seed}, .rounding = FE_TONEAREST, .is_wild = true};
        play_game(&wild, 60);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_world_stays_sound_under_everyday_values),
        cmocka_unit_test(the_world_stays_sound_under_any_values_that_it_accepts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
