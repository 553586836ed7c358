#include "model/scripted.h"

#include "bind/emitter.h"
#include "model/ending.h"
#include "model/recipe.h"

static const char *const EMITTER_FIELDS[] = {
    "script", "routine", "arguments", "swarm", "swarms", "target", "rank", "on_signal", NULL,
};

// Returns the name of the first that is given, or NULL.
static const char *push_emitter_fields(lua_State *L, int recipe_at) {
    const char *first = NULL;
    lua_newtable(L);
    for (const char *const *name = EMITTER_FIELDS; *name; name++) {
        if (push_kept(L, recipe_at, *name) != LUA_TNIL && !first) {
            first = *name;
        }
        lua_setfield(L, -2, *name);
    }
    return first;
}

void check_script_fields(lua_State *L, int recipe_at) {
    int top = lua_gettop(L);
    const char *first = push_emitter_fields(L, recipe_at);
    if (((const recipe *)lua_touserdata(L, recipe_at))->script) {
        push_unstarted_emitter(L, top + 1);
    } else if (first) {
        fail_with(L, "%s is for a script, and there is none", first);
    }
    lua_settop(L, top);
}

void start_script(lua_State *L, int recipe_at, int body) {
    int top = lua_gettop(L);
    push_emitter_fields(L, recipe_at);
    lua_pushvalue(L, body);
    lua_setfield(L, -2, "body");
    push_new_emitter(L, top + 1);
    int emitter = lua_gettop(L);
    lua_pushvalue(L, body);
    keep(L, emitter, "#object");
    keep(L, body, "emitter");
    lua_settop(L, top);
}

void push_signalled(lua_State *L, int emitter) {
    if (push_kept(L, emitter, "#object") == LUA_TNIL) {
        lua_pop(L, 1);
        lua_pushvalue(L, emitter);
    }
}

void end_scripted(lua_State *L, int emitter) {
    if (push_kept(L, emitter, "#object") != LUA_TNIL) {
        end_life(L, lua_gettop(L), BY_CALL);
    }
    lua_pop(L, 1);
}
