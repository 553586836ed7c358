// The plane, the small enemies, and what stands on the bridge.
#include "pictures.h"

// A bank of -1 climbs, and one of 1 dives.
static void plane(sheet *page, double bank) {
    point nose = {25, 0}, far_tip = {-17, -15 - 3 * bank}, near_tip = {-23, 11 + 6 * bank};
    const facet keel[] = {{0.5, nose, {-13, 0}, {-14, 15 - 4 * bank}}};
    const facet wings[] = {
        {0.85, nose, far_tip, {-14, -4}},
        {0.35, nose, {-14, -4}, {-19, 1}},
        {1, nose, near_tip, {-16, 2}},
    };
    fold(page, BLUE_PAPER, keel, COUNT(keel));
    fold(page, WHITE_PAPER, wings, COUNT(wings));
    triangle(page, rgb(0x22b8f0), near_tip, (point){-13, near_tip.y * 0.79}, (point){-16, 2});
    triangle(page, rgb(0x22b8f0), far_tip, (point){-9, far_tip.y * 0.81}, (point){-14, -4});
}

static void crane(sheet *page, paper stock, double wing_tip) {
    const facet far_wing[] = {{0.25, {-5, wing_tip * 0.9 - 2}, {-9, 3}, {8, 3}}};
    const facet body[] = {
        {0.65, {26, -13}, {3, 11}, {7, 1}},     {0.35, {26, -13}, {3, 11}, {12, 8}},
        {0.85, {-21, -14}, {-2, 11}, {-7, 1}},  {0.5, {-21, -14}, {-2, 11}, {-11, 8}},
        {1, {-21, -14}, {-29, -6}, {-19, -10}}, {0.7, {0, -2}, {-10, 6}, {0, 14}},
        {0.4, {0, -2}, {11, 6}, {0, 14}},
    };
    const facet near_wing[] = {{1, {11, wing_tip}, {-8, 4}, {2, 5}},
                               {0.7, {11, wing_tip}, {2, 5}, {11, 4}}};
    fold(page, stock, far_wing, COUNT(far_wing));
    fold(page, stock, body, COUNT(body));
    fold(page, stock, near_wing, COUNT(near_wing));
}

static void pinwheel(sheet *page) {
    for (int i = 0; i < 4; i++) {
        double angle = i * PI / 2;
        point hub = {0, 0}, tip = polar(angle, 26), bend = polar(angle + PI / 4, 18);
        const facet vane[] = {{0.95, tip, hub, bend}, {0.4, bend, hub, polar(angle + PI / 2, 12)}};
        fold(page, i % 2 ? GOLD_PAPER : JADE_PAPER, vane, COUNT(vane));
    }
    disc(page, rgb(0x1a1030), (point){0, 0}, 4.5);
    disc(page, rgb(0xff6a4a), (point){0, 0}, 3.2);
}

static void kite(sheet *page) {
    point eye = {-8, 0}, nose = {-29, 0}, tail = {17, 0};
    for (int side = -1; side <= 1; side += 2) {
        const facet ribbon[] = {{0.9, {12, 0}, {23, side * 10}, {24, side * 4}},
                                {0.5, {30, side * 14}, {23, side * 10}, {24, side * 4}}};
        fold(page, RED_PAPER, ribbon, COUNT(ribbon));
    }
    const facet sail[] = {
        {1, {-8, -27}, nose, eye},
        {0.65, {-8, -27}, tail, eye},
        {0.55, {-8, 27}, nose, eye},
        {0.25, {-8, 27}, tail, eye},
    };
    fold(page, BLUE_PAPER, sail, COUNT(sail));
    disc(page, rgb(0x1a1030), eye, 10);
    disc(page, rgb(0xfff4dc), eye, 8.8);
    disc(page, rgb(0xe0303c), (point){-10, 0}, 5.5);
    disc(page, rgb(0x1a1030), (point){-11, 0}, 2.6);
}

// A warrior's helmet, as children fold it.
static void helmet(sheet *page) {
    const facet dome[] = {{0.85, {0, -16}, {-26, 12}, {0, 12}}, {0.4, {0, -16}, {26, 12}, {0, 12}}};
    const facet horns[] = {{1, {-22, -19}, {-2, 6}, {-11, 8}}, {0.6, {22, -19}, {2, 6}, {11, 8}}};
    const facet brim[] = {{0.9, {-26, 9}, {26, 9}, {-29, 17}},
                          {0.55, {26, 9}, {29, 17}, {-29, 17}}};
    fold(page, BLACK_PAPER, dome, COUNT(dome));
    fold(page, GOLD_PAPER, horns, COUNT(horns));
    fold(page, RED_PAPER, brim, COUNT(brim));
}

