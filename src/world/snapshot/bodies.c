// The sections of the world's settings and of its bodies.
#include "physics/mass.h"
#include "world/snapshot/values.h"

static uint64_t measure_settings(const hz_world *world) {
    return hz_room_for(1, sizeof world->frames + sizeof world->physics.settings);
}

HZ_INLINE void code_settings(hz_coder *coder, hz_world *world) {
    hz_settings *settings = &world->physics.settings;
    hz_open_record(coder);
    HZ_LONGS(coder, world->frames);
    HZ_FLOATS(coder, settings->gravity, HZ_MAX_MAGNITUDE);
    hz_code_float(coder, &settings->frame_time, HZ_LEAST_SCALE, HZ_MOST_SCALE);
    HZ_INT(coder, settings->substeps, 1, HZ_MAX_SUBSTEPS);
    hz_code_float(coder, &settings->units_per_meter, HZ_LEAST_SCALE, HZ_MOST_SCALE);
    hz_code_float(coder, &settings->bounce_threshold, -1, HZ_MAX_MAGNITUDE);
    HZ_FLAG(coder, settings->no_sleep);
    hz_close_record(coder);
}

HZ_SECTION(settings, "WRLD", "settings", measure_settings, code_settings);

HZ_INLINE void code_properties(hz_coder *coder, hz_body_info *info, const hz_body_info *last) {
    HZ_CHOICE(coder, info->type, HZ_STATIC);
    HZ_CHOICE(coder, info->locks, HZ_LOCK_X | HZ_LOCK_Y | HZ_LOCK_ROTATION);
    HZ_FLAG(coder, info->mass_is_given);
    HZ_FLAG(coder, info->no_sleep);
    HZ_IF_SET(HZ_FINITE, coder, info->given_mass);
    HZ_FINITE(coder, info->mass);
    HZ_FINITE(coder, info->moment);
    if (HZ_IS_SET(coder, info->damping)) {
        hz_code_float(coder, &info->damping.linear, 0, 1);
        hz_code_float(coder, &info->damping.angular, 0, 1);
    }
    HZ_IF_CHANGED(HZ_LONGS, coder, info, last, groups);
    HZ_IF_SET(HZ_LONGS, coder, info->user_data);
    HZ_IF_SET(HZ_LONGS, coder, info->border);
    if (HZ_IS_SET(coder, info->drive)) {
        HZ_LENGTHS(coder, info->drive.pose);
        HZ_INT(coder, info->drive.frames, 0, INT32_MAX);
    }
    if (HZ_IS_SET(coder, info->disabled_for)) {
        HZ_INT(coder, info->disabled_for, HZ_FOREVER, INT32_MAX);
    }
    if (HZ_IS_SET(coder, info->held_velocity)) {
        hz_code_motion(coder, &info->held_velocity, HZ_MOST_LENGTH);
    }
}

HZ_INLINE void code_columns(hz_coder *coder, const hz_body_table *bodies, int body) {
    const float usual_factor = 1;
    HZ_LENGTHS(coder, bodies->transforms[body].position);
    HZ_FLOATS(coder, bodies->transforms[body].rotation, HZ_MOST_UNIT);
    if (HZ_DIFFERS(coder, bodies->places[body].center, bodies->transforms[body].position)) {
        HZ_LENGTHS(coder, bodies->places[body].center);
    }
    HZ_LENGTHS(coder, bodies->places[body].angle);
    HZ_FLOATS(coder, bodies->places[body].turns, HZ_FAR);
    hz_code_motion(coder, &bodies->velocities[body], HZ_MOST_LENGTH);
    hz_code_motion(coder, &bodies->moves[body], HZ_FAR);
    if (HZ_IS_SET(coder, bodies->forces[body])) {
        hz_code_motion(coder, &bodies->forces[body], FLT_MAX);
    }
    HZ_IF_SET(HZ_LENGTHS, coder, bodies->extents[body].local_center);
    if (HZ_DIFFERS(coder, bodies->gravity_factors[body], usual_factor)) {
        HZ_LENGTHS(coder, bodies->gravity_factors[body]);
    }
    if (HZ_IS_SET(coder, bodies->speed_limits[body])) {
        hz_code_float(coder, &bodies->speed_limits[body], 0, HZ_MAX_MAGNITUDE);
    }
    hz_code_bit(coder, bodies->continuous, body);
    hz_code_bit(coder, bodies->driven, body);
    hz_code_bit(coder, bodies->moved, body);
    hz_code_bit(coder, bodies->placed, body);
}

// Works out what follows from a body's record. As yet it is awake, and has no colliders.
static void settle_body(hz_physics *physics, int body) {
    hz_body_table *bodies = &physics->bodies;
    hz_body_info *info = &bodies->infos[body];
    info->first_collider = info->last_collider = HZ_NONE;
    bodies->limited_count += bodies->speed_limits[body] > 0;
    bodies->inverse_masses[body] = hz_inverse_mass_of(info);
    if (info->disabled_for != 0) {
        hz_set_bit(bodies->disabled, body, true);
        hz_set_bit(bodies->waiting, body, info->disabled_for > 0);
    } else {
        hz_set_bit(bodies->awake, body, info->type != HZ_STATIC);
    }
    if (info->border.id != 0) {
        hz_set_bit(bodies->bordered, body, true);
    }
    hz_body_change_damping(physics, body, info->damping);
}

static uint64_t measure_bodies(const hz_world *world) {
    return hz_room_for_table(&world->physics.bodies.slots, hz_body_columns);
}

HZ_INLINE void code_bodies(hz_coder *coder, hz_world *world) {
    static const hz_body_info none;
    hz_physics *physics = &world->physics;
    hz_code_slots(coder, &physics->bodies.slots);
    hz_filling filling = HZ_FILLING(&physics->bodies, hz_body_columns);
    if (!HZ_REQUIRE(coder, filling.rows <= HZ_MAX_BODIES) ||
        !HZ_PROVIDE(coder, hz_start_filling(filling, coder->allocator))) {
        return;
    }
    HZ_ASSIGN(coder, physics->bodies.limited_count, int, 0);
    HZ_ASSIGN(coder, physics->bodies.asleep_count, int, 0);
    const hz_body_table bodies = physics->bodies;
    const hz_body_info *last = &none;
    HZ_EACH_LIVE(coder, &bodies.slots, body) {
        hz_fill_up_to(coder, filling, body);
        HZ_LOOK_PAST(bodies.infos[body]);
        hz_open_record(coder);
        code_properties(coder, &bodies.infos[body], last);
        code_columns(coder, &bodies, body);
        if (hz_close_record(coder) && coder->reads) {
            settle_body(physics, body);
        }
        last = &bodies.infos[body];
    }
    hz_finish_filling(coder, filling);
}

HZ_SECTION(bodies, "BODY", "bodies", measure_bodies, code_bodies);
