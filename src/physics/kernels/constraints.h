// What the kernels that work on blocks of constraints share.
#ifndef HZ_PHYSICS_KERNELS_CONSTRAINTS_H
#define HZ_PHYSICS_KERNELS_CONSTRAINTS_H

#include "physics/kernels/rows.h"

// One column's rows for both bodies of eight contacts.
typedef struct couple {
    motions a, b;
} couple;

HZ_INLINE couple gather_couple(const hz_motion *column, const hz_constraint_block *block) {
    return (couple){motions_of(gather(column, 1, block->offset_a)),
                    motions_of(gather(column, 1, block->offset_b))};
}

HZ_INLINE void scatter_couple(hz_motion *column, const hz_constraint_block *block, uint32_t lanes,
                              couple both_bodies) {
    scatter_some(column, 1, block->offset_a, block->yielding_a & lanes,
                 motion_fields(both_bodies.a));
    scatter_some(column, 1, block->offset_b, block->yielding_b & lanes,
                 motion_fields(both_bodies.b));
}

HZ_INLINE floats inverse_or_zero(floats a) {
    return keep(less(splat(1.0e-30f), a), divide(splat(1), a));
}

// A body's inverse mass in its best direction; if it can only turn, at the end of `arm`.
HZ_INLINE floats lightness_of(motions inverse, vec2s arm) {
    floats linear = maximum(inverse.linear.x, inverse.linear.y);
    return pick(less(zeros(), linear), linear, mul(inverse.angular, dot(arm, arm)));
}

HZ_INLINE vec2s normal_of(const hz_constraint_block *block) {
    return load2(block->normal[0], block->normal[1]);
}

HZ_INLINE floats linear_part(couple motion, vec2s direction) {
    return dot(sub2(motion.b.linear, motion.a.linear), direction);
}

HZ_INLINE floats angular_part(couple motion, const hz_row *row) {
    return sub(mul(motion.b.angular, load(row->arm_b)), mul(motion.a.angular, load(row->arm_a)));
}

// A row's speed, given velocities; or how far it has moved, given displacements.
HZ_INLINE floats along_row(couple motion, vec2s direction, const hz_row *row) {
    return add(linear_part(motion, direction), angular_part(motion, row));
}

// The two halves of applying an impulse, which acts on b and the opposite way on a.
HZ_INLINE void apply_linear(couple *velocity, const hz_constraint_block *block, vec2s impulse) {
    vec2s *a = &velocity->a.linear, *b = &velocity->b.linear;
    a->x = sub_product(a->x, impulse.x, load(block->inverse_mass_a[0]));
    a->y = sub_product(a->y, impulse.y, load(block->inverse_mass_a[1]));
    b->x = add_product(b->x, impulse.x, load(block->inverse_mass_b[0]));
    b->y = add_product(b->y, impulse.y, load(block->inverse_mass_b[1]));
}

HZ_INLINE void apply_angular(couple *velocity, const hz_constraint_block *block, const hz_row *row,
                             floats impulse) {
    velocity->a.angular = sub_product(velocity->a.angular, impulse,
                                      mul(load(row->arm_a), load(block->inverse_mass_a[2])));
    velocity->b.angular = add_product(velocity->b.angular, impulse,
                                      mul(load(row->arm_b), load(block->inverse_mass_b[2])));
}

HZ_INLINE void apply_twist(couple *velocity, const hz_constraint_block *block, floats impulse) {
    velocity->a.angular = sub_product(velocity->a.angular, impulse, load(block->inverse_mass_a[2]));
    velocity->b.angular = add_product(velocity->b.angular, impulse, load(block->inverse_mass_b[2]));
}

// The speed along `to` that a unit impulse along `from` gives, leaving turning aside. Across the
// two it is zero, unless a lock makes a body heavier one way than the other.
HZ_INLINE floats linear_response(const hz_constraint_block *block, vec2s from, vec2s to) {
    floats x = add(load(block->inverse_mass_a[0]), load(block->inverse_mass_b[0]));
    floats y = add(load(block->inverse_mass_a[1]), load(block->inverse_mass_b[1]));
    return add(mul(x, mul(from.x, to.x)), mul(y, mul(from.y, to.y)));
}

#endif
