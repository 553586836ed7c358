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

// What one collider is made of, and where its mass goes.
typedef struct share {
    hz_mass_sum *sum;
    float density;
    bool is_sensor;
    bool is_whole;
} share;

static void add_area(const share *to, hz_area area) {
    add_to_total(to->is_sensor ? &to->sum->of_sensors : &to->sum->by_density, area,
                 (double)to->density);
    if (!to->is_sensor) {
        add_to_total(&to->sum->by_area, area, 1);
    }
}

static hz_area rod(hz_vec2 a, hz_vec2 b, float width) {
    float length = hz_length(hz_vec2_sub(b, a)), area = length * width;
    return (hz_area){area, hz_vec2_scale(hz_vec2_add(a, b), 0.5f), area * length * length / 12};
}

// The skins of a shape's pieces overlap, so add_skin counts them instead.
static void add_hull(const share *to, hz_hull hull) {
    bool is_bare_segment = hull.count == 2 && hull.radius == 0;
    hull.radius = to->is_whole ? hull.radius : 0;
    if (is_bare_segment) {
        // It weighs nothing, but a given mass spreads along it as along a rod.
        add_to_total(&to->sum->by_area, rod(hull.corners[0].point, hull.corners[1].point, 1), 1);
    } else {
        add_area(to, hz_hull_area(&hull));
    }
}

// As rods along the edges, which share the circle that the skin's corners add up to.
static void add_skin(const share *to, const hz_shape *shape) {
    if (to->is_whole || shape->radius == 0 || !hz_shape_has_points(shape)) {
        return;
    }
    hz_transform pose = hz_transform_of(shape->pose);
    float radius = shape->radius, edges = (float)hz_edge_count(shape);
    for (int i = 0; i < hz_edge_count(shape); i++) {
        hz_area edge = rod(hz_to_world(pose, shape->points[i]),
                           hz_to_world(pose, shape->points[(i + 1) % shape->count]),
                           shape->type == HZ_SHAPE_POLYGON ? radius : 2 * radius);
        edge.area += shape->type == HZ_SHAPE_LOOP ? 0 : HZ_PI * radius * radius / edges;
        add_area(to, edge);
    }
}

void hz_mass_sum_add_plan(hz_mass_sum *sum, hz_collider_plan *plan) {
    share to = {sum, plan->material.density, plan->is_sensor, plan->cut.is_whole};
    while (hz_next_hull(&plan->cut)) {
        add_hull(&to, plan->cut.hull);
    }
    add_skin(&to, &plan->cut.shape);
}

static void add_collider(hz_mass_sum *sum, const hz_physics *physics, int collider) {
    const hz_collider_info *info = &physics->colliders.infos[collider];
    share to = {sum, info->material.density, info->is_sensor, info->is_whole};
    HZ_EACH_PART(physics, collider, part) {
        if (physics->parts.infos[part].patch == 0) {
            add_hull(&to, hz_part_hull(&physics->parts, part));
        }
    }
    hz_shape shape = hz_collider_given_shape(physics, collider);
    add_skin(&to, &shape);
}

static bool needs_sum(const hz_body_info *info) {
    return info->type == HZ_DYNAMIC || info->mass_is_given;
}

hz_mass_sum hz_mass_sum_of(const hz_physics *physics, int body, int skipped) {
    hz_mass_sum sum = {0};
    if (!needs_sum(&physics->bodies.infos[body])) {
        return sum;
    }
    HZ_EACH_COLLIDER(physics, body, collider) {
        if (collider != skipped) {
            add_collider(&sum, physics, collider);
        }
    }
    return sum;
}

hz_mass_sum hz_mass_sum_so_far(hz_physics *physics, int body) {
    const hz_body_info *info = &physics->bodies.infos[body];
    hz_running_sum *running = &physics->running_sum;
    hz_body handle = hz_body_handle(&physics->bodies, body);
    if (running->body.id != handle.id) {
        *running = (hz_running_sum){.body = handle, .last_collider = HZ_NONE};
    }
    while (needs_sum(info) && running->last_collider != info->last_collider) {
        running->last_collider = running->last_collider == HZ_NONE
                                     ? info->first_collider
                                     : physics->colliders.infos[running->last_collider].next;
        add_collider(&running->sum, physics, running->last_collider);
    }
    return running->sum;
}

static hz_mass_total weight_of(const hz_mass_sum *sum) {
    return sum->by_density.mass > 0 || sum->by_area.mass > 0 ? sum->by_density : sum->of_sensors;
}

// The moment of the shapes about the given centre, if they had the given mass.
static double spread_moment(const hz_mass_sum *sum, const hz_mass *given) {
    hz_mass_total total = weight_of(sum).mass > 0 ? weight_of(sum) : sum->by_area;
    if (total.mass == 0) {
        return 0;
    }
    double dx = total.x - (double)given->center.x, dy = total.y - (double)given->center.y;
    return (double)given->mass * (total.moment / total.mass + dx * dx + dy * dy);
}

