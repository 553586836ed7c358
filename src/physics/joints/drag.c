// Pulls a point of a body towards a target, by a spring too weak to force it through a wall.
#include "physics/joints/types.h"

#define CYCLES_A_FRAME (1.0f / 12)
#define DAMPING_RATIO 0.7f
#define FADING_A_CYCLE 3.0f // the spin falls by e to this power
#define METERS_A_FRAME_GAINED_IN_A_FRAME 0.25f

static bool complete(hz_joint_def *def, hz_joint_setting setting, hz_error *error) {
    (void)error;
    float frame_time = setting.world->frame_time;
    if (def->spring.frequency == 0) {
        def->spring = (hz_spring){CYCLES_A_FRAME / frame_time, DAMPING_RATIO};
    }
    if (def->max_force == 0) {
        float gain = hz_speed_of(setting.world, METERS_A_FRAME_GAINED_IN_A_FRAME);
        def->max_force = hz_min(setting.mass * gain / frame_time, HZ_MOST_FORCE);
    }
    return true;
}

static void describe(const hz_joint_def *def, hz_joint_model *model) {
    model->pull = hz_spring_hold(def->spring, 0);
    model->drive_force = def->max_force;
    model->motor = def->motor;
    if (def->motor.max_force == 0) {
        // Held off its centre, a body would otherwise whirl round the target.
        model->holds[HZ_LAST].drag = FADING_A_CYCLE * def->spring.frequency;
    }
}

const hz_joint_class hz_drag_joint = {
    .name = "drag",
    .uses = HZ_USES_MOTOR | HZ_USES_MAX_FORCE,
    .complete = complete,
    .describe = describe,
};
