// Sine and cosine: whole quarter turns are taken off the angle, and Taylor's series does the rest.
#include "base/elementary_twofold.h"
#include "base/float_mode.h"

#include <hazumi/math.h>

#include <math.h>

typedef struct reduced_angle {
    uint32_t quarters; // only the lowest two bits matter
    hz_twofold rest;   // within an eighth of a turn of zero
} reduced_angle;

// Cody and Waite's way: pi / 2 in parts, the first two so short that their multiples are exact.
static reduced_angle reduce_small(double angle) {
    static const double parts[] = {0x1.921fb54400000p+0, 0x1.0b4611a600000p-34,
                                   0x1.3198a2e037073p-69};
    uint32_t quarters = (uint32_t)(angle * (1 / HZ_HALF_PI.high) + 0.5);
    hz_twofold rest = hz_exact_sum(angle - quarters * parts[0], -(quarters * parts[1]));
    return (reduced_angle){quarters, hz_exact_sum(rest.high, rest.low - quarters * parts[2])};
}

// The 32 bits of 2 / pi that begin `first` places after the binary point.
static uint32_t bits_of_two_over_pi(int first) {
    enum { LEADING_ZEROS = 64 };
    static const uint32_t words[] = {
        0x00000000, 0x00000000, 0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599,
        0x3c439041, 0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c,
        0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639,
        0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f,
        0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7,
        0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046, 0xfc7b6bab};
    int bit = first + LEADING_ZEROS;
    uint64_t pair = (uint64_t)words[bit / 32] << 32 | words[bit / 32 + 1];
    return (uint32_t)(pair >> (32 - bit % 32));
}

// Payne and Hanek's way: multiply by 2 / pi in integers, skipping the bits that make whole turns.
static reduced_angle reduce_large(double angle) {
    enum { WORDS = 6 };
    int exponent;
    uint64_t mantissa = (uint64_t)(frexp(angle, &exponent) * 0x1p53);
    uint32_t halves[] = {(uint32_t)mantissa, (uint32_t)(mantissa >> 32)};

    uint32_t turn[WORDS] = {0}; // the fraction of a turn, lowest word first
    for (int half = 0; half < 2; half++) {
        uint64_t carry = 0;
        for (int i = half; i < WORDS; i++) {
            uint64_t bits = bits_of_two_over_pi(exponent - 55 + 32 * (WORDS - 1 - i + half));
            carry += bits * halves[half] + turn[i];
            turn[i] = (uint32_t)carry;
            carry >>= 32;
        }
    }

    uint64_t top = turn[WORDS - 1];
    uint64_t quarters = (top + (1U << 29)) >> 30;
    double unit = 0x1p-30;
    hz_twofold rest = {(double)top * unit - (double)quarters, 0};
    for (int i = WORDS - 2; i >= 0; i--) {
        unit *= 0x1p-32;
        rest = hz_twofold_add(rest, hz_twofold_of(turn[i] * unit));
    }
    return (reduced_angle){(uint32_t)quarters, hz_twofold_mul(rest, HZ_HALF_PI)};
}

enum { TERMS = 8 };

// In pairs, which shortens the chain of dependent operations.
static double polynomial(const double c[TERMS], double x) {
    double square = x * x;
    double low = (c[0] + c[1] * x) + (c[2] + c[3] * x) * square;
    double high = (c[4] + c[5] * x) + (c[6] + c[7] * x) * square;
    return low + high * (square * square);
}

static double small_sine(hz_twofold x) {
    static const double terms[TERMS] = {
        -1.0 / 6,        1.0 / 120,        -1.0 / 5040,          1.0 / 362880,
        -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000, 1.0 / 355687428096000};
    double square = x.high * x.high;
    return x.high + (x.high * square * polynomial(terms, square) + x.low * (1 - square / 2));
}

static double small_cosine(hz_twofold x) {
    static const double terms[TERMS] = {
        1.0 / 24,        -1.0 / 720,         1.0 / 40320,          -1.0 / 3628800,
        1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000, -1.0 / 6402373705728000};
    double square = x.high * x.high;
    hz_twofold lead = hz_exact_sum(1, -square / 2);
    return lead.high + (lead.low + (square * square * polynomial(terms, square) - x.high * x.low));
}

// The sine of |angle| plus some quarter turns.
static double shifted_sine(double angle, uint32_t quarters) {
    if (!isfinite(angle)) {
        return (double)NAN;
    }
    hz_float_mode mode = hz_float_mode_enter();
    double size = fabs(angle);
    reduced_angle reduced = size < 0x1p20 ? reduce_small(size) : reduce_large(size);
    quarters += reduced.quarters;
    volatile double sine = quarters & 1 ? small_cosine(reduced.rest) : small_sine(reduced.rest);
    hz_float_mode_leave(mode); // volatile keeps the arithmetic on the near side of this
    return quarters & 2 ? -sine : sine;
}

double hz_sin(double angle) {
    return angle == 0 ? angle : shifted_sine(angle, angle < 0 ? 2 : 0);
}

double hz_cos(double angle) {
    return shifted_sine(angle, 1);
}
