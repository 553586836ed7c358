#include "art/typeset.h"

#include <math.h>
#include <string.h>

enum { REPLACEMENT = 0xFFFD, SIZE_FOR_EACH_PIXEL_OF_STROKE = 14 };

// Reads a character, and moves on past it.
static uint32_t next_character(const char **at, const char *end) {
    uint32_t character = (uint8_t) * (*at)++;
    int more = (character >= 0xC0) + (character >= 0xE0) + (character >= 0xF0);
    if (more == 0) {
        return character < 0x80 ? character : REPLACEMENT;
    }
    for (character &= 0x3FU >> more; more > 0 && *at < end && (**at & 0xC0) == 0x80; more--) {
        character = character << 6 | (uint32_t)(*(*at)++ & 0x3F);
    }
    return more == 0 ? character : REPLACEMENT;
}

// Takes the longest run that one font shows into `text`, and returns that font, or NULL for none.
// A control character becomes a space.
static font *next_run(const char **at, const char *end, font *own, char *text) {
    font *typeface = NULL;
    while (*at < end) {
        const char *after = *at;
        uint32_t character = next_character(&after, end);
        font *wanted = font_for_character(own, character < ' ' ? ' ' : character);
        if (typeface && wanted != typeface) {
            break;
        }
        typeface = wanted;
        for (; *at < after; ++*at) {
            *text++ = (uint8_t) * *at < ' ' ? ' ' : **at;
        }
    }
    *text = 0;
    return typeface;
}

typedef struct line {
    const char *start, *end; // without its line break
    const char *next;        // NULL after the last
} line;

static line line_at(const char *start, const char *text_end) {
    const char *feed = memchr(start, '\n', (size_t)(text_end - start));
    const char *end = feed ? feed : text_end;
    return (line){start, end > start && end[-1] == '\r' ? end - 1 : end, feed ? feed + 1 : NULL};
}

// Returns the line's width. With an image it also draws it, in one ink.
static int run_through(line words, text_run like, image *onto, int left, int baseline) {
    char text[MAX_TEXT_BYTES + 1];
    text_run run = like;
    run.text = text;
    int width = 0;
    for (const char *at = words.start;
         (run.typeface = next_run(&at, words.end, like.typeface, text));) {
        if (onto) {
            draw_run(onto, &run, left + width, baseline);
        }
        text_run plain = run;
        plain.stroke = 0;
        width += run_width(&plain);
    }
    return width;
}

static int line_height(int size) {
    return (int)lroundf((float)size * LINE_SPACING);
}

static int stroke_of(const type_style *style) {
    int stroke = (style->size + SIZE_FOR_EACH_PIXEL_OF_STROKE / 2) / SIZE_FOR_EACH_PIXEL_OF_STROKE;
    return style->outline.alpha ? (stroke > 1 ? stroke : 1) : 0;
}

// The size that the image needs.
static lettering measure(const char *text, const char *end, const type_style *style) {
    const text_run like = {.typeface = style->typeface, .size = style->size};
    int margin = 1 + stroke_of(style) + style->size / 8, widest = 0, height = 0;
    for (line words = {.next = text}; words.next; height += line_height(style->size)) {
        words = line_at(words.next, end);
        int width = run_through(words, like, NULL, 0, 0);
        widest = width > widest ? width : widest;
    }
    image size = {widest > 0 ? widest + 2 * margin : 0, height + 2 * margin, NULL};
    return (lettering){size, style->size, margin};
}

static void draw_lines(lettering *sign, const char *text, const char *end, float justify,
                       text_run like) {
    const text_run plain = {.typeface = like.typeface, .size = like.size};
    int baseline = sign->margin + like.size, room = sign->picture.width - 2 * sign->margin;
    for (line words = {.next = text}; words.next; baseline += line_height(like.size)) {
        words = line_at(words.next, end);
        float spare = (float)(room - run_through(words, plain, NULL, 0, 0));
        run_through(words, like, &sign->picture, sign->margin + (int)(spare * justify), baseline);
    }
}

lettering typeset(const char *text, const type_style *style) {
    size_t length = strlen(text);
    const char *end = text + (length < MAX_TEXT_BYTES ? length : MAX_TEXT_BYTES);
    type_style fitted = *style;
    lettering sign = measure(text, end, &fitted);
    while (sign.picture.width > MAX_IMAGE_SIDE || sign.picture.height > MAX_IMAGE_SIDE) {
        fitted.size /= 2;
        sign = fitted.size > 0 ? measure(text, end, &fitted) : (lettering){0};
    }
    if (sign.picture.width > 0) {
        sign.picture = image_create(sign.picture.width, sign.picture.height);
    }
    if (sign.picture.pixels && style->outline.alpha) {
        text_run stroked = {style->typeface, NULL, sign.size, stroke_of(&fitted), style->outline};
        draw_lines(&sign, text, end, style->justify, stroked);
    }
    if (sign.picture.pixels) {
        text_run filled = {style->typeface, NULL, sign.size, 0, style->fill};
        draw_lines(&sign, text, end, style->justify, filled);
    }
    return sign;
}
