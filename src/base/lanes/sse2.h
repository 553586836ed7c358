// Registers of four values, on any x86 processor.
#ifndef HZ_BASE_LANES_SSE2_H
#define HZ_BASE_LANES_SSE2_H

#include "base/compiler.h"

#include <emmintrin.h>

#define HZ_KERNEL(name) name##_sse2
#define REGISTER_WIDTH 4

typedef __m128 float_register;
typedef __m128i int_register;
typedef __m128 mask_register;

// clang-format off
HZ_INLINE __m128 r_splat(float a) { return _mm_set1_ps(a); }
HZ_INLINE __m128 r_load(const float *from) { return _mm_loadu_ps(from); }
HZ_INLINE void r_store(float *to, __m128 a) { _mm_storeu_ps(to, a); }
HZ_INLINE __m128 r_add(__m128 a, __m128 b) { return _mm_add_ps(a, b); }
HZ_INLINE __m128 r_sub(__m128 a, __m128 b) { return _mm_sub_ps(a, b); }
HZ_INLINE __m128 r_mul(__m128 a, __m128 b) { return _mm_mul_ps(a, b); }
HZ_INLINE __m128 r_divide(__m128 a, __m128 b) { return _mm_div_ps(a, b); }
HZ_INLINE __m128 r_minimum(__m128 a, __m128 b) { return _mm_min_ps(a, b); }
HZ_INLINE __m128 r_maximum(__m128 a, __m128 b) { return _mm_max_ps(a, b); }
HZ_INLINE __m128 r_square_root(__m128 a) { return _mm_sqrt_ps(a); }
HZ_INLINE __m128 r_negate(__m128 a) { return _mm_xor_ps(a, r_splat(-0.0f)); }
HZ_INLINE __m128 r_absolute(__m128 a) { return _mm_andnot_ps(r_splat(-0.0f), a); }

HZ_INLINE __m128 r_less(__m128 a, __m128 b) { return _mm_cmplt_ps(a, b); }
HZ_INLINE __m128 r_at_most(__m128 a, __m128 b) { return _mm_cmple_ps(a, b); }
HZ_INLINE __m128 r_equal(__m128 a, __m128 b) { return _mm_cmpeq_ps(a, b); }
HZ_INLINE __m128 r_both(__m128 a, __m128 b) { return _mm_and_ps(a, b); }
HZ_INLINE __m128 r_either(__m128 a, __m128 b) { return _mm_or_ps(a, b); }
HZ_INLINE __m128 r_but_not(__m128 a, __m128 b) { return _mm_andnot_ps(b, a); }
HZ_INLINE __m128 r_pick(__m128 where, __m128 a, __m128 b) {
    return r_either(r_both(a, where), r_but_not(b, where));
}
HZ_INLINE __m128 r_keep(__m128 where, __m128 a) { return _mm_and_ps(where, a); }
HZ_INLINE uint32_t r_bits(__m128 where) { return (uint32_t)_mm_movemask_ps(where); }

HZ_INLINE __m128i r_as_ints(__m128 a) { return _mm_castps_si128(a); }
HZ_INLINE __m128 r_as_floats(__m128i a) { return _mm_castsi128_ps(a); }
HZ_INLINE __m128i r_splat_int(int32_t a) { return _mm_set1_epi32(a); }
HZ_INLINE __m128i r_load_ints(const int32_t *from) { return _mm_loadu_si128((const void *)from); }
HZ_INLINE void r_store_ints(int32_t *to, __m128i a) { _mm_storeu_si128((void *)to, a); }
HZ_INLINE __m128i r_add_ints(__m128i a, __m128i b) { return _mm_add_epi32(a, b); }
HZ_INLINE __m128i r_sub_ints(__m128i a, __m128i b) { return _mm_sub_epi32(a, b); }
HZ_INLINE __m128i r_and_ints(__m128i a, __m128i b) { return _mm_and_si128(a, b); }
HZ_INLINE __m128i r_or_ints(__m128i a, __m128i b) { return _mm_or_si128(a, b); }
HZ_INLINE __m128i r_xor_ints(__m128i a, __m128i b) { return _mm_xor_si128(a, b); }
HZ_INLINE __m128i r_shift_left(__m128i a, int n) { return _mm_slli_epi32(a, n); }
HZ_INLINE __m128i r_shift_right(__m128i a, int n) { return _mm_srli_epi32(a, n); }
HZ_INLINE __m128 r_less_ints(__m128i a, __m128i b) { return r_as_floats(_mm_cmpgt_epi32(b, a)); }
HZ_INLINE __m128 r_equal_ints(__m128i a, __m128i b) { return r_as_floats(_mm_cmpeq_epi32(a, b)); }
HZ_INLINE __m128i r_to_ints(__m128 a) { return _mm_cvttps_epi32(a); }
HZ_INLINE __m128 r_to_floats(__m128i a) { return _mm_cvtepi32_ps(a); }
// clang-format on

// SSE2 multiplies only the even lanes, into 64 bits each.
HZ_INLINE __m128i r_mul_ints(__m128i a, __m128i b) {
    __m128i even = _mm_mul_epu32(a, b);
    __m128i odd = _mm_mul_epu32(_mm_srli_epi64(a, 32), _mm_srli_epi64(b, 32));
    return _mm_unpacklo_epi32(_mm_shuffle_epi32(even, 0x08), _mm_shuffle_epi32(odd, 0x08));
}

HZ_INLINE void r_load_rows(const void *const *rows, __m128 columns[4]) {
    HZ_UNROLL for (int i = 0; i < 4; i++) {
        columns[i] = _mm_loadu_ps(rows[i]);
    }
    _MM_TRANSPOSE4_PS(columns[0], columns[1], columns[2], columns[3]);
}

HZ_INLINE void r_store_rows(void *const *rows, const __m128 columns[4]) {
    __m128 turned[4] = {columns[0], columns[1], columns[2], columns[3]};
    _MM_TRANSPOSE4_PS(turned[0], turned[1], turned[2], turned[3]);
    HZ_UNROLL for (int i = 0; i < 4; i++) {
        _mm_storeu_ps(rows[i], turned[i]);
    }
}

#endif
