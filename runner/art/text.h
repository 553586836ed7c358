// Paints UTF-8 text. What was set lately is kept, so text that stays the same costs one sprite.
#ifndef RUNNER_ART_TEXT_H
#define RUNNER_ART_TEXT_H

#include "art/typeset.h"
#include "paint/affine.h"
#include "paint/canvas.h"

typedef struct caption {
    const char *text; // a line feed begins a new line
    font *typeface;   // NULL for the default
    float size;       // the height of a full-width character; lines are LINE_SPACING times that
    hz_vec2 anchor;   // the point of the lines' box that is placed, from (0, 0) to (1, 1)
    color fill, outline;
} caption;

// With its anchor at a pixel of the canvas. It needs no game.
void paint_caption(canvas *picture, const caption *words, hz_vec2 position);

// The same, moved, turned and stretched as a sprite is.
void paint_placed_caption(canvas *picture, const caption *words, affine place, color tint,
                          bool is_additive);

#endif
