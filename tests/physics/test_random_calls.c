// Games of seeded random calls, after each step of which the world must make sense.
#include "player/game.h"

TEST(the_world_stays_sound_under_everyday_values) {
    for (int seed = 1; seed <= (IS_SANITIZED ? 4 : 40); seed++) {
        player tame = {.random = {seed}, .rounding = FE_TONEAREST};
        play_game(&tame, 300);
        assert_true(tame.begins > 20);
    }
}

TEST(the_world_stays_sound_under_any_values_that_it_accepts) {
    for (int seed = 1; seed <= (IS_SANITIZED ? 12 : 120); seed++) {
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
