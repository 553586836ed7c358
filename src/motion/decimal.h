// Decimal numbers to and from binary ones. Unlike strtod and printf, these give the same result in
// every locale and with every C library. They need the standard floating-point mode.
#ifndef HZ_MOTION_DECIMAL_H
#define HZ_MOTION_DECIMAL_H

#include <stdint.h>

enum { HZ_FLOAT_TEXT_SIZE = 24 };

// digits * 10^exponent. It is the nearest double for up to 15 digits and an exponent within 22 of
// zero, and within a few units in the last place otherwise.
double hz_decimal_value(uint64_t digits, int exponent);

// Writes a finite number in as few digits as read back to the same float.
void hz_write_float(float value, char text[HZ_FLOAT_TEXT_SIZE]);

#endif
