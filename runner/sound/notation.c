#include "sound/notation.h"

#include "sound/instruments.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OCTAVE = 12, MAX_CHORD = 8, MAX_DEPTH = 8, MAX_COMMANDS = 1 << 20, LOUDEST = 15 };

static const char LETTERS[] = "cdefgab";
static const int SEMITONES[] = {0, 2, 4, 5, 7, 9, 11};

// Kick, snare, closed and open hi-hat, low and high tom, crash, ride and clap.
static const char DRUM_LETTERS[] = "kshHtTcyx";
static const int DRUM_KEYS[] = {36, 38, 42, 46, 45, 50, 49, 51, 39};

typedef struct repeat {
    const char *start;
    double start_time;
    int octave, rounds;
} repeat;

// What the parts of a tune share. Times are in samples, and are rounded only in a note.
typedef struct tune_writer {
    double whole_note;
    double end; // 0 until the parts have been measured
    double loop_start;
    midi_note *notes; // NULL to count them
    int note_count, commands;
} tune_writer;

typedef struct part_reader {
    tune_writer *tune;
    const char *next, *end;
    const char *fault;
    midi_note model; // its channel, program, velocity and pan
    double time, length;
    int octave, eighths_held;
    repeat repeats[MAX_DEPTH];
    int depth;
} part_reader;

static void refuse(part_reader *part, const char *fault) {
    part->fault = part->fault ? part->fault : fault;
}

static bool take(part_reader *part, char wanted) {
    bool is_there = part->next < part->end && *part->next == wanted;
    part->next += is_there;
    return is_there;
}

static bool is_at_digit(const part_reader *part) {
    return part->next < part->end && isdigit((unsigned char)*part->next);
}

static void skip_spacing(part_reader *part) {
    while (part->next < part->end && (isspace((unsigned char)*part->next) || *part->next == '|')) {
        part->next++;
    }
}

static int take_number(part_reader *part, int low, int high, const char *fault) {
    int number = is_at_digit(part) ? 0 : -1;
    for (; is_at_digit(part) && number <= high; part->next++) {
        number = 10 * number + *part->next - '0';
    }
    if (number < low || number > high) {
        refuse(part, fault);
        return low;
    }
    return number;
}

static double take_length(part_reader *part) {
    double total = 0;
    do {
        double length = part->length;
        if (is_at_digit(part)) {
            length = part->tune->whole_note /
                     take_number(part, 1, 192, "a length is from 1, a whole note, to 192");
        }
        total += length;
        while (take(part, '.')) {
            length /= 2;
            total += length;
        }
    } while (take(part, '^'));
    return total;
}

static int take_letter(part_reader *part, const char *letters) {
    for (int i = 0; letters[i]; i++) {
        if (take(part, letters[i])) {
            return i;
        }
    }
    return -1;
}

// These two return -1 where no note is next.

static int take_pitch(part_reader *part) {
    int letter = take_letter(part, LETTERS);
    if (letter < 0) {
        return -1;
    }
    int accidental = take(part, '#') || take(part, '+') ? 1 : -take(part, '-');
    return OCTAVE + SEMITONES[letter] + accidental; // in octave 0
}

static int take_key(part_reader *part) {
    if (take(part, 'n')) {
        int key = take_number(part, 0, HIGHEST_KEY, "n needs a key from 0 to 127");
        take(part, ',');
        return key;
    }
    if (part->model.program == DRUMS) {
        int letter = take_letter(part, DRUM_LETTERS);
        return letter < 0 ? -1 : DRUM_KEYS[letter];
    }
    int pitch = take_pitch(part);
    return pitch < 0 ? -1 : pitch + OCTAVE * part->octave;
}

static bool take_octave_shift(part_reader *part) {
    int shift = take(part, '>') ? 1 : -take(part, '<');
    if (part->octave + shift < 0 || part->octave + shift > 8) {
        refuse(part, "the octaves are from 0 to 8");
        return false;
    }
    part->octave += shift;
    return shift != 0;
}

static bool is_past_the_end(const part_reader *part) {
    return part->tune->end > 0 && round(part->time) >= round(part->tune->end);
}

static void write_note(part_reader *part, int key, double length) {
    tune_writer *tune = part->tune;
    if (tune->end == 0 || is_past_the_end(part) || part->model.velocity == 0) {
        return;
    }
    if (tune->note_count == MAX_NOTES) {
        refuse(part, "a tune has at most 65,536 notes");
        return;
    }
    if (tune->notes) {
        midi_note *written = &tune->notes[tune->note_count];
        *written = part->model;
        written->key = (uint8_t)key;
        written->start = (int32_t)round(part->time);
        written->length = (int32_t)ceil(fmin(length * part->eighths_held / 8, tune->end));
    }
    tune->note_count++;
}

static void read_length_of(part_reader *part, const int *keys, int count) {
    double length = take_length(part);
    for (int i = 0; i < count; i++) {
        write_note(part, keys[i], length);
    }
    part->time += length;
    if (part->tune->end == 0 && part->time > LONGEST_SOUND) {
        refuse(part, "a tune lasts at most 20 minutes");
    }
}

static void read_chord(part_reader *part) {
    int keys[MAX_CHORD], count = 0, octave = part->octave;
    for (skip_spacing(part); !take(part, ')'); skip_spacing(part)) {
        if (take_octave_shift(part)) {
            continue;
        }
        int key = take_key(part);
        if (key < 0 || count == MAX_CHORD) {
            refuse(part, "a chord is up to 8 notes between ( and ), with its length after the )");
            return;
        }
        keys[count++] = key;
    }
    part->octave = octave;
    read_length_of(part, keys, count);
}

