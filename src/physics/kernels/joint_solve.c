// One round of impulses over the joints. On the way in, each is solved as if those that follow were
// not there. On the way out, each exact one makes up for what those did.
#include "physics/kernels/joint_motors.h"

HZ_INLINE mobility load_mobility(const float from[6][HZ_LANES]) {
    return (mobility){
        {load2(from[0], from[1]), load(from[2])}, load(from[3]), load(from[4]), load(from[5])};
}

HZ_INLINE couple responses_to(const hz_joint_block *block, couple impulse) {
    return (couple){respond(load_mobility(block->mobility_a), impulse.a),
                    respond(load_mobility(block->mobility_b), impulse.b)};
}

HZ_INLINE couple add_couples(couple first, couple second) {
    return (couple){add_motions(first.a, second.a), add_motions(first.b, second.b)};
}

HZ_INLINE triple speeds_of(const hz_joint_block *block, couple velocity) {
    return (triple){{speed_along(&block->axes[0], velocity), speed_along(&block->axes[1], velocity),
                     speed_along(&block->axes[2], velocity)}};
}

// The impulses of the holds, each before those after it have acted. They would add `wanted` at a
// speed of 0. Each speed becomes that with the holds before it applied.
HZ_INLINE triple hold_in_turn(const hz_joint_block *block, triple wanted, triple *speeds) {
    triple change;
    EACH_AXIS(i) {
        change.at[i] = sub_product(wanted.at[i], load(block->axes[i].mass), speeds->at[i]);
        HZ_UNROLL for (int j = i + 1; j < HZ_AXES; j++) {
            speeds->at[j] =
                add_product(speeds->at[j], load(block->couplings[i + j - 1]), change.at[i]);
        }
    }
    return change;
}

// Lets each hold answer the impulses on the axes after it.
HZ_INLINE triple hold_back(const hz_joint_block *block, triple change) {
    floats moved = mul(load(block->couplings[2]), change.at[2]);
    change.at[1] = sub_product(change.at[1], load(block->axes[1].mass), moved);
    moved = add_product(mul(load(block->couplings[0]), change.at[1]), load(block->couplings[1]),
                        change.at[2]);
    change.at[0] = sub_product(change.at[0], load(block->axes[0].mass), moved);
    return change;
}

// In the push every hold goes by its error. In relaxing a rigid one only stops its axis.
HZ_INLINE triple wanted_by_holds(const hz_joint_pass *pass, hz_joint_block *block, bool is_push) {
    triple wanted;
    EACH_AXIS(i) {
        hz_axis_block *axis = &block->axes[i];
        mask is_rigid = mask_of(block->rigid[i]);
        if (is_push) {
            floats error = sub(load(axis->rest), load(axis->position));
            floats most =
                pick(turns_on(block, i), splat(MOST_RADIANS), splat(MOST_SLOPS * pass->slop));
            error = pick(is_rigid, clamp(error, negate(most), most), error);
            store(axis->preload, mul(load(axis->stiffness), error));
        }
        floats lack = mul(load(axis->slack), sub(load(axis->preload), load(axis->impulse)));
        wanted.at[i] = is_push ? lack : pick(is_rigid, zeros(), lack);
    }
    return wanted;
}

HZ_INLINE triple soften(const hz_joint_block *block, triple change) {
    EACH_AXIS(i) {
        floats impulse = add(load(block->axes[i].impulse), change.at[i]);
        change.at[i] =
            sub_product(change.at[i], keep(mask_of(block->rigid[i]), impulse), splat(SOFT_LEAK));
    }
    return change;
}

HZ_INLINE void solve_inwards(const hz_joint_pass *pass, hz_joint_block *block, bool is_push) {
    couple velocity = gather_links(&pass->links->velocity, block);
    triple driven = {{zeros(), zeros(), zeros()}};
    if (block->have_drive) {
        driven = solve_drive(block, velocity, is_push);
        velocity = add_couples(velocity, responses_to(block, on_bodies(block, driven)));
    }
    triple speeds = speeds_of(block, velocity), wanted = wanted_by_holds(pass, block, is_push);
    triple change = hold_in_turn(block, wanted, &speeds);
    if (block->have_limit | block->have_motor) {
        floats slack = load(block->axes[HZ_LAST].slack);
        floats speed =
            add_product(speeds.at[HZ_LAST], load(block->last_response), change.at[HZ_LAST]);
        driven.at[HZ_LAST] = solve_motor_and_limit(pass, block, speed, is_push);
        change.at[HZ_LAST] = add_product(change.at[HZ_LAST], slack, driven.at[HZ_LAST]);
    }
    change = hold_back(block, change);
    if (is_push && !block->is_exact) {
        change = soften(block, change);
    }
    velocity = add_couples(velocity, responses_to(block, on_bodies(block, change)));
    scatter_links(&pass->links->velocity, block, velocity);
    EACH_AXIS(i) {
        hz_axis_block *axis = &block->axes[i];
        floats of_hold = i == HZ_LAST ? sub(change.at[i], driven.at[i]) : change.at[i];
        store(axis->impulse, add(load(axis->impulse), of_hold));
        store(axis->change, i == HZ_LAST ? change.at[i] : add(change.at[i], driven.at[i]));
    }
}

void HZ_KERNEL(hz_solve_joints_inwards)(const hz_joint_pass *shared) {
    const hz_joint_pass pass = *shared;
    for (hz_joint_block *block = pass.blocks; block < pass.blocks + pass.count; block++) {
        solve_inwards(&pass, block, pass.is_push);
    }
}

HZ_INLINE void add_to_reaction(hz_joint_block *block) {
    mask slides = mask_of(block->slide);
    triple total = total_impulses(block);
    floats of_wheel = keep(slides, load(block->drive.impulses[HZ_MIDDLE]));
    fields reaction = fields_of(on_bodies(block, total).b.linear,
                                (vec2s){pick(slides, total.at[HZ_MIDDLE], total.at[HZ_LAST]),
                                        add(load(block->motor_impulse), of_wheel)});
    HZ_UNROLL for (int i = 0; i < 4; i++) {
        store(block->reaction[i], add(load(block->reaction[i]), reaction.at[i]));
    }
}

void HZ_KERNEL(hz_solve_joints_outwards)(const hz_joint_pass *pass) {
    hz_motion *impulses = &pass->links->impulse;
    for (int index = pass->count - 1; index >= 0; index--) {
        hz_joint_block *block = &pass->blocks[index];
        couple later = gather_links(impulses, block);
        triple change = {{zeros(), zeros(), zeros()}};
        if (block->is_exact) {
            triple speeds = speeds_of(block, responses_to(block, later));
            change = hold_back(block, hold_in_turn(block, change, &speeds));
        }
        EACH_AXIS(i) {
            store(block->axes[i].impulse, add(load(block->axes[i].impulse), change.at[i]));
            change.at[i] = add(change.at[i], load(block->axes[i].change));
        }
        scatter_links(impulses, block, add_couples(later, on_bodies(block, change)));
        if (!pass->is_push) {
            add_to_reaction(block);
        }
    }
}

void HZ_KERNEL(hz_repeat_joint_impulses)(const hz_joint_pass *pass) {
    hz_motion *impulses = &pass->links->impulse;
    for (hz_joint_block *block = pass->blocks; block < pass->blocks + pass->count; block++) {
        couple repeated = on_bodies(block, total_impulses(block));
        scatter_links(impulses, block, add_couples(gather_links(impulses, block), repeated));
    }
}
