// Backdrops, after woodblock prints. Those in grey are tinted by the game for each time of day.
#include "pictures.h"

#include <math.h>
#include <stdlib.h>

enum { SKY_COLORS = 5 };

static ink sky(point at, const void *data) {
    const uint32_t *colors = data;
    double place = fmin((at.y + 270) / 470, 0.999) * (SKY_COLORS - 1);
    int band = (int)place;
    return mixed(rgb(colors[band]), rgb(colors[band + 1]), place - band);
}

void paint_skies(sheet *page) {
    static const uint32_t SKIES[][SKY_COLORS] = {
        {0x14123c, 0x2a1c58, 0x5c2868, 0xb04468, 0xf89458}, // dusk
        {0x050820, 0x0a143c, 0x122458, 0x1c4074, 0x3c7890}, // night
        {0x08040f, 0x180820, 0x340c30, 0x641434, 0xb03830}, // eclipse
        {0x24387c, 0x4868ac, 0x8c90c8, 0xeca8a8, 0xffdc9c}, // dawn
    };
    for (int i = 0; i < COUNT(SKIES); i++) {
        enter_cell(page, i);
        shade(page, (point){-60, -270}, (point){60, 270}, sky, SKIES[i]);
    }
}

void paint_stars(sheet *page) {
    for (int i = 0; i < 130; i++) {
        point at = {noise(3 * i) * page->width, noise(3 * i + 1) * page->height};
        double brightness = ramp(at.y, page->height, 0) * (0.3 + 0.6 * noise(3 * i + 2));
        disc(page, faded(rgb(0xffffff), brightness), at, i % 9 ? 0.7 : 1.2);
    }
}

typedef struct band {
    point center;
    double half_length;
} band;

// A bar with round ends, which thins out downwards and to the right.
static ink haze(point at, const void *data) {
    const band *it = data;
    double x = at.x - it->center.x, y = at.y - it->center.y;
    bool is_inside = hypot(fmax(fabs(x) - it->half_length, 0), y) < 9;
    double alpha = ramp(y, 22, -12) * ramp(x, it->half_length * 1.5, -it->half_length);
    return faded(rgb(0xffffff), is_inside * alpha);
}

void paint_mist(sheet *page) {
    static const point BANKS[] = {{120, 20}, {470, 90}, {800, 40}, {260, 160}, {700, 165}};
    for (int i = 0; i < 3 * COUNT(BANKS); i++) {
        point bank = BANKS[i / 3];
        band it = {{bank.x + 110 * noise(i + 40), bank.y + 15 * (i % 3)}, 45 + 60 * noise(i + 70)};
        shade(page, (point){it.center.x - 120, it.center.y - 9},
              (point){it.center.x + 120, it.center.y + 9}, haze, &it);
    }
}

// Whole numbers of waves, so that the two ends meet.
static double ridge(double x, double width, int seed) {
    double height = 0;
    for (int waves = 2; waves < 40; waves = waves * 2 - 1) {
        height += sin(2 * PI * (x / width * waves + noise(seed + waves))) / waves;
    }
    return height;
}

static ink mountains(point at, const void *data) {
    const sheet *page = data;
    double across = at.x - 470, from_crater = fmax(fabs(across) - 17, 0);
    double peak =
        262 - 250 * exp(-from_crater / 190) + (from_crater > 0 ? 0 : 1.5 * sin(across / 3));
    if (at.y > 190 + 34 * ridge(at.x, page->width, 5)) {
        return mixed(rgb(0x4c446c), rgb(0xc0a0a8), ramp(at.y, 160, 290));
    }
    if (at.y < peak) {
        return (ink){0};
    }
    double gully = across / (at.y + 14); // constant along a line from the summit
    double snow_line = 62 + 9 * asin(sin(gully * 17)) + 7 * sin(gully * 7);
    ink color =
        at.y < snow_line ? rgb(0xffffff) : mixed(rgb(0x343064), rgb(0xa888a0), ramp(at.y, 80, 270));
    return mixed(color, rgb(0x34305c), gully > 0.16 + 0.04 * sin(at.y / 9) ? 0.22 : 0);
}

void paint_mountains(sheet *page) {
    shade(page, (point){0, 0}, (point){page->width, page->height}, mountains, page);
}

// Its eaves turn up at the ends.
static void roof(sheet *page, ink color, point eaves, double half_width, double height) {
    point left = {eaves.x - half_width, eaves.y - 2}, right = {eaves.x + half_width, eaves.y - 2};
    double inner = half_width * 0.72;
    for (int side = -1; side <= 1; side += 2) {
        point top = {eaves.x + side * half_width * 0.4, eaves.y - height};
        triangle(page, color, side < 0 ? left : right, (point){eaves.x + side * inner, eaves.y + 2},
                 (point){eaves.x, eaves.y - height / 2});
        triangle(page, color, top, (point){eaves.x + side * half_width * 0.8, eaves.y + 1},
                 (point){eaves.x - side * inner, eaves.y + 2});
    }
    box(page, color, (point){eaves.x - half_width * 0.4, eaves.y - height},
        (point){eaves.x + half_width * 0.4, eaves.y});
}

