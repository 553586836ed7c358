// Row by row, each piece of the path lowers the distances of the pixels that it is near.
#include "paint/path.h"

#include <math.h>

typedef struct piece {
    double x, y, travel_x, travel_y;
} piece;

// The squared distances of a row's pixels from the path, from `first` up to `end`.
typedef struct row_distances {
    float squares[MAX_CANVAS_SIDE];
    int first, end;
} row_distances;

static double within(double value, double low, double high) {
    if (value < low) {
        return low;
    }
    return value < high ? value : high;
}

static void widen(row_distances *row, int first, int end) {
    if (row->first == row->end) {
        row->first = row->end = first;
    }
    while (row->first > first) {
        row->squares[--row->first] = HUGE_VALF;
    }
    while (row->end < end) {
        row->squares[row->end++] = HUGE_VALF;
    }
}

static void measure(row_distances *row, int width, double y, piece line, double reach) {
    // The part of the piece that is within reach of this height.
    double low = 0, high = 1;
    if (line.travel_y != 0) {
        low = within((y - reach - line.y) / line.travel_y, 0, 1);
        high = within((y + reach - line.y) / line.travel_y, 0, 1);
    }
    double a = line.x + low * line.travel_x, b = line.x + high * line.travel_x;
    int first = (int)within((a < b ? a : b) - reach, 0, width);
    int end = (int)within((a < b ? b : a) + reach + 1, first, width);
    widen(row, first, end);

    double scale = 1 / (line.travel_x * line.travel_x + line.travel_y * line.travel_y + 1e-12);
    for (int x = first; x < end; x++) {
        double dx = x + 0.5 - line.x, dy = y - line.y;
        double along = within((dx * line.travel_x + dy * line.travel_y) * scale, 0, 1);
        dx -= along * line.travel_x;
        dy -= along * line.travel_y;
        float square = (float)(dx * dx + dy * dy);
        row->squares[x] = square < row->squares[x] ? square : row->squares[x];
    }
}

static void paint_row(pixel *pixels, const row_distances *row, float radius, const look *style) {
    float reach = radius + look_reach(style);
    const look core = {.fill = {255, 255, 255, style->fill.alpha}, .glow = 0.6f * radius};
    bool has_core = style->glow > 0 && radius >= 1;
    for (int x = row->first; x < row->end; x++) {
        if (row->squares[x] < reach * reach) {
            float distance = sqrtf(row->squares[x]);
            pixels[x] = blend_pixel(pixels[x], look_at_distance(style, distance - radius));
            if (has_core && distance < radius) {
                pixels[x] =
                    blend_pixel(pixels[x], look_at_distance(&core, distance - 0.4f * radius));
            }
        }
    }
}

void paint_path(canvas *picture, const hz_vec2 *points, int count, float radius,
                const look *style) {
    float reach = radius + look_reach(style), top = HUGE_VALF, bottom = -HUGE_VALF;
    for (int i = 0; i < count; i++) {
        top = fminf(top, points[i].y - reach);
        bottom = fmaxf(bottom, points[i].y + reach);
    }
    row_distances row;
    int end = (int)within(bottom + 1, 0, picture->height);
    for (int y = (int)within(top, 0, picture->height); y < end; y++) {
        row.first = row.end = 0;
        float above = (float)y + 0.5f - reach, below = (float)y + 0.5f + reach;
        for (int i = 0; i + 1 < count; i++) {
            hz_vec2 a = points[i], b = points[i + 1];
            if ((a.y > above || b.y > above) && (a.y < below || b.y < below)) {
                piece line = {a.x, a.y, (double)b.x - a.x, (double)b.y - a.y};
                measure(&row, picture->width, y + 0.5, line, reach);
            }
        }
        paint_row(canvas_row(picture, y), &row, radius, style);
    }
}
