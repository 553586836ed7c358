// Random shapes, and slow, plain geometry in doubles that shares no code with the library.
#ifndef HZ_TESTS_GEOMETRY_TWIN_H
#define HZ_TESTS_GEOMETRY_TWIN_H

#include "testing.h"

#define TWIN_PI 3.141592653589793

enum { KINDS = HZ_SHAPE_POLYGON, MOST_POINTS = 12 };

typedef struct spot {
    double x, y;
} spot;

// A shape in the world: points that turn from +x towards +y, grown by a radius.
typedef struct twin {
    spot points[HZ_MAX_VERTICES];
    int count;
    double radius;
    bool hollow;
} twin;

static inline spot spot_of(hz_vec2 v) {
    return (spot){v.x, v.y};
}

static inline spot moved(spot from, spot direction, double distance) {
    return (spot){from.x + direction.x * distance, from.y + direction.y * distance};
}

static inline double apart(spot a, spot b) {
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

// Positive if p lies to the +90 degree side of the line from a to b.
static inline double side_of(spot a, spot b, spot p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static inline spot posed(spot local, spot position, double angle) {
    return moved(moved(position, (spot){cos(angle), sin(angle)}, local.x),
                 (spot){-sin(angle), cos(angle)}, local.y);
}

static inline spot next_point(const twin *shape, int i) {
    return shape->points[(i + 1) % shape->count];
}

// Where the shape is after `time` of its sweep.
static inline twin twin_swept(hz_shape shape, hz_sweep sweep, double time) {
    twin made;
    made.radius = shape.radius;
    made.hollow = shape.hollow;
    made.count = 0;
    spot a = spot_of(shape.a), b = spot_of(shape.b);
    if (shape.type == HZ_SHAPE_POINT || shape.type == HZ_SHAPE_CIRCLE) {
        made.points[made.count++] = (spot){0, 0};
    } else if (shape.type == HZ_SHAPE_SEGMENT || shape.type == HZ_SHAPE_CAPSULE) {
        made.points[made.count++] = a;
        made.points[made.count++] = b;
    } else if (shape.type == HZ_SHAPE_BOX) {
        made.points[made.count++] = a;
        made.points[made.count++] = (spot){b.x, a.y};
        made.points[made.count++] = b;
        made.points[made.count++] = (spot){a.x, b.y};
    }
    for (int i = 0; i < shape.count; i++) {
        if (shape.type == HZ_SHAPE_NGON) {
            double t = 2 * TWIN_PI * i / shape.count;
            made.points[made.count++] = (spot){(float)(a.x * cos(t)), (float)(a.y * sin(t))};
        } else {
            const hz_vec2 *p = shape.points;
            bool forwards = side_of(spot_of(p[0]), spot_of(p[1]), spot_of(p[2])) > 0;
            made.points[made.count++] = spot_of(p[forwards ? i : shape.count - 1 - i]);
        }
    }
    spot position = moved(spot_of(shape.pose.position), spot_of(sweep.translation), time);
    for (int i = 0; i < made.count; i++) {
        made.points[i] = posed(made.points[i], position, shape.pose.angle + sweep.rotation * time);
    }
    return made;
}

static inline twin twin_of(hz_shape shape) {
    return twin_swept(shape, (hz_sweep){0}, 0);
}

static inline double distance_to_edges(const twin *shape, spot p) {
    double least = INFINITY;
    for (int i = 0; i < shape->count; i++) {
        spot a = shape->points[i], edge = moved(next_point(shape, i), a, -1);
        double square = edge.x * edge.x + edge.y * edge.y;
        double t = square > 0 ? ((p.x - a.x) * edge.x + (p.y - a.y) * edge.y) / square : 0;
        least = fmin(least, apart(p, moved(a, edge, fmin(fmax(t, 0), 1))));
    }
    return least;
}

static inline bool core_holds(const twin *shape, spot p) {
    bool inside = shape->count > 2;
    for (int i = 0; inside && i < shape->count; i++) {
        inside = side_of(shape->points[i], next_point(shape, i), p) > 0;
    }
    return inside;
}

// Negative in the solid.
static inline double twin_point_distance(const twin *shape, spot p) {
    double distance = (core_holds(shape, p) ? -1 : 1) * distance_to_edges(shape, p) - shape->radius;
    return shape->hollow ? -distance : distance;
}

// How far the core reaches along a unit vector.
static inline double reach_along(const twin *shape, spot direction) {
    double reach = -INFINITY;
    for (int i = 0; i < shape->count; i++) {
        reach = fmax(reach, shape->points[i].x * direction.x + shape->points[i].y * direction.y);
    }
    return reach;
}

static inline bool cores_cross(const twin *a, const twin *b) {
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            spot p = a->points[i], q = next_point(a, i), r = b->points[j], s = next_point(b, j);
            if (side_of(p, q, r) * side_of(p, q, s) < 0 &&
                side_of(r, s, p) * side_of(r, s, q) < 0) {
                return true;
            }
        }
    }
    return core_holds(a, b->points[0]) || core_holds(b, a->points[0]);
}

// The shortest push along a normal of a that clears b's core.
static inline double least_push(const twin *a, const twin *b) {
    double least = INFINITY;
    for (int i = 0; a->count > 1 && i < a->count; i++) {
        spot p = a->points[i], q = next_point(a, i);
        spot out = {(q.y - p.y) / apart(p, q), (p.x - q.x) / apart(p, q)};
        least = fmin(least, reach_along(a, out) + reach_along(b, (spot){-out.x, -out.y}));
    }
    return least;
}

