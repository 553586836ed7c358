// hazumi pack: writes a folder in which a game plays with no Hazumi installed.
#ifndef RUNNER_PACK_PACK_H
#define RUNNER_PACK_PACK_H

#include <stdbool.h>

// Says on standard error why it failed, and then leaves nothing behind.
bool pack_game(const char *game_path, const char *place);

#endif
