// A leg is a straight stretch of a bullet's path within one step. A turn or an edge of the arena
// ends it, and starts the next.
#ifndef HZ_SWARM_LEGS_H
#define HZ_SWARM_LEGS_H

#include "swarm/rules.h"
#include "swarm/touch.h"

typedef struct hz_leg {
    double from;      // the fraction of the step at which it starts; below 1
    hz_vec2 start;    // the bullet's position then
    hz_vec2 end;      // and at the end of the step, if nothing is in the way
    hz_vec2 velocity; // the bullet's; it differs from the path's while a body shoves it along
    int32_t bullet;
    bool is_turned; // a target has changed the bullet's course in this step
} hz_leg;

// Of a bullet that has yet to move. Its end is where the move will put it, bit for bit.
static inline hz_leg hz_first_leg(const hz_bullets *bullets, int index, float time) {
    hz_vec2 start = {bullets->x[index], bullets->y[index]};
    hz_vec2 velocity = {bullets->velocity_x[index], bullets->velocity_y[index]};
    return (hz_leg){0, start, hz_advance(start, velocity, time), velocity, index, false};
}

static inline void hz_put_bullet(hz_bullets *bullets, int index, hz_vec2 position,
                                 hz_vec2 velocity) {
    bullets->x[index] = position.x;
    bullets->y[index] = position.y;
    bullets->velocity_x[index] = velocity.x;
    bullets->velocity_y[index] = velocity.y;
}

// The flight along a leg, until it leaves the arena or the step ends.
hz_flight hz_leg_flight(const hz_leg *leg, const hz_rules *rules);

// Makes the leg the one that follows its flight across an edge. False if there is none.
bool hz_leg_cross_edge(hz_leg *leg, const hz_rules *rules, const hz_flight *flight);

#endif
