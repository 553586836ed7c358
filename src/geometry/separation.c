// Along any direction, the gap between the shadows of two convex cores is at most their signed
// distance, and the best direction attains it. That direction is a face's normal, or else it joins
// two corners, one of which ends the best face.
#include "geometry/separation.h"

#include "base/compiler.h"

HZ_INLINE hz_face_gap best_face(const hz_hull *hull, const hz_hull *other,
                                hz_dtransform hull_in_other) {
    hz_face_gap best = {.distance = -(double)HZ_FAR};
    if (hull->count == 1) {
        return best;
    }
    int corner = 0;
    for (int face = 0; face < hull->count; face++) {
        // Dividing by the length last keeps the result exact whenever it can be.
        hz_dvec2 inward = hz_dperp(hz_drotate(hull_in_other.rotation, hz_hull_edge(hull, face)));
        hz_dvec2 start = hz_dto_world(hull_in_other, hz_hull_point(hull, face));
        corner = hz_hull_support(other, inward, corner);
        double distance =
            hz_ddot(inward, hz_dsub(start, hz_hull_point(other, corner))) / hz_dlength(inward);
        if (distance > best.distance) {
            best = (hz_face_gap){distance, face, corner};
        }
    }
    return best;
}

// Is no point of the core farther along `direction` than this corner?
static bool leads(const hz_hull *hull, int corner, hz_dvec2 direction) {
    return hz_ddot(direction, hz_hull_edge(hull, corner)) <= 0 &&
           hz_ddot(direction, hz_hull_edge(hull, hz_hull_before(hull, corner))) >= 0;
}

// The one nearest to `point` among a corner and its neighbours.
static int nearest_beside(const hz_hull *hull, int corner, hz_dvec2 point) {
    int candidates[] = {corner, hz_hull_before(hull, corner), hz_hull_after(hull, corner)};
    double least = INFINITY;
    for (int i = 0; i < 3; i++) {
        hz_dvec2 apart = hz_dsub(hz_hull_point(hull, candidates[i]), point);
        if (hz_ddot(apart, apart) < least) {
            least = hz_ddot(apart, apart);
            corner = candidates[i];
        }
    }
    return corner;
}

// Improves on the best face, which is one of `hull`, if the other lies off one end of it.
static void try_corners(hz_features *features, const hz_hull *hull, const hz_hull *other,
                        hz_dtransform hull_in_other) {
    int side = features->nearest == HZ_FACE_OF_B;
    hz_face_gap gap = features->faces[side];
    hz_dvec2 edge = hz_hull_edge(hull, gap.face);
    hz_dvec2 hindmost = hz_dto_local(hull_in_other, hz_hull_point(other, gap.corner));
    double along = hz_ddot(edge, hz_dsub(hindmost, hz_hull_point(hull, gap.face)));
    if (along > 0 && along < hz_ddot(edge, edge)) {
        return;
    }
    int own = along <= 0 ? gap.face : hz_hull_after(hull, gap.face);
    hz_dvec2 end = hz_dto_world(hull_in_other, hz_hull_point(hull, own));
    int others = nearest_beside(other, gap.corner, end); // a parallel edge has two hindmost corners
    hz_dvec2 apart = hz_dsub(hz_hull_point(other, others), end);
    double distance = hz_dlength(apart);
    if (distance > hz_dmax(gap.distance, 0) && leads(other, others, hz_dnegate(apart)) &&
        leads(hull, own, hz_dunrotate(hull_in_other.rotation, apart))) {
        features->distance = distance;
        features->nearest = HZ_TWO_CORNERS;
        features->corners[side] = own;
        features->corners[1 - side] = others;
    }
}

