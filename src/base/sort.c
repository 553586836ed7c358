#include "base/sort.h"

#include <string.h>

enum { DIGIT_BITS = 8, DIGITS = 4, BUCKETS = 1 << DIGIT_BITS, SHORT_LIST = 64 };

static void insertion_sort(hz_keyed *items, int count) {
    for (int i = 1; i < count; i++) {
        hz_keyed item = items[i];
        int at = i;
        for (; at > 0 && items[at - 1].key > item.key; at--) {
            items[at] = items[at - 1];
        }
        items[at] = item;
    }
}

static uint32_t digit_of(hz_keyed item, int digit) {
    return item.key >> digit * DIGIT_BITS & (BUCKETS - 1);
}

void hz_sort_keyed(hz_keyed *items, hz_keyed *scratch, int count) {
    if (count <= SHORT_LIST) {
        insertion_sort(items, count);
        return;
    }
    int sizes[DIGITS][BUCKETS] = {{0}};
    for (int i = 0; i < count; i++) {
        for (int digit = 0; digit < DIGITS; digit++) {
            sizes[digit][digit_of(items[i], digit)]++;
        }
    }
    hz_keyed *from = items, *to = scratch;
    for (int digit = 0; digit < DIGITS; digit++) {
        if (sizes[digit][digit_of(from[0], digit)] == count) {
            continue;
        }
        int next[BUCKETS];
        for (int bucket = 0, start = 0; bucket < BUCKETS; start += sizes[digit][bucket++]) {
            next[bucket] = start;
        }
        for (int i = 0; i < count; i++) {
            to[next[digit_of(from[i], digit)]++] = from[i];
        }
        hz_keyed *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != items) {
        memcpy(items, from, (size_t)count * sizeof *items);
    }
}
