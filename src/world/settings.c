// A world's settings: their defaults, their limits, and the functions that read and change them.
#include "world/settings.h"

#include "world/world.h"

static bool check_scale(hz_error *error, const char *name, float value) {
    return hz_check_positive(error, name, value) &&
           hz_check_range(error, name, value, HZ_LEAST_SCALE, HZ_MOST_SCALE);
}

static bool check_substeps(hz_error *error, int substeps) {
    return hz_check_count(error, "substeps", substeps, 1, HZ_MAX_SUBSTEPS);
}

bool hz_read_settings(const hz_world_def *def, hz_settings *settings, hz_error *error) {
    *settings = (hz_settings){
        .gravity = def->gravity,
        .frame_time = hz_or_default(def->frame_time, 1.0f / 60),
        .substeps = def->substeps ? def->substeps : 4,
        .units_per_meter = hz_or_default(def->units_per_meter, 1),
        .bounce_threshold = hz_or_default(def->bounce_threshold, -1),
        .no_sleep = def->no_sleep,
    };
    return hz_check_vec2(error, "gravity", settings->gravity) &&
           check_scale(error, "frame_time", settings->frame_time) &&
           check_substeps(error, settings->substeps) &&
           check_scale(error, "units_per_meter", settings->units_per_meter) &&
           hz_check_not_negative(error, "bounce_threshold", def->bounce_threshold);
}

hz_simd hz_world_simd(const hz_world *world) {
    return world ? world->physics.simd : HZ_SIMD_AUTO;
}

int hz_world_threads(const hz_world *world) {
    return world ? hz_team_size(world->physics.team) : 0;
}

float hz_world_units_per_meter(const hz_world *world) {
    return world ? world->physics.settings.units_per_meter : 0;
}

hz_vec2 hz_world_gravity(const hz_world *world) {
    return world ? world->physics.settings.gravity : (hz_vec2){0, 0};
}

hz_status hz_world_set_gravity(hz_world *world, hz_vec2 gravity) {
    if (!hz_may_change(world, __func__)) {
        return HZ_BAD_ARGUMENT;
    }
    if (!hz_check_vec2(&world->error, "gravity", gravity)) {
        return HZ_REPORT(world);
    }
    hz_vec2 old = world->physics.settings.gravity;
    world->physics.settings.gravity = gravity;
    if (!hz_are_equal(old, gravity)) {
        HZ_IN_STANDARD_MODE(hz_wake_all(&world->physics));
    }
    return HZ_OK;
}

float hz_world_frame_time(const hz_world *world) {
    return world ? world->physics.settings.frame_time : 0;
}

hz_status hz_world_set_frame_time(hz_world *world, float frame_time) {
    if (!hz_may_change(world, __func__)) {
        return HZ_BAD_ARGUMENT;
    }
    if (!check_scale(&world->error, "frame_time", frame_time)) {
        return HZ_REPORT(world);
    }
    hz_physics *physics = &world->physics;
    HZ_IN_STANDARD_MODE(hz_physics_change_timing(physics, frame_time, physics->settings.substeps));
    return HZ_OK;
}

int hz_world_substeps(const hz_world *world) {
    return world ? world->physics.settings.substeps : 0;
}

hz_status hz_world_set_substeps(hz_world *world, int substeps) {
    if (!hz_may_change(world, __func__)) {
        return HZ_BAD_ARGUMENT;
    }
    if (!check_substeps(&world->error, substeps)) {
        return HZ_REPORT(world);
    }
    hz_physics *physics = &world->physics;
    HZ_IN_STANDARD_MODE(hz_physics_change_timing(physics, physics->settings.frame_time, substeps));
    return HZ_OK;
}

float hz_world_bounce_threshold(const hz_world *world) {
    return world ? hz_bounce_threshold(&world->physics.settings) : 0;
}

hz_status hz_world_set_bounce_threshold(hz_world *world, float speed) {
    if (!hz_may_change(world, __func__)) {
        return HZ_BAD_ARGUMENT;
    }
    if (!hz_check_not_negative(&world->error, "speed", speed)) {
        return HZ_REPORT(world);
    }
    world->physics.settings.bounce_threshold = hz_or_default(speed, 0);
    return HZ_OK;
}

bool hz_world_no_sleep(const hz_world *world) {
    return world && world->physics.settings.no_sleep;
}

hz_status hz_world_set_no_sleep(hz_world *world, bool no_sleep) {
    if (!hz_may_change(world, __func__)) {
        return HZ_BAD_ARGUMENT;
    }
    world->physics.settings.no_sleep = no_sleep;
    if (no_sleep) {
        HZ_IN_STANDARD_MODE(hz_wake_all(&world->physics));
    }
    return HZ_OK;
}

hz_contact_hook hz_world_contact_hook(const hz_world *world) {
    return world ? world->physics.hook.hook : (hz_contact_hook){0};
}

hz_status hz_world_set_contact_hook(hz_world *world, hz_contact_hook hook) {
    if (!hz_may_change(world, __func__)) {
        return HZ_BAD_ARGUMENT;
    }
    if (!hz_check_not_negative(&world->error, "hook.min_speed", hook.min_speed)) {
        return HZ_REPORT(world);
    }
    HZ_IN_STANDARD_MODE(hz_change_hook(&world->physics, world, hook));
    return HZ_OK;
}
