// Choosing an instruction set at run time, and calling the kernel that was compiled for it.
//
// Every file in a `kernels` folder is compiled once for each instruction set, against
// base/lanes.h. It defines its functions as HZ_KERNEL(name); a header declares them with
// HZ_DECLARE_KERNEL, and callers write HZ_PICK(simd, name)(arguments).
#ifndef HZ_BASE_SIMD_H
#define HZ_BASE_SIMD_H

#include <hazumi/world.h>

// Kernels work on eight values at once on every instruction set, so that no layout or order
// depends on the machine.
#define HZ_LANES 8
#define HZ_ALL_LANES 0xffu

#if defined(__x86_64__) || defined(__i386__) || defined(_M_X64) || defined(_M_IX86)
#define HZ_X86 1
#else
#define HZ_X86 0
#endif

#if defined(__aarch64__) || defined(_M_ARM64)
#define HZ_ARM64 1
#else
#define HZ_ARM64 0
#endif

// NOLINTBEGIN(bugprone-macro-parentheses)
#if HZ_X86
#define HZ_DECLARE_KERNEL(result, name, parameters)                                                \
    result name##_scalar parameters, name##_sse2 parameters, name##_avx2 parameters
#define HZ_PICK(simd, name)                                                                        \
    ((simd) == HZ_SIMD_AVX2 ? name##_avx2 : (simd) == HZ_SIMD_SSE2 ? name##_sse2 : name##_scalar)
#elif HZ_ARM64
#define HZ_DECLARE_KERNEL(result, name, parameters)                                                \
    result name##_scalar parameters, name##_neon parameters
#define HZ_PICK(simd, name) ((simd) == HZ_SIMD_NEON ? name##_neon : name##_scalar)
#else
#define HZ_DECLARE_KERNEL(result, name, parameters) result name##_scalar parameters
#define HZ_PICK(simd, name) ((void)(simd), name##_scalar)
#endif
// NOLINTEND(bugprone-macro-parentheses)

// How many blocks of lanes hold `count` items.
static inline int hz_blocks_for(int count) {
    return (count + HZ_LANES - 1) / HZ_LANES;
}

// A bit for each lane of a block that starts `remaining` items before the end.
static inline uint32_t hz_lanes_in_use(int remaining) {
    return remaining >= HZ_LANES ? HZ_ALL_LANES : (1u << remaining) - 1;
}

bool hz_simd_available(hz_simd simd);

// Resolves HZ_SIMD_AUTO, and fails if this machine cannot run what was asked for.
bool hz_simd_choose(hz_simd wanted, hz_simd *chosen, hz_error *error);

#endif
