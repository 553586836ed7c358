// A game being played: its Lua state, its world, and what the two share.
#ifndef RUNNER_GAME_H
#define RUNNER_GAME_H

#include "art/gallery.h"
#include "guard/limits.h"
#include "input.h"
#include "options.h"
#include "save/store.h"
#include "script/places.h"
#include "sound/soundtrack.h"
#include "source.h"
#include "stage.h"

#include <hazumi/hazumi.h>

#include <lua.h>

typedef struct game_state {
    game_source source;
    char message[MESSAGE_SIZE]; // the last failure that was reported
    save_store store;           // to be opened before the file runs, or else empty
    uint64_t seed;              // of math.random; to be set before the file runs
    const run_options *options; // NULL for none
    lua_State *lua;
    game_limits limits;
    hz_error failure; // of the library, until it is raised as a Lua error
    const char *file; // of the call of hz.game
    int line;

    const char *title;
    int width, height;
    hz_rect playfield; // on the screen
    float widest_glow; // of any swarm or laser so far
    gallery art;
    uint64_t births; // of things that are drawn, so far

    stage_stack stages;
    stage_state *stage;      // in play
    hz_world *world;         // of that stage; NULL until the file calls hz.game
    const char *first_stage; // to start at instead of the game's own choice, or NULL

    int64_t frame; // the one being played, from 1; between frames, how many there have been
    input_state input;
    soundtrack sound;
    hz_random random;
    bool quit;
    bool was_crowded; // and has been told so

    bool is_stepping, handling_events;
    struct task_object *running_task; // NULL for none

    float eye_distance; // from the plane, which sets how things shrink with their z
    uint64_t far_group; // of what is off the plane; 0 until something is
} game_state;

// Each of these says on standard error why it failed.

// Runs the game's file and its on_start. See source_read for `path`. Close the game either way.
bool game_open(game_state *game, const char *path);
void game_close(game_state *game);

// The same, given a game that has its source and whatever else must be set before the file runs.
bool game_run(game_state *game);

// For other files than games: given a game that has its source, makes its Lua state and calls
// `start`. That may run a game's text, with arguments from the stack, up to its on_start.
bool game_start(game_state *game, lua_CFunction start);
void game_run_text(lua_State *L, const char *text, size_t size, int argument_count);

bool game_play_frame(game_state *game);

// Sums up where play has got to: the open stages, their worlds, hz.state and the random numbers.
uint64_t game_hash(game_state *game);

// Fails if the library has, in a call that no line of Lua made.
bool game_check_library(game_state *game);

static inline game_state *game_of(lua_State *L) {
    return *(game_state **)lua_getextraspace(L);
}

#endif
