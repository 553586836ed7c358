#include "swarm/courses.h"

#include "base/compiler.h"

static bool need(hz_bullets *bullets, const hz_allocator *allocator, float **column) {
    return hz_bullets_need(bullets, allocator, (void *)column);
}

// The last of a group to be made stands for all of it: here `frames`.
static bool need_ramps(hz_bullets *bullets, const hz_allocator *allocator, int channel) {
    hz_ramp_columns *ramps = &bullets->ramps[channel];
    return ramps->frames ||
           (need(bullets, allocator, &ramps->from) && need(bullets, allocator, &ramps->to) &&
            need(bullets, allocator, &ramps->elapsed) && need(bullets, allocator, &ramps->frames));
}

bool hz_bullets_need_courses(hz_bullets *bullets, const hz_allocator *allocator) {
    return bullets->steered_y || (need_ramps(bullets, allocator, HZ_DIRECTION) &&
                                  need_ramps(bullets, allocator, HZ_SPEED) &&
                                  need(bullets, allocator, &bullets->steered_x) &&
                                  need(bullets, allocator, &bullets->steered_y));
}

static float **acceleration_of(hz_bullets *bullets, int channel) {
    return channel == HZ_ACCELERATION_X ? &bullets->acceleration_x : &bullets->acceleration_y;
}

static hz_ramp load_ramp(const hz_ramp_columns *ramps, int index) {
    return ramps->frames ? (hz_ramp){ramps->from[index], ramps->to[index], ramps->elapsed[index],
                                     ramps->frames[index]}
                         : hz_steady_ramp(0);
}

static void store_ramp(const hz_ramp_columns *ramps, int index, hz_ramp ramp) {
    if (ramps->frames) {
        ramps->from[index] = ramp.from;
        ramps->to[index] = ramp.to;
        ramps->elapsed[index] = ramp.elapsed;
        ramps->frames[index] = ramp.frames;
    }
}

static void load_acceleration(const float *column, int index, hz_ramp *ramp) {
    if (column && !hz_is_under_way(ramp)) {
        *ramp = hz_steady_ramp(column[index]);
    }
}

void hz_load_course(const hz_bullets *bullets, int index, hz_course *course) {
    course->velocity = (hz_vec2){bullets->velocity_x[index], bullets->velocity_y[index]};
    course->steered = bullets->steered_y
                          ? (hz_vec2){bullets->steered_x[index], bullets->steered_y[index]}
                          : (hz_vec2){0, 0};
    HZ_UNROLL for (int channel = 0; channel < HZ_CHANNELS; channel++) {
        course->ramps[channel] = load_ramp(&bullets->ramps[channel], index);
    }
    load_acceleration(bullets->acceleration_x, index, &course->ramps[HZ_ACCELERATION_X]);
    load_acceleration(bullets->acceleration_y, index, &course->ramps[HZ_ACCELERATION_Y]);
}

static bool need_rare_columns(hz_bullets *bullets, const hz_allocator *allocator,
                              const hz_course *course, unsigned changed) {
    bool is_whole = true;
    if (changed & (1 << HZ_DRIFT_X | 1 << HZ_DRIFT_Y)) {
        is_whole = need_ramps(bullets, allocator, HZ_DRIFT_X) &&
                   need_ramps(bullets, allocator, HZ_DRIFT_Y);
    }
    for (int channel = HZ_ACCELERATION_X; channel < HZ_CHANNELS && is_whole; channel++) {
        if (changed >> channel & 1) {
            is_whole = need(bullets, allocator, acceleration_of(bullets, channel)) &&
                       (!hz_is_under_way(&course->ramps[channel]) ||
                        need_ramps(bullets, allocator, channel));
        }
    }
    return is_whole;
}

static void store_rare_parts(hz_bullets *bullets, int index, const hz_course *course,
                             unsigned changed) {
    for (int channel = HZ_DRIFT_X; channel < HZ_CHANNELS; channel++) {
        if (changed >> channel & 1) {
            store_ramp(&bullets->ramps[channel], index, course->ramps[channel]);
            if (channel >= HZ_ACCELERATION_X) {
                (*acceleration_of(bullets, channel))[index] =
                    (float)hz_ramp_value(&course->ramps[channel]);
            }
        }
    }
}

bool hz_store_course(hz_bullets *bullets, const hz_allocator *allocator, int index,
                     const hz_course *course, unsigned changed) {
    if (!hz_bullets_need_courses(bullets, allocator)) {
        return false;
    }
    if (changed >> HZ_DRIFT_X) {
        if (!need_rare_columns(bullets, allocator, course, changed)) {
            return false;
        }
        store_rare_parts(bullets, index, course, changed);
    }
    bullets->velocity_x[index] = course->velocity.x;
    bullets->velocity_y[index] = course->velocity.y;
    bullets->steered_x[index] = course->steered.x;
    bullets->steered_y[index] = course->steered.y;
    store_ramp(&bullets->ramps[HZ_DIRECTION], index, course->ramps[HZ_DIRECTION]);
    store_ramp(&bullets->ramps[HZ_SPEED], index, course->ramps[HZ_SPEED]);
    return true;
}

void hz_advance_courses(hz_bullets *bullets, hz_simd simd, hz_batch batch, hz_beacon own,
                        const hz_beacon *beacons) {
    HZ_PICK(simd, hz_steer_bullets)(bullets, batch, own, beacons);
    for (int channel = HZ_ACCELERATION_X; channel < HZ_CHANNELS; channel++) {
        hz_ramp_columns ramps = bullets->ramps[channel];
        if (ramps.frames) {
            HZ_PICK(simd, hz_ramp_column)(*acceleration_of(bullets, channel), ramps, batch);
        }
    }
}
