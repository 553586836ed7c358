// Writes a WAV file, a frame at a time. Each call says on standard error why it failed.
#ifndef RUNNER_SOUND_WAV_H
#define RUNNER_SOUND_WAV_H

#include "sound/sound.h"

#include <stdio.h>

typedef struct wav_writer {
    const char *path;
    FILE *file;    // NULL after a failure
    uint32_t size; // of the samples so far, in bytes
} wav_writer;

bool wav_open(wav_writer *self, const char *path);
bool wav_write(wav_writer *self, const int16_t frame[2 * SAMPLES_PER_FRAME]);
bool wav_close(wav_writer *self);

#endif
