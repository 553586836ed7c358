// The passes over bodies. They go by blocks of eight and skip blocks with no awake body; the others
// in a block have no velocity and gain none, so they need no masking.
#include "physics/kernels/angles.h"
#include "physics/kernels/rows.h"

#define EACH_AWAKE_BLOCK(physics)                                                                  \
    for (int i = share.first, block = 0;                                                           \
         i < share.end && (block = (physics)->awake_blocks.items[i], true); i++)

// Where every field of a row is treated alike, a block is just 32 floats.
#define EACH_VECTOR                                                                                \
    HZ_UNROLL for (ptrdiff_t at = (ptrdiff_t)block * 32, n = 0; n < 4; n++, at += HZ_LANES)

HZ_INLINE float *flat(hz_motion *column) {
    return (float *)column;
}

void HZ_KERNEL(hz_begin_frame)(void *context, hz_share share) {
    const hz_physics *physics = context;
    const hz_body_table bodies = physics->bodies;
    floats time = splat(hz_substep_time(&physics->settings));
    vec2s gravity = splat2(physics->settings.gravity);
    EACH_AWAKE_BLOCK(physics) {
        motions inverse = motions_of(LOAD_BLOCK(bodies.inverse_masses, block));
        motions force = motions_of(LOAD_BLOCK(bodies.forces, block));
        vec2s pull = scale2(gravity, load(bodies.gravity_factors + (ptrdiff_t)block * HZ_LANES));
        floats scale = keep(mask_of(bodies.awake[block]), time);
        floats x = add_product(keep(less(zeros(), inverse.linear.x), pull.x), force.linear.x,
                               inverse.linear.x);
        floats y = add_product(keep(less(zeros(), inverse.linear.y), pull.y), force.linear.y,
                               inverse.linear.y);
        motions gain = {scale2((vec2s){x, y}, scale),
                        mul(mul(force.angular, inverse.angular), scale)};
        STORE_BLOCK(bodies.gains, block, motion_fields(gain));
        EACH_VECTOR {
            store(flat(bodies.free_velocities) + at, load(flat(bodies.velocities) + at));
            store(flat(bodies.forces) + at, zeros());
            store(flat(bodies.moves) + at, zeros());
        }
    }
}

// Warm starting applies each contact's impulse of the last substep again. On one body those
// impulses add up to its velocity minus its free velocity, so it takes no pass over the contacts.
void HZ_KERNEL(hz_accelerate)(void *context, hz_share share) {
    const hz_physics *physics = context;
    const hz_body_table bodies = physics->bodies;
    EACH_AWAKE_BLOCK(physics) {
        EACH_VECTOR {
            floats velocity = load(flat(bodies.velocities) + at);
            floats from_contacts = sub(velocity, load(flat(bodies.free_velocities) + at));
            floats unhindered = mul(add(velocity, load(flat(bodies.gains) + at)),
                                    load(flat(bodies.retentions) + at));
            store(flat(bodies.free_velocities) + at, unhindered);
            store(flat(bodies.velocities) + at, add(unhindered, from_contacts));
        }
    }
}

// Within the substeps it is the free velocity that is limited, so that contacts have the last word.
HZ_INLINE void limit_speeds(const hz_physics *physics, hz_share share, bool is_final) {
    const hz_body_table bodies = physics->bodies;
    EACH_AWAKE_BLOCK(physics) {
        floats limit = load(bodies.speed_limits + (ptrdiff_t)block * HZ_LANES);
        motions velocity = motions_of(LOAD_BLOCK(bodies.velocities, block));
        motions unhindered = motions_of(LOAD_BLOCK(bodies.free_velocities, block));
        vec2s subject = is_final ? velocity.linear : unhindered.linear;
        floats speed = length(subject);
        mask is_over = both(less(zeros(), limit), less(limit, speed));
        if (bits_of(is_over)) {
            vec2s limited = scale2(subject, divide(limit, speed));
            vec2s from_contacts = sub2(velocity.linear, subject);
            velocity.linear = pick2(is_over, add2(limited, from_contacts), velocity.linear);
            unhindered.linear = pick2(is_over, limited, unhindered.linear);
            STORE_BLOCK(bodies.velocities, block, motion_fields(velocity));
            STORE_BLOCK(bodies.free_velocities, block, motion_fields(unhindered));
        }
    }
}

void HZ_KERNEL(hz_limit_free_speeds)(void *context, hz_share share) {
    limit_speeds(context, share, false);
}

void HZ_KERNEL(hz_limit_final_speeds)(void *context, hz_share share) {
    limit_speeds(context, share, true);
}

void HZ_KERNEL(hz_move)(void *context, hz_share share) {
    const hz_physics *physics = context;
    const hz_body_table bodies = physics->bodies;
    floats time = splat(hz_substep_time(&physics->settings));
    EACH_AWAKE_BLOCK(physics) {
        EACH_VECTOR {
            store(flat(bodies.moves) + at, add_product(load(flat(bodies.moves) + at),
                                                       load(flat(bodies.velocities) + at), time));
        }
    }
}