hz_features hz_nearest_features(const hz_hull *a, const hz_hull *b, hz_dtransform b_in_a) {
    hz_dtransform a_in_b = hz_dinvert(b_in_a);
    hz_features features = {.faces = {best_face(a, b, a_in_b), best_face(b, a, b_in_a)}};
    if (a->count == 1 && b->count == 1) {
        hz_dvec2 center = hz_dto_world(b_in_a, hz_hull_point(b, 0));
        features.distance = hz_dlength(hz_dsub(center, hz_hull_point(a, 0)));
        features.nearest = HZ_TWO_CORNERS;
    } else if (features.faces[0].distance >= features.faces[1].distance) {
        features.distance = features.faces[0].distance;
        features.nearest = HZ_FACE_OF_A;
        try_corners(&features, a, b, a_in_b);
    } else {
        features.distance = features.faces[1].distance;
        features.nearest = HZ_FACE_OF_B;
        try_corners(&features, b, a, b_in_a);
    }
    return features;
}

// A separation of b from a, in b's frame, as one of a from b.
static hz_separation reversed(hz_separation from_b, hz_dtransform b_in_a) {
    from_b.point = hz_dto_world(b_in_a, hz_dadvance(from_b.point, from_b.normal, from_b.distance));
    from_b.normal = hz_dnegate(hz_drotate(b_in_a.rotation, from_b.normal));
    return from_b;
}

// Sets the normal, and the point on the core, from a face and the other's corner in the same frame.
static void project_on_face(hz_separation *separation, const hz_hull *hull, int face,
                            hz_dvec2 corner) {
    hz_dvec2 start = hz_hull_point(hull, face), edge = hz_hull_edge(hull, face);
    hz_dvec2 tangent = hz_dnormalize(edge);
    double along = hz_ddot(tangent, hz_dsub(corner, start));
    separation->normal = hz_dnegate(hz_dperp(tangent));
    separation->point = hz_dadvance(start, tangent, hz_dclamp(along, 0, hz_dlength(edge)));
}

static hz_separation solid_separation(const hz_hull *a, const hz_hull *b, hz_dtransform b_in_a) {
    hz_features features = hz_nearest_features(a, b, b_in_a);
    hz_separation separation = {.distance = features.distance, .nearest = features.nearest};
    if (features.nearest == HZ_FACE_OF_A) {
        hz_face_gap gap = features.faces[0];
        project_on_face(&separation, a, gap.face,
                        hz_dto_world(b_in_a, hz_hull_point(b, gap.corner)));
    } else if (features.nearest == HZ_FACE_OF_B) {
        hz_face_gap gap = features.faces[1];
        project_on_face(&separation, b, gap.face,
                        hz_dto_local(b_in_a, hz_hull_point(a, gap.corner)));
        separation = reversed(separation, b_in_a);
    } else {
        hz_dvec2 corner = hz_dto_world(b_in_a, hz_hull_point(b, features.corners[1]));
        separation.point = hz_hull_point(a, features.corners[0]);
        separation.normal = hz_direction_of(hz_dsub(corner, separation.point));
    }
    separation.distance -= (double)a->radius + (double)b->radius;
    separation.point = hz_dadvance(separation.point, separation.normal, (double)a->radius);
    return separation;
}

hz_separation hz_point_separation(const hz_hull *hull, hz_dvec2 point) {
    hz_hull dot = hz_circle_hull(0);
    hz_separation separation = solid_separation(hull, &dot, (hz_dtransform){point, {1, 0}});
    if (hull->hollow) {
        separation.distance = -separation.distance;
        separation.normal = hz_dnegate(separation.normal);
    }
    return separation;
}

// The inside is convex, so no point of b is nearer to the wall than one of its corners.
static hz_separation hollow_separation(const hz_hull *hollow, const hz_hull *b,
                                       hz_dtransform b_in_a) {
    hz_separation least = {.distance = INFINITY};
    for (int i = 0; i < b->count; i++) {
        hz_separation corner =
            hz_point_separation(hollow, hz_dto_world(b_in_a, hz_hull_point(b, i)));
        if (corner.distance < least.distance) {
            least = corner;
        }
    }
    least.distance -= (double)b->radius;
    return least;
}

hz_separation hz_hulls_separation(const hz_hull *a, const hz_hull *b, hz_dtransform b_in_a) {
    if (a->hollow) {
        return hollow_separation(a, b, b_in_a);
    }
    if (b->hollow) {
        return reversed(hollow_separation(b, a, hz_dinvert(b_in_a)), b_in_a);
    }
    return solid_separation(a, b, b_in_a);
}
