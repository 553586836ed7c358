// A round bullet is a ray against the target grown by its radius. Seen from a turning target that
// ray bends, and a few chords stand for it. Anything else takes the general time of impact.
#include "swarm/touch.h"

#include "geometry/ray.h"
#include "geometry/separation.h"

enum { MOST_CHORDS = 8 };

#define TURNING_ERROR 0.01 // of the bullet's radius

hz_dvec2 hz_target_center(const hz_target *target, double time) {
    hz_dvec2 last = hz_dto_world(hz_widen_transform(target->transform), hz_widen(target->center));
    return hz_dadvance(last, hz_widen(target->shift), time - 1);
}

// A step's turn is nearly always so small that a few terms give its sine and cosine to 1e-12.
static hz_dvec2 rotation_by(double angle) {
    double square = angle * angle;
    if (square > 0.015) {
        return hz_drotation(angle);
    }
    return (hz_dvec2){
        1 + square * (-1.0 / 2 + square * (1.0 / 24 + square * (-1.0 / 720))),
        angle * (1 + square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040))))};
}

hz_dtransform hz_target_transform(const hz_target *target, double time) {
    hz_dtransform pose = hz_widen_transform(target->transform);
    pose.position = hz_dadvance(pose.position, hz_widen(target->shift), time - 1);
    if (target->turn == 0 || time == 1) {
        return pose;
    }
    hz_dvec2 rotation = hz_drotate(rotation_by((double)target->turn * (time - 1)), pose.rotation);
    hz_dvec2 swing = hz_drotate(hz_dsub(pose.rotation, rotation), hz_widen(target->center));
    return (hz_dtransform){hz_dadd(pose.position, swing), rotation};
}

hz_swept_hull hz_target_sweep(const hz_target *target, double from, double span, hz_dvec2 origin) {
    hz_dtransform start = hz_target_transform(target, from);
    start.position = hz_dsub(start.position, origin);
    return (hz_swept_hull){&target->hull, start, hz_widen(target->center),
                           hz_dscale(hz_widen(target->shift), span), (double)target->turn * span};
}

hz_dvec2 hz_target_pace(const hz_target *target, hz_dvec2 point, double time) {
    hz_dvec2 arm = hz_dsub(point, hz_target_center(target, time));
    return hz_dadvance(hz_widen(target->shift), hz_dperp(arm), (double)target->turn);
}

static hz_dvec2 middle_of_circle(const hz_flight *flight, double time) {
    hz_dvec2 offset = hz_drotate(hz_widen(flight->rotation), hz_hull_point(&flight->hull, 0));
    return hz_dadd(hz_flight_position(flight, time), offset);
}

// A path whose acceleration is at most `bend` strays from each of n chords by bend / 8n^2.
static double chords_needed(const hz_flight *flight, const hz_target *target) {
    if (target->turn == 0) {
        return 1;
    }
    double span = flight->until - flight->from;
    double turn = fabs((double)target->turn) * span;
    double drift = hz_dlength(hz_dsub(flight->pace, hz_widen(target->shift))) * span;
    double arm = hz_dlength(
        hz_dsub(middle_of_circle(flight, flight->from), hz_target_center(target, flight->from)));
    double bend = turn * turn * (arm + drift) + 2 * turn * drift;
    return floor(sqrt(bend / (8 * TURNING_ERROR * (double)flight->hull.radius))) + 1;
}

