// How a shape is coloured, and what that does to a pixel at a given distance from its edge.
#ifndef RUNNER_PAINT_LOOK_H
#define RUNNER_PAINT_LOOK_H

#include <stdbool.h>
#include <stdint.h>

#define OUTLINE_WIDTH 1.5f // pixels, inside the edge

typedef uint32_t pixel; // 0x00RRGGBB on a canvas
enum { RGB_BITS = 0xFFFFFF };

typedef struct color {
    uint8_t red, green, blue, alpha;
} color;

#define NO_TINT ((color){255, 255, 255, 255})

typedef struct look {
    color fill, outline;
    float glow;    // above 0 the shape is light, with a halo this wide, and overlaps brighten
    bool is_crisp; // a pixel is in or out, so that pieces which share an edge leave no line
    bool is_additive;
} look;

// Each byte of a pixel becomes add + byte * keep / 255, up to 255. That covers paint and light.
typedef struct blend {
    pixel add, keep;
} blend;

static inline uint8_t blend_byte(uint8_t byte, uint8_t add, uint8_t keep) {
    uint8_t kept = (uint8_t)((uint16_t)(byte * keep + 255) >> 8), room = (uint8_t)~add;
    return (uint8_t)(add + (kept < room ? kept : room));
}

static inline pixel blend_pixel(pixel under, blend over) {
    pixel result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        result |= (pixel)blend_byte((uint8_t)(under >> shift), (uint8_t)(over.add >> shift),
                                    (uint8_t)(over.keep >> shift))
                  << shift;
    }
    return result;
}

// Multiplies all four bytes by a share in 256ths.
static inline pixel fade_pixel(pixel value, unsigned share) {
    const pixel every_other = 0x00FF00FF, half = 0x00800080;
    return (((value & every_other) * share + half) >> 8 & every_other) |
           (((value >> 8 & every_other) * share + half) & ~every_other);
}

pixel premultiply(color straight); // 0xAARRGGBB

// Each channel multiplied by the tint's, alpha too.
color tint_color(color plain, color tint);

// `distance` is in pixels, and negative inside the shape.
blend look_at_distance(const look *style, float distance);

// The distances beyond which a look changes nothing, and below which it is even.
float look_reach(const look *style);
float look_core(const look *style);

#endif
