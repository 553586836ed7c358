#include "replay/input_text.h"

#include "replay/format.h"

#include <stdlib.h>
#include <string.h>

static const long MOST_FRAMES = 1000000000;

static bool starts_with(const char *text, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(text, start, strlen(start)) == 0;
}

input_text input_text_open(const char *bytes, size_t size) {
    input_text text = {.at = bytes, .end = bytes + size};
    if (starts_with(bytes, size, "\xEF\xBB\xBF")) {
        text.at += 3;
    } else if (starts_with(bytes, size, REPLAY_MAGIC)) {
        text.fault = "this is a recording; give it with --replay";
    } else if (memchr(bytes, 0, size)) {
        text.fault = "this is not UTF-8 text; if it is UTF-16, save it as UTF-8";
    }
    text.line_number = text.fault != NULL;
    return text;
}

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r';
}

// False at the end of the line, at its comment, and at a fault.
static bool read_word(input_text *text, char word[INPUT_WORD_SIZE]) {
    while (text->at < text->end && is_blank(*text->at)) {
        text->at++;
    }
    size_t length = 0;
    for (; text->at < text->end && !is_blank(*text->at) && *text->at != '\n' && *text->at != '#';
         text->at++) {
        if (length == INPUT_WORD_SIZE - 1) {
            text->fault = "a word has at most 63 bytes";
            break;
        }
        word[length++] = *text->at;
    }
    word[length] = '\0';
    return length > 0 && !text->fault;
}

// Reads a whole number that `end` follows, and returns what comes after that; or NULL.
static const char *parse_whole(const char *word, char end, long low, long high, long *number) {
    char *rest = NULL;
    *number = strtol(word, &rest, 10);
    return rest > word && *rest == end && *number >= low && *number <= high ? rest + 1 : NULL;
}

// These return what is wrong, or NULL.

static const char *take_duration(input_text *text, const char *word, input_line *line) {
    if (strcmp(word, "until") == 0) {
        return read_word(text, line->stage) ? NULL : "the name of a stage must follow 'until'";
    }
    long frames = 0;
    if (!parse_whole(word, '\0', 1, MOST_FRAMES, &frames)) {
        return "a line begins with how many frames it lasts, from 1 to 1000000000, or with 'until'";
    }
    line->frames = frames;
    return NULL;
}

static const char *take_mouse(const char *point, input_line *line) {
    long x = 0, y = 0;
    const char *rest = parse_whole(point, ',', INT16_MIN, INT16_MAX, &x);
    if (!rest || !parse_whole(rest, '\0', INT16_MIN, INT16_MAX, &y)) {
        return "give the mouse's place in whole pixels from -32768 to 32767, as in mouse=120,45";
    }
    line->moves_mouse = true;
    line->mouse = (hz_vec2){(float)x, (float)y};
    return NULL;
}

static const char *take_word(const char *word, input_line *line) {
    if (starts_with(word, strlen(word), "mouse=")) {
        return take_mouse(strchr(word, '=') + 1, line);
    }
    if (starts_with(word, strlen(word), "wheel=")) {
        long notches = 0;
        bool is_valid = parse_whole(strchr(word, '=') + 1, '\0', INT16_MIN, INT16_MAX, &notches);
        line->wheel = is_valid ? (int)notches : 0;
        return is_valid
                   ? NULL
                   : "give the wheel's turn in whole notches from -32768 to 32767, as in wheel=-1";
    }
    if (line->held_count == MAX_HELD) {
        return "a line holds at most 16 actions";
    }
    memcpy(line->held[line->held_count++], word, strlen(word) + 1);
    return NULL;
}

static void note_fault(input_text *text, const char *fault) {
    text->fault = text->fault ? text->fault : fault;
}

bool input_text_read(input_text *text, input_line *line) {
    bool is_found = false;
    while (!is_found && !text->fault && text->at < text->end) {
        *line = (input_line){.number = ++text->line_number};
        char word[INPUT_WORD_SIZE];
        is_found = read_word(text, word);
        if (is_found) {
            note_fault(text, take_duration(text, word, line));
        }
        while (read_word(text, word)) {
            note_fault(text, take_word(word, line));
        }
        const char *line_end = memchr(text->at, '\n', (size_t)(text->end - text->at));
        text->at = line_end ? line_end + 1 : text->end;
    }
    return is_found && !text->fault;
}
