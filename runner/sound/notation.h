// Turns text into notes. The notation is a dialect of the Music Macro Language of 8-bit BASICs;
// docs/lua-sound.md describes it.
#ifndef RUNNER_SOUND_NOTATION_H
#define RUNNER_SOUND_NOTATION_H

#include "sound/sound.h"

enum { MAX_NOTES = 65536 };

typedef struct tune_part {
    int program;
    const char *text;
    size_t size;
} tune_part;

typedef struct score {
    double tempo; // quarter notes a minute
    tune_part parts[CHANNEL_COUNT];
    int part_count;
} score;

typedef struct notation_fault {
    const char *message; // NULL for none
    int part;            // -1 where the fault is the whole tune's
    size_t offset;       // in the part's text
} notation_fault;

// Fills in a tune's times and size. With `notes`, which must have the size that a call without
// them found, it also writes them and makes them the tune's data.
notation_fault read_score(const score *written, sound_data *tune, midi_note *notes);

// The key of a name such as "c4", "f#2" or "b-3"; or -1.
int key_named(const char *name);

#endif
