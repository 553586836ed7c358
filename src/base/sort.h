// A stable radix sort, whose result is the same with every C library.
#ifndef HZ_BASE_SORT_H
#define HZ_BASE_SORT_H

#include <stdint.h>

typedef struct hz_keyed {
    uint32_t key;
    int32_t value;
} hz_keyed;

// By rising key. `scratch` has room for as many items.
void hz_sort_keyed(hz_keyed *items, hz_keyed *scratch, int count);

#endif
