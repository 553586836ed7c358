// The joints' part in a step.
#include "physics/physics.h"

static hz_joint_pass pass_of(hz_physics *physics) {
    hz_joint_table *joints = &physics->joints;
    return (hz_joint_pass){
        .blocks = joints->plan.blocks.items,
        .count = joints->plan.blocks.count,
        .links = joints->plan.links.items,
        .bodies = &physics->bodies,
        .models = joints->models,
        .impulses = joints->impulses,
        .reactions = joints->reactions,
        .substep_time = hz_substep_time(&physics->settings),
        .frame_time = physics->settings.frame_time,
        .slop = hz_slop(&physics->settings),
    };
}

// Makes each link its body alone again.
static void reset_links(hz_physics *physics) {
    const hz_joint_plan *plan = &physics->joints.plan;
    const hz_body_table *bodies = &physics->bodies;
    for (int i = 0; i < plan->links.count; i++) {
        const hz_plan_link *info = &plan->link_infos.items[i];
        hz_link *link = &plan->links.items[i];
        *link = (hz_link){0};
        if (info->body != HZ_NONE) {
            link->velocity = bodies->velocities[info->body];
        }
        if (info->yields) {
            link->diagonal = bodies->inverse_masses[info->body];
        }
    }
}

static hz_motion plus_product(hz_motion sum, hz_motion a, hz_motion b) {
    return (hz_motion){
        {sum.linear.x + a.linear.x * b.linear.x, sum.linear.y + a.linear.y * b.linear.y},
        sum.angular + a.angular * b.angular,
        sum.unused + a.unused * b.unused};
}

// Gives the bodies their links' impulses, and the links their bodies' velocities.
static void apply_impulses(hz_physics *physics) {
    const hz_joint_plan *plan = &physics->joints.plan;
    hz_body_table *bodies = &physics->bodies;
    for (int i = 0; i < plan->links.count; i++) {
        hz_link *link = &plan->links.items[i];
        int body = plan->link_infos.items[i].body;
        if (plan->link_infos.items[i].yields) {
            bodies->velocities[body] =
                plus_product(bodies->velocities[body], link->impulse, bodies->inverse_masses[body]);
            plan->sums.items[i] =
                plus_product(plan->sums.items[i], link->impulse, (hz_motion){{1, 1}, 1, 1});
        }
        link->velocity = body == HZ_NONE ? (hz_motion){0} : bodies->velocities[body];
        link->impulse = (hz_motion){0};
    }
}

// hz_accelerate has repeated all the impulses of the last substep. Those of joints are taken back,
// to be repeated along the present axes: along the old ones, whatever swings would lose energy.
static void take_back_impulses(const hz_joint_plan *plan) {
    for (int i = 0; i < plan->links.count; i++) {
        hz_motion sum = plan->sums.items[i];
        plan->links.items[i].impulse = (hz_motion){hz_negate(sum.linear), -sum.angular, 0};
    }
}

static void solve(hz_physics *physics, const hz_joint_pass *pass, bool is_push) {
    HZ_PICK(physics->simd, hz_solve_joints_inwards)(pass, is_push);
    HZ_PICK(physics->simd, hz_solve_joints_outwards)(pass, is_push);
    apply_impulses(physics);
}

void hz_prepare_joints(hz_physics *physics) {
    physics->short_of_memory |= !hz_plan_joints(physics);
    if (physics->joints.plan.blocks.count > 0) {
        hz_joint_pass pass = pass_of(physics);
        reset_links(physics);
        memset(physics->joints.plan.sums.items, 0,
               (size_t)physics->joints.plan.links.count * sizeof(hz_motion));
        HZ_PICK(physics->simd, hz_load_joints)(&pass);
        HZ_PICK(physics->simd, hz_factor_joints)(&pass);
    }
}

void hz_push_joints(hz_physics *physics) {
    if (physics->joints.plan.blocks.count > 0) {
        hz_joint_pass pass = pass_of(physics);
        take_back_impulses(&physics->joints.plan);
        HZ_PICK(physics->simd, hz_repeat_joint_impulses)(&pass);
        apply_impulses(physics);
        solve(physics, &pass, true);
    }
}

void hz_push_joints_again(hz_physics *physics) {
    if (physics->joints.plan.blocks.count > 0) {
        hz_joint_pass pass = pass_of(physics);
        reset_links(physics);
        solve(physics, &pass, true);
    }
}

void hz_relax_joints(hz_physics *physics) {
    if (physics->joints.plan.blocks.count > 0) {
        hz_joint_pass pass = pass_of(physics);
        reset_links(physics);
        HZ_PICK(physics->simd, hz_factor_joints)(&pass);
        solve(physics, &pass, false);
    }
}

static bool is_overloaded(const hz_joint_def *def, hz_reaction reaction) {
    double x = (double)reaction.force.x, y = (double)reaction.force.y;
    return (def->break_force > 0 && sqrt(x * x + y * y) > (double)def->break_force) ||
           (def->break_torque > 0 && fabsf(reaction.torque) > def->break_torque);
}

// With no memory for the event it holds, and may break in a later step.
static void break_joint(hz_physics *physics, int joint) {
    const hz_joint_def *def = &physics->joints.defs[joint];
    hz_event event = {
        .kind = HZ_EVENT_JOINT_BROKE,
        .body = def->body,
        .other_body = def->other_body,
        .joint = hz_joint_handle(&physics->joints, joint),
        .position = hz_joint_measure(physics, joint).anchor,
        .user_data = def->user_data,
    };
    if (hz_add_event(physics, event)) {
        hz_joint_remove(physics, joint);
    }
}

void hz_finish_joints(hz_physics *physics) {
    hz_joint_table *joints = &physics->joints;
    if (joints->plan.blocks.count == 0) {
        return;
    }
    hz_joint_pass pass = pass_of(physics);
    HZ_PICK(physics->simd, hz_store_joints)(&pass);
    for (int i = 0; i < joints->plan.joints.count && joints->breakable_count > 0; i++) {
        int joint = joints->plan.joints.items[i].slot;
        if (hz_slot_in_use(&joints->slots, joint) &&
            is_overloaded(&joints->defs[joint], joints->reactions[joint])) {
            break_joint(physics, joint);
        }
    }
}