static bool cast_circle(const hz_flight *flight, const hz_target *target, int chords,
                        hz_target_touch *touch) {
    hz_hull grown = target->hull;
    grown.radius = (grown.radius + flight->hull.radius) * (1 - 2e-7f); // as a ray's grazing counts
    double span = (flight->until - flight->from) / chords;
    hz_dtransform pose = hz_target_transform(target, flight->from);
    hz_dvec2 start = hz_dto_local(pose, middle_of_circle(flight, flight->from));
    for (int i = 1; i <= chords; i++) {
        double time = i == chords ? flight->until : flight->from + span * i;
        hz_dvec2 end =
            hz_dto_local(hz_target_transform(target, time), middle_of_circle(flight, time));
        hz_crossing crossing;
        hz_ray_outcome outcome = hz_hull_ray_test(&grown, start, hz_dsub(end, start), &crossing);
        double height = (double)flight->hull.radius; // of the circle's middle above the surface
        if (outcome == HZ_RAY_STARTS_IN) {
            hz_separation nearest = hz_point_separation(&target->hull, start);
            crossing = (hz_crossing){0, nearest.normal};
            height = nearest.distance;
        }
        if (outcome != HZ_RAY_MISSES) {
            touch->at_start = i == 1 && crossing.fraction == 0;
            touch->time = hz_dmin(flight->from + span * (i - 1 + crossing.fraction), flight->until);
            if (!touch->at_start) {
                pose = hz_target_transform(target, touch->time);
            }
            touch->normal = hz_drotate(pose.rotation, crossing.normal);
            touch->point =
                hz_dadvance(middle_of_circle(flight, touch->time), touch->normal, -height);
            touch->error += 4e-7 * (double)grown.radius;
            return true;
        }
        start = end;
    }
    return false;
}

// Works about the flight's start, so that distance from the world's origin costs no bits.
static bool cast_hull(const hz_flight *flight, const hz_target *target, hz_target_touch *touch) {
    double span = flight->until - flight->from;
    hz_swept_hull struck = hz_target_sweep(target, flight->from, span, flight->start);
    hz_swept_hull bullet = {&flight->hull,
                            hz_widen_transform((hz_transform){{0}, flight->rotation}),
                            .translation = hz_dscale(flight->pace, span)};
    double extent = hz_dlength(struck.start.position) + hz_dlength(struck.translation) +
                    hz_dlength(bullet.translation) + hz_dlength(hz_widen(target->probe.half_size)) +
                    (double)target->probe.outer_radius;
    touch->error = hz_dmax(touch->error, 1e-12 * extent + 1e-30);
    hz_meeting meeting;
    if (!hz_hulls_meet_within(&struck, &bullet, 0, touch->error, HZ_MOST_TOUCH_STEPS, &meeting)) {
        return false;
    }
    touch->at_start = meeting.time == 0;
    touch->time = flight->from + span * meeting.time;
    touch->normal = meeting.normal;
    touch->point =
        hz_dadd(flight->start, hz_dadvance(meeting.point, meeting.normal, -meeting.distance / 2));
    return true;
}

static bool cast(const hz_flight *flight, const hz_target *target, hz_target_touch *touch) {
    double share = target->turn == 0 ? 1e-6 : TURNING_ERROR;
    touch->error = share * (double)flight->hull.radius;
    if (flight->hull.count == 1 && !target->hull.hollow) {
        double chords = chords_needed(flight, target);
        if (chords <= MOST_CHORDS) {
            return cast_circle(flight, target, (int)chords, touch);
        }
    }
    return cast_hull(flight, target, touch);
}

// Of the circle that a spinning hull fills, or that a hollow one leaves free.
static float blur_radius(const hz_target *target) {
    const hz_hull *hull = &target->hull;
    if (hull->hollow) {
        return hz_max((float)hz_point_separation(hull, hz_widen(target->center)).distance, 0);
    }
    float farthest = 0;
    for (int i = 0; i < hull->count; i++) {
        farthest = hz_max(farthest, hz_length(hz_vec2_sub(hull->corners[i].point, target->center)));
    }
    return farthest + hull->radius;
}

bool hz_first_touch(const hz_flight *flight, const hz_target *target, hz_target_touch *touch) {
    *touch = (hz_target_touch){.target = target};
    if (fabs((double)target->turn) < HZ_TURN) {
        return cast(flight, target, touch);
    }
    const hz_corner middle[2] = {{.point = target->center}, {.point = target->center}};
    hz_target blur = *target;
    blur.hull = (hz_hull){middle, 1, blur_radius(target), target->hull.hollow};
    blur.turn = 0;
    return cast(flight, &blur, touch);
}

double hz_flight_distance(const hz_flight *flight, const hz_target *target, double time) {
    hz_dtransform pose = hz_target_transform(target, time);
    hz_dtransform bullet = {hz_flight_position(flight, time), hz_widen(flight->rotation)};
    return hz_hulls_separation(&target->hull, &flight->hull, hz_drelative(pose, bullet)).distance;
}
