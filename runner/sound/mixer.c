#include "sound/mixer.h"

#include <math.h>

enum { BLOCK = SAMPLES_PER_FRAME };

static const float FULL_SCALE = -(float)INT16_MIN, HIGHEST = INT16_MAX / FULL_SCALE;
static const float GLIDE = 1.0f / (float)SAMPLES_PER_FRAME; // of a gain, in each sample
static const float RECOVERY = 2.0f / (float)SAMPLE_RATE;    // of the limiter, in each sample

void bus_silence(bus *self) {
    self->files = (sampler){0};
    band_silence(self->notes);
}

static void render_bus(bus *self, float *block, int count) {
    sampler_render(&self->files, block, count);
    band_render(self->notes, block, count);
    for (int i = 0; i < 2 * count; i += 2) {
        self->gain = fminf(fmaxf(self->wanted_gain, self->gain - GLIDE), self->gain + GLIDE);
        block[i] *= self->gain;
        block[i + 1] *= self->gain;
    }
}

// A sum that is too loud is turned down at once and up again slowly, which is kinder than clipping.
static float limit(mixer *self, float peak) {
    self->reduction = fmaxf(self->reduction - RECOVERY, peak > 1 ? 1 - 1 / peak : 0);
    return 1 - self->reduction;
}

static int16_t to_sample(float value) {
    return (int16_t)lrintf(FULL_SCALE * fminf(fmaxf(value, -1), HIGHEST));
}

static void mix_block(mixer *self, int16_t *samples, int count) {
    float music[2 * BLOCK] = {0}, effects[2 * BLOCK] = {0};
    for (int i = 0; i < 2 * count; i++) {
        music[i] = (float)samples[i] / FULL_SCALE;
    }
    render_bus(&self->music, music, count);
    render_bus(&self->effects, effects, count);
    for (int i = 0; i < 2 * count; i += 2) {
        float left = music[i] + effects[i], right = music[i + 1] + effects[i + 1];
        float gain = limit(self, fmaxf(fabsf(left), fabsf(right)));
        samples[i] = to_sample(gain * left);
        samples[i + 1] = to_sample(gain * right);
    }
}

void mix(mixer *self, int16_t *samples, int count) {
    for (int done = 0; done < count; done += BLOCK) {
        mix_block(self, samples + 2 * (ptrdiff_t)done, count - done < BLOCK ? count - done : BLOCK);
    }
}
