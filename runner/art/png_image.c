#include "art/png_image.h"

#include <png.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_SIZE = 8 };

static void premultiply_all(image *picture) {
    for (int i = 0; i < picture->width * picture->height; i++) {
        color straight;
        memcpy(&straight, &picture->pixels[i], sizeof straight);
        picture->pixels[i] = premultiply(straight);
    }
}

static image damaged(const png_image *file, char reason[REASON_SIZE]) {
    (void)snprintf(reason, REASON_SIZE, "is a damaged PNG image (%s)", file->message);
    return (image){0};
}

static image read_pixels(png_image *file, size_t most_pixels, char reason[REASON_SIZE]) {
    if (file->width > MAX_IMAGE_SIDE || file->height > MAX_IMAGE_SIDE) {
        (void)snprintf(reason, REASON_SIZE, "is %u by %u pixels; an image may be up to %d by %d",
                       file->width, file->height, MAX_IMAGE_SIDE, MAX_IMAGE_SIDE);
        return (image){0};
    }
    if ((size_t)file->width * file->height > most_pixels) {
        (void)snprintf(reason, REASON_SIZE,
                       "is %u by %u pixels, but the game's other images leave room for only %zu",
                       file->width, file->height, most_pixels);
        return (image){0};
    }
    image picture = image_create((int)file->width, (int)file->height);
    if (!picture.pixels) {
        (void)snprintf(reason, REASON_SIZE, "does not fit in memory");
        return picture;
    }
    file->format = PNG_FORMAT_RGBA;
    file->flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // as paint programs mean it
    if (!png_image_finish_read(file, NULL, picture.pixels, 0, NULL)) {
        free(picture.pixels);
        return damaged(file, reason);
    }
    premultiply_all(&picture);
    return picture;
}

image decode_png(const void *bytes, size_t size, size_t most_pixels, char reason[REASON_SIZE]) {
    if (size < SIGNATURE_SIZE || png_sig_cmp(bytes, 0, SIGNATURE_SIZE) != 0) {
        (void)snprintf(reason, REASON_SIZE, "is %s; save it as a PNG image",
                       size ? "not in the PNG format" : "empty");
        return (image){0};
    }
    png_image file = {.version = PNG_IMAGE_VERSION};
    image picture = png_image_begin_read_from_memory(&file, bytes, size)
                        ? read_pixels(&file, most_pixels, reason)
                        : damaged(&file, reason);
    png_image_free(&file);
    return picture;
}
