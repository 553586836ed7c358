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

typedef void joint_kernel(const hz_joint_pass *pass);

typedef struct errand {
    joint_kernel *kernel;
    hz_joint_pass pass;
} errand;

static void run_errand(void *context, hz_share share) {
    const errand *whole = context;
    hz_joint_pass pass = whole->pass;
    pass.blocks += share.first;
    pass.count = share.end - share.first;
    whole->kernel(&pass);
}

// For blocks that do not depend on each other.
static void run_blocks(hz_physics *physics, joint_kernel *kernel, const hz_joint_pass *pass) {
    enum { GRAIN = 96 };
    hz_team_share(hz_busy_team(physics), pass->count, GRAIN, run_errand, &(errand){kernel, *pass});
}

// One thread needs no pause between the stages.
static void run_stages(hz_physics *physics, joint_kernel *kernel, const hz_joint_pass *pass,
                       bool is_outwards) {
    const hz_int_array *ends = &physics->joints.plan.stage_ends;
    if (!hz_busy_team(physics)) {
        kernel(pass);
        return;
    }
    for (int i = 0; i < ends->count; i++) {
        int index = is_outwards ? ends->count - 1 - i : i;
        int first = index > 0 ? ends->items[index - 1] : 0;
        hz_joint_pass stage = *pass;
        stage.blocks += first;
        stage.count = ends->items[index] - first;
        run_blocks(physics, kernel, &stage);
    }
}

static void run_on_links(hz_physics *physics, hz_work *work) {
    enum { GRAIN = 2048 };
    hz_team_share(hz_busy_team(physics), physics->joints.plan.links.count, GRAIN, work, physics);
}

// Makes each link its body alone again.
static void reset_links(void *context, hz_share share) {
    const hz_physics *physics = context;
    const hz_joint_plan *plan = &physics->joints.plan;
    const hz_body_table *bodies = &physics->bodies;
    for (int i = share.first; i < share.end; i++) {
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
static void apply_impulses(void *context, hz_share share) {
    hz_physics *physics = context;
    const hz_joint_plan *plan = &physics->joints.plan;
    hz_body_table *bodies = &physics->bodies;
    for (int i = share.first; i < share.end; i++) {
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
static void take_back_impulses(void *context, hz_share share) {
    const hz_joint_plan *plan = &((const hz_physics *)context)->joints.plan;
    for (int i = share.first; i < share.end; i++) {
        hz_motion sum = plan->sums.items[i];
        plan->links.items[i].impulse = (hz_motion){hz_negate(sum.linear), -sum.angular, 0};
    }
}

static void solve(hz_physics *physics, hz_joint_pass *pass, bool is_push) {
    pass->is_push = is_push;
    run_stages(physics, HZ_PICK(physics->simd, hz_solve_joints_inwards), pass, false);
    run_stages(physics, HZ_PICK(physics->simd, hz_solve_joints_outwards), pass, true);
    run_on_links(physics, apply_impulses);
}

void hz_prepare_joints(hz_physics *physics) {
    physics->short_of_memory |= !hz_plan_joints(physics);
    if (physics->joints.plan.blocks.count > 0) {
        hz_joint_pass pass = pass_of(physics);
        run_on_links(physics, reset_links);
        memset(physics->joints.plan.sums.items, 0,
               (size_t)physics->joints.plan.links.count * sizeof(hz_motion));
        run_blocks(physics, HZ_PICK(physics->simd, hz_load_joints), &pass);
        run_stages(physics, HZ_PICK(physics->simd, hz_factor_joints), &pass, false);
    }
}

void hz_push_joints(hz_physics *physics) {
    if (physics->joints.plan.blocks.count > 0) {
        hz_joint_pass pass = pass_of(physics);
        run_on_links(physics, take_back_impulses);
        run_stages(physics, HZ_PICK(physics->simd, hz_repeat_joint_impulses), &pass, false);
        run_on_links(physics, apply_impulses);
        solve(physics, &pass, true);
    }
}

void hz_push_joints_again(hz_physics *physics) {
    if (physics->joints.plan.blocks.count > 0) {
        hz_joint_pass pass = pass_of(physics);
        run_on_links(physics, reset_links);
        solve(physics, &pass, true);
    }
}

void hz_relax_joints(hz_physics *physics) {
    if (physics->joints.plan.blocks.count > 0) {
        hz_joint_pass pass = pass_of(physics);
        run_on_links(physics, reset_links);
        run_stages(physics, HZ_PICK(physics->simd, hz_factor_joints), &pass, false);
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
        .type = HZ_EVENT_BREAK,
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
    run_blocks(physics, HZ_PICK(physics->simd, hz_store_joints), &pass);
    for (int i = 0; i < joints->plan.joints.count && joints->breakable_count > 0; i++) {
        int joint = joints->plan.joints.items[i].slot;
        if (hz_slot_in_use(&joints->slots, joint) &&
            is_overloaded(&joints->defs[joint], joints->reactions[joint])) {
            break_joint(physics, joint);
        }
    }
}
