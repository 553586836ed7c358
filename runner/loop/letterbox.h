// Where a picture lies in a window of other proportions.
#ifndef RUNNER_LOOP_LETTERBOX_H
#define RUNNER_LOOP_LETTERBOX_H

typedef struct window_size {
    int width, height; // pixels, from 1
} window_size;

typedef struct letterbox {
    int x, y, width, height;
} letterbox;

// The largest rectangle of the picture's proportions, in the middle of the room.
letterbox fit_letterbox(window_size picture, window_size room);

// Of a row of `from` pixels stretched to `to`, the one under the middle of `pixel`.
int rescale(int pixel, int from, int to);

#endif
