// A game being played: its Lua state, its world, and what the two share.
#ifndef RUNNER_GAME_H
#define RUNNER_GAME_H

#include "camera.h"
#include "input.h"
#include "options.h"
#include "paint/look.h"
#include "source.h"

#include <hazumi/hazumi.h>

#include <lua.h>

enum { GROUP_COUNT = 64 };

typedef struct game_state {
    game_source source;
    const run_options *options; // NULL for none
    lua_State *lua;
    hz_world *world;  // NULL until the file calls hz.game
    hz_error failure; // of the library, until it is raised as a Lua error
    int line;         // of the call of hz.game

    const char *title;
    int width, height;
    color background;
    float widest_glow; // of any swarm or laser so far
    camera view, previous_view;

    int64_t frame; // the one being played, from 1; between frames, how many there have been
    int64_t steps; // of the world so far
    input_state input;
    hz_random random;
    bool quit;

    bool handling_events;

    // For each group of swarms or lasers, the groups of bodies that have a handler for it.
    uint64_t hit_listeners[GROUP_COUNT], graze_listeners[GROUP_COUNT];
} game_state;

// Each of these says on standard error why it failed.

// Runs the game's file and its on_start. See source_read for `path`. Close the game either way.
bool game_open(game_state *game, const char *path);
bool game_open_with(game_state *game, const char *path, const run_options *options);
void game_close(game_state *game);

// For other files than games: given a game that has its source, makes its Lua state and calls
// `start`. That may run a game's text, with arguments from the stack, up to its on_start.
bool game_start(game_state *game, lua_CFunction start);
void game_run_text(lua_State *L, const char *text, size_t size, int argument_count);

bool game_play_frame(game_state *game);

// Fails if the library has, in a call that no line of Lua made.
bool game_check_library(game_state *game);

static inline game_state *game_of(lua_State *L) {
    return *(game_state **)lua_getextraspace(L);
}

#endif
