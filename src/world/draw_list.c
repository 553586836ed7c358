#include "world/draw_list.h"

#include "swarm/between.h"
#include "world/view.h"

enum {
    FEWEST_SIDES = 12, // of a whole circle drawn as a polygon
    MOST_SIDES = 128,
    MOST_POINTS = MOST_SIDES + 2 * HZ_MAX_VERTICES,
    BULLETS_AT_ONCE = 512,
};

// A hull's figure, with its points still in the hull's frame.
typedef struct outline {
    hz_figure figure;
    hz_vec2 points[MOST_POINTS];
    int count;
} outline;

// The largest turn of one side that keeps it within a quarter of a pixel of the circle.
static float turn_of_a_side(float pixels) {
    return 2 * HZ_PI / ceilf(hz_clamp(HZ_PI * sqrtf(2 * pixels), FEWEST_SIDES, MOST_SIDES));
}

// Adds the points of an arc about `center` that starts at `spoke`, but for its last.
static void add_arc(outline *shape, hz_vec2 center, hz_vec2 spoke, float angle, float turn) {
    int sides = (int)ceilf(angle / turn - 0.01f);
    hz_vec2 rotation = hz_vec2_from_angle(angle / (float)hz_max_int(sides, 1));
    for (int i = 0; i < sides; i++, spoke = hz_rotate(rotation, spoke)) {
        shape->points[shape->count++] = hz_vec2_add(center, spoke);
    }
}

static void trace_skin(outline *shape, const hz_hull *hull, float turn) {
    if (hull->count == 1) {
        add_arc(shape, hull->corners[0].point, (hz_vec2){hull->radius, 0}, 2 * HZ_PI, turn);
        return;
    }
    hz_vec2 before = hull->corners[hull->count - 1].normal;
    for (int i = 0; i < hull->count; i++) {
        hz_corner corner = hull->corners[i];
        float angle = fabsf(hz_vec2_angle(hz_unrotate(before, corner.normal)));
        add_arc(shape, corner.point, hz_vec2_scale(before, hull->radius), angle, turn);
        shape->points[shape->count++] = hz_advance(corner.point, corner.normal, hull->radius);
        before = corner.normal;
    }
}

static void trace(outline *shape, const hz_hull *hull, hz_view view) {
    hz_vec2 zoom = {fabsf(view.zoom.x), fabsf(view.zoom.y)};
    float pixels = hull->radius * hz_max(zoom.x, zoom.y);
    shape->count = 0;
    shape->figure = (hz_figure){.type = HZ_FIGURE_POLYGONS, .hollow = hull->hollow};
    if (hull->radius > 0 && (hull->count > 1 || zoom.x != zoom.y)) {
        trace_skin(shape, hull, turn_of_a_side(pixels));
    } else {
        for (; shape->count < hull->count; shape->count++) {
            shape->points[shape->count] = hull->corners[shape->count].point;
        }
    }
    if (shape->count == 1) {
        shape->figure.type = HZ_FIGURE_CIRCLES;
        shape->figure.radius = pixels;
    } else if (shape->count == 2) {
        shape->figure.type = HZ_FIGURE_LINES;
    } else {
        shape->figure.sides = shape->count;
    }
}

static bool reserve_copies(const hz_pen *pen, const outline *shape, int copies) {
    int64_t needed = pen->list->points.count + (int64_t)copies * shape->count;
    return HZ_RESERVE(pen->allocator, pen->list->points, needed);
}

// Writes a copy of the outline's points at `to`, and returns their end.
static hz_vec2 *stamp(hz_vec2 *to, const outline *shape, hz_transform transform, hz_view view) {
    for (int i = 0; i < shape->count; i++) {
        *to++ = hz_project(view, hz_to_world(transform, shape->points[i]));
    }
    return to;
}

