#include "geometry/patch.h"

#include "geometry/separation.h"

enum { SHARP_PATCHES = 8, ROUND_PATCHES = 4 };

// A patch in the making. Its plane is in the reference's frame.
typedef struct draft {
    const hz_hull *incident;
    hz_dtransform incident_in_reference;
    hz_dvec2 normal;
    double offset;
} draft;

// A point of the incident's core.
typedef struct spot {
    hz_dvec2 own; // in the incident's frame
    double along; // perp(normal)
    double separation;
} spot;

static spot spot_at(const draft *plane, int corner) {
    hz_dvec2 own = hz_hull_point(plane->incident, corner);
    hz_dvec2 point = hz_dto_world(plane->incident_in_reference, own);
    return (spot){own, hz_dcross(plane->normal, point),
                  hz_ddot(plane->normal, point) - plane->offset - (double)plane->incident->radius};
}

static spot spot_between(spot low, spot high, double along) {
    double share = (along - low.along) / (high.along - low.along);
    return (spot){hz_dadvance(low.own, hz_dsub(high.own, low.own), share), along,
                  low.separation + (high.separation - low.separation) * share};
}

// The two spots may be the same one.
static hz_patch patch_of(const draft *plane, spot low, spot high) {
    hz_vec2 first = hz_narrow(low.own), second = hz_narrow(high.own);
    return (hz_patch){
        .normal = hz_narrow(plane->normal),
        .offset = (float)plane->offset,
        .gap = (float)hz_dmin(low.separation, high.separation),
        .points = {first, second},
        .separations = {(float)low.separation, (float)high.separation},
        .count = hz_are_equal(first, second) ? 1 : 2,
    };
}

static hz_patch corner_patch(const draft *plane, int corner) {
    spot only = spot_at(plane, corner);
    return patch_of(plane, only, only);
}

// Of the two edges at the incident's deepest corner, takes the one that lies flatter on the plane,
// and keeps the part of it from `from` to `to` along the plane. The count is 0 if there is none.
static hz_patch edge_patch(const draft *plane, int corner, double from, double to) {
    const hz_hull *incident = plane->incident;
    hz_dvec2 normal = hz_dunrotate(plane->incident_in_reference.rotation, plane->normal);
    int before = hz_hull_before(incident, corner);
    bool use_before = hz_ddot(normal, hz_widen(incident->corners[before].normal)) <
                      hz_ddot(normal, hz_widen(incident->corners[corner].normal));
    int edge = use_before ? before : corner;

    // An edge that faces the plane runs against perp(normal), unless it stands on end.
    spot low = spot_at(plane, edge + 1), high = spot_at(plane, edge);
    if (low.along > high.along) {
        spot swapped = low;
        low = high;
        high = swapped;
    }
    if (high.along < from || low.along > to) {
        return (hz_patch){.gap = HZ_FAR};
    }
    return patch_of(plane, low.along < from ? spot_between(low, high, from) : low,
                    high.along > to ? spot_between(low, high, to) : high);
}

// Two solid hulls, and what parts them.
typedef struct meeting {
    const hz_hull *hulls[2];
    hz_dtransform b_in_a;
    hz_features features;
} meeting;

static draft draft_through(const meeting *pair, int side, int corner, hz_dvec2 normal) {
    const hz_hull *reference = pair->hulls[side];
    return (draft){pair->hulls[1 - side], side ? hz_dinvert(pair->b_in_a) : pair->b_in_a, normal,
                   hz_ddot(normal, hz_hull_point(reference, corner)) + (double)reference->radius};
}

// On the best face of hull `side`. If the incident's edge is off the face, the patch has no points;
// or, if it `must` have some, the incident's deepest corner.
static hz_patch face_patch(const meeting *pair, int side, bool must) {
    const hz_hull *reference = pair->hulls[side];
    hz_face_gap gap = pair->features.faces[side];
    draft plane =
        draft_through(pair, side, gap.face, hz_widen(reference->corners[gap.face].normal));
    hz_patch patch =
        edge_patch(&plane, gap.corner, hz_dcross(plane.normal, hz_hull_point(reference, gap.face)),
                   hz_dcross(plane.normal, hz_hull_point(reference, gap.face + 1)));
    if (patch.count == 0 && must) {
        patch = corner_patch(&plane, gap.corner);
    }
    patch.flipped = side;
    return patch;
}

static hz_patch two_corner_patch(const meeting *pair) {
    const int *corners = pair->features.corners;
    hz_dvec2 apart = hz_dsub(hz_dto_world(pair->b_in_a, hz_hull_point(pair->hulls[1], corners[1])),
                             hz_hull_point(pair->hulls[0], corners[0]));
    draft plane = draft_through(pair, 0, corners[0], hz_direction_of(apart));
    return corner_patch(&plane, corners[1]);
}

