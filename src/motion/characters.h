// UTF-8, and the characters that people type in place of ASCII ones.
#ifndef HZ_MOTION_CHARACTERS_H
#define HZ_MOTION_CHARACTERS_H

#include <stdbool.h>

// Reads the character at `at`, which is before `end`. Returns its size in bytes, or 0 if the bytes
// are not UTF-8.
int hz_decode_utf8(const char *at, const char *end, int *character);

// The ASCII twin of a character, or else the character itself. Every kind of space gives ' '.
int hz_fold_character(int character);

static inline bool hz_is_digit(int character) {
    return character >= '0' && character <= '9';
}

static inline bool hz_is_control(int character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

#endif
