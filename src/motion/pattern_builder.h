// Gathers runs, checks them against each other and the limits, and packs them into a pattern.
#ifndef HZ_MOTION_PATTERN_BUILDER_H
#define HZ_MOTION_PATTERN_BUILDER_H

#include "base/memory.h"
#include "motion/pattern.h"

typedef struct hz_name {
    char text[HZ_NAME_ROOM];
} hz_name;

// Set the allocator and the error (which may be NULL), and zero the rest.
typedef struct hz_pattern_builder {
    const hz_allocator *allocator;
    hz_error *error;
    hz_pattern header;
    hz_int_array ends;
    HZ_ARRAY(float) values;
    HZ_ARRAY(hz_name) names;
    int16_t sorted_names[HZ_MAX_PATTERN_NAMES]; // their numbers, in the order of their text
} hz_pattern_builder;

// The run's values and count are in range, and its names are valid. Its start is not used.
bool hz_add_run(hz_pattern_builder *builder, const hz_run *run, int dimensions);

// Frees the builder. If `is_whole` it returns the pattern, which has at least one run, or NULL for
// want of memory.
hz_pattern *hz_finish_pattern(hz_pattern_builder *builder, bool is_whole);

#endif
