#include "world/joint_checks.h"

#include "physics/joints/types.h"

static bool check_type(hz_error *error, hz_joint_type type) {
    return (type >= HZ_JOINT_DISTANCE && type <= HZ_JOINT_DRAG) ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "type is %d; it must be HZ_JOINT_DISTANCE, _HINGE, _SLIDER, _WELD, _WHEEL, "
                   "_MOTOR or _DRAG",
                   (int)type);
}

static bool check_bodies(hz_error *error, const hz_joint_def *def) {
    if (!def->body.id) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "body is none; to join one body to the world, give it as body and leave "
                       "other_body out");
    }
    return def->body.id != def->other_body.id ||
           hz_fail(error, HZ_BAD_ARGUMENT, "body and other_body are the same; a joint needs two");
}

static bool check_force(hz_error *error, const char *name, float force) {
    return hz_check_range(error, name, force, 0, HZ_MOST_FORCE);
}

static bool check_limit(hz_error *error, hz_limit limit) {
    return hz_check_number(error, "limit.lower", limit.lower) &&
           hz_check_number(error, "limit.upper", limit.upper) &&
           (hz_or_default(limit.lower, 0) <= limit.upper ||
            hz_fail(error, HZ_BAD_ARGUMENT, "limit.lower (%g) is above limit.upper (%g)",
                    (double)limit.lower, (double)limit.upper));
}

static bool check_numbers(hz_error *error, const hz_joint_def *def) {
    return hz_check_vec2(error, "anchor", def->anchor) &&
           hz_check_vec2(error, "other_anchor", def->other_anchor) &&
           hz_check_vec2(error, "axis", def->axis) &&
           hz_check_number(error, "reference_angle", def->reference_angle) &&
           check_limit(error, def->limit) &&
           hz_check_not_negative(error, "spring.frequency", def->spring.frequency) &&
           hz_check_not_negative(error, "spring.damping_ratio", def->spring.damping_ratio) &&
           hz_check_number(error, "motor.speed", def->motor.speed) &&
           check_force(error, "motor.max_force", def->motor.max_force) &&
           hz_check_number(error, "rest", def->rest) &&
           hz_check_not_negative(error, "angular_spring.frequency",
                                 def->angular_spring.frequency) &&
           hz_check_not_negative(error, "angular_spring.damping_ratio",
                                 def->angular_spring.damping_ratio) &&
           hz_check_vec2(error, "velocity", def->velocity) &&
           check_force(error, "max_force", def->max_force) &&
           check_force(error, "break_force", def->break_force) &&
           check_force(error, "break_torque", def->break_torque);
}

static bool check_unused(hz_error *error, const hz_joint_def *def) {
    const hz_joint_class *type = hz_joint_class_of(def->type);
    const struct {
        const char *name;
        unsigned use;
        bool is_set;
    } fields[] = {
        {"axis", HZ_USES_AXIS, !hz_is_zero(def->axis)},
        {"limit", HZ_USES_LIMIT, hz_has_limit(def)},
        {"motor", HZ_USES_MOTOR, def->motor.speed != 0 || def->motor.max_force != 0},
        {"rest", HZ_USES_REST, def->rest != 0},
        {"angular_spring", HZ_USES_ANGULAR_SPRING, def->angular_spring.frequency != 0},
        {"velocity", HZ_USES_VELOCITY, !hz_is_zero(def->velocity)},
        {"max_force", HZ_USES_MAX_FORCE, def->max_force != 0},
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        if (fields[i].is_set && !(type->uses & fields[i].use)) {
            return hz_fail(error, HZ_BAD_ARGUMENT, "a %s joint has no %s; leave it out", type->name,
                           fields[i].name);
        }
    }
    bool has_other_anchor = !hz_is_zero(def->other_anchor) && !(type->uses & HZ_USES_OTHER_ANCHOR);
    return def->local || (!has_other_anchor && def->reference_angle == 0) ||
           hz_fail(error, HZ_BAD_ARGUMENT, "a %s joint has no %s unless it is given as local",
                   type->name, has_other_anchor ? "other_anchor" : "reference_angle");
}

bool hz_check_joint_def(hz_error *error, const hz_joint_def *def) {
    return hz_check_pointer(error, "def", def) && check_type(error, def->type) &&
           check_bodies(error, def) && check_numbers(error, def) && check_unused(error, def);
}
