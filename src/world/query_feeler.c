#include "world/query_feeler.h"
#include "swarm/target.h"

#include <float.h>

enum { LOOK_AHEAD = 20 }; // slacks beyond the end of its way: how far a feeler looks for sinking

// How far floats may misplace something at this position.
static double rounding_at(hz_dvec2 position) {
    return 2 * (double)FLT_EPSILON * hz_dmax(fabs(position.x), fabs(position.y));
}

hz_feeler hz_feeler_of(const hz_physics *physics, hz_hull hull, hz_dtransform place) {
    double slack = hz_dmax((double)hz_slop(&physics->settings), rounding_at(place.position));
    return (hz_feeler){hull, place, hz_dmin(slack, (double)hz_part_thickness(&hull) / 2)};
}

hz_rect hz_feeler_bounds(const hz_feeler *feeler) {
    hz_rect box = hz_hull_bounds(&feeler->hull, hz_narrow_transform(feeler->place));
    return hz_rect_grow(box,
                        (float)(rounding_at(feeler->place.position) +
                                rounding_at(hz_widen(box.min)) + rounding_at(hz_widen(box.max))));
}

hz_separation hz_feeler_separation(const hz_physics *physics, const hz_feeler *feeler, int part) {
    hz_hull hull = hz_part_hull(&physics->parts, part);
    hz_dtransform frame = hz_part_place(physics, part);
    hz_separation apart =
        hz_hulls_separation(&hull, &feeler->hull, hz_drelative(frame, feeler->place));
    apart.normal = hz_drotate(frame.rotation, apart.normal);
    apart.point = hz_dto_world(frame, apart.point);
    return apart;
}

// A stretch of a line.
typedef struct span {
    double low, high;
} span;

// Where, along `tangent`, a hull reaches farthest in `direction`: at a corner, or all along a face.
static span leading_span(const hz_hull *hull, hz_dtransform place, hz_dvec2 direction,
                         hz_dvec2 tangent, double flatness) {
    int lead = hz_hull_support(hull, hz_dunrotate(place.rotation, direction), 0);
    hz_dvec2 tip = hz_dto_world(place, hz_hull_point(hull, lead));
    span found = {hz_ddot(tangent, tip), hz_ddot(tangent, tip)};
    const int neighbours[] = {hz_hull_before(hull, lead), lead + 1};
    for (int i = 0; i < 2; i++) {
        hz_dvec2 corner = hz_dto_world(place, hz_hull_point(hull, neighbours[i]));
        if (hz_ddot(direction, hz_dsub(tip, corner)) <= flatness) {
            found.low = hz_dmin(found.low, hz_ddot(tangent, corner));
            found.high = hz_dmax(found.high, hz_ddot(tangent, corner));
        }
    }
    return found;
}

// Along perp(normal).
static span touching_span(const hz_physics *physics, const hz_feeler *feeler, int part,
                          hz_dvec2 normal, double flatness) {
    hz_hull hull = hz_part_hull(&physics->parts, part);
    hz_dvec2 tangent = hz_dperp(normal);
    span own = leading_span(&feeler->hull, feeler->place, hz_dnegate(normal), tangent, flatness);
    span other = hull.hollow
                     ? own
                     : leading_span(&hull, hz_part_place(physics, part), normal, tangent, flatness);
    return (span){hz_dmax(own.low, other.low), hz_dmin(own.high, other.high)};
}

hz_dvec2 hz_feeler_touch_point(const hz_physics *physics, const hz_feeler *feeler, int part,
                               hz_dvec2 normal, double flatness) {
    hz_hull hull = hz_part_hull(&physics->parts, part);
    hz_dvec2 level = hull.hollow
                         ? hz_farthest_point(&feeler->hull, feeler->place, hz_dnegate(normal))
                         : hz_farthest_point(&hull, hz_part_place(physics, part), normal);
    span touching = touching_span(physics, feeler, part, normal, flatness);
    hz_dvec2 tangent = hz_dperp(normal);
    return hz_dadvance(level, tangent,
                       (touching.low + touching.high) / 2 - hz_ddot(tangent, level));
}

// Far finer than floats, yet well above the rounding of doubles.
static double tolerance_for(const hz_swept_hull *part, const hz_swept_hull *feeler) {
    double extent = (double)part->hull->radius + (double)feeler->hull->radius + 1e-30;
    const hz_dvec2 spans[] = {part->start.position, hz_hull_point(part->hull, 0),
                              hz_hull_point(part->hull, 1), hz_hull_point(feeler->hull, 0),
                              hz_hull_point(feeler->hull, 1)};
    for (size_t i = 0; i < sizeof spans / sizeof *spans; i++) {
        extent += fabs(spans[i].x) + fabs(spans[i].y);
    }
    return 1e-11 * extent;
}

