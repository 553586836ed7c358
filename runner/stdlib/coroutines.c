// Coroutines that stay within the limits, and whose errors keep their lines.
#include "guard/limits.h"
#include "script/report.h"
#include "stdlib/replace.h"

#include <lualib.h>

static lua_State *read_thread(lua_State *L) {
    luaL_argexpected(L, lua_isthread(L, 1), 1, "coroutine");
    return lua_tothread(L, 1);
}

// Running, or waiting for one that it resumed.
static bool is_active(lua_State *thread) {
    lua_Debug frame;
    return lua_status(thread) == LUA_OK && lua_getstack(thread, 0, &frame);
}

static bool has_failed(lua_State *thread) {
    return lua_status(thread) != LUA_OK && lua_status(thread) != LUA_YIELD;
}

static const char *why_not_resumable(lua_State *thread, int argument_count) {
    if (is_active(thread)) {
        return "cannot resume non-suspended coroutine";
    }
    if (has_failed(thread) || (lua_status(thread) == LUA_OK && lua_gettop(thread) == 0)) {
        return "cannot resume dead coroutine";
    }
    return lua_checkstack(thread, argument_count) ? NULL : "too many arguments to resume";
}

// Takes the arguments from the top, and leaves the results there. Returns how many, or -1 with an
// error in their place.
static int exchange(lua_State *L, lua_State *thread, int argument_count) {
    lua_xmove(L, thread, argument_count);
    int count, status = resume_thread(L, thread, argument_count, &count);
    if (status != LUA_OK && status != LUA_YIELD) {
        take_thread_error(L, thread);
        return -1;
    }
    if (!lua_checkstack(L, count + 1)) {
        lua_pop(thread, count);
        lua_pushliteral(L, "too many results to resume");
        return -1;
    }
    lua_xmove(thread, L, count);
    return count;
}

static int resume(lua_State *L) {
    lua_State *thread = read_thread(L);
    const char *refusal = why_not_resumable(thread, lua_gettop(L) - 1);
    if (refusal) {
        lua_pushboolean(L, false);
        lua_pushstring(L, refusal);
        return 2;
    }
    lua_pushboolean(L, exchange(L, thread, lua_gettop(L) - 1) >= 0);
    lua_replace(L, 1);
    return lua_gettop(L);
}

static int resume_wrapped(lua_State *L) {
    lua_State *thread = lua_tothread(L, lua_upvalueindex(1));
    const char *refusal = why_not_resumable(thread, lua_gettop(L));
    if (refusal) {
        return luaL_error(L, "%s", refusal);
    }
    int count = exchange(L, thread, lua_gettop(L));
    if (count >= 0) {
        return count;
    }
    if (has_failed(thread) && close_thread(L, thread) != LUA_OK) {
        lua_xmove(thread, L, 1); // the same error, unless a __close raised another
    }
    return lua_error(L);
}

static int wrap(lua_State *L) {
    luaL_checktype(L, 1, LUA_TFUNCTION);
    lua_State *thread = lua_newthread(L);
    lua_pushvalue(L, 1);
    lua_xmove(L, thread, 1);
    lua_pushcclosure(L, resume_wrapped, 1);
    return 1;
}

static int close_coroutine(lua_State *L) {
    lua_State *thread = read_thread(L);
    if (is_active(thread)) {
        return luaL_error(L, "cannot close a %s coroutine", thread == L ? "running" : "normal");
    }
    bool ok = close_thread(L, thread) == LUA_OK;
    lua_pushboolean(L, ok);
    lua_xmove(thread, L, !ok);
    return ok ? 1 : 2;
}

void replace_coroutines(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"resume", resume}, {"wrap", wrap}, {"close", close_coroutine}, {0}};
    replace_functions(L, LUA_COLIBNAME, FUNCTIONS);
}
