// Sets a new object moving as its recipe says.
#ifndef RUNNER_MODEL_LAUNCH_H
#define RUNNER_MODEL_LAUNCH_H

#include "model/recipe.h"

// Mirrors the recipe's speeds, and puts them and its pose in the def of a body yet to be made.
void prepare_launch(recipe *plan, body_object *body);

// Once the Body at `index` is made: its further dimensions, and its patterns.
void launch(lua_State *L, const recipe *plan, int index);

#endif
