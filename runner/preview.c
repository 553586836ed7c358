#include "preview.h"

#include "bind/emitter.h"
#include "bind/script.h"
#include "bind/swarm.h"
#include "bind/vec2.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static const unsigned char PREVIEW_GAME[] = {
#include "preview_game.inc"
};

// The registry holds the table that the game is given under this key. The game adds its `emitter`
// and its list of `swarms` to that.
static const char SETTINGS = 0;

static void set_number(lua_State *L, const char *name, double number) {
    if (!isnan(number)) {
        lua_pushnumber(L, number);
        lua_setfield(L, -2, name);
    }
}

static void set_boolean(lua_State *L, const char *name, bool truth) {
    lua_pushboolean(L, truth);
    lua_setfield(L, -2, name);
}

static int start_preview(lua_State *L) {
    const run_options *options = game_of(L)->options;
    // Every label has room for a million bullets, of which few are ever touched.
    game_of(L)->limits.memory.max_library = SIZE_MAX / 2;
    lua_newtable(L);
    push_source_as_script(L);
    lua_setfield(L, -2, "script");
    lua_pushstring(L, options->game);
    lua_setfield(L, -2, "file");
    set_number(L, "rank", options->rank);
    set_number(L, "rand", options->rand);
    set_boolean(L, "stats", options->stats);
    if (options->has_target) {
        push_vec2(L, options->target);
        lua_setfield(L, -2, "target");
    }
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &SETTINGS);
    game_run_text(L, (const char *)PREVIEW_GAME, sizeof PREVIEW_GAME, 1);
    return 0;
}

bool preview_read(game_state *game) {
    const run_options *options = game->options;
    if (names_a_game(options->game)) {
        (void)fprintf(
            stderr,
            "%s: this is a game or a folder, and not a pattern; play a game with hazumi run\n",
            options->game);
        return false;
    }
    return source_read_bytes(&game->source, options->game);
}

bool preview_start(game_state *game) {
    bool ok = game_start(game, start_preview);
    if (ok && game->options->stats) {
        puts("frame\tfired\tlive\tmean_x\tmean_y\trms\temitter_x\temitter_y");
    }
    return ok;
}

typedef struct census {
    uint64_t fired;
    int64_t live;
    double x, y, squares; // sums
} census;

static void count_swarm(hz_world *world, hz_swarm swarm, census *sum) {
    hz_swarm_counts counts = hz_swarm_counts_of(world, swarm);
    hz_columns columns = hz_swarm_columns(world, swarm);
    sum->fired += counts.spawned;
    sum->live += counts.bullets;
    for (int i = 0; i < columns.count; i++) {
        if (!columns.removed || !columns.removed[i]) {
            double x = columns.x[i], y = columns.y[i];
            sum->x += x;
            sum->y += y;
            sum->squares += x * x + y * y;
        }
    }
}

// What rounds to zero is printed with no sign.
static void print_figure(double figure) {
    printf("\t%.6f", fabs(figure) < 5e-7 ? 0 : figure);
}

void preview_print_stats(game_state *game) {
    lua_State *L = game->lua;
    census sum = {0};
    lua_rawgetp(L, LUA_REGISTRYINDEX, &SETTINGS);
    lua_getfield(L, 1, "emitter");
    lua_getfield(L, 1, "swarms");
    for (int i = 1; lua_rawgeti(L, 3, i) != LUA_TNIL; i++, lua_pop(L, 1)) {
        count_swarm(game->world, ((const swarm_object *)lua_touserdata(L, -1))->handle, &sum);
    }
    hz_vec2 emitter =
        hz_emitter_state_of(game->world, *(const hz_emitter *)lua_touserdata(L, 2)).position;
    lua_settop(L, 0);

    double share = sum.live > 0 ? 1 / (double)sum.live : 0;
    printf("%" PRId64 "\t%" PRIu64 "\t%" PRId64, game->frame, sum.fired, sum.live);
    print_figure(sum.x * share);
    print_figure(sum.y * share);
    print_figure(sqrt(sum.squares * share));
    print_figure(emitter.x);
    print_figure(emitter.y);
    putchar('\n');
}
