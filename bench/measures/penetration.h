// How deeply a crowd of shapes overlap.
#ifndef BENCH_PENETRATION_H
#define BENCH_PENETRATION_H

#include "measures/outline.h"

// Over the pairs that overlap; zeros if none does.
typedef struct penetration {
    int pairs;
    double mean, max;
} penetration;

// Reorders the outlines.
penetration measure_penetration(outline *outlines, int count);

#endif
