// What the solver does for contacts that bounce.
#ifndef HZ_PHYSICS_KERNELS_IMPACTS_H
#define HZ_PHYSICS_KERNELS_IMPACTS_H

#include "physics/kernels/constraints.h"

// A point that strikes in this substep must leave at its restitution times the speed it came with.
// A velocity is half a substep's gain ahead of the position; bouncing the speed that belongs to the
// position is what keeps a ball's height.
//
// One that would not arrive by itself may still be thrown in by another impact. Stopping it dead
// would lose energy, so the bouncier it is the deeper it may sink, to bounce in the next substep.
HZ_INLINE mask aim_bouncy_point(const hz_color_pass *pass, const hz_constraint_block *block,
                                floats speed, floats separation, floats *least, mask *is_rigid) {
    floats gain = load(block->gain), restitution = load(block->restitution);
    floats half_gain = mul(gain, splat(0.5f)), threshold = splat(pass->bounce_threshold);
    floats rebound = sub_product(half_gain, restitution, sub(speed, half_gain));
    mask is_bouncy = less(zeros(), restitution);
    mask arrives = less(add_product(separation, speed, splat(pass->substep_time)), zeros());
    mask strikes = both(both(less(sub(speed, gain), negate(threshold)), arrives),
                        both(is_bouncy, less(zeros(), rebound)));
    mask is_clear = both(is_bouncy, either(but_not(*is_rigid, arrives),
                                           less(add(threshold, splat(pass->push_speed)), speed)));
    floats share = minimum(restitution, splat(1)), squared = mul(share, share);
    floats give =
        divide(mul(mul(squared, squared), splat(pass->giving_speed)), sub(splat(1.001f), share));
    *least = pick(strikes, rebound, sub(*least, keep(is_clear, give)));
    *is_rigid = either(*is_rigid, either(strikes, is_clear));
    return strikes;
}

// Solves the two points of the `lanes` together and exactly. One after the other they converge too
// slowly for an impact, which has one substep, and would leave it with spin and energy it never
// had.
static void solve_both_points(hz_motion *velocities, hz_constraint_block *block, uint32_t lanes) {
    couple velocity = gather_couple(velocities, block);
    vec2s normal = normal_of(block);
    hz_row *rows = block->points;
    floats coupling = add(
        linear_response(block, normal, normal),
        add(mul(load(block->inverse_mass_a[2]), mul(load(rows[0].arm_a), load(rows[1].arm_a))),
            mul(load(block->inverse_mass_b[2]), mul(load(rows[0].arm_b), load(rows[1].arm_b)))));

    // What each point would need if the other had no impulse, and what each unit of that takes off.
    floats old[2] = {load(rows[0].impulse), load(rows[1].impulse)}, alone[2], relief[2];
    for (int i = 0; i < 2; i++) {
        floats excess = sub(along_row(velocity, normal, &rows[i]), load(block->least_speeds[i]));
        relief[i] = mul(load(rows[i].mass), coupling);
        alone[i] = add_product(sub_product(old[i], load(rows[i].mass), excess), relief[i], old[!i]);
    }
    floats independence = sub_product(splat(1), relief[0], relief[1]);
    floats shared[2] = {sub_product(alone[0], relief[0], alone[1]),
                        sub_product(alone[1], relief[1], alone[0])};
    mask is_solved = both(mask_of(lanes), less(splat(1.0e-4f), independence));
    mask both_bear = both(less(zeros(), shared[0]), less(zeros(), shared[1]));
    mask first_bears = both(less(zeros(), alone[0]), at_most(shared[1], zeros()));
    floats single[2] = {keep(first_bears, alone[0]),
                        pick(first_bears, zeros(), maximum(alone[1], zeros()))};
    floats added = zeros();
    for (int i = 0; i < 2; i++) {
        floats impulse =
            pick(is_solved, pick(both_bear, divide(shared[i], independence), single[i]), old[i]);
        store(rows[i].impulse, impulse);
        apply_angular(&velocity, block, &rows[i], sub(impulse, old[i]));
        added = add(added, sub(impulse, old[i]));
    }
    apply_linear(&velocity, block, scale2(normal, added));
    scatter_couple(velocities, block, lanes, velocity);
}

static void solve_impacts(const hz_color_pass *pass, hz_constraint_block *block) {
    for (uint32_t lanes = block->striking; lanes;) {
        uint32_t turn = pass->is_overflow ? 1u << hz_lowest_bit(lanes) : lanes;
        solve_both_points(pass->bodies->velocities, block, turn);
        lanes &= ~turn;
    }
}

#endif
