#include "paint/look.h"

static const float HALO_STRENGTH = 0.4f; // at the edge, as a share of the light inside

static float clamp_unit(float value) {
    if (value > 1) {
        return 1;
    }
    return value > 0 ? value : 0;
}

static pixel mix(color a, float share_a, color b, float share_b) {
    return (pixel)(a.red * share_a + b.red * share_b + 0.5f) << 16 |
           (pixel)(a.green * share_a + b.green * share_b + 0.5f) << 8 |
           (pixel)(a.blue * share_a + b.blue * share_b + 0.5f);
}

static uint8_t multiply(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + 127) / 255);
}

pixel premultiply(color straight) {
    uint8_t alpha = straight.alpha;
    return (pixel)alpha << 24 | (pixel)multiply(straight.red, alpha) << 16 |
           (pixel)multiply(straight.green, alpha) << 8 | multiply(straight.blue, alpha);
}

color tint_color(color plain, color tint) {
    return (color){multiply(plain.red, tint.red), multiply(plain.green, tint.green),
                   multiply(plain.blue, tint.blue), multiply(plain.alpha, tint.alpha)};
}

blend look_at_distance(const look *style, float distance) {
    const color white = {255, 255, 255, 255};
    float cover = style->is_crisp ? 1 : clamp_unit(0.5f - distance);
    float inside_outline = clamp_unit(0.5f - distance - OUTLINE_WIDTH);
    float outline = (cover - inside_outline) * (float)style->outline.alpha / 255;
    if (style->glow > 0) {
        float halo = clamp_unit(1 - distance / style->glow);
        cover += (1 - cover) * HALO_STRENGTH * halo * halo;
    }
    float fill = (cover * (float)style->fill.alpha / 255) * (1 - outline / (cover + 1e-6f));

    // Light hides only as much of each channel as it adds: the "screen" blend.
    pixel add = mix(style->fill, fill, style->outline, outline);
    pixel hidden = style->glow > 0 ? add : mix(white, fill, white, outline);
    return (blend){add, style->is_additive ? ~(pixel)0 : ~hidden};
}

float look_reach(const look *style) {
    if (style->is_crisp) {
        return 0;
    }
    return style->glow > 0.5f ? style->glow : 0.5f;
}

float look_core(const look *style) {
    return style->is_crisp ? 0 : -0.5f - (style->outline.alpha ? OUTLINE_WIDTH : 0);
}
