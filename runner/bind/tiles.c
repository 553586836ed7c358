#include "bind/tiles.h"

#include "bind/body.h"
#include "bind/shape.h"
#include "bind/vec2.h"
#include "bind/world.h"

#include <math.h>
#include <string.h>

static uint8_t tile_of_character(lua_State *L, char character, const char *name) {
    uint8_t code = (uint8_t)character;
    if (code < ' ' || code > '~') {
        fail_with(L,
                  "%s has a tab, a line break or a character outside ASCII; a tile is one plain "
                  "character",
                  name);
    }
    return code == ' ' || code == '.' ? 0 : code;
}

static uint8_t read_tile(lua_State *L, int index, const char *name) {
    if (lua_type(L, index) != LUA_TSTRING) {
        return (uint8_t)read_integer(L, index, name, 0, UINT8_MAX);
    }
    if (lua_rawlen(L, index) != 1) {
        fail_with(L, "%s must be one plain character, or a number from 0 to 255", name);
    }
    return tile_of_character(L, *lua_tostring(L, index), name);
}

// Pushes the row's name and the row, and returns its length.
static lua_Unsigned push_row(lua_State *L, int row) {
    const char *name = lua_pushfstring(L, "rows[%d]", row + 1);
    int type = lua_rawgeti(L, 1, row + 1);
    if (type != LUA_TSTRING && type != LUA_TTABLE) {
        fail_type(L, lua_gettop(L), name, "a string or a list of tiles");
    }
    return lua_rawlen(L, -1);
}

static void read_row(lua_State *L, int row, uint8_t *tiles) {
    int length = (int)push_row(L, row), index = lua_gettop(L);
    const char *name = lua_tostring(L, index - 1), *text = lua_tostring(L, index);
    const char *tile_name = lua_pushfstring(L, "a tile of %s", name);
    for (int column = 0; column < length; column++) {
        if (text) {
            tiles[column] = tile_of_character(L, text[column], name);
        } else {
            lua_rawgeti(L, index, column + 1);
            tiles[column] = read_tile(L, lua_gettop(L), tile_name);
            lua_pop(L, 1);
        }
    }
    lua_settop(L, index - 2);
}

static hz_vec2 read_size(lua_State *L) {
    if (lua_type(L, 2) != LUA_TNUMBER) {
        return read_vec2(L, 2, "size");
    }
    float side = read_positive(L, 2, "size");
    return (hz_vec2){side, side};
}

int make_tiles(lua_State *L) {
    if (!lua_istable(L, 1)) {
        fail_type(L, 1, "rows", "a list of strings");
    }
    hz_vec2 size = read_size(L);
    lua_Unsigned rows = lua_rawlen(L, 1), columns = 0;
    for (int row = 0; rows <= HZ_MAX_TILES && row < (int)rows; row++) {
        lua_Unsigned length = push_row(L, row);
        columns = length > columns ? length : columns;
        lua_pop(L, 2);
    }
    if (columns == 0 || columns > HZ_MAX_TILES / rows) {
        fail_with(L, "there are %I rows of up to %I tiles; give from 1 to %d tiles in all",
                  (lua_Integer)rows, (lua_Integer)columns, HZ_MAX_TILES);
    }
    uint8_t *tiles = memset(lua_newuserdatauv(L, columns * rows, 0), 0, columns * rows);
    for (int row = 0; row < (int)rows; row++) {
        read_row(L, row, tiles + (lua_Unsigned)row * columns);
    }
    push_shape(L, hz_tiles(tiles, (int)columns, (int)rows, size));
    return 1;
}

static hz_collider self_grid(lua_State *L, hz_shape *shape) {
    hz_collider collider = ((const collider_object *)read_self(L, &COLLIDER_CLASS))->handle;
    *shape = hz_collider_shape(world_of(L), collider);
    check_library(L);
    if (shape->type != HZ_SHAPE_TILES) {
        fail_with(L, "the collider has no tiles; its shape must come from hz.tiles");
    }
    return collider;
}

int collider_tile(lua_State *L) {
    hz_shape grid;
    hz_collider collider = self_grid(L, &grid);
    int column = read_integer(L, 2, "column", -INT32_MAX, INT32_MAX);
    int row = read_integer(L, 3, "row", -INT32_MAX, INT32_MAX);
    lua_pushinteger(L, hz_collider_tile(world_of(L), collider, column - 1, row - 1));
    return 1;
}

int collider_set_tile(lua_State *L) {
    hz_shape grid;
    hz_collider collider = self_grid(L, &grid);
    int column = read_integer(L, 2, "column", 1, grid.columns);
    int row = read_integer(L, 3, "row", 1, grid.rows);
    hz_collider_set_tile(world_of(L), collider, column - 1, row - 1, read_tile(L, 4, "tile"));
    return 0;
}

int collider_locate_tile(lua_State *L) {
    hz_shape grid;
    hz_world *world = world_of(L);
    hz_pose body = hz_body_pose(world, hz_collider_body(world, self_grid(L, &grid)));
    hz_vec2 local = hz_pose_to_local(grid.pose, hz_pose_to_local(body, read_vec2(L, 2, "point")));
    float column = floorf(local.x / grid.a.x), row = floorf(local.y / grid.a.y);
    if (!(column >= 0 && column < (float)grid.columns && row >= 0 && row < (float)grid.rows)) {
        lua_pushnil(L);
        return 1;
    }
    lua_pushinteger(L, (lua_Integer)column + 1);
    lua_pushinteger(L, (lua_Integer)row + 1);
    return 2;
}
