// Keeps the search for pairs linear where thousands of parts overlap. Parts that groups and the
// budget treat alike are one class, and each node of the trees knows the classes below it. A search
// then skips the nodes whose offers would all be sifted out, so the sieve changes no result.
#ifndef HZ_PHYSICS_SIEVE_H
#define HZ_PHYSICS_SIEVE_H

#include "physics/broad_phase.h"

enum { HZ_SIEVE_CLASSES = 63 }; // the last bit stands for all the parts that found no class

typedef struct hz_sieve_class {
    int32_t part;     // any one of it
    uint8_t loads[2]; // that all of it have at least
} hz_sieve_class;

// It lasts for one search. With `finds` and `class_count` zero, it lets everything through.
struct hz_sieve {
    int64_t finds; // boxes that have met since it was last made
    int class_count;
    hz_sieve_class classes[HZ_SIEVE_CLASSES];
    uint64_t *present[HZ_NO_TREE]; // a bit a class, laid out as a tree's nodes are
};

// Counts boxes that met. The sieve is made, or made afresh, once they are many for each part.
void hz_sieve_count(hz_sieve *sieve, hz_physics *physics, int finds);

// The classes in which a part could find a new pair.
uint64_t hz_sieve_wants(const hz_sieve *sieve, const hz_physics *physics, int part);

// Of the leaves of a node, given what each wants, those that want any of some classes.
static inline uint32_t hz_sieve_lanes(const uint64_t wants[HZ_LANES], uint64_t classes) {
    uint32_t lanes = 0;
    for (int lane = 0; lane < HZ_LANES; lane++) {
        lanes |= (uint32_t)((wants[lane] & classes) != 0) << lane;
    }
    return lanes;
}

#endif
