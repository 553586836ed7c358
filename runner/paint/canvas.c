#include "paint/canvas.h"

#include <stdlib.h>

bool canvas_create(canvas *picture, int width, int height) {
    size_t area = (size_t)width * (size_t)height;
    pixel *pixels = malloc((area + STAMP_PIXELS) * sizeof(pixel));
    *picture = (canvas){width, height, pixels, pixels ? pixels + area : NULL};
    return pixels != NULL;
}

void canvas_destroy(canvas *picture) {
    free(picture->pixels);
}

void canvas_clear(canvas *picture, color background) {
    pixel value = look_at_distance(&(look){.fill = background}, -1).add;
    const pixel *end = canvas_row(picture, picture->height);
    for (pixel *at = picture->pixels; at < end; at++) {
        *at = value;
    }
}
