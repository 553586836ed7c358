// Bullets' ramps and homing: motion/course.c in lanes. A bullet with neither is left as it is.
#include "swarm/courses.h"
#include "swarm/kernels/degrees.h"
#include "swarm/kernels/lists.h"

typedef struct ramps {
    floats from, to, elapsed, frames;
} ramps;

HZ_INLINE ramps load_ramps(const hz_ramp_columns *columns, int i) {
    return (ramps){load(columns->from + i), load(columns->to + i), load(columns->elapsed + i),
                   load(columns->frames + i)};
}

HZ_INLINE void store_ends(const hz_ramp_columns *columns, int i, ramps ramp) {
    store(columns->from + i, ramp.from);
    store(columns->to + i, ramp.to);
}

HZ_INLINE mask under_way(ramps ramp) {
    return less(ramp.elapsed, ramp.frames);
}

// At rest the share may be 0 / 0, but is not picked.
HZ_INLINE floats value_of(ramps ramp) {
    floats share = divide(ramp.elapsed, ramp.frames);
    return pick(under_way(ramp), add_product(ramp.from, sub(ramp.to, ramp.from), share), ramp.to);
}

HZ_INLINE ramps advanced(const hz_ramp_columns *columns, int i, ramps ramp) {
    ramp.elapsed = minimum(add(ramp.elapsed, splat(1)), ramp.frames);
    store(columns->elapsed + i, ramp.elapsed);
    return ramp;
}

HZ_INLINE mask is_zero(vec2s v) {
    return both(equal(v.x, zeros()), equal(v.y, zeros()));
}

HZ_INLINE ramps turned_towards(ramps direction, mask where, vec2s way, floats limit) {
    floats turn = wrapped(sub(direction_of(way), value_of(direction)));
    turn = pick(equal(turn, splat(-180)), splat(180), turn);
    floats start = pick(under_way(direction), direction.from, direction.to);
    floats from = wrapped(add(start, clamp(turn, negate(limit), limit)));
    mask turns = but_not(where, is_zero(way));
    direction.to = pick(turns, add(from, sub(direction.to, start)), direction.to);
    direction.from = pick(turns, from, direction.from);
    return direction;
}

HZ_INLINE void catch_up(ramps *direction, ramps *speed, mask where, vec2s velocity) {
    floats sign = pick(less(value_of(*speed), zeros()), splat(-1), splat(1));
    *direction = turned_towards(*direction, where, scale2(velocity, sign), splat(360));
    speed->to = pick(but_not(where, under_way(*speed)), mul(sign, length(velocity)), speed->to);
}

// Each bullet's target and, third, the most that it may turn.
HZ_INLINE fields find_targets(const hz_bullets *bullets, int i, fields own,
                              const hz_beacon *beacons) {
    if (!bullets->homing_target) {
        return own;
    }
    mask has_one = less_ints(splat_int(0), load_ints(bullets->homing_target + i));
    fields found = gather(beacons, sizeof *beacons, bullets->homing_target + i);
    own.at[0] = pick(has_one, found.at[0], own.at[0]);
    own.at[1] = pick(has_one, found.at[1], own.at[1]);
    own.at[2] = pick(has_one, mul(found.at[2], load(bullets->homing_rate + i)), own.at[2]);
    return own;
}

HZ_INLINE void store_where(float *to, mask where, floats value) {
    store(to, pick(where, value, load(to)));
}

// A block on its way through the stages.
typedef struct steering {
    floats direction, quarters, speed;
    vec2s drift, heading;
    mask steers;
    int first;
} steering;

HZ_INLINE void write_velocities(const hz_bullets *bullets, const steering *block) {
    floats low = splat(-HZ_MAX_MAGNITUDE), high = splat(HZ_MAX_MAGNITUDE);
    vec2s velocity = advance(block->drift, block->heading, block->speed);
    velocity = (vec2s){clamp(velocity.x, low, high), clamp(velocity.y, low, high)};
    vec2s steered = velocity;
    int i = block->first;
    if (bits_of(block->steers) != HZ_ALL_LANES) {
        velocity =
            pick2(block->steers, velocity, load2(bullets->velocity_x + i, bullets->velocity_y + i));
        steered =
            pick2(block->steers, steered, load2(bullets->steered_x + i, bullets->steered_y + i));
    }
    store2(bullets->velocity_x + i, bullets->velocity_y + i, velocity);
    store2(bullets->steered_x + i, bullets->steered_y + i, steered);
}

