#include "world/body_link.h"

#include "swarm/rules.h"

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

// Of a shape of many parts, in its own frame. A grid's does not change with its tiles.
static hz_rect bounds_of(const hz_shape *shape) {
    hz_rect bounds = HZ_EMPTY_RECT;
    const hz_vec2 grid[] = {{0, 0}, hz_grid_corner(shape, shape->columns, shape->rows)};
    bool has_points = hz_shape_has_points(shape);
    for (int i = 0; i < (has_points ? shape->count : 2); i++) {
        hz_vec2 point = has_points ? shape->points[i] : grid[i];
        bounds = hz_rect_with(bounds, point);
    }
    return hz_rect_grow(bounds, shape->radius);
}

static bool surrounds(void *context, hz_collider collider, hz_rect *bounds, hz_vec2 point,
                      float reach) {
    const hz_physics *physics = context;
    int slot = hz_slots_find(&physics->colliders.slots, collider.id);
    if (slot == HZ_NONE) {
        return false;
    }
    hz_shape shape = hz_collider_given_shape(physics, slot);
    if (hz_rect_is_zero(*bounds)) {
        *bounds = bounds_of(&shape);
    }
    hz_vec2 local =
        hz_to_local(physics->bodies.transforms[physics->colliders.infos[slot].body], point);
    local = hz_pose_to_local(shape.pose, local);
    return hz_rect_holds(hz_rect_grow(*bounds, reach), local);
}

hz_body_link hz_link_bodies(hz_physics *physics) {
    return (hz_body_link){physics, mobility_of, push, surrounds};
}
