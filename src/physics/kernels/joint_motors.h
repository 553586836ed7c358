// The impulses of a joint that have bounds: those of its drive, its motor and its limit. They are
// settled on the way in, and so are not exact; letting them answer on the way out is unstable.
#ifndef HZ_PHYSICS_KERNELS_JOINT_MOTORS_H
#define HZ_PHYSICS_KERNELS_JOINT_MOTORS_H

#include "physics/kernels/joint_axes.h"

// The drive's two axes are solved together, and its impulse is cut to a circle.
HZ_INLINE triple solve_drive(hz_joint_block *block, couple velocity, bool is_push) {
    floats damping = load(block->drive.damping);
    floats dampings[2] = {pick(mask_of(block->slide), zeros(), damping), damping}, lacks[2];
    vec2s old = LOAD_VECTOR(block->drive.impulses);
    HZ_UNROLL for (int i = 0; i < 2; i++) {
        if (is_push) {
            store(block->drive.preloads[i],
                  negate(mul(load(block->drive.stiffness), load(block->axes[i].position))));
        }
        floats lag = sub(load(block->drive.speeds[i]), speed_along(&block->axes[i], velocity));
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

#endif
