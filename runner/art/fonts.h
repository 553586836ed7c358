// A game's own fonts, and those of the system, which stand in for any character that it lacks.
#ifndef RUNNER_ART_FONTS_H
#define RUNNER_ART_FONTS_H

#include "paint/sheet.h"

#include <stddef.h>

// Beside the program. A font of the system is looked for there first, under its own file name.
#define FONT_FOLDER "fonts"

typedef struct font font;

// The path of the one that text has by default, or NULL if there is no font at all.
const char *default_font_file(void);

// Copies the bytes. After a failure `reason` says why, in words that follow the file's name.
font *font_open(const void *bytes, size_t size, const char **reason);
void font_close(font *typeface); // takes NULL

// No two fonts of a process share one. It is 0 for NULL.
unsigned font_serial(const font *typeface);

// The first that has the character: `own`, which may be NULL, and then the system's. If none has
// it, the first of them all. With no font at all it says so, once, and returns NULL.
font *font_for_character(font *own, uint32_t character);

// Text of one line, and how it is to be set. Sizes are pixels.
typedef struct text_run {
    font *typeface;
    const char *text;
    int size;
    int stroke; // above 0, a line that reaches this far from the letters' edges is drawn instead
    color ink;
} text_run;

int run_width(const text_run *run); // above MAX_IMAGE_SIDE if it is too large to draw
void draw_run(image *onto, const text_run *run, int left, int baseline);

#endif
