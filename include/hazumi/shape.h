// Shapes are small values, made by the functions here. Making one never fails; the call that uses
// it checks it.
#ifndef HAZUMI_SHAPE_H
#define HAZUMI_SHAPE_H

#include "math.h"

#define HZ_MAX_VERTICES 256        // of one convex polygon
#define HZ_MAX_OUTLINE_POINTS 4096 // of an outline that is split into convex pieces

typedef enum hz_shape_kind {
    HZ_SHAPE_NONE = 0,
    HZ_SHAPE_POINT,
    HZ_SHAPE_CIRCLE,
    HZ_SHAPE_SEGMENT,
    HZ_SHAPE_CAPSULE,
    HZ_SHAPE_BOX,
    HZ_SHAPE_NGON,
    HZ_SHAPE_POLYGON,
} hz_shape_kind;

typedef struct hz_shape {
    hz_shape_kind kind;
    bool hollow;           // the outside is solid and the inside is free
    hz_pose pose;          // on its body; in a test with no world, in the world
    float radius;          // of a circle or capsule; on a box or polygon, a rounded skin around it
    hz_vec2 a, b;          // segment, capsule: the ends. Box: min and max. N-gon: a is the radii
    int count;             // an n-gon's sides, or a polygon's points
    const hz_vec2 *points; // a polygon's points, borrowed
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

// A convex polygon, in either winding. The points must outlive the value; a world copies them.
HZ_API hz_shape hz_polygon(const hz_vec2 *points, int count);

// The shape turned by `angle` about the origin, then moved by `position`.
HZ_API hz_shape hz_shape_at(hz_shape shape, hz_vec2 position, float angle);

// The shape inside out. On a body it keeps other bodies in, and drives back any that are outside.
HZ_API hz_shape hz_hollow(hz_shape shape);

#endif
