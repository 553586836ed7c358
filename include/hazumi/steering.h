// Turning towards a target, and aiming ahead of it. These need no world.
//
// Headings are radians, and may have made any number of turns. They are doubles here, since after
// 100,000 turns a float cannot hold a change of one degree.
#ifndef HAZUMI_STEERING_H
#define HAZUMI_STEERING_H

#include "error.h"
#include "math.h"

// Which way to turn: 1 for the way of positive angles, -1 for the other. It is 0 for a target that
// is within `dead_zone` radians of the heading, or at `position`; 1 for one exactly behind.
HZ_API int hz_turn_side(hz_vec2 position, double heading, hz_vec2 target, double dead_zone,
                        hz_error *error);

// The heading after turning the shorter way by at most `max_turn`, and never past the goal. It
// keeps its whole turns. With the goal exactly behind it grows; with the target at `position`, or
// on failure, it stays.
HZ_API double hz_turn_towards(hz_vec2 position, double heading, hz_vec2 target, double max_turn,
                              hz_error *error);
HZ_API double hz_turn_to_angle(double heading, double angle, double max_turn, hz_error *error);

// A shot at a moving target. Where none can hit, it is one straight at where the target is now.
typedef struct hz_aim {
    bool can_hit;
    float angle; // -pi to pi; 0 for a target at the same place
    hz_vec2 velocity;
    hz_vec2 point; // where the shot meets the target
    float time;    // until then, in the unit of the speeds
} hz_aim;

// The earliest hit by a shot of a given speed on a target that keeps its velocity.
HZ_API hz_aim hz_aim_ahead(hz_vec2 position, float speed, hz_vec2 target, hz_vec2 target_velocity,
                           hz_error *error);

#endif
