// Lists of lines of the game's files, and messages made from them. Nothing here allocates, so it
// works where Lua cannot be called.
#ifndef RUNNER_SCRIPT_PLACES_H
#define RUNNER_SCRIPT_PLACES_H

#include <lua.h>

enum { MESSAGE_SIZE = 4096 };

// Each place is "file:line" and a line feed.
typedef struct place_list {
    char text[MESSAGE_SIZE];
} place_list;

// Adds those of a thread's stack, innermost first, as far as there is room.
void add_places(place_list *places, lua_State *thread);

// Writes "place: cause", and a note for each further place. The first is `otherwise` if there is
// none, and is left out if `otherwise` is NULL, for a cause that begins with its own.
void write_message(char message[MESSAGE_SIZE], const char *cause, const place_list *places,
                   const char *otherwise);

#endif
