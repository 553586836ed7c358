#include "world/laser_search.h"

#include "geometry/ray.h"
#include "geometry/sweep.h"
#include "physics/part_search.h"
#include "physics/ray_walk.h"
#include "swarm/touch.h"
#include "world/targets.h"

// One piece of a laser on its way through the trees.
typedef struct piece_walk {
    const hz_physics *physics;
    const hz_beam *beam;
    int index;
    hz_vec2 start, end; // in the world

    hz_laser_find stop; // the nearest so far; `along` is within the piece

    hz_laser_table *lasers;
    hz_beam_piece swept; // as much of the piece as was lit all through the step
    bool is_swept, complete;
} piece_walk;

static piece_walk start_walk(const hz_physics *physics, const hz_beam *beam, hz_transform frame,
                             int index) {
    return (piece_walk){
        physics,
        beam,
        index,
        hz_to_world(frame, hz_beam_point(beam, beam->lit, index)),
        hz_to_world(frame, hz_beam_point(beam, beam->lit, index + 1)),
        .stop.along = 1,
        .complete = true,
    };
}

static void walk_trees(piece_walk *walk, uint32_t trees, float margin, hz_part_visitor *visit) {
    hz_ray_walk ray = {trees, hz_rect_grow((hz_rect){walk->start, walk->start}, margin),
                       hz_vec2_sub(walk->end, walk->start), visit, walk};
    HZ_PICK(walk->physics->simd, hz_walk_ray_to_hulls)(walk->physics, &ray);
}

// 0 for a part that the laser is not to meet.
static uint64_t groups_of(const piece_walk *walk, int part) {
    const hz_physics *physics = walk->physics;
    hz_body body = hz_body_handle(&physics->bodies, physics->parts.items[part].body);
    return body.id != walk->beam->def.body.id ? hz_owner_of(physics, part)->groups.member_of : 0;
}

static float try_to_stop(void *context, int part) {
    piece_walk *walk = context;
    if (!(groups_of(walk, part) & walk->beam->def.stopped_by)) {
        return walk->stop.along;
    }
    hz_target target = hz_target_of_part(walk->physics, part);
    hz_dtransform pose = hz_widen_transform(target.transform);
    hz_dvec2 start = hz_widen(walk->start), travel = hz_dsub(hz_widen(walk->end), start);
    hz_dvec2 heading = hz_dunrotate(pose.rotation, travel);
    hz_crossing crossing;
    if (!hz_hull_ray_cast(&target.hull, hz_dto_local(pose, start), heading, &crossing) ||
        (target.is_one_way && (crossing.fraction == 0 ||
                               !hz_is_solid_face(crossing.normal, hz_widen(target.one_way))))) {
        return walk->stop.along;
    }
    float along = (float)crossing.fraction;
    if (!walk->stop.closeness || along < walk->stop.along ||
        (along == walk->stop.along && part < walk->stop.part)) {
        walk->stop = (hz_laser_find){HZ_HIT, part, along,
                                     hz_narrow(hz_dadvance(start, travel, crossing.fraction)),
                                     hz_narrow(hz_drotate(pose.rotation, crossing.normal))};
    }
    return walk->stop.along;
}

// The place on the line, in pieces, that is half the width before `along` of piece `index`.
static float back_off(const hz_beam *beam, int index, float along) {
    float left = beam->def.width / 2;
    for (; index >= 0; index--) {
        const hz_vec2 *ends = beam->points.items + index;
        float length = hz_length(hz_vec2_sub(ends[1], ends[0]));
        if (left < along * length) {
            return (float)index + hz_max(along - left / length, 0);
        }
        left -= along * length;
        along = 1;
    }
    return 0;
}

void hz_laser_stop(hz_laser_info *laser, const hz_physics *physics) {
    hz_beam *beam = &laser->beam;
    laser->stop = (hz_laser_find){0};
    if (beam->def.stopped_by == 0) {
        return;
    }
    hz_transform frame = hz_beam_frame(beam, 1);
    for (int i = 0; i < hz_piece_count(beam->lit); i++) {
        piece_walk walk = start_walk(physics, beam, frame, i);
        walk_trees(&walk, HZ_ALL_TREES, 0, try_to_stop);
        if (walk.stop.closeness) { // the round end just reaches it
            beam->lit = back_off(beam, i, walk.stop.along);
            laser->stop = walk.stop;
            laser->stop.along = -1; // so that this is the place reported
            return;
        }
    }
}

float hz_longest_body_move(const hz_physics *physics) {
    const hz_body_table *bodies = &physics->bodies;
    float longest = 0;
    for (int i = 0; i < physics->awake_blocks.count; i++) {
        int block = physics->awake_blocks.items[i];
        for (uint32_t lanes = bodies->awake[block]; lanes;) {
            int body = block * HZ_LANES + hz_take_bit(&lanes);
            hz_motion move = bodies->moves[body];
            float swing = hz_min(fabsf(move.angular), 2) * bodies->extents[body].reach;
            longest = hz_max(longest, hz_length(move.linear) + swing);
        }
    }
    return longest;
}

