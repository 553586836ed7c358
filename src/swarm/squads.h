// Flying a large swarm on several threads. It is cut into squads of whole batches, each with lists
// of its own, and those are then joined into just what one thread would have made.
#ifndef HZ_SWARM_SQUADS_H
#define HZ_SWARM_SQUADS_H

#include "swarm/step.h"

// Does what hz_fly_batches does to all the batches.
hz_flown hz_fly_in_squads(const hz_swarm_step *swarm, bool traces);

void hz_squads_release(hz_squads *squads, const hz_allocator *allocator);

#endif
