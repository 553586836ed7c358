// A body's mass, centre of mass and moment: from its colliders, or as the user gave them.
#ifndef HZ_PHYSICS_MASS_H
#define HZ_PHYSICS_MASS_H

#include "physics/colliders.h"

// The moment is about the centre so far, which keeps it precise far from the body's origin.
typedef struct hz_mass_total {
    double mass, x, y, moment;
} hz_mass_total;

// All zero is an empty sum.
typedef struct hz_mass_sum {
    hz_mass_total by_density;
    hz_mass_total of_sensors; // counts only for a body that has nothing else
    hz_mass_total by_area;    // spreads a given mass over colliders that have no density
} hz_mass_sum;

// The sum over the first colliders of the body that last got one, so that adding many to a body
// takes linear time. It changes no result. All zero is none.
typedef struct hz_running_sum {
    hz_body body;
    int32_t last_collider; // that is in it, or HZ_NONE
    hz_mass_sum sum;
} hz_running_sum;

void hz_mass_sum_add_plan(hz_mass_sum *sum, hz_collider_plan *plan);

// The sum over a body's colliders, without `skipped`, which may be HZ_NONE.
hz_mass_sum hz_mass_sum_of(const hz_physics *physics, int body, int skipped);

// The same with none skipped, for a body that is about to get another.
hz_mass_sum hz_mass_sum_so_far(hz_physics *physics, int body);

// Fails for a dynamic body with no mass. `given` may be NULL.
bool hz_mass_from_sum(const hz_mass_sum *sum, hz_body_type type, const hz_mass *given,
                      hz_mass *mass, hz_error *error);
void hz_assign_mass(hz_physics *physics, int body, hz_mass mass);

// The same after a collider was added. A body of many parts is not measured until the next step,
// which calls hz_measure_grown_bodies.
void hz_assign_grown_mass(hz_physics *physics, int collider, hz_mass mass);
void hz_measure_grown_bodies(hz_physics *physics);

// Sums the colliders up and assigns the mass. On failure nothing has changed.
bool hz_update_mass(hz_physics *physics, int body, int skipped, hz_error *error);

// `given` is NULL to go by the colliders' densities.
bool hz_body_change_mass(hz_physics *physics, int body, const hz_mass *given, hz_error *error);

hz_motion hz_inverse_mass_of(const hz_body_info *info);
void hz_update_inverse_mass(hz_physics *physics, int body);

static inline const hz_mass *hz_given_mass(const hz_body_info *info) {
    return info->mass_is_given ? &info->given_mass : NULL;
}

#endif
