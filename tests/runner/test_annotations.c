// Hands annotations.lua the members of every bound class, to compare with runner/annotations.
#define _POSIX_C_SOURCE 200809L

#include "testing.h"

#include "game.h"
#include "script/class.h"

#include <glob.h>

// Takes a member of a class, and returns whether it is a method, readable, given and required.
static int describe_member(lua_State *L) {
    const field *row = lua_touserdata(L, 1);
    unsigned access = row ? row->access : 0;
    lua_pushboolean(L, !row);
    lua_pushboolean(L, (access & READ) != 0);
    lua_pushboolean(L, (access & GIVEN) != 0);
    lua_pushboolean(L, (access & REQUIRED) == REQUIRED);
    return 4;
}

static void push_annotations(lua_State *L) {
    glob_t files;
    assert_int_equal(glob(ROOT "/runner/annotations/*.lua", 0, NULL, &files), 0);
    lua_pushliteral(L, "");
    for (size_t i = 0; i < files.gl_pathc; i++) {
        game_source file;
        assert_true(source_read(&file, files.gl_pathv[i]));
        lua_pushlstring(L, file.text, file.size);
        lua_concat(L, 2);
        source_free(&file);
    }
    globfree(&files);
}

TEST(the_annotations_and_the_bindings_have_the_same_members) {
    game_state game;
    assert_true(game_open(&game, ROOT "/games/sandbox"));
    lua_State *L = game.lua;
    assert_int_equal(luaL_loadfile(L, ROOT "/tests/runner/annotations.lua"), LUA_OK);
    push_annotations(L);
    push_private_table(L, &CLASS_MEMBERS);
    lua_pushcfunction(L, describe_member);
    (void)lua_pcall(L, 3, 1, 0); // either way it leaves what is wrong
    assert_string_equal(lua_tostring(L, -1), "");
    game_close(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_annotations_and_the_bindings_have_the_same_members),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
