// How a joint stands now, read from its bodies.
#include "physics/joints/types.h"
#include "physics/physics.h"

static hz_vec2 velocity_at(const hz_body_table *bodies, int body, hz_vec2 point) {
    return body == HZ_NONE ? (hz_vec2){0, 0} : hz_body_velocity_at(bodies, body, point);
}

hz_joint_state hz_joint_measure(const hz_physics *physics, int joint) {
    const hz_body_table *bodies = &physics->bodies;
    const hz_joint_model *model = &physics->joints.models[joint];
    int a = hz_joint_body(&physics->joints, joint, HZ_SIDE_A);
    int b = hz_joint_body(&physics->joints, joint, HZ_SIDE_B);
    hz_transform frame = hz_side_transform(bodies, a);
    hz_reaction reaction = hz_joint_is_enabled(&physics->joints, bodies, joint)
                               ? physics->joints.reactions[joint]
                               : (hz_reaction){0};
    hz_joint_state state = {
        .anchor = hz_to_world(bodies->transforms[b], model->anchor_b),
        .other_anchor = hz_to_world(frame, model->anchor_a),
        .angle = (float)(hz_angle_between(bodies, (int[]){a, b}) - (double)model->reference_angle),
        .angular_velocity =
            bodies->velocities[b].angular - (a == HZ_NONE ? 0 : bodies->velocities[a].angular),
        .force = reaction.force,
        .torque = reaction.torque,
        .motor_force = reaction.motor_force,
    };
    hz_vec2 gap = hz_vec2_sub(state.anchor, state.other_anchor);
    hz_vec2 line = hz_is_zero(physics->joints.defs[joint].axis)
                       ? hz_vec2_normalize(gap)
                       : hz_rotate(frame.rotation, model->line);
    state.translation = hz_dot(gap, line);
    state.speed = hz_dot(line, hz_vec2_sub(velocity_at(bodies, b, state.anchor),
                                           velocity_at(bodies, a, state.anchor)));
    return state;
}

static bool is_at_work(const hz_physics *physics, int joint) {
    const hz_joint_def *def = &physics->joints.defs[joint];
    if (def->motor.speed != 0 && def->motor.max_force > 0) {
        return true;
    }
    if (def->type == HZ_JOINT_DRAG) {
        return hz_joint_measure(physics, joint).translation > hz_contact_margin(&physics->settings);
    }
    return !hz_is_zero(def->velocity) && def->max_force > 0;
}

bool hz_joints_keep_awake(const hz_physics *physics, int body) {
    HZ_EACH_END(&physics->joints, body, end) {
        if (hz_joint_is_enabled(&physics->joints, &physics->bodies, end / 2) &&
            is_at_work(physics, end / 2)) {
            return true;
        }
    }
    return false;
}
