// Noticing which parts have changed as targets, at a cost that follows the changes and not the
// parts.
#ifndef HZ_WORLD_SIGHTINGS_H
#define HZ_WORLD_SIGHTINGS_H

#include "physics/physics.h"

// What was last seen of one part slot.
typedef struct hz_sighting {
    uint64_t groups;     // 0 if it is no target
    uint64_t changed_in; // the review that last found it changed
    uint32_t generation;
    bool is_at_rest;
} hz_sighting;

// All zero is ready.
typedef struct hz_sightings {
    HZ_ARRAY(hz_sighting) parts;
    hz_int_array changes;    // the parts that this review has found changed
    HZ_ARRAY(uint8_t) awake; // the bodies' bits, after the last step
    uint64_t review;         // counts them
    bool is_current;         // they have missed no change
    bool starts_over;        // they had, before this review
} hz_sightings;

// Takes in what was edited since the last step. It must come just before each step of the bodies,
// which forgets that. With no swarm to serve, `is_needed` is false and it costs nothing.
void hz_sightings_start_review(hz_sightings *seen, const hz_physics *physics, bool is_needed);

// After that step: takes in the bodies that woke, came to rest or were enabled.
void hz_sightings_finish_review(hz_sightings *seen, const hz_physics *physics);

void hz_sightings_release(hz_sightings *seen, const hz_allocator *allocator);

#endif
