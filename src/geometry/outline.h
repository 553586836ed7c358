// Splits any simple outline into small convex pieces.
#ifndef HZ_GEOMETRY_OUTLINE_H
#define HZ_GEOMETRY_OUTLINE_H

#include "base/memory.h"

#include <hazumi/error.h>
#include <hazumi/shape.h>

#define HZ_MAX_PIECE_CORNERS 8

// Piece i is the points from ends[i - 1], or 0, up to ends[i]. They are points of the outline, and
// turn from +x towards +y at every corner. Pieces meet along whole edges: each edge lies either on
// the outline or against one edge of another piece. All zero is an empty list.
typedef struct hz_pieces {
    HZ_ARRAY(hz_vec2) points;
    hz_int_array ends;
} hz_pieces;

// Takes 3 to HZ_MAX_OUTLINE_POINTS points in either winding, and replaces the list with pieces that
// hz_hull_build accepts. Repeated and collinear points are dropped, and so is a sliver too thin for
// floats. On failure the list holds what it held; the message goes on from the name of the shape,
// as in ".points[2] is ...".
bool hz_outline_split(const hz_vec2 *points, int count, const hz_allocator *allocator,
                      hz_pieces *pieces, hz_error *error);

void hz_pieces_release(hz_pieces *pieces, const hz_allocator *allocator);

// Whether hz_hull_build takes the points as they are.
bool hz_outline_is_convex(const hz_vec2 *points, int count);

#endif
