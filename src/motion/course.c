#include "motion/course.h"

#include "base/vec2.h"

// fmod is exact, and so the same on every machine, but it is slow.
double hz_wrap_outsider(double value, double low, double high) {
    double period = high - low;
    double nearer = value < low ? value + period : value - period;
    if (nearer >= low && nearer <= high) {
        return nearer;
    }
    double beyond = fmod(value < low ? low - value : value - high, period);
    beyond = beyond == 0 ? period : beyond;
    return value < low ? high - beyond : low + beyond;
}

double hz_degrees_of(double x, double y, double otherwise) {
    return x == 0 && y == 0 ? otherwise : hz_atan2(y, x) * HZ_DEGREES_A_RADIAN;
}

// Taylor's series over a quarter turn, to well within a float's precision.
static void sine_and_cosine(double degrees, double *sine, double *cosine) {
    degrees = hz_wrap(degrees, -180, 180);
    int quarters = (int)(degrees * (1.0 / 90) + 4.5) - 4;
    double x = (degrees - 90 * quarters) * (1 / HZ_DEGREES_A_RADIAN), xx = x * x;
    double s =
        x + x * xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040 + xx * (1.0 / 362880))));
    double c = 1.0 / 24 + xx * (-1.0 / 720 + xx * (1.0 / 40320 + xx * (-1.0 / 3628800)));
    c = 1 + xx * (-0.5 + xx * c);
    const double turned[] = {s, c, -s, -c};
    *sine = turned[(quarters + 4) % 4];
    *cosine = turned[(quarters + 5) % 4];
}

static float limited(double speed) {
    return hz_bounded((float)speed);
}

static hz_vec2 velocity_of(double direction, double speed, double drift_x, double drift_y) {
    double sine, cosine;
    sine_and_cosine(direction, &sine, &cosine);
    return (hz_vec2){limited(speed * cosine + drift_x), limited(speed * sine + drift_y)};
}

hz_vec2 hz_polar_velocity(float direction, float speed) {
    return velocity_of(direction, speed, 0, 0);
}

static void steer(hz_course *course) {
    const hz_ramp *ramps = course->ramps;
    course->velocity = course->steered =
        velocity_of(hz_ramp_value(&ramps[HZ_DIRECTION]), hz_ramp_value(&ramps[HZ_SPEED]),
                    hz_ramp_value(&ramps[HZ_DRIFT_X]), hz_ramp_value(&ramps[HZ_DRIFT_Y]));
}

// Turns towards `wanted` by at most `limit`. A ramp goes on from there, at its own rate.
static void turn_towards(hz_ramp *direction, double wanted, double limit) {
    if (!hz_is_under_way(direction)) {
        *direction = hz_steady_ramp(direction->to);
    }
    double turn = hz_wrap(wanted - hz_ramp_value(direction), -180, 180);
    turn = turn == -180 ? 180 : turn;
    turn = turn > limit ? limit : turn < -limit ? -limit : turn;
    double from = hz_wrap(direction->from + turn, -180, 180);
    direction->to = (float)(from + ((double)direction->to - direction->from));
    direction->from = (float)from;
}

void hz_course_catch_up(hz_course *course) {
    hz_ramp *direction = &course->ramps[HZ_DIRECTION], *speed = &course->ramps[HZ_SPEED];
    double sign = hz_ramp_value(speed) < 0 ? -1 : 1;
    double x = sign * (course->velocity.x - hz_ramp_value(&course->ramps[HZ_DRIFT_X]));
    double y = sign * (course->velocity.y - hz_ramp_value(&course->ramps[HZ_DRIFT_Y]));
    turn_towards(direction, hz_degrees_of(x, y, hz_ramp_value(direction)), 180);
    if (!hz_is_under_way(speed)) {
        *speed = hz_steady_ramp(limited(sign * sqrt(x * x + y * y)));
    }
    course->steered = course->velocity;
}

void hz_course_set(hz_course *course, hz_channel channel, double value) {
    hz_course_read(course, channel); // to catch up
    course->ramps[channel] =
        hz_steady_ramp((float)(channel == HZ_DIRECTION ? hz_wrap(value, -180, 180) : value));
    if (channel < HZ_ACCELERATION_X) {
        steer(course);
    }
}

void hz_course_set_velocity(hz_course *course, hz_vec2 velocity) {
    course->ramps[HZ_DIRECTION] = hz_steady_ramp((float)hz_course_read(course, HZ_DIRECTION));
    course->ramps[HZ_SPEED] = hz_steady_ramp(0);
    steer(course);
    course->velocity = velocity;
}

// Returns whether it was under way.
static bool advance_ramp(hz_ramp *ramp) {
    bool is_under_way = hz_is_under_way(ramp);
    ramp->elapsed += is_under_way ? 1 : 0;
    return is_under_way;
}

void hz_course_advance(hz_course *course, hz_vec2 offset, double max_turn) {
    bool homes = max_turn > 0 && !hz_is_zero(offset);
    if (!homes && !hz_course_has_ramps(course)) {
        return;
    }
    hz_course_read(course, HZ_SPEED); // to catch up
    bool steers = homes;
    for (int channel = 0; channel < HZ_CHANNELS; channel++) {
        steers |= advance_ramp(&course->ramps[channel]) && channel < HZ_ACCELERATION_X;
    }
    if (homes) {
        turn_towards(&course->ramps[HZ_DIRECTION], hz_degrees_of(offset.x, offset.y, 0), max_turn);
    }
    if (steers) {
        steer(course);
    }
}

bool hz_course_has_ramps(const hz_course *course) {
    bool found = false;
    for (int channel = 0; channel < HZ_CHANNELS; channel++) {
        found |= hz_is_under_way(&course->ramps[channel]);
    }
    return found;
}
