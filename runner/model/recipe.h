// How a new object moves and acts: its speeds and patterns, its script and its `run`. A kind has a
// recipe, and a spawn may change any part of it.
#ifndef RUNNER_MODEL_RECIPE_H
#define RUNNER_MODEL_RECIPE_H

#include "bind/body.h"
#include "bind/tuple.h"

// Numbers, or else a pattern, or neither.
typedef struct motion {
    tuple numbers;
    const hz_pattern *pattern;
} motion;

typedef struct recipe {
    int dimensions;
    tuple position;
    motion velocity, angle, angular_velocity;
    const hz_pattern *path, *acceleration;
    int ending;
    unsigned mirror;
    hz_cursor cursors[HZ_MAX_CURSORS];
    int cursor_count;
    const hz_script *script;
} recipe;

extern const object_class RECIPE_CLASS;

void push_new_recipe(lua_State *L, int dimensions);

// Reads a table of its fields into the recipe at `index`, over what it has.
void read_recipe(lua_State *L, int index, int fields);

bool has_motion(const recipe *plan);

// Is the value a pattern, or the text or the runs of one, rather than numbers?
bool gives_a_pattern(lua_State *L, int index);

#endif
