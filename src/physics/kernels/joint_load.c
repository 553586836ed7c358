// Brings joints into their blocks for a frame, and takes out what they did in it.
#include "physics/kernels/joint_axes.h"

// A rigid hold is a damper this many times the mass or moment that it joins. What little it gives
// settles the forces where joints are more than enough, as in a bridge that is pulled straight.
#define LINEAR_FIRMNESS 1.0e3f
#define ANGULAR_FIRMNESS 1.0e4f

#define EXACT_RECOVERY 0.5f // the share of its error that an exact one makes up in a substep

// As in hz_axis_block.
typedef struct grip {
    floats stiffness, damping;
} grip;

#define MODELS(pass, block, field) GATHER_FROM((pass)->models, field, (block)->joints)

HZ_INLINE uint8_t lanes_above_zero(floats a) {
    return (uint8_t)bits_of(less(zeros(), a));
}

static void load_pose(const hz_joint_pass *pass, hz_joint_block *block) {
    const hz_body_table *bodies = pass->bodies;
    fields anchors = MODELS(pass, block, anchor_a), frame = MODELS(pass, block, line);
    fields a = gather_side_a(bodies->places, block), b = GATHER(bodies->places, block->body_b);
    vec2s center_a = first_two(gather_side_a(bodies->extents, block));
    vec2s center_b = first_two(GATHER(bodies->extents, block->body_b));
    floats turns = sub(mul(sub(b.at[3], a.at[3]), splat(2 * HZ_PI)), frame.at[2]);
    store_vector(block->arm_a, sub2(first_two(anchors), center_a));
    store_vector(block->arm_b, sub2(last_two(anchors), center_b));
    store_vector(block->line, first_two(frame));
    store_vector(block->apart, sub2(first_two(b), first_two(a)));
    store(block->angle_a, a.at[2]);
    store(block->angle_b, b.at[2]);
    store(block->angle, add(sub(b.at[2], a.at[2]), turns));
    block->slide = (uint8_t)bits_of(has_bits(as_ints(frame.at[3]), HZ_MODEL_SLIDES));
    block->aim = (uint8_t)bits_of(has_bits(as_ints(frame.at[3]), HZ_MODEL_AIMS));
}

// A spring that is slow for the substep pulls by where it is, and so keeps its energy. A faster one
// goes more and more by where it will be. None is stiffer than a rigid hold could be.
HZ_INLINE grip grip_of(const hz_joint_pass *pass, const hz_joint_block *block, fields hold,
                       floats mass, floats response, floats rigid_damping) {
    float time = pass->substep_time;
    floats rigid = mul(rigid_damping, splat(block->is_exact ? EXACT_RECOVERY : SOFT_RECOVERY));
    floats most = block->is_exact ? rigid : inverse_or_zero(response);
    floats frequency = minimum(mul(hold.at[0], splat(time)), splat(100)); // radians a substep
    floats stiffness = minimum(mul(mul(mass, frequency), frequency), most);
    floats foresight = minimum(mul(mul(stiffness, response), splat(8)), splat(1));
    floats fading =
        add_product(mul(hold.at[3], splat(time)), frequency, add(hold.at[1], hold.at[1]));
    floats damping = mul(mass, fading);
    mask is_rigid = less(hold.at[0], zeros());
    return (grip){
        mul(pick(is_rigid, rigid, stiffness), splat(1 / time)),
        pick(is_rigid, rigid_damping, add_product(damping, foresight, stiffness)),
    };
}

// What the two bodies alone weigh along each axis.
typedef struct weights {
    triple rigid_dampings;
    triple responses; // with the rigid axes before it held
    floats linear_mass;
} weights;

static weights weigh(const hz_joint_pass *pass, hz_joint_block *block) {
    couple inverse = gather_links(&pass->links->diagonal, block);
    vec2s arm_a = LOAD_VECTOR(block->arm_a), arm_b = LOAD_VECTOR(block->arm_b);
    floats linear = add(lightness_of(inverse.a, arm_a), lightness_of(inverse.b, arm_b));
    factors alone;
    find_responses(block, (mobility){inverse.a, zeros(), zeros(), zeros()},
                   (mobility){inverse.b, zeros(), zeros(), zeros()}, &alone);
    weights found = {.linear_mass = inverse_or_zero(linear)};
    triple dampings;
    EACH_AXIS(i) {
        mask turns = turns_on(block, i);
        // A long lever on a small body would otherwise ask for more precision than there is.
        floats lightness = maximum(linear, mul(alone.responses[i][i], splat(1.0e-3f)));
        found.rigid_dampings.at[i] =
            mul(inverse_or_zero(pick(turns, alone.responses[i][i], lightness)),
                pick(turns, splat(ANGULAR_FIRMNESS), splat(LINEAR_FIRMNESS)));
        dampings.at[i] = keep(mask_of(block->rigid[i]), found.rigid_dampings.at[i]);
    }
    eliminate(dampings, &alone);
    EACH_AXIS(i) {
        found.responses.at[i] = alone.responses[i][i];
    }

    floats pivoting =
        inverse_or_zero(pick(mask_of(block->slide), alone.responses[1][1], alone.responses[2][2]));
    store(block->reach[0], keep(less(zeros(), inverse.a.angular), length(arm_a)));
    store(block->reach[1], keep(less(zeros(), inverse.b.angular), length(arm_b)));
    store(block->turning_inertia[0], maximum(pivoting, inverse_or_zero(inverse.a.angular)));
    store(block->turning_inertia[1], maximum(pivoting, inverse_or_zero(inverse.b.angular)));
    store(block->sideways_mass, found.linear_mass);
    return found;
}

