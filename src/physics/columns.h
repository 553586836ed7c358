// Growing a set of parallel arrays together.
#ifndef HZ_PHYSICS_COLUMNS_H
#define HZ_PHYSICS_COLUMNS_H

#include "base/compiler.h"
#include "base/memory.h"
#include "base/simd.h"
#include "base/slots.h"

// Where a table keeps one column's pointer, and how many bytes eight rows of it take.
typedef struct hz_column {
    size_t offset;
    size_t block_size;
} hz_column;

// A column with an item for each row, and one with a bit for each.
#define HZ_COLUMN(table, field)                                                                    \
    { offsetof(table, field), HZ_LANES * sizeof *((table *)0)->field }
#define HZ_BIT_COLUMN(table, field)                                                                \
    { offsetof(table, field), 1 }

typedef struct hz_column_size {
    int blocks;   // of eight rows, cleared and in use
    int capacity; // in blocks
} hz_column_size;

// Makes `rows` rows usable; new ones are zero. A column with a block_size of 0 ends the list.
bool hz_columns_reserve(const hz_allocator *allocator, void *table, const hz_column *columns,
                        hz_column_size *size, int rows);

// Its two halves: the memory, and then the clearing, which may be done bit by bit.
bool hz_columns_grow(const hz_allocator *allocator, void *table, const hz_column *columns,
                     hz_column_size *size, int rows);
void hz_columns_clear(void *table, const hz_column *columns, hz_column_size *size, int rows);

void hz_columns_release(const hz_allocator *allocator, void *table, const hz_column *columns);

static inline bool hz_bit(const uint8_t *bits, int row) {
    return bits[row / HZ_LANES] >> row % HZ_LANES & 1;
}

static inline void hz_set_bit(uint8_t *bits, int row, bool value) {
    unsigned bit = 1u << (unsigned)row % HZ_LANES, others = bits[row / HZ_LANES] & ~bit;
    bits[row / HZ_LANES] = (uint8_t)(value ? others | bit : others);
}

// The first row from `row` on whose bit is set, or HZ_NONE.
int hz_next_bit(const uint8_t *bits, hz_column_size size, int row);

// The last row before `row` whose bit is set, or HZ_NONE.
static inline int hz_previous_bit(const uint8_t *bits, int row) {
    int block = row / HZ_LANES;
    uint32_t set = row % HZ_LANES ? bits[block] & hz_lanes_in_use(row % HZ_LANES) : 0;
    while (!set && block > 0) {
        set = bits[--block];
    }
    return set ? block * HZ_LANES + hz_highest_bit(set) : HZ_NONE;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define HZ_EACH_BIT(table, column, row)                                                            \
    for (int row = 0; (row = hz_next_bit((table)->column, (table)->size, row)) != HZ_NONE; row++)
// NOLINTEND(bugprone-macro-parentheses)

#endif
