// Turns the time between two pictures into whole frames of play, 60 a second.
#ifndef RUNNER_PACER_H
#define RUNNER_PACER_H

enum { FRAMES_PER_SECOND = 60 };

// Time owed beyond this is forgotten: a machine that cannot keep up plays slowly.
enum { MAX_FRAMES_PER_PICTURE = 4 };

typedef struct pacer {
    double owed; // frames' worth of time not yet played
} pacer;

typedef struct pacing {
    int frames;     // to play before the next picture
    float fraction; // where that picture lies between the last two frames
} pacing;

pacing pacer_advance(pacer *pace, double seconds, double refresh_rate);

#endif
