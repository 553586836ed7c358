#include "check.h"

#include "bind/script.h"
#include "game.h"
#include "script/report.h"

#include <stdio.h>

static int load_game(lua_State *L) {
    const game_source *source = &game_of(L)->source;
    load_game_text(L, source->name, source->text, source->size);
    return 0;
}

static int load_script(lua_State *L) {
    push_source_as_script(L);
    return 0;
}

static bool check_file(const char *path) {
    game_state game = {0};
    bool ok = names_a_game(path)
                  ? source_read(&game.source, path) && game_start(&game, load_game)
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
