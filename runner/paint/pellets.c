#include "paint/pellets.h"

#include "paint/stamps.h"

#include <math.h>

// A smaller bullet could fall between pixel centres, so it is painted this large, and fainter.
static const float SMALLEST_HALF_SIZE = 0.5f;

// Beyond this many pixels from its centre, the eye cannot tell a bullet's finer offsets.
static const float LARGE_REACH = 16;

typedef struct pellet {
    look style;
    hz_vec2 half_size; // the shape is this rectangle, grown by `radius`
    float radius;
} pellet;

static float distance_at(const pellet *shape, hz_vec2 axis, float x, float y) {
    float along = fabsf(x * axis.x + y * axis.y) - shape->half_size.x;
    float across = fabsf(y * axis.x - x * axis.y) - shape->half_size.y;
    if (along > 0 && across > 0) {
        return sqrtf(along * along + across * across) - shape->radius;
    }
    return (along > across ? along : across) - shape->radius;
}

static void shade_pellet(const void *subject, canvas *add, canvas *keep, hz_vec2 center,
                         hz_vec2 axis) {
    const pellet *shape = subject;
    for (int y = 0; y < add->height; y++) {
        for (int x = 0; x < add->width; x++) {
            float distance =
                distance_at(shape, axis, (float)x + 0.5f - center.x, (float)y + 0.5f - center.y);
            blend shade = look_at_distance(&shape->style, distance);
            canvas_row(add, y)[x] = shade.add;
            canvas_row(keep, y)[x] = shade.keep;
        }
    }
}

// Returns the share of its new size that a half-size had.
static float grow_to_be_seen(float *half_size) {
    float share = *half_size > 0 ? fminf(*half_size / SMALLEST_HALF_SIZE, 1) : 1;
    *half_size = fmaxf(*half_size, SMALLEST_HALF_SIZE);
    return share;
}

static pellet pellet_of(const hz_figure *figure, const look *style) {
    pellet shape = {.style = *style};
    float strength = 1;
    if (figure->type == HZ_FIGURE_CIRCLES) {
        shape.radius = figure->radius;
        strength = grow_to_be_seen(&shape.radius);
        strength *= strength;
    } else {
        const hz_vec2 *corners = figure->points;
        shape.half_size.x = hz_vec2_length(hz_vec2_sub(corners[1], corners[0])) / 2;
        shape.half_size.y = hz_vec2_length(hz_vec2_sub(corners[2], corners[1])) / 2;
        strength = grow_to_be_seen(&shape.half_size.x) * grow_to_be_seen(&shape.half_size.y);
    }
    shape.style.fill.alpha = (uint8_t)ceilf(style->fill.alpha * strength);
    return shape;
}

static void press_rectangles(canvas *picture, stamp_set *set, const hz_vec2 *corners, int count) {
    hz_vec2 centers[STAMPS_AT_ONCE], axes[STAMPS_AT_ONCE];
    for (int i = 0; i < count; i++, corners += 4) {
        centers[i] = hz_vec2_scale(hz_vec2_add(corners[0], corners[2]), 0.5f);
        axes[i] = hz_vec2_sub(corners[1], corners[0]);
    }
    press_stamps(picture, set, centers, axes, count);
}

bool paint_pellets(canvas *picture, const hz_figure *figure, const look *style) {
    bool circles = figure->type == HZ_FIGURE_CIRCLES;
    bool rectangles = figure->type == HZ_FIGURE_POLYGONS && figure->sides == 4;
    if (figure->point_count == 0 || !(circles || rectangles)) {
        return false;
    }
    pellet shape = pellet_of(figure, style);
    float reach = hz_vec2_length(shape.half_size) + shape.radius + look_reach(style);
    int count = figure->point_count / (circles ? 1 : 4);
    stamp_set set = {shade_pellet, &shape, .directions = circles ? 1 : ALL_DIRECTIONS / 2};
    set.offsets = reach > LARGE_REACH || (rectangles && count > set.directions) ? 2 : MAX_OFFSETS;
    if (!lay_out_stamps(&set, reach)) {
        return false;
    }
    for (int first = 0; first < count; first += STAMPS_AT_ONCE) {
        int batch = count - first < STAMPS_AT_ONCE ? count - first : STAMPS_AT_ONCE;
        if (circles) {
            press_stamps(picture, &set, figure->points + first, NULL, batch);
        } else {
            press_rectangles(picture, &set, figure->points + 4 * (ptrdiff_t)first, batch);
        }
    }
    return true;
}