// The first touch may be of a seam that the feeler's slack hangs down into, or of the floor of a
// hollow whose wall is what it really meets. The face that it sinks through then takes its place.
static void settle_on_face(hz_finding *finding, const hz_meeting *sunk, hz_dvec2 translation) {
    double approach = -hz_ddot(sunk->normal, translation);
    if (approach > 0 && (hz_ddot(finding->normal, sunk->normal) < 0.9 ||
                         -hz_ddot(finding->normal, translation) < approach / 2)) {
        finding->fraction = hz_dmax(finding->fraction, sunk->time + sunk->distance / approach);
        finding->normal = sunk->normal;
    }
}

// How far the feeler goes before it has sunk in. Where that ties, a face comes before a corner,
// which may be the end of a seam.
static float rank_of(const hz_physics *physics, hz_feeler feeler, hz_dvec2 translation,
                     const hz_finding *finding, double sunk_time) {
    feeler.place.position = hz_dadvance(feeler.place.position, translation, finding->fraction);
    span touching =
        touching_span(physics, &feeler, finding->part, finding->normal, feeler.slack / 50);
    double handicap = touching.high - touching.low < feeler.slack ? feeler.slack / 100 : 0;
    return (float)(hz_dmax(sunk_time - finding->fraction, 0) * hz_dlength(translation) + handicap);
}

// A hollow with sharp corners is a set of planes.
static bool meets_wall(const hz_hull *hollow, hz_dtransform frame, const hz_feeler *feeler,
                       hz_dvec2 translation, hz_finding *finding) {
    double length = hz_dlength(translation);
    hz_finding first = *finding, next = first;
    first.fraction = 2;
    for (int wall = 0; wall < hollow->count; wall++) {
        hz_dvec2 outwards = hz_drotate(frame.rotation, hz_widen(hollow->corners[wall].normal));
        double approach = hz_ddot(outwards, translation);
        double gap =
            hz_ddot(outwards, hz_dsub(hz_dto_world(frame, hz_hull_point(hollow, wall)),
                                      hz_farthest_point(&feeler->hull, feeler->place, outwards)));
        if (approach > 0 &&
            (gap + feeler->slack) * length <= approach * (length + LOOK_AHEAD * feeler->slack)) {
            next.fraction = hz_dmax(gap / approach, 0);
            next.rank = (float)hz_dmax((hz_dmin(gap, 0) + feeler->slack) / approach * length, 0);
            next.normal = hz_dnegate(outwards);
            first = hz_comes_before(&next, &first) ? next : first;
        }
    }
    *finding = first;
    return first.fraction <= 1;
}

bool hz_feeler_meets(const hz_physics *physics, const hz_feeler *feeler, hz_dvec2 translation,
                     int part, hz_finding *finding) {

    hz_hull hull = hz_part_hull(&physics->parts, part);
    hz_swept_hull still = {.hull = &hull, .start = hz_part_place(physics, part)};
    hz_swept_hull moving = {.hull = &feeler->hull,
                            .start.rotation = feeler->place.rotation,
                            .translation = translation};
    still.start.position = hz_dsub(still.start.position, feeler->place.position);
    double tolerance = tolerance_for(&still, &moving), length = hz_dlength(translation);
    hz_meeting touch, sunk;
    if (!hz_hulls_meet(&still, &moving, feeler->slack > 0 ? 0 : 2 * tolerance, tolerance, &touch)) {
        return false;
    }
    *finding = (hz_finding){
        .part = part,
        .collider = physics->parts.items[part].collider,
        .fraction = touch.time * length > 1000 * tolerance ? touch.time : 0,
        .inside = touch.time == 0 && touch.distance < -feeler->slack - 2 * tolerance,
        .normal = touch.normal,
    };
    if (finding->inside || length == 0) {
        return finding->inside;
    }
    if (hull.hollow && hull.radius == 0) {
        return meets_wall(&hull, hz_part_place(physics, part), feeler, translation, finding);
    }
    if (feeler->slack == 0) {
        return touch.time > 0 || hz_ddot(touch.normal, translation) <= 0;
    }
    double stretch = 1 + LOOK_AHEAD * feeler->slack / length;
    moving.translation = hz_dscale(translation, stretch);
    if (!hz_hulls_meet(&still, &moving, -feeler->slack - 2 * tolerance, tolerance, &sunk)) {
        return false;
    }
    sunk.time *= stretch;
    settle_on_face(finding, &sunk, translation);
    finding->rank = rank_of(physics, *feeler, translation, finding, sunk.time);
    return finding->fraction <= 1;
}

bool hz_part_resists(const hz_physics *physics, int part, hz_dvec2 normal) {
    const hz_collider_info *owner = hz_owner_of(physics, part);
    return !hz_is_one_way(owner) ||
           hz_is_solid_face(
               normal, hz_drotate(hz_part_place(physics, part).rotation, hz_widen(owner->one_way)));
}
