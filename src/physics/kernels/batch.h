// Pairs that wait for their patches, eight of one method at a time.
#ifndef HZ_PHYSICS_KERNELS_BATCH_H
#define HZ_PHYSICS_KERNELS_BATCH_H

#include "physics/kernels/rows.h"

typedef struct job {
    int32_t part_a, part_b;
    float time;    // the fraction of the coming frame at which to look
    int32_t round; // how many times it has been looked at already
    int32_t color; // of its contact, or HZ_NEAR_LIST
    int32_t index; // in that colour or list
} job;

typedef struct batch {
    job jobs[HZ_LANES];
    int count;
} batch;

enum { MOST_ARRIVALS = 64 };

// One thread's work in the narrow phase.
typedef struct screen {
    hz_physics *physics;
    batch batches[HZ_METHOD_COUNT];

    // New contacts, and the near pairs that they were, until there are enough to hand in.
    hz_contact_record arrivals[MOST_ARRIVALS];
    int32_t arrived_pairs[MOST_ARRIVALS];
    int arrival_count;
} screen;

// Settles the jobs of one method, and leaves in its batch those that need another look.
void HZ_KERNEL(hz_collide_batch)(screen *s, hz_method method);

#endif
