// A pattern's memory, and reading it back.
#include "motion/pattern.h"

#include "motion/blocks.h"

#include <string.h>

hz_pattern *hz_pattern_allocate(const hz_pattern *header, const hz_allocator *allocator) {
    hz_pattern *pattern = hz_block_allocate(hz_pattern_size(header), allocator);
    return pattern ? memcpy(pattern, header, sizeof *header) : NULL;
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
