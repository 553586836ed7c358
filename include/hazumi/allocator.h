// The caller's own memory, for a world that must not use malloc.
#ifndef HAZUMI_ALLOCATOR_H
#define HAZUMI_ALLOCATOR_H

#include "api.h"

// Give both functions, or neither for malloc and free. Any alignment will do. They are called one
// at a time, but in a world with threads by any of those.
typedef struct hz_allocator {
    void *(*allocate)(size_t size, void *context);             // NULL when it cannot
    void (*release)(void *memory, size_t size, void *context); // size as it was allocated
    void *context;
} hz_allocator;

#endif
