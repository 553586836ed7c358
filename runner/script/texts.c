#include "script/texts.h"

#include "encoding.h"
#include "game.h"
#include "script/report.h"
#include "script/values.h"

// A private table that has the name of text N at 2N - 1, the text at 2N, and N at its name.
static const char TEXTS = 0;

static const char *push_name(lua_State *L, const char *path) {
    return lua_pushfstring(L, "%s%s", game_of(L)->source.files.folder, path);
}

void keep_text(lua_State *L, const char *path) {
    int text = lua_gettop(L), texts = text + 1;
    push_private_table(L, &TEXTS);
    const char *name = push_name(L, path);
    bool is_known = lua_getfield(L, texts, name) != LUA_TNIL;
    lua_Integer number =
        is_known ? lua_tointeger(L, -1) : (lua_Integer)lua_rawlen(L, texts) / 2 + 1;
    if (!is_known) {
        note_file_name(L, name);
        lua_pushstring(L, name);
        lua_rawseti(L, texts, 2 * number - 1);
        lua_pushvalue(L, text);
        lua_rawseti(L, texts, 2 * number);
        lua_pushinteger(L, number);
        lua_setfield(L, texts, name);
    }
    lua_settop(L, text);
}

bool get_text(lua_State *L, int number, game_text *found) {
    const game_source *source = &game_of(L)->source;
    *found = (game_text){source->name, source->text, source->size};
    if (number == 0) {
        return true;
    }
    push_private_table(L, &TEXTS);
    lua_rawgeti(L, -1, 2 * (lua_Integer)number - 1);
    bool exists = lua_rawgeti(L, -2, 2 * (lua_Integer)number) == LUA_TSTRING;
    if (exists) {
        found->name = lua_tostring(L, -2);
        found->text = lua_tolstring(L, -1, &found->size);
    }
    lua_pop(L, 3);
    return exists;
}

void load_module(lua_State *L, const char *path) {
    int file = lua_gettop(L);
    size_t size;
    const char *bytes = lua_tolstring(L, file, &size), *name = push_name(L, path);
    char *room = lua_newuserdatauv(L, room_for_text(bytes, size), 0);
    found_text found = find_lua_text(bytes, size, room);
    if (found.failure) {
        note_file_name(L, name);
        lua_pushfstring(L, "%s:%d: cannot read the file: %s", name, found.line > 0 ? found.line : 1,
                        found.failure);
        lua_error(L);
    }
    lua_pushlstring(L, found.text, found.size);
    keep_text(L, path);
    load_game_text(L, name, found.text, found.size);
    lua_replace(L, file);
    lua_settop(L, file);
}
