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

HZ_INLINE void store_ramps(const hz_ramp_columns *columns, int i, ramps ramp) {
    store(columns->from + i, ramp.from);
    store(columns->to + i, ramp.to);
    store(columns->elapsed + i, ramp.elapsed);
    store(columns->frames + i, ramp.frames);
}

HZ_INLINE mask under_way(floats frames) {
    return less(zeros(), frames);
}

HZ_INLINE floats value_of(ramps ramp) {
    floats share = divide(ramp.elapsed, maximum(ramp.frames, splat(1)));
    return add_product(ramp.from, sub(ramp.to, ramp.from), share);
}

HZ_INLINE ramps advanced(ramps ramp) {
    floats elapsed = add(ramp.elapsed, splat(1));
    mask goes_on = less(elapsed, ramp.frames);
    return (ramps){pick(goes_on, ramp.from, ramp.to), ramp.to, keep(goes_on, elapsed),
                   keep(goes_on, ramp.frames)};
}

HZ_INLINE mask is_zero(vec2s v) {
    return both(equal(v.x, zeros()), equal(v.y, zeros()));
}

HZ_INLINE ramps turned_towards(ramps direction, mask where, vec2s way, floats limit) {
    floats turn = wrapped(sub(direction_of(way), value_of(direction)));
    turn = pick(equal(turn, splat(-180)), splat(180), turn);
    floats from = wrapped(add(direction.from, clamp(turn, negate(limit), limit)));
    mask turns = but_not(where, is_zero(way));
    direction.to = pick(turns, add(from, sub(direction.to, direction.from)), direction.to);
    direction.from = pick(turns, from, direction.from);
    return direction;
}

HZ_INLINE void catch_up(ramps *direction, ramps *speed, mask where, vec2s velocity) {
    floats sign = pick(less(value_of(*speed), zeros()), splat(-1), splat(1));
    *direction = turned_towards(*direction, where, scale2(velocity, sign), splat(360));
    mask is_free = but_not(where, under_way(speed->frames));
    speed->from = pick(is_free, mul(sign, length(velocity)), speed->from);
    speed->to = pick(is_free, speed->from, speed->to);
}

// Advances one axis of the drift. Returns its value, and leaves the one before in `before`.
HZ_INLINE floats advance_drift(const hz_ramp_columns *columns, int i, floats *before) {
    ramps drift = load_ramps(columns, i);
    *before = value_of(drift);
    drift = advanced(drift);
    store_ramps(columns, i, drift);
    return value_of(drift);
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

void HZ_KERNEL(hz_steer_bullets)(hz_bullets *bullets, hz_batch batch, hz_beacon own,
                                 const hz_beacon *beacons) {
    const hz_ramp_columns *columns = bullets->ramps;
    bool drifts = columns[HZ_DRIFT_Y].frames;
    fields swarms = fields_of(splat2(own.position), splat2((hz_vec2){own.rate * own.time, 0}));
    for (int i = batch.first, end = i + batch.count; i < end; i += HZ_LANES) {
        fields target = find_targets(bullets, i, swarms, beacons);
        floats frames =
            add(load(columns[HZ_DIRECTION].frames + i), load(columns[HZ_SPEED].frames + i));
        if (drifts) {
            frames = add(frames, add(load(columns[HZ_DRIFT_X].frames + i),
                                     load(columns[HZ_DRIFT_Y].frames + i)));
        }
        mask homes = less(zeros(), target.at[2]), steers = either(homes, under_way(frames));
        if (!bits_of(steers)) {
            continue;
        }

        vec2s drift = {zeros(), zeros()}, old_drift = drift;
        if (drifts) {
            drift.x = advance_drift(&columns[HZ_DRIFT_X], i, &old_drift.x);
            drift.y = advance_drift(&columns[HZ_DRIFT_Y], i, &old_drift.y);
        }
        ramps direction = load_ramps(&columns[HZ_DIRECTION], i);
        ramps speed = load_ramps(&columns[HZ_SPEED], i);
        vec2s velocity = load2(bullets->velocity_x + i, bullets->velocity_y + i);
        vec2s steered = load2(bullets->steered_x + i, bullets->steered_y + i);
        mask is_behind = but_not(steers, is_zero(sub2(velocity, steered)));
        if (bits_of(is_behind)) {
            catch_up(&direction, &speed, is_behind, sub2(velocity, old_drift));
        }
        direction = advanced(direction);
        speed = advanced(speed);
        if (bits_of(homes)) {
            vec2s way = sub2(first_two(target), load2(bullets->x + i, bullets->y + i));
            direction = turned_towards(direction, homes, way, target.at[2]);
        }
        store_ramps(&columns[HZ_DIRECTION], i, direction);
        store_ramps(&columns[HZ_SPEED], i, speed);

        floats low = splat(-HZ_MAX_MAGNITUDE), high = splat(HZ_MAX_MAGNITUDE);
        vec2s wanted = advance(drift, heading_of(value_of(direction)), value_of(speed));
        wanted = (vec2s){clamp(wanted.x, low, high), clamp(wanted.y, low, high)};
        store_where(bullets->velocity_x + i, steers, wanted.x);
        store_where(bullets->velocity_y + i, steers, wanted.y);
        store_where(bullets->steered_x + i, steers, wanted.x);
        store_where(bullets->steered_y + i, steers, wanted.y);
    }
}

void HZ_KERNEL(hz_ramp_column)(float *column, hz_ramp_columns columns, hz_batch batch) {
    for (int i = batch.first, end = i + batch.count; i < end; i += HZ_LANES) {
        mask changes = under_way(load(columns.frames + i));
        if (bits_of(changes)) {
            ramps ramp = advanced(load_ramps(&columns, i));
            store_ramps(&columns, i, ramp);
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
