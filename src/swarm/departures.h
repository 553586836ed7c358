// The end of a swarm's step: dropping the bullets that leave, while its reports follow the rest.
#ifndef HZ_SWARM_DEPARTURES_H
#define HZ_SWARM_DEPARTURES_H

#include "swarm/bullets.h"
#include "swarm/frame.h"

typedef struct hz_departures {
    int leaving;                // how many have HZ_MARK_LEAVING
    int first_hit, first_graze; // this swarm's, in the frame's arrays
    bool out_of_order;          // its reports may not be in order of bullet
} hz_departures;

// A bullet that a report names stays, as a removed one. False if there was no memory for the
// reports, which are then left out.
bool hz_finish_departures(hz_bullets *bullets, const hz_swarm_frame *frame,
                          hz_departures departures);

#endif
