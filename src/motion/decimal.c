#include "motion/decimal.h"

#include <math.h>
#include <stdio.h>

enum {
    EXACT_POWER = 22, // the last power of ten that a double holds exactly
    FLOAT_DIGITS = 9, // enough to tell any two floats apart
};

static double times_power_of_ten(double value, int exponent) {
    static const double POWERS[EXACT_POWER + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                   1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    for (; exponent > EXACT_POWER; exponent -= EXACT_POWER) {
        value *= POWERS[EXACT_POWER];
    }
    for (; exponent < -EXACT_POWER; exponent += EXACT_POWER) {
        value /= POWERS[EXACT_POWER];
    }
    return exponent < 0 ? value / POWERS[-exponent] : value * POWERS[exponent];
}

double hz_decimal_value(uint64_t digits, int exponent) {
    if (digits == 0) {
        return 0;
    }
    for (; digits % 10 == 0; digits /= 10) { // so that 1.50 and 1.5 cannot differ
        exponent++;
    }
    return times_power_of_ten((double)digits, exponent);
}

// Returns the digits of a positive number, and sets the power of ten of the last one.
static unsigned shortest_digits(float value, int *exponent) {
    int first = 0; // the power of ten of the first digit
    while (times_power_of_ten(1, first + 1) <= (double)value) {
        first++;
    }
    while (times_power_of_ten(1, first) > (double)value) {
        first--;
    }
    unsigned digits = 0;
    for (int count = 1; count <= FLOAT_DIGITS; count++) {
        *exponent = first + 1 - count;
        digits = (unsigned)(times_power_of_ten((double)value, -*exponent) + 0.5);
        if ((float)hz_decimal_value(digits, *exponent) == value) {
            break;
        }
    }
    for (; digits % 10 == 0; digits /= 10) {
        ++*exponent;
    }
    return digits;
}

void hz_write_float(float value, char text[HZ_FLOAT_TEXT_SIZE]) {
    static const char ZEROS[] = "000000000";
    int exponent = 0;
    char digits[FLOAT_DIGITS + 2];
    int count = snprintf(digits, sizeof digits, "%u",
                         value == 0 ? 0 : shortest_digits(fabsf(value), &exponent));
    int whole = count + exponent; // digits before the point
    char *at = text;
    if (value < 0) {
        *at++ = '-';
    }
    size_t room = HZ_FLOAT_TEXT_SIZE - 1;
    if (whole > FLOAT_DIGITS + 1 || whole < -4) {
        (void)snprintf(at, room, "%c%s%.8se%d", digits[0], count > 1 ? "." : "", digits + 1,
                       (signed char)(whole - 1));
    } else if (exponent >= 0) {
        (void)snprintf(at, room, "%s%.*s", digits, exponent, ZEROS);
    } else if (whole > 0) {
        (void)snprintf(at, room, "%.*s.%s", whole, digits, digits + whole);
    } else {
        (void)snprintf(at, room, "0.%.*s%s", -whole, ZEROS, digits);
    }
}
