#include "check/check.h"

#include "bind/script.h"
#include "bind/world.h"
#include "check/reading.h"
#include "game.h"
#include "script/report.h"

#include <stdio.h>

static int load_script(lua_State *L) {
    push_source_as_script(L);
    return 0;
}

static int do_nothing(lua_State *L) {
    (void)L;
    return 0;
}

static int silence_print(lua_State *L) {
    lua_register(L, "print", do_nothing);
    return 0;
}

static int run_declarations(lua_State *L) {
    const game_source *source = &game_of(L)->source;
    load_game_text(L, source->name, source->text, source->size);
    lua_call(L, 0, 1);
    check_is_game(L, -1);
    return 0;
}

// Its save store has no file, and so is empty and never written.
static bool check_game(game_state *game, const char *path) {
    if (!source_read(&game->source, path) || !game_start(game, silence_print)) {
        return false;
    }
    bool is_declared = call_quietly(game->lua, run_declarations);
    if (game->limits.is_broken) {
        (void)fprintf(stderr, "%s\n", game->message);
        return false;
    }
    return read_game(game, is_declared, is_a_folder(path));
}

static bool check_file(const char *path) {
    game_state game = {0};
    bool ok = names_a_game(path)
                  ? check_game(&game, path)
                  : source_read_bytes(&game.source, path) && game_start(&game, load_script);
    if (ok) {
        printf("%s: ok\n", game.source.name);
    }
    game_close(&game);
    return ok;
}

bool check_files(char *const *paths) {
    bool ok = true;
    for (; *paths; paths++) {
        ok = check_file(*paths) && ok;
    }
    return ok;
}