static void open_repeat(part_reader *part) {
    if (part->depth == MAX_DEPTH) {
        refuse(part, "repeats lie at most 8 deep");
        return;
    }
    part->repeats[part->depth++] = (repeat){part->next, part->time, part->octave, 0};
}

static bool fills_the_tune(part_reader *part, const repeat *open) {
    skip_spacing(part);
    if (part->next < part->end || part->time == open->start_time) {
        refuse(part, "[ ]* must hold notes, and be the last thing in its part");
    }
    return part->tune->end > 0 && !is_past_the_end(part);
}

static void close_repeat(part_reader *part) {
    if (part->depth == 0) {
        refuse(part, "this ] has no [");
        return;
    }
    repeat *open = &part->repeats[part->depth - 1];
    bool again =
        take(part, '*')
            ? fills_the_tune(part, open)
            : ++open->rounds < take_number(part, 1, 999, "] needs a count from 1 to 999, or a *");
    if (again) {
        part->next = open->start;
        part->octave = open->octave;
    } else {
        part->depth--;
    }
}

static bool take_setting(part_reader *part) {
    if (take(part, 'o')) {
        part->octave = take_number(part, 0, 8, "o needs an octave from 0 to 8");
    } else if (take(part, 'l')) {
        if (!is_at_digit(part)) {
            refuse(part, "l needs a length, such as 8");
        }
        part->length = take_length(part);
    } else if (take(part, 'v')) {
        int loudness = take_number(part, 0, LOUDEST, "v needs a loudness from 0 to 15");
        part->model.velocity = (uint8_t)(loudness * HIGHEST_VELOCITY / LOUDEST);
    } else if (take(part, 'q')) {
        part->eighths_held = take_number(part, 1, 8, "q needs a number of eighths from 1 to 8");
    } else if (take(part, 'p')) {
        int place = take_number(part, 0, 8, "p needs a place from 0, left, to 8, right");
        part->model.pan = (float)place / 4 - 1;
    } else {
        return take_octave_shift(part);
    }
    return true;
}

static void read_command(part_reader *part) {
    int key = take_key(part);
    if (key >= 0 || take(part, 'r')) {
        read_length_of(part, &key, key >= 0);
    } else if (take(part, '(')) {
        read_chord(part);
    } else if (take(part, '[')) {
        open_repeat(part);
    } else if (take(part, ']')) {
        close_repeat(part);
    } else if (take(part, '$')) {
        part->tune->loop_start = part->time;
    } else if (!take_setting(part)) {
        refuse(part, part->model.program == DRUMS
                         ? "this is no drum or command; the drums are k s h H t T c y x"
                         : "this is no note or command; the notes are c d e f g a b");
    }
}

// Raises *end to where the part ends.
static notation_fault read_part(const score *written, int channel, tune_writer *tune, double *end) {
    const tune_part *source = &written->parts[channel];
    part_reader part = {
        .tune = tune,
        .next = source->text,
        .end = source->text + source->size,
        .model = {.channel = (uint8_t)channel,
                  .program = (uint8_t)source->program,
                  .velocity = 12 * HIGHEST_VELOCITY / LOUDEST},
        .length = tune->whole_note / 4,
        .octave = 4,
        .eighths_held = 7,
    };
    const char *command = part.next;
    for (skip_spacing(&part); part.next < part.end && !part.fault; skip_spacing(&part)) {
        command = part.next;
        read_command(&part);
        if (++tune->commands > MAX_COMMANDS) {
            refuse(&part, "the repeats come to more than a million commands");
        }
    }
    if (part.depth > 0 && !part.fault) {
        command = part.repeats[part.depth - 1].start - 1;
        refuse(&part, "this [ has no ]");
    }
    *end = fmax(*end, part.time);
    return (notation_fault){part.fault, channel, (size_t)(command - source->text)};
}

static notation_fault read_parts(const score *written, tune_writer *tune, double *end) {
    notation_fault fault = {0};
    tune->commands = 0;
    for (int i = 0; i < written->part_count && !fault.message; i++) {
        fault = read_part(written, i, tune, end);
    }
    return fault;
}

static int compare_notes(const void *a, const void *b) {
    const midi_note *first = a, *second = b;
    if (first->start != second->start) {
        return first->start - second->start;
    }
    return first->channel != second->channel ? first->channel - second->channel
                                             : memcmp(first, second, sizeof *first);
}

notation_fault read_score(const score *written, sound_data *tune, midi_note *notes) {
    tune_writer writer = {.whole_note = 4 * 60 * SAMPLE_RATE / written->tempo, .notes = notes};
    double end = 0;
    notation_fault fault = read_parts(written, &writer, &end);
    writer.end = end;
    fault = fault.message ? fault : read_parts(written, &writer, &end);
    if (fault.message) {
        return fault;
    }
    if (round(writer.loop_start) >= round(writer.end)) {
        const char *message = end > 0 ? "nothing follows the $" : "the tune has no notes";
        return (notation_fault){.message = message, .part = -1};
    }
    if (notes) {
        qsort(notes, (size_t)writer.note_count, sizeof *notes, compare_notes);
    }
    *tune = (sound_data){.format = SOUND_TUNE,
                         .data = notes,
                         .size = (size_t)writer.note_count * sizeof *notes,
                         .length = (int32_t)round(writer.end),
                         .loop_start = (int32_t)round(writer.loop_start),
                         .loop_end = (int32_t)round(writer.end)};
    return fault;
}

int key_named(const char *name) {
    part_reader text = {.next = name, .end = name + strlen(name)};
    int pitch = take_pitch(&text);
    int octave = take_number(&text, 0, 8, "");
    return pitch < 0 || text.fault || text.next < text.end ? -1 : pitch + OCTAVE * octave;
}
