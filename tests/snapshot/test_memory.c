// Snapshots when memory is short, and when none may be asked for.
#include "snapshot_testing.h"

#include "world/snapshot/sections.h"

// Refuses each request of a restore in turn, each time in a new world, until none is left.
static void starve_restore(const hz_snapshot *snapshot, uint64_t reading) {
    hz_world *plain = make_earth();
    add_body(plain, (hz_body_def){.shape = hz_circle(1)});
    for (int refused = 1;; refused += IS_SANITIZED ? 3 : 1) {
        ledger book = {.filling = 0x5a};
        hz_world *world =
            make_world((hz_world_def){{0, -GRAVITY}, .allocator = allocator_of(&book)});
        add_body(world, (hz_body_def){.shape = hz_circle(1)});
        book.first_refused = book.last_refused = book.requests + refused;
        hz_status status = hz_world_restore(world, snapshot->bytes, snapshot->size, NULL);
        book.last_refused = 0;
        assert_int_equal(status, book.refusals ? HZ_OUT_OF_MEMORY : HZ_OK);
        if (status != HZ_OK) {
            assert_int_equal(hz_world_hash(world), hz_world_hash(plain));
            play(world, refused % 2);
        }
        if (refused % 5 < 3) { // the others end with their spare half filled
            restore(world, snapshot);
            assert_int_equal(reading_of_made(world), reading);
            play(world, 1);
        }
        hz_world_destroy(world);
        assert_int_equal(book.bytes, 0);
        if (status == HZ_OK) {
            assert_true(refused > 50);
            break;
        }
    }
    hz_world_destroy(plain);
}

TEST(a_restore_that_runs_short_leaves_the_world_as_it_was) {
    hz_world *saved = everything_at((hz_world_def){0}, 5, 75).world;
    hz_snapshot snapshot = snapshot_of(saved);
    starve_restore(&snapshot, reading_of_made(saved));
    put_number(&snapshot, SIMULATION_AT, 4, HZ_SIMULATION_VERSION + 1);
    seal(&snapshot);
    starve_restore(&snapshot, reading_of_made(saved));
    hz_snapshot_release(&snapshot);
    hz_world_destroy(saved);
}

TEST(a_save_that_runs_short_leaves_the_snapshot_as_it_was) {
    ledger book = {0};
    hz_snapshot snapshot = {.allocator = allocator_of(&book)};
    hz_world *small = make_earth(), *large = everything_at((hz_world_def){0}, 5, 5).world;
    assert_ok(hz_world_save(small, &snapshot));
    book.last_refused = INT32_MAX;
    assert_int_equal(hz_world_save(large, &snapshot), HZ_OUT_OF_MEMORY);
    restore(large, &snapshot);
    assert_int_equal(hz_world_hash(large), hz_world_hash(small));
    hz_world_destroy(small);
    hz_world_destroy(large);
    hz_snapshot_release(&snapshot);
    assert_int_equal(book.bytes, 0);
    assert_true(!snapshot.bytes && snapshot.size == 0 && snapshot.allocator.context == &book);
}

// The scene's own edits make patterns and swarms, so it is left to run by itself.
TEST(rollback_in_a_steady_state_allocates_nothing) {
    enum { DEPTH = 8 };
    ledger book = {0};
    hz_world *world =
        everything_at((hz_world_def){.allocator = allocator_of(&book)}, 30, 100).world;
    hz_snapshot ring[DEPTH + 1];
    for (int i = 0; i <= DEPTH; i++) {
        ring[i] = (hz_snapshot){.allocator = allocator_of(&book)};
    }
    assert_ok(hz_world_save(world, &ring[0]));
    for (int round = 0, requests = 0; round < 12; round++) {
        restore(world, &ring[0]);
        for (int i = 1; i <= DEPTH; i++) {
            play(world, 1);
            assert_ok(hz_world_save(world, &ring[i]));
        }
        requests = round < 3 ? book.requests : requests;
        assert_int_equal(book.requests, requests);
    }
    for (int i = 0; i <= DEPTH; i++) {
        hz_snapshot_release(&ring[i]);
    }
    hz_world_destroy(world);
    assert_int_equal(book.bytes, 0);
}

static void check_measures(hz_world *world, const hz_section *const *sections) {
    hz_snapshot snapshot = snapshot_of(world);
    for (; *sections; sections++) {
        size_t size = number_at(&snapshot, find_section(&snapshot, (*sections)->tag) + 4, 8);
        assert_in_range(size, 0, (*sections)->measure(world));
    }
    hz_snapshot_release(&snapshot);
}

// A writer does not look where the buffer ends.
TEST(no_section_outgrows_its_measure) {
    hz_world *empty = make_space();
    everything scene = start_everything((hz_world_def){0}, 300);
    for (int frame = 0; frame < 100; frame++) {
        check_measures(frame ? scene.world : empty, hz_made_sections);
        check_measures(frame ? scene.world : empty, hz_cache_sections);
        step_everything(&scene);
        edit_everything(&scene);
    }
    hz_world_destroy(scene.world);
    hz_world_destroy(empty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restore_that_runs_short_leaves_the_world_as_it_was),
        cmocka_unit_test(a_save_that_runs_short_leaves_the_snapshot_as_it_was),
        cmocka_unit_test(rollback_in_a_steady_state_allocates_nothing),
        cmocka_unit_test(no_section_outgrows_its_measure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
