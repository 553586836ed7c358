// The arctangent: a table gives it at the eighth below, and Gregory's series gives the rest.
#include "base/elementary_twofold.h"
#include "base/float_mode.h"

#include <hazumi/math.h>

#include <math.h>

// For a slope from 0 to 1.
static hz_twofold arctangent(double slope) {
    static const hz_twofold at_eighths[] = {
        {0, 0},
        {0x1.fd5ba9aac2f6ep-4, -0x1.cd37686760c17p-59},
        {0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57},
        {0x1.6f61941e4def1p-2, -0x1.c63aae6f6e918p-56},
        {0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56},
        {0x1.1e00babdefeb4p-1, -0x1.928df287a668fp-58},
        {0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56},
        {0x1.700a7c5784634p-1, -0x1.8c34d25aadef6p-56},
        {0x1.921fb54442d18p-1, 0x1.1a62633145c07p-55},
    };
    static const double terms[] = {1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                   1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3};
    int eighths = (int)(slope * 8);
    double below = eighths / 8.0;
    double x = (slope - below) / (1 + slope * below);
    double series = 0;
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++) {
        series = (terms[i] - series) * (x * x);
    }
    return hz_twofold_add(at_eighths[eighths], (hz_twofold){x, -x * series});
}

// The angle of (x, rise), from 0 to pi.
static double upper_angle(double rise, double x) {
    double run = fabs(x);
    hz_twofold angle;
    if (rise == run) { // zeros and infinities cannot be divided
        angle = arctangent(rise == 0 ? 0 : 1);
    } else if (rise < run) {
        angle = arctangent(rise / run);
    } else {
        angle = hz_twofold_sub(HZ_HALF_PI, arctangent(run / rise));
    }
    if (signbit(x)) {
        angle = hz_twofold_sub((hz_twofold){2 * HZ_HALF_PI.high, 2 * HZ_HALF_PI.low}, angle);
    }
    return angle.high;
}

double hz_atan2(double y, double x) {
    if (isnan(x) || isnan(y)) {
        return (double)NAN;
    }
    hz_float_mode mode = hz_float_mode_enter();
    volatile double angle = upper_angle(fabs(y), x);
    hz_float_mode_leave(mode);
    return copysign(angle, y);
}
