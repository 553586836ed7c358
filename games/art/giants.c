// The carp, the great lantern, the dragon and the shrine's gate.
#include "pictures.h"

#include <math.h>

static void eye(sheet *page, point at, double radius) {
    disc(page, rgb(0x1a1030), at, radius + 1.1);
    disc(page, rgb(0xfff4dc), at, radius);
    disc(page, rgb(0x1a1030), (point){at.x - radius / 5, at.y}, radius / 2);
}

static void carp(sheet *page, double sway) {
    point root = {34, sway / 2};
    const facet fins[] = {
        {0.95, {62, -22 + sway}, root, {50, sway}},
        {0.55, {62, 22 + sway}, root, {50, sway}},
        {0.8, {12, -32}, {-18, -18}, {10, -14}},
        {0.5, {2 + sway / 2, 32}, {-22, 16}, {-4, 16}},
    };
    const facet body[] = {
        {0.9, {-22, -21}, {-26, 0}, {8, -18}},
        {0.7, {8, -18}, {-26, 0}, {40, sway / 2}},
        {0.45, {8, 18}, {-26, 0}, {40, sway / 2}},
        {0.25, {-22, 21}, {-26, 0}, {8, 18}},
    };
    const facet head[] = {
        {1, {-22, -21}, {-54, -7}, {-17, 0}},
        {0.8, {-54, -7}, {-54, 7}, {-17, 0}},
        {0.5, {-22, 21}, {-54, 7}, {-17, 0}},
    };
    fold(page, GOLD_PAPER, fins, COUNT(fins));
    fold(page, RED_PAPER, body, COUNT(body));
    for (int column = 0; column < 4; column++) {
        for (int row = 0; row < 4 - column; row++) {
            point at = {-12 + 10 * column, (row - (3 - column) / 2.0) * 9};
            triangle(page, faded(rgb(0xfff4dc), 0.9 - 0.17 * row), (point){at.x + 7, at.y},
                     (point){at.x, at.y - 4}, (point){at.x, at.y + 4});
        }
    }
    fold(page, WHITE_PAPER, head, COUNT(head));
    oval(page, rgb(0xe0303c), (point){-54, 0}, (point){3, 8});
    eye(page, (point){-36, -4}, 6);
}

// A corner of the lantern's facets, by its band from the top and its gore from the left.
static point on_lantern(int band, int gore) {
    double down = band / 3.0 - 1;
    return (point){-cos(gore * PI / 6) * 42 * sqrt(1 - 0.78 * down * down), down * 42};
}

static void lantern(sheet *page) {
    facet shell[72];
    for (int i = 0; i < 36; i++) {
        int band = i / 6, gore = i % 6;
        point a = on_lantern(band, gore), c = on_lantern(band + 1, gore + 1);
        double tone = 1.05 - 0.2 * hypot(band - 2.3, gore - 2.2);
        shell[2 * i] = (facet){tone, a, c, on_lantern(band, gore + 1)};
        shell[2 * i + 1] = (facet){tone - 0.12, a, c, on_lantern(band + 1, gore)};
    }
    const facet tassel[] = {{1, {0, 46}, {-7, 62}, {0, 59}}, {0.5, {0, 46}, {7, 62}, {0, 59}}};
    fold(page, GOLD_PAPER, tassel, COUNT(tassel));
    fold(page, (paper){0x8c1030, 0xff8a48}, shell, COUNT(shell));
    for (int side = -1; side <= 1; side += 2) {
        const facet cap[] = {{0.8, {-21, side * 41}, {21, side * 41}, {-19, side * 49}},
                             {0.4, {21, side * 41}, {19, side * 49}, {-19, side * 49}}};
        fold(page, BLACK_PAPER, cap, COUNT(cap));
        box(page, rgb(0xffd870), (point){-21, side * 41 - 1}, (point){21, side * 41 + 1});
    }
    glow(page, rgb(0xffe8a0), (point){0, 0}, 44);
    for (int i = 0; i < 5; i++) { // a plum blossom, as a crest
        disc(page, rgb(0xfff8e4), polar(i * PI * 0.4 - PI / 2, 12), 6.8);
    }
    disc(page, rgb(0xd8303c), (point){0, 0}, 4);
}

