// The same calls give the same world, whatever the machine or the caller's habits.
#include "player/game.h"

#include "base/simd.h"

#if HZ_X86
#include <xmmintrin.h>
#endif

enum { GAMES = IS_SANITIZED ? 2 : 6 };

// Odd games are wild, and so reach infinities and denormals.
static uint64_t hash_of_game(int game, hz_simd simd, int rounding, int filling) {
    player self = {{100 + game}, simd, rounding, .is_wild = game % 2, .book.filling = filling};
    return play_game(&self, game % 2 ? 60 : 160);
}

static uint64_t expected_hash(int game) {
    static uint64_t hashes[GAMES];
    if (!hashes[game]) {
        hashes[game] = hash_of_game(game, HZ_SIMD_AUTO, FE_TONEAREST, 0);
    }
    return hashes[game];
}

TEST(on_every_instruction_set) {
    for (hz_simd simd = HZ_SIMD_SCALAR; simd <= HZ_SIMD_NEON; simd++) {
        for (int game = 0; game < GAMES && hz_simd_available(simd); game++) {
            assert_int_equal(hash_of_game(game, simd, FE_TONEAREST, 0), expected_hash(game));
        }
    }
}

TEST(whichever_way_the_caller_rounds) {
    const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    for (int i = 0; i < COUNT_OF(modes) * GAMES; i++) {
        int game = i % GAMES;
        assert_int_equal(hash_of_game(game, HZ_SIMD_AUTO, modes[i / GAMES], 0),
                         expected_hash(game));
    }
}

TEST(whatever_new_memory_holds) {
    for (int game = 0; game < GAMES; game++) {
        assert_int_equal(hash_of_game(game, HZ_SIMD_AUTO, FE_TONEAREST, 0xff), expected_hash(game));
    }
}

#if HZ_X86
// A gravity this weak is a denormal in each substep, and a frame this long makes it a speed.
static uint64_t hash_of_faint_fall(unsigned mode_bits) {
    unsigned usual = _mm_getcsr();
    _mm_setcsr(usual | mode_bits);
    hz_world *world = make_world((hz_world_def){.gravity = {0, 1e-40f}, .frame_time = 1e6f});
    add_body(world, (hz_body_def){.shape = hz_circle(1), .gravity_factor = 1e9f});
    play(world, 3);
    unsigned after = _mm_getcsr();
    _mm_setcsr(usual);
    assert_int_equal(after & mode_bits, mode_bits);
    uint64_t hash = hz_world_hash(world);
    hz_world_destroy(world);
    return hash;
}
#endif

TEST(when_the_caller_flushes_denormals) {
#if HZ_X86
    enum { FLUSH_TO_ZERO = 0x8000, DENORMALS_ARE_ZERO = 0x40 };
    assert_int_equal(hash_of_faint_fall(FLUSH_TO_ZERO | DENORMALS_ARE_ZERO), hash_of_faint_fall(0));
#else
    skip();
#endif
}

TEST(when_two_worlds_take_turns) {
    player players[2] = {{{100}, .rounding = FE_TONEAREST}, {{100}, .rounding = FE_TONEAREST}};
    start_game(&players[0]);
    start_game(&players[1]);
    for (int call = 0; call < 400; call++) {
        for (int i = 0; i < 2; i++) {
            (call % 4 ? act : step_and_check)(&players[i]);
        }
        assert_int_equal(hz_world_hash(players[0].world), hz_world_hash(players[1].world));
    }
    end_game(&players[0]);
    end_game(&players[1]);
}

#define assert_changes_hash(call)                                                                  \
    do {                                                                                           \
        uint64_t before = hz_world_hash(world);                                                    \
        assert_ok(call);                                                                           \
        assert_int_not_equal(hz_world_hash(world), before);                                        \
    } while (0)

TEST(the_hash_feels_all_that_can_be_set) {
    hz_world *world = make_space();
    hz_body body = add_body(world, (hz_body_def){.shape = hz_box(1, 1)});
    hz_collider collider = hz_body_collider(world, body, 0);
    hz_body map = add_body(world, (hz_body_def){HZ_STATIC, hz_tiles(NULL, 2, 2, (hz_vec2){1, 1})});
    assert_changes_hash(hz_world_set_gravity(world, (hz_vec2){0, 1e-9f}));
    assert_changes_hash(hz_world_set_frame_time(world, 1));
    assert_changes_hash(hz_world_set_substeps(world, 5));
    assert_changes_hash(hz_world_set_bounce_threshold(world, 3));
    assert_changes_hash(hz_body_set_position(world, body, (hz_vec2){1e-9f, 0}));
    assert_changes_hash(hz_body_set_angle(world, body, 2 * HZ_PI));
    assert_changes_hash(hz_body_set_velocity(world, body, (hz_vec2){0, 1}));
    assert_changes_hash(hz_body_set_angular_velocity(world, body, 1));
    assert_changes_hash(hz_body_apply_force(world, body, (hz_vec2){1, 0}));
    assert_changes_hash(hz_body_apply_torque(world, body, 1));
    assert_changes_hash(hz_body_set_mass(world, body, &(hz_mass){1}));
    assert_changes_hash(hz_body_set_groups(world, body, (hz_groups){1, 0, UINT64_C(1) << 63}));
    assert_changes_hash(hz_body_set_damping(world, body, (hz_damping){.angular = 0.5f}));
    assert_changes_hash(hz_body_set_gravity_factor(world, body, 2));
    assert_changes_hash(hz_body_set_speed_limit(world, body, 9));
    assert_changes_hash(hz_body_set_locks(world, body, HZ_LOCK_X));
    assert_changes_hash(hz_body_set_user_data(world, body, (hz_user_data){.real = 0.1}));
    assert_changes_hash(hz_body_set_type(world, body, HZ_KINEMATIC));
    assert_changes_hash(hz_collider_set_groups(world, collider, (hz_groups){2}));
    assert_changes_hash(hz_collider_set_material(world, collider, (hz_material){1, 0.6f, 1}));
    assert_changes_hash(hz_world_set_no_sleep(world, true));
    assert_changes_hash(hz_body_set_no_sleep(world, body, true));
    assert_changes_hash(hz_body_set_continuous(world, body, true));
    assert_changes_hash(hz_body_set_border(world, body, map));
    assert_changes_hash(hz_body_drive_to(world, body, (hz_pose){0}, 9));
    assert_changes_hash(hz_body_disable(world, body, 9));
    assert_changes_hash(hz_body_disable(world, body, 10));
    assert_changes_hash(hz_collider_set_tile(world, hz_body_collider(world, map, 0), 0, 0, 1));
    assert_changes_hash(hz_collider_set_tile(world, hz_body_collider(world, map, 0), 0, 0, 2));
    assert_changes_hash(hz_world_step(world));
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_every_instruction_set),
        cmocka_unit_test(whichever_way_the_caller_rounds),
        cmocka_unit_test(whatever_new_memory_holds),
        cmocka_unit_test(when_the_caller_flushes_denormals),
        cmocka_unit_test(when_two_worlds_take_turns),
        cmocka_unit_test(the_hash_feels_all_that_can_be_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
