// Adds up the music and the effects, each at its volume.
#ifndef RUNNER_SOUND_MIXER_H
#define RUNNER_SOUND_MIXER_H

#include "sound/band.h"
#include "sound/sampler.h"

typedef struct bus {
    sampler files;
    band *notes;             // NULL until the game has notes
    float gain, wanted_gain; // the one glides to the other, for a step would click
} bus;

typedef struct mixer {
    bus music, effects;
    float reduction; // by the limiter, from 0 for none to 1
} mixer;

// On the way in, `samples` holds streamed music or silence.
void mix(mixer *self, int16_t *samples, int count);

void bus_silence(bus *self);

#endif
