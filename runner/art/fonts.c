#include "art/fonts.h"

#include <SDL_ttf.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SIZE = 16, LONGEST_PATH = 4096 };

struct font {
    TTF_Font *face;
    int size; // that the face is set to
    unsigned serial;
    char bytes[]; // of a game's font; of the system's, its path
};

// In the order in which they are tried. The first has Latin, Greek, Cyrillic and Japanese.
static const char *const SYSTEM_FILES[] = {
    "/usr/share/fonts/truetype/vlgothic/VL-PGothic-Regular.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/fonts-japanese-gothic.ttf",
};

enum { SYSTEM_COUNT = sizeof SYSTEM_FILES / sizeof *SYSTEM_FILES };

// They are opened when they are first wanted, and stay open for every game of the process.
static struct {
    font *opened;
    bool was_tried;
} system_fonts[SYSTEM_COUNT];

static font *copy_to_font(const void *bytes, size_t size) {
    static unsigned serials;
    font *typeface = TTF_WasInit() || TTF_Init() == 0 ? malloc(sizeof *typeface + size) : NULL;
    if (typeface) {
        *typeface = (font){.size = FIRST_SIZE, .serial = ++serials};
        memcpy(typeface->bytes, bytes, size);
    }
    return typeface;
}

static font *take_face(font *typeface, SDL_RWops *file) {
    typeface->face = file ? TTF_OpenFontRW(file, true, FIRST_SIZE) : NULL;
    if (!typeface->face) {
        free(typeface);
        return NULL;
    }
    TTF_SetFontHinting(typeface->face, TTF_HINTING_LIGHT);
    return typeface;
}

static font *open_file(const char *path) {
    font *typeface = copy_to_font(path, strlen(path) + 1);
    return typeface ? take_face(typeface, SDL_RWFromFile(path, "rb")) : NULL;
}

static font *open_beside_program(const char *name) {
    char *program_folder = SDL_GetBasePath(), path[LONGEST_PATH];
    bool fits = program_folder && snprintf(path, sizeof path, "%s" FONT_FOLDER "/%s",
                                           program_folder, name) < LONGEST_PATH;
    SDL_free(program_folder);
    return fits ? open_file(path) : NULL;
}

static const char *chosen_path(void) {
    const char *path = getenv("HAZUMI_FONT");
    return path && *path ? path : NULL;
}

static font *open_system_font(int index) {
    if (chosen_path()) {
        return index == 0 ? open_file(chosen_path()) : NULL;
    }
    const char *path = SYSTEM_FILES[index];
    font *packed = open_beside_program(strrchr(path, '/') + 1);
    return packed ? packed : open_file(path);
}

static font *system_font(int index) {
    if (!system_fonts[index].was_tried) {
        system_fonts[index].was_tried = true;
        system_fonts[index].opened = open_system_font(index);
    }
    return system_fonts[index].opened;
}

const char *default_font_file(void) {
    for (int i = 0; i < SYSTEM_COUNT; i++) {
        if (system_font(i)) {
            return system_font(i)->bytes;
        }
    }
    return NULL;
}

// Other formats are kept from FreeType, so that a stranger's file meets only its best-tried reader.
static bool is_true_type(const void *bytes, size_t size) {
    static const char TAGS[][4] = {{0, 1, 0, 0}, "true", "OTTO", "ttcf"};
    for (size_t i = 0; size >= sizeof *TAGS && i < sizeof TAGS / sizeof *TAGS; i++) {
        if (memcmp(bytes, TAGS[i], sizeof *TAGS) == 0) {
            return size <= INT32_MAX;
        }
    }
    return false;
}

font *font_open(const void *bytes, size_t size, const char **reason) {
    if (!is_true_type(bytes, size)) {
        *reason = "is not a TrueType or OpenType font";
        return NULL;
    }
    font *typeface = copy_to_font(bytes, size);
    *reason = typeface ? "is a damaged font" : "does not fit in memory";
    return typeface ? take_face(typeface, SDL_RWFromConstMem(typeface->bytes, (int)size)) : NULL;
}

void font_close(font *typeface) {
    if (typeface) {
        TTF_CloseFont(typeface->face);
        free(typeface);
    }
}

unsigned font_serial(const font *typeface) {
    return typeface ? typeface->serial : 0;
}

static void report_no_font(void) {
    static bool was_reported;
    if (!was_reported && chosen_path()) {
        (void)fprintf(stderr, "hazumi: no text is shown: HAZUMI_FONT is %s, which is no font\n",
                      chosen_path());
    } else if (!was_reported) {
        (void)fputs("hazumi: no text is shown: there is no font; install fonts-vlgothic, or set "
                    "HAZUMI_FONT to a font's file\n",
                    stderr);
    }
    was_reported = true;
}

font *font_for_character(font *own, uint32_t character) {
    font *first = NULL;
    for (int i = -1; i < SYSTEM_COUNT; i++) {
        font *candidate = i < 0 ? own : system_font(i);
        if (candidate && TTF_GlyphIsProvided32(candidate->face, character)) {
            return candidate;
        }
        first = first ? first : candidate;
    }
    if (!first) {
        report_no_font();
    }
    return first;
}

// Either change empties the face's cache of glyphs.
static TTF_Font *face_for(const text_run *run) {
    font *typeface = run->typeface;
    if (typeface->size != run->size) {
        TTF_SetFontSize(typeface->face, run->size);
        typeface->size = run->size;
    }
    if (TTF_GetFontOutline(typeface->face) != run->stroke) {
        TTF_SetFontOutline(typeface->face, run->stroke);
    }
    return typeface->face;
}

// A font may claim any size for its letters. One that is too tall counts as too wide.
int run_width(const text_run *run) {
    int width = 0, height = 0;
    if (TTF_SizeUTF8(face_for(run), run->text, &width, &height) != 0 || width < 0) {
        return 0;
    }
    return width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE ? MAX_IMAGE_SIDE + 1 : width;
}

static void lay_over(image *onto, const SDL_Surface *letters, int left, int top, color ink) {
    pixel full = premultiply(ink);
    for (int y = top < 0 ? -top : 0; y < letters->h && top + y < onto->height; y++) {
        const pixel *from = (const pixel *)letters->pixels + (ptrdiff_t)y * (letters->pitch / 4);
        pixel *row = onto->pixels + (ptrdiff_t)(top + y) * onto->width;
        for (int x = left < 0 ? -left : 0; x < letters->w && left + x < onto->width; x++) {
            pixel cover = from[x] >> 24, over = fade_pixel(full, cover + (cover >> 7));
            row[left + x] = over + fade_pixel(row[left + x], 255 - (over >> 24) + (over == 0));
        }
    }
}

void draw_run(image *onto, const text_run *run, int left, int baseline) {
    if (run_width(run) > MAX_IMAGE_SIDE) {
        return;
    }
    TTF_Font *face = face_for(run);
    SDL_Surface *letters = TTF_RenderUTF8_Blended(face, run->text, (SDL_Color){255, 255, 255, 255});
    if (letters) {
        int top = baseline - TTF_FontAscent(face) + run->stroke;
        lay_over(onto, letters, left - run->stroke, top, run->ink);
        SDL_FreeSurface(letters);
    }
}
