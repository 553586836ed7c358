// The colliders that each bullet is passing through, so that it hits each of them once.
//
// A bullet's `passing` column starts a list, which every step makes afresh.
#ifndef HZ_SWARM_PASSAGES_H
#define HZ_SWARM_PASSAGES_H

#include "swarm/frame.h"
#include "swarm/kernels.h"

typedef struct hz_passage {
    hz_collider collider;
    int32_t next;      // an index plus one, or 0
    int32_t is_spread; // the collider has many parts, so there may be gaps in it
    hz_rect bounds;    // the collider's, once the bullet has come into a gap
} hz_passage;

typedef HZ_ARRAY(hz_passage) hz_passage_array;

// All zero is empty. Between steps only `now` means anything.
typedef struct hz_passages {
    hz_passage_array now, before;
    bool had_spread; // some passage of `before` is
} hz_passages;

// The lists of one batch.
typedef struct hz_passage_batch {
    hz_passages *passages;
    hz_bullets *bullets;
    hz_batch batch;
    int32_t before[HZ_BATCH]; // where its bullets' lists of the last step start
} hz_passage_batch;

void hz_passages_start_step(hz_passages *passages);
void hz_passages_start_batch(hz_passage_batch *lists, hz_passages *passages, hz_bullets *bullets,
                             hz_batch batch);

// Notes that a bullet touches a target, and sets `is_new` unless it was passing it already. False
// if there is no memory.
bool hz_passages_note(hz_passage_batch *lists, const hz_allocator *allocator, int bullet,
                      const hz_target *target, bool *is_new);

// Was it passing the collider in the last step?
bool hz_passages_had(const hz_passage_batch *lists, int bullet, hz_collider collider);

// A bullet in a gap of a collider is still passing it. False if there is no memory.
bool hz_passages_bridge_gaps(hz_passage_batch *lists, const hz_swarm_frame *frame, float reach);

void hz_passages_hash(const hz_passages *passages, hz_hasher *hasher);
void hz_passages_release(hz_passages *passages, const hz_allocator *allocator);

#endif
