// A swarm is many bullets of one shape, kept in columns. Bullets feel no gravity. Once a frame
// each moves by its velocity, meets what lies on its way, and gains its acceleration.
//
// A bullet is named by its index in the swarm, which holds until the next step.
#ifndef HAZUMI_SWARM_H
#define HAZUMI_SWARM_H

#include "error.h"
#include "handles.h"
#include "hit.h"
#include "shape.h"

#define HZ_MAX_BULLETS (1 << 26) // in one swarm

// What becomes of a bullet whose centre leaves the arena.
typedef enum hz_edge {
    HZ_EDGE_VANISH = 0,
    HZ_EDGE_WRAP, // it comes back in at the opposite edge
    HZ_EDGE_BOUNCE,
} hz_edge;

// What becomes of a bullet that meets a target. All but the last test its whole path, so that no
// speed lets it skip one.
typedef enum hz_response {
    HZ_RESPONSE_VANISH = 0, // at the first target on its path
    HZ_RESPONSE_PIERCE,     // it flies on, with one hit for each collider that it passes
    HZ_RESPONSE_RICOCHET,
    HZ_RESPONSE_OVERLAP, // it flies on, with a hit in each step that ends with the two overlapping
} hz_response;

typedef struct hz_swarm_def {
    int capacity;        // the most bullets it holds. Default 10,000
    hz_shape shape;      // hz_circle or hz_box. With none, bullets fly and hit nothing
    bool faces_velocity; // a box's x axis follows the velocity, and not the world's
    hz_rect arena;       // all zero for no edges
    hz_edge edge;
    uint64_t targets; // the groups whose bodies it hits; 0 for none

    hz_response response;
    float mass; // of a bullet; above 0, a hit pushes the body

    // From 0 to 1: the share of its speed against the target that a bullet loses when it pierces,
    // or of its speed along the normal when it ricochets.
    float speed_loss;

    uint64_t graze_targets; // the groups that a bullet grazes, once in its life
    float graze_distance;   // between the surfaces

    uint64_t member_of;     // the swarm's own groups. Default HZ_DEFAULT_GROUP
    uint64_t clash_targets; // the groups of other swarms whose bullets its own meet
} hz_swarm_def;

typedef struct hz_bullet {
    hz_vec2 position;
    hz_vec2 velocity;
    hz_vec2 acceleration;
    int lifetime; // steps left in which it moves and can hit; 0 for no end
    int32_t user_data;
} hz_bullet;

// A swarm's own columns, for reading in place. They last until the swarm next changes. A column
// that no bullet has needed yet is NULL, and stands for zeros.
typedef struct hz_columns {
    int count; // of indices, removed bullets too
    const float *x, *y;
    const float *velocity_x, *velocity_y;
    const float *acceleration_x, *acceleration_y;
    const int32_t *lifetime;
    const int32_t *user_data;
    const uint8_t *removed; // not 0 for a bullet that is removed, and keeps its index for now
} hz_columns;

typedef struct hz_swarm_counts {
    int bullets;      // not counting removed ones
    uint64_t spawned; // so far
    uint64_t refused; // so far, because the swarm was full
} hz_swarm_counts;

HZ_API hz_swarm hz_swarm_create(hz_world *world, const hz_swarm_def *def);
HZ_API hz_status hz_swarm_destroy(hz_world *world, hz_swarm swarm);
HZ_API bool hz_swarm_exists(const hz_world *world, hz_swarm swarm); // never an error

// All swarms, in the way of hz_world_next_body.
HZ_API hz_swarm hz_world_next_swarm(const hz_world *world, hz_swarm swarm);

// The swarm's def with the defaults filled in. Any field may be changed; the capacity not to
// less than the bullets it holds.
HZ_API hz_swarm_def hz_swarm_settings(hz_world *world, hz_swarm swarm);
HZ_API hz_status hz_swarm_set_settings(hz_world *world, hz_swarm swarm, const hz_swarm_def *def);

// Adds `count` bullets at the end and returns how many it took. A full swarm refuses the rest and
// counts them, which is no error. One bad bullet fails the whole call.
HZ_API int hz_swarm_spawn(hz_world *world, hz_swarm swarm, const hz_bullet *bullets, int count);

// A removed bullet keeps its index and its room until the next step, so that the other indices
// hold; so does one that ends in the step in which it hits. Removing it twice is no error.
HZ_API hz_status hz_swarm_remove(hz_world *world, hz_swarm swarm, int index);

// Empties the swarm at once, which ends its indices.
HZ_API hz_status hz_swarm_clear(hz_world *world, hz_swarm swarm);

HZ_API hz_bullet hz_swarm_bullet(hz_world *world, hz_swarm swarm, int index);
HZ_API hz_status hz_swarm_set_bullet(hz_world *world, hz_swarm swarm, int index,
                                     const hz_bullet *bullet);

// A bullet's handle, which lasts as long as it does. Asking again gives the same one.
HZ_API hz_bullet_handle hz_swarm_bullet_handle(hz_world *world, hz_swarm swarm, int index);

// The bullet's index in its swarm for now, or -1 once it is removed or gone. Never an error.
HZ_API int hz_bullet_index(const hz_world *world, hz_bullet_handle bullet);

HZ_API hz_swarm_counts hz_swarm_counts_of(hz_world *world, hz_swarm swarm);
HZ_API hz_columns hz_swarm_columns(hz_world *world, hz_swarm swarm);

// Positions between two frames, for drawing: before the last step at fraction 0, now at 1. Writes
// up to `capacity` of them, by index, and returns how many there are.
HZ_API int hz_swarm_positions_between(hz_world *world, hz_swarm swarm, float fraction,
                                      hz_vec2 *positions, int capacity);

#endif
