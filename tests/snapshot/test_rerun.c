// After a restore the world goes on as it did the first time, bit for bit.
#include "snapshot_testing.h"

#include "base/simd.h"

// A moment is half a frame: the game's edits, or the step.
enum { MOMENTS = IS_SANITIZED ? 300 : 600, CROWD = 40, TRIALS = IS_SANITIZED ? 8 : 40 };

static void play_moment(everything *scene, int moment) {
    (moment % 2 ? step_everything : edit_everything)(scene);
}

// How one run with no snapshots stood before each moment.
static struct {
    uint64_t hashes[MOMENTS + 1], readings[MOMENTS + 1];
    happenings seen;
    hz_snapshot last;
} straight;

static int play_straight(void **state) {
    everything scene = start_everything((hz_world_def){0}, CROWD);
    for (int moment = 0; moment <= MOMENTS; moment++) {
        straight.hashes[moment] = hz_world_hash(scene.world);
        straight.readings[moment] = reading_of(scene.world);
        if (moment < MOMENTS) {
            play_moment(&scene, moment);
        }
    }
    straight.seen = scene.seen;
    straight.last = snapshot_of(scene.world);
    hz_world_destroy(scene.world);
    return 0;
}

static int forget_straight(void **state) {
    hz_snapshot_release(&straight.last);
    return 0;
}

static void check_bytes(hz_world *world, const hz_snapshot *expected, hz_allocator allocator) {
    hz_snapshot snapshot = {.allocator = allocator};
    assert_ok(hz_world_save(world, &snapshot));
    assert_int_equal(snapshot.size, expected->size);
    assert_memory_equal(snapshot.bytes, expected->bytes, expected->size);
    hz_snapshot_release(&snapshot);
}

static void check(hz_world *world, int moment) {
    if (hz_world_hash(world) != straight.hashes[moment] ||
        reading_of(world) != straight.readings[moment]) {
        fail_msg("at moment %d, the %s differs", moment,
                 hz_world_hash(world) != straight.hashes[moment] ? "hash" : "reading");
    }
}

static void play_and_check(everything *scene, int from, int to) {
    for (int moment = from; moment < to; moment++) {
        play_moment(scene, moment);
        check(scene->world, moment + 1);
    }
}

TEST(the_scene_has_everything_happen) {
    const int *counts = (const int *)&straight.seen;
    for (size_t i = 0; i < sizeof straight.seen / sizeof *counts; i++) {
        if (counts[i] == 0) {
            fail_msg("happening %zu never does", i);
        }
    }
}

TEST(every_instruction_set_plays_it_alike_and_saves_the_same_bytes) {
    for (hz_simd simd = HZ_SIMD_SCALAR; simd <= HZ_SIMD_NEON; simd++) {
        if (!hz_simd_available(simd)) {
            continue;
        }
        ledger book = {.filling = 0x33 * simd};
        everything scene =
            start_everything((hz_world_def){.simd = simd, .allocator = allocator_of(&book)}, CROWD);
        play_and_check(&scene, 0, MOMENTS);
        check_bytes(scene.world, &straight.last, allocator_of(&book));
        hz_world_destroy(scene.world);
    }
}

// It goes astray before it goes back, as a peer with wrong guesses does.
TEST(rolling_back_at_random_moments_changes_nothing) {
    hz_random random = {1};
    everything scene = start_everything((hz_world_def){0}, CROWD);
    hz_snapshot snapshot = {0};
    for (int moment = 0; moment < MOMENTS;) {
        everything saved = scene;
        assert_ok(hz_world_save(scene.world, &snapshot));
        scene.random.state = hz_random_bits(&random);
        for (int astray = moment, end = moment + hz_random_int(&random, 0, 24); astray < end;) {
            play_moment(&scene, astray++);
        }
        assert_false(restore(scene.world, &snapshot));
        scene = saved;
        check(scene.world, moment);
        int next = hz_min_int(moment + hz_random_int(&random, 1, 2 * MOMENTS / TRIALS), MOMENTS);
        play_and_check(&scene, moment, next);
        moment = next;
    }
    check_bytes(scene.world, &straight.last, (hz_allocator){0});
    hz_snapshot_release(&snapshot);
    hz_world_destroy(scene.world);
}

// Whatever a snapshot left out would be rubbish, or zero, in the new world.
TEST(play_goes_on_in_new_worlds_of_any_instruction_set) {
    hz_random random = {2};
    ledger book = {.filling = 0xa5};
    everything scene = start_everything((hz_world_def){0}, CROWD);
    for (int moment = 0; moment < MOMENTS;) {
        hz_snapshot snapshot = snapshot_of(scene.world);
        hz_world_destroy(scene.world);
        hz_simd simd = hz_random_int(&random, HZ_SIMD_SCALAR, HZ_SIMD_NEON);
        scene.world = make_stage_for_everything(
            (hz_world_def){.simd = hz_simd_available(simd) ? simd : HZ_SIMD_AUTO,
                           .allocator = allocator_of(&book)});
        assert_false(restore(scene.world, &snapshot));
        check(scene.world, moment);
        check_bytes(scene.world, &snapshot, allocator_of(&book));
        hz_snapshot_release(&snapshot);
        int next = hz_min_int(moment + hz_random_int(&random, 1, MOMENTS / TRIALS), MOMENTS);
        play_and_check(&scene, moment, next);
        moment = next;
    }
    hz_world_destroy(scene.world);
    assert_int_equal(book.bytes, 0);
}

TEST(one_world_can_jump_to_any_saved_moment) {
    enum { SAVES = 12, APART = MOMENTS / SAVES - 1 };
    hz_snapshot snapshots[SAVES];
    everything scenes[SAVES], scene = start_everything((hz_world_def){0}, CROWD);
    for (int i = 0; i < SAVES; i++) {
        scenes[i] = scene;
        snapshots[i] = snapshot_of(scene.world);
        play_and_check(&scene, i * APART, (i + 1) * APART);
    }
    hz_random random = {3};
    for (int trial = 0; trial < TRIALS; trial++) {
        int i = hz_random_int(&random, 0, SAVES - 1);
        assert_false(restore(scene.world, &snapshots[i]));
        scene = scenes[i];
        play_and_check(&scene, i * APART, i * APART + 10);
    }
    for (int i = 0; i < SAVES; i++) {
        hz_snapshot_release(&snapshots[i]);
    }
    hz_world_destroy(scene.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scene_has_everything_happen),
        cmocka_unit_test(every_instruction_set_plays_it_alike_and_saves_the_same_bytes),
        cmocka_unit_test(rolling_back_at_random_moments_changes_nothing),
        cmocka_unit_test(play_goes_on_in_new_worlds_of_any_instruction_set),
        cmocka_unit_test(one_world_can_jump_to_any_saved_moment),
    };
    return cmocka_run_group_tests(tests, play_straight, forget_straight);
}
