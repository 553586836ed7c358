// What check_for_msvc.sh puts before each file: the system's headers, which may say what they like,
// and then a ban on the words that clang knows and MSVC does not.
#include <errno.h>
#include <float.h>
#include <intrin.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _M_ARM64
#include <arm_neon.h>
#else
#include <immintrin.h>
#endif

#ifdef WITH_WINDOWS_H
#define WIN32_LEAN_AND_MEAN
#include <process.h>
#include <windows.h>
#endif

#pragma GCC poison __attribute__ __asm__ __typeof__ __extension__ __auto_type __int128 __thread
#pragma GCC poison __restrict__ __inline__ __alignof__ _Atomic _Complex max_align_t
#pragma GCC poison aligned_alloc ssize_t
#undef M_PI
