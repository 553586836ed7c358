// One round of impulses over a colour's contacts.
#include "physics/kernels/impacts.h"

// What one point is to do in this round.
typedef struct goal {
    floats least_speed;
    floats mass_scale, impulse_scale;
} goal;

typedef struct goals {
    goal of[2];
} goals;

HZ_INLINE void resist_rolling(couple *velocity, hz_constraint_block *block, floats load_now,
                              uint32_t lanes) {
    floats old = load(block->rolling_impulse), most = mul(load(block->rolling_arm), load_now);
    floats spin = sub(velocity->b.angular, velocity->a.angular);
    floats impulse = clamp(sub_product(old, load(block->rolling_mass), spin), negate(most), most);
    impulse = pick(mask_of(lanes), impulse, old);
    store(block->rolling_impulse, impulse);
    apply_twist(velocity, block, sub(impulse, old));
}

// Moves load from one point to the other, which turns the bodies and does nothing else. It
// takes no part in pushing an overlap apart: a column would sway for ever if it did.
HZ_INLINE void resist_rocking(couple *velocity, hz_constraint_block *block, uint32_t lanes) {
    hz_row *rows = block->points;
    floats old[2] = {load(rows[0].impulse), load(rows[1].impulse)};
    floats rocking = sub(angular_part(*velocity, &rows[1]), angular_part(*velocity, &rows[0]));
    floats lack = sub(sub(load(block->least_speeds[1]), load(block->least_speeds[0])), rocking);
    floats moved = clamp(mul(load(block->rocking_mass), lack), negate(old[1]), old[0]);
    moved = keep(mask_of(lanes), moved);
    store(rows[0].impulse, sub(old[0], moved));
    store(rows[1].impulse, add(old[1], moved));
    apply_angular(velocity, block, &rows[0], negate(moved));
    apply_angular(velocity, block, &rows[1], moved);
}

// Only the `lanes` change, which matters in an overflow colour, where lanes share bodies.
HZ_INLINE void solve_block(hz_motion *velocities, hz_constraint_block *block, const goals *wanted,
                           bool is_soft, uint32_t lanes) {
    couple velocity = gather_couple(velocities, block);
    vec2s normal = normal_of(block), tangent = perp(normal);
    floats parting = linear_part(velocity, normal), sliding = linear_part(velocity, tangent);
    floats response = linear_response(block, normal, normal);
    floats load_now = zeros(), added = zeros();

    HZ_UNROLL for (int i = 0; i < 2; i++) {
        hz_row *row = &block->points[i];
        floats old = load(row->impulse), kept = old, mass = load(row->mass);
        if (is_soft) {
            kept = sub_product(old, old, wanted->of[i].impulse_scale);
            mass = mul(mass, wanted->of[i].mass_scale);
        }
        floats excess = add(sub(parting, wanted->of[i].least_speed), angular_part(velocity, row));
        floats impulse = maximum(sub_product(kept, mass, excess), zeros());
        if (lanes != HZ_ALL_LANES) {
            impulse = pick(mask_of(lanes), impulse, old);
        }
        store(row->impulse, impulse);
        floats change = sub(impulse, old);
        parting = add_product(parting, change, response);
        apply_angular(&velocity, block, row, change);
        load_now = i == 0 ? impulse : add(load_now, impulse);
        added = i == 0 ? change : add(added, change);
    }

    if (block->ponderous) {
        resist_rocking(&velocity, block, block->ponderous & lanes);
    }
    if (block->surfaced) {
        resist_rolling(&velocity, block, load_now, lanes);
        sliding = sub(sliding, load(block->surface_speed));
    }
    hz_row *row = &block->sliding;
    floats old = load(row->impulse), most = mul(load(block->friction), load_now);
    sliding = add_product(sliding, added, linear_response(block, normal, tangent));
    floats speed = add(sliding, angular_part(velocity, row));
    floats impulse = clamp(sub_product(old, load(row->mass), speed), negate(most), most);
    if (lanes != HZ_ALL_LANES) {
        impulse = pick(mask_of(lanes), impulse, old);
    }
    store(row->impulse, impulse);
    floats change = sub(impulse, old);
    apply_angular(&velocity, block, row, change);
    apply_linear(&velocity, block, rotate(normal, (vec2s){added, change}));
    scatter_couple(velocities, block, lanes, velocity);
}

static void solve_lane_by_lane(hz_motion *velocities, hz_constraint_block *block,
                               const goals *wanted, int count) {
    for (int lane = 0; lane < hz_min_int(count, HZ_LANES); lane++) {
        solve_block(velocities, block, wanted, true, 1u << lane);
    }
}

// How much of the second point's depth counts as the first's. Moving load to the deeper point makes
// a flat contact stiffer against rocking, and no stiffer against sinking: on the bare springs, a
// column of sixteen boxes would buckle under its own weight.
HZ_INLINE floats leaning(const floats separations[2]) {
    const float stiffening = 2.5f; // at 3, a stack of slabs may sway and never settle
    floats shallower = maximum(negate(maximum(separations[0], separations[1])), zeros());
    floats shift = mul(sub(separations[1], separations[0]), splat((stiffening - 1) / 2));
    return clamp(shift, negate(shallower), shallower);
}

