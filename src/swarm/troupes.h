// Patterns on bullets. Bullets that got their cursors together are a troupe, which has one set of
// cursors for them all; a bullet has only its troupe's number, and an origin and a heading of its
// own. Bullets do not say when they end: each frame the members are counted, and a troupe that has
// none is disbanded.
#ifndef HZ_SWARM_TROUPES_H
#define HZ_SWARM_TROUPES_H

#include "base/vec2.h"
#include "motion/cursor_set.h"
#include "swarm/bullets.h"

enum { HZ_BULLET_AXES = 2 };

// What a troupe's members are to do, along their own axes.
typedef struct hz_cue {
    uint8_t axes[HZ_DRIVE_COUNT]; // a bit for each
    hz_vec2 values[HZ_DRIVE_COUNT];
} hz_cue;

typedef struct hz_troupe {
    hz_cursor_set cursors;
    int32_t members; // with those that have ended since the last count

    // Used within a call.
    int32_t successor;
    hz_cue cue;
} hz_troupe;

// All zero is an empty table.
typedef struct hz_troupes {
    hz_slots slots;
    HZ_ARRAY(hz_troupe) list; // one for each slot
} hz_troupes;

typedef struct hz_bullet_range {
    hz_bullets *bullets;
    int first, count;
} hz_bullet_range;

// The cursor has been checked, and may be NULL. False, with nothing changed, if there is no memory.
bool hz_troupes_set_cursor(hz_troupes *troupes, hz_block_pool *patterns, hz_bullet_range range,
                           int index, const hz_cursor *cursor, const hz_allocator *allocator);

// NULL for a bullet that has no cursors.
static inline hz_troupe *hz_troupe_of(const hz_troupes *troupes, const hz_bullets *bullets,
                                      int bullet) {
    int number = bullets->troupe ? bullets->troupe[bullet] : 0;
    return number ? &troupes->list.items[number - 1] : NULL;
}

void hz_disband(hz_troupes *troupes, hz_block_pool *patterns, int slot);
void hz_troupes_hash(const hz_troupes *troupes, hz_hasher *hasher);
void hz_troupes_release(hz_troupes *troupes, const hz_allocator *allocator);

// A frame, before the move: the troupes take their cues, and then each swarm follows them.
void hz_troupes_take_cues(hz_troupes *troupes, const hz_block_pool *patterns);
void hz_bullets_follow_cues(hz_bullets *bullets, hz_troupes *troupes, float time);

// After the move. If it returns true some cursor has stopped, and each swarm must be halted.
bool hz_troupes_advance(hz_troupes *troupes, hz_block_pool *patterns);
void hz_bullets_halt(hz_bullets *bullets, const hz_troupes *troupes);

#endif
