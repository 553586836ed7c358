// Pins two bodies together at a point, about which they turn.
#include "physics/joints/types.h"

static void describe(const hz_joint_def *def, hz_joint_model *model) {
    model->holds[HZ_ACROSS] = model->holds[HZ_MIDDLE] = HZ_RIGID_HOLD;
    model->holds[HZ_LAST] = hz_spring_hold(def->spring, def->rest);
    model->motor = def->motor;
}

const hz_joint_class hz_hinge_joint = {
    .name = "hinge",
    .uses = HZ_USES_LIMIT | HZ_USES_MOTOR | HZ_USES_REST,
    .describe = describe,
};
