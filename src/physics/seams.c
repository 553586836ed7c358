#include "physics/seams.h"

#include "geometry/separation.h"
#include "physics/part_search.h"
#include "physics/physics.h"

#include <float.h>

// Radians. Within the first, a normal is that of a face. A body that yields rocks on its flat side,
// so two points there count as a face within the second.
#define FLAT 1.0e-3
#define ROCKING 0.25

// A seamed part and its visitor, in the frame of the part's body.
typedef struct visit {
    const hz_physics *physics;
    int part, visitor;
    hz_hull hull, visitor_hull;
    hz_dtransform in_world, placed; // the part's body, and the visitor's
    hz_dvec2 visitor_middle;
    double slop;
} visit;

// A patch as the seamed part sees it. The points are on the part's core.
typedef struct touch {
    hz_dvec2 outward;
    hz_dvec2 deepest, middle;
    double separation;
} touch;

typedef enum probe_kind { AT_CORNER, OVER_FACE } probe_kind;

// A point of the part's surface and the direction out of it.
typedef struct probe {
    probe_kind kind;
    hz_dvec2 point, outward;
} probe;

static touch touch_of(const visit *v, const hz_patch *patch, bool is_reference) {
    hz_dvec2 normal = hz_widen(patch->normal), points[2];
    hz_dvec2 outward = is_reference ? normal : hz_drotate(v->placed.rotation, hz_dnegate(normal));
    double radii = (double)v->hull.radius + (double)v->visitor_hull.radius;
    for (int i = 0; i < 2; i++) {
        int given = hz_min_int(i, patch->count - 1);
        points[i] = hz_widen(patch->points[given]);
        if (is_reference) {
            points[i] = hz_dadvance(hz_dto_world(v->placed, points[i]), outward,
                                    -(double)patch->separations[given] - radii);
        }
    }
    int deepest = hz_deepest_point(patch);
    double separation = (double)patch->separations[deepest];
    bool is_level = (double)patch->separations[patch->count - 1 - deepest] < separation + v->slop;
    return (touch){outward, points[deepest],
                   is_level ? hz_dscale(hz_dadd(points[0], points[1]), 0.5) : points[deepest],
                   separation};
}

// Does the hull reach past the plane through the probe, by more than rounding or a flat joint does?
static bool reaches_past(const hz_hull *hull, probe at, double noise) {
    for (int i = 0; i < hull->count; i++) {
        hz_dvec2 offset = hz_dsub(hz_hull_point(hull, i), at.point);
        double height = hz_ddot(at.outward, offset) + (double)hull->radius;
        if (height > noise + FLAT * fabs(hz_dcross(at.outward, offset))) {
            return true;
        }
    }
    return false;
}

// The probe is in the world.
static bool hides(const visit *v, int neighbor, probe at) {
    const hz_physics *physics = v->physics;
    hz_dtransform frame =
        hz_widen_transform(physics->bodies.transforms[physics->parts.items[neighbor].body]);
    hz_hull hull = hz_part_hull(&physics->parts, neighbor);
    double noise = 2 * (double)FLT_EPSILON * (fabs(at.point.x) + fabs(at.point.y));
    hz_dvec2 point = hz_dto_local(frame, at.point);
    hz_dvec2 outward = hz_dunrotate(frame.rotation, at.outward);
    hz_dvec2 to_visitor =
        hz_dsub(hz_dto_local(frame, hz_dto_world(v->in_world, v->visitor_middle)), point);
    if (hz_ddot(to_visitor, hz_widen(hz_owner_of(physics, neighbor)->one_way)) < 0) {
        return false;
    }
    double near = v->slop / 2;
    if (at.kind == OVER_FACE) {
        return hz_point_separation(&hull, hz_dadvance(point, outward, near)).distance < 0.9 * near;
    }
    return reaches_past(&hull, (probe){at.kind, point, outward}, noise) &&
           hz_point_separation(&hull, point).distance < near;
}

static bool is_scenery(const hz_body_table *bodies, int body) {
    return bodies->infos[body].type != HZ_DYNAMIC && hz_is_still(bodies->velocities[body]);
}

static bool is_hidden_by(const visit *v, int neighbor, probe at) {
    return neighbor != v->part && v->physics->parts.items[neighbor].traits & HZ_TRAIT_SEAMED &&
           hides(v, neighbor, at) && hz_relation_of(v->physics, neighbor, v->visitor) == HZ_SOLID;
}

// A point is in the boxes of more colliders than this only in a crowd, where seams matter little.
enum { MOST_NEIGHBORS = 64 };

