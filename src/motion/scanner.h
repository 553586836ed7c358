// Reads text as people type it, for the parsers of patterns, expressions and scripts.
//
// The scanner always stands on a token: spaces, line breaks (LF, CRLF or CR), byte-order marks and
// comments (# and // to the end of the line, /* */) are already behind it. Full-width and
// typographic signs are seen as their ASCII twins. It is a plain value; copy it to look ahead.
#ifndef HZ_MOTION_SCANNER_H
#define HZ_MOTION_SCANNER_H

#include "base/compiler.h"

#include <hazumi/error.h>

enum {
    HZ_SCAN_END = -1,     // of the text
    HZ_SCAN_INVALID = -2, // bytes that are not UTF-8
};

// Both count from 1, and a column is a character.
typedef struct hz_text_place {
    int line, column;
} hz_text_place;

typedef struct hz_scanner {
    const char *at, *end;
    hz_text_place place;
    bool dash_comments; // -- starts a comment too, as in Lua. Not for text in which 1--2 is 3
    hz_error *error;    // may be NULL
} hz_scanner;

// The caller limits `size`, to well below INT_MAX.
hz_scanner hz_scanner_start(const char *text, size_t size, bool dash_comments, hz_error *error);

// The next character, folded to ASCII if it has a twin there.
int hz_scan_peek(const hz_scanner *scanner);

// These step over one character, or over some ASCII characters that stand together, such as "<=",
// if that is what comes next.
bool hz_scan_take(hz_scanner *scanner, int character);
bool hz_scan_take_all(hz_scanner *scanner, const char *characters);

// Does a number, a word (a letter or _, then digits too) or quoted text start here?
bool hz_scan_at_number(const hz_scanner *scanner);
bool hz_scan_at_word(const hz_scanner *scanner);
bool hz_scan_at_quote(const hz_scanner *scanner);

// These read one, or fail. A number has no sign, and is finite: 12, 1.5, .5, 5., 1e-3. It is the
// same on every machine and in every locale, given the standard floating-point mode.
bool hz_scan_number(hz_scanner *scanner, double *number);
bool hz_scan_word(hz_scanner *scanner, char *word, size_t capacity);

// Text in "", '' or their typographic twins, on one line, with \ before a quote or a \ in it. It
// is copied as it was written, with no folding.
bool hz_scan_quoted(hz_scanner *scanner, char *text, size_t capacity);

// These fill the error, with its line and column, and return false. The message is the cause
// alone. The last gives "expected WHAT, but found ..." at the scanner's place.
HZ_PRINTF(4, 5)
bool hz_fail_at(hz_error *error, hz_status status, hz_text_place place, const char *format, ...);
bool hz_place_failure(hz_error *error, hz_text_place place); // of a check that has just failed
bool hz_scan_expected(const hz_scanner *scanner, const char *what);

#endif
