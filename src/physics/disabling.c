#include "physics/disabling.h"

#include "physics/physics.h"

static void set_moving(hz_body_table *bodies, int body) {
    if (bodies->infos[body].type != HZ_STATIC && !hz_bit(bodies->awake, body)) {
        bodies->velocities[body] = bodies->infos[body].held_velocity;
        bodies->infos[body].held_velocity = (hz_motion){0};
        bodies->unrest[body] = HZ_FAR;
        hz_set_bit(bodies->awake, body, true);
    }
}

void hz_change_disabling(hz_physics *physics, int body, int substeps) {
    hz_body_table *bodies = &physics->bodies;
    bool disables = substeps != 0;
    bodies->infos[body].disabled_for = substeps;
    hz_set_bit(bodies->waiting, body, substeps > 0);
    if (disables == hz_bit(bodies->disabled, body)) {
        return;
    }
    hz_wake_around_body(physics, body);
    hz_set_bit(bodies->disabled, body, disables);
    if (disables) {
        bodies->infos[body].held_velocity = bodies->velocities[body];
        hz_body_halt(bodies, body);
    } else {
        set_moving(bodies, body);
    }
    hz_refresh_body_parts(physics, body);
}

// Does for one body, on which no force acts, what hz_begin_frame has done for the rest.
static void join_frame(hz_physics *physics, int body) {
    hz_body_table *bodies = &physics->bodies;
    hz_vec2 inverse = bodies->inverse_masses[body].linear;
    hz_vec2 pull = hz_vec2_scale(physics->settings.gravity, bodies->gravity_factors[body]);
    set_moving(bodies, body);
    bodies->free_velocities[body] = bodies->velocities[body];
    bodies->gains[body].linear =
        hz_vec2_scale((hz_vec2){inverse.x > 0 ? pull.x : 0, inverse.y > 0 ? pull.y : 0},
                      hz_substep_time(&physics->settings));
}

int hz_thaw_bodies(hz_physics *physics, int done) {
    int next = physics->settings.substeps;
    bool any = false;
    HZ_EACH_BIT(&physics->bodies, waiting, body) {
        int wait = physics->bodies.infos[body].disabled_for;
        if (wait == done) {
            join_frame(physics, body);
            any = true;
        } else if (wait > done) {
            next = hz_min_int(next, wait);
        }
    }
    if (any) {
        hz_list_awake_blocks(physics);
    }
    return next;
}

void hz_count_down_disabling(hz_physics *physics) {
    HZ_EACH_BIT(&physics->bodies, waiting, body) {
        int wait = physics->bodies.infos[body].disabled_for - physics->settings.substeps;
        hz_change_disabling(physics, body, hz_max_int(wait, 0));
    }
}
