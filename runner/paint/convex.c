#include "paint/convex.h"

#include "paint/span.h"
#include "paint/strip.h"

#include <math.h>

// A polygon with more keeps every second or third point, which the eye cannot tell.
enum { MAX_EDGES = 1024 };

// The distance beyond it is normal_x * x + normal_y * y - offset. Doubles keep an edge sharp when
// its ends are far off the screen.
typedef struct edge {
    double normal_x, normal_y, offset;
} edge;

// A polygon, or with no edges a circle.
typedef struct region {
    const edge *edges;
    int edge_count;
    double center_x, center_y, radius;
    hz_rect bounds;
} region;

static float distance_at(const region *shape, double x, double y) {
    if (shape->edge_count == 0) {
        double dx = x - shape->center_x, dy = y - shape->center_y;
        return (float)(sqrt(dx * dx + dy * dy) - shape->radius);
    }
    double distance = -HUGE_VAL;
    for (int i = 0; i < shape->edge_count; i++) {
        const edge *side = &shape->edges[i];
        distance = larger(distance, side->normal_x * x + side->normal_y * y - side->offset);
    }
    return (float)distance;
}

// The pixels at height y whose distance is below `level`.
static span span_below(const region *shape, double y, double level, span limit) {
    const span none = {limit.end, limit.end};
    if (shape->edge_count == 0) {
        double radius = shape->radius + level, dy = fabs(y - shape->center_y);
        if (dy >= radius) {
            return none;
        }
        double half = sqrt(radius * radius - dy * dy);
        return pixels_between(shape->center_x - half, shape->center_x + half, limit);
    }
    double low = -HUGE_VAL, high = HUGE_VAL;
    for (int i = 0; i < shape->edge_count; i++) {
        const edge *side = &shape->edges[i];
        double room = level + side->offset - side->normal_y * y;
        if (side->normal_x > 0) {
            high = smaller(high, room / side->normal_x);
        } else if (side->normal_x < 0) {
            low = larger(low, room / side->normal_x);
        } else if (room < 0) {
            return none;
        }
    }
    return pixels_between(low, high, limit);
}

static void paint_rim(pixel *row, span rim, double y, const region *shape, const look *style) {
    for (int x = rim.first; x < rim.end; x++) {
        row[x] = blend_pixel(row[x], look_at_distance(style, distance_at(shape, x + 0.5, y)));
    }
}

static void paint_region(canvas *picture, const region *shape, const look *style) {
    float reach = look_reach(style), core_level = look_core(style);
    blend even = look_at_distance(style, core_level);
    hz_vec2 min = shape->bounds.min, max = shape->bounds.max;
    span columns = pixels_between(min.x - reach, max.x + reach, (span){0, picture->width});
    span rows = pixels_between(min.y - reach, max.y + reach, (span){0, picture->height});
    for (int i = rows.first; i < rows.end; i++) {
        pixel *row = canvas_row(picture, i);
        double y = i + 0.5;
        span all = span_below(shape, y, reach, columns);
        span core = span_below(shape, y, core_level, all);
        paint_rim(row, (span){all.first, core.first}, y, shape, style);
        blend_evenly(row + core.first, core.end - core.first, even);
        paint_rim(row, (span){core.end, all.end}, y, shape, style);
    }
}

void paint_circle(canvas *picture, hz_vec2 center, float radius, const look *style) {
    region circle = {
        .center_x = center.x,
        .center_y = center.y,
        .radius = radius,
        .bounds = {{center.x - radius, center.y - radius}, {center.x + radius, center.y + radius}},
    };
    paint_region(picture, &circle, style);
}

double winding(const hz_vec2 *points, int count) {
    double area = 0;
    for (int i = 2; i < count; i++) {
        hz_vec2 a = hz_vec2_sub(points[i - 1], points[0]), b = hz_vec2_sub(points[i], points[0]);
        area += (double)a.x * b.y - (double)a.y * b.x;
    }
    return area < 0 ? -1 : 1;
}

void paint_polygon(canvas *picture, const hz_vec2 *points, int count, const look *style) {
    edge edges[MAX_EDGES];
    region polygon = {.edges = edges, .bounds = NO_BOUNDS};
    double turn = winding(points, count);
    int stride = (count + MAX_EDGES - 1) / MAX_EDGES;
    for (int i = 0; i < count; i += stride) {
        hz_vec2 a = points[i], b = points[i + stride < count ? i + stride : 0];
        polygon.bounds = bounds_with(polygon.bounds, a, 0);
        double dx = (double)b.x - a.x, dy = (double)b.y - a.y, length = sqrt(dx * dx + dy * dy);
        if (length > 0.01) { // a shorter edge's direction is mostly rounding
            double x = turn * dy / length, y = -turn * dx / length;
            edges[polygon.edge_count++] = (edge){x, y, x * a.x + y * a.y};
        }
    }
    if (polygon.edge_count >= 3) {
        paint_region(picture, &polygon, style);
    }
}
