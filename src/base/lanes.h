// The lane type that kernels are written against: eight floats, eight ints or eight truths, held in
// as many registers as the instruction set needs. Every operation is exactly rounded, so every
// instruction set gives the same bits. Only files in a `kernels` folder include this.
#ifndef HZ_BASE_LANES_H
#define HZ_BASE_LANES_H

#include "base/simd.h"

#if defined(HZ_LANES_AVX2)
#include "base/lanes/avx2.h"
#elif defined(HZ_LANES_SSE2)
#include "base/lanes/sse2.h"
#elif defined(HZ_LANES_NEON)
#include "base/lanes/neon.h"
#else
#include "base/lanes/scalar.h"
#endif

enum { REGISTERS = HZ_LANES / REGISTER_WIDTH };

typedef struct floats {
    float_register r[REGISTERS];
} floats;

typedef struct ints {
    int_register r[REGISTERS];
} ints;

typedef struct mask {
    mask_register r[REGISTERS];
} mask;

#define EACH_REGISTER HZ_UNROLL for (ptrdiff_t i = 0; i < REGISTERS; i++)

// Defines an operation on lanes from the same operation on register i.
#define LIFT(result, name, parameters, arguments)                                                  \
    HZ_INLINE result name parameters {                                                             \
        result out;                                                                                \
        EACH_REGISTER {                                                                            \
            out.r[i] = r_##name arguments;                                                         \
        }                                                                                          \
        return out;                                                                                \
    }

LIFT(floats, splat, (float a), (a))
LIFT(floats, load, (const float *from), (from + i * REGISTER_WIDTH))
LIFT(floats, add, (floats a, floats b), (a.r[i], b.r[i]))
LIFT(floats, sub, (floats a, floats b), (a.r[i], b.r[i]))
LIFT(floats, mul, (floats a, floats b), (a.r[i], b.r[i]))
LIFT(floats, divide, (floats a, floats b), (a.r[i], b.r[i]))
LIFT(floats, minimum, (floats a, floats b), (a.r[i], b.r[i])) // a < b ? a : b
LIFT(floats, maximum, (floats a, floats b), (a.r[i], b.r[i])) // a > b ? a : b
LIFT(floats, square_root, (floats a), (a.r[i]))
LIFT(floats, negate, (floats a), (a.r[i]))
LIFT(floats, absolute, (floats a), (a.r[i]))

LIFT(mask, less, (floats a, floats b), (a.r[i], b.r[i]))
LIFT(mask, at_most, (floats a, floats b), (a.r[i], b.r[i]))
LIFT(mask, equal, (floats a, floats b), (a.r[i], b.r[i]))
LIFT(mask, both, (mask a, mask b), (a.r[i], b.r[i]))
LIFT(mask, either, (mask a, mask b), (a.r[i], b.r[i]))
LIFT(mask, but_not, (mask a, mask b), (a.r[i], b.r[i]))
LIFT(floats, pick, (mask where, floats a, floats b), (where.r[i], a.r[i], b.r[i])) // where ? a : b
LIFT(floats, keep, (mask where, floats a), (where.r[i], a.r[i]))                   // where ? a : 0

LIFT(ints, splat_int, (int32_t a), (a))
LIFT(ints, load_ints, (const int32_t *from), (from + i * REGISTER_WIDTH))
LIFT(ints, add_ints, (ints a, ints b), (a.r[i], b.r[i]))
LIFT(ints, sub_ints, (ints a, ints b), (a.r[i], b.r[i]))
LIFT(ints, mul_ints, (ints a, ints b), (a.r[i], b.r[i])) // the low 32 bits
LIFT(ints, and_ints, (ints a, ints b), (a.r[i], b.r[i]))
LIFT(ints, or_ints, (ints a, ints b), (a.r[i], b.r[i]))
LIFT(ints, xor_ints, (ints a, ints b), (a.r[i], b.r[i]))
LIFT(ints, shift_left, (ints a, int n), (a.r[i], n))
LIFT(ints, shift_right, (ints a, int n), (a.r[i], n)) // fills with zeros
LIFT(mask, less_ints, (ints a, ints b), (a.r[i], b.r[i]))
LIFT(mask, equal_ints, (ints a, ints b), (a.r[i], b.r[i]))
LIFT(ints, to_ints, (floats a), (a.r[i])) // towards zero; clamp first, as overflow is not portable
LIFT(floats, to_floats, (ints a), (a.r[i]))
LIFT(ints, as_ints, (floats a), (a.r[i])) // the same bits
LIFT(floats, as_floats, (ints a), (a.r[i]))

