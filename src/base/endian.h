// Stored numbers have their lowest byte first, whatever the machine's own order.
#ifndef HZ_BASE_ENDIAN_H
#define HZ_BASE_ENDIAN_H

#include "base/compiler.h"

#include <stddef.h>
#include <string.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define HZ_IS_BIG_ENDIAN 1
#else
#define HZ_IS_BIG_ENDIAN 0
#endif

// Copies `size` bytes of numbers that are each `width` bytes wide, into storage or out of it.
HZ_INLINE void hz_copy_little(void *to, const void *from, size_t size, size_t width) {
    if (!HZ_IS_BIG_ENDIAN) {
        memcpy(to, from, size);
        return;
    }
    for (size_t i = 0; i < size; i++) {
        ((char *)to)[i] = ((const char *)from)[i ^ (width - 1)];
    }
}

#endif
