// A kind's parameters: further fields, of the game's own choosing, that its objects have.
#ifndef RUNNER_MODEL_PARAMETERS_H
#define RUNNER_MODEL_PARAMETERS_H

#include "script/class.h"

// Checks the table that the Kind at `kind` keeps as "parameters", and gives the Kind those fields.
// `type` is the class of its objects.
void declare_parameters(lua_State *L, int kind, const object_class *type);

// Gives an object the Kind's fields, with their present values. Those that the table at `fields`
// has, unless that is 0, are taken out of it instead.
void give_parameters(lua_State *L, int kind, int object, int fields);

#endif
