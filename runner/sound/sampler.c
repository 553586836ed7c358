#include "sound/sampler.h"

#include <math.h>

enum { STOPPING_TIME = SAMPLE_RATE / 200 };

static double time_left(const voice *one) {
    if (!one->source.samples) {
        return -1;
    }
    return one->period > 0 && one->level_step == 0 ? HUGE_VAL
                                                   : (one->end - one->position) / one->step;
}

static void set_manner(voice *one, manner how) {
    float scale = how.volume / -(float)INT16_MIN;
    one->step = exp2((double)how.pitch / 12);
    one->left = scale * fminf(1 - how.pan, 1);
    one->right = scale * fminf(1 + how.pan, 1);
}

void sampler_play(sampler *self, const sound_data *file, clip decoded, manner how,
                  int32_t position) {
    int32_t end = how.loop && file->loop_end < decoded.count ? file->loop_end : decoded.count;
    if (position >= end) {
        return;
    }
    voice *chosen = self->voices;
    for (voice *other = chosen; other < self->voices + MAX_VOICES; other++) {
        chosen = time_left(other) < time_left(chosen) ? other : chosen;
    }
    *chosen = (voice){.id = file->id,
                      .source = decoded,
                      .position = position,
                      .end = end,
                      .period = how.loop && file->loop_start < end ? end - file->loop_start : 0,
                      .level = 1};
    set_manner(chosen, how);
}

void sampler_adjust_loop(sampler *self, uint64_t id, manner how) {
    for (voice *one = self->voices; one < self->voices + MAX_VOICES; one++) {
        if (one->id == id && one->period > 0) {
            set_manner(one, how);
        }
    }
}

void sampler_stop(sampler *self, uint64_t id) {
    for (voice *one = self->voices; one < self->voices + MAX_VOICES; one++) {
        if (one->id == id) {
            one->level_step = 1.0f / (float)STOPPING_TIME;
        }
    }
}

static void render_voice(voice *one, float *out, int count) {
    for (int i = 0; i < count; i++, out += 2) {
        while (one->period > 0 && one->position >= one->end) {
            one->position -= one->period;
        }
        if (one->position >= one->end || one->level <= 0) {
            *one = (voice){0};
            return;
        }
        ptrdiff_t whole = (ptrdiff_t)one->position;
        ptrdiff_t next =
            whole + 1 < one->end ? whole + 1 : whole - (one->period ? one->period - 1 : 0);
        const int16_t *a = one->source.samples + 2 * whole, *b = one->source.samples + 2 * next;
        float fraction = (float)(one->position - (double)whole);
        out[0] += one->level * one->left * ((float)a[0] + fraction * (float)(b[0] - a[0]));
        out[1] += one->level * one->right * ((float)a[1] + fraction * (float)(b[1] - a[1]));
        one->position += one->step;
        one->level -= one->level_step;
    }
}

void sampler_render(sampler *self, float *out, int count) {
    for (voice *one = self->voices; one < self->voices + MAX_VOICES; one++) {
        if (one->source.samples) {
            render_voice(one, out, count);
        }
    }
}
