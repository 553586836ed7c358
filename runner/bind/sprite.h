// Sprites. Wherever Lua can give one, it can give its table or the name of an image instead.
#ifndef RUNNER_BIND_SPRITE_H
#define RUNNER_BIND_SPRITE_H

#include "paint/sheet.h"
#include "script/values.h"

#include <hazumi/math.h>
#include <hazumi/pattern.h>

typedef enum sprite_fit { FIT_NONE, FIT_STRETCH, FIT_FILL, FIT_TILE } sprite_fit;

// It never changes, so any number of things may share it.
typedef struct sprite {
    sheet *cells;
    hz_vec2 cell_size, pivot; // in the image's pixels
    float angle;              // the way that the picture faces
    const hz_pattern *frames; // NULL if it always shows `only_cell`
    int only_cell;
    hz_ending ending;
    sprite_fit fit;
    bool is_crisp;
} sprite;

// Puts a Sprite in the place of a table or a name. The result lasts as long as that value.
const sprite *read_sprite(lua_State *L, int index, const char *name);

// The cell that it shows when it has played for so many frames, or -1 for none.
int sprite_cell_at(const sprite *art, int64_t age);

#endif
