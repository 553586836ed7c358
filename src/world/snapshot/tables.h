// Coding tables of slots, the columns beside them, and links between their rows.
#ifndef HZ_WORLD_SNAPSHOT_TABLES_H
#define HZ_WORLD_SNAPSHOT_TABLES_H

#include "physics/columns.h"
#include "world/snapshot/coder.h"

// NOLINTBEGIN(bugprone-macro-parentheses)
#define HZ_EACH_LIVE(coder, slots, slot)                                                           \
    for (int slot = 0; slot < (slots)->table.count && !(coder)->has_failed; slot++)                \
        if (hz_slot_in_use(slots, slot))
// NOLINTEND(bugprone-macro-parentheses)

// Every slot's generation, and then the free ones in the order that they will be taken.
HZ_INLINE bool hz_code_slots(hz_coder *coder, hz_slots *slots) {
    enum { UNLISTED = -1 };
    HZ_COUNT_OF(coder, slots->table, sizeof(uint32_t));
    hz_slot *table = slots->table.items;
    int count = slots->table.count, used = 0;
    for (int slot = 0; slot < count; slot++) {
        HZ_WORDS(coder, table[slot].generation);
        used += (int)(table[slot].generation & 1);
        HZ_ASSIGN(coder, table[slot].next_free, int, table[slot].generation & 1 ? 0 : UNLISTED);
    }
    HZ_ASSIGN(coder, slots->used, int, used);
    int32_t *link = &slots->first_free;
    for (int i = used; i < count; i++) {
        HZ_ASSIGN(coder, *link, int, 0);
        int number = hz_code_int(coder, *link, 1, count);
        if (!HZ_REQUIRE(coder, table[number - 1].next_free == UNLISTED)) {
            return false;
        }
        HZ_ASSIGN(coder, *link, int, number);
        link = &table[number - 1].next_free;
    }
    HZ_ASSIGN(coder, *link, int, 0);
    return !coder->has_failed;
}

// A slot that is in use, or HZ_NONE. True for the former, so that a loop can follow a list.
HZ_INLINE bool hz_code_link(hz_coder *coder, int32_t *link, const hz_slots *slots) {
    HZ_WORDS(coder, *link);
    return *link != HZ_NONE && HZ_REQUIRE(coder, hz_slot_is_live(slots, *link));
}

HZ_INLINE void hz_code_bit(hz_coder *coder, uint8_t *bits, int row) {
    bool value = hz_code_flag(coder, hz_bit(bits, row));
    if (coder->reads) {
        hz_set_bit(bits, row, value);
    }
}

// Makes a table's columns all zero, with a row for each slot. There is always a row 0, which is
// where kernels' idle lanes point.
static inline bool hz_clear_columns(const hz_allocator *allocator, void *table,
                                    const hz_column *columns, hz_column_size *size,
                                    const hz_slots *slots) {
    size->blocks = 0;
    return hz_columns_reserve(allocator, table, columns, size,
                              slots->table.count > 0 ? slots->table.count : 1);
}

// The most bytes that a table takes, if no field of it is written twice.
static inline uint64_t hz_room_for_table(const hz_slots *slots, const hz_column *columns) {
    size_t block_size = 0;
    for (; columns->block_size; columns++) {
        block_size += columns->block_size;
    }
    return hz_room_for(slots->table.count, block_size / HZ_LANES);
}

#endif
