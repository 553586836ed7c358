// The operations of base/lanes.h, on the instruction set that SIMD names, against plain C. The
// values are those that processors treat in their own ways, and that a scene seldom meets.
#include "testing.h"

#include "base/lanes.h"

// As floats: zeros, denormals, ordinary numbers, infinities, and NaNs both quiet and signalling.
static const uint32_t PATTERNS[] = {
    0,          0x80000000, 1,          0x807fffff, 0x00800000, 0x3f800000, 0xbfc00000, 0x3eaaaaab,
    0x4b7fffff, 0xcf000000, 0x7f7fffff, 0x7f800000, 0xff800000, 0x7fc00000, 0xff800001, 0x7fa00000,
};

enum { COUNT = sizeof PATTERNS / sizeof *PATTERNS };

typedef union word {
    uint32_t bits;
    int32_t whole;
    float real;
} word;

typedef struct words {
    word at[HZ_LANES];
} words;

static words patterns_from(int first) {
    words made;
    for (int lane = 0; lane < HZ_LANES; lane++) {
        made.at[lane].bits = PATTERNS[(first + lane) % COUNT];
    }
    return made;
}

static words words_of(ints lanes) {
    words made;
    store_ints(&made.at[0].whole, lanes);
    return made;
}

// Every pair of patterns meets in every lane. `x` and `y` are one lane of `a` and `b`.
#define CHECK(operation, expected, is_same)                                                        \
    for (int pair = 0; pair < COUNT * COUNT; pair++) {                                             \
        words xs = patterns_from(pair / COUNT), ys = patterns_from(pair % COUNT);                  \
        ints a = load_ints(&xs.at[0].whole), b = load_ints(&ys.at[0].whole);                       \
        floats f = as_floats(a), g = load(&ys.at[0].real);                                         \
        words results = words_of(operation);                                                       \
        for (int lane = 0; lane < HZ_LANES; lane++) {                                              \
            word x = xs.at[lane], y = ys.at[lane], got = results.at[lane], wanted = {expected};    \
            if (!(is_same)) {                                                                      \
                fail_msg("%s of %x and %x is %x, not %x", #operation, x.bits, y.bits, got.bits,    \
                         wanted.bits);                                                             \
            }                                                                                      \
        }                                                                                          \
        (void)b, (void)f, (void)g;                                                                 \
    }

#define CHECK_BITS(operation, expected)                                                            \
    CHECK(operation, .bits = (expected), got.bits == wanted.bits)

// Which NaN comes of a sum is the processor's choice.
#define CHECK_REAL(operation, expected)                                                            \
    CHECK(as_ints(operation), .real = (expected),                                                  \
          got.bits == wanted.bits || (isnan(got.real) && isnan(wanted.real)))

#define CHECK_TRUTH(operation, expected)                                                           \
    CHECK_BITS(splat_int((int32_t)bits_of(operation)),                                             \
               (got.bits & ~(1u << lane)) | (uint32_t)(expected) << lane)

TEST(sums_are_exactly_rounded) {
    CHECK_REAL(add(f, g), x.real + y.real);
    CHECK_REAL(sub(f, g), x.real - y.real);
    CHECK_REAL(mul(f, g), x.real * y.real);
    CHECK_REAL(divide(f, g), x.real / y.real);
    CHECK_REAL(square_root(f), sqrtf(x.real));
    CHECK_REAL(sub_product(mul(f, g), f, g), x.real * y.real - x.real * y.real);
    CHECK_REAL(negate(f), -x.real);
    CHECK_REAL(absolute(f), fabsf(x.real));
    CHECK_REAL(minimum(f, g), x.real < y.real ? x.real : y.real);
    CHECK_REAL(maximum(f, g), x.real > y.real ? x.real : y.real);
    CHECK_REAL(to_floats(a), (float)x.whole);
    CHECK_BITS(to_ints(keep(less(absolute(f), splat(2e9f)), f)),
               fabsf(x.real) < 2e9f ? (uint32_t)(int32_t)x.real : 0);
}

TEST(comparisons_with_nan_are_false) {
    CHECK_TRUTH(less(f, g), x.real < y.real);
    CHECK_TRUTH(at_most(f, g), x.real <= y.real);
    CHECK_TRUTH(equal(f, g), x.real == y.real);
    CHECK_TRUTH(both(less(f, g), less_ints(a, b)), x.real < y.real && x.whole < y.whole);
    CHECK_TRUTH(either(less(f, g), equal_ints(a, b)), x.real < y.real || x.bits == y.bits);
    CHECK_TRUTH(but_not(equal_ints(a, b), equal(f, g)), x.bits == y.bits && x.real != y.real);
}

TEST(integers_wrap) {
    CHECK_BITS(add_ints(a, b), x.bits + y.bits);
    CHECK_BITS(sub_ints(a, b), x.bits - y.bits);
    CHECK_BITS(mul_ints(a, b), x.bits * y.bits);
    CHECK_BITS(xor_ints(and_ints(a, b), or_ints(a, b)), x.bits ^ y.bits);
    CHECK_BITS(shift_left(a, 3), x.bits << 3);
    CHECK_BITS(shift_right(a, 3), x.bits >> 3);
}

static floats through_rows(floats first, floats last) {
    static const int32_t ORDER[HZ_LANES] = {3, 0, 7, 1, 6, 2, 5, 4};
    float rows[HZ_LANES][5];
    scatter(rows, sizeof *rows, ORDER, (fields){{first, zeros(), zeros(), last}});
    for (int lane = 0; lane < HZ_LANES; lane++) {
        words firsts = words_of(as_ints(first));
        assert_memory_equal(&rows[ORDER[lane]][0], &firsts.at[lane], sizeof(float));
    }
    return gather(rows, sizeof *rows, ORDER).at[3];
}

// Kernels carry integers in floats, and some integers look like signalling NaNs.
TEST(moving_a_value_keeps_its_bits) {
    CHECK_BITS(as_ints(f), x.bits);
    CHECK_BITS(as_ints(g), y.bits);
    CHECK_BITS(pick_ints(less_ints(a, b), a, b), x.whole < y.whole ? x.bits : y.bits);
    CHECK_BITS(as_ints(keep(mask_of(0x35), f)), 0x35 >> lane & 1 ? x.bits : 0);
    CHECK_BITS(as_ints(through_rows(f, g)), y.bits);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_are_exactly_rounded),
        cmocka_unit_test(comparisons_with_nan_are_false),
        cmocka_unit_test(integers_wrap),
        cmocka_unit_test(moving_a_value_keeps_its_bits),
    };
    return hz_simd_available(SIMD) ? cmocka_run_group_tests(tests, NULL, NULL) : 0;
}
