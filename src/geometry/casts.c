// The public tests of things that move: rays and sweeps.
#include "base/check.h"
#include "base/float_mode.h"
#include "geometry/placed.h"
#include "geometry/ray.h"
#include "geometry/separation.h"
#include "geometry/sweep.h"

#include <hazumi/geometry.h>

static bool cast_ray(hz_dvec2 origin, hz_dvec2 translation, const hz_placed *shape,
                     hz_impact *impact) {
    hz_dtransform transform = hz_dtransform_of(shape->pose);
    hz_crossing crossing;
    if (!hz_hull_ray_cast(&shape->hull, hz_dto_local(transform, origin),
                          hz_dunrotate(transform.rotation, translation), &crossing)) {
        return false;
    }
    *impact = (hz_impact){(float)crossing.fraction,
                          hz_narrow(hz_dadvance(origin, translation, crossing.fraction)),
                          hz_narrow(hz_drotate(transform.rotation, crossing.normal))};
    return true;
}

// The impact to write to, cleared.
static hz_impact *output(hz_impact *impact, hz_impact *spare) {
    hz_impact *chosen = impact ? impact : spare;
    *chosen = (hz_impact){0};
    return chosen;
}

bool hz_ray_cast(hz_vec2 origin, hz_vec2 translation, hz_shape shape, hz_impact *impact,
                 hz_error *error) {
    hz_float_mode mode = hz_float_mode_enter();
    hz_impact spare, *found = output(impact, &spare);
    hz_placed placed;
    bool sound = hz_check_vec2(error, "origin", origin) &&
                 hz_check_vec2(error, "translation", translation) &&
                 hz_place(&placed, &shape, "shape", error);
    bool hit = sound ? cast_ray(hz_widen(origin), hz_widen(translation), &placed, found)
                     : hz_blame(error, __func__);
    hz_float_mode_leave(mode);
    return hit;
}

static bool check_sweeps(hz_sweep a, hz_sweep b, hz_error *error) {
    const float limit = HZ_MAX_SWEEP_ROTATION;
    return hz_check_vec2(error, "sweep_a.translation", a.translation) &&
           hz_check_range(error, "sweep_a.rotation", a.rotation, -limit, limit) &&
           hz_check_vec2(error, "sweep_b.translation", b.translation) &&
           hz_check_range(error, "sweep_b.rotation", b.rotation, -limit, limit);
}

// In a frame at `origin`, near both shapes, so that distance from the world's origin costs no bits.
static hz_swept_hull swept_from(hz_dvec2 origin, const hz_placed *shape, hz_sweep sweep) {
    hz_dtransform start = hz_dtransform_of(shape->pose);
    start.position = hz_dsub(start.position, origin);
    return (hz_swept_hull){.hull = &shape->hull,
                           .start = start,
                           .translation = hz_widen(sweep.translation),
                           .rotation = (double)sweep.rotation};
}

// Bounds every coordinate that the sweep can reach.
static double extent_of(const hz_swept_hull *swept) {
    hz_rect bounds = hz_hull_bounds(swept->hull, HZ_IDENTITY);
    return hz_dlength(hz_widen(bounds.min)) + hz_dlength(hz_widen(bounds.max)) +
           hz_dlength(swept->start.position) + hz_dlength(swept->translation);
}

static bool cast_shape(const hz_placed pair[2], hz_sweep sweep_a, hz_sweep sweep_b,
                       hz_impact *impact) {
    hz_dvec2 origin = hz_widen(pair[0].pose.position);
    hz_swept_hull a = swept_from(origin, &pair[0], sweep_a),
                  b = swept_from(origin, &pair[1], sweep_b);

    // Both tolerances are finer than floats can show. A turn takes more steps, so it gets the
    // looser.
    double fineness = a.rotation == 0 && b.rotation == 0 ? 1e-13 : 1e-8;
    double tolerance = fineness * hz_dmax(extent_of(&a) + extent_of(&b), 1e-45);
    hz_meeting meeting;
    if (!hz_hulls_meet(&a, &b, 0, tolerance, &meeting)) {
        return false;
    }
    // Shapes that touch from the start take a moment to sink in by the tolerance.
    double time = meeting.time;
    if (time > 0 && time < 1e-6 &&
        hz_hulls_separation(a.hull, b.hull, hz_placed_relative(&pair[0], &pair[1])).distance <= 0) {
        time = 0;
    }
    *impact = (hz_impact){(float)time, hz_narrow(hz_dadd(origin, meeting.point)),
                          hz_narrow(hz_dnegate(meeting.normal))};
    return true;
}

bool hz_time_of_impact(hz_shape a, hz_sweep sweep_a, hz_shape b, hz_sweep sweep_b,
                       hz_impact *impact, hz_error *error) {
    hz_float_mode mode = hz_float_mode_enter();
    hz_impact spare, *found = output(impact, &spare);
    hz_placed pair[2];
    bool sound = hz_place_pair(pair, &a, &b, error) && check_sweeps(sweep_a, sweep_b, error);
    bool hit = sound ? cast_shape(pair, sweep_a, sweep_b, found) : hz_blame(error, __func__);
    hz_float_mode_leave(mode);
    return hit;
}
