#include "motion/scanner.h"

#include "base/check.h"
#include "motion/characters.h"
#include "motion/decimal.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// The next character as it was written. An invalid byte has size 1.
static int peek_raw(const hz_scanner *scanner, int *size) {
    int character = HZ_SCAN_END;
    *size = 0;
    if (scanner->at < scanner->end) {
        *size = hz_decode_utf8(scanner->at, scanner->end, &character);
        if (*size == 0) {
            *size = 1;
            return HZ_SCAN_INVALID;
        }
    }
    return character;
}

int hz_scan_peek(const hz_scanner *scanner) {
    int size;
    return hz_fold_character(peek_raw(scanner, &size));
}

// Over one character, and nothing after it.
static void step(hz_scanner *scanner) {
    int size, character = peek_raw(scanner, &size);
    scanner->at += size;
    bool before_lf = scanner->at < scanner->end && *scanner->at == '\n';
    if (character == '\n' || (character == '\r' && !before_lf)) {
        scanner->place = (hz_text_place){scanner->place.line + 1, 1};
    } else if (character != 0xfeff && size > 0) { // editors do not show a byte-order mark
        scanner->place.column++;
    }
}

static bool step_over(hz_scanner *scanner, const char *characters) {
    hz_scanner ahead = *scanner;
    for (; *characters; characters++) {
        if (hz_scan_peek(&ahead) != *characters) {
            return false;
        }
        step(&ahead);
    }
    *scanner = ahead;
    return true;
}

static bool ends_line(int character) {
    return character == '\n' || character == '\r' || character == HZ_SCAN_END;
}

// A comment that is never closed is left for the parser to trip over.
static bool skip_comment(hz_scanner *scanner) {
    if (step_over(scanner, "#") || step_over(scanner, "//") ||
        (scanner->dash_comments && step_over(scanner, "--"))) {
        while (!ends_line(hz_scan_peek(scanner))) {
            step(scanner);
        }
        return true;
    }
    hz_scanner ahead = *scanner;
    if (step_over(&ahead, "/*")) {
        for (; ahead.at < ahead.end; step(&ahead)) {
            if (step_over(&ahead, "*/")) {
                *scanner = ahead;
                return true;
            }
        }
    }
    return false;
}

static void skip_to_token(hz_scanner *scanner) {
    for (;;) {
        int next = hz_scan_peek(scanner);
        if (next == ' ' || next == '\n' || next == '\r') {
            step(scanner);
        } else if ((next != '#' && next != '/' && next != '-') || !skip_comment(scanner)) {
            return;
        }
    }
}

hz_scanner hz_scanner_start(const char *text, size_t size, bool dash_comments, hz_error *error) {
    hz_scanner scanner = {text, text + size, {1, 1}, dash_comments, error};
    skip_to_token(&scanner);
    return scanner;
}

bool hz_scan_take(hz_scanner *scanner, int character) {
    if (hz_scan_peek(scanner) != character) {
        return false;
    }
    step(scanner);
    skip_to_token(scanner);
    return true;
}

bool hz_scan_take_all(hz_scanner *scanner, const char *characters) {
    if (!step_over(scanner, characters)) {
        return false;
    }
    skip_to_token(scanner);
    return true;
}

bool hz_scan_at_number(const hz_scanner *scanner) {
    hz_scanner ahead = *scanner;
    step_over(&ahead, ".");
    return hz_is_digit(hz_scan_peek(&ahead));
}

// Digits past the 19 that fit in 64 bits are dropped. Returns the power of ten that they and the
// point add.
static int read_digits(hz_scanner *scanner, uint64_t *digits, bool after_point) {
    int exponent = 0;
    for (int next; hz_is_digit(next = hz_scan_peek(scanner)); step(scanner)) {
        if (*digits < UINT64_C(1000000000000000000)) {
            *digits = *digits * 10 + (uint64_t)(next - '0');
            exponent -= after_point;
        } else {
            exponent += !after_point;
        }
    }
    return exponent;
}

// An e with no digits after it is not part of the number.
static int64_t read_exponent(hz_scanner *scanner) {
    hz_scanner ahead = *scanner;
    if (!step_over(&ahead, "e") && !step_over(&ahead, "E")) {
        return 0;
    }
    bool is_negative = !step_over(&ahead, "+") && step_over(&ahead, "-");
    int64_t exponent = 0;
    for (int next; hz_is_digit(next = hz_scan_peek(&ahead)); *scanner = ahead) {
        exponent = exponent < INT32_MAX ? exponent * 10 + (next - '0') : exponent;
        step(&ahead);
    }
    return is_negative ? -exponent : exponent;
}

