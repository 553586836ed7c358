// Following one bullet along one leg: its hits, its graze, and how the leg ends.
#ifndef HZ_SWARM_FOLLOW_H
#define HZ_SWARM_FOLLOW_H

#include "swarm/legs.h"
#include "swarm/step.h"

// The bullets of a batch that the arena's edges must look at. One may be there twice.
typedef struct hz_strays {
    int32_t items[2 * HZ_BATCH];
    int count;
} hz_strays;

// The targets that one leg comes near, in order of part.
typedef struct hz_lineup {
    const hz_strike *to_hit, *to_graze;
    int hit_count, graze_count;
} hz_lineup;

// What following the legs of one batch works with.
typedef struct hz_follower {
    hz_swarm_step swarm;
    hz_passage_batch *lists;
    hz_strays *strays;
    bool complete; // nothing has been left out for want of memory
} hz_follower;

// Adds its reports, and removes the bullet or puts its columns right. With a deadline of 1 or less
// the bullet ends then. Returns true if the leg has become another one, which is still to follow.
bool hz_follow_leg(hz_follower *run, hz_leg *leg, const hz_lineup *suspects, float deadline);

// Does the same, with no exact test, if a bullet's only suspect is a target that it surely ends
// inside and was piercing already. That is most of what a piercing swarm meets.
bool hz_follow_passage(hz_follower *run, int bullet, const hz_target *target);

// Finds the fraction of the step at which a leg would end, and changes nothing. False if there is
// no memory.
bool hz_foresee_leg(const hz_swarm_step *swarm, const hz_leg *leg, const hz_lineup *suspects,
                    float *until);

#endif
