#include "paint/figure.h"

#include "paint/convex.h"
#include "paint/path.h"
#include "paint/span.h"

#include <math.h>

static const float SMALLEST_RADIUS = 0.5f; // pixels; it lets a point be seen

static color line_color(const look *style) {
    return style->outline.alpha ? style->outline : style->fill;
}

static void paint_line(canvas *picture, hz_vec2 a, hz_vec2 b, const look *style) {
    hz_vec2 along = hz_vec2_scale(hz_vec2_normalize(hz_vec2_sub(b, a)), OUTLINE_WIDTH / 2);
    hz_vec2 across = {-along.y, along.x};
    hz_vec2 corners[] = {hz_vec2_sub(a, across), hz_vec2_sub(b, across), hz_vec2_add(b, across),
                         hz_vec2_add(a, across)};
    paint_polygon(picture, corners, 4,
                  &(look){.fill = line_color(style), .is_additive = style->is_additive});
}

// An outlined circle has a spoke, which shows it turning.
static void paint_wheel(canvas *picture, const hz_figure *figure, hz_vec2 center,
                        const look *style) {
    paint_circle(picture, center, fmaxf(figure->radius, SMALLEST_RADIUS), style);
    if (style->outline.alpha && !figure->hollow && figure->radius > 2 * OUTLINE_WIDTH) {
        hz_vec2 spoke =
            hz_vec2_scale(hz_vec2_from_angle(figure->angle), figure->radius - OUTLINE_WIDTH);
        paint_line(picture, center, hz_vec2_add(center, spoke), style);
    }
}

void paint_figure(canvas *picture, const hz_figure *figure, const look *style) {
    const look outline_only = {.outline = line_color(style), .is_additive = style->is_additive};
    if (figure->hollow) {
        style = &outline_only;
    }
    const look fill_only = {
        .fill = style->fill, .is_crisp = true, .is_additive = style->is_additive};
    if (figure->piece) {
        style = &fill_only;
    }
    const hz_vec2 *points = figure->points;
    switch (figure->type) {
    case HZ_FIGURE_LINES:
        for (int i = 0; i + 1 < figure->point_count; i += 2) {
            paint_line(picture, points[i], points[i + 1], style);
        }
        break;
    case HZ_FIGURE_POLYGONS:
        for (int i = 0; i < figure->point_count; i += figure->sides) {
            paint_polygon(picture, points + i, figure->sides, style);
        }
        break;
    case HZ_FIGURE_PATH:
        paint_path(picture, points, figure->point_count, fmaxf(figure->radius, SMALLEST_RADIUS),
                   style);
        break;
    case HZ_FIGURE_CIRCLES:
        for (int i = 0; i < figure->point_count; i++) {
            paint_wheel(picture, figure, points[i], style);
        }
        break;
    }
}

int trace_figure(hz_vec2 corners[MOST_CORNERS], const hz_figure *figure, affine move) {
    if (figure->type != HZ_FIGURE_CIRCLES) {
        int count = figure->point_count < MOST_CORNERS ? figure->point_count : MOST_CORNERS;
        for (int i = 0; i < count; i++) {
            corners[i] = affine_apply(move, figure->points[i]);
        }
        return count;
    }
    // With this many sides, the middle of each is a tenth of a pixel inside the circle.
    int sides = (int)smaller(8 + 7 * sqrt(figure->radius * affine_scale(move)), MOST_CORNERS);
    hz_vec2 turn = hz_vec2_from_angle(2 * HZ_PI / (float)sides), spoke = {figure->radius, 0};
    for (int i = 0; i < sides; i++) {
        corners[i] = affine_apply(move, hz_vec2_add(figure->points[0], spoke));
        spoke = (hz_vec2){spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x};
    }
    return sides;
}

static bool keeps_circles(affine move) {
    return fabs(move.xx - move.yy) + fabs(move.xy + move.yx) <= 1e-4 * affine_scale(move);
}

void paint_moved_figure(canvas *picture, const hz_figure *figure, affine move, const look *style) {
    hz_vec2 points[MOST_CORNERS];
    hz_figure moved = *figure;
    moved.points = points;
    if (figure->type == HZ_FIGURE_LINES) {
        moved.point_count = 2;
        for (int i = 0; i + 1 < figure->point_count; i += 2) {
            points[0] = affine_apply(move, figure->points[i]);
            points[1] = affine_apply(move, figure->points[i + 1]);
            paint_figure(picture, &moved, style);
        }
        return;
    }
    if (figure->type == HZ_FIGURE_CIRCLES && keeps_circles(move)) {
        points[0] = affine_apply(move, figure->points[0]);
        moved.radius = (float)smaller(figure->radius * affine_scale(move), HZ_MAX_MAGNITUDE);
        moved.angle += (float)atan2(move.yx, move.xx);
    } else {
        moved.type = HZ_FIGURE_POLYGONS;
        moved.point_count = moved.sides = trace_figure(points, figure, move);
    }
    paint_figure(picture, &moved, style);
}