// At the end of the step the piece is the path of a circle, which finds its first point too.
static bool overlaps(const piece_walk *walk, hz_target target, float radius, hz_laser_find *find) {
    target.shift = (hz_vec2){0, 0};
    target.turn = 0;
    hz_dvec2 start = hz_widen(walk->start);
    hz_flight flight = {
        hz_circle_hull(radius), {1, 0}, start, hz_dsub(hz_widen(walk->end), start), .until = 1};
    hz_target_touch touch;
    if (!hz_first_touch(&flight, &target, &touch)) {
        return false;
    }
    find->along = (float)(walk->index + touch.time);
    find->point = hz_narrow(touch.point);
    find->normal = hz_narrow(touch.normal);
    return true;
}

static bool is_moving(const hz_target *target) {
    return !hz_is_zero(target->shift) || target->turn != 0;
}

// What it still touched as the step began has been reported, unless it is new.
static bool swept_past(const piece_walk *walk, const hz_target *target, float radius,
                       hz_laser_find *find) {
    if (!walk->is_swept || (!is_moving(target) && !is_moving(&walk->swept.target))) {
        return false;
    }
    hz_target piece = walk->swept.target;
    piece.hull.radius = radius;
    hz_dvec2 origin = hz_widen(walk->start);
    hz_swept_hull a = hz_target_sweep(target, 0, 1, origin),
                  b = hz_target_sweep(&piece, 0, 1, origin);
    hz_meeting meeting;
    if (!hz_hulls_meet_within(&a, &b, 0, 0.01 * (double)radius, HZ_MOST_TOUCH_STEPS, &meeting) ||
        (meeting.time == 0 && hz_beam_closeness(walk->beam, target->collider) >= find->closeness)) {
        return false;
    }
    find->along = (float)(HZ_MAX_LASER_POINTS + meeting.time); // after all that it touches now
    find->point = hz_narrow(hz_dadd(origin, meeting.point));
    find->normal = hz_narrow(meeting.normal);
    return true;
}

static bool meets(piece_walk *walk, int part, hz_closeness closeness) {
    const hz_laser_def *def = &walk->beam->def;
    float radius = def->width / 2 + (closeness == HZ_GRAZED ? def->graze_distance : 0);
    hz_target target = hz_target_of_part(walk->physics, part);
    hz_laser_find find = {closeness, .part = part};
    if (!overlaps(walk, target, radius, &find) && !swept_past(walk, &target, radius, &find)) {
        return false;
    }
    walk->complete &= HZ_PUSH(walk->physics->allocator, walk->lasers->finds, find);
    return true;
}

static float try_to_meet(void *context, int part) {
    piece_walk *walk = context;
    const hz_laser_def *def = &walk->beam->def;
    uint64_t groups = groups_of(walk, part);
    bool is_hit = (groups & def->targets) && meets(walk, part, HZ_HIT);
    if (!is_hit && (groups & def->graze_targets)) {
        meets(walk, part, HZ_GRAZED);
    }
    return 1;
}

// How far from where the piece is now it can have met something.
static float margin_of(const piece_walk *walk) {
    const hz_laser_def *def = &walk->beam->def;
    float margin = def->width / 2 + (def->graze_targets ? def->graze_distance : 0);
    if (walk->is_swept) {
        const hz_beam_piece *piece = &walk->swept;
        float arm = hz_max(hz_length(piece->corners[0].point), hz_length(piece->corners[1].point));
        margin += hz_length(piece->target.shift) + hz_min(fabsf(piece->target.turn), 2) * arm;
    }
    return margin;
}

bool hz_laser_search(hz_laser_table *lasers, int slot, const hz_physics *physics,
                     float longest_move) {
    const hz_laser_info *laser = &lasers->infos.items[slot];
    const hz_beam *beam = &laser->beam;
    lasers->finds.count = 0;
    bool complete = true;
    if (laser->stop.closeness &&
        (hz_owner_of(physics, laser->stop.part)->groups.member_of & beam->def.targets)) {
        complete = HZ_PUSH(physics->allocator, lasers->finds, laser->stop);
    }
    hz_transform frame = hz_beam_frame(beam, 1);
    float always_lit = hz_min(beam->was_lit, beam->lit);
    for (int i = 0; i < hz_piece_count(beam->lit); i++) {
        piece_walk walk = start_walk(physics, beam, frame, i);
        walk.lasers = lasers;
        walk.is_swept = i < hz_piece_count(always_lit);
        if (walk.is_swept) {
            hz_beam_make_piece(beam, frame, always_lit, i, &walk.swept);
        }
        walk_trees(&walk, HZ_ALL_TREES & ~(1u << HZ_RESTING_TREE), margin_of(&walk) + longest_move,
                   try_to_meet);
        walk_trees(&walk, 1u << HZ_RESTING_TREE, margin_of(&walk), try_to_meet);
        complete &= walk.complete;
    }
    return complete;
}
