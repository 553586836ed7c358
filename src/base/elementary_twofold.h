// Numbers held as the sum of two doubles, good to about 100 bits (Dekker, "A floating-point
// technique for extending the available precision", 1971). They need rounding to nearest.
#ifndef HZ_BASE_ELEMENTARY_TWOFOLD_H
#define HZ_BASE_ELEMENTARY_TWOFOLD_H

typedef struct hz_twofold {
    double high, low;
} hz_twofold;

#define HZ_HALF_PI ((hz_twofold){0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54})

static inline hz_twofold hz_twofold_of(double value) {
    return (hz_twofold){value, 0};
}

static inline hz_twofold hz_exact_sum(double a, double b) {
    double sum = a + b;
    double from_b = sum - a;
    return (hz_twofold){sum, (a - (sum - from_b)) + (b - from_b)};
}

// Two parts of 26 bits, whose products are exact.
static inline hz_twofold hz_halves(double value) {
    double spread = value * (0x1p27 + 1);
    double high = spread - (spread - value);
    return (hz_twofold){high, value - high};
}

static inline hz_twofold hz_exact_product(double a, double b) {
    hz_twofold x = hz_halves(a), y = hz_halves(b);
    double product = a * b;
    double lost = (x.high * y.high - product) + x.high * y.low + x.low * y.high + x.low * y.low;
    return (hz_twofold){product, lost};
}

static inline hz_twofold hz_twofold_add(hz_twofold a, hz_twofold b) {
    hz_twofold sum = hz_exact_sum(a.high, b.high);
    return hz_exact_sum(sum.high, sum.low + (a.low + b.low));
}

static inline hz_twofold hz_twofold_sub(hz_twofold a, hz_twofold b) {
    return hz_twofold_add(a, (hz_twofold){-b.high, -b.low});
}

static inline hz_twofold hz_twofold_mul(hz_twofold a, hz_twofold b) {
    hz_twofold product = hz_exact_product(a.high, b.high);
    return hz_exact_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

static inline hz_twofold hz_twofold_div(hz_twofold a, hz_twofold b) {
    double quotient = a.high / b.high;
    hz_twofold rest = hz_twofold_sub(a, hz_twofold_mul(b, hz_twofold_of(quotient)));
    return hz_exact_sum(quotient, rest.high / b.high);
}

#endif
