// A Lua value as one line of text, and back. The text is parsed, and never run.
#ifndef RUNNER_SAVE_FORMAT_H
#define RUNNER_SAVE_FORMAT_H

#include <lua.h>

#include <string.h>

// What follows `start` in `text`; NULL if it begins otherwise, or is NULL.
static inline const char *after_text(const char *text, const char *start) {
    return text && strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

// Pushes the text of the value at `index`, or raises an error that says what cannot be saved.
const char *push_saved_text(lua_State *L, int index);

// What follows the value that `text` begins with, or NULL if it begins with none.
const char *skip_saved_value(const char *text);

// Pushes the value of a text that skip_saved_value accepts.
void push_saved_value(lua_State *L, const char *text);

#endif
