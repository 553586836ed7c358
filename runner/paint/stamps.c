#include "paint/stamps.h"

#include "paint/block.h"

#include <math.h>

enum { HALF_TURN = ALL_DIRECTIONS / 2, LOOK_AHEAD = 2 };

// Directions are evenly spaced along |x| + |y| = 1, which needs no arctangent.
static int direction_index(hz_vec2 axis) {
    float length = fabsf(axis.x) + fabsf(axis.y);
    if (!(length > 0 && length < HUGE_VALF)) {
        return 0;
    }
    float x = (axis.y < 0 ? -axis.x : axis.x) / length;
    return (int)((1 - x) * (HALF_TURN / 2.0f) + 0.5f) + (axis.y < 0 ? HALF_TURN : 0);
}

static hz_vec2 direction_axis(int index) {
    float x = 1 - (float)(index % HALF_TURN) / (HALF_TURN / 2.0f);
    return hz_vec2_scale(hz_vec2_normalize((hz_vec2){x, 1 - fabsf(x)}), index < HALF_TURN ? 1 : -1);
}

static stamp_extent measure_stamp(const canvas *add, const canvas *keep) {
    int left = add->width, right = 0, top = add->height, bottom = 0;
    pixel hidden = 0;
    for (int y = 0; y < add->height; y++) {
        for (int x = 0; x < add->width; x++) {
            hidden |= ~canvas_row(keep, y)[x] & RGB_BITS;
            if ((canvas_row(add, y)[x] | ~canvas_row(keep, y)[x]) & RGB_BITS) {
                left = x < left ? x : left;
                right = x >= right ? x + 1 : right;
                top = y < top ? y : top;
                bottom = y + 1;
            }
        }
    }
    if (right == 0) {
        return (stamp_extent){.is_ready = true};
    }
    int width = whole_blocks(right - left);
    left = left + width > add->width ? add->width - width : left;
    return (stamp_extent){(int16_t)left,           (int16_t)top, (int16_t)width,
                          (int16_t)(bottom - top), true,         hidden == 0};
}

// A stamp is `height` rows of `add`, and then as many of `keep`. The thing's centre lies within
// half a pixel of the middle of its first square.
static void shade_stamp(stamp_set *set, int index, pixel *stamp) {
    int places = set->offsets, column = index % places, row = index / places % places;
    float corner = (float)(set->height - 1) / 2;
    hz_vec2 center = {corner + (float)column / (float)places, corner + (float)row / (float)places};
    canvas add = {set->width, set->height, set->width, stamp, NULL}, keep = add;
    keep.pixels = canvas_row(&add, set->height);
    set->shade(set->subject, &add, &keep, center, direction_axis(index / (places * places)));
    set->extents[index] = measure_stamp(&add, &keep);
}

// The pixels of a stamp that are to be pressed, and where.
typedef struct imprint {
    const pixel *add, *keep;
    ptrdiff_t stride;
    int left, top, width, height;
    bool only_adds;
} imprint;

static void press_clipped(canvas picture, imprint part) {
    int end_x = part.left + part.width > picture.width ? picture.width - part.left : part.width;
    int end_y = part.top + part.height > picture.height ? picture.height - part.top : part.height;
    for (int y = part.top < 0 ? -part.top : 0; y < end_y; y++) {
        pixel *row = canvas_row(&picture, part.top + y);
        const pixel *add = part.add + y * part.stride, *keep = part.keep + y * part.stride;
        int x = part.left < 0 ? -part.left : 0;
        for (; x + BLOCK <= end_x; x += BLOCK) {
            blend_block(row + part.left + x, load_block(add + x), load_block(keep + x));
        }
        for (; x < end_x; x++) {
            row[part.left + x] = blend_pixel(row[part.left + x], (blend){add[x], keep[x]});
        }
    }
}

static bool is_within(canvas picture, imprint part) {
    return part.left >= 0 && part.top >= 0 && part.left + part.width <= picture.width &&
           part.top + part.height <= picture.height;
}

static void press_whole(canvas picture, imprint part) {
    pixel *corner = canvas_row(&picture, part.top) + part.left;
    for (int x = 0; x < part.width; x += BLOCK) {
        for (ptrdiff_t y = 0; y < part.height; y++) {
            pixel *under = corner + y * picture.stride + x;
            block add = load_block(part.add + y * part.stride + x);
            if (part.only_adds) {
                store_block(under, add_blocks(load_block(under), add));
            } else {
                blend_block(under, add, load_block(part.keep + y * part.stride + x));
            }
        }
    }
}

static void prefetch_under(canvas picture, imprint part) {
    for (int y = 0; y < part.height; y++) {
        prefetch_pixels(canvas_row(&picture, part.top + y) + part.left, part.width);
    }
}

// Returns how many of them can be seen.
static int find_imprints(imprint *found, canvas target, stamp_set *set, const hz_vec2 *centers,
                         const hz_vec2 *axes, int count) {
    // A stamp's corner is shifted by its size, so that whatever can be seen is positive and casts
    // round down.
    int places = set->offsets, shift = set->height, seen = 0;
    ptrdiff_t width = set->width, area = width * set->height;
    float to_corner = (float)shift - (float)(set->height - 1) / 2 + 0.5f / (float)places;
    for (int i = 0; i < count; i++) {
        float x = centers[i].x + to_corner, y = centers[i].y + to_corner;
        if (!(x >= 0 && x < (float)(target.width + shift) && y >= 0 &&
              y < (float)(target.height + shift))) {
            continue;
        }
        int direction = axes ? direction_index(axes[i]) & (set->directions - 1) : 0;
        int column = (int)(x * (float)places) & (places - 1);
        int row = (int)(y * (float)places) & (places - 1);
        int index = (direction * places + row) * places + column;
        pixel *stamp = target.scratch + 2 * area * index;
        if (!set->extents[index].is_ready) {
            shade_stamp(set, index, stamp);
        }
        stamp_extent used = set->extents[index];
        stamp += used.top * width + used.left;
        found[seen] = (imprint){stamp,
                                stamp + area,
                                width,
                                (int)x - shift + used.left,
                                (int)y - shift + used.top,
                                used.width,
                                used.height,
                                used.only_adds};
        seen += used.width > 0;
    }
    return seen;
}

void press_stamps(canvas *picture, stamp_set *set, const hz_vec2 *centers, const hz_vec2 *axes,
                  int count) {
    const canvas target = *picture;
    imprint parts[STAMPS_AT_ONCE];
    count = find_imprints(parts, target, set, centers, set->directions > 1 ? axes : NULL, count);
    for (int i = 0; i < count; i++) {
        if (i + LOOK_AHEAD < count && is_within(target, parts[i + LOOK_AHEAD])) {
            prefetch_under(target, parts[i + LOOK_AHEAD]);
        }
        if (is_within(target, parts[i])) {
            press_whole(target, parts[i]);
        } else {
            press_clipped(target, parts[i]);
        }
    }
}

bool lay_out_stamps(stamp_set *set, float reach) {
    if (!(reach < MAX_CANVAS_SIDE)) {
        return false;
    }
    set->height = (int)ceilf(2 * reach);
    set->width = whole_blocks(set->height);
    int64_t pixels = (int64_t)2 * set->width * set->height * set->directions;
    while (set->offsets > 0 && pixels * set->offsets * set->offsets > SCRATCH_PIXELS) {
        set->offsets /= 2;
    }
    size_t count = (size_t)set->directions * (size_t)set->offsets * (size_t)set->offsets;
    memset(set->extents, 0, count * sizeof *set->extents);
    return set->offsets > 0;
}
