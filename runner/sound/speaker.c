#include "sound/speaker.h"

#include "sound/device.h"
#include "sound/mixer.h"

#include <SDL.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A longer file is not decoded ahead, and as live music an Ogg file is streamed.
enum { LONGEST_EFFECT = 10 * SAMPLE_RATE };

typedef enum readiness { UNTRIED, READY, LACKING } readiness;

struct speaker {
    bool is_live, is_hushed, has_complained;
    readiness device, bands;
    int64_t music_start;                    // of the music that it last began
    uint64_t music_id, loop_ids[MAX_LOOPS]; // 0 for none

    // The device's thread takes this lock within SDL's own, so call no device_ function under it.
    SDL_mutex *lock;
    mixer desk;
};

speaker *speaker_open(bool is_live) {
    speaker *self = calloc(1, sizeof *self);
    SDL_mutex *lock = self ? SDL_CreateMutex() : NULL;
    if (!lock) {
        free(self);
        return NULL;
    }
    self->is_live = is_live;
    self->lock = lock;
    return self;
}

void speaker_close(speaker *self) {
    if (self->device == READY) {
        device_close();
    }
    band_close(self->desk.music.notes);
    band_close(self->desk.effects.notes);
    SDL_DestroyMutex(self->lock);
    free(self);
}

static void fill_device_buffer(void *context, uint8_t *bytes, int size) {
    speaker *self = context;
    SDL_LockMutex(self->lock);
    mix(&self->desk, (int16_t *)bytes, size / (int)(2 * sizeof(int16_t)));
    SDL_UnlockMutex(self->lock);
}

void speaker_render(speaker *self, int16_t frame[2 * SAMPLES_PER_FRAME]) {
    memset(frame, 0, sizeof *frame * 2 * SAMPLES_PER_FRAME);
    mix(&self->desk, frame, SAMPLES_PER_FRAME);
}

static bool has_device(speaker *self) {
    if (self->device == UNTRIED) {
        bool ok = device_open(self->is_live ? fill_device_buffer : NULL, self);
        self->device = ok ? READY : LACKING;
        if (!ok) {
            (void)fprintf(stderr, "hazumi: playing on without sound: %s\n", SDL_GetError());
        }
    }
    return self->device == READY;
}

static void open_bands(speaker *self) {
    band *music = band_open(), *effects = music ? band_open() : NULL;
    self->bands = effects ? READY : LACKING;
    if (!effects) {
        (void)fprintf(stderr, "hazumi: playing on without notes: %s\n", SDL_GetError());
    }
    SDL_LockMutex(self->lock);
    self->desk.music.notes = music;
    self->desk.effects.notes = effects;
    SDL_UnlockMutex(self->lock);
}

static void complain_of(speaker *self, const sound_data *file) {
    if (!self->has_complained) {
        (void)fprintf(stderr, "%s: playing on without this sound: %s\n", file->file,
                      SDL_GetError());
    }
    self->has_complained = true;
}

static void silence(speaker *self) {
    device_stop_stream();
    SDL_LockMutex(self->lock);
    bus_silence(&self->desk.music);
    bus_silence(&self->desk.effects);
    SDL_UnlockMutex(self->lock);
    self->music_id = 0;
    memset(self->loop_ids, 0, sizeof self->loop_ids);
    self->is_hushed = true;
}

void speaker_hush(speaker *self) {
    if (!self->is_hushed) {
        silence(self);
    }
}

static clip decode(speaker *self, const sound_data *file) {
    if (!has_device(self)) {
        return (clip){0};
    }
    if (device_is_full()) {
        silence(self); // even if it is hushed, since voices may have begun after that in this frame
        device_free_clips();
    }
    clip decoded = device_decode(file);
    if (!decoded.samples) {
        complain_of(self, file);
    }
    return decoded;
}

// Loads what the game has declared, so that playing it later causes no stutter.
static void prepare(speaker *self, soundtrack *track) {
    if (track->has_notes && self->bands == UNTRIED && (!self->is_live || has_device(self))) {
        open_bands(self);
    }
    for (; track->new_files; track->new_files = track->new_files->next_file) {
        if (has_device(self) && track->new_files->length <= LONGEST_EFFECT) {
            decode(self, track->new_files);
        }
    }
}

