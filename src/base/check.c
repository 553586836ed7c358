#include "base/check.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// A message that quotes the user's text may cut it short, or be cut short, within a character.
static void drop_cut_characters(char *text) {
    char *to = text;
    for (const char *at = text; *at;) {
        int lead = (unsigned char)*at, size = 1;
        int whole = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
        while (size < whole && (at[size] & 0xc0) == 0x80) {
            size++;
        }
        if (size == whole) {
            to = (char *)memmove(to, at, (size_t)size) + size;
        }
        at += size;
    }
    *to = '\0';
}

bool hz_fail(hz_error *error, hz_status status, const char *format, ...) {
    if (error) {
        va_list values;
        va_start(values, format);
        error->status = status;
        error->function = "";
        error->line = error->column = 0;
        (void)vsnprintf(error->message, sizeof error->message, format, values);
        va_end(values);
        drop_cut_characters(error->message);
    }
    return false;
}

bool hz_fail_memory(hz_error *error) {
    return hz_fail(error, HZ_OUT_OF_MEMORY, "out of memory; the allocator refused a request");
}

bool hz_blame(hz_error *error, const char *function) {
    if (error) {
        error->function = function;
    }
    return false;
}

// `part` follows the name, as in "position" ".x".
static bool check_part(hz_error *error, const char *name, const char *part, float value, float low,
                       float high) {
    if (value >= low && value <= high) {
        return true;
    }
    if (!isfinite(value)) {
        return hz_fail(error, HZ_BAD_ARGUMENT, "%s%s is %s; give a finite number", name, part,
                       isnan(value) ? "NaN" : "infinite");
    }
    if (value < 0 && low == 0) {
        return hz_fail(error, HZ_BAD_ARGUMENT, "%s%s is %g; it must not be negative", name, part,
                       (double)value);
    }
    return hz_fail(error, HZ_BAD_ARGUMENT, "%s%s is %g; it must be from %g to %g", name, part,
                   (double)value, (double)low, (double)high);
}

bool hz_check_range(hz_error *error, const char *name, float value, float low, float high) {
    return check_part(error, name, "", value, low, high);
}

bool hz_check_int(hz_error *error, const char *name, int value, int low, int high) {
    return (value >= low && value <= high) ||
           hz_fail(error, HZ_BAD_ARGUMENT, "%s is %d; it must be from %d to %d", name, value, low,
                   high);
}

bool hz_check_count(hz_error *error, const char *name, int value, int low, int limit) {
    if (value > limit) {
        return hz_fail(error, HZ_OVER_LIMIT, "%s is %d; the limit is %d", name, value, limit);
    }
    return hz_check_int(error, name, value, low, limit);
}

bool hz_check_finite(hz_error *error, const char *name, double value) {
    return isfinite(value) ||
           hz_fail(error, HZ_BAD_ARGUMENT, "%s is %g; it must be a finite number", name, value);
}

bool hz_check_allocator(hz_error *error, const hz_allocator *allocator) {
    return !allocator->allocate == !allocator->release ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "allocator has only one of allocate and release; give both or neither");
}

bool hz_check_pointer(hz_error *error, const char *name, const void *pointer) {
    return pointer || hz_fail(error, HZ_BAD_ARGUMENT, "%s is NULL; it is required", name);
}

bool hz_check_number(hz_error *error, const char *name, float value) {
    return check_part(error, name, "", value, -HZ_MAX_MAGNITUDE, HZ_MAX_MAGNITUDE);
}

bool hz_check_element(hz_error *error, const char *array, int index, float value) {
    if (fabsf(value) <= HZ_MAX_MAGNITUDE) {
        return true;
    }
    char part[16];
    (void)snprintf(part, sizeof part, "[%d]", index);
    return check_part(error, array, part, value, -HZ_MAX_MAGNITUDE, HZ_MAX_MAGNITUDE);
}

bool hz_check_vec2(hz_error *error, const char *name, hz_vec2 value) {
    return check_part(error, name, ".x", value.x, -HZ_MAX_MAGNITUDE, HZ_MAX_MAGNITUDE) &&
           check_part(error, name, ".y", value.y, -HZ_MAX_MAGNITUDE, HZ_MAX_MAGNITUDE);
}

bool hz_check_not_negative(hz_error *error, const char *name, float value) {
    return check_part(error, name, "", value, 0, HZ_MAX_MAGNITUDE);
}

bool hz_check_positive(hz_error *error, const char *name, float value) {
    if (isfinite(value) && value <= 0) {
        return hz_fail(error, HZ_BAD_ARGUMENT, "%s is %g; it must be above zero", name,
                       (double)value);
    }
    return hz_check_not_negative(error, name, value);
}

bool hz_check_output(hz_error *error, const char *name, const void *items, int capacity) {
    return hz_check_int(error, "capacity", capacity, 0, INT32_MAX) &&
           (capacity == 0 || hz_check_pointer(error, name, items));
}
