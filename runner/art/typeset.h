// Sets lines of UTF-8 text into an image.
#ifndef RUNNER_ART_TYPESET_H
#define RUNNER_ART_TYPESET_H

#include "art/fonts.h"

enum { MAX_TEXT_BYTES = 4096 }; // any more are left out
#define LINE_SPACING 1.25f      // times the size

typedef struct type_style {
    font *typeface; // NULL for the default
    int size;       // pixels
    float justify;  // 0 lines the lines up on the left, 0.5 in the middle and 1 on the right
    color fill, outline;
} type_style;

typedef struct lettering {
    image picture; // with no pixels if nothing can be shown
    int size;      // less than was asked for, if that would not fit in an image
    int margin;    // of the picture, about the lines
} lettering;

// Bytes that are no UTF-8 are shown as a replacement character.
lettering typeset(const char *text, const type_style *style);

#endif