void HZ_KERNEL(hz_mark_fast_bodies)(void *context, hz_share share) {
    const hz_physics *physics = context;
    const hz_body_table bodies = physics->bodies;
    floats least_thickness = splat(hz_slop(&physics->settings));
    EACH_AWAKE_BLOCK(physics) {
        motions move = motions_of(LOAD_BLOCK(bodies.moves, block));
        fields extent = LOAD_BLOCK(bodies.extents, block);
        floats travel = add_product(length(move.linear), absolute(move.angular), extent.at[2]);
        floats safe = mul(maximum(extent.at[3], least_thickness), splat(0.5f));
        bodies.fast[block] = (uint8_t)bits_of(less(safe, travel));
    }
}

// Keeps a value finite whatever forces the user has piled up.
HZ_INLINE floats bounded(floats a) {
    return keep(equal(a, a), clamp(a, splat(-HZ_MAX_MAGNITUDE), splat(HZ_MAX_MAGNITUDE)));
}

// Adds the block's moves to its poses, and returns the lanes that moved.
HZ_INLINE uint32_t update_poses(const hz_body_table *bodies, int block, motions move,
                                vec2s local_center) {
    mask has_turned = less(zeros(), absolute(move.angular));
    mask has_moved =
        either(has_turned, less(zeros(), add(absolute(move.linear.x), absolute(move.linear.y))));
    fields place = LOAD_BLOCK(bodies->places, block);
    vec2s center = add2(first_two(place), move.linear);
    center = (vec2s){bounded(center.x), bounded(center.y)};
    floats angle = add(place.at[2], move.angular);
    floats turns = keep(has_turned, nearest_whole(mul(angle, splat(0.5f / HZ_PI))));
    angle = clamp(less_quarter_turns(angle, mul(turns, splat(4))), splat(-4), splat(4));
    fields next = {{center.x, center.y, angle, add(place.at[3], turns)}};
    for (int field = 0; field < 4; field++) {
        place.at[field] = pick(has_moved, next.at[field], place.at[field]);
    }
    STORE_BLOCK(bodies->places, block, place);

    transforms transform = transforms_of(LOAD_BLOCK(bodies->transforms, block));
    vec2s rotation = pick2(has_turned, rotation_of(angle), transform.rotation);
    vec2s origin =
        pick2(has_moved, sub2(center, rotate(rotation, local_center)), transform.position);
    STORE_BLOCK(bodies->transforms, block, fields_of(origin, rotation));
    return bits_of(has_moved);
}

void HZ_KERNEL(hz_end_frame)(void *context, hz_share share) {
    const hz_physics *physics = context;
    const hz_body_table bodies = physics->bodies;
    floats margin =
        splat(hz_contact_margin(&physics->settings)); // so that a point's turning counts
    EACH_AWAKE_BLOCK(physics) {
        EACH_VECTOR {
            // Left to fade for ever, a damped speed would reach the denormals, which are slow.
            floats velocity = bounded(load(flat(bodies.velocities) + at));
            store(flat(bodies.velocities) + at,
                  keep(less(splat(1.0e-15f), absolute(velocity)), velocity));
            store(flat(bodies.moves) + at, bounded(load(flat(bodies.moves) + at)));
        }
        motions move = motions_of(LOAD_BLOCK(bodies.moves, block));
        fields extent = LOAD_BLOCK(bodies.extents, block);
        bodies.moved[block] |= (uint8_t)update_poses(&bodies, block, move, first_two(extent));

        float *unrest = bodies.unrest + (ptrdiff_t)block * HZ_LANES;
        floats radius = add(load(bodies.outer_radii + (ptrdiff_t)block * HZ_LANES), margin);
        store(unrest,
              add_product(add(load(unrest), length(move.linear)), absolute(move.angular), radius));

        fields forecast = LOAD_BLOCK(bodies.forecasts, block);
        floats extra_swing = sub(mul(absolute(move.angular), extent.at[2]), forecast.at[2]);
        forecast.at[3] =
            add(length(sub2(move.linear, first_two(forecast))), maximum(extra_swing, zeros()));
        STORE_BLOCK(bodies.forecasts, block, forecast);
    }
}

void HZ_KERNEL(hz_make_forecasts)(void *context, hz_share share) {
    const hz_physics *physics = context;
    const hz_body_table bodies = physics->bodies;
    floats time = splat(physics->settings.frame_time);
    EACH_AWAKE_BLOCK(physics) {
        motions velocity = motions_of(LOAD_BLOCK(bodies.velocities, block));
        floats reach = LOAD_BLOCK(bodies.extents, block).at[2];
        floats surprise = LOAD_BLOCK(bodies.forecasts, block).at[3];
        floats turn = minimum(mul(absolute(velocity.angular), time), splat(2)); // a diameter
        vec2s rest = {mul(turn, reach), surprise};
        STORE_BLOCK(bodies.forecasts, block, fields_of(scale2(velocity.linear, time), rest));
    }
}
