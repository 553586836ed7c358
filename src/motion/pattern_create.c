// Making a pattern from whichever source its def gives.
#include "base/check.h"
#include "base/float_mode.h"
#include "motion/characters.h"
#include "motion/pattern_builder.h"
#include "motion/pattern_parser.h"
#include "motion/spline.h"

#include <string.h>

static bool check_name(hz_error *error, int index, const char *name) {
    const char *end = name + strlen(name);
    if (end - name > HZ_MAX_NAME_SIZE) {
        return hz_fail(error, HZ_OVER_LIMIT, "names[%d] is too long; the limit is %d bytes", index,
                       HZ_MAX_NAME_SIZE);
    }
    for (int size, character; name < end; name += size) {
        size = hz_decode_utf8(name, end, &character);
        if (size == 0 || hz_is_control(character)) {
            return hz_fail(error, HZ_BAD_ARGUMENT,
                           "names[%d] must be UTF-8 with no control characters", index);
        }
    }
    return true;
}

static bool read_value(const hz_pattern_def *def, int index, float *value, const char **name,
                       hz_error *error) {
    *name = def->names ? def->names[index] : NULL;
    if (*name) {
        return check_name(error, index, *name);
    }
    if (!def->values) {
        return hz_fail(error, HZ_BAD_ARGUMENT, "names[%d] is NULL, and there are no values", index);
    }
    *value = def->values[index];
    return hz_check_element(error, "values", index, *value);
}

static bool add_arrays(hz_pattern_builder *builder, const hz_pattern_def *def, int dimensions) {
    hz_error *error = builder->error;
    if (!hz_check_count(error, "run_count", def->run_count, 1, HZ_MAX_PATTERN_RUNS)) {
        return false;
    }
    for (int i = 0; i < def->run_count; i++) {
        hz_run run = {.count = def->counts ? def->counts[i] : 1};
        if (run.count < 1) {
            return hz_fail(error, HZ_BAD_ARGUMENT, "counts[%d] is %d; a run lasts at least 1 frame",
                           i, run.count);
        }
        for (int k = 0; k < dimensions; k++) {
            if (!read_value(def, i * dimensions + k, &run.values[k], &run.names[k], error)) {
                return false;
            }
        }
        if (!hz_add_run(builder, &run, dimensions)) {
            return false;
        }
    }
    return true;
}

static bool check_def(hz_error *error, const hz_pattern_def *def) {
    if (!hz_check_pointer(error, "def", def) || !hz_check_allocator(error, &def->allocator)) {
        return false;
    }
    int sources = !!def->text + (def->values || def->names) + !!def->spline.points + !!def->copy_of;
    if (sources != 1) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "give %sone of text, values, spline.points and copy_of",
                       sources ? "only " : "");
    }
    return def->dimensions == 0 ||
           hz_check_count(error, "dimensions", def->dimensions, 1, HZ_MAX_DIMENSIONS);
}

static hz_pattern *copy(const hz_pattern *original, const hz_allocator *allocator,
                        hz_error *error) {
    hz_pattern *pattern = hz_pattern_allocate(original, allocator);
    if (!pattern) {
        hz_fail_memory(error);
        return NULL;
    }
    return memcpy(pattern, original, hz_pattern_size(original));
}

static hz_pattern *build(const hz_pattern_def *def, hz_error *error) {
    if (def->copy_of) {
        return copy(def->copy_of, &def->allocator, error);
    }
    if (def->text) {
        size_t size = def->text_size ? def->text_size : strlen(def->text);
        return hz_read_pattern(def->text, size, &def->allocator, error);
    }
    int dimensions = def->dimensions ? def->dimensions : 2;
    hz_pattern_builder builder = {.allocator = &def->allocator, .error = error};
    bool is_whole = def->spline.points ? hz_add_spline(&builder, &def->spline, dimensions)
                                       : add_arrays(&builder, def, dimensions);
    return hz_finish_pattern(&builder, is_whole);
}

hz_pattern *hz_pattern_create(const hz_pattern_def *def, hz_error *error) {
    hz_float_mode callers_mode = hz_float_mode_enter();
    hz_pattern *pattern = check_def(error, def) ? build(def, error) : NULL;
    hz_float_mode_leave(callers_mode);
    if (!pattern) {
        hz_blame(error, __func__);
    }
    return pattern;
}

hz_pattern *hz_pattern_parse(const char *text, hz_error *error) {
    hz_pattern *pattern = hz_check_pointer(error, "text", text)
                              ? hz_pattern_create(&(hz_pattern_def){.text = text}, error)
                              : NULL;
    if (!pattern) {
        hz_blame(error, __func__);
    }
    return pattern;
}
