// Writing errors, and the checks of arguments that every layer shares.
//
// Inner functions return false and fill an hz_error, which may be NULL. The public function that
// called them adds its own name.
#ifndef HZ_BASE_CHECK_H
#define HZ_BASE_CHECK_H

#include "base/compiler.h"

#include <hazumi/allocator.h>
#include <hazumi/error.h>
#include <hazumi/math.h>

// Fills the error and returns false.
HZ_PRINTF(3, 4) bool hz_fail(hz_error *error, hz_status status, const char *format, ...);
bool hz_fail_memory(hz_error *error);
// Names the public function that failed, and returns false.
bool hz_blame(hz_error *error, const char *function);

// `name` is the argument as the caller wrote it. NaN is in no range.
bool hz_check_range(hz_error *error, const char *name, float value, float low, float high);
bool hz_check_int(hz_error *error, const char *name, int value, int low, int high);
bool hz_check_pointer(hz_error *error, const char *name, const void *pointer);
bool hz_check_allocator(hz_error *error, const hz_allocator *allocator);
bool hz_check_finite(hz_error *error, const char *name, double value);

// Like hz_check_int, but a value past `limit` is HZ_OVER_LIMIT.
bool hz_check_count(hz_error *error, const char *name, int value, int low, int limit);

// Any value up to HZ_MAX_MAGNITUDE; for the last two, not negative, and above zero.
bool hz_check_number(hz_error *error, const char *name, float value);
bool hz_check_element(hz_error *error, const char *array, int index, float value);
bool hz_check_vec2(hz_error *error, const char *name, hz_vec2 value);
bool hz_check_not_negative(hz_error *error, const char *name, float value);
bool hz_check_positive(hz_error *error, const char *name, float value);

// An array for the library to fill, which may be NULL if it has no room.
bool hz_check_output(hz_error *error, const char *name, const void *items, int capacity);

// A def's field with 0 turned into `fallback`, and HZ_ZERO into 0.
static inline float hz_or_default(float value, float fallback) {
    if (value == HZ_ZERO) {
        return 0;
    }
    return value == 0 ? fallback : value;
}

#endif
