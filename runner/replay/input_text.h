// Parses the text of --input: a line for each stretch of frames, with the actions that it holds.
#ifndef RUNNER_REPLAY_INPUT_TEXT_H
#define RUNNER_REPLAY_INPUT_TEXT_H

#include <hazumi/math.h>

#include <stddef.h>

enum { MAX_HELD = 16, INPUT_WORD_SIZE = 64 };

typedef struct input_line {
    int number;                  // from 1
    int64_t frames;              // or 0 if it lasts until a stage
    char stage[INPUT_WORD_SIZE]; // that it waits for
    char held[MAX_HELD][INPUT_WORD_SIZE];
    int held_count;
    bool moves_mouse;
    hz_vec2 mouse;
    int wheel;
} input_line;

typedef struct input_text {
    const char *at, *end;
    int line_number;   // of the last line read
    const char *fault; // what is wrong with that, or NULL
} input_text;

input_text input_text_open(const char *bytes, size_t size);

// Reads the next line that is not blank. False at the end, and at a fault.
bool input_text_read(input_text *text, input_line *line);

#endif
