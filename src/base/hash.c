#include "base/hash.h"

#include <string.h>

void hz_hash_words(hz_hasher *hasher, const void *words, size_t size) {
    const char *bytes = words;
    hz_hasher local = *hasher;
    uint32_t pair[2];
    size_t at = 0;
    for (; at + sizeof pair <= size; at += sizeof pair) {
        memcpy(pair, bytes + at, sizeof pair);
        hz_hash_bits(&local, (uint64_t)pair[1] << 32 | pair[0]);
    }
    if (at < size) {
        memcpy(pair, bytes + at, sizeof pair[0]);
        hz_hash_bits(&local, pair[0]);
    }
    *hasher = local;
}
