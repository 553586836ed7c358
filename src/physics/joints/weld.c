// Holds two bodies as one, or lets them give by springs.
#include "physics/joints/types.h"

static void describe(const hz_joint_def *def, hz_joint_model *model) {
    model->holds[HZ_ACROSS] = model->holds[HZ_MIDDLE] = hz_spring_or_rigid(def->spring, 0);
    model->holds[HZ_LAST] = hz_spring_or_rigid(def->angular_spring, def->rest);
}

const hz_joint_class hz_weld_joint = {
    .name = "weld",
    .uses = HZ_USES_ANGULAR_SPRING | HZ_USES_REST,
    .anchors_at_body = true,
    .describe = describe,
};
