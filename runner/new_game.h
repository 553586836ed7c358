// hazumi new.
#ifndef RUNNER_NEW_GAME_H
#define RUNNER_NEW_GAME_H

#include <stdbool.h>

// Writes games/starter, and the annotations for an editor, into a folder that is new or empty. Says
// on standard error why it failed.
bool write_new_game(const char *place);

#endif
