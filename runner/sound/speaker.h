// Plays what a soundtrack asks for. It loads no library and opens no device until a game has
// sound, and where one is lacking it says so once and stays silent.
#ifndef RUNNER_SOUND_SPEAKER_H
#define RUNNER_SOUND_SPEAKER_H

#include "sound/soundtrack.h"

typedef struct speaker speaker;

// One that is not live uses no device: speaker_render gives its sound. NULL for lack of memory.
speaker *speaker_open(bool is_live);
void speaker_close(speaker *self);

// Call it after each frame that is to be heard. After frames that were not, or for another game,
// it takes up the music and the loops where they now are. It keeps no pointer into the game.
void speaker_listen(speaker *self, soundtrack *track);

// Falls silent until it next listens.
void speaker_hush(speaker *self);

void speaker_render(speaker *self, int16_t frame[2 * SAMPLES_PER_FRAME]);

#endif
