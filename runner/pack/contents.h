// The game's own part of a pack.
#ifndef RUNNER_PACK_CONTENTS_H
#define RUNNER_PACK_CONTENTS_H

#include "game.h"
#include "pack/draft.h"

// What the game may use at some time, as far as its files show.
typedef struct game_needs {
    bool has_sound, has_notes;
} game_needs;

// The game has been started, and so has asked for its first files.
game_needs pack_contents(draft *out, const game_state *game);

#endif
