// What a game can play: the bytes of a file, or the notes of a tune.
#ifndef RUNNER_SOUND_SOUND_H
#define RUNNER_SOUND_SOUND_H

#include "pacer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Times are counted in samples, of which each has a left and a right value.
enum { SAMPLE_RATE = 44100, SAMPLES_PER_FRAME = SAMPLE_RATE / FRAMES_PER_SECOND };
enum { LONGEST_MINUTES = 20, LONGEST_SOUND = LONGEST_MINUTES * 60 * SAMPLE_RATE };

enum { CHANNEL_COUNT = 16, HIGHEST_KEY = 127, HIGHEST_VELOCITY = 127 };

typedef struct midi_note {
    int32_t start, length;
    uint8_t channel; // from 0
    uint8_t program; // from 0, or DRUMS
    uint8_t key, velocity;
    float pan; // from -1, left, to 1
} midi_note;

typedef enum sound_format { SOUND_TUNE, SOUND_WAV, SOUND_OGG } sound_format;

typedef struct sound_data {
    sound_format format;
    uint64_t id;      // a hash of the data, so it outlasts a reload
    const void *data; // a tune's notes are in order of their starts
    size_t size;      // in bytes
    int32_t length;
    int32_t loop_start, loop_end; // the stretch that repeats; never empty

    const char *file;                   // its name, or NULL
    const struct sound_data *next_file; // in the soundtrack's list
} sound_data;

static inline uint64_t id_of(const sound_data *source) {
    return source ? source->id : 0;
}

// Where a sound that repeats is, so long after its start.
static inline int32_t looped_position(const sound_data *source, int64_t time) {
    int32_t period = source->loop_end - source->loop_start;
    return (int32_t)(time < source->loop_end
                         ? time
                         : source->loop_start + (time - source->loop_end) % period);
}

#endif
