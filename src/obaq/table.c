#include "table.h"

#include "checks.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

bool grow_array(void *items, int *capacity, size_t item_size, long long needed) {
    long long wanted = needed + needed / 2 + 16;
    char *memory = NULL;
    if (wanted <= INT32_MAX && (size_t)wanted <= SIZE_MAX / item_size) {
        memcpy(&memory, items, sizeof memory);
        memory = realloc(memory, (size_t)wanted * item_size);
    }
    if (!memory) {
        return refuse("out of memory");
    }
    memset(memory + (size_t)*capacity * item_size, 0, (size_t)(wanted - *capacity) * item_size);
    memcpy(items, &memory, sizeof memory);
    *capacity = (int)wanted;
    return true;
}

void *place_of(const id_table *table, int id) {
    return (char *)table->items + (size_t)id * table->item_size;
}

void *item_of(const id_table *table, int id) {
    if (id < 0 || id >= table->count) {
        return NULL;
    }
    uint64_t *handle = place_of(table, id);
    return *handle ? handle : NULL;
}

bool make_room_for_id(id_table *table, int id) {
    return id < table->capacity ||
           grow_array(&table->items, &table->capacity, table->item_size, id + 1LL);
}

int spare_id(id_table *table) {
    while (item_of(table, table->first_free)) {
        table->first_free++;
    }
    return make_room_for_id(table, table->first_free) ? table->first_free : -1;
}

void put_item(id_table *table, int id, const void *item) {
    memcpy(place_of(table, id), item, table->item_size);
    table->count = id < table->count ? table->count : id + 1;
}

void free_id(id_table *table, int id) {
    memset(place_of(table, id), 0, table->item_size);
    table->first_free = id < table->first_free ? id : table->first_free;
}
