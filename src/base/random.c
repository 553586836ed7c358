// SplitMix64 (Steele, Lea and Flood, 2014): one word of state, and every seed is good.
#include "base/float_mode.h"
#include "base/hash.h"

#include <hazumi/random.h>

uint64_t hz_random_bits(hz_random *random) {
    if (!random) {
        return 0;
    }
    random->state += HZ_GOLDEN_RATIO;
    return hz_mix(random->state);
}

float hz_random_float(hz_random *random, float low, float high) {
    if (!random) {
        return 0;
    }
    double unit = (double)(hz_random_bits(random) >> 40) / (1 << 24);
    hz_float_mode callers_mode = hz_float_mode_enter();
    volatile float value = (float)((double)low + ((double)high - (double)low) * unit);
    hz_float_mode_leave(callers_mode);
    return value == high ? low : value;
}

int hz_random_int(hz_random *random, int low, int high) {
    if (!random) {
        return 0;
    }
    int64_t first = low < high ? low : high;
    int64_t last = low < high ? high : low;
    return (int)(first + (int64_t)(hz_random_bits(random) % (uint64_t)(last - first + 1)));
}
