// A pattern's memory, and reading it back.
#include "motion/pattern.h"

#include "motion/blocks.h"
#include "motion/characters.h"

#include <hazumi/math.h>

#include <math.h>
#include <string.h>

hz_pattern *hz_pattern_allocate(const hz_pattern *header, const hz_allocator *allocator) {
    hz_pattern *pattern = hz_block_allocate(hz_pattern_size(header), allocator);
    return pattern ? memcpy(pattern, header, sizeof *header) : NULL;
}

static bool is_sound_value(const hz_pattern *pattern, int index, float value) {
    return pattern->named >> index & 1
               ? value >= 0 && value < (float)pattern->name_count
               : fabsf(value) <= 100 * HZ_MAX_MAGNITUDE; // splines overshoot
}

static bool is_sound_name(const char *name) {
    const char *end = memchr(name, '\0', HZ_NAME_ROOM);
    for (int size = 1, character; end && name < end && size > 0; name += size) {
        size = hz_decode_utf8(name, end, &character);
    }
    return name == end;
}

bool hz_pattern_is_sound(const hz_pattern *pattern, size_t size) {
    if (size < sizeof *pattern || pattern->dimensions < 1 ||
        pattern->dimensions > HZ_MAX_DIMENSIONS || pattern->named >> pattern->dimensions ||
        pattern->run_count < 1 || pattern->run_count > HZ_MAX_PATTERN_RUNS ||
        pattern->name_count < 0 || pattern->name_count > HZ_MAX_PATTERN_NAMES ||
        pattern->frames > HZ_MAX_PATTERN_FRAMES || hz_pattern_size(pattern) != size) {
        return false;
    }
    bool is_sound = hz_pattern_ends(pattern)[pattern->run_count - 1] == pattern->frames;
    for (int run = 0; run < pattern->run_count; run++) {
        is_sound &= hz_run_start(pattern, run) < hz_pattern_ends(pattern)[run];
        for (int i = 0; i < pattern->dimensions; i++) {
            is_sound &= is_sound_value(pattern, i, hz_run_values(pattern, run)[i]);
        }
    }
    for (int number = 0; number < pattern->name_count; number++) {
        is_sound &= is_sound_name(hz_pattern_name(pattern, number));
    }
    return is_sound;
}

void hz_pattern_destroy(hz_pattern *pattern) {
    hz_block_destroy(pattern);
}

int hz_pattern_dimensions(const hz_pattern *pattern) {
    return pattern ? pattern->dimensions : 0;
}

int hz_pattern_run_count(const hz_pattern *pattern) {
    return pattern ? pattern->run_count : 0;
}

int hz_pattern_frames(const hz_pattern *pattern) {
    return pattern ? pattern->frames : 0;
}

bool hz_pattern_equals(const hz_pattern *a, const hz_pattern *b) {
    return a == b || (a && b && memcmp(a, b, sizeof *a) == 0 &&
                      memcmp(a + 1, b + 1, hz_pattern_size(a) - sizeof *a) == 0);
}

const char *hz_run_name(const hz_pattern *pattern, int run, int index) {
    return pattern->named >> index & 1
               ? hz_pattern_name(pattern, (int)hz_run_values(pattern, run)[index])
               : NULL;
}

hz_run hz_pattern_run(const hz_pattern *pattern, int index) {
    hz_run run = {0};
    if (index < 0 || index >= hz_pattern_run_count(pattern)) {
        return run;
    }
    run.start = hz_run_start(pattern, index);
    run.count = hz_pattern_ends(pattern)[index] - run.start;
    for (int i = 0; i < pattern->dimensions; i++) {
        run.values[i] = hz_run_values(pattern, index)[i];
        run.names[i] = hz_run_name(pattern, index, i);
    }
    return run;
}
