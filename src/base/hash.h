// The digest behind hz_world_hash. It reads numbers, not bytes, so byte order plays no part.
#ifndef HZ_BASE_HASH_H
#define HZ_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

typedef struct hz_hasher {
    uint64_t state;
} hz_hasher;

// The finaliser of SplitMix64 (Steele, Lea and Flood; constants by David Stafford).
static inline uint64_t hz_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

#define HZ_GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

static inline void hz_hash_bits(hz_hasher *hasher, uint64_t bits) {
    uint64_t state = (hasher->state ^ bits) * HZ_GOLDEN_RATIO + 1;
    hasher->state = state ^ state >> 32;
}

static inline void hz_hash_int(hz_hasher *hasher, int64_t value) {
    hz_hash_bits(hasher, (uint64_t)value);
}

// `size` bytes of floats and 32-bit integers, with no padding among them.
void hz_hash_words(hz_hasher *hasher, const void *words, size_t size);

static inline void hz_hash_float(hz_hasher *hasher, float value) {
    hz_hash_words(hasher, &value, sizeof value);
}

#endif
