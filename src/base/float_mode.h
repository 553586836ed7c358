// Shields results from the caller's floating-point mode. Between enter and leave, the thread rounds
// to nearest, keeps denormals and traps nothing: the one mode that every platform has.
#ifndef HZ_BASE_FLOAT_MODE_H
#define HZ_BASE_FLOAT_MODE_H

#include <stdint.h>

typedef uint64_t hz_float_mode;

hz_float_mode hz_float_mode_enter(void); // returns the caller's mode
void hz_float_mode_leave(hz_float_mode callers);

#endif
