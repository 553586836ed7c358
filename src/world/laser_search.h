// Finding the colliders that stop a laser, and those that it hits and grazes.
#ifndef HZ_WORLD_LASER_SEARCH_H
#define HZ_WORLD_LASER_SEARCH_H

#include "physics/physics.h"
#include "world/laser_table.h"

// Cuts a laser that is wholly lit short, where its middle line first meets what stops it.
void hz_laser_stop(hz_laser_info *laser, const hz_physics *physics);

// The farthest that any point of any body moved in the last step.
float hz_longest_body_move(const hz_physics *physics);

// Replaces the table's finds with the parts that a laser met in the last step, in no set order and
// some more than once. False if there is no memory.
bool hz_laser_search(hz_laser_table *lasers, int slot, const hz_physics *physics,
                     float longest_move);

#endif
