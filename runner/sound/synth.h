// A General MIDI synthesizer: FluidSynth with a SoundFont.
#ifndef RUNNER_SOUND_SYNTH_H
#define RUNNER_SOUND_SYNTH_H

#include "sound/sound.h"

enum { SYNTH_CHANNELS = 256 };
enum { SYNTH_BLOCK = 64 }; // it takes up notes after every so many samples

typedef struct synth synth;

// The file that $HAZUMI_SOUNDFONT names, or else the system's; or NULL.
const char *find_soundfont(void);

// Returns NULL where it fails, and SDL_GetError says why.
synth *synth_open(void);
void synth_close(synth *self);

// `channel` stands in for the note's own.
void synth_press(synth *self, int channel, midi_note played, float volume);
void synth_release(synth *self, int channel, int key);
void synth_silence(synth *self); // at once, echoes too

// Adds up to SYNTH_BLOCK samples to `out`.
void synth_render(synth *self, float *out, int count);

#endif
