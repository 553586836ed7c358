// Registers of four values, on ARM64.
#ifndef HZ_BASE_LANES_NEON_H
#define HZ_BASE_LANES_NEON_H

#include "base/compiler.h"

#include <arm_neon.h>

#define HZ_KERNEL(name) name##_neon
#define REGISTER_WIDTH 4

typedef float32x4_t float_register;
typedef int32x4_t int_register;
typedef uint32x4_t mask_register;

// clang-format off
HZ_INLINE float32x4_t r_splat(float a) { return vdupq_n_f32(a); }
HZ_INLINE float32x4_t r_load(const float *from) { return vld1q_f32(from); }
HZ_INLINE void r_store(float *to, float32x4_t a) { vst1q_f32(to, a); }
HZ_INLINE float32x4_t r_add(float32x4_t a, float32x4_t b) { return vaddq_f32(a, b); }
HZ_INLINE float32x4_t r_sub(float32x4_t a, float32x4_t b) { return vsubq_f32(a, b); }
HZ_INLINE float32x4_t r_mul(float32x4_t a, float32x4_t b) { return vmulq_f32(a, b); }
HZ_INLINE float32x4_t r_divide(float32x4_t a, float32x4_t b) { return vdivq_f32(a, b); }
HZ_INLINE float32x4_t r_square_root(float32x4_t a) { return vsqrtq_f32(a); }
HZ_INLINE float32x4_t r_negate(float32x4_t a) { return vnegq_f32(a); }
HZ_INLINE float32x4_t r_absolute(float32x4_t a) { return vabsq_f32(a); }

HZ_INLINE uint32x4_t r_less(float32x4_t a, float32x4_t b) { return vcltq_f32(a, b); }
HZ_INLINE uint32x4_t r_at_most(float32x4_t a, float32x4_t b) { return vcleq_f32(a, b); }
HZ_INLINE uint32x4_t r_equal(float32x4_t a, float32x4_t b) { return vceqq_f32(a, b); }
HZ_INLINE uint32x4_t r_both(uint32x4_t a, uint32x4_t b) { return vandq_u32(a, b); }
HZ_INLINE uint32x4_t r_either(uint32x4_t a, uint32x4_t b) { return vorrq_u32(a, b); }
HZ_INLINE uint32x4_t r_but_not(uint32x4_t a, uint32x4_t b) { return vbicq_u32(a, b); }

HZ_INLINE int32x4_t r_splat_int(int32_t a) { return vdupq_n_s32(a); }
HZ_INLINE int32x4_t r_load_ints(const int32_t *from) { return vld1q_s32(from); }
HZ_INLINE void r_store_ints(int32_t *to, int32x4_t a) { vst1q_s32(to, a); }
HZ_INLINE int32x4_t r_add_ints(int32x4_t a, int32x4_t b) { return vaddq_s32(a, b); }
HZ_INLINE int32x4_t r_sub_ints(int32x4_t a, int32x4_t b) { return vsubq_s32(a, b); }
HZ_INLINE int32x4_t r_mul_ints(int32x4_t a, int32x4_t b) { return vmulq_s32(a, b); }
HZ_INLINE int32x4_t r_and_ints(int32x4_t a, int32x4_t b) { return vandq_s32(a, b); }
HZ_INLINE int32x4_t r_or_ints(int32x4_t a, int32x4_t b) { return vorrq_s32(a, b); }
HZ_INLINE int32x4_t r_xor_ints(int32x4_t a, int32x4_t b) { return veorq_s32(a, b); }
HZ_INLINE int32x4_t r_shift_left(int32x4_t a, int n) { return vshlq_s32(a, vdupq_n_s32(n)); }
HZ_INLINE uint32x4_t r_less_ints(int32x4_t a, int32x4_t b) { return vcltq_s32(a, b); }
HZ_INLINE uint32x4_t r_equal_ints(int32x4_t a, int32x4_t b) { return vceqq_s32(a, b); }
HZ_INLINE int32x4_t r_to_ints(float32x4_t a) { return vcvtq_s32_f32(a); }
HZ_INLINE float32x4_t r_to_floats(int32x4_t a) { return vcvtq_f32_s32(a); }
HZ_INLINE int32x4_t r_as_ints(float32x4_t a) { return vreinterpretq_s32_f32(a); }
HZ_INLINE float32x4_t r_as_floats(int32x4_t a) { return vreinterpretq_f32_s32(a); }
// clang-format on

HZ_INLINE float32x4_t r_pick(uint32x4_t where, float32x4_t a, float32x4_t b) {
    return vbslq_f32(where, a, b);
}

HZ_INLINE float32x4_t r_keep(uint32x4_t where, float32x4_t a) {
    return vreinterpretq_f32_u32(vandq_u32(where, vreinterpretq_u32_f32(a)));
}

// Not vminq and vmaxq, which order zeros and NaN in their own way.
HZ_INLINE float32x4_t r_minimum(float32x4_t a, float32x4_t b) {
    return r_pick(r_less(a, b), a, b);
}

HZ_INLINE float32x4_t r_maximum(float32x4_t a, float32x4_t b) {
    return r_pick(r_less(b, a), a, b);
}

HZ_INLINE uint32_t r_bits(uint32x4_t where) {
    static const uint32_t weights[4] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(where, vld1q_u32(weights)));
}

HZ_INLINE int32x4_t r_shift_right(int32x4_t a, int n) {
    return vreinterpretq_s32_u32(vshlq_u32(vreinterpretq_u32_s32(a), vdupq_n_s32(-n)));
}

HZ_INLINE void r_transpose(const float32x4_t in[4], float32x4_t out[4]) {
    float32x4x2_t even = vzipq_f32(in[0], in[2]);
    float32x4x2_t odd = vzipq_f32(in[1], in[3]);
    out[0] = vzip1q_f32(even.val[0], odd.val[0]);
    out[1] = vzip2q_f32(even.val[0], odd.val[0]);
    out[2] = vzip1q_f32(even.val[1], odd.val[1]);
    out[3] = vzip2q_f32(even.val[1], odd.val[1]);
}

HZ_INLINE void r_load_rows(const void *const *rows, float32x4_t columns[4]) {
    float32x4_t loaded[4];
    HZ_UNROLL for (int i = 0; i < 4; i++) {
        loaded[i] = vld1q_f32(rows[i]);
    }
    r_transpose(loaded, columns);
}

HZ_INLINE void r_store_rows(void *const *rows, const float32x4_t columns[4]) {
    float32x4_t turned[4];
    r_transpose(columns, turned);
    HZ_UNROLL for (int i = 0; i < 4; i++) {
        vst1q_f32(rows[i], turned[i]);
    }
}

#endif
