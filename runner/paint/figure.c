#include "paint/figure.h"

#include "paint/convex.h"
#include "paint/path.h"

#include <math.h>

static const float SMALLEST_RADIUS = 0.5f; // pixels; it lets a point be seen

static void paint_line(canvas *picture, hz_vec2 a, hz_vec2 b, color ink) {
    hz_vec2 along = hz_vec2_scale(hz_vec2_normalize(hz_vec2_sub(b, a)), OUTLINE_WIDTH / 2);
    hz_vec2 across = {-along.y, along.x};
    hz_vec2 corners[] = {hz_vec2_sub(a, across), hz_vec2_sub(b, across), hz_vec2_add(b, across),
                         hz_vec2_add(a, across)};
    paint_polygon(picture, corners, 4, &(look){.fill = ink});
}

// An outlined circle has a spoke, which shows it turning.
static void paint_wheel(canvas *picture, const hz_figure *figure, hz_vec2 center,
                        const look *style) {
    paint_circle(picture, center, fmaxf(figure->radius, SMALLEST_RADIUS), style);
    if (style->outline.alpha && !figure->hollow && figure->radius > 2 * OUTLINE_WIDTH) {
        hz_vec2 spoke =
            hz_vec2_scale(hz_vec2_from_angle(figure->angle), figure->radius - OUTLINE_WIDTH);
        paint_line(picture, center, hz_vec2_add(center, spoke), style->outline);
    }
}

void paint_figure(canvas *picture, const hz_figure *figure, const look *style) {
    color line_color = style->outline.alpha ? style->outline : style->fill;
    const look outline_only = {.outline = line_color};
    if (figure->hollow) {
        style = &outline_only;
    }
    const look fill_only = {.fill = style->fill, .is_crisp = true};
    if (figure->is_piece) {
        style = &fill_only;
    }
    const hz_vec2 *points = figure->points;
    switch (figure->kind) {
    case HZ_FIGURE_LINES:
        for (int i = 0; i + 1 < figure->point_count; i += 2) {
            paint_line(picture, points[i], points[i + 1], line_color);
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
