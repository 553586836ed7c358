#include "paint/stamps.h"

#include <math.h>
#include <string.h>

enum {
    BLOCK = 4,       // pixels blended at once
    MAX_OFFSETS = 4, // within a pixel, along each axis
    DIRECTIONS = 64, // of a rectangle, in half a turn
};

// A smaller bullet could fall between pixel centres, so it is painted this large, and fainter.
static const float SMALLEST_HALF_SIZE = 0.5f;

// All the stamps of one swarm. Each is `height` rows of `add`, and then as many of `keep`.
typedef struct stamp_set {
    look style;
    hz_vec2 half_size; // the shape is this rectangle, grown by `radius`
    float radius;
    int offsets;
    int width, height;
    pixel *memory;
    bool ready[DIRECTIONS * MAX_OFFSETS * MAX_OFFSETS];
} stamp_set;

// Directions are evenly spaced along |x| + |y| = 1, which needs no arctangent.
static int direction_index(hz_vec2 axis) {
    float length = fabsf(axis.x) + fabsf(axis.y);
    if (!(length > 0)) {
        return 0;
    }
    float x = (axis.y < 0 ? -axis.x : axis.x) / length;
    return (int)((1 - x) * (DIRECTIONS / 2.0f) + 0.5f) % DIRECTIONS;
}

static hz_vec2 direction_axis(int index) {
    float x = 1 - (float)index / (DIRECTIONS / 2.0f);
    return hz_vec2_normalize((hz_vec2){x, 1 - fabsf(x)});
}

static float distance_at(const stamp_set *set, hz_vec2 axis, float x, float y) {
    float along = fabsf(x * axis.x + y * axis.y) - set->half_size.x;
    float across = fabsf(y * axis.x - x * axis.y) - set->half_size.y;
    if (along > 0 && across > 0) {
        return sqrtf(along * along + across * across) - set->radius;
    }
    return (along > across ? along : across) - set->radius;
}

// The bullet's centre lies within half a pixel of the middle of the stamp's first square.
static void shade_stamp(const stamp_set *set, int index, pixel *stamp) {
    int places = set->offsets;
    float corner = (float)(set->height - 1) / 2;
    int column = index % places, row = index / places % places;
    float center_x = corner + (float)column / (float)places;
    float center_y = corner + (float)row / (float)places;
    hz_vec2 axis = direction_axis(index / (places * places));
    pixel *keep = stamp + (ptrdiff_t)set->width * set->height;
    for (int y = 0; y < set->height; y++) {
        for (int x = 0; x < set->width; x++) {
            float distance =
                distance_at(set, axis, (float)x + 0.5f - center_x, (float)y + 0.5f - center_y);
            blend shade = look_at_distance(&set->style, distance);
            *stamp++ = shade.add;
            *keep++ = shade.keep;
        }
    }
}

// A loop of fixed length over bytes, which compilers turn into a few vector instructions.
static void blend_block(pixel *under, const pixel *add, const pixel *keep) {
    uint8_t bytes[BLOCK * sizeof(pixel)];
    memcpy(bytes, under, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = blend_byte(bytes[i], ((const uint8_t *)add)[i], ((const uint8_t *)keep)[i]);
    }
    memcpy(under, bytes, sizeof bytes);
}

static void press_clipped(canvas picture, const pixel *stamp, int width, int height, int left,
                          int top) {
    int end_x = left + width > picture.width ? picture.width - left : width;
    int end_y = top + height > picture.height ? picture.height - top : height;
    for (int y = top < 0 ? -top : 0; y < end_y; y++) {
        pixel *row = canvas_row(&picture, top + y);
        const pixel *add = stamp + (ptrdiff_t)y * width, *keep = add + (ptrdiff_t)width * height;
        for (int x = left < 0 ? -left : 0; x < end_x; x++) {
            row[left + x] = blend_pixel(row[left + x], (blend){add[x], keep[x]});
        }
    }
}

static void press_stamp(canvas picture, const pixel *stamp, int width, int height, int left,
                        int top) {
    if (left < 0 || top < 0 || left + width > picture.width || top + height > picture.height) {
        press_clipped(picture, stamp, width, height, left, top);
        return;
    }
    const pixel *keep = stamp + (ptrdiff_t)width * height;
    for (int x = 0; x < width; x += BLOCK) {
        pixel *column = canvas_row(&picture, top) + left + x;
        for (ptrdiff_t y = 0; y < height; y++) {
            blend_block(column + y * picture.width, stamp + y * width + x, keep + y * width + x);
        }
    }
}

