// Works out, for the bodies' present poses, how each joint answers an impulse. An exact joint then
// leaves its bodies heavier for the joints that follow, by what it has tied to them.
#include "physics/kernels/joint_axes.h"

typedef struct axis {
    vec2s direction;
    floats arm_a, arm_b, position;
} axis;

HZ_INLINE void store_axis(hz_axis_block *to, mask is_first, axis first, axis second) {
    store_vector(to->direction, pick2(is_first, first.direction, second.direction));
    store(to->arm_a, pick(is_first, first.arm_a, second.arm_a));
    store(to->arm_b, pick(is_first, first.arm_b, second.arm_b));
    store(to->position, pick(is_first, first.position, second.position));
}

HZ_INLINE vec2s rotation_after(const float *angle, floats move) {
    return rotation_of(add(load(angle), clamp(move, splat(-1.0e4f), splat(1.0e4f))));
}

// A rigid joint whose body was turned by whole turns is where it should be, and does not unwind.
HZ_INLINE floats unwound(const hz_joint_block *block, mask slides, floats angle) {
    uint32_t rigid =
        (block->rigid[HZ_MIDDLE] & block->slide) | (block->rigid[HZ_LAST] & ~block->slide);
    if (!rigid) {
        return angle;
    }
    floats rest = pick(slides, zeros(), load(block->axes[HZ_LAST].rest));
    floats turns = nearest_whole(mul(sub(angle, rest), splat(0.5f / HZ_PI)));
    return sub_product(angle, keep(mask_of(rigid), turns), splat(2 * HZ_PI));
}

void HZ_KERNEL(hz_place_axes)(hz_joint_block *block, const couple *moves) {
    mask slides = mask_of(block->slide);
    vec2s rotation_a = rotation_after(block->angle_a, moves->a.angular);
    vec2s arm_a = rotate(rotation_a, LOAD_VECTOR(block->arm_a));
    vec2s arm_b =
        rotate(rotation_after(block->angle_b, moves->b.angular), LOAD_VECTOR(block->arm_b));
    vec2s gap = add2(add2(LOAD_VECTOR(block->apart), sub2(arm_b, arm_a)),
                     sub2(moves->b.linear, moves->a.linear));
    vec2s line = rotate(rotation_a, LOAD_VECTOR(block->line));
    vec2s lever_a = add2(arm_a, gap); // a line that is fixed in a is pushed where b touches it
    if (block->aim) {
        floats distance = length(gap);
        mask aims = both(mask_of(block->aim), less(splat(1.0e-15f), distance));
        line = pick2(aims, scale2(gap, divide(splat(1), distance)), line);
        lever_a = pick2(aims, arm_a, lever_a);
    }
    floats angle = add(load(block->angle), sub(moves->b.angular, moves->a.angular));
    axis across = {perp(line), dot(lever_a, line), dot(arm_b, line), cross(line, gap)};
    axis along = {line, cross(lever_a, line), cross(arm_b, line), dot(line, gap)};
    axis turn = {{zeros(), zeros()}, splat(1), splat(1), unwound(block, slides, angle)};
    store_axis(&block->axes[HZ_ACROSS], slides, across, across);
    store_axis(&block->axes[HZ_MIDDLE], slides, turn, along);
    store_axis(&block->axes[HZ_LAST], slides, along, turn);
}

// Far past what the body bears, longer waves than a zigzag grow too, and it takes the square.
HZ_INLINE floats excess_swing(const hz_joint_block *block, int side, floats tension) {
    floats inertia = load(block->turning_inertia[side]);
    floats excess = maximum(sub(mul(tension, load(block->reach[side])), inertia), zeros());
    floats times = minimum(mul(excess, inverse_or_zero(inertia)), splat(1.0e4f));
    return add_product(excess, excess, mul(times, splat(0.25f)));
}

