#include "paint/texture.h"

#include "paint/span.h"

enum { ONE = 1 << 16 }; // places are in 65,536ths of a pixel

// How far outside a texture that does not repeat a place may lie, in pixels. Beyond it the colour
// would be the same, and the arithmetic could overflow.
static const double FARTHEST = 3 * MAX_IMAGE_SIDE;

typedef int32_t places __attribute__((vector_size(sizeof(block))));

// A walk, a block at a time.
typedef struct track {
    places at;
    int32_t step;   // from one block to the next
    int32_t last;   // the highest place that may be read
    int32_t period; // 0 unless it repeats; `at` and `step` are then from 0 up to it
} track;

static inline int32_t to_fixed(double pixels) {
    return (int32_t)(smaller(larger(pixels, -FARTHEST), FARTHEST) * ONE + 0.5);
}

static int32_t wrap(double pixels, int size) {
    int32_t place = to_fixed(pixels - floor(pixels / size) * size);
    return place > 0 && place < size * ONE ? place : 0;
}

static track start_repeating(double place, double step, int size) {
    int32_t first = wrap(place, size), next = wrap(step, size), period = size * ONE;
    places at = {first, (first + next) % period, (first + 2 * next) % period,
                 (first + 3 * next) % period};
    return (track){at, BLOCK * next % period, period - 1, period};
}

static inline track start_track(const texture *from, walk along, bool is_across, int count) {
    double place = along.place - (from->is_crisp ? 0 : 0.5);
    int size = is_across ? from->width : from->height;
    if (is_across ? from->repeats_x : from->repeats_y) {
        return start_repeating(place, along.step, size);
    }
    bool is_too_long = fabs(along.step) * (count + BLOCK) > FARTHEST;
    int32_t first = to_fixed(place);
    int32_t step =
        to_fixed(is_too_long ? copysign(FARTHEST / (count + BLOCK), along.step) : along.step);
    places at = {first, first + step, first + 2 * step, first + 3 * step};
    return (track){at, BLOCK * step, (size - 1) * ONE, 0};
}

// The places of a block, each within the texture.
static inline places take_places(track *along) {
    places at = along->at & ~(along->at >> 31), beyond = at - along->last;
    along->at += along->step;
    along->at -= (along->at >= along->period) & along->period;
    return along->last + (beyond & beyond >> 31);
}

static inline byte_pairs shares_at(places at) {
    return spread_shares((block)at >> 8 & 255);
}

// The pixels after those at the places.
static inline places next_indices(const track *along, places at) {
    places next = (at >> 16) + 1;
    return next & (next != along->period >> 16);
}

static inline block gather(const pixel *pixels, places indices) {
    return (block){pixels[indices[0]], pixels[indices[1]], pixels[indices[2]], pixels[indices[3]]};
}

static inline wide_block mix_gathered(const pixel *pixels, places left, places right,
                                      byte_pairs shares) {
    return mix_blocks(widen_block(gather(pixels, left)), widen_block(gather(pixels, right)),
                      shares);
}

texture texture_of(const sheet *cells, int index) {
    return (texture){.pixels = sheet_cell_corner(cells, index),
                     .width = cells->cell_width,
                     .height = cells->cell_height,
                     .stride = cells->source.width};
}

row_pair rows_about(const texture *from, double y) {
    track down = start_track(from, (walk){y, 0}, false, 1);
    places at = take_places(&down);
    unsigned share = from->is_crisp ? 0 : (unsigned)at[0] >> 8 & 255;
    return (row_pair){at[0] >> 16, share ? next_indices(&down, at)[0] : at[0] >> 16, share};
}

