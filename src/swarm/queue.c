#include "swarm/queue.h"

#include "base/compiler.h"

// Lists the positions of the set bits, and may write one item past them. The first few of a word
// are taken whether they are there or not, as a branch on them could only be guessed.
static int list_bits(const uint8_t *bytes, int bit_count, int32_t *list) {
    int32_t *end = list;
    for (int first = 0; first < bit_count; first += 32, bytes += 4) {
        uint32_t bits = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                        (uint32_t)bytes[3] << 24;
        HZ_UNROLL for (int i = 0; i < 3; i++) {
            *end = first + hz_lowest_bit(bits | 1u << 31);
            end += bits != 0;
            bits &= bits - 1;
        }
        while (bits) {
            *end++ = first + hz_take_bit(&bits);
        }
    }
    return (int)(end - list);
}

void hz_queue_occupied(hz_queue *waiting, hz_simd simd, const hz_grid *grid,
                       const hz_grid_level *level, const float *x, const float *y, hz_batch batch,
                       hz_lookahead ahead) {
    int32_t slots[HZ_BATCH];
    uint8_t found[HZ_BATCH / HZ_LANES] = {0};
    const uint8_t *occupied = grid->occupied.items + level->first_slot;
    HZ_PICK(simd, hz_locate_points)
    (x + batch.first, y + batch.first, batch.count, level, occupied, ahead, slots, found);
    const int32_t *heads = grid->heads.items + level->first_slot;
    int count = waiting->count = list_bits(found, batch.count, waiting->points);
    for (int i = 0; i < count; i++) {
        waiting->entries[i] = heads[slots[waiting->points[i]]];
        waiting->points[i] += batch.first;
    }
}

int hz_queue_take_round(hz_queue *waiting, const hz_grid *grid, int32_t *points, int32_t *targets) {
    int count = waiting->count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        hz_grid_entry entry = grid->entries.items[waiting->entries[i]];
        points[i] = waiting->points[kept] = waiting->points[i];
        targets[i] = entry.target;
        waiting->entries[kept] = entry.next;
        kept += entry.next >= 0;
    }
    waiting->count = kept;
    for (int i = count; i % HZ_LANES != 0; i++) {
        points[i] = points[0];
        targets[i] = targets[0];
    }
    return count;
}
