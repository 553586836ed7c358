// How well an engine played a scene, judged from poses and velocities so that none grades itself.
#ifndef BENCH_QUALITY_H
#define BENCH_QUALITY_H

#include "measures/penetration.h"
#include "scenes/stage.h"

// All are of the dynamic bodies, in metres and seconds.
typedef struct quality {
    penetration penetration;
    int escaped; // centres outside their room, in the room's own frame
    point drift; // of the last body made, from where it started
    double speed_mean, speed_max;
    double gap_mean, gap_max; // between the two halves of a hinge
    double energy; // linear kinetic energy over that at the start; 0 if all started at rest
} quality;

// Gives up on a body whose state is not finite, which would otherwise seem to overlap nothing.
quality measure_quality(const bench_stage *stage);

#endif
