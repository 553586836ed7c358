#include "world/snapshot/checksum.h"

#include "base/endian.h"
#include "base/lanes.h"
#include "base/look_ahead.h"

// The bytes may lie at any address.
HZ_INLINE ints load_stored(const void *bytes) {
    int32_t words[HZ_LANES];
    if (HZ_IS_BIG_ENDIAN) {
        hz_copy_little(words, bytes, sizeof words, sizeof *words);
    }
    return load_ints(HZ_IS_BIG_ENDIAN ? words : bytes);
}

void HZ_KERNEL(hz_add_to_sums)(int32_t *sums, const uint8_t *bytes, size_t rows) {
    enum { BLOCKS = HZ_SUMS / HZ_LANES };
    ints running[BLOCKS], factor = splat_int(0x2c1b3c6d);
    memcpy(running, sums, sizeof running);
    for (size_t row = 0; row < rows; row++) {
        HZ_UNROLL for (int block = 0; block < BLOCKS; block++, bytes += sizeof(ints)) {
            if (block % 2 == 0) { // once a cache line
                hz_fetch(bytes, 8192);
            }
            ints product = mul_ints(add_ints(running[block], load_stored(bytes)), factor);
            running[block] = xor_ints(product, shift_right(product, 15));
        }
    }
    memcpy(sums, running, sizeof running);
}