// A corner is hidden by a neighbour that touches it and stands in front of it. A point of a face is
// hidden by one that lies over it.
static bool is_hidden(const visit *v, probe_kind kind, hz_dvec2 core_point, hz_dvec2 outward) {
    const hz_physics *physics = v->physics;
    const hz_part_table *parts = &physics->parts;

    hz_dvec2 point = hz_dadvance(core_point, outward, (double)v->hull.radius);
    probe at = {kind, hz_dto_world(v->in_world, point), hz_drotate(v->in_world.rotation, outward)};
    hz_rect box = {hz_narrow(at.point), hz_narrow(at.point)};
    int body = parts->items[v->part].body, tree = parts->infos[v->part].tree;
    bool is_in_scenery = is_scenery(&physics->bodies, body);
    if (!is_in_scenery && !hz_has_more_parts(physics, body, MOST_NEIGHBORS)) {
        HZ_EACH_BODY_PART(physics, body, neighbor) {
            if (hz_rects_meet(parts->bounds[neighbor], box) && is_hidden_by(v, neighbor, at)) {
                return true;
            }
        }
        return false;
    }
    uint32_t trees = is_in_scenery ? 1u << HZ_RESTING_TREE | 1u << HZ_GUARD_TREE : 1u << tree;
    hz_part_search search = hz_search_parts(physics, trees & HZ_ALL_TREES, box);
    int left = MOST_NEIGHBORS;
    for (int neighbor; left > 0 && (neighbor = hz_next_part(&search)) != HZ_NONE;) {
        int owner = parts->items[neighbor].body;
        left -= parts->items[neighbor].collider != parts->items[v->part].collider;
        if ((owner == body || (is_in_scenery && is_scenery(&physics->bodies, owner))) &&
            is_hidden_by(v, neighbor, at)) {
            return true;
        }
    }
    return false;
}

// The value, kept `inset` within the range, or at its middle.
static double keep_within(double value, double low, double high, double inset) {
    inset = hz_dmin(inset, (high - low) / 2);
    return hz_dclamp(value, low + inset, high - inset);
}

// How far the visitor reaches along a direction.
static double reach_along(const visit *v, hz_dvec2 direction) {
    const hz_hull *hull = &v->visitor_hull;
    int corner = hz_hull_support(hull, hz_dunrotate(v->placed.rotation, direction), 0);
    return hz_ddot(direction, hz_dto_world(v->placed, hz_hull_point(hull, corner))) +
           (double)hull->radius;
}

// A visitor that has only sunk a little past an end of the face is really at that corner. Otherwise
// the face must be covered both at the touch and a little further under the visitor, whose edge may
// have sunk into a wall that stands on the face.
static bool is_face_hidden(const visit *v, int face, hz_dvec2 point) {
    hz_dvec2 outward = hz_widen(v->hull.corners[face].normal), tangent = hz_dperp(outward);
    hz_dvec2 start = hz_hull_point(&v->hull, face);
    double origin = hz_ddot(tangent, start),
           length = hz_ddot(tangent, hz_hull_edge(&v->hull, face));
    double low = -reach_along(v, hz_dnegate(tangent)) - origin;
    double high = reach_along(v, tangent) - origin;
    double sliver = hz_dmin(4 * v->slop, hz_dmin(high - low, length) / 4);
    if ((high < sliver && is_hidden(v, AT_CORNER, start, outward)) ||
        (low > length - sliver &&
         is_hidden(v, AT_CORNER, hz_hull_point(&v->hull, face + 1), outward))) {
        return true;
    }
    double touched = hz_ddot(tangent, point) - origin;
    double under = keep_within(touched, low, high, 10 * v->slop);
    touched = keep_within(touched, 0, length, v->slop);
    under = keep_within(under, 0, length, v->slop);
    return is_hidden(v, OVER_FACE, hz_dadvance(start, tangent, touched), outward) &&
           (under == touched ||
            is_hidden(v, OVER_FACE, hz_dadvance(start, tangent, under), outward));
}

static int face_towards(const hz_hull *hull, hz_dvec2 direction) {
    int best = 0;
    for (int i = 1; i < hull->count; i++) {
        hz_dvec2 gain =
            hz_dsub(hz_widen(hull->corners[i].normal), hz_widen(hull->corners[best].normal));
        best = hz_ddot(gain, direction) > 0 ? i : best;
    }
    return best;
}

