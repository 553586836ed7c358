// Plays decoded files, many at once, each at its own pitch, volume and place.
#ifndef RUNNER_SOUND_SAMPLER_H
#define RUNNER_SOUND_SAMPLER_H

#include "sound/soundtrack.h"

enum { MAX_VOICES = 32 };

typedef struct clip {
    const int16_t *samples;
    int32_t count;
} clip;

typedef struct voice {
    uint64_t id;
    clip source; // empty in a free voice
    double position, step;
    int32_t end, period; // at its end it goes back by the period, or stops if that is 0
    float left, right;
    float level, level_step; // it fades when it is stopped, for a cut would click
} voice;

typedef struct sampler {
    voice voices[MAX_VOICES];
} sampler;

// Borrows the clip, until the sampler is zeroed. With no voice free, it takes the one nearest to
// its end.
void sampler_play(sampler *self, const sound_data *file, clip decoded, manner how,
                  int32_t position);
void sampler_adjust_loop(sampler *self, uint64_t id, manner how);
void sampler_stop(sampler *self, uint64_t id);

// Adds to `out`.
void sampler_render(sampler *self, float *out, int count);

#endif
