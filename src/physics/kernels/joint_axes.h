// What the kernels of joints share: the geometry of the three axes, and mobilities.
#ifndef HZ_PHYSICS_KERNELS_JOINT_AXES_H
#define HZ_PHYSICS_KERNELS_JOINT_AXES_H

#include "physics/kernels/angles.h"
#include "physics/kernels/constraints.h"

#define EACH_AXIS(axis) HZ_UNROLL for (int axis = 0; axis < HZ_AXES; axis++) // NOLINT

// What is not solved exactly, a loose joint or a limit, is soft: each push lets go of a share of
// its impulse, and makes up a share of its error. Past twice the first, the second makes it shake.
#define SOFT_LEAK 0.1f
#define SOFT_RECOVERY 0.2f

// The most error that a joint goes by, so that its axes still point the right way after the
// substep.
#define MOST_SLOPS 20.0f
#define MOST_RADIANS 0.5f

// A value for each axis.
typedef struct triple {
    floats at[HZ_AXES];
} triple;

typedef struct mobility {
    motions diagonal;
    floats xy, x_turn, y_turn;
} mobility;

#define LOAD_VECTOR(from) load2((from)[0], (from)[1])

HZ_INLINE void store_vector(float to[2][HZ_LANES], vec2s v) {
    store2(to[0], to[1], v);
}

// The lanes in which an axis is that of turning.
HZ_INLINE mask turns_on(const hz_joint_block *block, int axis) {
    uint32_t slide = block->slide;
    return mask_of(axis == HZ_ACROSS ? 0 : axis == HZ_MIDDLE ? slide : ~slide);
}

HZ_INLINE motions add_motions(motions a, motions b) {
    return (motions){add2(a.linear, b.linear), add(a.angular, b.angular)};
}

HZ_INLINE motions scale_motions(motions a, floats factor) {
    return (motions){scale2(a.linear, factor), mul(a.angular, factor)};
}

// One row of the links of both sides. `first` is that row in the first link.
HZ_INLINE couple gather_links(const hz_motion *first, const hz_joint_block *block) {
    return (couple){motions_of(gather(first, sizeof(hz_link), block->link_a)),
                    motions_of(gather(first, sizeof(hz_link), block->link_b))};
}

HZ_INLINE void scatter_links(hz_motion *first, const hz_joint_block *block, couple rows) {
    scatter_some(first, sizeof(hz_link), block->link_a, block->lanes, motion_fields(rows.a));
    scatter_some(first, sizeof(hz_link), block->link_b, block->lanes, motion_fields(rows.b));
}

// A column of the bodies of side a, with zeros for the world.
HZ_INLINE fields gather_side_a(const void *column, const hz_joint_block *block) {
    fields row = gather(column, sizeof(hz_motion), block->body_a);
    if (block->have_a != HZ_ALL_LANES) {
        HZ_UNROLL for (int i = 0; i < 4; i++) {
            row.at[i] = keep(mask_of(block->have_a), row.at[i]);
        }
    }
    return row;
}

// The change of velocity that an impulse makes.
HZ_INLINE motions respond(mobility of, motions impulse) {
    floats x = impulse.linear.x, y = impulse.linear.y, turn = impulse.angular;
    return (motions){
        {add_product(add_product(mul(of.diagonal.linear.x, x), of.xy, y), of.x_turn, turn),
         add_product(add_product(mul(of.diagonal.linear.y, y), of.xy, x), of.y_turn, turn)},
        add_product(add_product(mul(of.diagonal.angular, turn), of.x_turn, x), of.y_turn, y)};
}

HZ_INLINE floats speed_along(const hz_axis_block *axis, couple velocity) {
    floats linear = linear_part(velocity, LOAD_VECTOR(axis->direction));
    return add(linear, sub(mul(velocity.b.angular, load(axis->arm_b)),
                           mul(velocity.a.angular, load(axis->arm_a))));
}

// All the impulses on each axis.
HZ_INLINE triple total_impulses(const hz_joint_block *block) {
    triple total;
    EACH_AXIS(i) {
        total.at[i] = load(block->axes[i].impulse);
    }
    if (block->have_drive) {
        total.at[0] = add(total.at[0], load(block->drive.impulses[0]));
        total.at[1] = add(total.at[1], load(block->drive.impulses[1]));
    }
    if (block->have_limit | block->have_motor) {
        total.at[2] = add(total.at[2], add(load(block->limit_impulse), load(block->motor_impulse)));
    }
    return total;
}

// What impulses on the axes are to the two bodies.
HZ_INLINE couple on_bodies(const hz_joint_block *block, triple impulses) {
    const hz_axis_block *axes = block->axes;
    vec2s linear = scale2(LOAD_VECTOR(axes[0].direction), impulses.at[0]);
    floats on_a = mul(load(axes[0].arm_a), impulses.at[0]);
    floats on_b = mul(load(axes[0].arm_b), impulses.at[0]);
    HZ_UNROLL for (int i = 1; i < HZ_AXES; i++) {
        linear = advance(linear, LOAD_VECTOR(axes[i].direction), impulses.at[i]);
        on_a = add_product(on_a, load(axes[i].arm_a), impulses.at[i]);
        on_b = add_product(on_b, load(axes[i].arm_b), impulses.at[i]);
    }
    return (couple){{negate2(linear), negate(on_a)}, {linear, on_b}};
}

// How the axes and the bodies answer a unit impulse on each axis, and how the holds answer them.
typedef struct factors {
    floats responses[HZ_AXES][HZ_AXES]; // of axis j to axis i, for j from i on
    couple moved[HZ_AXES];
    triple masses, slacks; // as in hz_axis_block
} factors;

HZ_INLINE void find_responses(const hz_joint_block *block, mobility a, mobility b, factors *out) {
    EACH_AXIS(i) {
        const hz_axis_block *axis = &block->axes[i];
        vec2s direction = LOAD_VECTOR(axis->direction);
        out->moved[i] = (couple){
            respond(a, (motions){negate2(direction), negate(load(axis->arm_a))}),
            respond(b, (motions){direction, load(axis->arm_b)}),
        };
        HZ_UNROLL for (int j = i; j < HZ_AXES; j++) {
            out->responses[i][j] = speed_along(&block->axes[j], out->moved[i]);
        }
    }
}

// Gaussian elimination: each axis's responses become what they are with the axes before it held.
HZ_INLINE void eliminate(triple dampings, factors *of) {
    EACH_AXIS(i) {
        of->responses[i][i] = maximum(of->responses[i][i], zeros());
        of->slacks.at[i] =
            divide(splat(1), add_product(splat(1), dampings.at[i], of->responses[i][i]));
        of->masses.at[i] = mul(dampings.at[i], of->slacks.at[i]);
        HZ_UNROLL for (int j = i + 1; j < HZ_AXES; j++) {
            floats answer = negate(mul(of->masses.at[i], of->responses[i][j]));
            HZ_UNROLL for (int k = j; k < HZ_AXES; k++) {
                of->responses[j][k] = add_product(of->responses[j][k], answer, of->responses[i][k]);
            }
            of->moved[j].a = add_motions(of->moved[j].a, scale_motions(of->moved[i].a, answer));
            of->moved[j].b = add_motions(of->moved[j].b, scale_motions(of->moved[i].b, answer));
        }
    }
}

// Sets the axes' directions, arms and positions, for bodies that have made the given moves.
void HZ_KERNEL(hz_place_axes)(hz_joint_block *block, const couple *moves);

#endif
