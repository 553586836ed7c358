// A track is a point that moves in 1 to 16 dimensions: 2 for a flat game, 3 with depth, 6 with
// rotations. It is a plain value that needs no world, and its speeds are per frame.
#ifndef HAZUMI_TRACK_H
#define HAZUMI_TRACK_H

#include "pattern.h"

typedef struct hz_track {
    int dimensions; // default 2
    float position[HZ_MAX_DIMENSIONS];
    float velocity[HZ_MAX_DIMENSIONS];
    float acceleration[HZ_MAX_DIMENSIONS];
    float pattern_origin[HZ_MAX_DIMENSIONS]; // what position patterns are measured from
    hz_cursor cursors[HZ_MAX_CURSORS];
} hz_track;

// Plays one frame. The cursors set what they drive, the position gains the velocity, the velocity
// gains the acceleration, and the cursors advance.
//
// Cursors that drive the same thing add up. Along an axis whose position is driven, the velocity
// is whatever reaches that place, and a velocity pattern moves the origin instead.
HZ_API hz_status hz_track_step(hz_track *track, hz_error *error);

#endif
