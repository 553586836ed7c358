#include "base/scratch.h"

enum { SMALLEST_KEPT = 1 << 10, LARGEST_KEPT = 1 << 16 }; // bytes

// The smallest block at hand that is large enough; failing that the smallest of all, or -1.
static int choose_block(const hz_scratch *scratch, size_t size) {
    int best = -1;
    for (int i = 0; i < HZ_SCRATCH_BLOCKS; i++) {
        if (scratch->blocks[i].is_lent) {
            continue;
        }
        size_t own = scratch->blocks[i].size, rival = best < 0 ? 0 : scratch->blocks[best].size;
        if (best < 0 || ((own >= size) == (rival >= size) ? own < rival : own >= size)) {
            best = i;
        }
    }
    return best;
}

static void *lend(size_t size, void *context) {
    hz_scratch *scratch = context;
    int index = size <= LARGEST_KEPT ? choose_block(scratch, size) : -1;
    if (index < 0) {
        return hz_allocate(scratch->parent, size, 1);
    }
    if (scratch->blocks[index].size < size) {
        size_t grown = SMALLEST_KEPT;
        while (grown < size) {
            grown *= 2;
        }
        if (!hz_resize(scratch->parent, &scratch->blocks[index].memory, 0, grown, 1)) {
            return NULL;
        }
        scratch->blocks[index].size = grown;
    }
    scratch->blocks[index].is_lent = true;
    return scratch->blocks[index].memory;
}

static void take_back(void *memory, size_t size, void *context) {
    (void)size;
    hz_scratch *scratch = context;
    for (int i = 0; i < HZ_SCRATCH_BLOCKS; i++) {
        if (scratch->blocks[i].memory == memory) {
            scratch->blocks[i].is_lent = false;
            return;
        }
    }
    hz_release(scratch->parent, memory);
}

hz_allocator hz_scratch_allocator(hz_scratch *scratch, const hz_allocator *parent) {
    scratch->parent = parent;
    return (hz_allocator){lend, take_back, scratch};
}

void hz_scratch_release(hz_scratch *scratch) {
    for (int i = 0; i < HZ_SCRATCH_BLOCKS; i++) {
        hz_release(scratch->parent, scratch->blocks[i].memory);
    }
}
