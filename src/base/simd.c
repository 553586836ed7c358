#include "base/simd.h"

#include "base/check.h"

#include <stdlib.h>
#include <string.h>

#if HZ_X86 && defined(_MSC_VER)
#include <immintrin.h>
#include <intrin.h>
#endif

static const char *const NAMES[] = {"auto", "scalar", "sse2", "avx2", "neon"};

static bool has_avx2(void) {
#if HZ_X86 && defined(_MSC_VER)
    int basic[4], extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    bool system_saves_registers = (basic[2] >> 27 & 1) && (_xgetbv(0) & 6) == 6;
    return system_saves_registers && (extended[1] >> 5 & 1);
#elif HZ_X86
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

bool hz_simd_available(hz_simd simd) {
    return simd == HZ_SIMD_SCALAR || (simd == HZ_SIMD_SSE2 && HZ_X86) ||
           (simd == HZ_SIMD_AVX2 && has_avx2()) || (simd == HZ_SIMD_NEON && HZ_ARM64);
}

static bool read_environment(hz_simd *simd, hz_error *error) {
    const char *name = getenv("HAZUMI_SIMD");
    if (!name || !*name) {
        return true;
    }
    for (int i = HZ_SIMD_AUTO; i <= HZ_SIMD_NEON; i++) {
        if (strcmp(name, NAMES[i]) == 0) {
            *simd = (hz_simd)i;
            return true;
        }
    }
    return hz_fail(error, HZ_BAD_ARGUMENT,
                   "HAZUMI_SIMD is \"%.40s\"; it must be scalar, sse2, avx2 or neon", name);
}

bool hz_simd_choose(hz_simd wanted, hz_simd *chosen, hz_error *error) {
    const char *source = wanted == HZ_SIMD_AUTO ? "HAZUMI_SIMD" : "simd";
    if (!hz_check_int(error, "simd", (int)wanted, HZ_SIMD_AUTO, HZ_SIMD_NEON) ||
        (wanted == HZ_SIMD_AUTO && !read_environment(&wanted, error))) {
        return false;
    }
    if (wanted == HZ_SIMD_AUTO) {
        wanted = HZ_SIMD_NEON;
        while (!hz_simd_available(wanted)) {
            wanted = (hz_simd)(wanted - 1);
        }
    }
    *chosen = wanted;
    return hz_simd_available(wanted) ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "%s asks for %s, which this processor lacks; leave it unset for the fastest",
                   source, NAMES[wanted]);
}
