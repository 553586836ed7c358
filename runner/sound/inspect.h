// Checks a sound file. A stranger's game supplies it, and SDL_mixer would guess among a dozen
// decoders; so only whole WAV and Ogg Vorbis files, of a bounded length, get past here.
#ifndef RUNNER_SOUND_INSPECT_H
#define RUNNER_SOUND_INSPECT_H

#include "sound/sound.h"

// Given a sound's data and size, fills in its format and times. Returns what is wrong, or NULL.
const char *inspect_sound_file(sound_data *file);

#endif
