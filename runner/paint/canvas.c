#include "paint/canvas.h"

#include "paint/span.h"
#include "paint/strip.h"

#include <stdlib.h>

bool canvas_create(canvas *picture, int width, int height) {
    size_t area = (size_t)width * (size_t)height + BLOCK;
    pixel *pixels = calloc(area + SCRATCH_PIXELS + BLOCK, sizeof(pixel));
    *picture = (canvas){width, height, width, pixels, pixels ? pixels + area : NULL};
    return pixels != NULL;
}

void canvas_destroy(canvas *picture) {
    free(picture->pixels);
}

canvas canvas_part(const canvas *whole, hz_rect area) {
    span columns = pixels_between(area.min.x, area.max.x, (span){0, whole->width});
    span rows = pixels_between(area.min.y, area.max.y, (span){0, whole->height});
    return (canvas){columns.end - columns.first, rows.end - rows.first, whole->stride,
                    canvas_row(whole, rows.first) + columns.first, whole->scratch};
}

void canvas_clear(canvas *picture, color background) {
    pixel value = premultiply(background) & RGB_BITS;
    for (int y = 0, width = picture->width; y < picture->height; y++) {
        pixel *row = canvas_row(picture, y);
        for (int x = 0; x < width; x++) {
            row[x] = value;
        }
    }
}

void canvas_veil(canvas *picture, color veil) {
    for (int y = 0; y < picture->height; y++) {
        blend_evenly(canvas_row(picture, y), picture->width,
                     look_at_distance(&(look){.fill = veil}, -1));
    }
}
