// Playing patterns on bodies and bullets. Before each step their cursors set their velocities, and
// after it they advance. They drive as on a track (track.h), but speeds are per unit of the world's
// time.
//
// An object has HZ_MAX_CURSORS places for cursors, named by `index`. Setting one copies its
// pattern. Setting NULL, or a cursor with no pattern, empties the place and leaves the velocity as
// it is. An empty place reads as zeros; otherwise the pattern is the world's copy, which lasts
// until the world is next given a pattern that it does not have.
#ifndef HAZUMI_PLAYING_H
#define HAZUMI_PLAYING_H

#include "handles.h"
#include "math.h"
#include "pattern.h"

// A body's axes. A driven angle is reached the shorter way round.
enum { HZ_AXIS_X = 0, HZ_AXIS_Y, HZ_AXIS_ANGLE };

// A body pushes and carries what it touches. A kinematic one follows exactly, and never drifts. On
// a dynamic one an acceleration acts all through the frame, as gravity does.
HZ_API hz_cursor hz_body_cursor(hz_world *world, hz_body body, int index);
HZ_API hz_status hz_body_set_cursor(hz_world *world, hz_body body, int index,
                                    const hz_cursor *cursor);

// What position patterns are measured from; zero at first. Its angle does not turn their x and y.
HZ_API hz_pose hz_body_pattern_origin(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_pattern_origin(hz_world *world, hz_body body, hz_pose origin);

// A bullet's patterns are measured from where it was when it got its first cursor, and their x is
// the way that it was flying then, or the world's x if it was at rest. So one call gives a whole
// ring the same motion: it sets a cursor of `count` bullets, from the one at `first`.
HZ_API hz_cursor hz_swarm_cursor(hz_world *world, hz_swarm swarm, int bullet, int index);
HZ_API hz_status hz_swarm_set_cursor(hz_world *world, hz_swarm swarm, int first, int count,
                                     int index, const hz_cursor *cursor);

#endif
