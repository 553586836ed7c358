// Pairs that wait for their patches, eight of one method at a time.
#ifndef HZ_PHYSICS_KERNELS_BATCH_H
#define HZ_PHYSICS_KERNELS_BATCH_H

#include "physics/kernels/rows.h"

typedef struct job {
    int32_t part_a, part_b;
    float time;    // the fraction of the coming frame at which to look
    int32_t round; // how many times it has been looked at already
    int32_t color; // of its contact, or HZ_NONE for a near pair
    int32_t index; // in that colour or list
} job;

typedef struct batch {
    job jobs[HZ_LANES];
    int count;
} batch;

// Settles the batch's jobs, and leaves in it those that need another look.
void HZ_KERNEL(hz_collide_batch)(hz_physics *physics, hz_method method, batch *waiting);

#endif
