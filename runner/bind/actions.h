// The names that a game has for input. Each stands for a set of buttons.
#ifndef RUNNER_BIND_ACTIONS_H
#define RUNNER_BIND_ACTIONS_H

#include "script/values.h"

#include <stdint.h>

typedef struct button_set {
    bool is_any; // each of its buttons counts by itself
    int count;
    uint16_t buttons[];
} button_set;

extern const value_type ACTIONS; // the field of hz.game

void open_actions(lua_State *L);

// Pushes a table whose keys are the names of all actions and keys.
void push_action_names(lua_State *L);

// The set that the string at `index` names. It lasts until the game's actions are next assigned.
const button_set *read_action(lua_State *L, int index, const char *name);

#endif
