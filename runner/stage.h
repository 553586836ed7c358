// The stages that are open: the one in play, and those that are paused under it. Each has a world
// of its own, and the things that a game makes belong to the stage that was in play then.
#ifndef RUNNER_STAGE_H
#define RUNNER_STAGE_H

#include "camera.h"
#include "paint/look.h"

#include <hazumi/world.h>

#include <lua.h>

enum { GROUP_COUNT = 64, MAX_OPEN_STAGES = 8 };

typedef struct stage_state {
    hz_world *world;
    const char *name;          // NULL in a game with no stages
    struct stage_state *below; // the one that it lies over, or NULL
    uint32_t serial;           // no two stages of a run share one

    int64_t frame; // the one being played, from 1; between frames, how many there have been
    int64_t steps; // of the world so far
    camera view, previous_view;
    color background;

    hz_rect arena;
    struct roster *objects; // NULL until it is wanted
    int ended_count;        // of bodies that have ended, but are still in the world
    bool has_new_quarry;    // a kind that is a target has another oldest object
    bool has_depth;         // some body has left the plane
    double scrolled;        // how far its map has moved
    int map_lines;          // how many of that have been spawned

    // For each group of swarms or lasers, the groups of bodies that have a handler for it.
    uint64_t hit_listeners[GROUP_COUNT], graze_listeners[GROUP_COUNT];
} stage_state;

typedef struct stage_stack {
    stage_state open[MAX_OPEN_STAGES];
    stage_state nowhere; // stands for any that has ended. Its world stays empty
    uint32_t serials;    // handed out so far
    hz_world_def world_def;
    color background;
} stage_stack;

struct game_state;

// Makes the game's calls act on that stage.
void select_stage(struct game_state *game, stage_state *stage);

// Gives the stage in play its world.
void create_stage_world(lua_State *L);

// Opens an empty stage over the one in play, or as the first if none is.
void push_stage(lua_State *L);

// Ends the stage in play. With none below it, push_stage must come next.
void pop_stage(lua_State *L);

void destroy_stage_worlds(stage_stack *stages);

// Pushes a table that lasts as long as the stage in play, made on first use. `key` is any address.
void push_stage_table(lua_State *L, const void *key);

// Calls the running C function again, with the stage of that serial in play, and returns as it did.
int call_in_stage(lua_State *L, uint32_t serial);

#endif
