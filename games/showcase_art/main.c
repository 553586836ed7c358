// Draws the showcase's images into the current folder.
#include "pictures.h"

#include <stdio.h>

static const struct {
    const char *name;
    void (*paint)(sheet *page);
    int cell_width, cell_height, columns, rows;
} IMAGES[] = {
    {"figures.png", paint_figures, 64, 64, 8, 3},
    {"giants.png", paint_giants, 160, 128, 4, 2},
    {"letters.png", paint_letters, 96, 112, 6, 1},
    {"bullets.png", paint_bullets, 32, 32, 5, 5},
    {"lights.png", paint_lights, 192, 192, 3, 1},
    {"skies.png", paint_skies, 120, 540, 4, 1},
    {"stars.png", paint_stars, 480, 300, 1, 1},
    {"mist.png", paint_mist, 960, 220, 1, 1},
    {"mountains.png", paint_mountains, 1200, 270, 1, 1},
    {"hills.png", paint_hills, 960, 210, 1, 1},
    {"town.png", paint_town, 960, 130, 1, 1},
    {"bridge.png", paint_bridge, 96, 80, 1, 1},
    {"panel.png", paint_panel, 220, 540, 1, 1},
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
