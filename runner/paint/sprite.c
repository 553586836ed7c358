#include "paint/sprite.h"

#include "paint/mask.h"
#include "paint/span.h"
#include "paint/texture.h"

#include <math.h>

// Outside these scales a cell is less than a speck, or one pixel of it more than any screen.
static const double SMALLEST_SCALE = 1e-5, LARGEST_SCALE = 1e9;

// A brush that is ready to paint.
typedef struct painter {
    texture cell;
    affine to_cell; // from the canvas
    pixel tint;
    bool is_additive;
} painter;

// Two opposite edges of the cell. A point is `across_x` x + `across_y` y + `offset` pixels of the
// canvas from the line midway between them.
typedef struct band {
    double across_x, across_y, offset;
    double half_width;
    double run; // 1 / across_x, or 0 where the edges lie along the rows
} band;

static const band ENDLESS = {.half_width = HUGE_VAL};

static bool prepare(painter *ready, const brush *with) {
    double scale = affine_scale(with->place);
    if (with->tint.alpha == 0 || !(scale > SMALLEST_SCALE && scale < LARGEST_SCALE)) {
        return false;
    }
    const sheet *cells = with->is_crisp ? with->cells : sheet_for_scale(with->cells, scale);
    ready->cell = texture_of(cells, with->cell);
    ready->cell.is_crisp = with->is_crisp;
    ready->cell.repeats_x = with->repeats_x;
    ready->cell.repeats_y = with->repeats_y;
    affine shrink = affine_of_box((double)cells->cell_width / with->cells->cell_width,
                                  (double)cells->cell_height / with->cells->cell_height, 0, 0);
    ready->to_cell = affine_chain(shrink, affine_inverse(with->place));
    ready->is_additive = with->is_additive;
    ready->tint = premultiply(with->tint);
    return true;
}

static void tint_colors(strip *colors, const painter *with, int count) {
    if (~with->tint) {
        tint_strip(colors, with->tint, count);
    }
}

static void read_strip(strip *colors, const painter *with, int x, int y, int count) {
    const affine *map = &with->to_cell;
    walk across = {map->xx * (x + 0.5) + map->xy * (y + 0.5) + map->x0, map->xx};
    walk down = {map->yx * (x + 0.5) + map->yy * (y + 0.5) + map->y0, map->yx};
    sample_line(colors, &with->cell, across, down, count);
    tint_colors(colors, with, count);
}

static band band_of(double by_x, double by_y, double offset, int size, bool repeats) {
    if (repeats) {
        return ENDLESS;
    }
    double share = 1 / sqrt(by_x * by_x + by_y * by_y), across_x = by_x * share;
    return (band){across_x, by_y * share, (offset - size / 2.0) * share, size / 2.0 * share,
                  fabs(across_x) > 1e-9 ? 1 / across_x : 0};
}

// The pixels at height y that lie at most `margin` outside the band.
static inline span span_in_band(const band *edges, double y, double margin, span limit) {
    double reach = edges->half_width + margin, middle = edges->across_y * y + edges->offset;
    if (edges->run == 0 || reach < 0) {
        return middle > -reach && middle <= reach ? limit : (span){limit.end, limit.end};
    }
    double centre = -middle * edges->run, half = reach * fabs(edges->run);
    return pixels_between(centre - half, centre + half, limit);
}

static inline span span_in_cell(const band edges[2], double y, double margin, span limit) {
    return span_in_band(&edges[1], y, margin, span_in_band(&edges[0], y, margin, limit));
}

// The share of a pixel's width that lies within the band.
static double cover_of(const band *edges, double x, double y) {
    double distance = edges->across_x * x + edges->across_y * y + edges->offset;
    return larger(
        smaller(edges->half_width - distance, 0.5) + smaller(edges->half_width + distance, 0.5), 0);
}

// Fades the pixels by how far they lie outside two bands.
static inline void soften(strip *colors, span part, const band edges[2], double y) {
    span core = span_in_cell(edges, y, -0.5, part);
    for (int x = part.first; x < part.end; x++) {
        x = x == core.first ? core.end : x;
        pixel *at = &colors->pixels[x - part.first];
        if (x < part.end && *at) {
            double cover = cover_of(&edges[0], x + 0.5, y) * cover_of(&edges[1], x + 0.5, y);
            *at = fade_pixel(*at, (unsigned)(cover * 256 + 0.5));
        }
    }
}