// An open point may close its gap and no more. An overlapping one is pushed out by a soft spring.
HZ_INLINE goals set_goals(const hz_color_pass *pass, hz_constraint_block *block, bool has_moved,
                          uint32_t *compound_impacts) {
    vec2s normal = normal_of(block);
    floats separations[2] = {load(block->separations[0]), load(block->separations[1])};
    if (has_moved) {
        couple move = gather_couple(pass->bodies->moves, block);
        separations[0] = add(separations[0], along_row(move, normal, &block->points[0]));
        separations[1] = add(separations[1], along_row(move, normal, &block->points[1]));
    }
    floats least[2];
    mask is_rigid[2];
    HZ_UNROLL for (int i = 0; i < 2; i++) {
        is_rigid[i] = less(zeros(), separations[i]);
        least[i] = keep(is_rigid[i], mul(separations[i], splat(-1 / pass->substep_time)));
    }
    uint32_t striking = block->slamming;
    if (striking && !has_moved) { // a spring would let a share of the speed through
        is_rigid[0] = either(is_rigid[0], mask_of(striking));
        is_rigid[1] = either(is_rigid[1], mask_of(striking));
    }
    if (block->bouncy) {
        couple unhindered = gather_couple(pass->bodies->free_velocities, block);

        HZ_UNROLL for (int i = 0; i < 2; i++) {
            floats speed = along_row(unhindered, normal, &block->points[i]);
            striking |= block->bouncy & bits_of(aim_bouncy_point(pass, block, speed, separations[i],
                                                                 &least[i], &is_rigid[i]));
        }
    }
    *compound_impacts |= striking & block->bouncy & block->compound;
    block->striking = (uint8_t)(striking & bits_of(less(zeros(), load(block->points[1].mass))));
    goals wanted;
    floats lean = leaning(separations);
    floats depths[2] = {sub(lean, separations[0]), negate(add(lean, separations[1]))};
    HZ_UNROLL for (int i = 0; i < 2; i++) {
        store(block->least_speeds[i], least[i]);
        floats push = minimum(mul(depths[i], splat(pass->softness.rate)), splat(pass->push_speed));
        wanted.of[i] = (goal){
            .least_speed = pick(is_rigid[i], least[i], push),
            .mass_scale = pick(is_rigid[i], splat(1), splat(pass->softness.mass_scale)),
            .impulse_scale = pick(is_rigid[i], zeros(), splat(pass->softness.impulse_scale)),
        };
    }
    return wanted;
}

void HZ_KERNEL(hz_push_contacts)(void *context, hz_share share) {
    const hz_color_pass pass = *(const hz_color_pass *)context;
    hz_motion *velocities = pass.bodies->velocities;
    bool is_repeat = pass.round->is_repeat, has_moved = !pass.round->is_first;
    uint32_t compound_impacts = 0;
    for (int i = share.first; i < share.end; i++) {
        hz_constraint_block *block = &pass.constraints[i];
        if (is_repeat && !block->compound) {
            continue;
        }
        goals wanted = set_goals(&pass, block, has_moved, &compound_impacts);
        if (block->striking) {
            solve_impacts(&pass, block);
        }
        if (pass.is_overflow) {
            goals copy = wanted;
            solve_lane_by_lane(velocities, block, &copy, pass.count - i * HZ_LANES);
        } else {
            solve_block(velocities, block, &wanted, true, HZ_ALL_LANES);
        }
    }
    if (compound_impacts) {
        hz_atomic_store(&pass.round->has_compound_impact, true);
    }
}

void HZ_KERNEL(hz_relax_contacts)(void *context, hz_share share) {
    const hz_color_pass pass = *(const hz_color_pass *)context;
    hz_motion *velocities = pass.bodies->velocities;
    for (int i = share.first; i < share.end; i++) {
        hz_constraint_block *block = &pass.constraints[i];
        if (block->striking) {
            solve_impacts(&pass, block);
        }
        goals wanted = {{{load(block->least_speeds[0]), splat(1), zeros()},
                         {load(block->least_speeds[1]), splat(1), zeros()}}};
        if (pass.is_overflow) {
            goals copy = wanted;
            solve_lane_by_lane(velocities, block, &copy, pass.count - i * HZ_LANES);
        } else {
            solve_block(velocities, block, &wanted, false, HZ_ALL_LANES);
        }
        if (pass.round->is_last) {
            hz_contact_block *contacts = &pass.contacts[i];
            store(contacts->impulses[0], load(block->points[0].impulse));
            store(contacts->impulses[1], load(block->points[1].impulse));
            store(contacts->friction_impulse, load(block->sliding.impulse));
            if (block->surfaced) {
                store(contacts->rolling_impulse, load(block->rolling_impulse));
            }
        }
    }
}
