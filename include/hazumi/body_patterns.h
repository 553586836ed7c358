// Patterns on bodies. Before each step a body's cursors set its velocity, so it pushes and carries
// what it touches; after the step they advance. A kinematic body follows exactly, and never drifts.
//
// They drive as on a track (track.h), but speeds are per unit of the world's time, and on a dynamic
// body an acceleration acts all through the frame, as gravity does.
#ifndef HAZUMI_BODY_PATTERNS_H
#define HAZUMI_BODY_PATTERNS_H

#include "handles.h"
#include "math.h"
#include "pattern.h"

// A body's axes. A driven angle is reached the shorter way round.
enum { HZ_AXIS_X = 0, HZ_AXIS_Y, HZ_AXIS_ANGLE };

// Sets one of a body's HZ_MAX_CURSORS cursors, and copies its pattern. NULL, or a cursor with no
// pattern, removes it and leaves the velocity as it is.
HZ_API hz_status hz_body_set_cursor(hz_world *world, hz_body body, int index,
                                    const hz_cursor *cursor);

// Zeros if it is not in use. Its pattern is the world's copy, which lasts until the world is next
// given a pattern that it does not have.
HZ_API hz_cursor hz_body_cursor(hz_world *world, hz_body body, int index);

// What position patterns are measured from; zero at first. Its angle does not turn their x and y.
HZ_API hz_pose hz_body_pattern_origin(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_pattern_origin(hz_world *world, hz_body body, hz_pose origin);

#endif
