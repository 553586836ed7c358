// A circle at the mouse against an endless line that turns. While the two meet, the circle lights
// up, and a stroke shows the shortest move that would part them.
#include "sketch.h"

#include <hazumi/hazumi.h>

static const hz_vec2 PIVOT = {WIDTH / 2.0f, HEIGHT / 2.0f};
static const float RADIUS = 60;
static const float TURN_RATE = 0.01f; // radians a frame

// As a x + b y + c = 0, in which (a, b) is square to the line.
static hz_line line_through(hz_vec2 point, hz_vec2 direction) {
    return (hz_line){direction.y, -direction.x, hz_vec2_cross(direction, point)};
}

int main(void) {
    float angle = 0;
    for (sketch page = sketch_open("Move the mouse"); sketch_next_frame(&page);) {
        angle += TURN_RATE;
        hz_vec2 direction = hz_vec2_from_angle(angle);
        hz_shape circle = hz_shape_at(hz_circle(RADIUS), page.mouse, 0);
        hz_manifold touch;
        bool meets = hz_overlap_line(line_through(PIVOT, direction), circle, &touch, NULL);

        hz_vec2 reach = hz_vec2_scale(direction, WIDTH);
        sketch_disc(&page, page.mouse, RADIUS, meets ? ORANGE : BLUE);
        sketch_line(&page, hz_vec2_sub(PIVOT, reach), hz_vec2_add(PIVOT, reach), 3, GREY);
        if (meets) {
            hz_vec2 half = hz_vec2_scale(touch.normal, touch.depth / 2), middle = touch.points[0];
            sketch_line(&page, hz_vec2_sub(middle, half), hz_vec2_add(middle, half), 3, NIGHT);
        }
    }
    return 0;
}
