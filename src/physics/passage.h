// The way that one part goes past another in this step, between the solver and the new poses.
#ifndef HZ_PHYSICS_PASSAGE_H
#define HZ_PHYSICS_PASSAGE_H

#include "physics/part_search.h"

// The parts that a fast body's part may come near, in the trees named.
hz_part_search hz_search_way(const hz_physics *physics, int part, uint32_t trees);

// A cheap test, which rules out most of those.
bool hz_may_pass(const hz_physics *physics, int part, int other);

typedef struct hz_strike {
    float time;     // from 0 to 1, which is none
    hz_vec2 normal; // then, in the world, out of what is struck
    int body;       // that is struck
    float excess;   // how much deeper it is by then than at the start, if it started inside
} hz_strike;

// Replaces `first` if the part strikes the other sooner. Seams, one-way sides and the hook have
// their say.
void hz_try_strike(hz_physics *physics, int part, int other, hz_strike *first);

// Do the two start apart, and overlap at some time?
bool hz_comes_to_overlap(const hz_physics *physics, int part, int other);

#endif
