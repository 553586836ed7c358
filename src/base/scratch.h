// An allocator for the temporary memory of one call. It keeps small blocks when they are released,
// so that the same call can be made again and again without asking its parent for any.
#ifndef HZ_BASE_SCRATCH_H
#define HZ_BASE_SCRATCH_H

#include "base/memory.h"

#define HZ_SCRATCH_BLOCKS 16

// All zero is an empty one.
typedef struct hz_scratch {
    const hz_allocator *parent;
    struct {
        void *memory;
        size_t size;
        bool is_lent;
    } blocks[HZ_SCRATCH_BLOCKS];
} hz_scratch;

// The parent must be the same each time.
hz_allocator hz_scratch_allocator(hz_scratch *scratch, const hz_allocator *parent);
void hz_scratch_release(hz_scratch *scratch);

#endif
