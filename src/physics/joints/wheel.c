// An axle on a suspension. With neither a spring nor a limit the suspension is rigid.
#include "physics/joints/types.h"

static void describe(const hz_joint_def *def, hz_joint_model *model) {
    model->flags = HZ_MODEL_SLIDES;
    model->holds[HZ_ACROSS] = HZ_RIGID_HOLD;
    model->holds[HZ_LAST] = hz_has_limit(def) ? hz_spring_hold(def->spring, def->rest)
                                              : hz_spring_or_rigid(def->spring, def->rest);
    model->drive_speeds[HZ_MIDDLE] = def->motor.speed;
    model->drive_force = def->motor.max_force;
    model->pull = HZ_RIGID_HOLD;
}

const hz_joint_class hz_wheel_joint = {
    .name = "wheel",
    .uses = HZ_USES_AXIS | HZ_USES_LIMIT | HZ_USES_MOTOR | HZ_USES_REST,
    .anchors_at_body = true,
    .describe = describe,
};
