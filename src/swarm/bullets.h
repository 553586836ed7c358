// The columns that hold one swarm's bullets.
#ifndef HZ_SWARM_BULLETS_H
#define HZ_SWARM_BULLETS_H

#include "base/hash.h"
#include "base/memory.h"
#include "base/slots.h"
#include "motion/course.h"

#include <hazumi/swarm.h>

// A byte a bullet, in the `marks` column.
typedef enum hz_mark {
    HZ_MARK_NONE = 0,
    HZ_MARK_REMOVED, // keeps its index until the next step
    HZ_MARK_LEAVING, // only within a step, which drops it
} hz_mark;

// Every swarm has the first columns, an hz_bullet fills a few more, and there is room for so many.
enum { HZ_NEEDED_COLUMNS = 4, HZ_BULLET_COLUMNS = 8, HZ_COLUMNS = 48 };

// An hz_ramp for each bullet.
typedef struct hz_ramp_columns {
    float *from, *to;
    float *elapsed, *frames;
} hz_ramp_columns;

// What a bullet that is gone still held: the values of its columns of these names.
typedef struct hz_legacy {
    int32_t thread, homing_target;
} hz_legacy;

// All zero is an empty store with no room. Columns are padded to whole blocks of lanes.
typedef struct hz_bullets {
    union {
        struct {
            float *x, *y;
            float *velocity_x, *velocity_y;
            // Each of these is NULL, which stands for zeros, until a bullet needs it.
            float *acceleration_x, *acceleration_y;
            int32_t *lifetime;
            int32_t *user_data;
            int32_t *passing;     // starts its list of passages
            int32_t *grazed;      // 1 once it has
            uint32_t *clashed_in; // the last step in which it met a bullet and both flew on
            int32_t *name;        // a slot of `names` plus one, for a bullet that has a handle
            int32_t *troupe;      // that has its cursors, plus one
            float *pattern_x, *pattern_y;     // the origin of its patterns
            float *pattern_cos, *pattern_sin; // and the way of their x axis

            // Its course; see courses.h.
            float *steered_x, *steered_y;
            hz_ramp_columns ramps[HZ_CHANNELS];
            float *homing_rate;     // degrees per unit of time
            int32_t *homing_target; // the slot of the emitter whose target it is, plus one
            int32_t *thread;        // the first of its script's
            uint32_t *wake;         // the frame of its next turn
        };
        void *columns[HZ_COLUMNS]; // of 32-bit words
    };
    uint8_t *marks;
    int count, capacity;
    int removed;     // how many have HZ_MARK_REMOVED
    int stepped;     // those from this index on were spawned since the last step
    float step_time; // how long the last step was
    uint64_t spawned, refused;
    uint8_t present[HZ_COLUMNS]; // the columns that exist, in the order that they were made
    int present_count;
    hz_slots names;
    hz_int_array named; // for each slot of `names`, its bullet's index

    // For the world to settle. Whoever gives a bullet a thread makes room here for all of them.
    HZ_ARRAY(hz_legacy) legacies;
} hz_bullets;

_Static_assert(offsetof(hz_bullets, marks) == HZ_COLUMNS * sizeof(void *), "raise HZ_COLUMNS");

// `capacity` must be at least the count. On failure nothing changes.
bool hz_bullets_set_capacity(hz_bullets *bullets, const hz_allocator *allocator, int capacity);
void hz_bullets_release(hz_bullets *bullets, const hz_allocator *allocator);

// Makes a column of zeros, unless it exists. `column` is such as &bullets->lifetime. From then on
// it follows its bullets, starts at zero for new ones, and is hashed and saved. False if there is
// no memory.
bool hz_bullets_need(hz_bullets *bullets, const hz_allocator *allocator, void *column);

// Frees the columns whose bits are not set.
void hz_bullets_keep_only(hz_bullets *bullets, const hz_allocator *allocator, uint64_t columns);

// These check the bullets that they are given. Spawning takes as many as there is room for.
bool hz_bullets_spawn(hz_bullets *bullets, const hz_allocator *allocator, const hz_bullet *given,
                      int count, hz_error *error);
bool hz_bullets_set(hz_bullets *bullets, const hz_allocator *allocator, int index,
                    const hz_bullet *given, hz_error *error);

hz_bullet hz_bullets_get(const hz_bullets *bullets, int index);
void hz_bullets_remove(hz_bullets *bullets, int index);
void hz_bullets_clear(hz_bullets *bullets);

// The id of a bullet's handle, made if it has none yet, or 0 if there is no memory.
uint64_t hz_bullets_name(hz_bullets *bullets, const hz_allocator *allocator, int index);

// The index of the bullet that an id names, though it be removed, or HZ_NONE if it is gone.
static inline int hz_bullets_locate(const hz_bullets *bullets, uint64_t id) {
    int slot = hz_slots_find(&bullets->names, id);
    return slot == HZ_NONE ? HZ_NONE : bullets->named.items[slot];
}

// The same, but HZ_NONE for a removed one too.
static inline int hz_bullets_find(const hz_bullets *bullets, uint64_t id) {
    int index = hz_bullets_locate(bullets, id);
    return index == HZ_NONE || bullets->marks[index] == HZ_MARK_REMOVED ? HZ_NONE : index;
}

// Zeroes the lanes past the last bullet, so that kernels may work on whole blocks.
void hz_bullets_pad(hz_bullets *bullets);

// Dropping bullets moves as few others as it can: those past the new end fill the holes, first to
// first. So the outcome follows from the marks alone, in whatever order they were made.
typedef struct hz_compaction {
    hz_mark mark;
    int end;      // the count afterwards
    int from, to; // the latest move
} hz_compaction;

// Starts to drop the bullets that have `mark`, of which there are `marked`.
hz_compaction hz_compaction_start(hz_bullets *bullets, hz_mark mark, int marked);

// Makes the next move, or finishes and returns false.
bool hz_compaction_next(hz_compaction *compaction, hz_bullets *bullets);

void hz_bullets_hash(const hz_bullets *bullets, hz_hasher *hasher);

#endif
