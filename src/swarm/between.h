// Positions between two frames, found by flying each bullet backwards through the last step.
#ifndef HZ_SWARM_BETWEEN_H
#define HZ_SWARM_BETWEEN_H

#include "swarm/bullets.h"
#include "swarm/rules.h"

// Where `count` bullets from `first` on were at `fraction` of the last step.
void hz_bullets_between(const hz_bullets *bullets, const hz_rules *rules, float fraction, int first,
                        int count, hz_vec2 *positions);

#endif
