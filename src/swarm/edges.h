// What the arena's edges do to a bullet, however far past them it is.
#ifndef HZ_SWARM_EDGES_H
#define HZ_SWARM_EDGES_H

#include "swarm/rules.h"

// Brings a bullet back within rules->limits, or returns false if it vanishes instead.
bool hz_apply_edges(const hz_rules *rules, hz_vec2 *position, hz_vec2 *velocity);

#endif
