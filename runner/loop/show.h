// What a run gives its audience. Frames that are played to reach a place never come through here.
#ifndef RUNNER_LOOP_SHOW_H
#define RUNNER_LOOP_SHOW_H

#include "loop/media.h"
#include "loop/session.h"
#include "paint/canvas.h"

typedef struct show {
    session run;
    media_outputs media;
    canvas picture; // empty until it is first painted
} show;

// These say on standard error why they failed.

// Plays a frame, and hands it to all that watch or listen, but for the window.
bool show_frame(show *out);

// See paint_scene for `fraction`.
bool show_paint(show *out, float fraction);

#endif
