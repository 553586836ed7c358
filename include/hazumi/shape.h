// Shapes are small values, made by the functions here. Making one never fails; the call that uses
// it checks it.
#ifndef HAZUMI_SHAPE_H
#define HAZUMI_SHAPE_H

#include "math.h"

#define HZ_MAX_VERTICES 256        // of one convex polygon
#define HZ_MAX_OUTLINE_POINTS 4096 // of an outline that is split into convex pieces
#define HZ_MAX_CHAIN_POINTS (1 << 20)
#define HZ_MAX_TILES (1 << 22) // in one grid

typedef enum hz_shape_type {
    HZ_SHAPE_NONE = 0,
    HZ_SHAPE_POINT,
    HZ_SHAPE_CIRCLE,
    HZ_SHAPE_SEGMENT,
    HZ_SHAPE_CAPSULE,
    HZ_SHAPE_BOX,
    HZ_SHAPE_NGON,
    HZ_SHAPE_POLYGON,
    HZ_SHAPE_CHAIN,
    HZ_SHAPE_LOOP,
    HZ_SHAPE_TILES,
} hz_shape_type;

typedef struct hz_shape {
    hz_shape_type type;
    bool hollow;           // the outside is solid and the inside is free
    hz_pose pose;          // on its body; in a test with no world, in the world
    float radius;          // of a circle or capsule; on other shapes, a rounded skin around them
    hz_vec2 a, b;          // segment, capsule: the ends. Box: min and max. N-gon: a is the radii
    int count;             // an n-gon's sides, or the number of points
    const hz_vec2 *points; // of a polygon, chain or loop; borrowed
    int columns, rows;     // of a grid of tiles; a is the size of one
    const uint8_t *tiles;  // row after row; borrowed
} hz_shape;

HZ_API hz_shape hz_point(hz_vec2 position);
HZ_API hz_shape hz_circle(float radius);
HZ_API hz_shape hz_segment(hz_vec2 a, hz_vec2 b);
HZ_API hz_shape hz_capsule(hz_vec2 a, hz_vec2 b, float radius);
HZ_API hz_shape hz_box(float width, float height); // full sizes, centred on the origin
HZ_API hz_shape hz_box_from_rect(hz_rect rect);

// A regular polygon stretched to an ellipse. Vertex i is at (radius_x cos t, radius_y sin t),
// with t = 2 pi i / sides.
HZ_API hz_shape hz_ngon(int sides, float radius_x, float radius_y);

// Any outline that does not cross or touch itself, in either winding. The points must outlive the
// value; a world copies them. The tests of geometry.h take only convex ones, and none of the next
// three shapes.
HZ_API hz_shape hz_polygon(const hz_vec2 *points, int count);

// Segments from each point to the next, solid from both sides. A loop goes on to the first point.
HZ_API hz_shape hz_chain(const hz_vec2 *points, int count);
HZ_API hz_shape hz_loop(const hz_vec2 *points, int count);

// A grid in which 0 is empty and any other value is solid; NULL is all empty. The tile in column c
// and row r reaches from (c size.x, r size.y) to the next one's start. Where y is up, a negative
// size.y puts row 0 on top.
HZ_API hz_shape hz_tiles(const uint8_t *tiles, int columns, int rows, hz_vec2 size);

// The shape with a skin this thick all round it, which rounds its corners.
HZ_API hz_shape hz_rounded(hz_shape shape, float radius);

// The shape turned by `angle` about the origin, then moved by `position`.
HZ_API hz_shape hz_shape_at(hz_shape shape, hz_vec2 position, float angle);

// A convex shape inside out. On a body it keeps other bodies in, and drives back any outside.
HZ_API hz_shape hz_hollow(hz_shape shape);

#endif
