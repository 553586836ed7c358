// Sleeping bodies, and waking them. A sleeper's parts lie in the resting tree, its near pairs are
// forgotten, and its contacts are kept out of the graph with their impulses, so it costs nothing.
#ifndef HZ_PHYSICS_SLEEP_H
#define HZ_PHYSICS_SLEEP_H

#include "physics/graph.h"

typedef struct hz_dormant {
    hz_contact_record contact;
    int32_t next; // kept by the same body, or next free; plus one
} hz_dormant;

// All zero is a world in which nothing sleeps.
typedef struct hz_sleep {
    HZ_ARRAY(hz_dormant) dormants;
    int32_t first_free; // plus one
    int used;
    int frames; // since sleep was last considered
} hz_sleep;

// At the end of a step, now and then: finds the islands, and puts the still ones to sleep.
void hz_consider_sleep(hz_physics *physics);

// Wakes the body's island if it is asleep, and keeps it awake for a while. These add contacts to
// the graph, so they must not be called while that is being read.
void hz_wake(hz_physics *physics, int body);
void hz_wake_all(hz_physics *physics);

// Call these before a change to something that sleepers may lean or hang on.
void hz_wake_around_part(hz_physics *physics, int part);
void hz_wake_around_body(hz_physics *physics, int body);

void hz_sleep_scale_impulses(hz_sleep *sleep, float factor);

// Are its contacts dormant? Those of a kinematic body at rest are not.
static inline bool hz_is_sleeper(const hz_body_table *bodies, int body) {
    return hz_bit(bodies->asleep, body) && hz_body_yields(bodies, body);
}

#endif
