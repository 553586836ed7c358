// Following the bullets of a batch along their paths, to meet whatever lies on them.
#ifndef HZ_SWARM_TRACE_H
#define HZ_SWARM_TRACE_H

#include "swarm/follow.h"

// In one step, past turns and edges. After so many a bullet that has been turned stays where it is
// for the rest of the step, and any other flies on untested.
#define HZ_MOST_LEGS 32

// Before a step's first batch. False if there is no memory, and then the swarm cannot be traced.
bool hz_trace_prepare(const hz_swarm_step *swarm);
bool hz_trace_reserve(hz_workspace *workspace, const hz_allocator *allocator); // for another one

// Before and after a batch moves. The second adds its hits and grazes, removes the bullets that
// end, and puts right those that turn. Short of memory, it leaves some out and returns false.
void hz_trace_note_starts(const hz_swarm_step *swarm, hz_batch batch);
bool hz_trace_batch(const hz_swarm_step *swarm, hz_batch batch, hz_strays *strays);

// For up to HZ_BATCH bullets that have yet to move: the fraction of the step for which each will
// fly straight. It changes nothing. False if there is no memory.
bool hz_trace_straight_runs(const hz_swarm_step *swarm, const int32_t *indices, int count,
                            float *fractions);

#endif
