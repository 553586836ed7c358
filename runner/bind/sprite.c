#include "bind/sprite.h"

#include "bind/bindings.h"
#include "bind/cursor.h"
#include "bind/pattern.h"
#include "bind/vec2.h"
#include "game.h"
#include "script/class.h"

#include <math.h>

static const object_class SPRITE_CLASS;

// A run names its cell by its number, or by its column and its row. Gives -1 for one that is not
// on the sheet.
static int cell_of(const sprite *art, const float *values, int count) {
    int columns = sheet_columns(art->cells);
    double cell = count == 2 ? values[0] + (double)values[1] * columns : values[0];
    bool is_whole =
        values[0] == floorf(values[0]) && values[count - 1] == floorf(values[count - 1]);
    bool is_in_row = count == 1 || (values[0] >= 0 && values[0] < (float)columns);
    return is_whole && is_in_row && cell >= 0 && cell < sheet_cell_count(art->cells) ? (int)cell
                                                                                     : -1;
}

int sprite_cell_at(const sprite *art, int64_t age) {
    if (!art->frames) {
        return art->only_cell;
    }
    int length = hz_pattern_frames(art->frames);
    if (art->ending == HZ_END_STOP && age >= length) {
        return -1;
    }
    int64_t played = art->ending == HZ_END_HOLD && age > length ? length : age % (2LL * length);
    hz_cursor cursor = {.pattern = art->frames, .ending = art->ending};
    hz_cursor_advance(&cursor, (int)played, NULL);
    const float values[] = {hz_cursor_value(&cursor, 0), hz_cursor_value(&cursor, 1)};
    return cell_of(art, values, hz_pattern_dimensions(art->frames));
}

static _Noreturn void fail_cell(lua_State *L, const sprite *art, const char *what) {
    int count = sheet_cell_count(art->cells);
    int columns = sheet_columns(art->cells);
    fail_with(L, "%s is no cell of the sheet, which has %d by %d of them, numbered from 0 to %d",
              what, columns, count / columns, count - 1);
}

static void check_frames(lua_State *L, const sprite *art) {
    if (art->only_cell >= sheet_cell_count(art->cells)) {
        fail_cell(L, art, lua_pushfstring(L, "frames is %d, which", art->only_cell));
    }
    int dimensions = hz_pattern_dimensions(art->frames);
    if (dimensions > 2) {
        fail_with(L, "frames has %d values in a run; give a cell, or a column and a row",
                  dimensions);
    }
    for (int i = 0; i < hz_pattern_run_count(art->frames); i++) {
        hz_run run = hz_pattern_run(art->frames, i);
        if (run.names[0] || run.names[dimensions - 1] || cell_of(art, run.values, dimensions) < 0) {
            fail_cell(L, art, lua_pushfstring(L, "run %d of frames", i + 1));
        }
    }
}

const sprite *read_sprite(lua_State *L, int index, const char *name) {
    sprite *art = test_object(L, index, &SPRITE_CLASS);
    if (art) {
        return art;
    }
    int top = lua_gettop(L);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    art = push_object(L, &SPRITE_CLASS, &(sprite){.pivot = {NAN, NAN}, .ending = HZ_END_LOOP}, 0);
    if (lua_type(L, index) == LUA_TSTRING) {
        lua_pushvalue(L, index);
        keep(L, top + 1, "sheet");
    } else if (lua_istable(L, index)) {
        read_fields(L, index, &SPRITE_CLASS, art, top + 1);
    } else {
        fail_type(L, index, name, "the name of an image, or a table such as { sheet = \"a.png\" }");
    }
    push_kept(L, top + 1, "sheet");
    art->cells = load_sheet(L, read_file_name(L, lua_gettop(L), "sheet"), (int)art->cell_size.x,
                            (int)art->cell_size.y);
    art->cell_size = (hz_vec2){(float)art->cells->cell_width, (float)art->cells->cell_height};
    art->pivot = isnan(art->pivot.x) ? hz_vec2_scale(art->cell_size, 0.5f) : art->pivot;
    check_frames(L, art);
    lua_copy(L, top + 1, index);
    lua_settop(L, top);
    return art;
}

static int make_sprite(lua_State *L) {
    lua_settop(L, 1);
    read_sprite(L, 1, "the argument");
    return 1;
}

static void take_cell(lua_State *L, int index, const char *name, void *value) {
    *(hz_vec2 *)value = read_pixel_size(L, index, name, MAX_IMAGE_SIDE);
}

static void take_frames(lua_State *L, int index, const char *name, void *value) {
    sprite *art = value;
    if (lua_type(L, index) == LUA_TNUMBER) {
        art->only_cell = read_integer(L, index, name, 0, INT32_MAX);
    } else {
        art->frames = read_pattern(L, index, name);
    }
}

static const value_type CELL = {sizeof(hz_vec2), take_cell, give_vec2};
static const value_type FRAMES = {sizeof(sprite), take_frames, NULL};
CHOICE_TYPE(FIT, "none", "stretch", "fill", "tile");

#define AT(member) offsetof(sprite, member)

static const field FIELDS[] = {
    {"sheet", REQUIRED | READ, &ANY_VALUE, 0, NULL},
    {"cell", FIXED, &CELL, AT(cell_size), NULL},
    {"pivot", FIXED, &VEC2, AT(pivot), NULL},
    {"angle", FIXED, &NUMBER, AT(angle), NULL},
    {"frames", FIXED, &FRAMES, 0, NULL},
    {"ending", FIXED, &CURSOR_ENDING, AT(ending), NULL},
    {"fit", FIXED, &FIT, AT(fit), NULL},
    {"crisp", FIXED, &BOOLEAN, AT(is_crisp), NULL},
    {0},
};

static const object_class SPRITE_CLASS = {"Sprite", sizeof(sprite), FIELDS, NULL};

void open_sprite(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"sprite", make_sprite}, {0}};
    open_class(L, &SPRITE_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
