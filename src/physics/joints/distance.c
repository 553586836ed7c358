// Keeps two anchors at a distance: a rod, unless a limit, a spring or a motor frees its length.
#include "physics/joints/types.h"

static bool is_rod(const hz_joint_def *def) {
    return !hz_has_limit(def) && def->spring.frequency == 0 && def->motor.max_force == 0;
}

static bool complete(hz_joint_def *def, hz_joint_setting setting, hz_error *error) {
    if (def->rest == 0) {
        def->rest = hz_max(setting.length, HZ_ZERO);
    }
    if (is_rod(def) && def->rest >= 0 && def->rest < hz_slop(setting.world)) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "a rod of length %g is too short to have a direction; move anchor and "
                       "other_anchor apart, or use a hinge",
                       (double)hz_or_default(def->rest, 0));
    }
    return hz_check_not_negative(error, "rest", def->rest) &&
           hz_check_not_negative(error, "limit.lower", def->limit.lower);
}

static void describe(const hz_joint_def *def, hz_joint_model *model) {
    model->flags = HZ_MODEL_SLIDES | HZ_MODEL_AIMS;
    model->holds[HZ_LAST] = is_rod(def) ? hz_spring_or_rigid(def->spring, def->rest)
                                        : hz_spring_hold(def->spring, def->rest);
    model->motor = def->motor;
    if (model->limit.lower == 0) {
        model->limit.lower = -HZ_FAR; // the ends of a slack rope may pass each other
    }
}

const hz_joint_class hz_distance_joint = {
    .name = "distance",
    .uses = HZ_USES_OTHER_ANCHOR | HZ_USES_LIMIT | HZ_USES_MOTOR | HZ_USES_REST,
    .complete = complete,
    .describe = describe,
};
