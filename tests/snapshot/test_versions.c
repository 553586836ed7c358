// Snapshots from other releases open whole. With a path as its argument, this program instead
// stores the scene there: do that once for each new format, and never change a stored file.
#include "snapshot_testing.h"

#include <inttypes.h>
#include <stdio.h>

enum { STORED_FRAMES = 94, STORED_CROWD = 6 };

static void make_foreign(hz_snapshot *snapshot) {
    put_number(snapshot, SIMULATION_AT, 4, HZ_SIMULATION_VERSION + 1);
    seal(snapshot);
}

TEST(another_simulation_s_snapshot_has_all_that_was_made) {
    everything scene = start_everything((hz_world_def){0}, 12);
    hz_world *world = make_stage_for_everything((hz_world_def){0});
    while (scene.frame < 200) {
        edit_everything(&scene);
        if (scene.frame % 9 == 0) {
            hz_snapshot snapshot = snapshot_of(scene.world);
            make_foreign(&snapshot);
            hz_snapshot_info info;
            assert_ok(hz_world_restore(world, snapshot.bytes, snapshot.size, &info));
            assert_true(info.may_differ);
            assert_int_equal(info.simulation_version, HZ_SIMULATION_VERSION + 1);
            assert_int_equal(reading_of_made(world), reading_of_made(scene.world));
            play(world, 2);
            hz_snapshot_release(&snapshot);
        }
        step_everything(&scene);
    }
    hz_world_destroy(world);
    hz_world_destroy(scene.world);
}

// The world after a save with no caches, or with some of a kind that this release does not know.
static hz_world *without_caches(hz_world *saved, bool has_others) {
    hz_snapshot snapshot = snapshot_of(saved);
    if (has_others) {
        memcpy((char *)snapshot.bytes + find_section(&snapshot, "tree"), "grid", 4);
    } else {
        snapshot.size = find_section(&snapshot, "body");
    }
    seal(&snapshot);
    hz_world *world = make_space();
    assert_true(restore(world, &snapshot));
    hz_snapshot_release(&snapshot);
    return world;
}

TEST(without_its_caches_a_sleeping_stack_stands_and_no_contact_begins_again) {
    hz_world *saved = make_earth();
    hz_body top = add_ground(saved, NULL);
    for (int i = 0; i < 6; i++) {
        top = add_body(
            saved,
            (hz_body_def){.shape = hz_box(1, 1), .groups = LOGS_ALL, .position = {0, 0.5f + i}});
    }
    play(saved, 120);
    assert_true(hz_body_asleep(saved, top));
    for (int has_others = 0; has_others < 2; has_others++) {
        hz_world *world = without_caches(saved, has_others);
        for (int frame = 0; frame < 120; frame++) {
            play(world, 1);
            assert_int_equal(count_phase(hz_world_contacts(world), HZ_CONTACT_STAY), 6);
            assert_int_equal(hz_world_contacts(world).count, 6);
            assert_vec2_near(hz_body_position(world, top), 0, 5.5, 0.02);
        }
        assert_true(hz_body_asleep(world, top));
        hz_world_destroy(world);
    }
    hz_world_destroy(saved);
}

static hz_snapshot read_stored(const char *path) {
    enum { ROOM = 1 << 20 };
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    hz_snapshot snapshot = {malloc(ROOM)};
    snapshot.size = fread(snapshot.bytes, 1, ROOM, file);
    assert_int_equal(fclose(file), 0);
    return snapshot;
}

// None of this owes anything to the solver. The boss signals every 7 frames, from inside a loop and
// two calls; the lift goes up and down at 1 m/s, 40 frames each way.
static void check_play_goes_on(hz_world *world) {
    hz_body lift = {0};
    while ((lift = hz_world_next_body(world, lift)).id && !hz_body_cursor(world, lift, 3).pattern) {
    }
    for (int frame = STORED_FRAMES; frame < STORED_FRAMES + 60; frame++) {
        play(world, 1);
        hz_signals signals = hz_world_signals(world);
        bool has_phase = signals.count > 0 && strcmp(signals.items[0].name, "phase") == 0;
        assert_int_equal(has_phase, frame % 7 == 0);
        assert_true(!has_phase || (signals.items[0].value + 1) * 7 == frame);
        assert_vec2_near(hz_body_position(world, lift), 12,
                         2 + (40 - abs((frame + 1) % 80 - 40)) / 60.0, 1e-4);
    }
}

// As it is, and as it will be seen once the solver has been retuned.
TEST(format_1_opens_whole) {
    const uint64_t reading_when_stored = UINT64_C(0xbed79eda27531cfa);
    hz_snapshot snapshot = read_stored(STORED "/format_1.snapshot");
    for (int is_foreign = 0; is_foreign < 2; is_foreign++) {
        hz_world *world = make_stage_for_everything((hz_world_def){0});
        hz_snapshot_info info;
        assert_ok(hz_world_restore(world, snapshot.bytes, snapshot.size, &info));
        assert_int_equal(info.format_version, 1);
        assert_true(info.may_differ || !is_foreign);
        assert_int_equal(hz_world_counts_of(world).frames, STORED_FRAMES);
        assert_int_equal(reading_of_made(world), reading_when_stored);
        check_play_goes_on(world);
        hz_world_destroy(world);
        make_foreign(&snapshot);
    }
    free(snapshot.bytes);
}

static int store(const char *path) {
    hz_world *world = everything_at((hz_world_def){0}, STORED_CROWD, STORED_FRAMES).world;
    hz_snapshot snapshot = snapshot_of(world);
    FILE *file = fopen(path, "wb");
    bool is_stored = file && fwrite(snapshot.bytes, snapshot.size, 1, file) == 1;
    is_stored &= file && fclose(file) == 0;
    printf("Its reading is 0x%" PRIx64 ".\n", reading_of_made(world));
    hz_snapshot_release(&snapshot);
    hz_world_destroy(world);
    return !is_stored;
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_simulation_s_snapshot_has_all_that_was_made),
        cmocka_unit_test(without_its_caches_a_sleeping_stack_stands_and_no_contact_begins_again),
        cmocka_unit_test(format_1_opens_whole),
    };
    return argc > 1 ? store(argv[1]) : cmocka_run_group_tests(tests, NULL, NULL);
}
