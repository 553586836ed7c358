// Lets a body slide along a line that is fixed in the other, without turning.
#include "physics/joints/types.h"

static void describe(const hz_joint_def *def, hz_joint_model *model) {
    model->flags = HZ_MODEL_SLIDES;
    model->holds[HZ_ACROSS] = model->holds[HZ_MIDDLE] = HZ_RIGID_HOLD;
    model->holds[HZ_LAST] = hz_spring_hold(def->spring, def->rest);
    model->motor = def->motor;
}

const hz_joint_class hz_slider_joint = {
    .name = "slider",
    .uses = HZ_USES_AXIS | HZ_USES_LIMIT | HZ_USES_MOTOR | HZ_USES_REST,
    .anchors_at_body = true,
    .describe = describe,
};
