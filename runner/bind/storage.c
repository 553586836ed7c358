// What a game reads from its folder, and what it keeps between runs.
#include "bind/bindings.h"
#include "encoding.h"
#include "game.h"
#include "save/format.h"
#include "script/class.h"
#include "script/texts.h"

// In UTF-8, with plain line feeds.
static void push_text(lua_State *L, const char *path, const char *bytes, size_t size) {
    found_text found = find_text(bytes, size, lua_newuserdatauv(L, room_for_text(bytes, size), 0));
    if (found.failure) {
        fail_with(L, "cannot read '%s' at line %d: %s, or ask for its \"bytes\"", path,
                  found.line > 0 ? found.line : 1, found.failure);
    }
    luaL_Buffer text;
    luaL_buffinit(L, &text);
    for (size_t i = 0; i < found.size; i++) {
        if (found.text[i] != '\r') {
            luaL_addchar(&text, found.text[i]);
        } else if (i + 1 == found.size || found.text[i + 1] != '\n') {
            luaL_addchar(&text, '\n');
        }
    }
    luaL_pushresult(&text);
}

// XML names its own encoding, so it is left to its reader.
static int read_file(lua_State *L) {
    static const char *const FORMS[] = {"text", "bytes", NULL};
    const char *path = read_text(L, 1, "the path");
    bool is_text = lua_isnoneornil(L, 2) ? !ends_with(path, ".xml")
                                         : read_choice(L, 2, "the form", FORMS) == 0;
    size_t size;
    const char *bytes = push_game_file(L, path, &size);
    if (is_text) {
        push_text(L, path, bytes, size);
    }
    keep_text(L, path);
    return 1;
}

static const char *push_name(lua_State *L) {
    read_text(L, 1, "the name");
    return push_saved_text(L, 1);
}

static int save(lua_State *L) {
    if (lua_gettop(L) == 1) {
        fail_with(L,
                  "the value is missing; to remove a name give nil, and to read one call hz.saved");
    }
    lua_settop(L, 2);
    save_store *store = &game_of(L)->store;
    const char *name = push_name(L), *value = lua_isnil(L, 2) ? NULL : push_saved_text(L, 2);
    const char *failure = store_put(store, name, value);
    if (failure) {
        fail_with(L, "%s", failure);
    }
    return 0;
}

static int saved(lua_State *L) {
    lua_settop(L, 2);
    const char *value = store_find(&game_of(L)->store, push_name(L));
    if (value) {
        push_saved_value(L, value);
    } else {
        lua_pushvalue(L, 2);
    }
    return 1;
}

void open_storage(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"read", read_file}, {"save", save}, {"saved", saved}, {0}};
    set_functions(L, "hz", FUNCTIONS);
}
