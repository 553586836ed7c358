#include "measures/penetration.h"

#include <math.h>
#include <stdlib.h>

static int compare_left_edges(const void *first, const void *second) {
    const outline *a = first;
    const outline *b = second;
    return (a->min.x > b->min.x) - (a->min.x < b->min.x);
}

static bool are_hinged(const outline *a, const outline *b) {
    return a->body && (a->hinged_to == b->body || b->hinged_to == a->body);
}

penetration measure_penetration(outline *outlines, int count) {
    qsort(outlines, (size_t)count, sizeof *outlines, compare_left_edges);
    penetration found = {0};
    double sum = 0;
    for (const outline *a = outlines, *end = outlines + count; a < end; a++) {
        for (const outline *b = a + 1; b < end && b->min.x < a->max.x; b++) {
            bool level = b->min.y < a->max.y && a->min.y < b->max.y;
            double depth = level && !are_hinged(a, b) ? outline_depth(a, b) : 0;
            if (depth > 0) {
                found.pairs++;
                found.max = fmax(found.max, depth);
                sum += depth;
            }
        }
    }
    found.mean = found.pairs > 0 ? sum / found.pairs : 0;
    return found;
}
