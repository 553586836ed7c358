#include "brush.h"

#include <png.h>

#include <math.h>
#include <stdlib.h>

enum { FINENESS = 4 }; // samples along a pixel's side

ink rgb(uint32_t hex) {
    return (ink){(hex >> 16 & 255) / 255.0, (hex >> 8 & 255) / 255.0, (hex & 255) / 255.0, 1};
}

ink faded(ink color, double alpha) {
    color.alpha *= alpha;
    return color;
}

ink mixed(ink from, ink to, double share) {
    double t = fmin(fmax(share, 0), 1), s = 1 - t;
    return (ink){from.red * s + to.red * t, from.green * s + to.green * t,
                 from.blue * s + to.blue * t, from.alpha * s + to.alpha * t};
}

double ramp(double value, double from, double to) {
    double t = fmin(fmax((value - from) / (to - from), 0), 1);
    return t * t * (3 - 2 * t);
}

double noise(int index) {
    double wave = sin(index * 91.7 + 3.1) * 24631.7;
    return wave - floor(wave);
}

point polar(double angle, double radius) {
    return (point){cos(angle) * radius, sin(angle) * radius};
}

bool sheet_create(sheet *page, int cell_width, int cell_height, int columns, int rows) {
    *page = (sheet){cell_width * columns, cell_height * rows, cell_width, cell_height, {0, 0}, 0};
    page->samples =
        calloc((size_t)page->width * (size_t)page->height, sizeof(ink[FINENESS][FINENESS]));
    return page->samples;
}

void sheet_destroy(sheet *page) {
    free(page->samples);
}

static ink *sample_at(const sheet *page, int x, int y) {
    int width = page->width * FINENESS;
    return &page->samples[y * width + (x % width + width) % width];
}

static png_byte to_byte(double value) {
    return (png_byte)lround(value * 255);
}

static void average(const sheet *page, int x, int y, png_byte pixel[4]) {
    ink sum = {0};
    for (int i = 0; i < FINENESS * FINENESS; i++) {
        ink one = *sample_at(page, x * FINENESS + i % FINENESS, y * FINENESS + i / FINENESS);
        sum = (ink){sum.red + one.red, sum.green + one.green, sum.blue + one.blue,
                    sum.alpha + one.alpha};
    }
    pixel[3] = to_byte(sum.alpha / (FINENESS * FINENESS));
    if (pixel[3] > 0) {
        pixel[0] = to_byte(sum.red / sum.alpha);
        pixel[1] = to_byte(sum.green / sum.alpha);
        pixel[2] = to_byte(sum.blue / sum.alpha);
    }
}

bool sheet_save(const sheet *page, const char *path) {
    png_byte *pixels = calloc((size_t)page->width * (size_t)page->height, 4);
    if (!pixels) {
        return false;
    }
    for (int i = 0; i < page->width * page->height; i++) {
        average(page, i % page->width, i / page->width, &pixels[4 * i]);
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)page->width,
                       .height = (png_uint_32)page->height,
                       .format = PNG_FORMAT_RGBA};
    bool written = png_image_write_to_file(&image, path, 0, pixels, 0, NULL);
    free(pixels);
    return written;
}

void enter_cell(sheet *page, int cell) {
    div_t place = div(cell, page->width / page->cell_width);
    page->origin =
        (point){(place.rem + 0.5) * page->cell_width, (place.quot + 0.5) * page->cell_height};
}

void shade(sheet *page, point min, point max, ink (*shader)(point at, const void *data),
           const void *data) {
    point origin = page->origin;
    int left = (int)lround((origin.x + min.x) * FINENESS);
    int right = (int)lround((origin.x + max.x) * FINENESS);
    int top = (int)lround(fmax(origin.y + min.y, 0) * FINENESS);
    int bottom = (int)lround(fmin(origin.y + max.y, page->height) * FINENESS);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            point at = {(x + 0.5) / FINENESS - origin.x, (y + 0.5) / FINENESS - origin.y};
            ink color = shader(at, data), *sample = sample_at(page, x, y);
            *sample = mixed(*sample, (ink){color.red, color.green, color.blue, 1}, color.alpha);
        }
    }
}

