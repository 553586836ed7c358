#include "world/query_ray.h"

#include "geometry/ray.h"

enum { ANY_COLLIDER = -2 };

// A step that leaves a surface for sure, but reaches no other.
static double nudge_at(const hz_physics *physics, hz_dvec2 point) {
    return 1e-3 * (double)hz_slop(&physics->settings) + 1e-12 * (fabs(point.x) + fabs(point.y));
}

static bool is_solid_at(const hz_scope *scope, int collider, hz_dvec2 point) {
    const hz_physics *physics = scope->physics;
    hz_part_search search = hz_search_scope(scope, hz_box_around(point, 0));
    HZ_EACH_FOUND(search, part) {
        bool counts = collider == ANY_COLLIDER ? hz_in_scope(scope, part)
                                               : physics->parts.items[part].collider == collider;
        if (counts && hz_part_separation(physics, part, point).distance < 0) {
            return true;
        }
    }
    return false;
}

bool hz_collider_holds(const hz_scope *scope, int collider, hz_dvec2 point) {
    // They are a third of a turn apart, and no seam is likely to run along one.
    static const hz_dvec2 ways[] = {{0.9553, 0.2955}, {-0.7336, 0.6796}, {-0.2217, -0.9751}};
    double nudge = nudge_at(scope->physics, point);
    for (int i = 0; i < 3; i++) {
        if (!is_solid_at(scope, collider, hz_dadvance(point, ways[i], nudge))) {
            return false;
        }
    }
    return true;
}

// Does something lie against the face from `corner` towards `other_end`, right at that corner?
static bool is_hidden(const hz_scope *scope, hz_dtransform frame, hz_dvec2 corner,
                      hz_dvec2 other_end, hz_vec2 normal) {
    hz_dvec2 out = hz_dadd(hz_dnormalize(hz_dsub(other_end, corner)), hz_widen(normal));
    hz_dvec2 point = hz_dto_world(frame, corner);
    return is_solid_at(
        scope, ANY_COLLIDER,
        hz_dadvance(point, hz_drotate(frame.rotation, out), nudge_at(scope->physics, point)));
}

// A ray can reach a hidden face only at its end, on the surface. The corner's other face then takes
// its place; if that is hidden too, some other part has the face that shows, and ranks first.
static void avoid_seam(const hz_scope *scope, const hz_hull *hull, hz_dvec2 point, hz_dvec2 heading,
                       hz_finding *finding) {
    hz_dtransform frame = hz_part_place(scope->physics, finding->part);
    double nudge = nudge_at(scope->physics, point);
    for (int i = 0; i < hull->count; i++) {
        hz_dvec2 corner = hz_hull_point(hull, i), apart = hz_dsub(corner, point);
        if (hz_ddot(apart, apart) > nudge * nudge) {
            continue;
        }
        const int faces[] = {i, hz_hull_before(hull, i)}, ends[] = {i + 1, faces[1]};
        finding->rank = 1;
        for (int side = 0; side < 2 && finding->rank > 0; side++) {
            hz_vec2 normal = hull->corners[faces[side]].normal;
            if (hz_ddot(hz_widen(normal), heading) < 0 &&
                !is_hidden(scope, frame, corner, hz_hull_point(hull, ends[side]), normal)) {
                finding->normal = hz_drotate(frame.rotation, hz_widen(normal));
                finding->rank = 0;
            }
        }
    }
}

bool hz_ray_meets(const hz_scope *scope, hz_dvec2 origin, hz_dvec2 translation, int part,
                  hz_finding *finding) {
    const hz_physics *physics = scope->physics;
    hz_hull hull = hz_part_hull(&physics->parts, part);
    hz_dtransform frame = hz_part_place(physics, part);
    hz_dvec2 start = hz_dto_local(frame, origin);
    hz_dvec2 heading = hz_dunrotate(frame.rotation, translation);
    hz_crossing crossing;
    hz_ray_outcome outcome = hz_hull_ray_test(&hull, start, heading, &crossing);
    if (outcome == HZ_RAY_MISSES) {
        return false;
    }
    *finding = (hz_finding){.part = part, .collider = physics->parts.items[part].collider};
    bool has_seams = !hz_is_plain(physics, part);
    if (outcome == HZ_RAY_STARTS_IN || (has_seams && crossing.fraction == 0 &&
                                        hz_collider_holds(scope, finding->collider, origin))) {
        finding->inside = true;
        return true;
    }
    finding->fraction = crossing.fraction + 0.0; // never -0
    finding->normal = hz_drotate(frame.rotation, crossing.normal);
    if (has_seams && hull.count > 2 && hull.radius == 0 && !hull.hollow) {
        avoid_seam(scope, &hull, hz_dadvance(start, heading, crossing.fraction), heading, finding);
    }
    return true;
}
