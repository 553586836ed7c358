#include "measures/outline.h"

#include "support.h"

#include <math.h>

static point minus(point a, point b) {
    return (point){a.x - b.x, a.y - b.y};
}

static double dot(point a, point b) {
    return a.x * b.x + a.y * b.y;
}

static point rotate(point p, double angle) {
    return (point){cos(angle) * p.x - sin(angle) * p.y, sin(angle) * p.x + cos(angle) * p.y};
}

static outline local_outline(const shape_spec *shape) {
    if (shape->kind == SHAPE_CIRCLE) {
        return (outline){.count = 1, .radius = shape->radius};
    }
    if (shape->kind == SHAPE_BOX) {
        point half = {shape->size.x / 2.0, shape->size.y / 2.0};
        point low = {shape->center.x - half.x, shape->center.y - half.y};
        point high = {shape->center.x + half.x, shape->center.y + half.y};
        return (outline){.count = 4, .corners = {low, {high.x, low.y}, high, {low.x, high.y}}};
    }
    outline ngon = {.count = shape->sides};
    for (int i = 0; i < ngon.count; i++) {
        ngon.corners[i] = rotate((point){shape->radius, 0}, 2 * PI * i / ngon.count);
    }
    return ngon;
}

outline outline_of(const shape_spec *shape, const body_state *body) {
    outline placed = local_outline(shape);
    placed.min = (point){INFINITY, INFINITY};
    placed.max = (point){-INFINITY, -INFINITY};
    for (int i = 0; i < placed.count; i++) {
        point turned = rotate(placed.corners[i], body->angle);
        point corner = {turned.x + body->position.x, turned.y + body->position.y};
        placed.corners[i] = corner;
        placed.min.x = fmin(placed.min.x, corner.x - placed.radius);
        placed.min.y = fmin(placed.min.y, corner.y - placed.radius);
        placed.max.x = fmax(placed.max.x, corner.x + placed.radius);
        placed.max.y = fmax(placed.max.y, corner.y + placed.radius);
    }
    return placed;
}

// How far `b` must move along `direction` to clear `a`.
static double depth_along(point direction, const outline *a, const outline *b) {
    double length = hypot(direction.x, direction.y);
    if (length == 0) {
        direction = (point){1, 0};
        length = 1;
    }
    double front = -INFINITY;
    double back = INFINITY;
    for (int i = 0; i < a->count; i++) {
        front = fmax(front, dot(direction, a->corners[i]));
    }
    for (int i = 0; i < b->count; i++) {
        back = fmin(back, dot(direction, b->corners[i]));
    }
    return (front - back) / length + a->radius + b->radius;
}

// The shortest way out of `a` is across one of its edges or, for a circle, straight away from one
// of its corners.
static double depth_out_of(const outline *a, const outline *b) {
    double least = INFINITY;
    for (int i = 0; i < a->count; i++) {
        if (a->count > 1) {
            point edge = minus(a->corners[(i + 1) % a->count], a->corners[i]);
            least = fmin(least, depth_along((point){edge.y, -edge.x}, a, b));
        }
        if (b->count == 1) {
            least = fmin(least, depth_along(minus(b->corners[0], a->corners[i]), a, b));
        }
    }
    return least;
}

double outline_depth(const outline *a, const outline *b) {
    return fmax(0, fmin(depth_out_of(a, b), depth_out_of(b, a)));
}

double shape_area(const shape_spec *shape) {
    double radius = shape->radius;
    switch (shape->kind) {
    case SHAPE_CIRCLE:
        return PI * radius * radius;
    case SHAPE_NGON:
        return shape->sides * radius * radius * sin(2 * PI / shape->sides) / 2;
    case SHAPE_BOX:
        break;
    }
    return (double)shape->size.x * shape->size.y;
}

point to_body_frame(const body_state *body, hz_vec2 position) {
    point origin = {body->position.x, body->position.y};
    return rotate(minus((point){position.x, position.y}, origin), -body->angle);
}
