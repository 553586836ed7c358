#include "base/float_mode.h"

#include "base/simd.h"

#if HZ_X86
#include <xmmintrin.h>

enum { STANDARD_MODE = 0x1f80, STATUS_FLAGS = 0x3f };

static hz_float_mode read_mode(void) {
    return _mm_getcsr() & ~(unsigned)STATUS_FLAGS;
}

static void write_mode(hz_float_mode mode) {
    _mm_setcsr((unsigned)mode);
}

#elif defined(__aarch64__)

enum { STANDARD_MODE = 0 };

static hz_float_mode read_mode(void) {
    hz_float_mode mode;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

static void write_mode(hz_float_mode mode) {
    __asm__ volatile("msr fpcr, %0" : : "r"(mode));
}

#else
#include <fenv.h>

enum { STANDARD_MODE = FE_TONEAREST };

static hz_float_mode read_mode(void) {
    return (hz_float_mode)fegetround();
}

static void write_mode(hz_float_mode mode) {
    (void)fesetround((int)mode);
}

#endif

hz_float_mode hz_float_mode_enter(void) {
    hz_float_mode callers = read_mode();
    if (callers != STANDARD_MODE) {
        write_mode(STANDARD_MODE);
    }
    return callers;
}

void hz_float_mode_leave(hz_float_mode callers) {
    if (callers != STANDARD_MODE) {
        write_mode(callers);
    }
}
