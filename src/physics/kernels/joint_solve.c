// One round of impulses over the joints. On the way in, each is solved as if those that follow were
// not there. On the way out, each exact one makes up for what those did.
#include "physics/kernels/joint_axes.h"

// The most that a rigid hold sets out to make up at once, so that the axes still point the right
// way at the end of the substep.
#define MOST_SLOPS 20.0f
#define MOST_RADIANS 0.5f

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

HZ_INLINE floats most_error(const hz_joint_pass *pass, const hz_joint_block *block, int axis) {
    return pick(turns_on(block, axis), splat(MOST_RADIANS), splat(MOST_SLOPS * pass->slop));
}

// In the push every hold goes by its error. In relaxing a rigid one only stops its axis.
HZ_INLINE triple wanted_by_holds(const hz_joint_pass *pass, hz_joint_block *block, bool is_push) {
    triple wanted;
    EACH_AXIS(i) {
        hz_axis_block *axis = &block->axes[i];
        mask is_rigid = mask_of(block->rigid[i]);
        if (is_push) {
            floats error = sub(load(axis->rest), load(axis->position));
            floats most = most_error(pass, block, i);
            error = pick(is_rigid, clamp(error, negate(most), most), error);
            store(axis->preload, mul(load(axis->stiffness), error));
        }
        floats lack = mul(load(axis->slack), sub(load(axis->preload), load(axis->impulse)));
        wanted.at[i] = is_push ? lack : pick(is_rigid, zeros(), lack);
    }
    return wanted;
}

// The drive's two axes are solved together, and its impulse is cut to a circle.
static triple solve_drive(hz_joint_block *block, const couple *velocity, bool is_push) {
    floats damping = load(block->drive.damping);
    floats dampings[2] = {pick(mask_of(block->slide), zeros(), damping), damping}, lacks[2];
    vec2s old = LOAD_VECTOR(block->drive.impulses);
    HZ_UNROLL for (int i = 0; i < 2; i++) {
        if (is_push) {
            store(block->drive.preloads[i],
                  negate(mul(load(block->drive.stiffness), load(block->axes[i].position))));
        }
        floats lag = sub(load(block->drive.speeds[i]), speed_along(&block->axes[i], *velocity));
        floats lack = sub(load(block->drive.preloads[i]), load(block->drive.impulses[i]));
        lacks[i] = add_product(keep(mask_of(block->pull), lack), dampings[i], lag);
    }
    floats a = add_product(splat(1), dampings[0], load(block->drive.response[0]));
    floats b = mul(dampings[0], load(block->drive.response[1]));
    floats c = mul(dampings[1], load(block->drive.response[1]));
    floats d = add_product(splat(1), dampings[1], load(block->drive.response[2]));
    floats inverse = divide(splat(1), maximum(sub(mul(a, d), mul(b, c)), splat(1)));
    vec2s step = {sub(mul(d, lacks[0]), mul(b, lacks[1])), sub(mul(a, lacks[1]), mul(c, lacks[0]))};
    vec2s impulse = advance(old, step, inverse);
    floats size = length(impulse), most = load(block->drive.most_impulse);
    impulse = pick2(less(most, size), scale2(impulse, divide(most, size)), impulse);
    store_vector(block->drive.impulses, impulse);
    return (triple){{sub(impulse.x, old.x), sub(impulse.y, old.y), zeros()}};
}

// The least speed towards the inside that one end of a limit allows, `room` away from it.
HZ_INLINE floats least_speed(const hz_joint_pass *pass, floats room, floats most, bool is_push) {
    floats closing = mul(room, splat(-1 / pass->substep_time));
    floats leaving = mul(minimum(negate(room), most), splat(SOFT_RECOVERY / pass->substep_time));
    return pick(less(zeros(), room), closing, is_push ? leaving : zeros());
}

// Returns the impulse that the two add on the last axis, which has this speed without it.
HZ_INLINE floats solve_motor_and_limit(const hz_joint_pass *pass, hz_joint_block *block,
                                       floats speed, bool is_push) {
    floats mass = load(block->last_mass), position = load(block->axes[HZ_LAST].position);
    floats below = sub(position, load(block->limit[0])),
           above = sub(load(block->limit[1]), position);
    floats most = pick(mask_of(block->slide), splat(HZ_FAR), splat(MOST_RADIANS));
    floats low = least_speed(pass, below, most, is_push);
    floats high = negate(least_speed(pass, above, most, is_push));
    floats added = zeros();
    if (block->have_motor) {
        // It stops at the limit. Pressing on, a strong motor would force its way through.
        floats lag = sub(clamp(load(block->motor_speed), low, high), speed);
        floats old = load(block->motor_impulse), strength = load(block->most_motor_impulse);
        floats impulse = clamp(add_product(old, mass, lag), negate(strength), strength);
        store(block->motor_impulse, impulse);
        added = sub(impulse, old);
    }
    if (block->have_limit) {
        floats old = load(block->limit_impulse), before = sub(old, added);
        floats impulse = add(maximum(add_product(before, mass, sub(low, speed)), zeros()),
                             minimum(add_product(before, mass, sub(high, speed)), zeros()));
        if (is_push) {
            mask is_passed = less(minimum(below, above), zeros());
            impulse = pick(is_passed, mul(impulse, splat(1 - SOFT_LEAK)), impulse);
        }
        store(block->limit_impulse, impulse);
        added = add(added, sub(impulse, old));
    }
    return added;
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
        couple before = velocity;
        driven = solve_drive(block, &before, is_push);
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

void HZ_KERNEL(hz_solve_joints_inwards)(const hz_joint_pass *shared, bool is_push) {
    const hz_joint_pass pass = *shared;
    for (hz_joint_block *block = pass.blocks; block < pass.blocks + pass.count; block++) {
        solve_inwards(&pass, block, is_push);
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

void HZ_KERNEL(hz_solve_joints_outwards)(const hz_joint_pass *pass, bool is_push) {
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
        if (!is_push) {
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
