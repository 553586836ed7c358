#include "art/gallery.h"

#include "art/png_image.h"
#include "files.h"
#include "game.h"
#include "script/errors.h"

#include <stdlib.h>
#include <string.h>

// A font, or an image as it is cut one way. Those that cut it in other ways share its pixels.
typedef struct exhibit {
    struct exhibit *next;
    font *typeface;
    sheet cells;
    bool owns_pixels;
    char path[];
} exhibit;

// The first from `from` on that has the path.
static exhibit *find_exhibit(exhibit *from, const char *path, bool is_font) {
    while (from && (strcmp(from->path, path) != 0 || (from->typeface != NULL) != is_font)) {
        from = from->next;
    }
    return from;
}

static void release(exhibit *item) {
    font_close(item->typeface);
    sheet_free_copies(&item->cells);
    if (item->owns_pixels) {
        free(item->cells.source.pixels);
    }
}

static exhibit *add_exhibit(lua_State *L, const char *path, exhibit contents) {
    gallery *art = &game_of(L)->art;
    size_t path_size = strlen(path) + 1;
    exhibit *item = malloc(sizeof *item + path_size);
    if (!item) {
        release(&contents);
        fail_with(L, "%s does not fit in memory", path);
    }
    *item = contents;
    memcpy(item->path, path, path_size);
    item->next = art->exhibits;
    art->exhibits = item;
    return item;
}

// Each way of cutting an image counts as one, since each has smaller copies of its own.
static sheet *add_sheet(lua_State *L, const char *path, sheet cells, bool owns_pixels) {
    gallery *art = &game_of(L)->art;
    exhibit *item = add_exhibit(L, path, (exhibit){.cells = cells, .owns_pixels = owns_pixels});
    art->pixels += (size_t)cells.source.width * (size_t)cells.source.height;
    art->sheet_count++;
    charge_memory(L, (size_t)cells.source.width * (size_t)cells.source.height * sizeof(pixel));
    return &item->cells;
}

static size_t room_for_pixels(lua_State *L, const char *path) {
    const gallery *art = &game_of(L)->art;
    if (art->sheet_count >= MAX_SHEETS) {
        fail_with(L, "%s is one sheet too many; a game may have %d", path, MAX_SHEETS);
    }
    return MAX_GALLERY_PIXELS - art->pixels;
}

static image read_image(lua_State *L, const char *path) {
    size_t size = 0;
    char reason[REASON_SIZE];
    const char *bytes = push_game_file(L, path, &size);
    image picture = decode_png(bytes, size, room_for_pixels(L, path), reason);
    if (!picture.pixels) {
        fail_with(L, "%s %s", path, reason);
    }
    lua_pop(L, 1);
    return picture;
}

static sheet cut(image source, int cell_width, int cell_height) {
    return (sheet){source, cell_width ? cell_width : source.width,
                   cell_height ? cell_height : source.height, NULL};
}

sheet *load_sheet(lua_State *L, const char *path, int cell_width, int cell_height) {
    exhibit *item = find_exhibit(game_of(L)->art.exhibits, path, false);
    bool is_new = !item;
    sheet wanted = cut(item ? item->cells.source : read_image(L, path), cell_width, cell_height);
    for (; item; item = find_exhibit(item->next, path, false)) {
        if (item->cells.cell_width == wanted.cell_width &&
            item->cells.cell_height == wanted.cell_height) {
            return &item->cells;
        }
    }
    int width = wanted.source.width, height = wanted.source.height;
    if (wanted.cell_width > width || wanted.cell_height > height) {
        release(&(exhibit){.cells = wanted, .owns_pixels = is_new});
        fail_with(L, "cell is %d by %d, but %s is only %d by %d", cell_width, cell_height, path,
                  width, height);
    }
    if (!is_new && (size_t)width * (size_t)height > room_for_pixels(L, path)) {
        fail_with(L, "the game's images leave no room to cut %s in one more way", path);
    }
    return add_sheet(L, path, wanted, is_new);
}

font *load_font(lua_State *L, const char *path) {
    gallery *art = &game_of(L)->art;
    const exhibit *item = find_exhibit(art->exhibits, path, true);
    if (item) {
        return item->typeface;
    }
    if (art->font_count >= MAX_FONTS) {
        fail_with(L, "%s is one font too many; a game may have %d", path, MAX_FONTS);
    }
    size_t size = 0;
    const char *bytes = push_game_file(L, path, &size), *reason = NULL;
    font *typeface = font_open(bytes, size, &reason);
    if (!typeface) {
        fail_with(L, "%s %s", path, reason);
    }
    lua_pop(L, 1);
    add_exhibit(L, path, (exhibit){.typeface = typeface});
    art->font_count++;
    charge_memory(L, size);
    return typeface;
}

void gallery_free(gallery *art) {
    while (art->exhibits) {
        exhibit *item = art->exhibits;
        art->exhibits = item->next;
        release(item);
        free(item);
    }
}
