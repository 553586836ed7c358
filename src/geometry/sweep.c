// Conservative advancement (Mirtich, 1996), with a bound of second order. A plane that parts the
// hulls is fixed to one of them. Each corner of the other has a known speed towards it and a
// bounded acceleration, so a parabola gives a time before which that corner cannot arrive. Without
// turning the parabola is a line, and this is Newton's method on a convex function.
#include "geometry/sweep.h"

#include "geometry/separation.h"

enum { MAX_STEPS = 10000, MAX_NEWTON_STEPS = 64 };

// How a hull moves at one instant, in the frame of another, the reference.
typedef struct passage {
    const hz_hull *hull;
    hz_dtransform transform;
    hz_dvec2 center;
    hz_dvec2 velocity; // of the centre
    double spin;
    double bend; // bounds the centre's acceleration from now on
} passage;

// A corner strays from position + velocity t by at most bend t^2 / 2.
typedef struct path {
    hz_dvec2 position, velocity;
    double bend;
} path;

// The sweeps at one instant.
typedef struct instant {
    const hz_swept_hull *swept[2];
    hz_dtransform transforms[2];
    hz_dtransform b_in_a;
    double remaining; // time
    hz_separation separation;
} instant;

hz_dtransform hz_swept_transform(const hz_swept_hull *swept, double time) {
    hz_dvec2 rotation = hz_drotate(hz_drotation(swept->rotation * time), swept->start.rotation);
    hz_dvec2 swing = hz_drotate(hz_dsub(swept->start.rotation, rotation), swept->center);
    return (hz_dtransform){
        hz_dadd(swept->start.position, hz_dadvance(swing, swept->translation, time)), rotation};
}

static instant instant_at(const hz_swept_hull *a, const hz_swept_hull *b, double time) {
    hz_dtransform of_a = hz_swept_transform(a, time), of_b = hz_swept_transform(b, time);
    hz_dtransform b_in_a = hz_drelative(of_a, of_b);
    return (instant){
        {a, b}, {of_a, of_b}, b_in_a, 1 - time, hz_hulls_separation(a->hull, b->hull, b_in_a)};
}

// The motion of the hull that is not `side`.
static passage passage_past(const instant *now, int side) {
    const hz_swept_hull *reference = now->swept[side], *other = now->swept[1 - side];
    hz_dtransform transform = side ? hz_dinvert(now->b_in_a) : now->b_in_a;
    hz_dvec2 center = hz_dto_world(transform, other->center);
    hz_dvec2 drift = hz_dunrotate(now->transforms[side].rotation,
                                  hz_dsub(other->translation, reference->translation));
    passage moving = {
        other->hull, transform, center, drift, other->rotation - reference->rotation, 0};

    double spin = reference->rotation;
    if (spin != 0) { // a turning frame adds centrifugal and Coriolis terms
        hz_dvec2 arm = hz_dsub(center, reference->center);
        double longest_arm =
            hz_dmax(hz_dlength(arm), hz_dlength(hz_dadvance(arm, drift, now->remaining)));
        moving.velocity = hz_dadvance(drift, hz_dperp(arm), -spin);
        moving.bend = spin * spin * longest_arm + 2 * fabs(spin) * hz_dlength(drift);
    }
    return moving;
}

static path path_of(const passage *moving, int corner) {
    hz_dvec2 position = hz_dto_world(moving->transform, hz_hull_point(moving->hull, corner));
    if (moving->spin == 0) {
        return (path){position, moving->velocity, moving->bend};
    }
    hz_dvec2 arm = hz_dsub(position, moving->center);
    return (path){position, hz_dadvance(moving->velocity, hz_dperp(arm), moving->spin),
                  moving->bend + moving->spin * moving->spin * hz_dlength(arm)};
}

// When room + rate t - bend t^2 / 2 reaches zero. `room` is above zero.
static double time_to_close(double room, double rate, double bend) {
    if (bend == 0) {
        return rate < 0 ? room / -rate : (double)INFINITY;
    }
    double root = sqrt(rate * rate + 2 * bend * room);
    return rate < 0 ? 2 * room / (root - rate) : (root + rate) / bend;
}

// How long two solid hulls are sure to stay `least` apart.
static double solid_safe_time(const instant *now, double least) {
    const hz_separation *nearest = &now->separation;
    int side = nearest->nearest == HZ_FACE_OF_B;
    if (nearest->nearest == HZ_TWO_CORNERS) { // the plane can be fixed to either, so to the calmer
        side = fabs(now->swept[1]->rotation) < fabs(now->swept[0]->rotation);
    }
    hz_dvec2 normal =
        side ? hz_dnegate(hz_dunrotate(now->b_in_a.rotation, nearest->normal)) : nearest->normal;
    passage moving = passage_past(now, side);
    double room = nearest->distance - least;
    if (moving.spin == 0) {
        return time_to_close(room, hz_ddot(normal, moving.velocity), moving.bend);
    }

    int lowest = hz_hull_support(moving.hull,
                                 hz_dunrotate(moving.transform.rotation, hz_dnegate(normal)), 0);
    hz_dvec2 base = path_of(&moving, lowest).position;
    double safe = INFINITY;
    for (int i = 0; i < moving.hull->count; i++) {
        path corner = path_of(&moving, i);
        double height = hz_dmax(hz_ddot(normal, hz_dsub(corner.position, base)), 0);
        safe = hz_dmin(safe,
                       time_to_close(room + height, hz_ddot(normal, corner.velocity), corner.bend));
    }
    return safe;
}

