// Writes a pattern as text.
#include "base/float_mode.h"
#include "motion/characters.h"
#include "motion/decimal.h"
#include "motion/pattern.h"

#include <stdio.h>
#include <string.h>

typedef struct writer {
    char *text;
    size_t capacity;
    size_t length; // of all that was put, whether it fitted or not
} writer;

static void put_bytes(writer *out, const char *bytes, size_t count) {
    for (size_t i = 0; i < count; i++, out->length++) {
        if (out->length < out->capacity) {
            out->text[out->length] = bytes[i];
        }
    }
}

static void put(writer *out, const char *text) {
    put_bytes(out, text, strlen(text));
}

static void put_name(writer *out, const char *name) {
    put(out, "\"");
    for (const char *end = name + strlen(name); name < end;) {
        int character = 0;
        size_t size = (size_t)hz_decode_utf8(name, end, &character);
        put(out, character == '\\' || hz_fold_character(character) == '"' ? "\\" : "");
        put_bytes(out, name, size);
        name += size;
    }
    put(out, "\"");
}

static void put_run(writer *out, const hz_run *run, int dimensions) {
    char number[HZ_FLOAT_TEXT_SIZE];
    put(out, run->start == 0 ? "(" : ",(");
    for (int i = 0; i < dimensions; i++) {
        if (run->names[i]) {
            put_name(out, run->names[i]);
        } else {
            hz_write_float(run->values[i], number);
            put(out, number);
        }
        put(out, ",");
    }
    (void)snprintf(number, sizeof number, "%d)", run->count);
    put(out, number);
}

size_t hz_pattern_text(const hz_pattern *pattern, char *text, size_t capacity) {
    writer out = {text, text ? capacity : 0, 0};
    hz_float_mode callers_mode = hz_float_mode_enter();
    for (int i = 0; i < hz_pattern_run_count(pattern); i++) {
        hz_run run = hz_pattern_run(pattern, i);
        put_run(&out, &run, pattern->dimensions);
    }
    hz_float_mode_leave(callers_mode);
    if (out.capacity > 0) {
        out.text[out.length < capacity ? out.length : capacity - 1] = '\0';
    }
    return out.length;
}
