// The art of the starter game, the shooter and the UFO game.
#include "pictures.h"

static void jet(sheet *page, double flame) {
    glow(page, faded(rgb(0xff9030), 0.8), (point){0, 17}, 8);
    triangle(page, rgb(0xffe080), (point){-4, 14}, (point){4, 14}, (point){0, 16 + flame});
    const facet wings[] = {{0.9, {0, -10}, {-23, 18}, {0, 12}},
                           {0.45, {0, -10}, {23, 18}, {0, 12}}};
    const facet hull[] = {{1, {0, -23}, {-8, 15}, {0, 12}}, {0.55, {0, -23}, {8, 15}, {0, 12}}};
    fold(page, BLUE_PAPER, wings, COUNT(wings));
    fold(page, WHITE_PAPER, hull, COUNT(hull));
    oval(page, rgb(0x22b8f0), (point){0, -2}, (point){2.4, 6});
}

static void invader(sheet *page, double wing_tip) {
    for (int side = -1; side <= 1; side += 2) {
        const facet wing[] = {
            {0.65 - 0.25 * side, {side * 5, -9}, {side * 23, wing_tip}, {side * 8, 9}}};
        fold(page, GOLD_PAPER, wing, COUNT(wing));
    }
    const facet head[] = {{0.95, {0, -21}, {-14, -3}, {0, 22}},
                          {0.45, {0, -21}, {14, -3}, {0, 22}}};
    fold(page, RED_PAPER, head, COUNT(head));
    for (int side = -1; side <= 1; side += 2) {
        disc(page, rgb(0xfff4dc), (point){side * 5, 0}, 3.6);
        disc(page, rgb(0x1a1030), (point){side * 4.6, 1.2}, 1.8);
    }
}

void paint_ships(sheet *page) {
    for (int pose = 0; pose < 2; pose++) {
        enter_cell(page, pose);
        jet(page, pose ? 5 : 8);
        enter_cell(page, 2 + pose);
        invader(page, pose ? 12 : -16);
    }
    enter_cell(page, 4);
    oval(page, faded(rgb(0x40d0ff), 0.45), (point){0, 0}, (point){5, 13});
    oval(page, rgb(0xe8fcff), (point){0, 0}, (point){2.4, 10});
}

void paint_starfield(sheet *page) {
    for (int i = 0; i < page->width * page->height / 1200; i++) {
        point at = {noise(3 * i) * page->width, 2 + noise(3 * i + 1) * (page->height - 4)};
        double size = noise(3 * i + 2);
        disc(page, faded(rgb(0xcfe0ff), 0.3 + 0.6 * size), at, 0.5 + size * size);
    }
}

static void saucer(sheet *page, int lit) {
    oval(page, rgb(0x58d8f0), (point){0, -6}, (point){15, 15});
    oval(page, rgb(0xd8fbff), (point){-5, -13}, (point){4.5, 3});
    oval(page, rgb(0x50587c), (point){0, 10}, (point){18, 8});
    oval(page, rgb(0x8890b4), (point){0, 4}, (point){31, 10});
    oval(page, rgb(0xd4daf0), (point){0, 0.5}, (point){29, 6});
    for (int i = -2; i <= 2; i++) {
        disc(page, rgb((i + lit) % 2 ? 0xffe060 : 0xe04858), (point){i * 10.5, 10 - i * i * 0.8},
             2.2);
    }
}

void paint_ufo(sheet *page) {
    for (int pose = 0; pose < 2; pose++) {
        enter_cell(page, pose);
        saucer(page, pose);
    }
    enter_cell(page, 2);
    box(page, rgb(0x8890b4), (point){-9, -26}, (point){9, 12});
    box(page, rgb(0xd4daf0), (point){-6, -26}, (point){-2, 12});
    box(page, rgb(0xe8b040), (point){-12, -30}, (point){12, -23});
    disc(page, rgb(0x50587c), (point){0, 12}, 18);
    disc(page, rgb(0xe8b040), (point){0, 9}, 5);
    box(page, rgb(0x343a58), (point){-28, 19}, (point){28, 31});
    enter_cell(page, 3);
    glow(page, rgb(0xff7020), (point){0, 0}, 30);
    disc(page, rgb(0xffc050), (point){0, 0}, 15);
    disc(page, rgb(0xfff8e0), (point){0, -2}, 10);
    enter_cell(page, 4);
    glow(page, rgb(0xffa040), (point){0, 0}, 31);
    for (int i = 0; i < 12; i++) {
        double angle = i * PI / 6;
        triangle(page, rgb(0xfff0b0), polar(angle - 0.5, 7), polar(angle + 0.5, 7),
                 polar(angle, i % 2 ? 18 : 30));
    }
}

void paint_night(sheet *page) {
    for (int y = 0; y < page->height; y++) {
        ink sky = mixed(rgb(0x0a0c28), rgb(0x50386c), ramp(y, 100, page->height + 60));
        box(page, sky, (point){0, y}, (point){page->width, y + 1});
    }
    paint_starfield(page);
    oval(page, rgb(0x241c44), (point){90, 520}, (point){220, 110});
    oval(page, rgb(0x1c1638), (point){400, 530}, (point){200, 100});
    box(page, rgb(0x100c24), (point){0, 486}, (point){page->width, page->height});
}
