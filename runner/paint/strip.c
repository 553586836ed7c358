#include "paint/strip.h"

void mix_strips(strip *result, const pixel *a, const pixel *b, unsigned share, int count) {
    byte_pairs shares = spread_shares(block_of(share));
    for (int i = 0; i < count; i += BLOCK) {
        wide_block from = widen_block(load_block(a + i)), to = widen_block(load_block(b + i));
        store_block(result->pixels + i, narrow_block(mix_blocks(from, to, shares)));
    }
}

void tint_strip(strip *colors, pixel tint, int count) {
    wide_block factors = widen_block(block_of(tint));
    for (int i = 0; i < count; i += BLOCK) {
        store_block(colors->pixels + i, multiply_block(load_block(colors->pixels + i), factors));
    }
}

void multiply_strips(strip *colors, const strip *factors, int count) {
    for (int i = 0; i < count; i += BLOCK) {
        store_block(colors->pixels + i,
                    multiply_block(load_block(colors->pixels + i),
                                   widen_block(load_block(factors->pixels + i))));
    }
}

bool is_strip_clear(const strip *colors, int count) {
    for (int i = 0; i < count; i += BLOCK) {
        if (!is_block_clear(load_block(colors->pixels + i))) {
            return false;
        }
    }
    return true;
}

// No premultiplied colour is above its alpha, so paint needs no check for overflow.
static inline void lay_block(pixel *under, block over, bool is_additive) {
    byte_pairs keep = spread_shares(~over >> 24);
    block below = load_block(under), add = over & RGB_BITS;
    store_block(under, is_additive ? add_blocks(below, add)
                                   : add + multiply_block(below, (wide_block){keep, keep}));
}

void blend_strip(pixel *under, const strip *over, bool is_additive, int count) {
    int i = 0;
    for (; i + BLOCK <= count; i += BLOCK) {
        lay_block(under + i, load_block(over->pixels + i), is_additive);
    }
    if (i < count) {
        block is_wanted = (block)((block){0, 1, 2, 3} < (pixel)(count - i));
        lay_block(under + i, load_block(over->pixels + i) & is_wanted, is_additive);
    }
}

void blend_evenly(pixel *under, int count, blend even) {
    if ((even.keep & RGB_BITS) == 0) {
        for (int x = 0; x < count; x++) {
            under[x] = even.add;
        }
    } else if (even.add != 0 || ~even.keep != 0) {
        int x = 0;
        for (; x + BLOCK <= count; x += BLOCK) {
            blend_block(under + x, block_of(even.add), block_of(even.keep));
        }
        for (; x < count; x++) {
            under[x] = blend_pixel(under[x], even);
        }
    }
}
