#include "paint/strip.h"

static inline uint16_t mix(uint16_t a, uint16_t b, uint16_t share) {
    return (uint16_t)(a * (uint16_t)(256 - share) + b * share + 128) >> 8;
}

static inline uint16_t mix_pairs(uint16_t a, uint16_t b, uint16_t c, uint16_t d, uint16_t across,
                                 uint16_t down) {
    uint16_t low = mix(mix(a & 255, b & 255, across), mix(c & 255, d & 255, across), down);
    uint16_t high = mix(mix(a >> 8, b >> 8, across), mix(c >> 8, d >> 8, across), down);
    return (uint16_t)(low | high << 8);
}

void mix_neighbours(strip *restrict result, const neighbours *restrict from, int count) {
    for (int i = 0, end = 2 * whole_blocks(count); i < end; i++) {
        result->pairs[i] = mix_pairs(from->upper[0].pairs[i], from->upper[1].pairs[i],
                                     from->lower[0].pairs[i], from->lower[1].pairs[i],
                                     from->share_across.pairs[i], from->share_down.pairs[i]);
    }
}

void mix_rows(strip *restrict result, const strip *restrict upper, const strip *restrict lower,
              int share_across, int share_down, int count) {
    for (int i = 0, end = 2 * whole_blocks(count); i < end; i++) {
        result->pairs[i] =
            mix_pairs(upper->pairs[i], upper->pairs[i + 2], lower->pairs[i], lower->pairs[i + 2],
                      (uint16_t)share_across, (uint16_t)share_down);
    }
}

void multiply_strip(strip *restrict colors, const strip *restrict factors, int count) {
    for (int i = 0, end = 4 * whole_blocks(count); i < end; i++) {
        colors->bytes[i] = blend_byte(colors->bytes[i], 0, factors->bytes[i]);
    }
}

void blend_strip(pixel *restrict under, strip *restrict over, bool is_additive, int count) {
    int padded = whole_blocks(count);
    for (int i = 0; i < BLOCK - 1; i++) {
        over->pixels[count + i] = 0;
    }
    strip keep;
    pixel hides = is_additive ? 0 : 255;
    for (int i = 0; i < padded; i++) {
        pixel alpha = over->pixels[i] >> 24 & hides;
        keep.pixels[i] = ~(alpha | alpha << 8 | alpha << 16);
        over->pixels[i] &= RGB_BITS;
    }
    uint8_t *bytes = (uint8_t *)under;
    for (int i = 0; i < 4 * padded; i++) {
        bytes[i] = blend_byte(bytes[i], over->bytes[i], keep.bytes[i]);
    }
}

void blend_evenly(pixel *under, int count, blend even) {
    if ((even.keep & RGB_BITS) == 0) {
        for (int x = 0; x < count; x++) {
            under[x] = even.add;
        }
    } else if (even.add != 0 || ~even.keep != 0) {
        const pixel add[BLOCK] = {even.add, even.add, even.add, even.add};
        const pixel keep[BLOCK] = {even.keep, even.keep, even.keep, even.keep};
        int x = 0;
        for (; x + BLOCK <= count; x += BLOCK) {
            blend_block(under + x, add, keep);
        }
        for (; x < count; x++) {
            under[x] = blend_pixel(under[x], even);
        }
    }
}
