// What pushes a character, and what it pushes.
#include "physics/part_search.h"
#include "world/character_mover.h"

static const hz_exempt LOOSE_THINGS = {.body = HZ_NONE, .dynamic_bodies = true};

// Ground pushes straight up, or the character would creep down slopes.
static hz_dvec2 way_out(const hz_mover *mover, hz_dvec2 normal, double depth) {
    double lean = hz_rise_of(mover, normal);
    return lean >= mover->least_lean ? hz_dscale(mover->up, depth / lean)
                                     : hz_dscale(normal, depth);
}

// A part that ran into the character in the last step.
typedef struct blow {
    int part, limb;
    hz_meeting meeting; // from the part to the limb
} blow;

static void try_blow(const hz_mover *mover, int limb, int part, blow *first) {
    const hz_physics *physics = mover->physics;
    hz_motion velocity = physics->bodies.velocities[hz_body_of_part(mover, part)];
    if (hz_type_of_part(mover, part) != HZ_KINEMATIC || !hz_blocks_limb(mover, limb, part) ||
        hz_is_still(velocity)) {
        return;
    }
    hz_hull hull = hz_part_hull(&physics->parts, part);
    hz_feeler feeler = hz_limb_at(mover, limb, mover->earlier);
    hz_swept_hull wall = hz_last_sweep(physics, part, &hull);
    hz_swept_hull own = {&feeler.hull, feeler.place,
                         .translation = hz_dsub(mover->position, mover->earlier)};
    hz_meeting meeting;
    if (hz_hulls_meet(&wall, &own, -mover->slack, mover->slack / 16, &meeting) &&
        meeting.time > 0 && hz_part_resists(physics, part, meeting.normal) &&
        (meeting.time < first->meeting.time ||
         (meeting.time == first->meeting.time && part < first->part))) {
        *first = (blow){part, limb, meeting};
    }
}

static blow find_first_blow(const hz_mover *mover) {
    enum { REACH = 8 }; // sizes: how far past the character a wall may have got
    blow first = {.part = HZ_NONE, .meeting.time = 2};
    HZ_EACH_LIMB(mover, limb) {
        hz_feeler feeler = hz_limb_at(mover, limb, mover->position);
        hz_rect box = hz_rect_grow(hz_feeler_bounds(&feeler), (float)(REACH * mover->size));
        hz_part_search search = hz_search_parts(mover->physics, 1u << HZ_GUARD_TREE, box);
        HZ_EACH_FOUND(search, part) {
            try_blow(mover, limb, part, &first);
        }
    }
    return first;
}

// Puts the character in front of the face that struck it, wherever that has got to since.
void hz_yield_to_walls(hz_mover *mover) {
    blow struck = mover->has_stepped ? find_first_blow(mover) : (blow){.part = HZ_NONE};
    if (struck.part == HZ_NONE) {
        return;
    }
    hz_meeting meeting = struck.meeting;
    hz_hull hull = hz_part_hull(&mover->physics->parts, struck.part);
    hz_swept_hull wall = hz_last_sweep(mover->physics, struck.part, &hull);
    hz_dtransform then = hz_swept_transform(&wall, meeting.time);
    hz_dtransform now = hz_part_place(mover->physics, struck.part);
    hz_dvec2 point = hz_dadvance(meeting.point, meeting.normal, -meeting.distance / 2);
    point = hz_dto_world(now, hz_dto_local(then, point));
    hz_dvec2 normal = hz_drotate(now.rotation, hz_dunrotate(then.rotation, meeting.normal));

    hz_feeler feeler = hz_limb_at(mover, struck.limb, mover->position);
    hz_dvec2 hindmost = hz_farthest_point(&feeler.hull, feeler.place, hz_dnegate(normal));
    double depth = hz_ddot(normal, hz_dsub(point, hindmost));
    if (depth > 0) {
        hz_exempt exempt = {hz_body_of_part(mover, struck.part), .dynamic_bodies = true};
        mover->position = hz_mover_slide(mover, way_out(mover, normal, depth), exempt);
    }
    hz_bump bump = hz_bump_at(mover, struck.part, mover->position, point, normal);
    if (bump.facing == HZ_GROUND && mover->old_ground_body == HZ_NONE &&
        hz_rise_of(mover, hz_dsub(mover->velocity, hz_surface_velocity(mover, &bump))) <= 0) {
        hz_mover_land(mover, &bump);
    }
}

