// Checks a character, runs the stages of its move, and writes back what they found.
#include "physics/drives.h"
#include "world/character_mover.h"
#include "world/world.h"

#define DEFAULT_MAX_SLOPE (50 * HZ_PI / 180)
#define STEEPEST_SLOPE (89 * HZ_PI / 180)

static bool check_character(hz_error *error, const hz_character *character, hz_body_type type) {
    return (type == HZ_KINEMATIC ||
            hz_fail(error, HZ_BAD_ARGUMENT, "character.body is %s; make it kinematic",
                    type == HZ_DYNAMIC ? "dynamic" : "static")) &&
           hz_check_vec2(error, "character.up", character->up) &&
           hz_check_range(error, "character.max_slope", character->max_slope, 0, STEEPEST_SLOPE) &&
           hz_check_not_negative(error, "character.step_height", character->step_height) &&
           hz_check_not_negative(error, "character.snap_distance", character->snap_distance) &&
           hz_check_range(error, "character.mass", character->mass, 0, HZ_FAR) &&
           hz_check_vec2(error, "character.velocity", character->velocity) &&
           hz_check_vec2(error, "character.ground.point", character->ground.point) &&
           hz_check_vec2(error, "character.ground.velocity", character->ground.velocity) &&
           hz_check_vec2(error, "character.anchor", character->anchor);
}

// A negative gravity factor turns it upside down.
static hz_dvec2 up_of(const hz_mover *mover, const hz_character *character) {
    hz_dvec2 up = hz_widen(character->up);
    if (hz_ddot(up, up) == 0) {
        bool is_inverted = mover->physics->bodies.gravity_factors[mover->body] < 0;
        up = hz_dscale(hz_widen(mover->physics->settings.gravity), is_inverted ? 1 : -1);
    }
    return hz_ddot(up, up) > 0 ? hz_dnormalize(up) : up;
}

// False if it has no limb.
static bool measure(hz_mover *mover) {
    const hz_physics *physics = mover->physics;
    mover->slack = INFINITY;
    mover->feet = -(double)INFINITY;
    HZ_EACH_LIMB(mover, limb) {
        hz_hull hull = hz_part_hull(&physics->parts, limb);
        hz_dtransform place = hz_part_place(physics, limb);
        hz_dvec2 lowest = hz_farthest_point(&hull, place, hz_dnegate(mover->up));
        mover->feet = hz_dmax(mover->feet, hz_rise_of(mover, hz_dsub(place.position, lowest)));
        mover->slack = hz_dmin(mover->slack, hz_feeler_of(physics, hull, place).slack);
        mover->mass +=
            (double)hz_hull_area(&hull).area * (double)hz_owner_of(physics, limb)->material.density;
        for (int i = 0; i < hull.count; i++) {
            mover->size =
                hz_dmax(mover->size, hz_dlength(hz_hull_point(&hull, i)) + (double)hull.radius);
        }
    }
    return mover->size > 0;
}

static bool open_mover(hz_mover *mover, hz_world *world, int body, const hz_character *character) {
    hz_physics *physics = &world->physics;
    // A slope that is just at the limit is ground, in spite of rounding.
    hz_dvec2 slope =
        hz_drotation((double)hz_or_default(character->max_slope, DEFAULT_MAX_SLOPE) + 1e-3);
    *mover = (hz_mover){
        .physics = physics,
        .body = body,
        .time = (double)physics->settings.frame_time,
        .least_lean = slope.x,
        .most_gradient = hz_dmin(slope.y / slope.x, 4),
        .step_height = (double)character->step_height,
        .snap_distance = (double)hz_or_default(character->snap_distance, character->step_height),
        .drops = character->drop,
        .has_stepped = world->frames != character->frame,
        .position = hz_widen(physics->bodies.transforms[body].position),
        .velocity = hz_widen(character->velocity),
        .old_ground_body = HZ_NONE,
    };
    mover->up = up_of(mover, character);
    if (!measure(mover)) {
        return hz_fail(&world->error, HZ_BAD_ARGUMENT,
                       "character.body has nothing to walk with; give it a shape that has an area, "
                       "and is neither hollow nor a sensor");
    }
    if (character->mass != 0) {
        mover->mass = (double)hz_or_default(character->mass, 0);
    }
    return true;
}

