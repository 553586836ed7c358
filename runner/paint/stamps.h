// Paints many copies of one thing as a batch. It is shaded once for each offset within a pixel and
// each direction that occurs, and these stamps are then blended into the canvas a block at a time.
#ifndef RUNNER_PAINT_STAMPS_H
#define RUNNER_PAINT_STAMPS_H

#include "paint/canvas.h"

enum {
    MAX_OFFSETS = 4,      // within a pixel, along each axis
    ALL_DIRECTIONS = 128, // in a whole turn
    STAMPS_AT_ONCE = 512, // the most that one call presses
};

// Fills two canvases of one size with the two halves of a `blend`, for a copy at `center` whose x
// axis is `axis`.
typedef void stamp_shader(const void *subject, canvas *add, canvas *keep, hz_vec2 center,
                          hz_vec2 axis);

// The part of a stamp that changes anything.
typedef struct stamp_extent {
    int16_t left, top, width, height;
    bool is_ready, only_adds;
} stamp_extent;

typedef struct stamp_set {
    stamp_shader *shade;
    const void *subject;
    int directions; // 1; ALL_DIRECTIONS; or half of them, if half a turn changes nothing
    int offsets;    // a power of two, up to MAX_OFFSETS

    int width, height;
    stamp_extent extents[ALL_DIRECTIONS * MAX_OFFSETS * MAX_OFFSETS];
} stamp_set;

// Given the first four members, makes the set ready for a thing that reaches this far from its
// centre. It may lower `offsets`. Returns false if even one is too many for the canvas's scratch.
bool lay_out_stamps(stamp_set *set, float reach);

// The axes need not be of unit length, and are not read if the set has one direction.
void press_stamps(canvas *picture, stamp_set *set, const hz_vec2 *centers, const hz_vec2 *axes,
                  int count);

#endif
