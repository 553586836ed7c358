#include "base/float_mode.h"

#include "base/simd.h"

#if HZ_X86
#include <xmmintrin.h>

enum { STANDARD_MXCSR = 0x1f80, STATUS_FLAGS = 0x3f };

// The library's own sums are SSE's, but 32-bit code converts 64-bit integers on the x87 unit, and
// MinGW's C library takes roots there. With its usual 64 bits of precision it would round twice.
#if defined(__GNUC__) && (defined(__i386__) || defined(__MINGW32__))

enum { STANDARD_X87 = 0x027f }; // 53 bits

static uint16_t read_x87(void) {
    uint16_t control;
    __asm__ volatile("fnstcw %0" : "=m"(control));
    return control;
}

static void write_x87(uint16_t control) {
    __asm__ volatile("fnclex; fldcw %0" : : "m"(control)); // a flag that was left could trap
}

#else
#define STANDARD_X87 0
#define read_x87() 0
#define write_x87(control) (void)(control)
#endif

#define STANDARD_MODE ((hz_float_mode)STANDARD_X87 << 32 | STANDARD_MXCSR)

static hz_float_mode read_mode(void) {
    return (hz_float_mode)read_x87() << 32 | (_mm_getcsr() & ~(unsigned)STATUS_FLAGS);
}

static void write_mode(hz_float_mode mode) {
    write_x87((uint16_t)(mode >> 32));
    _mm_setcsr((unsigned)mode);
}

#elif HZ_ARM64 && defined(_MSC_VER)
#include <intrin.h>

enum { STANDARD_MODE = 0, FPCR = 0x5a20 };

static hz_float_mode read_mode(void) {
    return (hz_float_mode)_ReadStatusReg(FPCR);
}

static void write_mode(hz_float_mode mode) {
    _WriteStatusReg(FPCR, (int64_t)mode);
}

#elif HZ_ARM64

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