HZ_INLINE void store(float *to, floats a) {
    EACH_REGISTER {
        r_store(to + i * REGISTER_WIDTH, a.r[i]);
    }
}

HZ_INLINE void store_ints(int32_t *to, ints a) {
    EACH_REGISTER {
        r_store_ints(to + i * REGISTER_WIDTH, a.r[i]);
    }
}

// Bit n is set where lane n is true.
HZ_INLINE uint32_t bits_of(mask where) {
    uint32_t bits = 0;
    EACH_REGISTER {
        bits |= r_bits(where.r[i]) << i * REGISTER_WIDTH;
    }
    return bits;
}

// True in the lanes where any of `bits` is set.
HZ_INLINE mask has_bits(ints a, int32_t bits) {
    return less_ints(splat_int(0), and_ints(a, splat_int(bits)));
}

HZ_INLINE mask mask_of(uint32_t bits) {
    static const int32_t lane_bits[HZ_LANES] = {1, 2, 4, 8, 16, 32, 64, 128};
    return has_bits(load_ints(lane_bits), (int32_t)bits);
}

HZ_INLINE ints pick_ints(mask where, ints a, ints b) {
    return as_ints(pick(where, as_floats(a), as_floats(b)));
}

HZ_INLINE floats zeros(void) {
    return splat(0);
}

HZ_INLINE floats clamp(floats a, floats low, floats high) {
    return minimum(maximum(a, low), high);
}

// To the nearest whole number: adding 1.5 * 2^23 leaves no room for a fraction.
HZ_INLINE floats nearest_whole(floats a) {
    return sub(add(a, splat(12582912.0f)), splat(12582912.0f));
}

// a + b * c and a - b * c, each with two roundings.
HZ_INLINE floats add_product(floats a, floats b, floats c) {
    return add(a, mul(b, c));
}

HZ_INLINE floats sub_product(floats a, floats b, floats c) {
    return sub(a, mul(b, c));
}

// Eight rows of four 32-bit fields, turned so that each field is one lane value.
typedef struct fields {
    floats at[4];
} fields;

HZ_INLINE fields load_rows(const void *const rows[HZ_LANES]) {
    fields out;
    EACH_REGISTER {
        float_register columns[4];
        r_load_rows(rows + i * REGISTER_WIDTH, columns);
        HZ_UNROLL for (int field = 0; field < 4; field++) {
            out.at[field].r[i] = columns[field];
        }
    }
    return out;
}

HZ_INLINE void store_rows(void *const rows[HZ_LANES], fields in) {
    EACH_REGISTER {
        float_register columns[4] = {in.at[0].r[i], in.at[1].r[i], in.at[2].r[i], in.at[3].r[i]};
        r_store_rows(rows + i * REGISTER_WIDTH, columns);
    }
}

#define EACH_LANE HZ_UNROLL for (int lane = 0; lane < HZ_LANES; lane++)

// The rows at first + index * stride bytes, for eight indices.
HZ_INLINE fields gather(const void *first, size_t stride, const int32_t indices[HZ_LANES]) {
    const void *rows[HZ_LANES];
    EACH_LANE {
        rows[lane] = (const char *)first + (uint32_t)indices[lane] * stride;
    }
    return load_rows(rows);
}

HZ_INLINE void scatter(void *first, size_t stride, const int32_t indices[HZ_LANES], fields in) {
    void *rows[HZ_LANES];
    EACH_LANE {
        rows[lane] = (char *)first + (uint32_t)indices[lane] * stride;
    }
    store_rows(rows, in);
}

// As scatter, for the lanes whose bit is set in `wanted`.
HZ_INLINE void scatter_some(void *first, size_t stride, const int32_t indices[HZ_LANES],
                            uint32_t wanted, fields in) {
    if (wanted == HZ_ALL_LANES) {
        scatter(first, stride, indices, in);
        return;
    }
    float unwanted[4];
    void *rows[HZ_LANES];
    EACH_LANE {
        void *row = (char *)first + (uint32_t)indices[lane] * stride;
        rows[lane] = wanted >> lane & 1 ? row : unwanted;
    }
    store_rows(rows, in);
}

// Eight rows that follow each other, `stride` bytes apart.
HZ_INLINE fields load_run(const void *first, size_t stride) {
    return gather(first, stride, (const int32_t[]){0, 1, 2, 3, 4, 5, 6, 7});
}

HZ_INLINE void store_run(void *first, size_t stride, fields in) {
    scatter(first, stride, (const int32_t[]){0, 1, 2, 3, 4, 5, 6, 7}, in);
}

#endif
