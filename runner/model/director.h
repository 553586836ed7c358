// Takes a game from stage to stage, and plays what each has planned. hz.stage is the one in play.
#ifndef RUNNER_MODEL_DIRECTOR_H
#define RUNNER_MODEL_DIRECTOR_H

#include <lua.h>

// Checks the `start` of the Game at `game`, and notes the stage to start at, if it has stages.
void choose_first_stage(lua_State *L, int game);

// It takes over the world that hz.game made, with whatever the game's on_start put there.
void begin_first_stage(lua_State *L);

// Leaves the stage in play, if it has asked to in the frame before.
void change_stage(lua_State *L);

// The stage's on_frame, and what its timeline, its map and its tasks have for this frame.
void direct_frame(lua_State *L);

// Asks to follow the link whose name is at `link`. Of several calls in a frame the first
// counts, but those after one to an overlay are followed when that closes.
void follow_link(lua_State *L, int link);

void push_stage_object(lua_State *L);

#endif
