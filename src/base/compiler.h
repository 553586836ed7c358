// The few things that compilers spell differently.
#ifndef HZ_BASE_COMPILER_H
#define HZ_BASE_COMPILER_H

#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#define HZ_INLINE static __forceinline
#define HZ_PRINTF(format_index, first_value)
#define HZ_UNROLL
#define HZ_PREFETCH(address) ((void)(address))
#else
#if defined(HZ_LANES_SCALAR) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) ||   \
    !defined(__OPTIMIZE__)
#define HZ_INLINE static inline // forced, a kernel would swell and take minutes to compile
#else
#define HZ_INLINE static inline __attribute__((always_inline))
#endif
#define HZ_PRINTF(format_index, first_value)                                                       \
    __attribute__((format(HZ_PRINTF_STYLE, format_index, first_value)))
#define HZ_UNROLL _Pragma("GCC unroll 8")
#define HZ_PREFETCH(address) __builtin_prefetch(address)
#endif

// Tells the processor that this is a busy wait.
#if defined(_MSC_VER) && !defined(__clang__) && defined(_M_ARM64)
#define HZ_SPIN_PAUSE() __yield()
#elif defined(_MSC_VER) && !defined(__clang__)
#define HZ_SPIN_PAUSE() _mm_pause()
#elif defined(__x86_64__) || defined(__i386__)
#define HZ_SPIN_PAUSE() __builtin_ia32_pause()
#elif defined(__aarch64__)
#define HZ_SPIN_PAUSE() __asm__ volatile("yield")
#else
#define HZ_SPIN_PAUSE() ((void)0)
#endif

// The position of the lowest set bit. `bits` must not be 0.
HZ_INLINE int hz_lowest_bit(uint32_t bits) {
#if defined(_MSC_VER) && !defined(__clang__)
    unsigned long position;
    _BitScanForward(&position, bits);
    return (int)position;
#else
    return __builtin_ctz(bits);
#endif
}

HZ_INLINE int hz_lowest_bit_64(uint64_t bits) {
#if defined(_MSC_VER) && !defined(__clang__)
    return (uint32_t)bits ? hz_lowest_bit((uint32_t)bits)
                          : 32 + hz_lowest_bit((uint32_t)(bits >> 32));
#else
    return __builtin_ctzll(bits);
#endif
}

// The position of the highest set bit. `bits` must not be 0.
HZ_INLINE int hz_highest_bit(uint32_t bits) {
#if defined(_MSC_VER) && !defined(__clang__)
    unsigned long position;
    _BitScanReverse(&position, bits);
    return (int)position;
#else
    return 31 - __builtin_clz(bits);
#endif
}

// Clears the lowest set bit and returns its position, for loops over a mask.
HZ_INLINE int hz_take_bit(uint32_t *bits) {
    int position = hz_lowest_bit(*bits);
    *bits &= *bits - 1;
    return position;
}

// To gcc for MinGW, `printf` means that of the old msvcrt.dll, and not the C99 one that it links.
#if defined(__MINGW32__) && !defined(__clang__)
#define HZ_PRINTF_STYLE gnu_printf
#else
#define HZ_PRINTF_STYLE printf
#endif

// For a function that must return a float with its bits unchanged. On 32-bit x86 a real call would
// return it through the x87 unit, which alters an integer that looks like a signalling NaN.
#if defined(__i386__) && defined(__GNUC__)
#define HZ_VERBATIM static inline __attribute__((always_inline))
#else
#define HZ_VERBATIM HZ_INLINE
#endif

#endif
