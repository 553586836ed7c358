// The hazumi program, playing scenes/actors.lua as it does with --headless.
#include "engines/engine.h"
#include "support.h"

#include "../../runner/game.h"

#include <stdlib.h>
#include <string.h>

static const char ACTORS[] = {
#include "actors.inc"
};

typedef struct player {
    game_state game; // first, so that the Lua state leads here
    int actors;
} player;

static void *create(const world_spec *spec) {
    (void)spec;
    return allocate(1, sizeof(player));
}

static void destroy(void *world) {
    game_close(world);
    free(world);
}

static int start(lua_State *L) {
    lua_pushinteger(L, ((const player *)game_of(L))->actors);
    game_run_text(L, ACTORS, sizeof ACTORS, 1);
    return 0;
}

static void add_game(void *world, int actors) {
    player *self = world;
    self->actors = actors;
    self->game.source.name = strdup("actors.lua");
    if (!self->game.source.name || !game_start(&self->game, start)) {
        give_up("the game did not start");
    }
}

static void step(void *world) {
    if (!game_play_frame(world)) {
        give_up("the game failed");
    }
}

static int hit_count(void *world) {
    return hz_world_hits(((const player *)world)->game.world).count;
}

const bench_engine runner_engine = {
    .name = "runner",
    .features = FEATURE_GAME,
    .create = create,
    .destroy = destroy,
    .step = step,
    .add_game = add_game,
    .hit_count = hit_count,
};
