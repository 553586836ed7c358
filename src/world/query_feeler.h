// A feeler is a convex hull that is held against the world's parts, or moved among them. Queries
// and characters are both built on it.
#ifndef HZ_WORLD_QUERY_FEELER_H
#define HZ_WORLD_QUERY_FEELER_H

#include "geometry/separation.h"
#include "geometry/sweep.h"
#include "physics/physics.h"

typedef struct hz_feeler {
    hz_hull hull; // solid
    hz_dtransform place;
    double slack; // how far it may sink into a part and still pass; 0 if it has no area
} hz_feeler;

// Where a moving feeler or a ray meets a part.
typedef struct hz_finding {
    int part, collider;
    double fraction;
    float rank;  // of findings at one fraction, the lowest has the truest normal
    bool inside; // it started deeper than its slack; the normal shows the part's nearest way out
    hz_dvec2 normal; // unit, out of the part
    hz_vec2 point;   // left for whoever keeps the finding to work out
} hz_finding;

hz_feeler hz_feeler_of(const hz_physics *physics, hz_hull hull, hz_dtransform place);

// Large enough in spite of rounding.
hz_rect hz_feeler_bounds(const hz_feeler *feeler);

// From a part to the feeler, in the world.
hz_separation hz_feeler_separation(const hz_physics *physics, const hz_feeler *feeler, int part);

// The middle of the place where the feeler touches a part at this normal. A face that tilts away
// by no more than `flatness` touches all along.
hz_dvec2 hz_feeler_touch_point(const hz_physics *physics, const hz_feeler *feeler, int part,
                               hz_dvec2 normal, double flatness);

// A part is met when it is first touched, but only if the feeler would go on to sink into it by
// more than its slack. That is why a feeler that slides along a surface never meets the seams in
// it.
bool hz_feeler_meets(const hz_physics *physics, const hz_feeler *feeler, hz_dvec2 translation,
                     int part, hz_finding *finding);

// False if the collider is one-way, and lets through what meets it at this normal.
bool hz_part_resists(const hz_physics *physics, int part, hz_dvec2 normal);

// An order that does not depend on the trees.
static inline bool hz_comes_before(const hz_finding *a, const hz_finding *b) {
    if ((float)a->fraction != (float)b->fraction) {
        return a->fraction < b->fraction;
    }
    if (a->rank != b->rank) {
        return a->rank < b->rank;
    }
    return a->collider != b->collider ? a->collider < b->collider : a->part < b->part;
}

// Along a unit direction.
static inline hz_dvec2 hz_farthest_point(const hz_hull *hull, hz_dtransform place,
                                         hz_dvec2 direction) {
    int corner = hz_hull_support(hull, hz_dunrotate(place.rotation, direction), 0);
    return hz_dadvance(hz_dto_world(place, hz_hull_point(hull, corner)), direction,
                       (double)hull->radius);
}

// For an answer, in which -0 would look odd.
static inline hz_vec2 hz_plain(hz_dvec2 v) {
    return (hz_vec2){(float)v.x + 0.0f, (float)v.y + 0.0f};
}

static inline hz_dtransform hz_part_place(const hz_physics *physics, int part) {
    return hz_widen_transform(physics->bodies.transforms[physics->parts.items[part].body]);
}

#endif
