// Turns contacts into constraints for this frame, and applies the impulses that they last had.
#include "physics/kernels/constraints.h"

// A row that locks leave almost unable to move would shoot its body out sideways. It does nothing
// if its response is less than this share of what its bodies could do in their best direction.
#define LEAST_RESPONSE 1.0e-3f

HZ_INLINE void set_row(hz_row *row, couple inverse, floats arm_a, floats arm_b, floats linear,
                       floats least, mask exists) {
    floats angular =
        add(mul(inverse.a.angular, mul(arm_a, arm_a)), mul(inverse.b.angular, mul(arm_b, arm_b)));
    floats response = add(linear, angular);
    store(row->arm_a, arm_a);
    store(row->arm_b, arm_b);
    store(row->mass, keep(both(exists, less(add(least, splat(1.0e-30f)), response)),
                          divide(splat(1), response)));
}

HZ_INLINE uint8_t store_inverse_mass(float to[3][HZ_LANES], motions inverse, uint32_t lanes) {
    store2(to[0], to[1], inverse.linear);
    store(to[2], inverse.angular);
    floats sum = add(add(inverse.linear.x, inverse.linear.y), inverse.angular);
    return (uint8_t)(bits_of(less(zeros(), sum)) & lanes);
}

// Is its moment greater than if all its mass lay at its farthest corner? Only a given one can be.
HZ_INLINE mask is_ponderous(motions inverse, floats reach) {
    return at_most(mul(inverse.angular, mul(reach, reach)),
                   maximum(inverse.linear.x, inverse.linear.y));
}

// Between such bodies a contact's two rows are almost the same, so solving them in turn hardly
// resists rocking. They get a third row for that.
HZ_INLINE void set_rocking(hz_constraint_block *block, couple inverse, mask are_ponderous) {
    const hz_row *rows = block->points;
    mask has_two = both(less(zeros(), load(rows[0].mass)), less(zeros(), load(rows[1].mass)));
    block->ponderous = (uint8_t)bits_of(both(are_ponderous, has_two));
    if (block->ponderous) {
        floats a = sub(load(rows[1].arm_a), load(rows[0].arm_a));
        floats b = sub(load(rows[1].arm_b), load(rows[0].arm_b));
        floats response = add(mul(inverse.a.angular, mul(a, a)), mul(inverse.b.angular, mul(b, b)));
        mask turns = both(mask_of(block->ponderous), less(splat(1.0e-30f), response));
        store(block->rocking_mass, keep(turns, divide(splat(1), response)));
        block->ponderous = (uint8_t)bits_of(turns);
    }
}

HZ_INLINE void set_rows(const hz_body_table *bodies, const hz_contact_block *contacts,
                        hz_constraint_block *block, couple inverse) {
    transforms a = transforms_of(gather(bodies->transforms, 1, block->offset_a));
    transforms b = transforms_of(gather(bodies->transforms, 1, block->offset_b));
    fields extent_a = gather(bodies->extents, 1, block->offset_a);
    fields extent_b = gather(bodies->extents, 1, block->offset_b);
    mask are_ponderous =
        both(is_ponderous(inverse.a, extent_a.at[2]), is_ponderous(inverse.b, extent_b.at[2]));
    vec2s center_a = rotate(a.rotation, first_two(extent_a));
    vec2s center_b = rotate(b.rotation, first_two(extent_b));
    vec2s normal = rotate(a.rotation, load2(contacts->normal[0], contacts->normal[1]));
    store2(block->normal[0], block->normal[1], normal);

    vec2s apart = sub2(b.position, a.position);
    floats offset = load(contacts->offset), radius = load(contacts->radius);
    floats response = linear_response(block, normal, normal), least = zeros();
    floats nearest_b = splat(HZ_FAR);
    HZ_UNROLL for (int i = 0; i < 2; i++) {
        vec2s from_b = rotate(b.rotation, load2(contacts->points[i][0], contacts->points[i][1]));
        vec2s from_a = add2(apart, from_b);
        vec2s arm_a = sub2(from_a, center_a), arm_b = sub2(from_b, center_b);
        if (i == 0) {
            least = mul(add(lightness_of(inverse.a, arm_a), lightness_of(inverse.b, arm_b)),
                        splat(LEAST_RESPONSE));
        }
        store(block->separations[i], sub(dot(normal, from_a), add(offset, radius)));
        set_row(&block->points[i], inverse, sub(cross(arm_a, normal), load(contacts->lead)),
                cross(arm_b, normal), response, least,
                less(splat((float)i), load(contacts->point_count)));
        nearest_b = minimum(nearest_b, dot(arm_b, normal));
    }
    // Friction acts on each body at its own surface.
    set_row(&block->sliding, inverse, sub(offset, dot(center_a, normal)), sub(nearest_b, radius),
            linear_response(block, perp(normal), perp(normal)), least, mask_of(HZ_ALL_LANES));
    set_rocking(block, inverse, are_ponderous);
}