static double margin_of(const painter *with) {
    return with->cell.is_crisp ? 0 : 0.5;
}

static void paint_turned(canvas *picture, const painter *with, const band edges[2], span rows) {
    for (int y = rows.first; y < rows.end; y++) {
        span all = span_in_cell(edges, y + 0.5, margin_of(with), (span){0, picture->width});
        for (int x = all.first; x < all.end; x += STRIP_PIXELS) {
            strip colors;
            int count = strip_length(x, all.end);
            prefetch_pixels(canvas_row(picture, y + 2 < rows.end ? y + 2 : y) + x, count);
            read_strip(&colors, with, x, y, count);
            if (!with->cell.is_crisp) {
                soften(&colors, (span){x, x + count}, edges, y + 0.5);
            }
            blend_strip(canvas_row(picture, y) + x, &colors, with->is_additive, count);
        }
    }
}

// A row of an upright cell, stretched to the canvas's columns. Several of its rows can share one.
typedef struct stretched_row {
    int index;
    bool is_clear;
    strip colors;
} stretched_row;

// Finds it among the two, or puts it in the place of the one that is not `spared`.
static const stretched_row *stretch_row(stretched_row kept[2], int index, int spared,
                                        const painter *with, const band *sides, span columns) {
    stretched_row *row =
        &kept[kept[0].index != index && (kept[1].index == index || kept[0].index == spared)];
    if (row->index != index) {
        int count = columns.end - columns.first;
        const affine *map = &with->to_cell;
        walk across = {map->xx * (columns.first + 0.5) + map->x0, map->xx};
        sample_row(&row->colors, &with->cell, index, across, count);
        row->index = index;
        row->is_clear = is_strip_clear(&row->colors, count);
        tint_colors(&row->colors, with, count);
        if (!with->cell.is_crisp) {
            soften(&row->colors, columns, (const band[]){*sides, ENDLESS}, 0);
        }
    }
    return row;
}

static void paint_upright_columns(canvas *picture, const painter *with, const band edges[2],
                                  span columns, span rows) {
    stretched_row kept[2];
    kept[0].index = kept[1].index = -1;
    kept[0].is_clear = kept[1].is_clear = true;
    int count = columns.end - columns.first;
    for (int y = rows.first; y < rows.end; y++) {
        span in_cell = span_in_band(&edges[1], y + 0.5, margin_of(with), columns);
        if (in_cell.first == in_cell.end) {
            continue;
        }
        row_pair about = rows_about(&with->cell, with->to_cell.yy * (y + 0.5) + with->to_cell.y0);
        const stretched_row *upper =
            stretch_row(kept, about.upper, about.lower, with, edges, columns);
        const stretched_row *lower =
            stretch_row(kept, about.lower, about.upper, with, edges, columns);
        if (upper->is_clear && lower->is_clear) {
            continue;
        }
        prefetch_pixels(canvas_row(picture, y + 1 < rows.end ? y + 1 : y) + columns.first, count);
        double cover = with->cell.is_crisp ? 1 : cover_of(&edges[1], 0, y + 0.5);
        const strip *colors = &upper->colors;
        strip mixed;
        if (about.share > 0 || cover < 1) {
            mix_strips(&mixed, upper->colors.pixels, lower->colors.pixels, about.share, count);
            colors = &mixed;
        }
        if (cover < 1) {
            tint_strip(&mixed, (pixel)(cover * 255 + 0.5) * 0x01010101, count);
        }
        blend_strip(canvas_row(picture, y) + columns.first, colors, with->is_additive, count);
    }
}

static void paint_upright(canvas *picture, const painter *with, const band edges[2], span rows) {
    span all = span_in_band(&edges[0], 0, margin_of(with), (span){0, picture->width});
    for (int x = all.first; x < all.end; x += STRIP_PIXELS) {
        paint_upright_columns(picture, with, edges, (span){x, x + strip_length(x, all.end)}, rows);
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
    if (map->xy == 0 && map->yx == 0) {
        paint_upright(picture, &ready, edges, rows);
    } else {
        paint_turned(picture, &ready, edges, rows);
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
    multiply_strips(&colors, cover, count);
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