static void start(speaker *self, bus *output, cue order, int32_t position) {
    bool is_file = order.source && order.source->format != SOUND_TUNE;
    clip decoded = is_file ? decode(self, order.source) : (clip){0};
    SDL_LockMutex(self->lock);
    if (is_file) {
        sampler_play(&output->files, order.source, decoded, order.how, position);
    } else if (order.source) {
        band_play(output->notes, order.source, order.how, position);
    } else {
        band_play_note(output->notes, order.single);
    }
    SDL_UnlockMutex(self->lock);
}

static void stop_effect(speaker *self, uint64_t id) {
    SDL_LockMutex(self->lock);
    sampler_stop(&self->desk.effects.files, id);
    band_stop(self->desk.effects.notes, id);
    SDL_UnlockMutex(self->lock);
    for (int i = 0; i < MAX_LOOPS; i++) {
        self->loop_ids[i] = self->loop_ids[i] == id ? 0 : self->loop_ids[i];
    }
}

static void start_music(speaker *self, cue piece, int64_t time) {
    const sound_data *source = piece.source;
    if (!source || (!piece.how.loop && time >= source->length)) {
        return;
    }
    int32_t position = piece.how.loop ? looped_position(source, time) : (int32_t)time;
    if (!self->is_live || source->format != SOUND_OGG || source->length <= LONGEST_EFFECT) {
        piece.how.volume = 1; // the bus sees to it
        start(self, &self->desk.music, piece, position);
    } else if (has_device(self) && !device_start_stream(source, piece.how.loop, position)) {
        complain_of(self, source);
    }
}

static void set_gain(speaker *self, bus *output, float gain, bool at_once) {
    SDL_LockMutex(self->lock);
    output->wanted_gain = gain;
    output->gain = at_once ? gain : output->gain;
    SDL_UnlockMutex(self->lock);
}

static void follow_music(speaker *self, const soundtrack *track) {
    const music_cue *music = &track->music;
    int64_t frames = track->frame - music->start;
    uint64_t id = id_of(music->piece.source);
    bool is_new = frames >= 0 && (id != self->music_id || music->start != self->music_start);
    if (is_new) {
        device_stop_stream();
        SDL_LockMutex(self->lock);
        bus_silence(&self->desk.music);
        SDL_UnlockMutex(self->lock);
    }
    float volume = frames >= 0 ? music->piece.how.volume
                               : music->last_volume * (float)(-frames - 1) / (float)music->fade;
    set_gain(self, &self->desk.music, volume * track->volume.music * track->volume.master, is_new);
    if (is_new) {
        self->music_id = id;
        self->music_start = music->start;
        start_music(self, music->piece, frames * SAMPLES_PER_FRAME);
    }
}

static void follow_loop(speaker *self, int place, cue loop) {
    if (self->loop_ids[place] == 0) {
        start(self, &self->desk.effects, loop, 0);
        self->loop_ids[place] = loop.source->id;
        return;
    }
    SDL_LockMutex(self->lock);
    sampler_adjust_loop(&self->desk.effects.files, loop.source->id, loop.how);
    band_adjust_loop(self->desk.effects.notes, loop.source->id, loop.how);
    SDL_UnlockMutex(self->lock);
}

static void follow_effects(speaker *self, const soundtrack *track) {
    for (int i = 0; i < MAX_LOOPS; i++) {
        if (self->loop_ids[i] && self->loop_ids[i] != id_of(track->loops[i].source)) {
            stop_effect(self, self->loop_ids[i]);
        }
    }
    for (const cue *order = track->cues; order < track->cues + track->cue_count; order++) {
        if (order->stops) {
            stop_effect(self, order->source->id);
        } else {
            start(self, &self->desk.effects, *order, 0);
        }
    }
    for (int i = 0; i < MAX_LOOPS; i++) {
        if (track->loops[i].source) {
            follow_loop(self, i, track->loops[i]);
        }
    }
}

void speaker_listen(speaker *self, soundtrack *track) {
    if (track->frame == 0 || track->frame != track->heard) {
        speaker_hush(self);
    }
    track->heard = track->frame + 1;
    prepare(self, track);
    float gain = track->volume.effects * track->volume.master;
    set_gain(self, &self->desk.effects, gain, self->is_hushed);
    self->is_hushed = false;
    follow_music(self, track);
    follow_effects(self, track);
}
