// A pattern is one block with no pointers in it, so a copy of its bytes is the same pattern.
#ifndef HZ_MOTION_PATTERN_H
#define HZ_MOTION_PATTERN_H

#include <hazumi/pattern.h>

// The header is followed by:
//   int32_t ends[run_count]                   the frame after each run's last
//   float values[run_count][dimensions]       for a name, its number
//   char names[name_count][HZ_NAME_ROOM]      padded with NULs
struct hz_pattern {
    uint32_t digest[2]; // of all the rest
    int32_t dimensions;
    int32_t run_count;
    int32_t frames;
    int32_t name_count;
    uint32_t named; // a bit for each dimension that holds names
};

enum { HZ_NAME_ROOM = HZ_MAX_NAME_SIZE + 1 };

static inline const int32_t *hz_pattern_ends(const hz_pattern *pattern) {
    return (const int32_t *)(pattern + 1);
}

static inline int hz_run_start(const hz_pattern *pattern, int run) {
    return run > 0 ? hz_pattern_ends(pattern)[run - 1] : 0;
}

static inline const float *hz_run_values(const hz_pattern *pattern, int run) {
    const void *values = hz_pattern_ends(pattern) + pattern->run_count;
    return (const float *)values + run * pattern->dimensions;
}

static inline const char *hz_pattern_name(const hz_pattern *pattern, int number) {
    return (const char *)hz_run_values(pattern, pattern->run_count) + number * HZ_NAME_ROOM;
}

// In bytes, a multiple of 4.
static inline size_t hz_pattern_size(const hz_pattern *pattern) {
    return sizeof *pattern + (size_t)(pattern->run_count * (1 + pattern->dimensions) * 4 +
                                      pattern->name_count * HZ_NAME_ROOM);
}

// The run that a frame is in.
static inline int hz_run_at(const hz_pattern *pattern, int frame) {
    if (pattern->run_count == pattern->frames) {
        return frame;
    }
    const int32_t *ends = hz_pattern_ends(pattern);
    int first = 0;
    for (int count = pattern->run_count; count > 1;) {
        int half = count / 2;
        first += ends[first + half - 1] <= frame ? half : 0;
        count -= half;
    }
    return first;
}

// The name in one dimension of a run, or NULL if that holds numbers.
const char *hz_run_name(const hz_pattern *pattern, int run, int index);

// Is a block of `size` bytes, which comes from outside, a pattern?
bool hz_pattern_is_sound(const hz_pattern *pattern, size_t size);

// A pattern for hz_pattern_destroy to free, with a copy of the header and the rest unset; or NULL.
hz_pattern *hz_pattern_allocate(const hz_pattern *header, const hz_allocator *allocator);

#endif