// Makes a figure of the points that were written up to `end`, if there are any.
static bool add_figure(const hz_pen *pen, hz_figure figure, const hz_vec2 *end) {
    hz_draw_list *list = pen->list;
    figure.point_count = (int)(end - list->points.items) - list->points.count;
    list->points.count += figure.point_count;
    return figure.point_count == 0 || HZ_PUSH(pen->allocator, list->figures, figure);
}

static float angle_on_screen(hz_view view, float angle, hz_vec2 rotation) {
    if (view.zoom.x == view.zoom.y && view.zoom.x > 0) {
        return angle;
    }
    return hz_vec2_angle((hz_vec2){rotation.x * view.zoom.x, rotation.y * view.zoom.y});
}

hz_pen hz_draw_start(hz_draw_list *list, const hz_allocator *allocator, hz_view view,
                     hz_rect screen, float fraction) {
    list->figures.count = list->points.count = 0;
    hz_pen pen = {list, allocator, hz_view_with_defaults(view), HZ_WHOLE_PLANE, fraction};
    if (!hz_rect_is_zero(screen)) {
        hz_vec2 a = hz_view_to_world(view, screen.min);
        hz_vec2 b = hz_view_to_world(view, screen.max);
        pen.visible = hz_rect_between(a, b);
    }
    return pen;
}

bool hz_draw_hull(const hz_pen *pen, const hz_hull *hull, hz_transform transform,
                  const hz_figure *owner) {
    if (!hz_rects_meet(pen->visible, hz_hull_bounds(hull, transform))) {
        return true;
    }
    outline shape;
    trace(&shape, hull, pen->view);
    shape.figure.angle = angle_on_screen(pen->view, owner->angle, transform.rotation);
    shape.figure.piece = owner->piece;
    shape.figure.body = owner->body;
    shape.figure.collider = owner->collider;
    shape.figure.joint = owner->joint;
    if (!reserve_copies(pen, &shape, 1)) {
        return false;
    }
    hz_vec2 *first = pen->list->points.items + pen->list->points.count;
    return add_figure(pen, shape.figure, stamp(first, &shape, transform, pen->view));
}

bool hz_draw_bullets(const hz_pen *pen, const hz_bullets *bullets, const hz_rules *rules,
                     hz_swarm swarm) {
    if (bullets->count == 0) {
        return true;
    }
    hz_hull hull = hz_rules_hull(rules);
    hull.count = hz_max_int(hull.count, 1); // with no shape, a point
    outline shape;
    trace(&shape, &hull, pen->view);
    shape.figure.swarm = swarm;
    if (!reserve_copies(pen, &shape, bullets->count)) {
        return false;
    }
    hz_view view = pen->view;
    hz_rect visible = hz_rect_grow(pen->visible, rules->reach.outer);
    hz_vec2 *end = pen->list->points.items + pen->list->points.count;
    for (int first = 0; first < bullets->count; first += BULLETS_AT_ONCE) {
        hz_vec2 positions[BULLETS_AT_ONCE];
        int count = hz_min_int(BULLETS_AT_ONCE, bullets->count - first);
        hz_bullets_between(bullets, rules, pen->fraction, first, count, positions);
        for (int i = 0, index = first; i < count; i++, index++) {
            hz_vec2 at = positions[i];
            if (!bullets->marks[index] && hz_rect_holds(visible, at)) {
                hz_transform transform = {at, hz_bullet_rotation(bullets, rules, index)};
                end = stamp(end, &shape, transform, view);
            }
        }
    }
    return add_figure(pen, shape.figure, end);
}

hz_figures hz_draw_finish(hz_draw_list *list) {
    const hz_vec2 *points = list->points.items;
    for (int i = 0; i < list->figures.count; i++) {
        list->figures.items[i].points = points;
        points += list->figures.items[i].point_count;
    }
    return (hz_figures){list->figures.items, list->figures.count};
}

void hz_draw_list_release(hz_draw_list *list, const hz_allocator *allocator) {
    hz_release(allocator, list->figures.items);
    hz_release(allocator, list->points.items);
}
