// Chooses up to 255 colours for a picture, by median cut (Heckbert, "Color Image Quantization for
// Frame Buffer Display", 1982), splitting at the mean whichever box has the most squared error.
#ifndef RUNNER_GIF_PALETTE_H
#define RUNNER_GIF_PALETTE_H

#include "paint/look.h"

enum { MAX_COLORS = 255 }; // a GIF's 256th is for the pixels that stay as they were

typedef struct palette palette;

palette *palette_create(void); // NULL for lack of memory
void palette_destroy(palette *self);

void palette_clear(palette *self);
void palette_add(palette *self, pixel wanted);

// Returns how many colours it wrote.
int palette_choose(palette *self, pixel colors[MAX_COLORS]);

// Which of those stands for a pixel that was added.
int palette_find(const palette *self, pixel wanted);

#endif