bool hz_scan_number(hz_scanner *scanner, double *number) {
    enum { FAR = 400 }; // a power of ten that takes any digits out of the range of doubles
    if (!hz_scan_at_number(scanner)) {
        return hz_scan_expected(scanner, "a number");
    }
    hz_text_place start = scanner->place;
    uint64_t digits = 0;
    int64_t exponent = read_digits(scanner, &digits, false);
    if (step_over(scanner, ".")) {
        exponent += read_digits(scanner, &digits, true);
    }
    exponent += read_exponent(scanner);
    *number = hz_decimal_value(digits, exponent < -FAR  ? -FAR
                                       : exponent > FAR ? FAR
                                                        : (int)exponent);
    skip_to_token(scanner);
    return isfinite(*number) ||
           hz_fail_at(scanner->error, HZ_BAD_ARGUMENT, start, "this number is too large");
}

bool hz_scan_at_word(const hz_scanner *scanner) {
    int next = hz_scan_peek(scanner);
    return (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z') || next == '_';
}

static bool continues_word(const hz_scanner *scanner) {
    return hz_scan_at_word(scanner) || hz_is_digit(hz_scan_peek(scanner));
}

static bool fail_too_long(const hz_scanner *scanner, hz_text_place start, size_t capacity) {
    return hz_fail_at(scanner->error, HZ_OVER_LIMIT, start,
                      "this name is too long; the limit is %d bytes", (int)capacity - 1);
}

bool hz_scan_word(hz_scanner *scanner, char *word, size_t capacity) {
    if (!hz_scan_at_word(scanner)) {
        return hz_scan_expected(scanner, "a name");
    }
    hz_text_place start = scanner->place;
    size_t length = 0;
    for (; continues_word(scanner); step(scanner)) {
        if (length + 1 >= capacity) {
            return fail_too_long(scanner, start, capacity);
        }
        word[length++] = (char)hz_scan_peek(scanner);
    }
    word[length] = '\0';
    skip_to_token(scanner);
    return true;
}

bool hz_scan_at_quote(const hz_scanner *scanner) {
    int next = hz_scan_peek(scanner);
    return next == '"' || next == '\'';
}

bool hz_scan_quoted(hz_scanner *scanner, char *text, size_t capacity) {
    if (!hz_scan_at_quote(scanner)) {
        return hz_scan_expected(scanner, "a name in quotes");
    }
    hz_text_place start = scanner->place;
    int quote = hz_scan_peek(scanner);
    size_t length = 0;
    for (step(scanner); !hz_scan_take(scanner, quote); step(scanner)) {
        if (scanner->at < scanner->end && *scanner->at == '\\') {
            step(scanner);
            if (!hz_scan_at_quote(scanner) && hz_scan_peek(scanner) != '\\') {
                return hz_scan_expected(scanner, "a quote or a second \\ after \\");
            }
        }
        int size, next = peek_raw(scanner, &size);
        if (ends_line(next)) {
            return hz_fail_at(scanner->error, HZ_BAD_ARGUMENT, start,
                              "this quote is not closed on its line");
        }
        if (hz_is_control(next)) {
            return hz_scan_expected(scanner, "the rest of the name");
        }
        if (length + (size_t)size >= capacity) {
            return fail_too_long(scanner, start, capacity);
        }
        memcpy(text + length, scanner->at, (size_t)size);
        length += (size_t)size;
    }
    text[length] = '\0';
    return true;
}

bool hz_place_failure(hz_error *error, hz_text_place place) {
    if (error) {
        error->line = place.line;
        error->column = place.column;
    }
    return false;
}

bool hz_fail_at(hz_error *error, hz_status status, hz_text_place place, const char *format, ...) {
    char message[sizeof error->message];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    hz_fail(error, status, "%s", message);
    return hz_place_failure(error, place);
}

// What stands at the scanner's place, in words. It may be written into `text`.
static const char *describe_next(const hz_scanner *scanner, char *text, size_t capacity) {
    hz_scanner ahead = *scanner;
    int size, next = peek_raw(scanner, &size);
    if (next == HZ_SCAN_END) {
        return "the end of the text";
    }
    if (next == HZ_SCAN_INVALID || next == 0) {
        return next == 0 || (unsigned char)*scanner->at >= 0xfe
                   ? "what looks like UTF-16; save the text as UTF-8"
                   : "bytes that are not UTF-8; save the text as UTF-8";
    }
    if (step_over(&ahead, "/*")) {
        return "a comment that is never closed";
    }
    if (hz_is_control(next)) {
        (void)snprintf(text, capacity, "the control character U+%04X", (unsigned)next);
        return text;
    }
    step(&ahead); // and over the rest of a word, as far as it is sure to fit
    while (hz_scan_at_word(scanner) && continues_word(&ahead) &&
           (size_t)(ahead.at - scanner->at) < capacity - 8) {
        step(&ahead);
    }
    (void)snprintf(text, capacity, "'%.*s'", (int)(ahead.at - scanner->at), scanner->at);
    return text;
}

bool hz_scan_expected(const hz_scanner *scanner, const char *what) {
    char found[40];
    return hz_fail_at(scanner->error, HZ_BAD_ARGUMENT, scanner->place, "expected %s, but found %s",
                      what, describe_next(scanner, found, sizeof found));
}
