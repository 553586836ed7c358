// Growing arrays, and tables in which a new item takes the lowest free id.
#ifndef OBAQ_TABLE_H
#define OBAQ_TABLE_H

#include <stdbool.h>
#include <stddef.h>

#define ARRAY_OF(type)                                                                             \
    struct {                                                                                       \
        type *items;                                                                               \
        int count, capacity;                                                                       \
    }

// Makes room for `needed` items; new room is zeroed. If it cannot, it leaves a message.
#define RESERVE(array, needed)                                                                     \
    ((needed) <= (array).capacity ||                                                               \
     grow_array(&(array).items, &(array).capacity, sizeof *(array).items, needed))

bool grow_array(void *items, int *capacity, size_t item_size, long long needed);

// Each item begins with a handle of the engine, which is zero while its id is free.
typedef struct id_table {
    void *items;
    int count, capacity;
    size_t item_size;
    int first_free; // no lower id is free
} id_table;

void *place_of(const id_table *table, int id);
void *item_of(const id_table *table, int id); // NULL if the id is free or out of range

// The lowest free id, with room made for it, or -1. It stays free until an item is put there.
int spare_id(id_table *table);

bool make_room_for_id(id_table *table, int id);
void put_item(id_table *table, int id, const void *item);
void free_id(id_table *table, int id);

#endif
