#include "strokes.h"

#include <math.h>
#include <string.h>

#define MOST_PIXELS 1.0e6 // HSP's sums of coordinates must not overflow

static struct {
    int rgb;      // -1 for none yet
    int image[5]; // the fields of the latest OBAQ_STROKE_IMAGE
    bool is_short_of_memory;
} pen;

void begin_strokes(void) {
    layer.strokes.count = 0;
    memset(&pen, 0, sizeof pen);
    pen.rgb = -1;
}

bool end_strokes(void) {
    layer.strokes.count = pen.is_short_of_memory ? 0 : layer.strokes.count;
    return !pen.is_short_of_memory;
}

static void put(int value) {
    pen.is_short_of_memory =
        pen.is_short_of_memory || !RESERVE(layer.strokes, layer.strokes.count + 1LL);
    if (!pen.is_short_of_memory) {
        layer.strokes.items[layer.strokes.count++] = value;
    }
}

static void put_pixels(float value) {
    put((int)fmax(-MOST_PIXELS, fmin(value, MOST_PIXELS)));
}

void stroke_color(int rgb) {
    rgb &= 0xffffff;
    if (rgb != pen.rgb) {
        pen.rgb = rgb;
        put(OBAQ_STROKE_COLOR);
        put(rgb >> 16);
        put(rgb >> 8 & 0xff);
        put(rgb & 0xff);
    }
}

void stroke_image(const material_look *look, obaq_image image) {
    int fields[] = {look->image, look->gmode, look->rate, image.cell_width, image.cell_height};
    if (memcmp(fields, pen.image, sizeof fields) != 0) {
        memcpy(pen.image, fields, sizeof fields);
        put(OBAQ_STROKE_IMAGE);
        for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
            put(fields[i]);
        }
    }
}

void stroke_path(int count) {
    put(OBAQ_STROKE_PATH);
    put(count);
}

void stroke_point(hz_vec2 point) {
    put_pixels(point.x);
    put_pixels(point.y);
}

void stroke_dot(hz_vec2 point) {
    put(OBAQ_STROKE_DOT);
    stroke_point(point);
}

void stroke_ring(hz_vec2 center, hz_vec2 radii) {
    radii = (hz_vec2){fabsf(radii.x), fabsf(radii.y)};
    put(OBAQ_STROKE_RING);
    stroke_point(hz_vec2_sub(center, radii));
    stroke_point(hz_vec2_add(center, radii));
}

void stroke_sprite(hz_vec2 cell, hz_vec2 center, hz_vec2 size, float angle) {
    put(OBAQ_STROKE_SPRITE);
    stroke_point(cell);
    stroke_point(center);
    stroke_point(size);
    put((int)lround(1.0e6 * fmod(angle, 2.0 * HZ_PI)));
}

static void put_corners(const hz_vec2 corners[4]) {
    for (int i = 0; i < 8; i++) {
        put_pixels(i < 4 ? corners[i].x : corners[i - 4].y);
    }
}

void stroke_quad(const hz_vec2 corners[4], const hz_vec2 in_image[4]) {
    put(OBAQ_STROKE_QUAD);
    put_corners(corners);
    put_corners(in_image);
}

OBAQ_COMMAND obaq_getstrokes(int *list, int capacity) {
    int count = capacity < layer.strokes.count ? capacity : layer.strokes.count;
    if (count > 0) {
        memcpy(list, layer.strokes.items, (size_t)count * sizeof *list);
    }
    return DONE;
}
