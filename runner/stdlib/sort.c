// A table.sort that keeps equal items in their order. Lua's own picks pivots by the clock.
#include "guard/limits.h"
#include "stdlib/replace.h"

#include <lualib.h>

#include <limits.h>
#include <string.h>

enum { LIST = 1, COMPARER, COPY }; // on the stack
enum { STEPS_PER_COMPARISON = 4 };

// Of two positions in the copy.
static bool comes_before(lua_State *L, int a, int b) {
    bool has_comparer = !lua_isnil(L, COMPARER);
    if (has_comparer) {
        lua_pushvalue(L, COMPARER);
    }
    lua_rawgeti(L, COPY, a);
    lua_rawgeti(L, COPY, b);
    if (has_comparer) {
        lua_call(L, 2, 1);
    }
    bool is_before = has_comparer ? lua_toboolean(L, -1) : lua_compare(L, -2, -1, LUA_OPLT);
    lua_pop(L, has_comparer ? 1 : 2);
    return is_before;
}

// `spare` has room for half of the positions.
// NOLINTNEXTLINE(misc-no-recursion): each level halves the list
static void merge_sort(lua_State *L, int *positions, int count, int *spare) {
    if (count < 2) {
        return;
    }
    int half = count / 2;
    merge_sort(L, positions, half, spare);
    merge_sort(L, positions + half, count - half, spare);
    charge_steps(L, (uint64_t)count * STEPS_PER_COMPARISON);
    memcpy(spare, positions, (size_t)half * sizeof *spare);
    for (int left = 0, right = half, to = 0; left < half; to++) {
        bool takes_right = right < count && comes_before(L, positions[right], spare[left]);
        positions[to] = takes_right ? positions[right++] : spare[left++];
    }
}

// The list is not touched until all is sorted, so an error leaves it as it was.
static int sort(lua_State *L) {
    luaL_checktype(L, LIST, LUA_TTABLE);
    lua_Integer length = luaL_len(L, LIST);
    if (length < 2) {
        return 0;
    }
    luaL_argcheck(L, length < INT_MAX, LIST, "array too big");
    if (!lua_isnoneornil(L, COMPARER)) {
        luaL_checktype(L, COMPARER, LUA_TFUNCTION);
    }
    int count = (int)length;
    lua_settop(L, COMPARER);
    lua_createtable(L, count, 0);
    int *positions = lua_newuserdatauv(L, (size_t)(length + length / 2) * sizeof *positions, 0);
    for (int i = 0; i < count; i++) {
        positions[i] = i + 1;
        lua_geti(L, LIST, i + 1);
        lua_rawseti(L, COPY, i + 1);
    }
    merge_sort(L, positions, count, positions + count);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, COPY, positions[i]);
        lua_seti(L, LIST, i + 1);
    }
    return 0;
}

void replace_sort(lua_State *L) {
    replace_functions(L, LUA_TABLIBNAME, (const luaL_Reg[]){{"sort", sort}, {0}});
}