static void paint_bullet(canvas picture, stamp_set *set, hz_vec2 center, int direction) {
    // The stamp's corner, shifted by its size so that whatever can be seen is positive and casts
    // round down.
    int places = set->offsets, shift = set->height;
    float to_corner = (float)shift - (float)(set->height - 1) / 2 + 0.5f / (float)places;
    float x = center.x + to_corner, y = center.y + to_corner;
    if (!(x >= 0 && x < (float)(picture.width + shift) && y >= 0 &&
          y < (float)(picture.height + shift))) {
        return;
    }
    int column = (int)(x * (float)places) & (places - 1);
    int row = (int)(y * (float)places) & (places - 1);
    int index = (direction * places + row) * places + column;
    pixel *stamp = set->memory + (ptrdiff_t)index * 2 * set->width * set->height;
    if (!set->ready[index]) {
        shade_stamp(set, index, stamp);
        set->ready[index] = true;
    }
    press_stamp(picture, stamp, set->width, set->height, (int)x - shift, (int)y - shift);
}

// Returns the share of its new size that a half-size had.
static float grow_to_be_seen(float *half_size) {
    float share = *half_size > 0 ? fminf(*half_size / SMALLEST_HALF_SIZE, 1) : 1;
    *half_size = fmaxf(*half_size, SMALLEST_HALF_SIZE);
    return share;
}

static void take_shape(stamp_set *set, const hz_figure *figure) {
    float strength = 1;
    if (figure->kind == HZ_FIGURE_CIRCLES) {
        set->radius = figure->radius;
        strength = grow_to_be_seen(&set->radius);
        strength *= strength;
    } else {
        const hz_vec2 *corners = figure->points;
        set->half_size.x = hz_vec2_length(hz_vec2_sub(corners[1], corners[0])) / 2;
        set->half_size.y = hz_vec2_length(hz_vec2_sub(corners[2], corners[1])) / 2;
        strength = grow_to_be_seen(&set->half_size.x) * grow_to_be_seen(&set->half_size.y);
    }
    set->style.fill.alpha = (uint8_t)ceilf(set->style.fill.alpha * strength);
}

// Chooses the stamps' size, and as many offsets as are worth their shading and have room.
static bool lay_out(stamp_set *set, int directions, int bullets) {
    float reach = hz_vec2_length(set->half_size) + set->radius + look_reach(&set->style);
    if (!(reach < MAX_CANVAS_SIDE)) {
        return false;
    }
    set->height = (int)ceilf(2 * reach);
    set->width = (set->height + BLOCK - 1) / BLOCK * BLOCK;
    int64_t pixels = (int64_t)2 * set->width * set->height * directions;
    bool is_large = set->height > 32;
    set->offsets = is_large || (directions > 1 && bullets > DIRECTIONS) ? 2 : MAX_OFFSETS;
    while (set->offsets > 0 && pixels * set->offsets * set->offsets > STAMP_PIXELS) {
        set->offsets /= 2;
    }
    return set->offsets > 0;
}

bool paint_stamps(canvas *picture, const hz_figure *figure, const look *style) {
    bool circles = figure->kind == HZ_FIGURE_CIRCLES;
    bool rectangles = figure->kind == HZ_FIGURE_POLYGONS && figure->sides == 4;
    if (figure->point_count == 0 || !(circles || rectangles)) {
        return false;
    }
    stamp_set set = {.style = *style, .memory = picture->stamps};
    int stride = circles ? 1 : 4;
    take_shape(&set, figure);
    if (!lay_out(&set, circles ? 1 : DIRECTIONS, figure->point_count / stride)) {
        return false;
    }
    for (int i = 0; i < figure->point_count; i += stride) {
        const hz_vec2 *at = &figure->points[i];
        hz_vec2 center = circles ? *at : hz_vec2_scale(hz_vec2_add(at[0], at[2]), 0.5f);
        int direction = circles ? 0 : direction_index(hz_vec2_sub(at[1], at[0]));
        paint_bullet(*picture, &set, center, direction);
    }
    return true;
}
