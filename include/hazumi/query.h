// Asking a world what is where. Answers hold for the world as it is now, with no step needed after
// a change, and come in a fixed order. A collider is reported once, however many pieces it has.
//
// A NULL filter takes every collider but sensors. Disabled bodies are never found. A call that
// lists things writes up to `capacity` of them, and returns how many there are.
#ifndef HAZUMI_QUERY_H
#define HAZUMI_QUERY_H

#include "body.h"

// Bits for a filter's `types`.
enum {
    HZ_DYNAMIC_BODIES = 1 << HZ_DYNAMIC,
    HZ_KINEMATIC_BODIES = 1 << HZ_KINEMATIC,
    HZ_STATIC_BODIES = 1 << HZ_STATIC,
};

typedef struct hz_filter {
    uint64_t groups;         // takes the members of any of these; 0 takes all
    uint64_t passes_through; // leaves out the members of any of these
    unsigned types;          // of bodies; 0 takes all
    hz_body ignore;          // such as the one that is looking. It may be stale
    bool sensors;            // takes sensors too
    bool from_outside;       // a cast leaves out the colliders that it starts in
} hz_filter;

typedef struct hz_found {
    hz_body body;
    hz_collider collider;
} hz_found;

// Where a cast meets a collider, or the place on one that is nearest to a point.
typedef struct hz_query_hit {
    hz_body body;
    hz_collider collider;
    hz_vec2 point;
    hz_vec2 normal; // unit, out of the collider
    float fraction; // of the way, from 0 to 1
    bool inside;    // it started in the collider: the fraction and the normal are zero
} hz_query_hit;

// The colliders that hold a point, or have it on their surface.
HZ_API int hz_world_overlap_point(hz_world *world, hz_vec2 point, const hz_filter *filter,
                                  hz_found *found, int capacity);

// The colliders that overlap a shape, which is placed with hz_shape_at. Touching is not enough,
// except for a shape that has no area.
HZ_API int hz_world_overlap(hz_world *world, hz_shape shape, const hz_filter *filter,
                            hz_found *found, int capacity);

// Is there room for this shape? It may sink as far into things as a resting body does: 5 mm.
HZ_API bool hz_world_is_free(hz_world *world, hz_shape shape, const hz_filter *filter);

// The collider nearest to a point, if one is within `range`, of which `fraction` is then a share.
HZ_API bool hz_world_nearest(hz_world *world, hz_vec2 point, float range, const hz_filter *filter,
                             hz_query_hit *nearest);

// Does the ray from `origin` to origin + translation meet anything? `nearest` may be NULL, which is
// faster. After a miss it has no body, a fraction of 1, and the end of the ray for its point.
// One-way colliders stop only the casts that come at them from their solid side.
HZ_API bool hz_world_ray_cast(hz_world *world, hz_vec2 origin, hz_vec2 translation,
                              const hz_filter *filter, hz_query_hit *nearest);

// The same for a shape that moves without turning. It passes whatever it would sink into by less
// than 5 mm, so it can slide along a floor that it rests on. After a miss, the point is where the
// shape's position ends up.
HZ_API bool hz_world_shape_cast(hz_world *world, hz_shape shape, hz_vec2 translation,
                                const hz_filter *filter, hz_query_hit *nearest);

// Every collider on the way, nearest first.
HZ_API int hz_world_ray_cast_all(hz_world *world, hz_vec2 origin, hz_vec2 translation,
                                 const hz_filter *filter, hz_query_hit *hits, int capacity);
HZ_API int hz_world_shape_cast_all(hz_world *world, hz_shape shape, hz_vec2 translation,
                                   const hz_filter *filter, hz_query_hit *hits, int capacity);

// As hz_world_next_body, for the bodies that are in one of `groups`, or have a collider that is.
// Disabled bodies are among them.
HZ_API hz_body hz_world_next_body_in(const hz_world *world, hz_body body, uint64_t groups);

// A blast strikes each body once, at the nearest point that it can see, and pushes straight away
// from its centre. Its strength falls steadily from 1 at `inner_radius` to 0 at `radius`.
typedef struct hz_blast_def {
    hz_vec2 center;
    float radius, inner_radius;
    float impulse;           // at full strength. A negative one pulls
    float speed;             // a further push, which gives light and heavy bodies this same speed
    const hz_filter *filter; // what it strikes
    const hz_filter *walls;  // what gives shelter; NULL for nothing
} hz_blast_def;

typedef struct hz_blasted {
    hz_body body;
    hz_collider collider;
    hz_vec2 point;
    hz_vec2 direction; // unit, away from the centre; zero for a body that is centred on it
    float strength;    // from 0 to 1: for damage
} hz_blasted;

// Pushes the dynamic bodies in reach at once. It lists every body that it strikes, of any type.
HZ_API int hz_world_blast(hz_world *world, const hz_blast_def *def, hz_blasted *struck,
                          int capacity);

#endif