static hz_vec2 in_range(hz_dvec2 v) {
    return hz_plain(hz_dbounded(v));
}

static hz_surface surface_of(const hz_mover *mover, const hz_bump *bump) {
    if (!bump->facing) {
        return (hz_surface){0};
    }
    hz_found found = hz_found_of(mover->physics, bump->part);
    return (hz_surface){found.body, found.collider, in_range(bump->point), hz_plain(bump->normal),
                        in_range(hz_surface_velocity(mover, bump))};
}

static void write_findings(const hz_mover *mover, hz_character *character) {
    character->velocity = in_range(mover->velocity);
    character->drop = false;
    character->ground = surface_of(mover, &mover->ground);
    character->wall = surface_of(mover, &mover->wall);
    character->ceiling = surface_of(mover, &mover->ceiling);
    character->crushed = mover->crushed;
    character->anchor = (hz_vec2){0, 0};
    if (mover->ground.facing) {
        // The point is made again from the anchor, so that ground which stays put carries nothing.
        hz_transform frame =
            mover->physics->bodies.transforms[hz_body_of_part(mover, mover->ground.part)];
        character->anchor = in_range(hz_widen(hz_to_local(frame, character->ground.point)));
        character->ground.point = in_range(hz_widen(hz_to_world(frame, character->anchor)));
    }
}

// A body that is left alone can sleep, and so can those around it.
static void place_body(const hz_mover *mover, hz_glides *glides) {
    hz_body_table *bodies = &mover->physics->bodies;
    int body = mover->body;
    hz_vec2 velocity = in_range(hz_dscale(hz_coming_drift(mover), 1 / mover->time));
    hz_end_drive(bodies, body);
    hz_motion old = bodies->velocities[body], last_move = bodies->moves[body];
    if (!hz_are_equal(velocity, old.linear)) {
        hz_body_change_velocity(mover->physics, body, velocity, old.angular);
    }
    hz_vec2 position = in_range(mover->position);
    hz_vec2 shift = hz_vec2_sub(position, bodies->transforms[body].position);
    if (!hz_is_zero(shift)) {
        hz_body_move_to(mover->physics, body, position);
        bodies->moves[body] = last_move;
        glides->items[glides->count++] = (hz_glide){hz_body_handle(bodies, body), shift};
    }
}

static bool move(hz_world *world, int body, hz_character *character) {
    const hz_physics *physics = &world->physics;
    hz_mover mover;
    if (!check_character(&world->error, character, physics->bodies.infos[body].type) ||
        !open_mover(&mover, world, body, character)) {
        return false;
    }
    if (hz_bit(physics->bodies.disabled, body)) {
        character->frame = world->frames;
        return true;
    }
    if (!HZ_RESERVE(&world->allocator, world->glides, world->glides.count + 1)) {
        return hz_fail_memory(&world->error);
    }
    hz_dvec2 drift = hz_dscale(hz_widen(physics->bodies.velocities[body].linear), mover.time);
    mover.earlier = hz_dsub(mover.position, drift);

    hz_follow_ground(&mover, character,
                     hz_dscale(drift, (double)(world->frames - character->frame)));
    hz_yield_to_walls(&mover);
    hz_get_clear(&mover);
    hz_mover_travel(&mover, hz_dscale(hz_widen(physics->settings.gravity),
                                      (double)physics->bodies.gravity_factors[body]));

    write_findings(&mover, character);
    character->frame = world->frames;
    place_body(&mover, &world->glides);
    return true;
}

hz_status hz_character_move(hz_world *world, hz_character *character) {
    if (!world || !hz_check_pointer(&world->error, "character", character)) {
        return HZ_REPORT(world);
    }
    HZ_BODY_TO_CHANGE(body, world, character->body)
    bool has_moved = false;
    HZ_IN_STANDARD_MODE(has_moved = move(world, body, character));
    return has_moved ? HZ_OK : HZ_REPORT(world);
}