// `target` is NULL if no bullet homes. False if the block has nothing to steer.
HZ_INLINE bool advance_block(const hz_bullets *bullets, int i, const fields *target, bool drifts,
                             steering *block) {
    const hz_ramp_columns *columns = bullets->ramps;
    ramps direction = load_ramps(&columns[HZ_DIRECTION], i),
          speed = load_ramps(&columns[HZ_SPEED], i);
    ramps drift_x = speed, drift_y = speed;
    mask steers = either(under_way(direction), under_way(speed)), homes = steers;
    if (drifts) {
        drift_x = load_ramps(&columns[HZ_DRIFT_X], i);
        drift_y = load_ramps(&columns[HZ_DRIFT_Y], i);
        steers = either(steers, either(under_way(drift_x), under_way(drift_y)));
    }
    if (target) {
        homes = less(zeros(), target->at[2]);
        steers = either(steers, homes);
    }
    if (!bits_of(steers)) {
        return false;
    }

    vec2s velocity = load2(bullets->velocity_x + i, bullets->velocity_y + i);
    mask is_behind = but_not(steers, both(equal(velocity.x, load(bullets->steered_x + i)),
                                          equal(velocity.y, load(bullets->steered_y + i))));
    if (bits_of(is_behind)) {
        velocity =
            drifts ? sub2(velocity, (vec2s){value_of(drift_x), value_of(drift_y)}) : velocity;
        catch_up(&direction, &speed, is_behind, velocity);
        store_ends(&columns[HZ_DIRECTION], i, direction);
        store_ends(&columns[HZ_SPEED], i, speed);
    }
    direction = advanced(&columns[HZ_DIRECTION], i, direction);
    speed = advanced(&columns[HZ_SPEED], i, speed);
    if (target && bits_of(homes)) {
        vec2s way = sub2(first_two(*target), load2(bullets->x + i, bullets->y + i));
        direction = turned_towards(direction, homes, way, target->at[2]);
        store_ends(&columns[HZ_DIRECTION], i, direction);
    }

    block->direction = value_of(direction);
    block->speed = value_of(speed);
    block->drift.x = drifts ? value_of(advanced(&columns[HZ_DRIFT_X], i, drift_x)) : zeros();
    block->drift.y = drifts ? value_of(advanced(&columns[HZ_DRIFT_Y], i, drift_y)) : zeros();
    block->steers = steers;
    block->first = i;
    return true;
}

// A block's work is one long chain, each step waiting for the last. Cut into stages, the chains of
// several blocks overlap in the processor.
void HZ_KERNEL(hz_steer_bullets)(hz_bullets *bullets, hz_batch batch, hz_beacon own,
                                 const hz_beacon *beacons) {
    enum { RUN = 16 }; // blocks
    bool drifts = bullets->ramps[HZ_DRIFT_Y].frames;
    bool is_plain = !drifts && !bullets->homing_target && own.rate == 0;
    fields swarms = fields_of(splat2(own.position), splat2((hz_vec2){own.rate * own.time, 0}));
    for (int i = batch.first, end = i + batch.count; i < end;) {
        steering blocks[RUN];
        steering *last = blocks;
        int stop = hz_min_int(end, i + RUN * HZ_LANES);
        for (; i < stop && is_plain; i += HZ_LANES) {
            last += advance_block(bullets, i, NULL, false, last);
        }
        for (; i < stop; i += HZ_LANES) {
            fields target = find_targets(bullets, i, swarms, beacons);
            last += advance_block(bullets, i, &target, drifts, last);
        }
        for (steering *block = blocks; block < last; block++) {
            block->quarters = take_quarter_turns(&block->direction);
        }
        for (steering *block = blocks; block < last; block++) {
            block->heading = rotation_by(block->quarters, block->direction);
        }
        for (steering *block = blocks; block < last; block++) {
            write_velocities(bullets, block);
        }
    }
}

void HZ_KERNEL(hz_ramp_column)(float *column, hz_ramp_columns columns, hz_batch batch) {
    for (int i = batch.first, end = i + batch.count; i < end; i += HZ_LANES) {
        ramps ramp = load_ramps(&columns, i);
        mask changes = under_way(ramp);
        if (bits_of(changes)) {
            ramp = advanced(&columns, i, ramp);
            store_where(column + i, changes, value_of(ramp));
        }
    }
}

int HZ_KERNEL(hz_find_waking)(const uint32_t *wake, uint32_t now, hz_batch batch, int32_t *waking) {
    ints frame = splat_int((int32_t)now);
    int32_t *listed = waking;
    for (int i = batch.first, end = i + batch.count; i < end; i += HZ_LANES) {
        mask is_due = equal_ints(load_ints((const int32_t *)wake + i), frame);
        listed = list_lanes(listed, bits_of(is_due), i, end);
    }
    return (int)(listed - waking);
}