static ink flat(point at, const void *color) {
    (void)at;
    return *(const ink *)color;
}

void box(sheet *page, ink color, point min, point max) {
    shade(page, min, max, flat, &color);
}

typedef struct spot {
    ink color;
    point center, radii;
    bool is_soft;
} spot;

static ink within_spot(point at, const void *data) {
    const spot *it = data;
    double out = hypot((at.x - it->center.x) / it->radii.x, (at.y - it->center.y) / it->radii.y);
    return faded(it->color, out > 1 ? 0 : it->is_soft ? pow(1 - out, 2) : 1);
}

static void paint_spot(sheet *page, spot it) {
    shade(page, (point){it.center.x - it.radii.x, it.center.y - it.radii.y},
          (point){it.center.x + it.radii.x, it.center.y + it.radii.y}, within_spot, &it);
}

void oval(sheet *page, ink color, point center, point radii) {
    paint_spot(page, (spot){color, center, radii, false});
}

void disc(sheet *page, ink color, point center, double radius) {
    oval(page, color, center, (point){radius, radius});
}

void glow(sheet *page, ink color, point center, double radius) {
    paint_spot(page, (spot){color, center, {radius, radius}, true});
}

// Negative inside.
static double distance_to(const facet *face, point at) {
    const point corners[] = {face->a, face->b, face->c, face->a};
    double nearest = INFINITY;
    int lefts = 0;
    for (int i = 0; i < 3; i++) {
        point edge = {corners[i + 1].x - corners[i].x, corners[i + 1].y - corners[i].y};
        point to = {at.x - corners[i].x, at.y - corners[i].y};
        double along = (to.x * edge.x + to.y * edge.y) / (edge.x * edge.x + edge.y * edge.y);
        along = fmin(fmax(along, 0), 1);
        nearest = fmin(nearest, hypot(to.x - edge.x * along, to.y - edge.y * along));
        lefts += edge.x * to.y - edge.y * to.x > 0;
    }
    return lefts % 3 == 0 ? -nearest : nearest;
}

typedef struct patch {
    facet face;
    ink shadow, light;
    double margin; // how far it reaches beyond the triangle
} patch;

// The tone falls off from the first corner, and rises again in the creases.
static ink within_patch(point at, const void *data) {
    const patch *it = data;
    const facet *face = &it->face;
    double outside = distance_to(face, at);
    double size = hypot(face->b.x - face->a.x, face->b.y - face->a.y);
    double falloff = hypot(at.x - face->a.x, at.y - face->a.y) / size;
    double tone = face->tone + 0.08 - 0.16 * falloff + (outside > -0.45 ? 0.2 : 0);
    return faded(mixed(it->shadow, it->light, tone), outside <= it->margin);
}

static void paint_patch(sheet *page, patch it) {
    point a = it.face.a, b = it.face.b, c = it.face.c;
    double room = it.margin + 1;
    shade(page, (point){fmin(a.x, fmin(b.x, c.x)) - room, fmin(a.y, fmin(b.y, c.y)) - room},
          (point){fmax(a.x, fmax(b.x, c.x)) + room, fmax(a.y, fmax(b.y, c.y)) + room}, within_patch,
          &it);
}

void triangle(sheet *page, ink color, point a, point b, point c) {
    paint_patch(page, (patch){{0, a, b, c}, color, color, 0});
}

void fold(sheet *page, paper stock, const facet *facets, int count) {
    ink line = rgb(0x1a1030);
    for (int i = 0; i < count; i++) {
        paint_patch(page, (patch){facets[i], line, line, 1.1});
    }
    for (int i = 0; i < count; i++) {
        paint_patch(page, (patch){facets[i], rgb(stock.shadow), rgb(stock.light), 0.01});
    }
}
