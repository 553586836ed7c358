#include "sound/wav.h"

#include <errno.h>
#include <string.h>

enum { HEADER_SIZE = 44, SAMPLE_SIZE = 4, FRAME_SIZE = SAMPLE_SIZE * SAMPLES_PER_FRAME };

// Readers take this to mean "up to the end", so a pipe, or a run that is killed, gives a good file.
static const uint32_t UNKNOWN_SIZE = UINT32_MAX;

static void put(uint8_t *bytes, uint32_t number, int size) {
    for (int i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(number >> 8 * i);
    }
}

static bool write_header(FILE *file, uint32_t size) {
    uint8_t header[HEADER_SIZE + 1] = "RIFF....WAVEfmt ....................data....";
    put(header + 4, size == UNKNOWN_SIZE ? size : size + HEADER_SIZE - 8, 4);
    put(header + 16, 16, 4); // the size of the format
    put(header + 20, 1, 2);  // plain PCM
    put(header + 22, 2, 2);  // channels
    put(header + 24, SAMPLE_RATE, 4);
    put(header + 28, SAMPLE_RATE * SAMPLE_SIZE, 4);
    put(header + 32, SAMPLE_SIZE, 2);
    put(header + 34, 16, 2); // bits
    put(header + 40, size, 4);
    return fwrite(header, HEADER_SIZE, 1, file) == 1;
}

static bool give_up(wav_writer *self) {
    (void)fprintf(stderr, "%s: cannot write the sound: %s\n", self->path, strerror(errno));
    if (self->file) {
        (void)fclose(self->file);
    }
    self->file = NULL;
    return false;
}

bool wav_open(wav_writer *self, const char *path) {
    *self = (wav_writer){.path = path, .file = fopen(path, "wb")};
    return (self->file && write_header(self->file, UNKNOWN_SIZE)) || give_up(self);
}

bool wav_write(wav_writer *self, const int16_t frame[2 * SAMPLES_PER_FRAME]) {
    if (self->size >= UNKNOWN_SIZE - HEADER_SIZE - FRAME_SIZE) {
        (void)fprintf(stderr, "%s: a WAV file holds at most 4 GiB, and this is full\n", self->path);
        return false;
    }
    uint8_t bytes[FRAME_SIZE];
    for (ptrdiff_t i = 0; i < FRAME_SIZE / 2; i++) {
        put(bytes + 2 * i, (uint16_t)frame[i], 2);
    }
    self->size += FRAME_SIZE;
    return fwrite(bytes, FRAME_SIZE, 1, self->file) == 1 || give_up(self);
}

bool wav_close(wav_writer *self) {
    FILE *file = self->file;
    if (!file) {
        return false;
    }
    bool ok =
        fflush(file) == 0 && (fseek(file, 0, SEEK_SET) != 0 || write_header(file, self->size));
    self->file = NULL;
    return (fclose(file) == 0 && ok) || give_up(self);
}
