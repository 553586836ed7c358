// Registers of one value, in plain C. This file also defines what the others must compute.
#ifndef HZ_BASE_LANES_SCALAR_H
#define HZ_BASE_LANES_SCALAR_H

#include "base/compiler.h"

#include <math.h>
#include <string.h>

#define HZ_KERNEL(name) name##_scalar
#define REGISTER_WIDTH 1

typedef float float_register;
typedef int32_t int_register;
typedef int32_t mask_register; // 0 or -1

// clang-format off
HZ_INLINE float r_splat(float a) { return a; }
HZ_VERBATIM float r_load(const float *from) { return *from; }
HZ_INLINE void r_store(float *to, float a) { *to = a; }
HZ_INLINE float r_add(float a, float b) { return a + b; }
HZ_INLINE float r_sub(float a, float b) { return a - b; }
HZ_INLINE float r_mul(float a, float b) { return a * b; }
HZ_INLINE float r_divide(float a, float b) { return a / b; }
HZ_INLINE float r_minimum(float a, float b) { return a < b ? a : b; }
HZ_INLINE float r_maximum(float a, float b) { return a > b ? a : b; }
HZ_INLINE float r_square_root(float a) { return sqrtf(a); }
HZ_INLINE float r_negate(float a) { return -a; }
HZ_INLINE float r_absolute(float a) { return fabsf(a); }

HZ_INLINE int32_t r_less(float a, float b) { return -(a < b); }
HZ_INLINE int32_t r_at_most(float a, float b) { return -(a <= b); }
HZ_INLINE int32_t r_equal(float a, float b) { return -(a == b); }
HZ_INLINE int32_t r_both(int32_t a, int32_t b) { return a & b; }
HZ_INLINE int32_t r_either(int32_t a, int32_t b) { return a | b; }
HZ_INLINE int32_t r_but_not(int32_t a, int32_t b) { return a & ~b; }
HZ_VERBATIM float r_pick(int32_t where, float a, float b) { return where ? a : b; }
HZ_VERBATIM float r_keep(int32_t where, float a) { return where ? a : 0.0f; }
HZ_INLINE uint32_t r_bits(int32_t where) { return (uint32_t)where & 1; }

HZ_INLINE int32_t r_splat_int(int32_t a) { return a; }
HZ_INLINE int32_t r_load_ints(const void *from) { int32_t a; memcpy(&a, from, sizeof a); return a; }
HZ_INLINE void r_store_ints(int32_t *to, int32_t a) { *to = a; }
HZ_INLINE int32_t r_add_ints(int32_t a, int32_t b) { return (int32_t)((uint32_t)a + (uint32_t)b); }
HZ_INLINE int32_t r_sub_ints(int32_t a, int32_t b) { return (int32_t)((uint32_t)a - (uint32_t)b); }
HZ_INLINE int32_t r_mul_ints(int32_t a, int32_t b) { return (int32_t)((uint32_t)a * (uint32_t)b); }
HZ_INLINE int32_t r_and_ints(int32_t a, int32_t b) { return a & b; }
HZ_INLINE int32_t r_or_ints(int32_t a, int32_t b) { return a | b; }
HZ_INLINE int32_t r_xor_ints(int32_t a, int32_t b) { return a ^ b; }
HZ_INLINE int32_t r_shift_left(int32_t a, int n) { return (int32_t)((uint32_t)a << n); }
HZ_INLINE int32_t r_shift_right(int32_t a, int n) { return (int32_t)((uint32_t)a >> n); }
HZ_INLINE int32_t r_less_ints(int32_t a, int32_t b) { return -(a < b); }
HZ_INLINE int32_t r_equal_ints(int32_t a, int32_t b) { return -(a == b); }
HZ_INLINE int32_t r_to_ints(float a) { return (int32_t)a; }
HZ_INLINE float r_to_floats(int32_t a) { return (float)a; }
HZ_INLINE int32_t r_as_ints(float a) { int32_t b; memcpy(&b, &a, sizeof b); return b; }
HZ_VERBATIM float r_as_floats(int32_t a) { float b; memcpy(&b, &a, sizeof b); return b; }
// clang-format on

HZ_INLINE void r_load_rows(const void *const *rows, float columns[4]) {
    memcpy(columns, rows[0], 4 * sizeof(float));
}

HZ_INLINE void r_store_rows(void *const *rows, const float columns[4]) {
    memcpy(rows[0], columns, 4 * sizeof(float));
}

#endif
