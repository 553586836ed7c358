#include "motion/pattern_builder.h"

#include "base/check.h"
#include "motion/blocks.h"

#include <string.h>

// Finds a name's number, giving it the next one if it is new.
static bool number_name(hz_pattern_builder *builder, const char *text, float *number) {
    int16_t *sorted = builder->sorted_names;
    int count = builder->names.count, low = 0;
    for (int high = count; low < high;) {
        int middle = (low + high) / 2;
        int order = strcmp(text, builder->names.items[sorted[middle]].text);
        if (order == 0) {
            *number = sorted[middle];
            return true;
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    if (count == HZ_MAX_PATTERN_NAMES) {
        return hz_fail(builder->error, HZ_OVER_LIMIT,
                       "too many different names; the limit is %d in a pattern",
                       HZ_MAX_PATTERN_NAMES);
    }
    hz_name name = {{0}};
    memcpy(name.text, text, strlen(text) + 1);
    if (!HZ_PUSH(builder->allocator, builder->names, name)) {
        return hz_fail_memory(builder->error);
    }
    memmove(sorted + low + 1, sorted + low, (size_t)(count - low) * sizeof *sorted);
    sorted[low] = (int16_t)count;
    *number = (float)count;
    return true;
}

static bool check_like_first(const hz_pattern *header, int dimensions, uint32_t named,
                             hz_error *error) {
    if (dimensions != header->dimensions) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "run %d has %d value%s before its count, but the first run has %d",
                       header->run_count + 1, dimensions, dimensions == 1 ? "" : "s",
                       header->dimensions);
    }
    if (named != header->named) {
        int index = hz_lowest_bit(named ^ header->named);
        bool is_name = named >> index & 1;
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "value %d of run %d is a %s, but in the first run it is a %s", index + 1,
                       header->run_count + 1, is_name ? "name" : "number",
                       is_name ? "number" : "name");
    }
    return true;
}

static bool check_room(const hz_pattern *header, int count, hz_error *error) {
    if (header->run_count == HZ_MAX_PATTERN_RUNS) {
        return hz_fail(error, HZ_OVER_LIMIT, "too many runs; the limit is %d in a pattern",
                       HZ_MAX_PATTERN_RUNS);
    }
    return count <= HZ_MAX_PATTERN_FRAMES - header->frames ||
           hz_fail(error, HZ_OVER_LIMIT, "the pattern is too long; the limit is %d frames",
                   HZ_MAX_PATTERN_FRAMES);
}

bool hz_add_run(hz_pattern_builder *builder, const hz_run *run, int dimensions) {
    hz_pattern *header = &builder->header;
    uint32_t named = 0;
    for (int i = 0; i < dimensions; i++) {
        named |= (uint32_t)(run->names[i] != NULL) << i;
    }
    if (header->run_count == 0) {
        header->dimensions = dimensions;
        header->named = named;
    }
    if (!check_like_first(header, dimensions, named, builder->error) ||
        !check_room(header, run->count, builder->error)) {
        return false;
    }
    for (int i = 0; i < dimensions; i++) {
        float value = run->values[i] + 0.0f; // turns -0 into 0, so that equal patterns are the same
        if (run->names[i] && !number_name(builder, run->names[i], &value)) {
            return false;
        }
        if (!HZ_PUSH(builder->allocator, builder->values, value)) {
            return hz_fail_memory(builder->error);
        }
    }
    header->run_count++;
    header->frames += run->count;
    return HZ_PUSH(builder->allocator, builder->ends, header->frames) ||
           hz_fail_memory(builder->error);
}

static void sign(hz_pattern *pattern) {
    hz_hasher hasher = {0};
    const char *names = hz_pattern_name(pattern, 0);
    hz_hash_words(&hasher, pattern, (size_t)(names - (const char *)pattern));
    for (int i = 0; i < pattern->name_count * HZ_NAME_ROOM; i++) {
        hz_hash_bits(&hasher, (unsigned char)names[i]);
    }
    hz_block_sign(pattern->digest, hasher);
}

static hz_pattern *pack(hz_pattern_builder *builder) {
    builder->header.name_count = builder->names.count;
    hz_pattern *pattern = hz_pattern_allocate(&builder->header, builder->allocator);
    if (!pattern) {
        hz_fail_memory(builder->error);
        return NULL;
    }
    char *at = (char *)(pattern + 1);
    at = hz_block_append(at, builder->ends.items, builder->ends.count, sizeof(int32_t));
    at = hz_block_append(at, builder->values.items, builder->values.count, sizeof(float));
    hz_block_append(at, builder->names.items, builder->names.count, sizeof(hz_name));
    sign(pattern);
    return pattern;
}

hz_pattern *hz_finish_pattern(hz_pattern_builder *builder, bool is_whole) {
    hz_pattern *pattern = is_whole ? pack(builder) : NULL;
    hz_release(builder->allocator, builder->ends.items);
    hz_release(builder->allocator, builder->values.items);
    hz_release(builder->allocator, builder->names.items);
    return pattern;
}
