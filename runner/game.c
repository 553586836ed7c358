#include "game.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/events.h"
#include "bind/hook.h"
#include "bind/laser.h"
#include "bind/script.h"
#include "bind/swarm.h"
#include "bind/trail.h"
#include "bind/world.h"
#include "digest.h"
#include "guard/watch.h"
#include "model/director.h"
#include "model/ending.h"
#include "model/roster.h"
#include "model/state.h"
#include "script/report.h"
#include "stdlib/environment.h"

#include <lauxlib.h>

#include <stdio.h>
#include <string.h>

void game_run_text(lua_State *L, const char *text, size_t size, int argument_count) {
    load_game_text(L, game_of(L)->source.name, text, size);
    lua_insert(L, -1 - argument_count);
    lua_call(L, argument_count, 1);
    check_is_game(L, -1);
    call_game_handler(L, "on_start");
    begin_first_stage(L);
    clear_away(L);
}

static int run_source(lua_State *L) {
    const game_source *source = &game_of(L)->source;
    game_run_text(L, source->text, source->size, 0);
    return 0;
}

bool game_run(game_state *game) {
    return game_start(game, run_source);
}

bool game_open(game_state *game, const char *path) {
    *game = (game_state){0};
    return source_read(&game->source, path) && game_run(game);
}

static int open_libraries(lua_State *L) {
    open_environment(L);
    open_bindings(L);
    return 0;
}

bool game_start(game_state *game, lua_CFunction start) {
    game->stage = game->stages.open;
    game->stage->view.zoom = 1;
    game->random.state = game->seed;
    set_default_limits(&game->limits);
    game->lua = create_lua(game);
    if (!game->lua) {
        (void)fprintf(stderr, "%s: not enough memory for Lua\n", game->source.name);
        return false;
    }
    lua_gc(game->lua, LUA_GCGEN, 0, 0); // most garbage is vectors that last for one handler
    bool ok = call_and_report(game->lua, open_libraries) && call_and_report(game->lua, start);
    game->stage->previous_view = game->stage->view;
    return ok;
}

void game_close(game_state *game) {
    if (game->lua) {
        lua_close(game->lua);
    }
    destroy_stage_worlds(&game->stages);
    store_close(&game->store);
    gallery_free(&game->art);
    source_free(&game->source);
}

static int raise_library_failure(lua_State *L) {
    const game_state *game = game_of(L);
    if (game->failure.status != HZ_OK && is_placed_in_source(&game->failure)) {
        lua_pushfstring(L, "%s (in frame %I)", push_placed_failure(L, &game->failure),
                        (lua_Integer)game->frame);
        return lua_error(L);
    }
    if (game->failure.status != HZ_OK) {
        lua_pushfstring(L, "%s:%d: in frame %I: %s", game->file, game->line,
                        (lua_Integer)game->frame, game->failure.message);
        return lua_error(L);
    }
    return 0;
}

bool game_check_library(game_state *game) {
    return call_and_report(game->lua, raise_library_failure);
}

static int play_frame(lua_State *L) {
    change_stage(L);
    stage_state *stage = game_of(L)->stage;
    stage->frame++;
    stage->previous_view = stage->view;
    call_game_handler(L, "on_frame");
    direct_frame(L);
    prepare_objects(L);
    clear_away(L);
    aim_swarms(L);
    aim_lasers(L);
    step_with_hook(L);
    stage->steps++;
    raise_library_failure(L);
    handle_events(L);
    review_objects(L);
    clear_away(L);
    raise_library_failure(L);
    record_trails(L);
    return 0;
}

bool game_play_frame(game_state *game) {
    game->frame++;
    soundtrack_begin_frame(&game->sound, game->frame);
    bool ok = call_and_report(game->lua, play_frame);
    input_end_frame(&game->input);
    store_end_frame(&game->store);
    return ok;
}

uint64_t game_hash(game_state *game) {
    begin_watch(&game->limits, "hashing hz.state");
    uint64_t hash = mix_hash(hash_state(game->lua), game->random.state);
    end_watch();
    for (const stage_state *stage = game->stage; stage; stage = stage->below) {
        hash = mix_hash(hash, hz_world_hash(stage->world));
        const char *name = stage->name ? stage->name : "";
        hash = mix_hash(hash, digest_bytes(EMPTY_DIGEST, name, strlen(name)));
    }
    return hash;
}
