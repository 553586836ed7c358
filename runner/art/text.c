#include "art/text.h"

#include "digest.h"
#include "paint/span.h"
#include "paint/sprite.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_TEXTS = 512, KEPT_PIXELS = 1 << 23, LARGEST_SIZE = 256 };

// All that a lettering depends on. It has no padding, so that it can be compared as bytes.
typedef struct order_form {
    unsigned font_serial;
    int size;
    float justify;
    color fill, outline;
    uint32_t text_hash;
} order_form;

typedef struct kept_text {
    order_form form;
    char *text; // NULL for a free place
    lettering sign;
    sheet cells;
    uint64_t last_use;
} kept_text;

// Like the system's fonts, these serve every game of the process.
static struct {
    kept_text texts[KEPT_TEXTS];
    size_t pixels;
    uint64_t uses;
} kept;

static size_t area_of(const image *picture) {
    return (size_t)picture->width * (size_t)picture->height;
}

static kept_text *least_used(bool must_be_taken) {
    kept_text *oldest = NULL;
    for (kept_text *entry = kept.texts; entry < kept.texts + KEPT_TEXTS; entry++) {
        if ((entry->text || !must_be_taken) && (!oldest || entry->last_use < oldest->last_use)) {
            oldest = entry;
        }
    }
    return oldest;
}

static void forget(kept_text *entry) {
    kept.pixels -= area_of(&entry->sign.picture);
    sheet_free_copies(&entry->cells);
    free(entry->sign.picture.pixels);
    free(entry->text);
    *entry = (kept_text){0};
}

static kept_text *set_and_keep(const char *text, const type_style *style, order_form form) {
    while (kept.pixels > KEPT_PIXELS) {
        forget(least_used(true));
    }
    kept_text *entry = least_used(false);
    forget(entry);
    size_t size = strlen(text) + 1;
    entry->text = malloc(size);
    if (entry->text) {
        memcpy(entry->text, text, size);
        entry->form = form;
        entry->sign = typeset(text, style);
        image picture = entry->sign.picture;
        entry->cells = (sheet){picture, picture.width, picture.height, NULL};
        kept.pixels += area_of(&picture);
    }
    return entry;
}

static kept_text *find_or_set(const char *text, const type_style *style) {
    const order_form form = {font_serial(style->typeface),
                             style->size,
                             style->justify,
                             style->fill,
                             style->outline,
                             (uint32_t)digest_bytes(EMPTY_DIGEST, text, strlen(text))};
    kept_text *entry = kept.texts, *end = kept.texts + KEPT_TEXTS;
    while (entry < end &&
           !(entry->form.text_hash == form.text_hash && entry->text &&
             memcmp(&entry->form, &form, sizeof form) == 0 && strcmp(entry->text, text) == 0)) {
        entry++;
    }
    entry = entry < end ? entry : set_and_keep(text, style, form);
    entry->last_use = ++kept.uses;
    return entry;
}

// Text is set at its size times a power of the root of two, so that growing seldom sets it anew.
static int size_to_set(float size, double scale) {
    double power = exp2(ceil(2 * log2(larger(scale, 1e-6)) - 0.05) / 2);
    return (int)smaller(larger(size * power + 0.5, 1), LARGEST_SIZE);
}

// Letters are sharpest on whole pixels.
static affine snap(affine place) {
    if (fabs(place.xx - 1) + fabs(place.yy - 1) + fabs(place.xy) + fabs(place.yx) > 1e-6) {
        return place;
    }
    return affine_of_box(1, 1, floor(place.x0 + 0.5), floor(place.y0 + 0.5));
}

// No character is as much as twice the size, so text can be left unset when it is far away.
static bool is_out_of_sight(const canvas *picture, const caption *words, affine place) {
    float reach = 2 * words->size * (float)strlen(words->text);
    hz_rect bounds = affine_bounds(place, (hz_rect){{-reach, -reach}, {reach, reach}});
    return bounds.max.x < 0 || bounds.min.x > (float)picture->width || bounds.max.y < 0 ||
           bounds.min.y > (float)picture->height;
}

void paint_placed_caption(canvas *picture, const caption *words, affine place, color tint,
                          bool is_additive) {
    if (is_out_of_sight(picture, words, place)) {
        return;
    }
    const type_style style = {words->typeface, size_to_set(words->size, affine_scale(place)),
                              words->anchor.x, words->fill, words->outline};
    kept_text *entry = find_or_set(words->text, &style);
    const lettering *sign = &entry->sign;
    if (!sign->picture.pixels) {
        return;
    }
    double unit = words->size / (double)sign->size, margin = sign->margin;
    double x = margin + words->anchor.x * (sign->picture.width - 2 * margin);
    double y = margin + words->anchor.y * (sign->picture.height - 2 * margin);
    place = snap(affine_chain(place, affine_of_box(unit, unit, -x * unit, -y * unit)));
    paint_sprite(picture, &(brush){&entry->cells, 0, place, tint, .is_additive = is_additive});
}

void paint_caption(canvas *picture, const caption *words, hz_vec2 position) {
    paint_placed_caption(picture, words, affine_of_box(1, 1, position.x, position.y), NO_TINT,
                         false);
}
