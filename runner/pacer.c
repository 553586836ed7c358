#include "pacer.h"

#include <math.h>

// On a 60 Hz display a picture gets exactly one frame until the clocks are this many frames
// apart. Being over a half, it keeps jitter from making frames skip and double in turn.
static const double SLACK = 0.75;

pacing pacer_advance(pacer *pace, double seconds, double refresh_rate) {
    double owed = fmin(pace->owed + seconds * FRAMES_PER_SECOND, MAX_FRAMES_PER_PICTURE);
    if (fabs(refresh_rate - FRAMES_PER_SECOND) <= 1) {
        double frames = fabs(owed - 1) < SLACK ? 1 : fmax(round(owed), 0);
        pace->owed = owed - frames;
        return (pacing){(int)frames, 1};
    }
    double frames = fmax(floor(owed), 0);
    pace->owed = owed - frames;
    return (pacing){(int)frames, (float)fmax(pace->owed, 0)};
}