static void barrel(sheet *page) {
    const facet tube[] = {{0.9, {28, -5}, {0, -4}, {0, 4}}, {0.5, {28, -5}, {28, 5}, {0, 4}}};
    fold(page, JADE_PAPER, tube, COUNT(tube));
    box(page, rgb(0xffe58a), (point){24, -5.5}, (point){28, 5.5});
}

static void sky_lantern(sheet *page) {
    glow(page, faded(rgb(0xff8a30), 0.7), (point){0, 3}, 28);
    triangle(page, rgb(0xf08a3c), (point){-9, -10}, (point){9, -10}, (point){6, 11});
    triangle(page, rgb(0xffa850), (point){-9, -10}, (point){-6, 11}, (point){6, 11});
    triangle(page, rgb(0xe07038), (point){-9, -10}, (point){0, -14}, (point){9, -10});
    glow(page, rgb(0xfff4c0), (point){0, 7}, 13);
}

// Four flaps that meet in the middle, 26 pixels square.
static void carton(sheet *page, paper stock) {
    point middle = {0, 0};
    const facet flaps[] = {
        {0.9, middle, {-12, -12}, {12, -12}},
        {0.65, middle, {-12, -12}, {-12, 12}},
        {0.45, middle, {12, -12}, {12, 12}},
        {0.25, middle, {-12, 12}, {12, 12}},
    };
    fold(page, stock, flaps, COUNT(flaps));
}

// A ball of six-pointed folds, of radius 13.
static void ball(sheet *page) {
    disc(page, rgb(0x1a1030), (point){0, 0}, 13.5);
    disc(page, rgb(0x2c4498), (point){0, 0}, 12.4);
    for (int i = 0; i < 6; i++) {
        point tip = polar(i * PI / 3, 12), hub = {0, 0};
        triangle(page, rgb(0xd8b060), tip, hub, polar((i + 0.5) * PI / 3, 6));
        triangle(page, rgb(0xa87030), tip, hub, polar((i - 0.5) * PI / 3, 6));
    }
}

// A grey texture, which the game tints and cuts to the shape of each scrap.
static void crease(sheet *page) {
    box(page, rgb(0xb4b4c4), (point){-32, -32}, (point){32, 32});
    triangle(page, rgb(0xffffff), (point){-32, -32}, (point){32, -32}, (point){-32, 32});
    triangle(page, rgb(0x8884a4), (point){0, 0}, (point){32, 32}, (point){-10, 32});
}

static void missile(sheet *page) {
    const facet dart[] = {{1, {11, 0}, {-8, -5}, {-4, 0}}, {0.55, {11, 0}, {-8, 5}, {-4, 0}}};
    fold(page, WHITE_PAPER, dart, COUNT(dart));
}

static void firecracker(sheet *page) {
    for (int i = 0; i < 8; i++) {
        point tip = polar(i * PI / 4, i % 2 ? 9 : 13), hub = {0, 0};
        const facet ray[] = {{1, tip, hub, polar((i + 0.5) * PI / 4, 5)},
                             {0.5, tip, hub, polar((i - 0.5) * PI / 4, 5)}};
        fold(page, GOLD_PAPER, ray, COUNT(ray));
    }
    disc(page, rgb(0xe0303c), (point){0, 0}, 3.5);
}

void paint_figures(sheet *page) {
    static const double WING_TIPS[] = {-27, -16, 12, 26};
    static void (*const SINGLES[])(sheet *) = {pinwheel, kite, helmet, barrel, sky_lantern};
    static void (*const SMALLS[])(sheet *) = {ball, crease, missile, firecracker};
    for (int i = 0; i < 3; i++) {
        enter_cell(page, i);
        plane(page, i - 1);
    }
    for (int i = 0; i < COUNT(SINGLES); i++) {
        enter_cell(page, 3 + i);
        SINGLES[i](page);
    }
    for (int i = 0; i < 8; i++) {
        enter_cell(page, 8 + i);
        crane(page, i < 4 ? RED_PAPER : GOLD_PAPER, WING_TIPS[i % 4]);
    }
    const paper stocks[] = {{0x601430, 0xe0584a}, {0x7a5040, 0xf0d8b0}};
    for (int i = 0; i < COUNT(stocks); i++) {
        enter_cell(page, 16 + i);
        carton(page, stocks[i]);
    }
    for (int i = 0; i < COUNT(SMALLS); i++) {
        enter_cell(page, 18 + i);
        SMALLS[i](page);
    }
}
