// A collider is a shape attached to a body, with a material and groups.
#ifndef HAZUMI_COLLIDER_H
#define HAZUMI_COLLIDER_H

#include "error.h"
#include "handles.h"
#include "shape.h"

#define HZ_DEFAULT_GROUP UINT64_C(1)
#define HZ_ALL_GROUPS UINT64_MAX

// A NULL material is density 1, friction 0.6 and restitution 0.
typedef struct hz_material {
    float density;     // mass for each square unit
    float friction;    // a pair has the square root of the product of its two
    float restitution; // the share of speed that a bounce keeps; a pair has the larger of its two

    // A conveyor: the surface runs round the shape at this speed, turning from +x towards +y.
    float surface_speed;

    // Friction against rolling, from 0 to about 1: a round shape stays put on a slope with this
    // gradient. A pair has the larger of its two.
    float rolling_resistance;
} hz_material;

// Masks with a bit for each of 64 groups. NULL groups are {HZ_DEFAULT_GROUP, 0, 0}.
typedef struct hz_groups {
    uint64_t member_of;
    uint64_t passes_through; // either side's mask stops a collision
    uint64_t logs;           // either side's mask records the pair, whether it collides or not
} hz_groups;

// The game's own numbers. The world only keeps them.
typedef struct hz_user_data {
    int64_t integer;
    double real;
} hz_user_data;

typedef struct hz_collider_def {
    hz_shape shape; // in the body's frame
    const hz_material *material;
    const hz_groups *groups; // NULL for the body's
    bool sensor;             // it stops nothing, and reports what enters and leaves it: see event.h

    // If not zero, a direction in the body's frame: the collider is solid only to what comes at it
    // from that side. For a platform, it is up.
    hz_vec2 one_way;

    hz_user_data user_data; // apart from its body's
} hz_collider_def;

typedef enum hz_space {
    HZ_LOCAL_SPACE = 0, // the body's frame
    HZ_WORLD_SPACE,
} hz_space;

// The body's mass follows its colliders, unless it was set directly. A change that would leave a
// dynamic body with no mass fails.
HZ_API hz_collider hz_collider_create(hz_world *world, hz_body body, const hz_collider_def *def);
HZ_API hz_status hz_collider_destroy(hz_world *world, hz_collider collider);
HZ_API bool hz_collider_exists(const hz_world *world, hz_collider collider); // never an error

HZ_API hz_body hz_collider_body(hz_world *world, hz_collider collider);

// The shape as it was given. Its points or tiles are the world's copy, and last until the next call
// that makes or destroys a collider or sets a tile, even if that fails.
HZ_API hz_shape hz_collider_shape(hz_world *world, hz_collider collider);

// Writes up to `capacity` vertices and returns how many there are: a polygon's corners, turning
// from +x towards +y; the ends of a segment or capsule; a circle's centre; the points of a chain or
// loop; the four corners of a grid.
HZ_API int hz_collider_vertices(hz_world *world, hz_collider collider, hz_space space,
                                hz_vec2 *vertices, int capacity);

// The tiles of a collider made from hz_tiles, from 0 to 255. Outside the grid they read as 0.
HZ_API int hz_collider_tile(hz_world *world, hz_collider collider, int column, int row);
HZ_API hz_status hz_collider_set_tile(hz_world *world, hz_collider collider, int column, int row,
                                      int tile);

// What its def gave; the direction comes back with a length of 1.
HZ_API bool hz_collider_sensor(hz_world *world, hz_collider collider);
HZ_API hz_vec2 hz_collider_one_way(hz_world *world, hz_collider collider);

HZ_API hz_material hz_collider_material(hz_world *world, hz_collider collider);
HZ_API hz_status hz_collider_set_material(hz_world *world, hz_collider collider,
                                          hz_material material);

HZ_API hz_groups hz_collider_groups(hz_world *world, hz_collider collider);
HZ_API hz_status hz_collider_set_groups(hz_world *world, hz_collider collider, hz_groups groups);

HZ_API hz_user_data hz_collider_user_data(hz_world *world, hz_collider collider);
HZ_API hz_status hz_collider_set_user_data(hz_world *world, hz_collider collider,
                                           hz_user_data data);

#endif
