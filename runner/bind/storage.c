// What a game reads from its folder, and what it keeps between runs.
#include "bind/bindings.h"
#include "game.h"
#include "save/format.h"
#include "script/class.h"
#include "script/texts.h"

static int read_file(lua_State *L) {
    const char *path = read_text(L, 1, "the path");
    push_game_file(L, path, NULL);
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
