#include "world/body_checks.h"

#include "base/check.h"
#include "physics/colliders.h"

#include <float.h>

bool hz_check_body_type(hz_error *error, hz_body_type type) {
    return (unsigned)type <= HZ_STATIC ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "type is %d; it must be HZ_DYNAMIC, HZ_KINEMATIC or HZ_STATIC", (int)type);
}

bool hz_check_mass(hz_error *error, const hz_mass *mass) {
    return !mass || (hz_check_range(error, "mass.mass", mass->mass, 0, FLT_MAX) &&
                     hz_check_vec2(error, "mass.center", mass->center) &&
                     hz_check_range(error, "mass.moment", mass->moment, 0, FLT_MAX));
}

bool hz_check_damping(hz_error *error, hz_damping damping) {
    return hz_check_range(error, "damping.linear", damping.linear, 0, 1) &&
           hz_check_range(error, "damping.angular", damping.angular, 0, 1);
}

bool hz_check_locks(hz_error *error, unsigned locks) {
    return locks <= (HZ_LOCK_X | HZ_LOCK_Y | HZ_LOCK_ROTATION) ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "locks is %u; it must be made of HZ_LOCK_X, HZ_LOCK_Y and HZ_LOCK_ROTATION",
                   locks);
}

bool hz_check_velocity(hz_error *error, hz_body_type type, hz_vec2 linear, float angular) {
    if (!hz_check_vec2(error, "velocity", linear) ||
        !hz_check_number(error, "angular_velocity", angular)) {
        return false;
    }
    return type != HZ_STATIC || (hz_is_zero(linear) && angular == 0) ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "a static body cannot have a velocity; make it kinematic");
}

bool hz_check_body_def(hz_error *error, const hz_body_def *def) {
    return hz_check_pointer(error, "def", def) && hz_check_body_type(error, def->type) &&
           (!def->material || hz_check_material(error, *def->material)) &&
           hz_check_mass(error, def->mass) && hz_check_vec2(error, "position", def->position) &&
           hz_check_number(error, "angle", def->angle) &&
           hz_check_velocity(error, def->type, def->velocity, def->angular_velocity) &&
           hz_check_damping(error, def->damping) &&
           hz_check_number(error, "gravity_factor", def->gravity_factor) &&
           hz_check_not_negative(error, "speed_limit", def->speed_limit) &&
           hz_check_locks(error, def->locks) &&
           hz_check_int(error, "disabled_for", def->disabled_for, HZ_FOREVER, INT32_MAX);
}
