// Reads a line of points from a texture. Places are in 65,536ths of a pixel.
#include "paint/sheet.h"
#include "paint/span.h"

#include <math.h>

enum { ONE = 1 << 16 };

// How far outside a texture that does not repeat a place may lie, in pixels. Beyond it the colour
// would be the same, and the arithmetic could overflow.
static const double FARTHEST = 3 * MAX_IMAGE_SIDE;

// A walk along one axis of the texture.
typedef struct track {
    int32_t place, step;
    int32_t last;   // the highest place that may be read
    int32_t period; // 0 unless it repeats; `place` and `step` are then from 0 up to it
} track;

static int32_t to_fixed(double pixels) {
    return (int32_t)(smaller(larger(pixels, -FARTHEST), FARTHEST) * ONE + 0.5);
}

static int32_t wrap(double pixels, int size) {
    int32_t place = to_fixed(pixels - floor(pixels / size) * size);
    return place > 0 && place < size * ONE ? place : 0;
}

static track start_track(double place, double step, int size, bool repeats, int count) {
    if (repeats) {
        return (track){wrap(place, size), wrap(step, size), size * ONE - 1, size * ONE};
    }
    double longest = FARTHEST / count;
    return (track){to_fixed(place), to_fixed(smaller(larger(step, -longest), longest)),
                   (size - 1) * ONE, 0};
}

static inline int32_t clamped(const track *along) {
    int32_t place = along->place < 0 ? 0 : along->place;
    return place > along->last ? along->last : place;
}

static inline void advance(track *along) {
    along->place += along->step;
    along->place -= along->place >= along->period ? along->period : 0;
}

static inline pixel share_at(int32_t place) {
    return ((pixel)place >> 8 & 255) * 0x10001;
}

// The pixel after the one at `index`.
static inline int next_index(const track *along, int index) {
    return (index + 1) * ONE == along->period ? 0 : index + 1;
}

static inline const pixel *row_at(const texture *from, int y) {
    return from->pixels + (ptrdiff_t)y * from->stride;
}

static void pick_nearest(strip *result, const texture *from, track x, track y, int count) {
    for (int i = 0; i < count; i++, advance(&x), advance(&y)) {
        result->pixels[i] = row_at(from, clamped(&y) >> 16)[clamped(&x) >> 16];
    }
}

static void gather_clamped(neighbours *restrict found, const texture *from, track x, track y,
                           int count) {
    ptrdiff_t stride = from->stride;
    for (int i = 0; i < count; i++, x.place += x.step, y.place += y.step) {
        int32_t across = clamped(&x), down = clamped(&y);
        const pixel *at = from->pixels + (down >> 16) * stride + (across >> 16);
        found->upper[0].pixels[i] = at[0];
        found->upper[1].pixels[i] = at[1];
        found->lower[0].pixels[i] = at[stride];
        found->lower[1].pixels[i] = at[stride + 1];
        found->share_across.pixels[i] = share_at(across);
        found->share_down.pixels[i] = share_at(down);
    }
}

static void gather_repeating(neighbours *restrict found, const texture *from, track x, track y,
                             int count) {
    for (int i = 0; i < count; i++, advance(&x), advance(&y)) {
        int32_t across = clamped(&x), down = clamped(&y);
        int left = across >> 16, right = next_index(&x, left);
        const pixel *upper = row_at(from, down >> 16);
        const pixel *lower = row_at(from, next_index(&y, down >> 16));
        found->upper[0].pixels[i] = upper[left];
        found->upper[1].pixels[i] = upper[right];
        found->lower[0].pixels[i] = lower[left];
        found->lower[1].pixels[i] = lower[right];
        found->share_across.pixels[i] = share_at(across);
        found->share_down.pixels[i] = share_at(down);
    }
}

static void copy_row(strip *result, const texture *from, int x, int y, int count) {
    const pixel *row = row_at(from, y);
    for (int i = 0, run = 0; i < count; i += run, x += run) {
        x = from->repeats_x && x == from->width ? 0 : x;
        if (x < 0 || x >= from->width) {
            run = 1;
            result->pixels[i] = row[x < 0 ? 0 : from->width - 1];
        } else {
            run = from->width - x < count - i ? from->width - x : count - i;
            memcpy(result->pixels + i, row + x, (size_t)run * sizeof(pixel));
        }
    }
}

// Where a picture is neither turned nor scaled, its rows can be taken as they lie.
static void read_rows(strip *result, const texture *from, track x, track y, int count) {
    int32_t down = clamped(&y);
    int share_across = x.place >> 8 & 255, share_down = down >> 8 & 255;
    if (from->is_crisp || (share_across == 0 && share_down == 0)) {
        copy_row(result, from, x.place >> 16, down >> 16, count);
        return;
    }
    strip upper, lower;
    copy_row(&upper, from, x.place >> 16, down >> 16, count + 1);
    copy_row(&lower, from, x.place >> 16, next_index(&y, down >> 16), count + 1);
    mix_rows(result, &upper, &lower, share_across, share_down, count);
}

void sample_texture(strip *result, const texture *from, walk along, int count) {
    double to_centre = from->is_crisp ? 0 : 0.5;
    track x = start_track(along.x - to_centre, along.step_x, from->width, from->repeats_x, count);
    track y = start_track(along.y - to_centre, along.step_y, from->height, from->repeats_y, count);
    if (x.step == ONE && y.step == 0) {
        read_rows(result, from, x, y, count);
    } else if (from->is_crisp) {
        pick_nearest(result, from, x, y, count);
    } else {
        neighbours found;
        if (from->repeats_x || from->repeats_y) {
            gather_repeating(&found, from, x, y, count);
        } else {
            gather_clamped(&found, from, x, y, count);
        }
        mix_neighbours(result, &found, count);
    }
}
