// How the ground carries a character.
#include "world/character_mover.h"

// The step has moved the character by `drift`, which was a guess at how its ground would move. This
// makes up the difference. A jump by either of them, if it is a long one, parts the two.
void hz_follow_ground(hz_mover *mover, const hz_character *last, hz_dvec2 drift) {
    const hz_body_table *bodies = &mover->physics->bodies;
    int ground = hz_slots_find(&bodies->slots, last->ground.body.id);
    if (ground == HZ_NONE || hz_bit(bodies->disabled, ground)) {
        return;
    }
    hz_dvec2 guess = hz_dadd(hz_widen(last->ground.point), drift);
    hz_vec2 anchor = hz_to_world(bodies->transforms[ground], last->anchor);
    hz_dvec2 shortfall = hz_dsub(hz_widen(anchor), guess);
    if (hz_dlength(shortfall) > 2 * mover->size ||
        hz_dlength(hz_dsub(guess, mover->position)) > 2 * mover->size) {
        return;
    }
    mover->old_ground_body = ground;
    mover->ground_velocity = hz_widen(last->ground.velocity);
    bool has_moved = !hz_are_equal(anchor, last->ground.point);
    mover->position =
        hz_mover_slide(mover, shortfall, (hz_exempt){.body = has_moved ? ground : HZ_NONE});
}

// Nothing resists a kinematic body. So over dynamic ground it never sinks, which would drive the
// ground down.
static hz_dvec2 ground_drift(const hz_mover *mover) {
    int body = hz_body_of_part(mover, mover->ground.part);
    hz_vec2 velocity =
        hz_body_velocity_at(&mover->physics->bodies, body, hz_narrow(mover->ground.point));
    hz_dvec2 drift = hz_dscale(hz_widen(velocity), mover->time);
    if (hz_type_of_part(mover, mover->ground.part) != HZ_DYNAMIC) {
        return drift;
    }
    return hz_dadvance(drift, mover->up, hz_dmax(-hz_rise_of(mover, drift), 0));
}

// How the coming step should move it, so that it is drawn on its platform and clear of a wall that
// pushes it.
hz_dvec2 hz_coming_drift(const hz_mover *mover) {
    hz_dvec2 drift = mover->ground.facing ? ground_drift(mover) : (hz_dvec2){0, 0};
    const hz_bump *wall = &mover->wall;
    if (wall->facing && hz_type_of_part(mover, wall->part) == HZ_KINEMATIC) {
        hz_dvec2 push = hz_dsub(hz_dscale(hz_surface_velocity(mover, wall), mover->time), drift);
        drift = hz_dadvance(drift, wall->normal, hz_dmax(hz_ddot(push, wall->normal), 0));
    }
    bool rides = mover->ground.facing && hz_type_of_part(mover, mover->ground.part) != HZ_STATIC;
    hz_exempt exempt = {.body = rides ? hz_body_of_part(mover, mover->ground.part) : HZ_NONE};
    return hz_dsub(hz_mover_slide(mover, drift, exempt), mover->position);
}
