// Runs of pixels along a row or a column, and the rectangles that they are found from.
#ifndef RUNNER_PAINT_SPAN_H
#define RUNNER_PAINT_SPAN_H

#include <hazumi/math.h>

#include <math.h>

// The pixels from `first` up to, but without, `end`.
typedef struct span {
    int first, end;
} span;

// These give `b` where `a` is NaN.
static inline double larger(double a, double b) {
    return a > b ? a : b;
}

static inline double smaller(double a, double b) {
    return a < b ? a : b;
}

// The pixels whose centres lie between two coordinates, within `limit`.
static inline span pixels_between(double low, double high, span limit) {
    int first = (int)smaller(larger(low + 0.5, limit.first), limit.end);
    return (span){first, (int)smaller(larger(high + 0.5, first), limit.end)};
}

#define NO_BOUNDS ((hz_rect){{HUGE_VALF, HUGE_VALF}, {-HUGE_VALF, -HUGE_VALF}})

// Grows a rectangle to hold a circle.
static inline hz_rect bounds_with(hz_rect bounds, hz_vec2 center, float radius) {
    return (hz_rect){{(float)smaller(center.x - radius, bounds.min.x),
                      (float)smaller(center.y - radius, bounds.min.y)},
                     {(float)larger(center.x + radius, bounds.max.x),
                      (float)larger(center.y + radius, bounds.max.y)}};
}

#endif