static void dragon_head(sheet *page, double gape) {
    point chin = {-58, 20 + gape}, hinge = {14, 10};
    const facet mane[] = {
        {0.9, {70, -26}, {16, -26}, {24, 0}}, {0.7, {76, 0}, {22, -16}, {22, 14}},
        {0.5, {66, 30}, {26, -2}, {12, 24}},  {0.35, {44, 52}, {26, 12}, {0, 24}},
        {0.6, {10, 54}, {12, 20}, {-16, 24}},
    };
    const facet horns[] = {
        {0.45, {34, -61}, {-8, -22}, {3, -22}},
        {0.9, {42, -61}, {30, -38}, {37, -43}},
        {1, {72, -56}, {0, -24}, {10, -22}},
        {0.6, {72, -56}, {10, -22}, {20, -20}},
    };
    const facet jaw[] = {{0.5, chin, hinge, {-14, 22 + gape / 3}},
                         {0.2, {4, 32}, hinge, {-14, 22 + gape / 3}},
                         {0.35, chin, {4, 32}, {-14, 22 + gape / 3}}};
    const facet skull[] = {
        {0.95, {-66, -16}, {-73, 0}, {-50, -9}}, {0.6, {-73, 0}, {-50, -9}, {-62, 9}},
        {0.8, {-50, -9}, {-28, -15}, {-62, 9}},  {0.5, {-28, -15}, {-62, 9}, {-10, 11}},
        {1, {-16, -31}, {-28, -15}, {14, -27}},  {0.7, {-28, -15}, {14, -27}, {-10, 11}},
        {0.55, {14, -27}, {34, -2}, {-10, 11}},  {0.3, {34, -2}, {18, 24}, {-10, 11}},
    };
    const facet brow[] = {{1, {-31, -14}, {10, -33}, {-2, -20}},
                          {0.8, {-60, 2}, {-22, 7}, {-30, 3}}};
    fold(page, RED_PAPER, mane, COUNT(mane));
    fold(page, GOLD_PAPER, horns, COUNT(horns));
    triangle(page, rgb(0x701028), (point){-48, 8}, (point){-44, 17 + gape * 0.8}, hinge);
    fold(page, JADE_PAPER, jaw, COUNT(jaw));
    for (int i = 0; i < 5; i++) {
        double x = -60 + 10 * i, length = i == 0 ? 13 : 7;
        const facet fang[] = {{1, {x + 3, 9 + length}, {x, 8}, {x + 7, 8}}};
        fold(page, WHITE_PAPER, fang, COUNT(fang));
    }
    fold(page, JADE_PAPER, skull, COUNT(skull));
    triangle(page, rgb(0x1a1030), (point){-27, -13}, (point){0, -22}, (point){-9, -4});
    triangle(page, rgb(0xfff0a0), (point){-23, -13}, (point){-3, -19}, (point){-10, -6.5});
    oval(page, rgb(0xc01030), (point){-12, -12.5}, (point){2.2, 4.5});
    fold(page, GOLD_PAPER, brow, COUNT(brow));
}

static void dragon_coil(sheet *page) {
    point boss = {-2, -2};
    const facet fin[] = {{0.95, {20, -44}, {-14, -20}, {2, -18}},
                         {0.55, {20, -44}, {14, -16}, {2, -18}}};
    const facet belly[] = {{0.85, {-20, 10}, {22, 10}, {-14, 27}},
                           {0.45, {22, 10}, {16, 26}, {-14, 27}}};
    const facet plate[] = {
        {0.95, boss, {-18, -22}, {14, -22}}, {0.7, boss, {14, -22}, {29, -2}},
        {0.45, boss, {29, -2}, {14, 16}},    {0.25, boss, {14, 16}, {-18, 16}},
        {0.6, boss, {-18, 16}, {-18, -22}},
    };
    fold(page, RED_PAPER, fin, COUNT(fin));
    fold(page, GOLD_PAPER, belly, COUNT(belly));
    fold(page, JADE_PAPER, plate, COUNT(plate));
}

static void dragon_tail(sheet *page) {
    for (int i = -2; i <= 2; i++) {
        point root = {-8, 0}, tip = polar(i * 0.4, 70 - 5 * i * i);
        const facet plume[] = {{0.95, tip, root, polar(i * 0.4 - 0.25, 34)},
                               {0.5, tip, root, polar(i * 0.4 + 0.25, 34)}};
        fold(page, i % 2 ? GOLD_PAPER : RED_PAPER, plume, COUNT(plume));
    }
}

static void beam(sheet *page, paper stock, point min, point max) {
    const facet halves[] = {{0.7, min, max, {max.x, min.y}}, {0.45, min, max, {min.x, max.y}}};
    fold(page, stock, halves, COUNT(halves));
}

static void gate(sheet *page) {
    const facet roof[] = {{0.8, {-72, -62}, {0, -55}, {-64, -50}},
                          {0.5, {72, -62}, {0, -55}, {64, -50}},
                          {0.3, {0, -55}, {-64, -50}, {64, -50}}};
    beam(page, RED_PAPER, (point){-44, -46}, (point){-34, 62});
    beam(page, RED_PAPER, (point){34, -46}, (point){44, 62});
    beam(page, RED_PAPER, (point){-58, -28}, (point){58, -21});
    beam(page, GOLD_PAPER, (point){-5, -44}, (point){5, -27});
    beam(page, RED_PAPER, (point){-61, -50}, (point){61, -43});
    fold(page, BLACK_PAPER, roof, COUNT(roof));
}

void paint_giants(sheet *page) {
    static void (*const SINGLES[])(sheet *) = {lantern, dragon_coil, dragon_tail, gate};
    for (int i = 0; i < 2; i++) {
        enter_cell(page, i);
        carp(page, i ? 5 : -5);
        enter_cell(page, 2 + i);
        dragon_head(page, i * 20);
    }
    for (int i = 0; i < COUNT(SINGLES); i++) {
        enter_cell(page, 4 + i);
        SINGLES[i](page);
    }
}
