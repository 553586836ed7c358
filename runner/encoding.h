// Finds the UTF-8 text of a file among its bytes.
#ifndef RUNNER_ENCODING_H
#define RUNNER_ENCODING_H

#include <stddef.h>

typedef struct found_text {
    const char *text; // with no byte-order mark
    size_t size;
    const char *failure; // NULL, or why there is no text
    int line;            // of the failure, or 0 if it is the whole file's
} found_text;

// How many bytes of `room` these need: none, unless the file is in UTF-16.
size_t room_for_text(const char *bytes, size_t size);

// The text is in `bytes` or in `room`.
found_text find_text(const char *bytes, size_t size, char *room);

// The same of a Lua file, less its #! line.
found_text find_lua_text(const char *bytes, size_t size, char *room);

// How many of the bytes are UTF-8 text, up to the first that is not or is zero.
size_t length_of_sound_text(const char *bytes, size_t size);

#endif
