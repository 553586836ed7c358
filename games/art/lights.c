// What shines: bullets, sparks, the sun and the moon.
#include "pictures.h"

#include <math.h>

static const point MIDDLE = {0, 0};

// All that can hurt has a white heart and a dark rim, so that it shows against anything.
static void bullet(sheet *page, ink color, point radii) {
    glow(page, color, MIDDLE, fmin(radii.x + 9, 16));
    oval(page, faded(rgb(0x14082c), 0.85), MIDDLE, (point){radii.x + 1.2, radii.y + 1.2});
    oval(page, color, MIDDLE, radii);
    oval(page, mixed(color, rgb(0xffffff), 0.55), MIDDLE, (point){radii.x * 0.75, radii.y * 0.72});
    oval(page, rgb(0xffffff), MIDDLE, (point){radii.x * 0.58, radii.y * 0.52});
}

static void dart(sheet *page) {
    for (int side = -1; side <= 1; side += 2) {
        triangle(page, rgb(0x50b8ff), (point){15, 0}, (point){5, side * 3.5}, (point){-15, 0});
        triangle(page, rgb(0xe8faff), (point){13, 0}, (point){5, side * 1.5}, (point){-6, 0});
    }
}

static void star(sheet *page, double turn) {
    for (int i = 0; i < 4; i++) {
        double angle = turn + i * PI / 2;
        triangle(page, rgb(0xfff0a8), polar(angle, 7), MIDDLE, polar(angle + PI / 4, 2.6));
        triangle(page, rgb(0xf0b040), polar(angle, 7), MIDDLE, polar(angle - PI / 4, 2.6));
    }
}

void paint_bullets(sheet *page) {
    static const uint32_t COLORS[] = {0xff3d8e, 0x18c8ff, 0xffa818, 0xb060ff, 0x30e878};
    static const point SIZES[] = {{5.5, 5.5}, {8, 3.8}, {11, 11}};
    for (int i = 0; i < COUNT(COLORS) * COUNT(SIZES); i++) {
        enter_cell(page, i);
        bullet(page, rgb(COLORS[i % COUNT(COLORS)]), SIZES[i / COUNT(COLORS)]);
    }
    for (int i = 0; i < 3; i++) {
        enter_cell(page, 15 + i);
        star(page, i * PI / 6);
    }
    enter_cell(page, 18);
    dart(page);
    enter_cell(page, 19); // a spark
    glow(page, rgb(0xffffff), MIDDLE, 6);
    disc(page, rgb(0xffffff), MIDDLE, 1.3);
    enter_cell(page, 20); // the plane's heart
    disc(page, rgb(0x14082c), MIDDLE, 5);
    disc(page, rgb(0xff3040), MIDDLE, 4);
    disc(page, rgb(0xffffff), MIDDLE, 2.4);
}

static ink shock_wave(point at, const void *data) {
    (void)data;
    double radius = hypot(at.x, at.y);
    return faded(rgb(0xffffff), pow(ramp(radius, 55, 93), 4) * ramp(radius, 95, 92));
}

static ink moon(point at, const void *data) {
    (void)data;
    double radius = hypot(at.x, at.y);
    if (radius > 66) {
        return faded(rgb(0xffffff), 0.3 * pow(ramp(radius, 96, 60), 2));
    }
    return mixed(rgb(0xffffff), rgb(0xe0c8c8), ramp(at.y + at.x / 3, -50, 80));
}

void paint_lights(sheet *page) {
    point min = {-96, -96}, max = {96, 96};
    enter_cell(page, 0);
    glow(page, rgb(0xffffff), MIDDLE, 96);
    enter_cell(page, 1);
    shade(page, min, max, shock_wave, page);
    enter_cell(page, 2);
    shade(page, min, max, moon, page);
}
