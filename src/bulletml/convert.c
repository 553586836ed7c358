#include "bulletml/convert.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <string.h>
#include <windows.h>

enum { SHIFT_JIS = 932, EUC_JP = 20932, LATIN_1 = 28591 };

// These return how many units of UTF-16 they wrote, or 0 for failure.
static int widen_unicode(const uint8_t *bytes, int size, int width, bool is_big, wchar_t *wide) {
    int count = 0;
    for (int at = 0; at + width <= size; at += width) {
        uint32_t character = 0;
        for (int i = 0; i < width; i++) {
            character = character << 8 | bytes[at + (is_big ? i : width - 1 - i)];
        }
        if (character > 0x10ffff) {
            return 0;
        }
        if (character > 0xffff) {
            wide[count++] = (wchar_t)(0xd800 + ((character - 0x10000) >> 10));
            character = 0xdc00 + (character & 0x3ff);
        }
        wide[count++] = (wchar_t)character;
    }
    return size % width == 0 ? count : 0;
}

// Windows' EUC-JP would also take an ASCII second byte, which may be a bracket of the XML.
static bool has_whole_pairs(const uint8_t *bytes, int size) {
    bool is_open = false;
    for (int at = 0; at < size && (!is_open || bytes[at] >= 0x80); at++) {
        is_open = !is_open && bytes[at] >= 0x80;
    }
    return !is_open;
}

static int widen(const char *encoding, const char *bytes, int size, wchar_t *wide) {
    static const struct {
        const char *name;
        UINT number;
    } PAGES[] = {{"CP932", SHIFT_JIS}, {"Shift_JIS", SHIFT_JIS}, {"Windows-31J", SHIFT_JIS},
                 {"EUC-JP", EUC_JP},   {"ISO-8859-1", LATIN_1},  {"Windows-1252", 1252}};
    if (strlen(encoding) == 8 && strncmp(encoding, "UTF-", 4) == 0) { // as in UTF-16LE
        return widen_unicode((const uint8_t *)bytes, size, encoding[4] == '3' ? 4 : 2,
                             encoding[6] == 'B', wide);
    }
    for (size_t i = 0; i < sizeof PAGES / sizeof *PAGES; i++) {
        if (_stricmp(encoding, PAGES[i].name) == 0 &&
            (PAGES[i].number != EUC_JP || has_whole_pairs((const uint8_t *)bytes, size))) {
            return MultiByteToWideChar(PAGES[i].number, MB_ERR_INVALID_CHARS, bytes, size, wide,
                                       size);
        }
    }
    return 0;
}

bool hz_convert_text(const char *encoding, const char *bytes, size_t size, hz_text *text) {
    int room = 4 * (int)size;
    wchar_t *wide = (wchar_t *)(text->items + room);
    int count = widen(encoding, bytes, (int)size, wide);
    text->count = count == 0 ? 0
                             : WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, count,
                                                   text->items, room, NULL, NULL);
    return text->count > 0;
}

#else
#include <iconv.h>

bool hz_convert_text(const char *encoding, const char *bytes, size_t size, hz_text *text) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    char *from = (char *)bytes, *to = text->items;
    size_t room = (size_t)text->capacity;
    bool is_whole = iconv(converter, &from, &size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    text->count = (int)(to - text->items);
    return is_whole;
}

#endif
