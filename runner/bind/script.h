// Scripts, from their own language or from BulletML. Wherever Lua can give one, it can give the
// text of the former instead.
#ifndef RUNNER_BIND_SCRIPT_H
#define RUNNER_BIND_SCRIPT_H

#include "script/values.h"

#include <hazumi/script.h>

extern const value_type SCRIPT; // const hz_script *; the Script is kept

// Pushes the Script that the game's source holds, in place of a game: for `preview` and `check`.
void push_source_as_script(lua_State *L);

// A failure of a script whose text is in one of the game's files has, for that file's name, an @
// and the number of the text.
static inline bool is_placed_in_source(const hz_error *failure) {
    return failure->line > 0 && failure->message[0] == '@';
}

// Pushes its message with the name put in.
const char *push_placed_failure(lua_State *L, const hz_error *failure);

#endif
