#include "camera.h"

#include <math.h>

// Floats are dense near zero, so the cast alone would keep what rounding left of an offset of 0.
static float round_offset(double pixels) {
    const double steps = 65536;
    return (float)(round(pixels * steps) / steps) + 0.0f; // adding 0 turns -0 into 0
}

hz_view camera_view(camera from) {
    return (hz_view){{(float)from.zoom, (float)from.zoom},
                     {round_offset(from.x), round_offset(from.y)}};
}

camera camera_zoom_about(camera from, hz_vec2 screen_point, double factor) {
    double x = screen_point.x, y = screen_point.y;
    return (camera){from.zoom * factor, x + (from.x - x) * factor, y + (from.y - y) * factor};
}

camera camera_between(camera before, camera now, double fraction) {
    double rest = 1 - fraction;
    return (camera){before.zoom * rest + now.zoom * fraction, before.x * rest + now.x * fraction,
                    before.y * rest + now.y * fraction};
}
