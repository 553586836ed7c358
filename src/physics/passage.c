#include "physics/passage.h"

#include "geometry/separation.h"
#include "geometry/sweep.h"
#include "physics/narrow_phase.h"
#include "physics/physics.h"
#include "physics/seams.h"

// Two parts on their ways; a hollow one comes first. It must not be copied.
typedef struct passage {
    int parts[2], bodies[2];
    hz_hull hulls[2];
    hz_swept_hull swept[2];
    float thickness; // of the fast body
    double start_distance;
} passage;

// A box around the part's whole way, in a frame that moves by `drift` and does not turn.
static hz_rect way_of(const hz_physics *physics, int part, hz_transform frame, hz_vec2 drift) {
    const hz_body_table *bodies = &physics->bodies;
    const hz_part *item = &physics->parts.items[part];
    hz_motion move = bodies->moves[item->body];
    hz_vec2 arm = hz_vec2_sub(item->center, bodies->extents[item->body].local_center);
    hz_vec2 from = hz_to_local(frame, hz_to_world(bodies->transforms[item->body], item->center));
    hz_vec2 to = hz_vec2_add(from, hz_unrotate(frame.rotation, hz_vec2_sub(move.linear, drift)));
    float swing = hz_min(fabsf(move.angular), 2) * hz_length(arm);
    return hz_rect_grow(hz_rect_between(from, to), item->core_radius + item->radius + swing);
}

hz_part_search hz_search_way(const hz_physics *physics, int part, uint32_t trees) {
    return hz_search_parts(physics, trees, way_of(physics, part, HZ_IDENTITY, (hz_vec2){0, 0}));
}

bool hz_may_pass(const hz_physics *physics, int part, int other) {
    const hz_body_table *bodies = &physics->bodies;
    const hz_part *item = &physics->parts.items[other];
    hz_motion move = bodies->moves[item->body];
    hz_rect core = {hz_vec2_sub(item->center, item->half_size),
                    hz_vec2_add(item->center, item->half_size)};
    float swing = hz_min(fabsf(move.angular), 2) * bodies->extents[item->body].reach;
    return hz_rects_meet(hz_rect_grow(core, item->radius + swing),
                         way_of(physics, part, bodies->transforms[item->body], move.linear)) &&
           (physics->parts.infos[part].kind != HZ_PART_HOLLOW ||
            physics->parts.infos[other].kind != HZ_PART_HOLLOW);
}

static double distance_at(const passage *way, double time) {
    hz_dtransform a = time > 0 ? hz_swept_transform(&way->swept[0], time) : way->swept[0].start;
    hz_dtransform b = time > 0 ? hz_swept_transform(&way->swept[1], time) : way->swept[1].start;
    return hz_hulls_separation(&way->hulls[0], &way->hulls[1], hz_drelative(a, b)).distance;
}

static void start_passage(passage *way, const hz_physics *physics, int part, int other) {
    const hz_body_table *bodies = &physics->bodies;
    bool swaps = physics->parts.infos[other].kind == HZ_PART_HOLLOW;
    for (int side = 0; side < 2; side++) {
        int index = way->parts[side] = side == swaps ? part : other;
        int body = way->bodies[side] = physics->parts.items[index].body;
        way->hulls[side] = hz_part_hull(&physics->parts, index);
        way->swept[side] = (hz_swept_hull){
            &way->hulls[side], hz_widen_transform(bodies->transforms[body]),
            hz_widen(bodies->extents[body].local_center), hz_widen(bodies->moves[body].linear),
            (double)bodies->moves[body].angular};
    }
    way->thickness =
        hz_max(bodies->extents[way->bodies[swaps]].thickness, hz_slop(&physics->settings));
    way->start_distance = distance_at(way, 0);
}

// When the distance first falls below `target`, or 1. Only whirling parts use up the steps; if
// `plays_safe`, the time reached by then is taken.
static float time_to_reach(const hz_physics *physics, const passage *way, double target,
                           bool plays_safe) {
    enum { MOST_STEPS = 64 };
    double travel = (double)hz_travel_between(&physics->bodies, way->bodies[0], way->bodies[1]);
    double slop = (double)hz_slop(&physics->settings);
    double tolerance = hz_dmax(slop / 8, 1.0e-9 * travel);
    hz_meeting meeting;
    bool meets = way->start_distance - travel < target &&
                 hz_hulls_meet_within(&way->swept[0], &way->swept[1], target, tolerance, MOST_STEPS,
                                      &meeting);
    return meets && (plays_safe || meeting.distance < hz_dmax(target, 0) + 2 * tolerance)
               ? (float)meeting.time
               : 1;
}

