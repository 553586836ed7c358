// How a shape is coloured, and what that does to a pixel at a given distance from its edge.
#ifndef RUNNER_PAINT_LOOK_H
#define RUNNER_PAINT_LOOK_H

#include <stdbool.h>
#include <stdint.h>

#define OUTLINE_WIDTH 1.5f // pixels, inside the edge

typedef uint32_t pixel; // 0x00RRGGBB

typedef struct color {
    uint8_t red, green, blue, alpha;
} color;

typedef struct look {
    color fill, outline;
    float glow;    // above 0 the shape is light, with a halo this wide, and overlaps brighten
    bool is_crisp; // a pixel is in or out, so that pieces which share an edge leave no line
} look;

// Each byte of a pixel becomes add + byte * keep / 255. That covers both paint and light.
typedef struct blend {
    pixel add, keep;
} blend;

static inline uint8_t blend_byte(uint8_t byte, uint8_t add, uint8_t keep) {
    return (uint8_t)(add + ((uint16_t)(byte * keep + 255) >> 8));
}

static inline pixel blend_pixel(pixel under, blend over) {
    pixel result = over.add;
    for (int shift = 0; shift < 24; shift += 8) {
        result += (pixel)blend_byte((uint8_t)(under >> shift), 0, (uint8_t)(over.keep >> shift))
                  << shift;
    }
    return result;
}

// `distance` is in pixels, and negative inside the shape.
blend look_at_distance(const look *style, float distance);

// The distances beyond which a look changes nothing, and below which it is even.
float look_reach(const look *style);
float look_core(const look *style);

#endif
