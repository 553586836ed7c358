#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

// Stands just before the aligned memory, and says what the allocator really gave.
typedef struct block_header {
    void *start;
    size_t size;
} block_header;

enum { OVERHEAD = sizeof(block_header) + ALIGNMENT };

// What to ask the allocator for, or 0 if that is more than there can be.
static size_t size_for(size_t count, size_t item_size) {
    return count > (SIZE_MAX - OVERHEAD) / item_size ? 0 : count * item_size + OVERHEAD;
}

static char *aligned_in(char *start) {
    return start + OVERHEAD - (uintptr_t)(start + OVERHEAD) % ALIGNMENT;
}

static void *with_header(char *start, size_t size) {
    char *memory = aligned_in(start);
    memcpy(memory - sizeof(block_header), &(block_header){start, size}, sizeof(block_header));
    return memory;
}

static block_header header_of(const void *memory) {
    block_header header;
    memcpy(&header, (const char *)memory - sizeof header, sizeof header);
    return header;
}

void *hz_allocate(const hz_allocator *allocator, size_t count, size_t item_size) {
    size_t size = size_for(count, item_size);
    if (size == 0) {
        return NULL;
    }
    char *start =
        allocator->allocate ? allocator->allocate(size, allocator->context) : malloc(size);
    return start ? with_header(start, size) : NULL;
}

void hz_release(const hz_allocator *allocator, void *memory) {
    if (!memory) {
        return;
    }
    block_header header = header_of(memory);
    if (allocator->release) {
        allocator->release(header.start, header.size, allocator->context);
    } else {
        free(header.start);
    }
}

// The C library can often grow a block where it is, or move its pages. A copy would need both
// blocks at once, and leave a hole.
static void *reallocate(char *old, size_t kept_size, size_t size) {
    char *old_start = header_of(old).start;
    ptrdiff_t offset = old - old_start;
    char *start = size ? realloc(old_start, size) : NULL;
    if (!start) {
        return NULL;
    }
    if (aligned_in(start) != start + offset) {
        memmove(aligned_in(start), start + offset, kept_size);
    }
    return with_header(start, size);
}

static void *replace(const hz_allocator *allocator, void *old, size_t kept, size_t count,
                     size_t item_size) {
    void *larger = hz_allocate(allocator, count, item_size);
    if (!larger) {
        return NULL;
    }
    if (kept > 0) {
        memcpy(larger, old, kept * item_size);
    }
    hz_release(allocator, old);
    return larger;
}

bool hz_resize(const hz_allocator *allocator, void *array_pointer, size_t kept, size_t count,
               size_t item_size) {
    void *old;
    memcpy(&old, array_pointer, sizeof old);
    void *larger = kept > 0 && !allocator->allocate
                       ? reallocate(old, kept * item_size, size_for(count, item_size))
                       : replace(allocator, old, kept, count, item_size);
    if (larger) {
        memcpy(array_pointer, &larger, sizeof larger);
    }
    return larger != NULL;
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
