#include "paint/sheet.h"

#include "paint/texture.h"

#include <stdlib.h>

// Below this scale the next smaller copy looks better than a mix of four pixels.
static const double SMALLEST_SCALE = 0.6;

image image_create(int width, int height) {
    size_t area = (size_t)width * (size_t)(height + 1) + 1; // with the slack that a texture needs
    return (image){width, height, calloc(area, sizeof(pixel))};
}

int sheet_columns(const sheet *cells) {
    return cells->source.width / cells->cell_width;
}

int sheet_cell_count(const sheet *cells) {
    return sheet_columns(cells) * (cells->source.height / cells->cell_height);
}

pixel *sheet_cell_corner(const sheet *cells, int index) {
    int x = index % sheet_columns(cells) * cells->cell_width;
    int y = index / sheet_columns(cells) * cells->cell_height;
    return cells->source.pixels + (ptrdiff_t)y * cells->source.width + x;
}

static void shrink_cell(const sheet *half, const sheet *whole, int index) {
    texture from = texture_of(whole, index);
    double step_x = (double)from.width / half->cell_width;
    double step_y = (double)from.height / half->cell_height;
    for (int y = 0; y < half->cell_height; y++) {
        pixel *row = sheet_cell_corner(half, index) + (ptrdiff_t)y * half->source.width;
        for (int x = 0; x < half->cell_width; x += STRIP_PIXELS) {
            strip colors;
            int count = strip_length(x, half->cell_width);
            sample_line(&colors, &from, (walk){(x + 0.5) * step_x, step_x},
                        (walk){(y + 0.5) * step_y, 0}, count);
            memcpy(row + x, colors.pixels, (size_t)count * sizeof(pixel));
        }
    }
}

static sheet *make_half(const sheet *whole) {
    int width = (whole->cell_width + 1) / 2, height = (whole->cell_height + 1) / 2;
    int columns = sheet_columns(whole), count = sheet_cell_count(whole);
    image source = image_create(columns * width, count / columns * height);
    sheet *half = source.pixels ? malloc(sizeof *half) : NULL;
    if (!half) {
        free(source.pixels);
        return NULL;
    }
    *half = (sheet){source, width, height, NULL};
    for (int i = 0; i < count; i++) {
        shrink_cell(half, whole, i);
    }
    return half;
}

sheet *sheet_for_scale(sheet *cells, double scale) {
    while (scale < SMALLEST_SCALE && (cells->cell_width > 1 || cells->cell_height > 1)) {
        if (!cells->half) {
            cells->half = make_half(cells);
        }
        if (!cells->half) {
            break;
        }
        cells = cells->half;
        scale *= 2;
    }
    return cells;
}

void sheet_free_copies(sheet *cells) {
    while (cells->half) {
        sheet *copy = cells->half;
        cells->half = copy->half;
        free(copy->source.pixels);
        free(copy);
    }
}
