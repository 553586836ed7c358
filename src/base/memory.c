#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

// Stands just before the aligned memory, and says what the allocator really gave.
typedef struct block_header {
    void *start;
    size_t size;
} block_header;

void *hz_allocate(const hz_allocator *allocator, size_t count, size_t item_size) {
    size_t overhead = sizeof(block_header) + ALIGNMENT;
    if (count > (SIZE_MAX - overhead) / item_size) {
        return NULL;
    }
    size_t size = count * item_size + overhead;
    char *start =
        allocator->allocate ? allocator->allocate(size, allocator->context) : malloc(size);
    if (!start) {
        return NULL;
    }
    char *memory = start + overhead - (uintptr_t)(start + overhead) % ALIGNMENT;
    memcpy(memory - sizeof(block_header), &(block_header){start, size}, sizeof(block_header));
    return memory;
}

void hz_release(const hz_allocator *allocator, void *memory) {
    if (!memory) {
        return;
    }
    block_header header;
    memcpy(&header, (char *)memory - sizeof header, sizeof header);
    if (allocator->release) {
        allocator->release(header.start, header.size, allocator->context);
    } else {
        free(header.start);
    }
}

bool hz_resize(const hz_allocator *allocator, void *array_pointer, size_t kept, size_t count,
               size_t item_size) {
    void *larger = hz_allocate(allocator, count, item_size);
    if (!larger) {
        return false;
    }
    void *old;
    memcpy(&old, array_pointer, sizeof old);
    if (kept > 0) {
        memcpy(larger, old, kept * item_size);
    }
    hz_release(allocator, old);
    memcpy(array_pointer, &larger, sizeof larger);
    return true;
}

int hz_grown_capacity(int capacity, int64_t needed) {
    int64_t grown = (int64_t)capacity + capacity / 2;
    grown = ((grown > needed ? grown : needed) + 7) / 8 * 8;
    return grown <= INT32_MAX / 2 ? (int)grown : 0;
}

bool hz_array_grow(const hz_allocator *allocator, void *array_pointer, int count, int *capacity,
                   int64_t needed, size_t item_size) {
    int grown = hz_grown_capacity(*capacity, needed);
    if (!grown || !hz_resize(allocator, array_pointer, (size_t)count, (size_t)grown, item_size)) {
        return false;
    }
    *capacity = grown;
    return true;
}
