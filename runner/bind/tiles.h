// Grids of tiles. In Lua, columns and rows count from 1.
#ifndef RUNNER_BIND_TILES_H
#define RUNNER_BIND_TILES_H

#include <lua.h>

int make_tiles(lua_State *L); // hz.tiles

// Methods of Collider.
int collider_tile(lua_State *L);
int collider_set_tile(lua_State *L);
int collider_locate_tile(lua_State *L);

#endif