// A face that is nearly as good as the nearest features is preferred to them, a's before b's: it
// can give two points, and does not flicker from frame to frame.
static hz_patch steadiest_patch(const meeting *pair, double gap, double bias) {
    const hz_features *features = &pair->features;
    double slack = bias + 1e-6 * (fabs(features->distance) + fabs(gap));
    for (int side = 0; side < 2; side++) {
        if (features->nearest == (side ? HZ_FACE_OF_B : HZ_FACE_OF_A)) {
            return face_patch(pair, side, true);
        }
        if (features->faces[side].distance >= features->distance - slack) {
            hz_patch patch = face_patch(pair, side, false);
            if ((double)patch.gap <= gap + slack) {
                return patch;
            }
        }
    }
    return two_corner_patch(pair);
}

static hz_patch solid_patch(const hz_hull *a, const hz_hull *b, hz_dtransform b_in_a, double bias) {
    meeting pair = {{a, b}, b_in_a, hz_nearest_features(a, b, b_in_a)};
    double gap = pair.features.distance - ((double)a->radius + (double)b->radius);
    hz_patch patch = steadiest_patch(&pair, gap, bias);
    patch.gap = (float)gap;
    return patch;
}

// The deepest of every `stride`th wall of a sharp hollow, from `first` on.
static hz_patch wall_patch(const hz_hull *hollow, int first, int stride, const hz_hull *b,
                           hz_dtransform b_in_a) {
    draft deepest = {0};
    int corner = 0, deepest_corner = 0;
    double least = INFINITY;
    for (int wall = first; wall < hollow->count; wall += stride) {
        hz_dvec2 outward = hz_widen(hollow->corners[wall].normal);
        draft plane = {b, b_in_a, hz_dnegate(outward),
                       -hz_ddot(outward, hz_hull_point(hollow, wall))};
        corner = hz_hull_support(b, hz_dunrotate(b_in_a.rotation, outward), corner);
        double separation = spot_at(&plane, corner).separation;
        if (separation < least) {
            least = separation;
            deepest = plane;
            deepest_corner = corner;
        }
    }
    return deepest.incident ? edge_patch(&deepest, deepest_corner, -INFINITY, INFINITY)
                            : (hz_patch){.gap = HZ_FAR};
}

// The deepest of every `stride`th corner of b in a round hollow, from `first` on.
static hz_patch round_patch(const hz_hull *hollow, int first, int stride, const hz_hull *b,
                            hz_dtransform b_in_a) {
    hz_patch deepest = {.gap = HZ_FAR};
    for (int corner = first; corner < b->count; corner += stride) {
        hz_separation wall =
            hz_point_separation(hollow, hz_dto_world(b_in_a, hz_hull_point(b, corner)));
        if (wall.distance - (double)b->radius < (double)deepest.gap) {
            deepest = corner_patch(
                &(draft){b, b_in_a, wall.normal, hz_ddot(wall.normal, wall.point)}, corner);
        }
    }
    return deepest;
}

static hz_patch hollow_patch(const hz_hull *hollow, int first, int stride, const hz_hull *b,
                             hz_dtransform b_in_a) {
    return hollow->radius > 0 ? round_patch(hollow, first, stride, b, b_in_a)
                              : wall_patch(hollow, first, stride, b, b_in_a);
}

hz_patch hz_patch_between(const hz_hull *a, const hz_hull *b, hz_transform b_in_a, float bias) {
    return solid_patch(a, b, hz_widen_transform(b_in_a), (double)bias);
}

hz_patch hz_patch_on_face(const hz_hull *a, int face, const hz_hull *b, hz_dtransform b_in_a) {
    hz_dvec2 inward = hz_dunrotate(b_in_a.rotation, hz_dnegate(hz_widen(a->corners[face].normal)));
    meeting pair = {{a, b}, b_in_a, .features.faces[0] = {0, face, hz_hull_support(b, inward, 0)}};
    return face_patch(&pair, 0, false);
}

int hz_hollow_patch_count(const hz_hull *hollow) {
    return hollow->radius > 0 ? ROUND_PATCHES : hz_min_int(hollow->count, SHARP_PATCHES);
}

hz_patch hz_patch_inside(const hz_hull *hollow, int index, const hz_hull *b, hz_transform b_in_a) {
    return hollow_patch(hollow, index, hz_hollow_patch_count(hollow), b,
                        hz_widen_transform(b_in_a));
}

hz_patch hz_patch_deepest(const hz_hull *a, const hz_hull *b, hz_dtransform b_in_a) {
    if (b->hollow) {
        hz_patch patch = hollow_patch(b, 0, 1, a, hz_dinvert(b_in_a));
        patch.flipped = 1;
        return patch;
    }
    return a->hollow ? hollow_patch(a, 0, 1, b, b_in_a) : solid_patch(a, b, b_in_a, 0);
}
