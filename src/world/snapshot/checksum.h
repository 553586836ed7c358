// The checksum of a snapshot: 64 running sums side by side, so that it keeps up with a copy. Each
// step of a sum can be undone, so no change to a single word goes unseen.
#ifndef HZ_WORLD_SNAPSHOT_CHECKSUM_H
#define HZ_WORLD_SNAPSHOT_CHECKSUM_H

#include "base/hash.h"
#include "base/simd.h"

#include <string.h>

enum { HZ_SUMS = 64, HZ_SUM_ROW = HZ_SUMS * 4 }; // the latter in bytes

// Takes in whole rows: a word for each sum.
HZ_DECLARE_KERNEL(void, hz_add_to_sums, (int32_t * sums, const uint8_t *bytes, size_t rows));

static inline uint64_t hz_checksum(hz_simd simd, const uint8_t *bytes, size_t size) {
    int32_t sums[HZ_SUMS] = {0};
    uint8_t last_row[HZ_SUM_ROW] = {0};
    size_t rest = size % HZ_SUM_ROW;
    memcpy(last_row, bytes + size - rest, rest);
    HZ_PICK(simd, hz_add_to_sums)(sums, bytes, size / HZ_SUM_ROW);
    HZ_PICK(simd, hz_add_to_sums)(sums, last_row, 1);
    uint64_t total = size;
    for (int i = 0; i < HZ_SUMS; i++) {
        total = hz_mix(total + (uint32_t)sums[i]);
    }
    return total;
}

#endif
