// What a hit does to a bullet's course, and to the body that it strikes.
#ifndef HZ_SWARM_IMPACT_H
#define HZ_SWARM_IMPACT_H

#include "swarm/frame.h"
#include "swarm/legs.h"

typedef struct hz_collision {
    const hz_swarm_frame *frame;
    const hz_rules *rules;
    const hz_flight *flight;
    const hz_target_touch *touch;
} hz_collision;

// The body gains all the momentum of a bullet that ends. Returns the impulse.
hz_vec2 hz_absorb(const hz_collision *collision, hz_vec2 velocity);

// These make the leg the one that follows, and set the impulse that the body gained. A ricochet
// returns false if the two were parting already, so that the bullet was only moved aside.
void hz_pierce(const hz_collision *collision, hz_leg *leg, hz_vec2 *impulse);
bool hz_ricochet(const hz_collision *collision, hz_leg *leg, hz_vec2 *impulse);

#endif