static bool hook_allows(hz_physics *physics, const passage *way, const hz_patch *patch,
                        const hz_transform poses[2]) {
    int a = patch->flipped, b = !a;
    hz_contact_record contact = {
        .part_a = way->parts[a],
        .part_b = way->parts[b],
        .body_a = way->bodies[a],
        .body_b = way->bodies[b],
        .normal = patch->normal,
        .offset = patch->offset,
        .points = {patch->points[0], patch->points[1]},
        .point_count = (float)patch->count,
        .radius = way->hulls[b].radius,
    };
    return hz_ask_hook(physics, &contact, (hz_transform[]){poses[a], poses[b]});
}

// Two parts at one time on their ways.
typedef struct moment {
    hz_transform poses[2], b_in_a;
    hz_patch patch;
} moment;

static moment moment_at(const passage *way, float time) {
    moment then;
    for (int side = 0; side < 2; side++) {
        then.poses[side] = hz_narrow_transform(hz_swept_transform(&way->swept[side], (double)time));
    }
    then.b_in_a = hz_relative(then.poses[0], then.poses[1]);
    then.patch = hz_patch_deepest(&way->hulls[0], &way->hulls[1], hz_widen_transform(then.b_in_a));
    return then;
}

// A body may sink by a share of its thickness, so that one which slides along is not stopped. Where
// that brings it to a seam, it may sink by a larger share.
#define SINKING_SHARE 0.25
#define SEAM_SHARE 0.75

// Thin parts that already touch cannot sink any further by their distance, and would be stopped at
// once, frame after frame. For them it is enough that a circle in the fast part's middle stays out,
// or if that is in already, that it goes no deeper.
static float time_of_middle(const hz_physics *physics, int part, int other, bool is_wall) {
    passage way;
    start_passage(&way, physics, part, other);
    hz_hull *hull = &way.hulls[way.parts[1] == part];
    hz_corner middle[2] = {{.point = hz_hull_middle(hull)}, {.point = hz_hull_middle(hull)}};
    *hull = (hz_hull){middle, 1, way.thickness / 2, false};
    way.start_distance = distance_at(&way, 0);
    double target = hz_dmin(way.start_distance, 0) - SINKING_SHARE * (double)hull->radius;
    float time = time_to_reach(physics, &way, target, is_wall);
    return time > 0 || distance_at(&way, 1.0e-4) < way.start_distance ? time : 1;
}

void hz_try_strike(hz_physics *physics, int part, int other, hz_strike *first) {
    passage way;
    start_passage(&way, physics, part, other);
    int struck = physics->parts.items[other].body, a = way.parts[0], b = way.parts[1];
    bool is_wall = hz_is_still(physics->bodies.moves[struck]);
    double start = hz_dmin(way.start_distance, 0), thickness = (double)way.thickness;
    float time = time_to_reach(physics, &way, start - SINKING_SHARE * thickness, is_wall);
    if (time > 0 && time < first->time) {
        moment then = moment_at(&way, time);
        if (hz_avoid_seams(physics, a, b, then.b_in_a, &then.patch)) {
            time = time_to_reach(physics, &way, start - SEAM_SHARE * thickness, is_wall);
        }
    }
    time = time > 0 ? time : time_of_middle(physics, part, other, is_wall);
    if (time >= first->time) {
        return;
    }
    moment then = moment_at(&way, time);
    bool was_apart = start > -(double)hz_contact_margin(&physics->settings);
    if (hz_one_way_holds(physics, a, b, then.b_in_a, &then.patch, was_apart) &&
        (!physics->hook.hook.callback || hook_allows(physics, &way, &then.patch, then.poses))) {
        hz_vec2 normal =
            hz_rotate(then.poses[0].rotation, hz_normal_from_a(&then.patch, then.b_in_a));
        *first = (hz_strike){time, a == other ? normal : hz_negate(normal), struck,
                             (float)hz_dmin(-start, SINKING_SHARE * thickness)};
    }
}

bool hz_comes_to_overlap(const hz_physics *physics, int part, int other) {
    passage way;
    start_passage(&way, physics, part, other);
    return way.start_distance >= 0 && time_to_reach(physics, &way, 0, false) < 1;
}
