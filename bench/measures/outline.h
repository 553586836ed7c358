// The benchmark's own geometry, in doubles. It shares no code with any engine.
#ifndef BENCH_OUTLINE_H
#define BENCH_OUTLINE_H

#include "engines/engine.h"

typedef struct point {
    double x, y;
} point;

// A shape in the world: a circle, whose one corner is its centre, or a sharp convex polygon whose
// corners turn from +x towards +y.
typedef struct outline {
    int count;
    point corners[MAX_SIDES];
    double radius;  // of a circle; 0 for a polygon
    point min, max; // of the box around it

    // A pair that is hinged may overlap, and is not measured. These are only compared.
    const void *body, *hinged_to;
} outline;

outline outline_of(const shape_spec *shape, const body_state *body);

// The least distance that parts two outlines; 0 if they only touch or are apart.
double outline_depth(const outline *a, const outline *b);

double shape_area(const shape_spec *shape);

// A point of the world in a body's frame.
point to_body_frame(const body_state *body, hz_vec2 position);

#endif
