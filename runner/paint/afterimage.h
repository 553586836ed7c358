// Lets the pictures of earlier frames linger under a new one.
#ifndef RUNNER_PAINT_AFTERIMAGE_H
#define RUNNER_PAINT_AFTERIMAGE_H

#include "paint/canvas.h"

typedef struct afterimage {
    float share;    // of the last frame's picture that stays, from 0 to 1
    int remembered; // how many of the two pictures there are
    int latest;     // which of them is the later
    int64_t frames[2];
    int width, height; // of those pictures
    size_t room;       // pixels for each
    pixel pictures[];
} afterimage;

// Mixes in what is left of the last frame before this one. Painting a frame again adds nothing.
void afterimage_recall(afterimage *memory, canvas *picture, int64_t frame);

// Takes the finished picture, after afterimage_recall.
void afterimage_keep(afterimage *memory, const canvas *picture);

#endif
