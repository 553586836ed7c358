// How an object is steered: its direction, its speed and the rest, each of which may be on a ramp.
//
// The velocity is what moves the object, and anything may change it: a bounce, an acceleration,
// the game. The course remembers the velocity that it last gave, and catches up if they differ.
//
// Directions are in degrees here, so that quarter and half turns are exact; 0 is +x and 90 is +y.
#ifndef HZ_MOTION_COURSE_H
#define HZ_MOTION_COURSE_H

#include "base/vec2.h"

#define HZ_DEGREES_A_RADIAN 57.295779513082320877
#define HZ_MAX_RAMP_FRAMES 16777216.0 // as far as a float counts

// The velocity is the speed along the direction, plus the drift.
typedef enum hz_channel {
    HZ_DIRECTION,
    HZ_SPEED,
    HZ_DRIFT_X,
    HZ_DRIFT_Y,
    HZ_ACCELERATION_X,
    HZ_ACCELERATION_Y,
    HZ_CHANNELS,
} hz_channel;

// Once `elapsed` has reached `frames` it is at rest, at `to`.
typedef struct hz_ramp {
    float from, to;
    float elapsed, frames;
} hz_ramp;

// hz_hash_words can take it as it is.
typedef struct hz_course {
    hz_vec2 velocity;
    hz_vec2 steered; // the velocity that the ramps stand for
    hz_ramp ramps[HZ_CHANNELS];
} hz_course;

static inline hz_ramp hz_steady_ramp(float value) {
    return (hz_ramp){value, value, 0, 0};
}

static inline bool hz_is_under_way(const hz_ramp *ramp) {
    return ramp->elapsed < ramp->frames;
}

static inline double hz_ramp_value(const hz_ramp *ramp) {
    if (!hz_is_under_way(ramp)) {
        return ramp->to;
    }
    return ramp->from + ((double)ramp->to - ramp->from) * ramp->elapsed / ramp->frames;
}

double hz_wrap_outsider(double value, double low, double high);

// Brings a value from `low` to `high`, both included, by as few whole periods as it takes.
static inline double hz_wrap(double value, double low, double high) {
    return value >= low && value <= high ? value : hz_wrap_outsider(value, low, high);
}

// The direction of a vector, or `otherwise` if it is zero.
double hz_degrees_of(double x, double y, double otherwise);

hz_vec2 hz_polar_velocity(float direction, float speed);

// Makes the direction and the speed those of the velocity. A ramp of direction goes on from there,
// a ramp of speed has the last word, and what flew backwards still does.
void hz_course_catch_up(hz_course *course);

// A channel's value now. A direction is from -180 to 180.
static inline double hz_course_read(hz_course *course, hz_channel channel) {
    if (!hz_are_equal(course->velocity, course->steered)) {
        hz_course_catch_up(course);
    }
    double value = hz_ramp_value(&course->ramps[channel]);
    return channel == HZ_DIRECTION ? hz_wrap(value, -180, 180) : value;
}

// Takes effect at once, and ends the channel's ramp.
void hz_course_set(hz_course *course, hz_channel channel, double value);

// Starts a ramp from what hz_course_read has just given, in place of any other. It first shows in
// the next hz_course_advance; with less than one frame, the goal holds at once.
static inline void hz_course_ramp(hz_course *course, hz_channel channel, double from, double goal,
                                  double frames) {
    if (frames > HZ_MAX_RAMP_FRAMES) { // three days of play, at the same rate
        goal = from + (goal - from) * (HZ_MAX_RAMP_FRAMES / frames);
        frames = HZ_MAX_RAMP_FRAMES;
    }
    if (frames >= 1) {
        course->ramps[channel] = (hz_ramp){(float)from, (float)goal, 0, (float)(int32_t)frames};
    } else {
        hz_course_set(course, channel, goal);
    }
}

// Ends the ramps of direction and speed.
void hz_course_set_velocity(hz_course *course, hz_vec2 velocity);

// One frame of the ramps, and of homing, by at most `max_turn`, on a target that lies at `offset`.
// Bullets have the same in swarm/kernels/steer.c.
void hz_course_advance(hz_course *course, hz_vec2 offset, double max_turn);

bool hz_course_has_ramps(const hz_course *course);

#endif
