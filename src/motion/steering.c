#include "base/check.h"
#include "base/float_mode.h"
#include "base/vec2.h"

#include <hazumi/steering.h>

#include <math.h>

// Angles this close count as the same, so that HZ_PI and the like are "exactly" behind or ahead.
#define HAIR 1.0e-6

static bool check_angle(hz_error *error, const char *name, double angle) {
    return hz_check_number(error, name, (float)angle);
}

static bool check_turn(hz_error *error, hz_vec2 position, double heading, hz_vec2 target) {
    return hz_check_vec2(error, "position", position) && check_angle(error, "heading", heading) &&
           hz_check_vec2(error, "target", target);
}

static int side_of(hz_vec2 position, double heading, hz_vec2 target, double dead_zone) {
    double x = (double)target.x - (double)position.x, y = (double)target.y - (double)position.y;
    double cosine = hz_cos(heading), sine = hz_sin(heading);
    double cross = cosine * y - sine * x, dot = cosine * x + sine * y;
    double away = hz_atan2(fabs(cross), dot);
    if ((x == 0 && y == 0) || away <= dead_zone || away <= HAIR) {
        return 0;
    }
    return cross > 0 || away >= HZ_TURN / 2 - HAIR ? 1 : -1;
}

int hz_turn_side(hz_vec2 position, double heading, hz_vec2 target, double dead_zone,
                 hz_error *error) {
    if (!check_turn(error, position, heading, target) ||
        !hz_check_not_negative(error, "dead_zone", (float)dead_zone)) {
        hz_blame(error, __func__);
        return 0;
    }
    hz_float_mode callers_mode = hz_float_mode_enter();
    int side = side_of(position, heading, target, dead_zone);
    hz_float_mode_leave(callers_mode);
    return side;
}

static double turned(double heading, double angle, double max_turn) {
    double goal = angle + HZ_TURN * floor((heading - angle + HAIR) / HZ_TURN + 0.5);
    double most = heading + max_turn, least = heading - max_turn;
    return goal > most ? most : goal < least ? least : goal;
}

double hz_turn_to_angle(double heading, double angle, double max_turn, hz_error *error) {
    if (!check_angle(error, "heading", heading) || !check_angle(error, "angle", angle) ||
        !hz_check_not_negative(error, "max_turn", (float)max_turn)) {
        hz_blame(error, __func__);
        return heading;
    }
    hz_float_mode callers_mode = hz_float_mode_enter();
    heading = turned(heading, angle, max_turn);
    hz_float_mode_leave(callers_mode);
    return heading;
}

double hz_turn_towards(hz_vec2 position, double heading, hz_vec2 target, double max_turn,
                       hz_error *error) {
    if (!check_turn(error, position, heading, target) ||
        !hz_check_not_negative(error, "max_turn", (float)max_turn)) {
        hz_blame(error, __func__);
        return heading;
    }
    hz_float_mode callers_mode = hz_float_mode_enter();
    double x = (double)target.x - (double)position.x, y = (double)target.y - (double)position.y;
    if (x != 0 || y != 0) {
        heading = turned(heading, hz_atan2(y, x), max_turn);
    }
    hz_float_mode_leave(callers_mode);
    return heading;
}

// The least t >= 0 with |(x, y) + v t| = speed t, or -1. The quadratic is a t^2 + 2 b t + c = 0,
// and each case takes the form of its root in which nothing cancels.
static double time_to_meet(double x, double y, double vx, double vy, double speed) {
    double a = vx * vx + vy * vy - speed * speed, b = x * vx + y * vy, c = x * x + y * y;
    double cross = x * vy - y * vx, discriminant = speed * speed * c - cross * cross;
    if (c == 0) {
        return 0;
    }
    if (discriminant < 0 || (b >= 0 && a >= 0)) {
        return -1;
    }
    return b < 0 ? c / (sqrt(discriminant) - b) : (sqrt(discriminant) + b) / -a;
}

static hz_aim aim_of(hz_vec2 position, double speed, hz_vec2 target, hz_vec2 target_velocity) {
    double x = (double)target.x - (double)position.x, y = (double)target.y - (double)position.y;
    double vx = (double)target_velocity.x, vy = (double)target_velocity.y;
    double time = time_to_meet(x, y, vx, vy, speed);
    double most = (double)HZ_MAX_MAGNITUDE;
    hz_aim aim = {.can_hit = time >= 0 && time <= most && time * speed <= most};
    time = aim.can_hit ? time : 0;
    aim.time = (float)time;
    aim.point =
        (hz_vec2){(float)((double)target.x + vx * time), (float)((double)target.y + vy * time)};
    x += vx * time;
    y += vy * time;
    double distance = sqrt(x * x + y * y);
    aim.angle = distance > 0 ? (float)hz_atan2(y, x) : 0;
    aim.velocity = distance > 0
                       ? (hz_vec2){(float)(x / distance * speed), (float)(y / distance * speed)}
                       : (hz_vec2){(float)speed, 0};
    return aim;
}

hz_aim hz_aim_ahead(hz_vec2 position, float speed, hz_vec2 target, hz_vec2 target_velocity,
                    hz_error *error) {
    if (!hz_check_vec2(error, "position", position) || !hz_check_positive(error, "speed", speed) ||
        !hz_check_vec2(error, "target", target) ||
        !hz_check_vec2(error, "target_velocity", target_velocity)) {
        hz_blame(error, __func__);
        return (hz_aim){0};
    }
    hz_float_mode callers_mode = hz_float_mode_enter();
    hz_aim aim = aim_of(position, (double)speed, target, target_velocity);
    hz_float_mode_leave(callers_mode);
    return aim;
}
