#include "encoding.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef unsigned char byte;

static bool starts_with(const char *bytes, size_t size, const char *start, size_t length) {
    return bytes && size >= length && memcmp(bytes, start, length) == 0;
}

static bool is_between(uint32_t value, uint32_t low, uint32_t high) {
    return value >= low && value <= high;
}

// With no byte-order mark, a file begins with ASCII, of which one byte in two is zero.
static bool is_utf16(const char *bytes, size_t size) {
    return starts_with(bytes, size, "\xFF\xFE", 2) || starts_with(bytes, size, "\xFE\xFF", 2) ||
           (size >= 2 && !bytes[0] != !bytes[1]);
}

static bool is_utf32(const char *bytes, size_t size) {
    return size >= 4 && (!bytes[0] && !bytes[1]) != (!bytes[2] && !bytes[3]);
}

size_t room_for_text(const char *bytes, size_t size) {
    return is_utf16(bytes, size) ? size / 2 * 3 : 0;
}

static size_t write_utf8(uint32_t code, char *out) {
    static const byte LEADS[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6) {
        out[i] = (char)(0x80 | (code & 0x3F));
    }
    out[0] = (char)(LEADS[length] | code);
    return length;
}

static uint32_t read_unit(const byte *at, bool is_big_endian) {
    return (uint32_t)at[!is_big_endian] << 8 | at[is_big_endian];
}

static found_text convert_utf16(const byte *at, size_t size, char *room) {
    static const found_text DAMAGED = {.failure = "it is in UTF-16, and damaged; save it as UTF-8"};
    bool is_big_endian = at[0] == 0xFE || at[0] == 0;
    const byte *end = at + size;
    size_t length = 0;
    for (; end - at >= 2; at += 2) {
        uint32_t code = read_unit(at, is_big_endian);
        if (is_between(code, 0xD800, 0xDFFF)) {
            uint32_t low = end - at >= 4 ? read_unit(at += 2, is_big_endian) : 0;
            if (code > 0xDBFF || !is_between(low, 0xDC00, 0xDFFF)) {
                return DAMAGED;
            }
            code = 0x10000 + ((code - 0xD800) << 10 | (low - 0xDC00));
        }
        length += write_utf8(code, room + length);
    }
    return at == end ? (found_text){.text = room, .size = length} : DAMAGED;
}

// The length of the character at `at`, or 0 if it is not UTF-8 (RFC 3629).
static int utf8_length(const byte *at, const byte *end) {
    int length = *at < 0x80 ? 1 : *at < 0xC2 ? 0 : *at < 0xE0 ? 2 : *at < 0xF0 ? 3 : 4;
    if (*at > 0xF4 || end - at < length) {
        return 0;
    }
    for (int i = 1; i < length; i++) {
        uint32_t low = i == 1 && *at == 0xE0 ? 0xA0 : i == 1 && *at == 0xF0 ? 0x90 : 0x80;
        uint32_t high = i == 1 && *at == 0xED ? 0x9F : i == 1 && *at == 0xF4 ? 0x8F : 0xBF;
        if (!is_between(at[i], low, high)) {
            return 0;
        }
    }
    return length;
}

// Bytes above ASCII come in pairs, and some pair is kana.
static bool looks_like_euc_jp(const byte *at, const byte *end) {
    bool has_kana = false;
    for (; at < end; at += *at < 0x80 ? 1 : 2) {
        if (*at >= 0x80 && (*at < 0xA1 || end - at < 2 || at[1] < 0xA1)) {
            return false;
        }
        has_kana = has_kana || is_between(*at, 0xA4, 0xA5);
    }
    return has_kana;
}

// An accented letter before a plain one is a valid pair too, so some pair must be unlike that.
static bool looks_like_shift_jis(const byte *at, const byte *end) {
    bool is_telling = false;
    for (; at < end; at++) {
        if (is_between(*at, 0x81, 0x9F) || is_between(*at, 0xE0, 0xFC)) {
            if (end - at < 2 || !is_between(at[1], 0x40, 0xFC)) {
                return false;
            }
            is_telling =
                is_telling || *at < 0x84 || at[1] >= 0x80 || (end - at > 2 && at[2] > 0x80);
            at++;
        }
    }
    return is_telling;
}

static const char *name_encoding(const byte *start, const byte *end) {
    if (looks_like_euc_jp(start, end)) {
        return "it is not UTF-8, and looks like EUC-JP; save it as UTF-8";
    }
    if (looks_like_shift_jis(start, end)) {
        return "it is not UTF-8, and looks like Shift_JIS; save it as UTF-8";
    }
    return "it is not UTF-8, and may be Windows-1252, Shift_JIS or the like; save it as UTF-8";
}

static found_text check_utf8(found_text found) {
    const byte *start = (const byte *)found.text, *end = start + found.size;
    int line = 1;
    for (const byte *at = start; at < end;) {
        int length = utf8_length(at, end);
        if (length == 0) {
            return (found_text){.failure = name_encoding(start, end), .line = line};
        }
        line += *at == '\n' || (*at == '\r' && (at + 1 == end || at[1] != '\n'));
        at += length;
    }
    return found;
}

static void skip(found_text *found, size_t count) {
    found->text += count;
    found->size -= count;
}

found_text find_text(const char *bytes, size_t size, char *room) {
    if (is_utf32(bytes, size)) {
        return (found_text){.failure = "it is in UTF-32, or is not text; save it as UTF-8"};
    }
    found_text found = is_utf16(bytes, size)
                           ? convert_utf16((const byte *)bytes, size, room)
                           : check_utf8((found_text){.text = bytes, .size = size});
    while (starts_with(found.text, found.size, "\xEF\xBB\xBF", 3)) {
        skip(&found, 3);
    }
    if (starts_with(found.size ? found.text + found.size - 1 : "", 1, "\x1A", 1)) {
        found.size--; // with which DOS ended a text
    }
    return found;
}

size_t length_of_sound_text(const char *bytes, size_t size) {
    const byte *start = (const byte *)bytes, *at = start, *end = start + size;
    for (int length = 1; at < end && *at && length > 0; at += length) {
        length = utf8_length(at, end);
    }
    return (size_t)(at - start);
}

found_text find_lua_text(const char *bytes, size_t size, char *room) {
    if (starts_with(bytes, size, "\x1BLua", 4)) {
        return (found_text){.failure = "it is compiled Lua; give the text instead"};
    }
    found_text found = find_text(bytes, size, room);
    if (starts_with(found.text, found.size, "#!", 2)) {
        while (found.size > 0 && *found.text != '\n' && *found.text != '\r') {
            skip(&found, 1);
        }
    }
    return found;
}
