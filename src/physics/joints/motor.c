// Drives a body at a velocity and a spin with limited force, and may spring it to a pose.
#include "physics/joints/types.h"

static void describe(const hz_joint_def *def, hz_joint_model *model) {
    model->holds[HZ_ACROSS] = model->holds[HZ_MIDDLE] = hz_spring_hold(def->spring, 0);
    model->holds[HZ_LAST] = hz_spring_hold(def->angular_spring, def->rest);
    model->motor = def->motor;
    model->drive_speeds[HZ_ACROSS] = def->velocity.y;
    model->drive_speeds[HZ_MIDDLE] = def->velocity.x;
    model->drive_force = def->max_force;
    model->pull = HZ_RIGID_HOLD;
}

const hz_joint_class hz_motor_joint = {
    .name = "motor",
    .uses = HZ_USES_MOTOR | HZ_USES_REST | HZ_USES_ANGULAR_SPRING | HZ_USES_VELOCITY |
            HZ_USES_MAX_FORCE,
    .anchors_at_body = true,
    .describe = describe,
};