static void pagoda(sheet *page, ink color, point foot) {
    for (int floor = 0; floor < 5; floor++) {
        double y = foot.y - 16 * floor, half_width = 26 - 2.5 * floor;
        box(page, color, (point){foot.x - half_width * 0.45, y - 16},
            (point){foot.x + half_width * 0.45, y + 12});
        roof(page, color, (point){foot.x, y - 12}, half_width, 7);
    }
    box(page, color, (point){foot.x - 1, foot.y - 106}, (point){foot.x + 1, foot.y - 80});
}

static double hill_top(double x, const sheet *page) {
    return 132 + 30 * ridge(x, page->width, 21);
}

static ink hills(point at, const void *data) {
    ink color = mixed(rgb(0x686080), rgb(0xd0b8c8), ramp(at.y, 130, 240));
    return faded(color, at.y > hill_top(at.x, data));
}

void paint_hills(sheet *page) {
    ink color = rgb(0x686080);
    for (int i = 0; i < 70; i++) { // cedars
        double x = noise(i / 5 + 200) * page->width + 50 * noise(i + 300);
        double y = hill_top(x, page) + 3, size = 5 + 4 * noise(i + 400);
        for (int tier = 0; tier < 3; tier++) {
            double half_width = size * (1 - 0.22 * tier), foot = y - size * 0.9 * tier;
            triangle(page, color, (point){x, foot - size * 1.8}, (point){x - half_width, foot},
                     (point){x + half_width, foot});
        }
    }
    pagoda(page, color, (point){250, hill_top(250, page)});
    pagoda(page, color, (point){770, hill_top(770, page)});
    shade(page, (point){0, 0}, (point){page->width, page->height}, hills, page);
}

static void house(sheet *page, point eaves, double half_width, int seed) {
    box(page, rgb(0x1c1638), (point){eaves.x - half_width * 0.75, eaves.y},
        (point){eaves.x + half_width * 0.75, page->height});
    for (int i = 0; i < 8; i++) {
        div_t pane = div(i, 4);
        point at = {eaves.x + (pane.rem - 1.5) * half_width * 0.3, eaves.y + 12 + 17 * pane.quot};
        if (noise(seed * 8 + i) > 0.45) {
            glow(page, faded(rgb(0xff8030), 0.35), at, 13);
            box(page, rgb(0xd89450), (point){at.x - 3, at.y - 4}, (point){at.x + 3, at.y + 4});
        }
    }
    roof(page, rgb(0x120e28), eaves, half_width, half_width * 0.45);
}

void paint_town(sheet *page) {
    for (int i = 0; i < 14; i++) {
        point eaves = {(i + 0.5 * noise(i + 500)) * page->width / 14, 44 + 46 * noise(i + 520)};
        house(page, eaves, 30 + 16 * noise(i + 540), i);
    }
    box(page, rgb(0x1c1638), (point){0, 112}, (point){page->width, page->height});
}

// Seigaiha: rows of overlapping rings, which stand for waves.
static void waves(sheet *page, double top, ink water, ink foam) {
    for (int row = 0; top + row * 8 < page->height + 16; row++) {
        for (int x = row % 2 * 16; x < page->width + 16; x += 32) {
            for (int ring = 0; ring < 6; ring++) {
                int step = ring / 2;
                disc(page, ring % 2 ? water : foam, (point){x, top + row * 8},
                     16 - 5 * step - ring % 2);
            }
        }
    }
}

// The deck's top is 40 pixels down, with a railing behind it.
void paint_bridge(sheet *page) {
    ink rail = rgb(0x5c1830);
    box(page, rail, (point){0, 18}, (point){96, 21});
    box(page, rail, (point){0, 29}, (point){96, 31});
    box(page, rail, (point){-1, 20}, (point){1, 40});
    box(page, rail, (point){45, 12}, (point){51, 40});
    disc(page, rgb(0x9c7038), (point){48, 9}, 3.6);
    triangle(page, rgb(0x9c7038), (point){48, 2}, (point){45, 8}, (point){51, 8});
    box(page, rgb(0x0c0a24), (point){0, 40}, (point){96, 80});
    box(page, rgb(0x701828), (point){43, 40}, (point){53, 80});
    waves(page, 72, rgb(0x141c50), rgb(0x4868b0));
    box(page, rgb(0xc83434), (point){0, 40}, (point){96, 48});
    box(page, rgb(0xff8458), (point){0, 40}, (point){96, 41});
    box(page, rgb(0x701828), (point){0, 48}, (point){96, 51});
    disc(page, rgb(0xffd870), (point){48, 44.5}, 2);
}

static ink dimming(point at, const void *data) {
    (void)data;
    return faded(rgb(0x120e2c), ramp(at.y, 560, 300));
}

void paint_panel(sheet *page) {
    point corner = {page->width, page->height};
    waves(page, 290, rgb(0x161238), rgb(0x2c2860));
    shade(page, (point){0, 0}, corner, dimming, page);
    box(page, rgb(0xc83434), (point){0, 0}, (point){4, corner.y});
    box(page, rgb(0xe0b060), (point){4, 0}, (point){5, corner.y});
}
