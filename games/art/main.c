// Draws the games' images into their folders, which are in the current one.
#include "pictures.h"

#include <stdio.h>

static const struct {
    const char *name;
    void (*paint)(sheet *page);
    int cell_width, cell_height, columns, rows;
} IMAGES[] = {
    {"showcase/art/figures.png", paint_figures, 64, 64, 8, 3},
    {"showcase/art/giants.png", paint_giants, 160, 128, 4, 2},
    {"showcase/art/letters.png", paint_letters, 96, 112, 6, 1},
    {"showcase/art/bullets.png", paint_bullets, 32, 32, 5, 5},
    {"showcase/art/lights.png", paint_lights, 192, 192, 3, 1},
    {"showcase/art/skies.png", paint_skies, 120, 540, 4, 1},
    {"showcase/art/stars.png", paint_stars, 480, 300, 1, 1},
    {"showcase/art/mist.png", paint_mist, 960, 220, 1, 1},
    {"showcase/art/mountains.png", paint_mountains, 1200, 270, 1, 1},
    {"showcase/art/hills.png", paint_hills, 960, 210, 1, 1},
    {"showcase/art/town.png", paint_town, 960, 130, 1, 1},
    {"showcase/art/bridge.png", paint_bridge, 96, 80, 1, 1},
    {"showcase/art/panel.png", paint_panel, 220, 540, 1, 1},
    {"starter/ships.png", paint_ships, 50, 50, 5, 1},
    {"starter/stars.png", paint_starfield, 300, 400, 1, 1},
    {"shooter/ships.png", paint_ships, 50, 50, 5, 1},
    {"shooter/stars.png", paint_starfield, 300, 400, 1, 1},
    {"ufo/ufo.png", paint_ufo, 64, 64, 5, 1},
    {"ufo/night.png", paint_night, 500, 500, 1, 1},
};

int main(void) {
    for (int i = 0; i < COUNT(IMAGES); i++) {
        sheet page;
        bool is_done = sheet_create(&page, IMAGES[i].cell_width, IMAGES[i].cell_height,
                                    IMAGES[i].columns, IMAGES[i].rows);
        if (is_done) {
            IMAGES[i].paint(&page);
            is_done = sheet_save(&page, IMAGES[i].name);
        }
        sheet_destroy(&page);
        if (!is_done) {
            perror(IMAGES[i].name);
            return 1;
        }
    }
    return 0;
}
