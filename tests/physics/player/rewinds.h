// A game in which the player keeps going back to a snapshot, and plays the same frames again.
#ifndef TESTS_PHYSICS_PLAYER_REWINDS_H
#define TESTS_PHYSICS_PLAYER_REWINDS_H

#include "game.h"
#include "readings.h"

// The player and the hook are the game's own to put back. The ledger is not.
static inline void rewind_to(player *self, const player *saved, hz_contact_hook hook,
                             const hz_snapshot *snapshot, bool is_to_new_world) {
    if (is_to_new_world) {
        hz_world_destroy(self->world);
        self->world =
            make_world((hz_world_def){.simd = self->simd, .allocator = allocator_of(&self->book)});
    }
    hz_world *world = self->world;
    ledger book = self->book;
    *self = *saved;
    self->world = world;
    self->book = book;
    hz_snapshot_info info;
    MUST(self, hz_world_set_contact_hook(world, hook));
    MUST(self, hz_world_restore(world, snapshot->bytes, snapshot->size, &info));
    assert_false(info.may_differ);
}

// Returns what play_game would. `chance` says when to go back, and has no part in the game.
static inline uint64_t play_game_with_rewinds(player *self, int frames, hz_random chance) {
    static player saved;
    hz_snapshot snapshot = {0};
    start_game(self);
    make_calls(self, 0);
    for (int frame = 0, end; frame < frames; frame = end) {
        end = frame + hz_random_int(&chance, 1, frames - frame < 12 ? frames - frame : 12);
        MUST(self, hz_world_save(self->world, &snapshot));
        saved = *self;
        hz_contact_hook hook = hz_world_contact_hook(self->world);
        uint64_t starts[2], ends[2];
        for (int run = 0; run < 2; run++) {
            if (run > 0) {
                rewind_to(self, &saved, hook, &snapshot, hz_random_int(&chance, 0, 2) == 0);
            }
            starts[run] = hz_world_hash(self->world) ^ reading_of(self->world);
            for (int next = frame + 1; next <= end; next++) {
                step_and_check(self);
                if (next < frames) {
                    make_calls(self, next);
                }
            }
            ends[run] = hz_world_hash(self->world) ^ reading_of(self->world);
        }
        assert_int_equal(starts[1], starts[0]);
        assert_int_equal(ends[1], ends[0]);
    }
    uint64_t hash = hz_world_hash(self->world);
    hz_snapshot_release(&snapshot);
    end_game(self);
    return hash;
}

#endif
