// What lasers do in a world's step, in order. The swarms fly between the second and the third.
#ifndef HZ_WORLD_LASER_STAGE_H
#define HZ_WORLD_LASER_STAGE_H

#include "world/world.h"

// Destroys those that are over, and moves the others, but for those that bullets carry.
void hz_lasers_move(hz_world *world);

// Adds the bullets that will fly into a laser to the approaches. False if it left some out.
bool hz_lasers_find_approaches(hz_world *world, hz_swarm_steps swarms);

// Moves those that bullets carry, reports hits and grazes, and counts time down. False if there was
// no memory for some reports.
bool hz_lasers_finish(hz_world *world);

// After its def has changed: a jump to where that puts it.
void hz_laser_place(hz_world *world, int slot);

// Has it no carrier, or one that is still there?
bool hz_laser_is_borne(const hz_world *world, const hz_laser_def *def);

#endif
