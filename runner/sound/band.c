#include "sound/band.h"

#include "sound/instruments.h"
#include "sound/synth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Each performer has 16 channels of the synthesizer, and the last 16 are for single notes.
enum { PERFORMERS = SYNTH_CHANNELS / CHANNEL_COUNT - 1, MAX_HELD = 256 };

typedef struct performer {
    sound_data tune;
    midi_note *notes; // its own copy
    int count, next;
    manner how;
    int64_t origin; // when this round of the tune was at its position 0
    int64_t end;    // of the performance
} performer;

typedef struct held_key {
    int channel, key;
    int64_t release;
} held_key;

struct band {
    synth *instrument;
    int64_t clock; // samples so far
    performer performers[PERFORMERS];
    held_key held[MAX_HELD];
    int held_count;
};

band *band_open(void) {
    band *self = calloc(1, sizeof *self);
    if (self) {
        self->instrument = synth_open();
    }
    if (self && !self->instrument) {
        free(self);
        return NULL;
    }
    return self;
}

void band_close(band *self) {
    if (self) {
        for (int i = 0; i < PERFORMERS; i++) {
            free(self->performers[i].notes);
        }
        synth_close(self->instrument);
    }
    free(self);
}

static void release(band *self, int place) {
    synth_release(self->instrument, self->held[place].channel, self->held[place].key);
    self->held[place] = self->held[--self->held_count];
}

static void press(band *self, int group, midi_note played, float volume, int64_t start) {
    int channel = group * CHANNEL_COUNT + played.channel;
    for (int i = self->held_count - 1; i >= 0; i--) {
        if (self->held[i].channel == channel && self->held[i].key == played.key) {
            release(self, i);
        }
    }
    if (self->held_count < MAX_HELD) {
        self->held[self->held_count++] = (held_key){channel, played.key, start + played.length};
        synth_press(self->instrument, channel, played, volume);
    }
}

static void perform_note(band *self, int group, midi_note played) {
    const performer *player = &self->performers[group];
    int key = played.key + (played.program == DRUMS ? 0 : (int)lroundf(player->how.pitch));
    if (key >= 0 && key <= HIGHEST_KEY) {
        played.key = (uint8_t)key;
        played.pan = fminf(fmaxf(played.pan + player->how.pan, -1), 1);
        press(self, group, played, player->how.volume, player->origin + played.start);
    }
}

static void dismiss(band *self, int group) {
    self->performers[group].end = self->clock;
    self->performers[group].count = 0;
    for (int i = self->held_count - 1; i >= 0; i--) {
        if (self->held[i].channel / CHANNEL_COUNT == group) {
            release(self, i);
        }
    }
}

// Passes over the notes before a position, but strikes those that would still be held there.
static void seek(band *self, int group, int32_t position) {
    performer *player = &self->performers[group];
    for (player->next = 0; player->next < player->count; player->next++) {
        midi_note passed = player->notes[player->next];
        if (passed.start >= position) {
            break;
        }
        if (passed.start + passed.length > position && passed.program != DRUMS) {
            perform_note(self, group, passed);
        }
    }
}

void band_play(band *self, const sound_data *tune, manner how, int32_t position) {
    midi_note *notes = self && tune->size ? malloc(tune->size) : NULL;
    if (!notes) {
        return;
    }
    int group = 0; // the one that has been done for longest, or will be first
    for (int i = 1; i < PERFORMERS; i++) {
        group = self->performers[i].end < self->performers[group].end ? i : group;
    }
    dismiss(self, group);
    free(self->performers[group].notes);
    int64_t origin = self->clock - position;
    self->performers[group] = (performer){.tune = *tune,
                                          .notes = memcpy(notes, tune->data, tune->size),
                                          .count = (int)(tune->size / sizeof *notes),
                                          .how = how,
                                          .origin = origin,
                                          .end = how.loop ? INT64_MAX : origin + tune->length};
    seek(self, group, position);
}

void band_play_note(band *self, midi_note single) {
    if (self) {
        press(self, PERFORMERS, single, 1, self->clock);
    }
}

void band_adjust_loop(band *self, uint64_t id, manner how) {
    for (int i = 0; self && i < PERFORMERS; i++) {
        if (self->performers[i].how.loop && self->performers[i].tune.id == id) {
            self->performers[i].how = how;
        }
    }
}

void band_stop(band *self, uint64_t id) {
    for (int i = 0; self && i < PERFORMERS; i++) {
        if (self->performers[i].count > 0 && self->performers[i].tune.id == id) {
            dismiss(self, i);
        }
    }
}

void band_silence(band *self) {
    if (self) {
        for (int i = 0; i < PERFORMERS; i++) {
            dismiss(self, i);
        }
        self->held_count = 0;
        synth_silence(self->instrument);
    }
}

static void perform_due_notes(band *self, int group) {
    performer *player = &self->performers[group];
    while (player->count > 0) {
        int64_t position = self->clock - player->origin;
        if (player->next < player->count && player->notes[player->next].start <= position) {
            perform_note(self, group, player->notes[player->next++]);
        } else if (player->how.loop && position >= player->tune.loop_end) {
            player->origin += player->tune.loop_end - player->tune.loop_start;
            seek(self, group, player->tune.loop_start);
        } else {
            return;
        }
    }
}

void band_render(band *self, float *out, int count) {
    for (int done = 0; self && done < count;) {
        for (int i = self->held_count - 1; i >= 0; i--) {
            if (self->held[i].release <= self->clock) {
                release(self, i);
            }
        }
        for (int group = 0; group < PERFORMERS; group++) {
            perform_due_notes(self, group);
        }
        int step = count - done < SYNTH_BLOCK ? count - done : SYNTH_BLOCK;
        synth_render(self->instrument, out + 2 * (ptrdiff_t)done, step);
        self->clock += step;
        done += step;
    }
}
