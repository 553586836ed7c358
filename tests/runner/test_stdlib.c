// Hands stdlib.lua the functions of Lua's own library, as twins of the runner's.
#include "testing.h"

#include "game.h"

#include <lauxlib.h>
#include <lualib.h>

TEST(the_replaced_functions_agree_with_luas_own) {
    game_state game;
    assert_true(game_open(&game, ROOT "/games/sandbox"));
    lua_State *L = game.lua;
    assert_int_equal(luaL_loadfile(L, ROOT "/tests/runner/stdlib.lua"), LUA_OK);
    static const lua_CFunction LIBRARIES[] = {luaopen_math, luaopen_coroutine, luaopen_string};
    for (int i = 0; i < 3; i++) {
        lua_pushcfunction(L, LIBRARIES[i]);
        lua_call(L, 0, 1);
    }
    if (lua_pcall(L, 3, 0, 0) != LUA_OK) {
        fail_msg("%s", lua_tostring(L, -1));
    }
    game_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_replaced_functions_agree_with_luas_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