// Tension is a spring that straightens a chain. Once that is too fast for the substep, the links
// would zigzag more and more, so the joint damps its swinging by the excess (after Andrews,
// Teichmann and Kry, "Geometric Stiffness for Real-time Constrained Multibody Dynamics").
HZ_INLINE triple steady(const hz_joint_pass *pass, const hz_joint_block *block) {
    mask slides = mask_of(block->slide);
    floats pull = length(on_bodies(block, total_impulses(block)).b.linear);
    floats tension = mul(pull, splat(pass->substep_time));
    floats turning =
        maximum(excess_swing(block, HZ_SIDE_A, tension), excess_swing(block, HZ_SIDE_B, tension));
    triple excess = {{zeros(), keep(slides, turning), pick(slides, zeros(), turning)}};
    if (block->aim) {
        floats distance = maximum(load(block->axes[HZ_LAST].position), splat(pass->slop));
        excess.at[HZ_ACROSS] =
            keep(mask_of(block->aim), sub(divide(tension, distance), load(block->sideways_mass)));
    }
    EACH_AXIS(i) {
        excess.at[i] = maximum(excess.at[i], load(block->axes[i].damping));
    }
    return excess;
}

HZ_INLINE mobility take_mobility(const hz_link *links, const int32_t *indices,
                                 float copy[6][HZ_LANES]) {
    fields diagonal = GATHER_FROM(links, diagonal, indices),
           rest = GATHER_FROM(links, off_diagonal, indices);
    HZ_UNROLL for (int i = 0; i < 3; i++) {
        store(copy[i], diagonal.at[i]);
        store(copy[3 + i], rest.at[i]);
    }
    return (mobility){motions_of(diagonal), rest.at[0], rest.at[1], rest.at[2]};
}

// An impulse that would have moved the body as `moved` does now meets a hold of this mass.
HZ_INLINE void hinder(mobility *of, motions moved, floats mass) {
    motions held = scale_motions(moved, mass);
    of->diagonal.linear.x = sub_product(of->diagonal.linear.x, held.linear.x, moved.linear.x);
    of->diagonal.linear.y = sub_product(of->diagonal.linear.y, held.linear.y, moved.linear.y);
    of->diagonal.angular = sub_product(of->diagonal.angular, held.angular, moved.angular);
    of->xy = sub_product(of->xy, held.linear.x, moved.linear.y);
    of->x_turn = sub_product(of->x_turn, held.linear.x, moved.angular);
    of->y_turn = sub_product(of->y_turn, held.linear.y, moved.angular);
}

HZ_INLINE void put_mobility(hz_link *links, const int32_t *indices, uint32_t lanes, mobility of) {
    scatter_some(&links->diagonal, sizeof *links, indices, lanes, motion_fields(of.diagonal));
    scatter_some(links->off_diagonal, sizeof *links, indices, lanes,
                 (fields){{of.xy, of.x_turn, of.y_turn, zeros()}});
}

static void factor_block(const hz_joint_pass *pass, hz_joint_block *block) {
    mobility a = take_mobility(pass->links, block->link_a, block->mobility_a);
    mobility b = take_mobility(pass->links, block->link_b, block->mobility_b);
    factors found;
    find_responses(block, a, b, &found);
    if (block->have_drive) {
        store(block->drive.response[0], found.responses[0][0]);
        store(block->drive.response[1], found.responses[0][1]);
        store(block->drive.response[2], found.responses[1][1]);
    }
    floats least_response = mul(found.responses[2][2], splat(1.0e-6f));
    eliminate(steady(pass, block), &found);
    store(block->couplings[0], found.responses[0][1]);
    store(block->couplings[1], found.responses[0][2]);
    store(block->couplings[2], found.responses[1][2]);
    store(block->last_response, found.responses[2][2]);
    store(block->last_mass,
          inverse_or_zero(maximum(mul(found.responses[2][2], found.slacks.at[2]), least_response)));
    EACH_AXIS(i) {
        store(block->axes[i].mass, found.masses.at[i]);
        store(block->axes[i].slack, found.slacks.at[i]);
    }
    // One of the two is a leaf, which no later joint will ask about; it is no matter which.
    if (block->is_exact) {
        EACH_AXIS(i) {
            hinder(&a, found.moved[i].a, found.masses.at[i]);
            hinder(&b, found.moved[i].b, found.masses.at[i]);
        }
        put_mobility(pass->links, block->link_a, block->lanes, a);
        put_mobility(pass->links, block->link_b, block->lanes, b);
    }
}

void HZ_KERNEL(hz_factor_joints)(const hz_joint_pass *pass) {
    for (hz_joint_block *block = pass->blocks; block < pass->blocks + pass->count; block++) {
        couple moves = {motions_of(gather_side_a(pass->bodies->moves, block)),
                        motions_of(GATHER(pass->bodies->moves, block->body_b))};
        HZ_KERNEL(hz_place_axes)(block, &moves);
        factor_block(pass, block);
    }
}
