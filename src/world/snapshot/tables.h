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

// A slot that is in use, or HZ_NONE, which it also returns after a failure.
HZ_INLINE int hz_code_link(hz_coder *coder, int32_t *link, const hz_slots *slots) {
    int32_t slot = *link;
    HZ_WORDS(coder, slot);
    HZ_ASSIGN(coder, *link, int32_t, slot);
    return slot != HZ_NONE && HZ_REQUIRE(coder, hz_slot_is_live(slots, slot)) ? slot : HZ_NONE;
}

HZ_INLINE void hz_code_bit(hz_coder *coder, uint8_t *bits, int row) {
    bool value = hz_code_flag(coder, hz_bit(bits, row));
    if (coder->reads && value) {
        hz_set_bit(bits, row, true);
    }
}

// A table's columns, for a reader to fill. Rows are cleared only just ahead of their use, so that
// they are still in the cache then.
typedef struct hz_filling {
    void *table;
    const hz_column *columns;
    hz_column_size *size;
    int rows;
} hz_filling;

// Before a row is read.
HZ_INLINE void hz_fill_up_to(const hz_coder *coder, hz_filling filling, int row) {
    enum { STRETCH = 64 };
    if (coder->reads && row >= filling.size->blocks * HZ_LANES) {
        hz_columns_clear(filling.table, filling.columns, filling.size,
                         row + STRETCH < filling.rows ? row + STRETCH : filling.rows);
    }
}

// Makes the room for all rows. There is always a row 0, which is where kernels' idle lanes point.
static inline bool hz_start_filling(hz_filling filling, const hz_allocator *allocator) {
    filling.size->blocks = 0;
    return hz_columns_grow(allocator, filling.table, filling.columns, filling.size, filling.rows);
}

#define HZ_FILLING(of, columns)                                                                    \
    ((hz_filling){of, columns, &(of)->size,                                                        \
                  (of)->slots.table.count > 0 ? (of)->slots.table.count : 1})

HZ_INLINE void hz_finish_filling(const hz_coder *coder, hz_filling filling) {
    hz_fill_up_to(coder, filling, filling.rows - 1);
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