HZ_INLINE void warm_start(hz_motion *velocities, const hz_constraint_block *block, uint32_t lanes) {
    couple velocity = gather_couple(velocities, block);
    floats first = load(block->points[0].impulse), second = load(block->points[1].impulse);
    floats sliding = load(block->sliding.impulse);
    apply_linear(&velocity, block, rotate(normal_of(block), (vec2s){add(first, second), sliding}));
    apply_angular(&velocity, block, &block->points[0], first);
    apply_angular(&velocity, block, &block->points[1], second);
    apply_angular(&velocity, block, &block->sliding, sliding);
    if (block->surfaced) {
        apply_twist(&velocity, block, load(block->rolling_impulse));
    }
    scatter_couple(velocities, block, lanes, velocity);
}

HZ_INLINE void prepare_surfaces(const hz_contact_block *contacts, hz_constraint_block *block,
                                couple inverse, uint32_t lanes) {
    floats speed = load(contacts->surface_speed), arm = load(contacts->rolling_arm);
    block->surfaced = (uint8_t)(bits_of(less(zeros(), add(absolute(speed), arm))) & lanes);
    if (block->surfaced) {
        floats response = add(inverse.a.angular, inverse.b.angular);
        store(block->surface_speed, speed);
        store(block->rolling_arm, arm);
        store(block->rolling_mass, inverse_or_zero(response));
        store(block->rolling_impulse, load(contacts->rolling_impulse));
    }
}

// The new contacts that close faster than `speed`.
HZ_INLINE uint32_t slamming_lanes(const hz_body_table *bodies, const hz_constraint_block *block,
                                  float speed) {
    floats old_load = add(load(block->points[0].impulse), load(block->points[1].impulse));
    uint32_t lanes = bits_of(equal(old_load, zeros()));
    if (!lanes) {
        return 0;
    }
    floats parting = linear_part(gather_couple(bodies->free_velocities, block), normal_of(block));
    return lanes & bits_of(less(parting, splat(-speed)));
}

// Unused lanes read the first one's body, since any other may be another thread's to write.
HZ_INLINE void store_offsets(int32_t *offsets, const int32_t *bodies, uint32_t lanes) {
    _Static_assert(sizeof(hz_motion) == 1 << 4, "offsets are indices shifted by 4");
    ints used = pick_ints(mask_of(lanes), load_ints(bodies), splat_int(bodies[0]));
    store_ints(offsets, shift_left(used, 4));
}

HZ_INLINE void prepare_block(const hz_body_table *bodies, const hz_contact_block *contacts,
                             hz_constraint_block *block, uint32_t lanes) {
    store_offsets(block->offset_a, contacts->body_a, lanes);
    store_offsets(block->offset_b, contacts->body_b, lanes);
    couple inverse = gather_couple(bodies->inverse_masses, block);
    block->yielding_a = store_inverse_mass(block->inverse_mass_a, inverse.a, lanes);
    block->yielding_b = store_inverse_mass(block->inverse_mass_b, inverse.b, lanes);
    set_rows(bodies, contacts, block, inverse);
    store(block->friction, load(contacts->friction));
    store(block->points[0].impulse, load(contacts->impulses[0]));
    store(block->points[1].impulse, load(contacts->impulses[1]));
    store(block->sliding.impulse, load(contacts->friction_impulse));
    prepare_surfaces(contacts, block, inverse, lanes);

    floats restitution = load(contacts->restitution);
    block->bouncy = (uint8_t)(bits_of(less(zeros(), restitution)) & lanes);

    block->logged =
        (uint8_t)(bits_of(has_bits(load_ints(contacts->flags), HZ_CONTACT_LOGGED)) & lanes);
    block->compound =
        (uint8_t)(bits_of(has_bits(load_ints(contacts->flags), HZ_CONTACT_COMPOUND)) & lanes);
    if (block->bouncy) {
        store(block->restitution, restitution);
        store(block->gain, linear_part(gather_couple(bodies->gains, block), normal_of(block)));
    }
}

void HZ_KERNEL(hz_prepare_contacts)(void *context, hz_share share) {
    const hz_color_pass *pass = context;
    const hz_body_table bodies = *pass->bodies;
    uint32_t logged = 0;
    for (int i = share.first; i < share.end; i++) {
        hz_constraint_block *block = &pass->constraints[i];
        uint32_t lanes = hz_lanes_in_use(pass->count - i * HZ_LANES);
        prepare_block(&bodies, &pass->contacts[i], block, lanes);
        block->slamming = (uint8_t)(lanes & slamming_lanes(&bodies, block, pass->push_speed));
        logged |= block->logged;
        do {
            uint32_t turn = pass->is_overflow ? 1u << hz_lowest_bit(lanes) : lanes;
            warm_start(bodies.velocities, block, turn);
            lanes &= ~turn;
        } while (lanes);
    }
    if (logged) {
        hz_atomic_store(&pass->round->has_logged, true);
    }
}
