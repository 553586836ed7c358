// Turns text of a named encoding into UTF-8: with iconv, or on Windows with the system's code
// pages.
#ifndef HZ_BULLETML_CONVERT_H
#define HZ_BULLETML_CONVERT_H

#include "bulletml/decode.h"

// The capacity that `text` needs. A byte may become three, and Windows goes by way of UTF-16.
static inline int64_t hz_room_to_convert(size_t size) {
#ifdef _WIN32
    return 6 * (int64_t)size + 1;
#else
    return 3 * (int64_t)size + 1;
#endif
}

// False if the encoding is unknown, or the bytes are not in it.
bool hz_convert_text(const char *encoding, const char *bytes, size_t size, hz_text *text);

#endif