// Dynamic bodies are the solver's to push out, but for the one underfoot. A one-way platform lifts
// only a character that has barely sunk in, or that stood on it while it tilted.
static bool expels(const hz_mover *mover, int part, const hz_separation *apart) {
    int body = hz_body_of_part(mover, part);
    bool is_underfoot = body == mover->old_ground_body && hz_rise_of(mover, apart->normal) > 0;
    if (hz_is_one_way(hz_owner_of(mover->physics, part))) {
        double tilt = is_underfoot ? fabs((double)mover->physics->bodies.moves[body].angular) : 0;
        return hz_part_resists(mover->physics, part, apart->normal) &&
               -apart->distance <= mover->slack + 2 * tilt * mover->size;
    }
    return is_underfoot || hz_type_of_part(mover, part) != HZ_DYNAMIC;
}

typedef struct overlap {
    int part; // HZ_NONE if there is none worth a move
    hz_separation apart;
} overlap;

static overlap deepest_overlap(const hz_mover *mover, hz_dvec2 position) {
    overlap deepest = {HZ_NONE, {.distance = -mover->slack / 8}};
    HZ_EACH_LIMB(mover, limb) {
        hz_feeler feeler = hz_limb_at(mover, limb, position);
        hz_part_search search =
            hz_search_parts(mover->physics, HZ_ALL_TREES, hz_feeler_bounds(&feeler));
        HZ_EACH_FOUND(search, part) {
            if (!hz_blocks_limb(mover, limb, part)) {
                continue;
            }
            hz_separation apart = hz_feeler_separation(mover->physics, &feeler, part);
            bool is_deeper = apart.distance < deepest.apart.distance ||
                             (apart.distance == deepest.apart.distance && part < deepest.part);
            if (is_deeper && expels(mover, part, &apart)) {
                deepest = (overlap){part, apart};
            }
        }
    }
    return deepest;
}

// Put deep into scenery, it may find that each part's nearest way out leads into another. It then
// comes in from outside, from the nearest of four sides.
static bool break_out(hz_mover *mover) {
    hz_dvec2 way = hz_has_up(mover) ? mover->up : (hz_dvec2){1, 0};
    hz_dvec2 start = mover->position;
    double most = -1; // of the way back
    way = hz_dscale(way, 2 * mover->size);
    for (int side = 0; side < 4; side++, way = hz_dperp(way)) {
        hz_dvec2 outside = hz_dadd(start, way);
        double back = hz_mover_cast(mover, outside, hz_dnegate(way), LOOSE_THINGS).fraction;
        if (back > most && deepest_overlap(mover, outside).part == HZ_NONE) {
            most = back;
            mover->position = hz_dadvance(outside, way, -back);
        }
    }
    return most >= 0;
}

void hz_get_clear(hz_mover *mover) {
    enum { MAX_PUSHES = 6 };
    hz_dvec2 start = mover->position;
    overlap deepest = deepest_overlap(mover, start);
    for (int push = 0; push < MAX_PUSHES && deepest.part != HZ_NONE; push++) {
        hz_dvec2 way = way_out(mover, deepest.apart.normal, -deepest.apart.distance);
        mover->position = hz_mover_slide(mover, way, LOOSE_THINGS);
        deepest = deepest_overlap(mover, mover->position);
    }
    if (deepest.apart.distance < -2 * mover->slack) {
        mover->crushed = hz_type_of_part(mover, deepest.part) != HZ_STATIC || !break_out(mover);
    }
}

// A blow that does not bounce, from a body with the character's mass that comes in at `speed`.
void hz_shove(const hz_mover *mover, const hz_bump *bump, hz_dvec2 direction, double speed) {
    const hz_body_table *bodies = &mover->physics->bodies;
    int body = hz_body_of_part(mover, bump->part);
    if (speed <= 0 || mover->mass == 0 || !hz_body_yields(bodies, body)) {
        return;
    }
    hz_motion inverse = bodies->inverse_masses[body];
    double arm = hz_dcross(hz_dsub(bump->point, hz_widen(bodies->places[body].center)), direction);
    double give = direction.x * direction.x * (double)inverse.linear.x +
                  direction.y * direction.y * (double)inverse.linear.y +
                  arm * arm * (double)inverse.angular;
    hz_vec2 point = hz_narrow(bump->point);
    hz_body_add_impulse(mover->physics, body,
                        hz_narrow(hz_dscale(direction, speed / (give + 1 / mover->mass))), &point);
}