bool hz_mass_from_sum(const hz_mass_sum *sum, hz_body_type type, const hz_mass *given,
                      hz_mass *mass, hz_error *error) {
    hz_mass_total total = type == HZ_DYNAMIC ? weight_of(sum) : (hz_mass_total){0};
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

// A sliver of a split outline would make its whole body seem thin, so each collider counts with its
// thickest part.
static hz_extent measure(const hz_physics *physics, int body, hz_vec2 center, float *outer_radius) {
    *outer_radius = 0;
    hz_extent extent = {.local_center = center, .thickness = HZ_FAR};
    if (physics->bodies.infos[body].type == HZ_STATIC) {
        return extent;
    }
    HZ_EACH_COLLIDER(physics, body, collider) {
        float thickest = -1;
        HZ_EACH_PART(physics, collider, part) {
            hz_hull hull = hz_part_hull(&physics->parts, part);
            for (int i = 0; i < hull.count; i++) {
                float distance = hz_length(hz_vec2_sub(hull.corners[i].point, center));
                extent.reach = hz_max(extent.reach, distance);
                *outer_radius = hz_max(*outer_radius, distance + hull.radius);
            }
            thickest = hz_max(thickest, hz_part_thickness(&hull));
        }
        extent.thickness = thickest < 0 ? extent.thickness : hz_min(extent.thickness, thickest);
    }
    return extent;
}

static void measure_body(hz_physics *physics, int body) {
    hz_body_table *bodies = &physics->bodies;
    bodies->extents[body] =
        measure(physics, body, bodies->extents[body].local_center, &bodies->outer_radii[body]);
}

static void assign_unmeasured(hz_physics *physics, int body, hz_mass mass) {
    hz_body_table *bodies = &physics->bodies;
    hz_wake(physics, body);
    bodies->infos[body].mass = mass.mass;
    bodies->infos[body].moment = mass.moment;
    hz_vec2 old_center = bodies->extents[body].local_center;
    bodies->extents[body].local_center = mass.center;
    if (!hz_are_equal(old_center, mass.center)) {
        bodies->places[body].center = hz_to_world(bodies->transforms[body], mass.center);
    }
    hz_update_inverse_mass(physics, body);
}

void hz_assign_mass(hz_physics *physics, int body, hz_mass mass) {
    assign_unmeasured(physics, body, mass);
    measure_body(physics, body);
}

void hz_assign_grown_mass(hz_physics *physics, int collider, hz_mass mass) {
    enum { FEW_PARTS = 16 };
    const hz_collider_info *info = &physics->colliders.infos[collider];
    assign_unmeasured(physics, info->body, mass);
    if (info->first_part != HZ_NONE && hz_has_more_parts(physics, info->body, FEW_PARTS)) {
        hz_flag_part(&physics->parts, info->first_part, HZ_PART_UNMEASURED);
    } else {
        measure_body(physics, info->body);
    }
}

void hz_measure_grown_bodies(hz_physics *physics) {
    hz_part_table *parts = &physics->parts;
    for (int part = 0; parts->flagged & HZ_PART_UNMEASURED && part < parts->slots.table.count;
         part++) {
        if (parts->flags[part] & HZ_PART_UNMEASURED && hz_slot_in_use(&parts->slots, part)) {
            int body = parts->items[part].body;
            measure_body(physics, body);
            HZ_EACH_BODY_PART(physics, body, sibling) {
                parts->flags[sibling] &= (uint8_t)~HZ_PART_UNMEASURED;
            }
        }
    }
}

bool hz_update_mass(hz_physics *physics, int body, int skipped, hz_error *error) {
    const hz_body_info *info = &physics->bodies.infos[body];
    hz_mass_sum sum = hz_mass_sum_of(physics, body, skipped);
    hz_mass mass;
    physics->running_sum.body.id = 0; // all that could change it comes by here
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

hz_motion hz_inverse_mass_of(const hz_body_info *info) {
    unsigned locks = info->type == HZ_DYNAMIC ? info->locks : ~0u;
    return (hz_motion){
        .linear = {inverse(info->mass, locks & HZ_LOCK_X), inverse(info->mass, locks & HZ_LOCK_Y)},
        .angular = inverse(info->moment, locks & HZ_LOCK_ROTATION),
    };
}

void hz_update_inverse_mass(hz_physics *physics, int body) {
    hz_motion inverses = hz_inverse_mass_of(&physics->bodies.infos[body]);
    bool changes_role = hz_is_still(inverses) == hz_body_yields(&physics->bodies, body);
    if (changes_role) {
        hz_wake_around_body(physics, body);
    }
    physics->bodies.inverse_masses[body] = inverses;
    if (changes_role) {
        hz_refresh_body_parts(physics, body);
    }
    physics->edited = true;
}
