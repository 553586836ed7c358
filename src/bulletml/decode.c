#include "bulletml/decode.h"

#include "base/check.h"
#include "bulletml/convert.h"
#include "motion/characters.h"

#include <string.h>

enum { NAME_ROOM = 32, END_OF_DOS_FILE = 0x1a, ESCAPE = 0x1b };

static bool starts_with(const char *at, const char *end, const char *start) {
    return (size_t)(end - at) >= strlen(start) && memcmp(at, start, strlen(start)) == 0;
}

// Just past the next `part`, or NULL.
static const char *find_past(const char *at, const char *end, const char *part) {
    while (at < end && !starts_with(at, end, part)) {
        at++;
    }
    return at < end ? at + strlen(part) : NULL;
}

static bool is_utf8(const char *at, const char *end) {
    int size = 1;
    for (int character; at < end && size > 0; at += size) {
        size = hz_decode_utf8(at, end, &character);
    }
    return size > 0;
}

// By its byte-order mark, or by the zeros in its first character, which is ASCII. NULL for none.
static const char *wide_encoding(const char *bytes, size_t size) {
    if (size >= 4 && bytes[2] == 0 && bytes[3] == 0) {
        return "UTF-32LE";
    }
    if (size >= 4 && bytes[0] == 0 && bytes[1] == 0) {
        return "UTF-32BE";
    }
    if (size >= 2 && (bytes[1] == 0 || memcmp(bytes, "\xFF\xFE", 2) == 0)) {
        return "UTF-16LE";
    }
    return size >= 2 && (bytes[0] == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0) ? "UTF-16BE" : NULL;
}

// Leaves an empty name if it declares none.
static void read_declared_encoding(const char *bytes, const char *end, char name[NAME_ROOM]) {
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    const char *start = find_past(bytes, end, "<?xml");
    end = start ? find_past(start, end, "?>") : NULL;
    const char *at = end ? find_past(start, end, "encoding") : NULL;
    while (at && strchr(" \t\r\n=\"'", *at)) {
        at++;
    }
    size_t length = at ? strspn(at, letters) : 0; // it stops at the ?> at the latest
    length = length < NAME_ROOM ? length : 0;
    memcpy(name, at ? at : "", length);
    name[length] = '\0';
}

// A wrong guess tends to lose the brackets, or to give the control characters from U+0080 on.
static bool is_plausible(const hz_text *text) {
    for (int i = 0; i + 1 < text->count; i++) {
        if (text->items[i] == '\xC2' && (unsigned char)text->items[i + 1] < 0xa0) {
            return false;
        }
    }
    return memchr(text->items, '<', (size_t)text->count);
}

// The bytes decide before the declaration does, since editors save a file anew and leave that as it
// was. EUC-JP is tried first as most of it would pass for Shift_JIS too. A wrong guess can only
// misspell a label, and does so in the same way everywhere.
static bool convert_any(const char *bytes, size_t size, hz_text *text, hz_error *error) {
    const char *wide = wide_encoding(bytes, size);
    if (wide) {
        return hz_convert_text(wide, bytes, size, text) ||
               hz_fail(error, HZ_BAD_ARGUMENT,
                       "the file begins as %s, but is damaged or is not text", wide);
    }
    char declared[NAME_ROOM];
    read_declared_encoding(bytes, bytes + size, declared);
    bool is_iso_2022 = declared[0] != '\0' && memchr(bytes, ESCAPE, size); // which has 7 bits
    if (is_iso_2022 && hz_convert_text(declared, bytes, size, text) && is_plausible(text)) {
        return true;
    }
    if (is_utf8(bytes, bytes + size)) {
        memcpy(text->items, bytes, size);
        text->count = (int)size;
        return true;
    }
    const char *const guesses[] = {declared, "EUC-JP", "CP932"};
    for (size_t i = 0; i < sizeof guesses / sizeof *guesses; i++) {
        if (guesses[i][0] != '\0' && hz_convert_text(guesses[i], bytes, size, text) &&
            is_plausible(text)) {
            return true;
        }
    }
    return hz_convert_text("ISO-8859-1", bytes, size, text) ||
           hz_fail(error, HZ_BAD_ARGUMENT, "the file's encoding is unknown; save it as UTF-8");
}

// Where the thing that starts here ends, if it is a comment, the declaration or character data.
static const char *end_of_markup(const char *at, const char *end) {
    static const char *const brackets[][2] = {
        {"<!--", "-->"}, {"<?xml", "?>"}, {"<![CDATA[", "]]>"}};
    for (size_t i = 0; i < sizeof brackets / sizeof *brackets && *at == '<'; i++) {
        if (starts_with(at, end, brackets[i][0])) {
            const char *past = find_past(at + strlen(brackets[i][0]), end, brackets[i][1]);
            return past ? past : end;
        }
    }
    return at + 1;
}

// One that is never closed is left for expat to complain about.
static void blank_comments(hz_text *text) {
    const char *at = text->items, *end = at + text->count;
    char *to = text->items;
    at += starts_with(at, end, "\xEF\xBB\xBF") ? 3 : 0;
    while (end > at && (end[-1] == END_OF_DOS_FILE || end[-1] == '\0')) {
        end--;
    }
    while (at < end) {
        const char *past = end_of_markup(at, end);
        bool is_blanked =
            past - at > 2 && at[2] != '[' && (past < end || starts_with(end - 3, end, "-->"));
        for (; at < past; at++) {
            if (!is_blanked || *at == '\n' || *at == '\r') {
                *to++ = *at;
            } else if ((*at & 0xc0) != 0x80) {
                *to++ = ' ';
            }
        }
    }
    text->count = (int)(to - text->items);
}

bool hz_decode_xml(const char *bytes, size_t size, const hz_allocator *allocator, hz_text *text,
                   hz_error *error) {
    if (!HZ_RESERVE(allocator, *text, hz_room_to_convert(size))) {
        return hz_fail_memory(error);
    }
    if (!convert_any(bytes, size, text, error)) {
        return false;
    }
    blank_comments(text);
    return true;
}
