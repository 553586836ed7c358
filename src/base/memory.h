// Allocation through the world's allocator, and growing arrays.
#ifndef HZ_BASE_MEMORY_H
#define HZ_BASE_MEMORY_H

#include <hazumi/allocator.h>

// Memory on a cache line's boundary, not cleared, or NULL. Releasing NULL does nothing.
void *hz_allocate(const hz_allocator *allocator, size_t count, size_t item_size);
void hz_release(const hz_allocator *allocator, void *memory);

// Moves the array whose pointer is at `array_pointer` into one of `count` items, keeping the first
// `kept`. On failure it stays as it was.
bool hz_resize(const hz_allocator *allocator, void *array_pointer, size_t kept, size_t count,
               size_t item_size);

// The capacity to grow to, a multiple of 8, or 0 if `needed` is too large for an int to count.
int hz_grown_capacity(int capacity, int64_t needed);

bool hz_array_grow(const hz_allocator *allocator, void *array_pointer, int count, int *capacity,
                   int64_t needed, size_t item_size);

// A growing array. All zero is an empty one.
#define HZ_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        int count, capacity;                                                                       \
    }

// Makes room for `needed` items in all. False if there is no memory.
#define HZ_RESERVE(allocator, array, needed)                                                       \
    ((needed) <= (array).capacity ||                                                               \
     hz_array_grow(allocator, &(array).items, (array).count, &(array).capacity, needed,            \
                   sizeof *(array).items))

// Adds an item at the end. False if there is no memory.
#define HZ_PUSH(allocator, array, ...)                                                             \
    (HZ_RESERVE(allocator, array, (array).count + 1) &&                                            \
     ((array).items[(array).count++] = (__VA_ARGS__), true))

typedef HZ_ARRAY(int32_t) hz_int_array;

#endif
