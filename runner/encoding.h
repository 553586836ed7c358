// Finds the UTF-8 text of a Lua file among its bytes.
#ifndef RUNNER_ENCODING_H
#define RUNNER_ENCODING_H

#include <stddef.h>

typedef struct lua_text {
    const char *text; // with no byte-order mark and no #! line
    size_t size;
    const char *failure; // NULL, or why there is no text
    int line;            // of the failure, or 0 if it is the whole file's
} lua_text;

// How many bytes of `room` find_lua_text needs: none, unless the file is in UTF-16.
size_t room_for_lua_text(const char *bytes, size_t size);

// The text is in `bytes` or in `room`.
lua_text find_lua_text(const char *bytes, size_t size, char *room);

// How many of the bytes are UTF-8 text, up to the first that is not or is zero.
size_t length_of_sound_text(const char *bytes, size_t size);

#endif
