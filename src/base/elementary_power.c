// Powers, as exp(exponent * log(base)). Both series are summed to well over 53 bits, so a result
// that a double can hold comes out exact.
#include "base/elementary_twofold.h"
#include "base/float_mode.h"

#include <hazumi/math.h>

#include <math.h>

static const hz_twofold LOG_OF_TWO = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

// log(m) = 2 (s + s^3 / 3 + s^5 / 5 + ...) with s = (m - 1) / (m + 1), for m near 1.
static hz_twofold logarithm(double value) {
    int exponent;
    double m = frexp(value, &exponent);
    if (m * m < 0.5) {
        m *= 2;
        exponent--;
    }
    hz_twofold s = hz_twofold_div(hz_twofold_of(m - 1), hz_exact_sum(m, 1));
    hz_twofold square = hz_twofold_mul(s, s);

    hz_twofold series = {0, 0};
    int power = 29;
    for (; power > 5; power -= 2) {
        series.high = series.high * square.high + 2.0 / power;
    }
    for (; power > 0; power -= 2) {
        hz_twofold term = hz_twofold_div(hz_twofold_of(2), hz_twofold_of(power));
        series = hz_twofold_add(hz_twofold_mul(series, square), term);
    }
    return hz_twofold_add(hz_twofold_mul(series, s),
                          hz_twofold_mul(LOG_OF_TWO, hz_twofold_of(exponent)));
}

// exp(r) = 1 + r (1 + r / 2 (1 + r / 3 (...))), once whole doublings are taken out.
static double exponential(hz_twofold x) {
    int doublings = (int)floor(x.high / LOG_OF_TWO.high + 0.5);
    hz_twofold r = hz_twofold_sub(x, hz_twofold_mul(LOG_OF_TWO, hz_twofold_of(doublings)));

    hz_twofold series = {1, 0};
    int order = 16;
    for (; order > 3; order--) {
        series.high = 1 + series.high * (r.high / order);
    }
    for (; order > 0; order--) {
        hz_twofold factor = hz_twofold_div(r, hz_twofold_of(order));
        series = hz_twofold_add(hz_twofold_of(1), hz_twofold_mul(series, factor));
    }
    // In two steps, so that only the last product can overflow or round.
    return series.high * ldexp(1, doublings / 2) * ldexp(1, doublings - doublings / 2);
}

// For a base that is not negative, and an exponent that is not zero.
static double unsigned_power(double base, double exponent) {
    if (base == 1) {
        return 1;
    }
    if (exponent == 2) {
        return base * base;
    }
    if (base != 0 && isfinite(base)) {
        hz_twofold log_of_base = logarithm(base);
        if (fabs(log_of_base.high * exponent) < 800) { // beyond the range of doubles
            return exponential(hz_twofold_mul(log_of_base, hz_twofold_of(exponent)));
        }
    }
    return (base > 1) == (exponent > 0) ? (double)INFINITY : 0;
}

static double signed_power(double base, double exponent) {
    if (exponent == 0 || base == 1) {
        return 1;
    }
    bool whole = floor(exponent) == exponent;
    if (isnan(base) || isnan(exponent) || (base < 0 && isfinite(base) && !whole)) {
        return (double)NAN;
    }
    bool odd = whole && floor(exponent / 2) != exponent / 2;
    double size = unsigned_power(fabs(base), exponent);
    return odd ? copysign(size, base) : size;
}

double hz_pow(double base, double exponent) {
    hz_float_mode mode = hz_float_mode_enter();
    volatile double power = signed_power(base, exponent);
    hz_float_mode_leave(mode);
    return power;
}
