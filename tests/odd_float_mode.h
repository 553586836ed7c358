// The least helpful floating-point mode that a caller could be in: rounding upwards, denormals
// flushed, NaNs made plain on ARM, and x87 sums cut to 24 bits, as Direct3D 9 leaves them.
// WebAssembly has one mode only.
#ifndef TESTS_ODD_FLOAT_MODE_H
#define TESTS_ODD_FLOAT_MODE_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__x86_64__) || defined(__i386__)
#include <xmmintrin.h>

#define HAS_FLOAT_MODES true
#define ODD_FLOAT_MODE (UINT64_C(0x087f) << 32 | 0xdfc0) // x87's control word, then MXCSR

static inline uint64_t float_mode(void) {
    uint16_t x87;
    __asm__ volatile("fnstcw %0" : "=m"(x87));
    return (uint64_t)x87 << 32 | (_mm_getcsr() & ~0x3fu);
}

static inline void set_float_mode(uint64_t mode) {
    uint16_t x87 = (uint16_t)(mode >> 32);
    __asm__ volatile("fldcw %0" : : "m"(x87) : "memory");
    _mm_setcsr((uint32_t)mode);
}

#elif defined(__aarch64__)

#define HAS_FLOAT_MODES true
#define ODD_FLOAT_MODE UINT64_C(0x3400000) // FPCR

static inline uint64_t float_mode(void) {
    uint64_t mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

static inline void set_float_mode(uint64_t mode) {
    __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory");
}

#else

#define HAS_FLOAT_MODES false
#define ODD_FLOAT_MODE 0

static inline uint64_t float_mode(void) {
    return 0;
}

static inline void set_float_mode(uint64_t mode) {
}

#endif

#endif