static void load_holds(const hz_joint_pass *pass, hz_joint_block *block,
                       const fields holds[HZ_AXES], const weights *alone) {
    EACH_AXIS(i) {
        floats response = alone->responses.at[i], mass = alone->linear_mass;
        if (i == HZ_LAST) {
            mass = pick(mask_of(block->slide), mass, inverse_or_zero(response));
        }
        grip held = grip_of(pass, block, holds[i], mass, response, alone->rigid_dampings.at[i]);
        store(block->axes[i].stiffness, held.stiffness);
        store(block->axes[i].damping, held.damping);
    }
}

static void load_drive(const hz_joint_pass *pass, hz_joint_block *block, const weights *alone) {
    fields drive = MODELS(pass, block, drive_speeds);
    block->have_drive = lanes_above_zero(drive.at[2]);
    if (block->have_drive) {
        fields pull = MODELS(pass, block, pull);
        block->pull = lanes_above_zero(pull.at[0]);

        floats response = maximum(alone->responses.at[HZ_ACROSS], alone->responses.at[HZ_MIDDLE]);
        grip held = grip_of(pass, block, pull, alone->linear_mass, response,
                            alone->rigid_dampings.at[HZ_MIDDLE]);
        store_vector(block->drive.speeds, first_two(drive));
        store(block->drive.most_impulse, mul(drive.at[2], splat(pass->substep_time)));
        store(block->drive.stiffness, keep(mask_of(block->pull), held.stiffness));
        store(block->drive.damping, held.damping);
    }
}

static void load_limit_and_motor(const hz_joint_pass *pass, hz_joint_block *block) {
    fields row = MODELS(pass, block, limit);
    block->have_limit = lanes_above_zero(sub(splat(HZ_FAR), row.at[1]));
    block->have_motor = lanes_above_zero(row.at[3]);
    store_vector(block->limit, first_two(row));
    store(block->motor_speed, row.at[2]);
    store(block->most_motor_impulse, mul(row.at[3], splat(pass->substep_time)));
}

static void load_impulses(const hz_joint_pass *pass, hz_joint_block *block) {
    fields holds = GATHER_FROM(pass->impulses, holds, block->joints);
    fields motors = GATHER_FROM(pass->impulses, motors, block->joints);
    EACH_AXIS(i) {
        store(block->axes[i].impulse, holds.at[i]);
    }
    store(block->limit_impulse, keep(mask_of(block->have_limit), holds.at[3]));
    store(block->drive.impulses[0], keep(mask_of(block->have_drive), motors.at[0]));
    store(block->drive.impulses[1], keep(mask_of(block->have_drive), motors.at[1]));
    store(block->motor_impulse, keep(mask_of(block->have_motor), motors.at[2]));
    memset(block->reaction, 0, sizeof block->reaction);
}

void HZ_KERNEL(hz_load_joints)(const hz_joint_pass *pass) {
    const couple unmoved = {0};
    for (hz_joint_block *block = pass->blocks; block < pass->blocks + pass->count; block++) {
        fields holds[HZ_AXES];
        EACH_AXIS(i) {
            holds[i] = MODELS(pass, block, holds[i]);
            block->rigid[i] = lanes_above_zero(negate(holds[i].at[0]));
            store(block->axes[i].rest, holds[i].at[2]);
        }
        load_pose(pass, block);
        HZ_KERNEL(hz_place_axes)(block, &unmoved);
        weights alone = weigh(pass, block);
        load_holds(pass, block, holds, &alone);
        load_drive(pass, block, &alone);
        load_limit_and_motor(pass, block);
        load_impulses(pass, block);
    }
}

// Whatever absurd load a joint has had, the next frame starts from numbers.
HZ_INLINE void store_row(void *first, size_t stride, const hz_joint_block *block, fields row) {
    HZ_UNROLL for (int i = 0; i < 4; i++) {
        row.at[i] = keep(less(absolute(row.at[i]), splat(1.0e38f)), row.at[i]);
    }
    scatter_some(first, stride, block->joints, block->lanes, row);
}

void HZ_KERNEL(hz_store_joints)(const hz_joint_pass *pass) {
    for (hz_joint_block *block = pass->blocks; block < pass->blocks + pass->count; block++) {
        fields holds = {{load(block->axes[0].impulse), load(block->axes[1].impulse),
                         load(block->axes[2].impulse), load(block->limit_impulse)}};
        fields motors = {{load(block->drive.impulses[0]), load(block->drive.impulses[1]),
                          load(block->motor_impulse), zeros()}};
        fields reaction;
        HZ_UNROLL for (int i = 0; i < 4; i++) {
            reaction.at[i] = mul(load(block->reaction[i]), splat(1 / pass->frame_time));
        }
        store_row(pass->impulses->holds, sizeof *pass->impulses, block, holds);
        store_row(pass->impulses->motors, sizeof *pass->impulses, block, motors);
        store_row(pass->reactions, sizeof *pass->reactions, block, reaction);
    }
}
