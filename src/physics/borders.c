#include "physics/borders.h"

#include "base/check.h"
#include "geometry/separation.h"
#include "physics/physics.h"

static hz_hull filled_hull(const hz_physics *physics, int part) {
    hz_hull hull = hz_part_hull(&physics->parts, part);
    hull.hollow = false;
    return hull;
}

// `velocity` is the hull's over the region's, and like `placed` is in the region's frame.
static bool is_in_or_coming(const hz_hull *region, const hz_hull *hull, hz_transform placed,
                            hz_vec2 velocity) {
    hz_dvec2 corner = hz_widen(hz_to_world(placed, hull->corners[0].point));
    if (hz_point_separation(region, corner).distance <= 0) {
        return true;
    }
    hz_separation apart = hz_hulls_separation(region, hull, hz_widen_transform(placed));
    return apart.distance <= 0 || hz_ddot(apart.normal, hz_widen(velocity)) < 0;
}

static bool is_held_by(const hz_physics *physics, const hz_hull *region, int border, int body) {
    const hz_body_table *bodies = &physics->bodies;
    hz_transform frame = bodies->transforms[border];
    hz_transform placed = hz_relative(frame, bodies->transforms[body]);
    hz_vec2 drift = hz_vec2_sub(bodies->velocities[body].linear,
                                hz_body_velocity_at(bodies, border, bodies->places[body].center));
    hz_vec2 velocity = hz_unrotate(frame.rotation, drift);
    bool has_parts = false;
    HZ_EACH_BODY_PART(physics, body, part) {
        hz_hull hull = filled_hull(physics, part);
        if (is_in_or_coming(region, &hull, placed, velocity)) {
            return true;
        }
        has_parts = true;
    }
    hz_hull origin = hz_circle_hull(0);
    return !has_parts && is_in_or_coming(region, &origin, placed, velocity);
}

// A border with no shape holds everything.
static bool has_left(const hz_physics *physics, int body, int border) {
    bool has_parts = false;
    HZ_EACH_BODY_PART(physics, border, part) {
        hz_hull region = filled_hull(physics, part);
        if (physics->parts.infos[part].patch == 0 && is_held_by(physics, &region, border, body)) {
            return false;
        }
        has_parts = true;
    }
    return has_parts;
}

bool hz_remove_strays(hz_physics *physics, hz_error *error) {
    const hz_body_table *bodies = &physics->bodies;
    HZ_EACH_BIT(bodies, bordered, body) {
        const hz_body_info *info = &bodies->infos[body];
        int border = hz_slots_find(&bodies->slots, info->border.id);
        if (border == HZ_NONE || hz_bit(bodies->disabled, body) ||
            !has_left(physics, body, border)) {
            continue;
        }
        hz_event event = {
            .type = HZ_EVENT_LEAVE_BORDER,
            .body = hz_body_handle(bodies, body),
            .other_body = info->border,
            .position = bodies->transforms[body].position,
            .user_data = info->user_data,
        };
        if (!HZ_PUSH(physics->allocator, physics->events, event)) {
            return hz_fail(error, HZ_OUT_OF_MEMORY,
                           "out of memory; some bodies that have left their borders stay until a "
                           "later step");
        }
        hz_body_remove(physics, body);
    }
    return true;
}
