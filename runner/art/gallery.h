// The images and fonts that a game has named. Each is loaded once, and lasts as long as the game.
#ifndef RUNNER_ART_GALLERY_H
#define RUNNER_ART_GALLERY_H

#include "art/fonts.h"
#include "paint/sheet.h"

#include <lua.h>

enum { MAX_GALLERY_PIXELS = 1 << 26, MAX_SHEETS = 4096, MAX_FONTS = 16 };

typedef struct gallery {
    struct exhibit *exhibits;
    size_t pixels; // of all the sheets
    int sheet_count, font_count;
} gallery;

// These raise an error that names the file and the cause. A cell of 0 by 0 is the whole image.
sheet *load_sheet(lua_State *L, const char *path, int cell_width, int cell_height);
font *load_font(lua_State *L, const char *path);

void gallery_free(gallery *art);

#endif
