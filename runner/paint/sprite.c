#include "paint/sprite.h"

#include "paint/mask.h"
#include "paint/span.h"

#include <math.h>

// Outside these scales a cell is less than a speck, or one pixel of it more than any screen.
static const double SMALLEST_SCALE = 1e-5, LARGEST_SCALE = 1e9;

// A brush that is ready to paint.
typedef struct painter {
    texture cell;
    affine to_cell; // from the canvas
    bool is_additive, is_tinted;
    strip tint;
} painter;

// Two opposite edges of the cell. A point is `across_x` x + `across_y` y + `offset` pixels of the
// canvas from the line midway between them.
typedef struct band {
    double across_x, across_y, offset;
    double half_width;
    double run; // 1 / across_x, or 0 where the edges lie along the rows
} band;

static bool prepare(painter *ready, const brush *with) {
    double scale = affine_scale(with->place);
    if (with->tint.alpha == 0 || !(scale > SMALLEST_SCALE && scale < LARGEST_SCALE)) {
        return false;
    }
    const sheet *cells = with->is_crisp ? with->cells : sheet_for_scale(with->cells, scale);
    ready->cell = sheet_cell(cells, with->cell);
    ready->cell.is_crisp = with->is_crisp;
    ready->cell.repeats_x = with->repeats_x;
    ready->cell.repeats_y = with->repeats_y;
    affine shrink = affine_of_box((double)cells->cell_width / with->cells->cell_width,
                                  (double)cells->cell_height / with->cells->cell_height, 0, 0);
    ready->to_cell = affine_chain(shrink, affine_inverse(with->place));
    ready->is_additive = with->is_additive;
    pixel tint = premultiply(with->tint);
    ready->is_tinted = ~tint != 0;
    for (int i = 0; ready->is_tinted && i < STRIP_PIXELS; i++) {
        ready->tint.pixels[i] = tint;
    }
    return true;
}

static void read_strip(strip *colors, const painter *with, int x, int y, int count) {
    const affine *map = &with->to_cell;
    walk along = {map->xx * (x + 0.5) + map->xy * (y + 0.5) + map->x0,
                  map->yx * (x + 0.5) + map->yy * (y + 0.5) + map->y0, map->xx, map->yx};
    sample_texture(colors, &with->cell, along, count);
    if (with->is_tinted) {
        multiply_strip(colors, &with->tint, count);
    }
}

static band band_of(double by_x, double by_y, double offset, int size, bool repeats) {
    if (repeats) {
        return (band){.half_width = HUGE_VAL};
    }
    double share = 1 / sqrt(by_x * by_x + by_y * by_y), across_x = by_x * share;
    return (band){across_x, by_y * share, (offset - size / 2.0) * share, size / 2.0 * share,
                  fabs(across_x) > 1e-9 ? 1 / across_x : 0};
}

// The pixels at height y that lie at most `margin` outside the band.
static span span_in_band(const band *edges, double y, double margin, span limit) {
    double reach = edges->half_width + margin, middle = edges->across_y * y + edges->offset;
    if (edges->run == 0 || reach < 0) {
        return middle > -reach && middle <= reach ? limit : (span){limit.end, limit.end};
    }
    double centre = -middle * edges->run, half = reach * fabs(edges->run);
    return pixels_between(centre - half, centre + half, limit);
}

static span span_in_cell(const band edges[2], double y, double margin, span limit) {
    return span_in_band(&edges[1], y, margin, span_in_band(&edges[0], y, margin, limit));
}

// The share of a pixel's width that lies within the band.
static double cover_of(const band *edges, double x, double y) {
    double distance = edges->across_x * x + edges->across_y * y + edges->offset;
    return larger(
        smaller(edges->half_width - distance, 0.5) + smaller(edges->half_width + distance, 0.5), 0);
}

// Fades the pixels of `rim`, in a strip that begins at `first`.
static void soften(strip *colors, int first, span rim, const band edges[2], double y) {
    for (int x = rim.first; x < rim.end; x++) {
        pixel *at = &colors->pixels[x - first];
        if (*at) {
            double cover = cover_of(&edges[0], x + 0.5, y) * cover_of(&edges[1], x + 0.5, y);
            *at = fade_pixel(*at, (unsigned)(cover * 256 + 0.5));
        }
    }
}

static void paint_row(canvas *picture, const painter *with, const band edges[2], int y) {
    double margin = with->cell.is_crisp ? 0 : 0.5;
    span all = span_in_cell(edges, y + 0.5, margin, (span){0, picture->width});
    for (int x = all.first; x < all.end; x += STRIP_PIXELS) {
        strip colors;
        int count = strip_length(x, all.end);
        read_strip(&colors, with, x, y, count);
        if (margin > 0) {
            span core = span_in_cell(edges, y + 0.5, -margin, (span){x, x + count});
            soften(&colors, x, (span){x, core.first}, edges, y + 0.5);
            soften(&colors, x, (span){core.end, x + count}, edges, y + 0.5);
        }
        blend_strip(canvas_row(picture, y) + x, &colors, with->is_additive, count);
    }
}

hz_rect brush_bounds(const brush *with) {
    hz_vec2 size = {(float)with->cells->cell_width, (float)with->cells->cell_height};
    return affine_bounds(with->place, (hz_rect){{0, 0}, size});
}

void fit_brush(brush *with, hz_rect area) {
    hz_rect now = brush_bounds(with);
    double x = ((double)area.max.x - area.min.x) / ((double)now.max.x - now.min.x);
    double y = ((double)area.max.y - area.min.y) / ((double)now.max.y - now.min.y);
    if (x > 0 && y > 0) {
        affine fit = affine_of_box(x, y, area.min.x - x * now.min.x, area.min.y - y * now.min.y);
        with->place = affine_chain(fit, with->place);
    }
}

void paint_sprite(canvas *picture, const brush *with) {
    span rows = {0, picture->height};
    if (!with->repeats_x && !with->repeats_y) {
        hz_rect bounds = brush_bounds(with);
        if (bounds.max.x < -1 || bounds.min.x > (float)picture->width + 1) {
            return;
        }
        rows = pixels_between(bounds.min.y - 1, bounds.max.y + 1, rows);
    }
    painter ready;
    if (rows.first == rows.end || !prepare(&ready, with)) {
        return;
    }
    const affine *map = &ready.to_cell;
    const band edges[] = {band_of(map->xx, map->xy, map->x0, ready.cell.width, with->repeats_x),
                          band_of(map->yx, map->yy, map->y0, ready.cell.height, with->repeats_y)};
    for (int y = rows.first; y < rows.end; y++) {
        paint_row(picture, &ready, edges, y);
    }
}

typedef struct masked_painter {
    canvas *picture;
    painter ready;
} masked_painter;

static void paint_masked(void *context, int x, int y, const strip *cover, int count) {
    const masked_painter *with = context;
    strip colors;
    read_strip(&colors, &with->ready, x, y, count);
    multiply_strip(&colors, cover, count);
    blend_strip(canvas_row(with->picture, y) + x, &colors, with->ready.is_additive, count);
}

void paint_texture(canvas *picture, const hz_figure *figures, int count, affine move,
                   const brush *with) {
    masked_painter masked;
    masked.picture = picture;
    if (prepare(&masked.ready, with)) {
        scan_mask(picture, figures, count, move, paint_masked, &masked);
    }
}
