#include "world/body_link.h"

static hz_mobility mobility_of(void *context, hz_body body) {
    const hz_body_table *bodies = &((const hz_physics *)context)->bodies;
    int slot = hz_slots_find(&bodies->slots, body.id);
    hz_motion velocity = bodies->velocities[slot], inverse = bodies->inverse_masses[slot];
    return (hz_mobility){velocity.linear, velocity.angular, inverse.linear, inverse.angular};
}

static void push(void *context, hz_body body, hz_vec2 impulse, hz_vec2 arm) {
    hz_physics *physics = context;
    int slot = hz_slots_find(&physics->bodies.slots, body.id);
    if (hz_body_yields(&physics->bodies, slot)) {
        hz_vec2 point = hz_vec2_add(physics->bodies.places[slot].center, arm);
        hz_body_add_impulse(physics, slot, impulse, &point);
    }
}

static bool surrounds(void *context, hz_collider collider, hz_vec2 point, float reach) {
    const hz_physics *physics = context;
    int slot = hz_slots_find(&physics->colliders.slots, collider.id);
    if (slot == HZ_NONE) {
        return false;
    }
    const hz_collider_info *info = &physics->colliders.infos[slot];
    hz_rect bounds = HZ_EMPTY_RECT;
    HZ_EACH_PART(physics, slot, part) {
        hz_hull hull = hz_part_hull(&physics->parts, part);
        bounds = hz_rect_union(bounds, hz_hull_bounds(&hull, HZ_IDENTITY));
    }
    hz_vec2 local = hz_to_local(physics->bodies.transforms[info->body], point);
    return hz_rects_meet(hz_rect_grow(bounds, reach), (hz_rect){local, local});
}

hz_body_link hz_link_bodies(hz_physics *physics) {
    return (hz_body_link){physics, mobility_of, push, surrounds};
}
