#include "physics/columns.h"

#include <string.h>

static char *items_of(const void *table, const hz_column *column) {
    char *items;
    memcpy(&items, (const char *)table + column->offset, sizeof items);
    return items;
}

bool hz_columns_grow(const hz_allocator *allocator, void *table, const hz_column *columns,
                     hz_column_size *size, int rows) {
    if (hz_blocks_for(rows) <= size->capacity) {
        return true;
    }
    int capacity = hz_grown_capacity(size->capacity, hz_blocks_for(rows));
    for (const hz_column *column = columns; column->block_size; column++) {
        if (!capacity || !hz_resize(allocator, (char *)table + column->offset, (size_t)size->blocks,
                                    (size_t)capacity, column->block_size)) {
            return false;
        }
    }
    size->capacity = capacity;
    return true;
}

void hz_columns_clear(void *table, const hz_column *columns, hz_column_size *size, int rows) {
    int blocks = hz_blocks_for(rows);
    if (blocks <= size->blocks) {
        return;
    }
    for (const hz_column *column = columns; column->block_size; column++) {
        memset(items_of(table, column) + (size_t)size->blocks * column->block_size, 0,
               (size_t)(blocks - size->blocks) * column->block_size);
    }
    size->blocks = blocks;
}

bool hz_columns_reserve(const hz_allocator *allocator, void *table, const hz_column *columns,
                        hz_column_size *size, int rows) {
    if (!hz_columns_grow(allocator, table, columns, size, rows)) {
        return false;
    }
    hz_columns_clear(table, columns, size, rows);
    return true;
}

void hz_columns_release(const hz_allocator *allocator, void *table, const hz_column *columns) {
    for (const hz_column *column = columns; column->block_size; column++) {
        hz_release(allocator, items_of(table, column));
    }
}

int hz_next_bit(const uint8_t *bits, hz_column_size size, int row) {
    uint32_t wanted = ~0u << (unsigned)row % HZ_LANES;
    for (int block = row / HZ_LANES; block < size.blocks; block++, wanted = ~0u) {
        if (bits[block] & wanted) {
            return block * HZ_LANES + hz_lowest_bit(bits[block] & wanted);
        }
        static const uint8_t none[32];
        while (block + (int)sizeof none < size.blocks &&
               !memcmp(bits + block + 1, none, sizeof none)) {
            block += (int)sizeof none;
        }
    }
    return HZ_NONE;
}
