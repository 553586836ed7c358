// Plays tunes and single notes on a synthesizer, each note at its time.
#ifndef RUNNER_SOUND_BAND_H
#define RUNNER_SOUND_BAND_H

#include "sound/soundtrack.h"

typedef struct band band;

// Returns NULL where it fails, and SDL_GetError says why. The other calls let NULL pass.
band *band_open(void);
void band_close(band *self);

// Copies the tune, and starts it at a position within it.
void band_play(band *self, const sound_data *tune, manner how, int32_t position);
void band_play_note(band *self, midi_note single);
void band_adjust_loop(band *self, uint64_t id, manner how);
void band_stop(band *self, uint64_t id);
void band_silence(band *self);

// Adds to `out`.
void band_render(band *self, float *out, int count);

#endif