static bool is_touch_hidden(const visit *v, const touch *at, int point_count) {
    const hz_hull *hull = &v->hull;
    int face = face_towards(hull, at->outward);
    hz_dvec2 normal = hz_widen(hull->corners[face].normal);
    bool rocks = point_count == 2 &&
                 hz_body_yields(&v->physics->bodies, v->physics->parts.items[v->part].body);
    bool is_flat = hz_ddot(normal, at->outward) > 0.5 &&
                   fabs(hz_dcross(normal, at->outward)) < (rocks ? ROCKING : FLAT);
    hz_dvec2 corner = hz_hull_point(hull, hz_hull_support(hull, at->outward, face));
    if (hull->count == 1 || (!is_flat && hz_dlength(hz_dsub(at->deepest, corner)) < v->slop / 2)) {
        return is_hidden(v, AT_CORNER, corner, at->outward);
    }
    return is_face_hidden(v, face, at->middle);
}

// The visitor's hindmost edge may lie behind a face without the visitor crossing it.
static bool meets_face(const visit *v, const touch *at) {
    hz_dvec2 point = hz_dadvance(at->deepest, at->outward, (double)v->hull.radius);
    double distance =
        hz_point_separation(&v->visitor_hull, hz_dto_local(v->placed, point)).distance;
    return distance <
           v->slop / 2 + hz_dmax(at->separation, hz_dmin(-at->separation / 4, 2 * v->slop));
}

// The patch on the best face that shows, with the seamed part as the reference; or one with no
// points.
static hz_patch patch_in_sight(const visit *v, bool is_buried) {
    hz_patch best = {0};
    double best_separation = -(double)HZ_FAR;
    for (int face = 0; face < v->hull.count && v->hull.count > 1; face++) {
        hz_dvec2 offset = hz_dsub(v->visitor_middle, hz_hull_point(&v->hull, face));
        if (!is_buried && hz_ddot(hz_widen(v->hull.corners[face].normal), offset) <= 0) {
            continue;
        }
        hz_patch patch = hz_patch_on_face(&v->hull, face, &v->visitor_hull, v->placed);
        if (patch.count == 0) {
            continue;
        }
        touch at = touch_of(v, &patch, true);
        if (at.separation > best_separation && (is_buried || meets_face(v, &at)) &&
            !is_face_hidden(v, face, at.middle)) {
            best = patch;
            best_separation = at.separation;
        }
    }
    return best;
}

// A visitor whose middle is in the part leaves by a face that shows, if one is near. Otherwise it
// is handed on from part to part, always the same way, against gravity if there is any.
static hz_patch patch_of_buried(const visit *v) {
    hz_vec2 gravity = v->physics->settings.gravity;
    hz_dvec2 up = hz_dunrotate(v->in_world.rotation, hz_direction_of(hz_widen(hz_negate(gravity))));
    hz_patch way_up =
        hz_patch_on_face(&v->hull, face_towards(&v->hull, up), &v->visitor_hull, v->placed);
    hz_patch way_out = patch_in_sight(v, true);
    const hz_part *visitor = &v->physics->parts.items[v->visitor];
    float detour = 4 * (visitor->core_radius + visitor->radius);
    return way_out.count > 0 && (way_up.count == 0 || way_out.gap > way_up.gap - detour) ? way_out
                                                                                         : way_up;
}

// `side` is 0 if the seamed part is the pair's first.
static bool avoid_seams_of(const hz_physics *physics, int part, int visitor, hz_dtransform placed,
                           int side, hz_patch *patch) {
    const hz_part_table *parts = &physics->parts;
    if (!(parts->items[part].traits & HZ_TRAIT_SEAMED) || patch->count == 0) {
        return false;
    }
    visit v = {physics,
               part,
               visitor,
               hz_part_hull(parts, part),
               hz_part_hull(parts, visitor),
               hz_widen_transform(physics->bodies.transforms[parts->items[part].body]),
               placed,
               .slop = (double)hz_slop(&physics->settings)};
    v.visitor_middle = hz_dto_world(placed, hz_widen(hz_hull_middle(&v.visitor_hull)));
    touch at = touch_of(&v, patch, patch->flipped == side);
    if (!is_touch_hidden(&v, &at, patch->count)) {
        return false;
    }
    bool is_buried = v.hull.count > 2 && at.separation < 0 &&
                     hz_point_separation(&v.hull, v.visitor_middle).distance <= 0;
    hz_patch other = is_buried ? patch_of_buried(&v) : patch_in_sight(&v, false);
    other.gap = patch->gap;
    other.flipped = side;
    *patch = other;
    return true;
}

bool hz_avoid_seams(const hz_physics *physics, int a, int b, hz_transform b_in_a, hz_patch *patch) {
    if (physics->parts.infos[a].kind == HZ_PART_HOLLOW) {
        return false;
    }
    hz_dtransform placed = hz_widen_transform(b_in_a);
    bool has_changed = avoid_seams_of(physics, a, b, placed, 0, patch);
    return avoid_seams_of(physics, b, a, hz_dinvert(placed), 1, patch) || has_changed;
}
