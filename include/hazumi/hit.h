// What bullets met in the last step: hits and grazes on colliders, and clashes with each other.
//
// The arrays last until the next step. Removing and destroying things while reading them is safe.
// A bullet that the step removed keeps its index until the next one, so it can still be read.
#ifndef HAZUMI_HIT_H
#define HAZUMI_HIT_H

#include "handles.h"
#include "math.h"

// A hit or a graze. Under HZ_RESPONSE_OVERLAP a hit's point is its position, and it has no normal.
typedef struct hz_hit {
    hz_swarm swarm;
    int bullet;
    int32_t user_data; // the bullet's
    hz_body body;
    hz_collider collider;
    hz_vec2 position; // the bullet's, at that moment
    hz_vec2 velocity; // the bullet's, as it arrived
    hz_vec2 point;    // on the collider's surface
    hz_vec2 normal;   // unit, out of the collider
    hz_vec2 impulse;  // given to the body
    float fraction;   // of the step
    bool ended;       // the step removed the bullet, for this or any other reason
} hz_hit;

typedef struct hz_hits {
    const hz_hit *items;
    int count;
} hz_hits;

// One of the two bullets of a clash.
typedef struct hz_clasher {
    hz_swarm swarm;
    int bullet;
    int32_t user_data;
    bool ended; // the step removed it
} hz_clasher;

// Two bullets that met, or a bullet that flew into a laser.
typedef struct hz_clash {
    hz_clasher a; // of the swarm whose clash_targets name the other. All zero for a laser
    hz_clasher b;
    hz_laser laser; // in the place of a
    hz_vec2 point;
    float fraction; // of the step
} hz_clash;

typedef struct hz_clashes {
    const hz_clash *items;
    int count;
} hz_clashes;

// By swarm, then bullet, then time, then collider.
HZ_API hz_hits hz_world_hits(const hz_world *world);
HZ_API hz_hits hz_swarm_hits(hz_world *world, hz_swarm swarm);
HZ_API hz_hits hz_world_grazes(const hz_world *world);
HZ_API hz_hits hz_swarm_grazes(hz_world *world, hz_swarm swarm);

// By time.
HZ_API hz_clashes hz_world_clashes(const hz_world *world);

#endif