static inline double nearest_point_of(const twin *points, const twin *shape) {
    double least = INFINITY;
    for (int i = 0; i < points->count; i++) {
        least = fmin(least, twin_point_distance(shape, points->points[i]) - points->radius);
    }
    return least;
}

// Minus the depth when the shapes overlap.
static inline double twin_distance(const twin *a, const twin *b) {
    if (a->hollow || b->hollow) {
        return a->hollow ? nearest_point_of(b, a) : nearest_point_of(a, b);
    }
    if (cores_cross(a, b)) {
        return -fmin(least_push(a, b), least_push(b, a)) - a->radius - b->radius;
    }
    return fmin(nearest_point_of(a, b), nearest_point_of(b, a));
}

static inline hz_vec2 random_vec2(hz_random *random, float range) {
    float x = hz_random_float(random, -range, range);
    return (hz_vec2){x, hz_random_float(random, -range, range)};
}

// On an ellipse that is off centre, in either winding.
static inline hz_shape random_polygon(hz_random *random, hz_vec2 radii,
                                      hz_vec2 points[MOST_POINTS]) {
    int count = hz_random_int(random, 3, MOST_POINTS);
    double step = (hz_random_int(random, 0, 1) ? 2 : -2) * TWIN_PI / count;
    hz_vec2 center = random_vec2(random, radii.x / 4);
    for (int i = 0; i < count; i++) {
        double t = (i + (double)hz_random_float(random, 0, 0.8f)) * step;
        points[i] =
            (hz_vec2){center.x + radii.x * (float)cos(t), center.y + radii.y * (float)sin(t)};
    }
    return hz_polygon(points, count);
}

// A shape of about `size`, about the origin. `kind` may be any number that is not negative. A third
// of the polygons are rounded.
static inline hz_shape random_shape(hz_random *random, int kind, float size,
                                    hz_vec2 points[MOST_POINTS]) {
    hz_vec2 radii =
        hz_vec2_add(random_vec2(random, 0.4f * size), (hz_vec2){0.6f * size, 0.6f * size});
    hz_vec2 a = random_vec2(random, size), b = random_vec2(random, size);
    hz_shape shape;
    switch (HZ_SHAPE_POINT + kind % KINDS) {
    case HZ_SHAPE_POINT:
        return hz_point(a);
    case HZ_SHAPE_CIRCLE:
        return hz_circle(radii.x);
    case HZ_SHAPE_SEGMENT:
        return hz_segment(a, b);
    case HZ_SHAPE_CAPSULE:
        return hz_capsule(a, b, radii.x / 2);
    case HZ_SHAPE_BOX:
        shape = hz_box(2 * radii.x, 2 * radii.y);
        break;
    case HZ_SHAPE_NGON:
        shape = hz_ngon(hz_random_int(random, 3, 24), radii.x, radii.y);
        break;
    default:
        shape = random_polygon(random, radii, points);
    }
    shape.radius = hz_random_int(random, 0, 2) == 0 ? radii.y / 3 : 0;
    return shape;
}

// A third of the shapes are not turned, which makes edges parallel.
static inline hz_shape scattered(hz_random *random, hz_shape shape, float range) {
    float angle = hz_random_int(random, 0, 2) == 0 ? 0 : hz_random_float(random, -7, 7);
    return hz_shape_at(shape, random_vec2(random, range), angle);
}

static inline hz_shape random_hollow(hz_random *random, int kind, float size,
                                     hz_vec2 points[MOST_POINTS]) {
    hz_shape shape = random_shape(random, kind, size, points);
    bool has_inside = shape.type != HZ_SHAPE_POINT && shape.type != HZ_SHAPE_SEGMENT;
    return hz_hollow(has_inside ? shape : hz_box(2 * size, size));
}

typedef struct random_pair {
    hz_shape a, b;
    hz_vec2 points[2][MOST_POINTS];
} random_pair;

// Rounds go through every pair of kinds. In one round of four, one of the shapes is hollow.
static inline void make_pair(random_pair *pair, hz_random *random, int round, float size) {
    hz_shape *first = &pair->a, *second = &pair->b;
    if (round % 8 == 0) {
        first = &pair->b;
        second = &pair->a;
    }
    *first = round % 4 == 0 ? random_hollow(random, round, 4 * size, pair->points[0])
                            : random_shape(random, round, size, pair->points[0]);
    *first = scattered(random, *first, size);
    *second = scattered(random, random_shape(random, round / KINDS, size, pair->points[1]), size);
}

static inline hz_shape at(hz_shape shape, float x, float y) {
    return hz_shape_at(shape, (hz_vec2){x, y}, 0);
}

static inline hz_shape segment(float ax, float ay, float bx, float by) {
    return hz_segment((hz_vec2){ax, ay}, (hz_vec2){bx, by});
}

static inline hz_shape point(float x, float y) {
    return hz_point((hz_vec2){x, y});
}

// Along the x axis, about the origin.
static inline hz_shape capsule(float length, float radius) {
    return hz_capsule((hz_vec2){-length / 2, 0}, (hz_vec2){length / 2, 0}, radius);
}

#endif
