// Pairs of parts whose boxes meet. Each is in one place: `near` if it could collide but is not yet
// close, the contact graph if it is, or `ghosts` if it only has to be logged or sensed. A sleeper's
// contacts are kept in sleep.h.
#ifndef HZ_PHYSICS_PAIRS_H
#define HZ_PHYSICS_PAIRS_H

#include "physics/bodies.h"
#include "physics/pair_set.h"
#include "physics/parts.h"

// The budget. Each pair is charged to whichever of its two parts has fewer, and is refused if both
// have this many; twice as many if one cannot yield, so that a crowd still finds the floor. A heap
// needs about five. The budget is each part's own, so a crowd cannot starve the rest of the world.
#define HZ_PAIR_BUDGET 32

// A patch takes time in proportion to the corners, so two parts with more than this many get half.
#define HZ_MANY_CORNERS 64

// Ghosts are counted apart, so that they never cost a contact. A sensor may see a whole crowd.
#define HZ_SENSED_BUDGET 128

// Sensors, and colliders of many parts, could still take too much. So in a world that has more
// pairs of one sort than this, and more than HZ_PAIR_BUDGET for each collider, budgets are a
// quarter. For ghosts half as many are enough for that, and are then the most that a part gets.
#define HZ_AMPLE_PAIRS (1 << 18)
#define HZ_LEAST_BUDGET (HZ_PAIR_BUDGET / 4) // below which none falls

// Which kernel makes a pair's contact.
typedef enum hz_method {
    HZ_TWO_CIRCLES,
    HZ_HULL_AND_CIRCLE,
    HZ_TWO_QUADS,
    HZ_TWO_OCTAGONS,
    HZ_ANY_HULLS,
    HZ_METHOD_COUNT,

    // Marks for pairs that hz_sweep_pairs is to take out of the list.
    HZ_PAIR_DROPPED = HZ_METHOD_COUNT,
    HZ_PAIR_MOVED_ON,
} hz_method;

typedef struct hz_pair {
    int32_t body_a, body_b;
    float gap;      // the parts are at least this far apart; each frame's motion is taken off it
    int32_t method; // hz_method
    int32_t part_a, part_b;
} hz_pair;

typedef HZ_ARRAY(hz_pair) hz_pair_array;

typedef struct hz_pairs {
    hz_pair_set set;
    hz_pair_array near; // has room for every pair in the set
    hz_pair_array ghosts;
} hz_pairs;

hz_method hz_method_of(hz_part_kind larger, hz_part_kind smaller);

typedef enum hz_relation { HZ_UNRELATED, HZ_GHOSTLY, HZ_SOLID } hz_relation;

hz_relation hz_relation_of(const hz_physics *physics, int a, int b);

// Is one of the two parts a sensor that sees the other?
bool hz_pair_is_sensed(const hz_physics *physics, int a, int b);

// Two parts whose boxes have come to meet. Part a has moved.
typedef struct hz_offer {
    int32_t a, b;
    hz_relation relation; // once it is sifted
} hz_offer;

// Could sifting keep an offer of part a, and any part that is like b and has at least these loads?
bool hz_is_worth_offering(const hz_physics *physics, int a, int b, const uint8_t loads[2]);

// Keeps, and counts, the offers that mean something and have no pair yet. Any thread may sift.
int hz_sift_offers(const hz_physics *physics, hz_offer *offers, int count);

// Adds the pairs of sifted offers, but for those that are over budget.
void hz_add_pairs(hz_physics *physics, const hz_offer *offers, int count);

// Takes one marked pair out of a list, whose last takes its place; and all of them.
void hz_take_pair_out(hz_physics *physics, hz_pair_array *list, int index);
void hz_sweep_pairs(hz_physics *physics, hz_pair_array *list);

// Brings pairs and contacts up to date with parts that were removed or changed.
void hz_review_pairs(hz_physics *physics);

// Do the groups of two parts ask for their contacts to be recorded?
bool hz_pair_is_logged(const hz_physics *physics, int a, int b);

void hz_pairs_release(hz_pairs *pairs, const hz_allocator *allocator);

#endif
