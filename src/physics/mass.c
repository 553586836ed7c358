#include "physics/mass.h"

#include "base/check.h"
#include "physics/physics.h"

// Between these, a mass or moment and its inverse leave room for the solver's products.
#define LEAST_MASS 1.0e-18
#define MOST_MASS 1.0e24

// The parallel axis theorem, for two bodies about their common centre.
static void add_to_total(hz_mass_total *total, hz_area area, double density) {
    double mass = (double)area.area * density, combined = total->mass + mass;
    if (mass <= 0) {
        return;
    }
    double dx = (double)area.center.x - total->x, dy = (double)area.center.y - total->y;
    double share = mass / combined;
    total->moment += (double)area.moment * density + total->mass * share * (dx * dx + dy * dy);
    total->x += dx * share;
    total->y += dy * share;
    total->mass = combined;
}

void hz_mass_sum_add(hz_mass_sum *sum, const hz_hull *hull, float density) {
    hz_area area = hz_hull_area(hull);
    if (area.area == 0 && hull->count == 2) {
        // A segment weighs nothing, but a given mass spreads along it as along a rod.
        hz_vec2 a = hull->corners[0].point, b = hull->corners[1].point;
        float length = hz_length(hz_vec2_sub(b, a));
        hz_area rod = {length, hz_vec2_scale(hz_vec2_add(a, b), 0.5f),
                       length * length * length / 12};
        add_to_total(&sum->by_area, rod, 1);
        return;
    }
    add_to_total(&sum->by_density, area, (double)density);
    add_to_total(&sum->by_area, area, 1);
}

hz_mass_sum hz_mass_sum_of(const hz_physics *physics, int body, int skipped) {
    hz_mass_sum sum = {0};
    const hz_body_info *info = &physics->bodies.infos[body];
    if (info->type != HZ_DYNAMIC && !info->mass_is_given) {
        return sum;
    }
    HZ_EACH_COLLIDER(physics, body, collider) {
        HZ_EACH_PART(physics, collider, part) {
            if (collider != skipped && physics->parts.infos[part].patch == 0) {
                hz_hull hull = hz_part_hull(&physics->parts, part);
                hz_mass_sum_add(&sum, &hull, physics->colliders.infos[collider].material.density);
            }
        }
    }
    return sum;
}

// The moment of the shapes about the given centre, if they had the given mass.
static double spread_moment(const hz_mass_sum *sum, const hz_mass *given) {
    hz_mass_total total = sum->by_density.mass > 0 ? sum->by_density : sum->by_area;
    if (total.mass == 0) {
        return 0;
    }
    double dx = total.x - (double)given->center.x, dy = total.y - (double)given->center.y;
    return (double)given->mass * (total.moment / total.mass + dx * dx + dy * dy);
}

bool hz_mass_from_sum(const hz_mass_sum *sum, hz_body_type type, const hz_mass *given,
                      hz_mass *mass, hz_error *error) {
    hz_mass_total total = type == HZ_DYNAMIC ? sum->by_density : (hz_mass_total){0};
    if (given) {
        total =
            (hz_mass_total){(double)given->mass, (double)given->center.x, (double)given->center.y,
                            given->moment > 0 ? (double)given->moment : spread_moment(sum, given)};
    }
    if (type == HZ_DYNAMIC && total.mass == 0) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "a dynamic body would have no mass; give it a shape with area and density, "
                       "or a mass of its own, or make it static or kinematic");
    }
    if (type == HZ_DYNAMIC && !(total.mass >= LEAST_MASS && total.mass <= MOST_MASS)) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "the body's mass would be %g; it must be from %g to %g", total.mass,
                       LEAST_MASS, MOST_MASS);
    }
    double moment = total.moment < 1.0e38 ? total.moment : 1.0e38;
    *mass = (hz_mass){(float)total.mass, {(float)total.x, (float)total.y}, (float)moment};
    return true;
}

static hz_extent measure(const hz_physics *physics, int body, hz_vec2 center) {
    hz_extent extent = {.local_center = center, .thickness = HZ_FAR};
    if (physics->bodies.infos[body].type == HZ_STATIC) {
        return extent;
    }
    HZ_EACH_COLLIDER(physics, body, collider) {
        HZ_EACH_PART(physics, collider, part) {
            hz_hull hull = hz_part_hull(&physics->parts, part);
            for (int i = 0; i < hull.count; i++) {
                float distance = hz_length(hz_vec2_sub(hull.corners[i].point, center));
                extent.reach = hz_max(extent.reach, distance);
            }
            extent.thickness = hz_min(extent.thickness, hz_part_thickness(&hull));
        }
    }
    return extent;
}

void hz_assign_mass(hz_physics *physics, int body, hz_mass mass) {
    hz_body_table *bodies = &physics->bodies;
    bodies->infos[body].mass = mass.mass;
    bodies->infos[body].moment = mass.moment;
    hz_vec2 old_center = bodies->extents[body].local_center;
    bodies->extents[body] = measure(physics, body, mass.center);
    if (old_center.x != mass.center.x || old_center.y != mass.center.y) {
        bodies->places[body].center = hz_to_world(bodies->transforms[body], mass.center);
    }
    hz_update_inverse_mass(physics, body);
}

bool hz_update_mass(hz_physics *physics, int body, int skipped, hz_error *error) {
    const hz_body_info *info = &physics->bodies.infos[body];
    hz_mass_sum sum = hz_mass_sum_of(physics, body, skipped);
    hz_mass mass;
    if (!hz_mass_from_sum(&sum, info->type, hz_given_mass(info), &mass, error)) {
        return false;
    }
    hz_assign_mass(physics, body, mass);
    return true;
}

bool hz_body_change_mass(hz_physics *physics, int body, const hz_mass *given, hz_error *error) {
    hz_body_info *info = &physics->bodies.infos[body], old = *info;
    info->mass_is_given = given != NULL;
    info->given_mass = given ? *given : (hz_mass){0};
    if (!hz_update_mass(physics, body, HZ_NONE, error)) {
        *info = old;
        return false;
    }
    return true;
}

static float inverse(float mass, unsigned locked) {
    return locked || (double)mass < LEAST_MASS ? 0 : 1 / mass;
}

void hz_update_inverse_mass(hz_physics *physics, int body) {
    const hz_body_info *info = &physics->bodies.infos[body];
    unsigned locks = info->type == HZ_DYNAMIC ? info->locks : ~0u;
    bool yielded = hz_body_yields(&physics->bodies, body);
    physics->bodies.inverse_masses[body] = (hz_motion){
        .linear = {inverse(info->mass, locks & HZ_LOCK_X), inverse(info->mass, locks & HZ_LOCK_Y)},
        .angular = inverse(info->moment, locks & HZ_LOCK_ROTATION),
    };
    if (yielded != hz_body_yields(&physics->bodies, body)) {
        hz_refresh_body_parts(physics, body);
    }
    physics->edited = true;
}
