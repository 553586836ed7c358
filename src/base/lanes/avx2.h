// Registers of eight values, on x86 processors with AVX2.
#ifndef HZ_BASE_LANES_AVX2_H
#define HZ_BASE_LANES_AVX2_H

#include "base/compiler.h"

#include <immintrin.h>

#define HZ_KERNEL(name) name##_avx2
#define REGISTER_WIDTH 8

typedef __m256 float_register;
typedef __m256i int_register;
typedef __m256 mask_register;

// clang-format off
HZ_INLINE __m256 r_splat(float a) { return _mm256_set1_ps(a); }
HZ_INLINE __m256 r_load(const float *from) { return _mm256_loadu_ps(from); }
HZ_INLINE void r_store(float *to, __m256 a) { _mm256_storeu_ps(to, a); }
HZ_INLINE __m256 r_add(__m256 a, __m256 b) { return _mm256_add_ps(a, b); }
HZ_INLINE __m256 r_sub(__m256 a, __m256 b) { return _mm256_sub_ps(a, b); }
HZ_INLINE __m256 r_mul(__m256 a, __m256 b) { return _mm256_mul_ps(a, b); }
HZ_INLINE __m256 r_divide(__m256 a, __m256 b) { return _mm256_div_ps(a, b); }
HZ_INLINE __m256 r_minimum(__m256 a, __m256 b) { return _mm256_min_ps(a, b); }
HZ_INLINE __m256 r_maximum(__m256 a, __m256 b) { return _mm256_max_ps(a, b); }
HZ_INLINE __m256 r_square_root(__m256 a) { return _mm256_sqrt_ps(a); }
HZ_INLINE __m256 r_negate(__m256 a) { return _mm256_xor_ps(a, r_splat(-0.0f)); }
HZ_INLINE __m256 r_absolute(__m256 a) { return _mm256_andnot_ps(r_splat(-0.0f), a); }

HZ_INLINE __m256 r_less(__m256 a, __m256 b) { return _mm256_cmp_ps(a, b, _CMP_LT_OQ); }
HZ_INLINE __m256 r_at_most(__m256 a, __m256 b) { return _mm256_cmp_ps(a, b, _CMP_LE_OQ); }
HZ_INLINE __m256 r_equal(__m256 a, __m256 b) { return _mm256_cmp_ps(a, b, _CMP_EQ_OQ); }
HZ_INLINE __m256 r_both(__m256 a, __m256 b) { return _mm256_and_ps(a, b); }
HZ_INLINE __m256 r_either(__m256 a, __m256 b) { return _mm256_or_ps(a, b); }
HZ_INLINE __m256 r_but_not(__m256 a, __m256 b) { return _mm256_andnot_ps(b, a); }
HZ_INLINE __m256 r_pick(__m256 where, __m256 a, __m256 b) { return _mm256_blendv_ps(b, a, where); }
HZ_INLINE __m256 r_keep(__m256 where, __m256 a) { return _mm256_and_ps(where, a); }
HZ_INLINE uint32_t r_bits(__m256 where) { return (uint32_t)_mm256_movemask_ps(where); }

HZ_INLINE __m256i r_as_ints(__m256 a) { return _mm256_castps_si256(a); }
HZ_INLINE __m256 r_as_floats(__m256i a) { return _mm256_castsi256_ps(a); }
HZ_INLINE __m256i r_splat_int(int32_t a) { return _mm256_set1_epi32(a); }
HZ_INLINE __m256i r_load_ints(const int32_t *from) { return _mm256_loadu_si256((const void *)from); }
HZ_INLINE void r_store_ints(int32_t *to, __m256i a) { _mm256_storeu_si256((void *)to, a); }
HZ_INLINE __m256i r_add_ints(__m256i a, __m256i b) { return _mm256_add_epi32(a, b); }
HZ_INLINE __m256i r_sub_ints(__m256i a, __m256i b) { return _mm256_sub_epi32(a, b); }
HZ_INLINE __m256i r_mul_ints(__m256i a, __m256i b) { return _mm256_mullo_epi32(a, b); }
HZ_INLINE __m256i r_and_ints(__m256i a, __m256i b) { return _mm256_and_si256(a, b); }
HZ_INLINE __m256i r_or_ints(__m256i a, __m256i b) { return _mm256_or_si256(a, b); }
HZ_INLINE __m256i r_xor_ints(__m256i a, __m256i b) { return _mm256_xor_si256(a, b); }
HZ_INLINE __m256i r_shift_left(__m256i a, int n) { return _mm256_slli_epi32(a, n); }
HZ_INLINE __m256i r_shift_right(__m256i a, int n) { return _mm256_srli_epi32(a, n); }
HZ_INLINE __m256 r_less_ints(__m256i a, __m256i b) { return r_as_floats(_mm256_cmpgt_epi32(b, a)); }
HZ_INLINE __m256 r_equal_ints(__m256i a, __m256i b) { return r_as_floats(_mm256_cmpeq_epi32(a, b)); }
HZ_INLINE __m256i r_to_ints(__m256 a) { return _mm256_cvttps_epi32(a); }
HZ_INLINE __m256 r_to_floats(__m256i a) { return _mm256_cvtepi32_ps(a); }
// clang-format on

// Transposes the two halves apart, each as a 4 by 4 matrix.
HZ_INLINE void r_transpose(const __m256 in[4], __m256 out[4]) {
    __m256 low_01 = _mm256_unpacklo_ps(in[0], in[1]);
    __m256 high_01 = _mm256_unpackhi_ps(in[0], in[1]);
    __m256 low_23 = _mm256_unpacklo_ps(in[2], in[3]);
    __m256 high_23 = _mm256_unpackhi_ps(in[2], in[3]);
    out[0] = _mm256_shuffle_ps(low_01, low_23, 0x44);
    out[1] = _mm256_shuffle_ps(low_01, low_23, 0xee);
    out[2] = _mm256_shuffle_ps(high_01, high_23, 0x44);
    out[3] = _mm256_shuffle_ps(high_01, high_23, 0xee);
}

HZ_INLINE void r_load_rows(const void *const *rows, __m256 columns[4]) {
    __m256 pairs[4];
    HZ_UNROLL for (int i = 0; i < 4; i++) {
        __m256 low = _mm256_castps128_ps256(_mm_loadu_ps(rows[i]));
        pairs[i] = _mm256_insertf128_ps(low, _mm_loadu_ps(rows[i + 4]), 1);
    }
    r_transpose(pairs, columns);
}

HZ_INLINE void r_store_rows(void *const *rows, const __m256 columns[4]) {
    __m256 pairs[4];
    r_transpose(columns, pairs);
    HZ_UNROLL for (int i = 0; i < 4; i++) {
        _mm_storeu_ps(rows[i], _mm256_castps256_ps128(pairs[i]));
        _mm_storeu_ps(rows[i + 4], _mm256_extractf128_ps(pairs[i], 1));
    }
}

#endif