static void copy_row(strip *result, const texture *from, const pixel *row, int x, int count) {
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

void sample_row(strip *result, const texture *from, int row, walk across, int count) {
    const pixel *pixels = from->pixels + (ptrdiff_t)row * from->stride;
    track x = start_track(from, across, true, count);
    if (across.step == 1) {
        unsigned share = from->is_crisp ? 0 : (unsigned)x.at[0] >> 8 & 255;
        copy_row(result, from, pixels, x.at[0] >> 16, whole_blocks(count) + 1);
        if (share) {
            mix_strips(result, result->pixels, result->pixels + 1, share, count);
        }
        return;
    }
    for (int i = 0; i < count; i += BLOCK) {
        places at = take_places(&x);
        store_block(result->pixels + i,
                    from->is_crisp ? gather(pixels, at >> 16)
                                   : narrow_block(mix_gathered(
                                         pixels, at >> 16, next_indices(&x, at), shares_at(at))));
    }
}

// Two pixels that lie side by side, from each of two places.
static inline block load_couples(const pixel *first, const pixel *second) {
    uint64_t a, b;
    memcpy(&a, first, sizeof a);
    memcpy(&b, second, sizeof b);
    return (block)(two_couples){a, b};
}

// The shuffles are of floats, since SSE2 has one instruction for those.
static inline wide_block mix_couples(block first, block second, byte_pairs shares) {
    typedef float floats __attribute__((vector_size(sizeof(block))));
    floats a = (floats)first, b = (floats)second;
    return mix_blocks(widen_block((block)(floats){a[0], a[2], b[0], b[2]}),
                      widen_block((block)(floats){a[1], a[3], b[1], b[3]}), shares);
}

// The common case. Finding all the places first lets the processor overlap the blocks' work, and
// most sprites are clear in good part.
static void sample_smoothly(strip *result, const texture *from, track x, track y, int count) {
    strip offsets;
    ptrdiff_t stride = from->stride;
    for (int i = 0; i < count; i += BLOCK) {
        places at_x = take_places(&x), at_y = take_places(&y);
        store_block(offsets.pixels + i, (block)((at_y >> 16) * from->stride + (at_x >> 16)));
        store_block(result->pixels + i, (block)((at_x >> 8 & 255) | (at_y & 0xFF00)));
    }
    const pixel *upper = from->pixels, *lower = upper + stride;
    for (int i = 0; i < count; i += BLOCK) {
        const pixel *at = offsets.pixels + i;
        block a = load_couples(upper + at[0], upper + at[1]);
        block b = load_couples(upper + at[2], upper + at[3]);
        block c = load_couples(lower + at[0], lower + at[1]);
        block d = load_couples(lower + at[2], lower + at[3]);
        block colors = a | b | c | d;
        if (!is_block_clear(colors)) {
            wide_block shares = widen_block((block)spread_shares(load_block(result->pixels + i)));
            colors = narrow_block(mix_blocks(mix_couples(a, b, shares.low),
                                             mix_couples(c, d, shares.low), shares.high));
        }
        store_block(result->pixels + i, colors);
    }
}

void sample_line(strip *result, const texture *from, walk across, walk down, int count) {
    const texture cell = *from;
    track x = start_track(&cell, across, true, count), y = start_track(&cell, down, false, count);
    if (!cell.is_crisp && !cell.repeats_x && !cell.repeats_y) {
        sample_smoothly(result, &cell, x, y, count);
        return;
    }
    for (int i = 0; i < count; i += BLOCK) {
        places at_x = take_places(&x), at_y = take_places(&y);
        places left = at_x >> 16, row = (at_y >> 16) * cell.stride;
        if (cell.is_crisp) {
            store_block(result->pixels + i, gather(cell.pixels, row + left));
            continue;
        }
        places right = next_indices(&x, at_x), below = next_indices(&y, at_y) * cell.stride;
        wide_block upper = mix_gathered(cell.pixels, row + left, row + right, shares_at(at_x));
        wide_block lower = mix_gathered(cell.pixels, below + left, below + right, shares_at(at_x));
        store_block(result->pixels + i, narrow_block(mix_blocks(upper, lower, shares_at(at_y))));
    }
}
