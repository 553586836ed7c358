// Which of the parts that a flight touches count: not a one-way collider's back, nor a face that is
// hidden within a collider.
#ifndef HZ_SWARM_FACES_H
#define HZ_SWARM_FACES_H

#include "swarm/rules.h"
#include "swarm/strikes.h"
#include "swarm/touch.h"

// Replaces `touches` with those of the suspects that count, by time, then collider, then part. Only
// the first HZ_MOST_TOUCHES are sure to be in that order. False if there is no memory.
bool hz_find_touches(const hz_flight *flight, const hz_rules *rules, const hz_strike *suspects,
                     int count, const hz_allocator *allocator, hz_target_touches *touches);

#endif