// How long, up to `limit`, a corner is sure to stay `least` inside a hollow's wall. Along a
// straight line that clearance is concave. So Newton's method, run backwards from the far end,
// finds where the line gets too near, and the chord to there lies under the clearance all the way.
static double corner_safe_time(const hz_hull *hollow, path corner, double least, double tolerance,
                               double limit) {
    double time = limit, room_then = 0;
    for (int step = 0; step < MAX_NEWTON_STEPS; step++) {
        hz_separation wall =
            hz_point_separation(hollow, hz_dadvance(corner.position, corner.velocity, time));
        double rate = hz_ddot(wall.normal, corner.velocity);
        room_then = wall.distance - least;
        if (room_then >= -tolerance / 4 || rate >= 0 || step + 1 == MAX_NEWTON_STEPS) {
            break;
        }
        time -= room_then / rate;
    }
    if (time <= 0 || (corner.bend == 0 && room_then >= 0)) {
        return hz_dmax(time, 0);
    }
    double room = hz_point_separation(hollow, corner.position).distance - least;
    return hz_dmin(time, time_to_close(room, (room_then - room) / time, corner.bend));
}

static double hollow_safe_time(const instant *now, double least, double tolerance) {
    int side = now->swept[1]->hull->hollow;
    passage moving = passage_past(now, side);
    double safe = now->remaining;
    for (int i = 0; i < moving.hull->count; i++) {
        safe = corner_safe_time(now->swept[side]->hull, path_of(&moving, i),
                                least + (double)moving.hull->radius, tolerance, safe);
    }
    return safe;
}

// A hull sinks into a copy of itself by its own least width.
static double least_width(const hz_hull *hull) {
    return -hz_nearest_features(hull, hull, (hz_dtransform){.rotation = {1, 0}}).distance;
}

// Where hulls could pass right through each other and never be a tolerance short of the target, a
// target just outside them takes its place.
static double reachable_target(const hz_hull *a, const hz_hull *b, double target,
                               double tolerance) {
    double shortfall = 2 * tolerance - target - (double)a->radius - (double)b->radius;
    bool reachable = a->hollow || b->hollow || shortfall <= 0 || least_width(a) >= 3 * shortfall ||
                     least_width(b) >= 3 * shortfall;
    return reachable ? target : target + shortfall;
}

// A circle that turns about its own centre might as well not.
static hz_swept_hull without_idle_spin(hz_swept_hull swept) {
    hz_dvec2 first = hz_hull_point(swept.hull, 0);
    if (swept.hull->count == 1 && first.x == swept.center.x && first.y == swept.center.y) {
        swept.rotation = 0;
    }
    return swept;
}

static hz_meeting meeting_at(const instant *now, double time) {
    const hz_separation *nearest = &now->separation;
    hz_dvec2 midway = hz_dadvance(nearest->point, nearest->normal, nearest->distance / 2);
    return (hz_meeting){time, nearest->distance,
                        hz_drotate(now->transforms[0].rotation, nearest->normal),
                        hz_dto_world(now->transforms[0], midway)};
}

bool hz_hulls_meet(const hz_swept_hull *a, const hz_swept_hull *b, double target, double tolerance,
                   hz_meeting *meeting) {
    return hz_hulls_meet_within(a, b, target, tolerance, MAX_STEPS, meeting);
}

bool hz_hulls_meet_within(const hz_swept_hull *a, const hz_swept_hull *b, double target,
                          double tolerance, int most_steps, hz_meeting *meeting) {
    hz_swept_hull first = without_idle_spin(*a), second = without_idle_spin(*b);
    bool hollow = a->hull->hollow || b->hull->hollow;
    double least = reachable_target(a->hull, b->hull, target, tolerance) - tolerance;
    double time = 0;
    for (int step = 0;; step++) {
        instant now = instant_at(&first, &second, time);
        if (now.separation.distance < least + tolerance / 2 || step == most_steps) {
            *meeting = meeting_at(&now, time);
            return true;
        }
        double safe =
            hollow ? hollow_safe_time(&now, least, tolerance) : solid_safe_time(&now, least);
        if (safe >= now.remaining) {
            return false;
        }
        time += safe;
    }
}
