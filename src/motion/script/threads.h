// The threads of running scripts, and their stacks, as flat arrays.
#ifndef HZ_MOTION_SCRIPT_THREADS_H
#define HZ_MOTION_SCRIPT_THREADS_H

#include "base/slots.h"

#include <hazumi/random.h>

#define HZ_MAX_STACK_WORDS (1 << 26) // in a world

// A thread between two turns. Threads are numbered from 1, so that 0 is none.
typedef struct hz_thread {
    hz_random random;
    int32_t emitter; // its slot; HZ_NONE in a free thread
    int32_t next;    // of the same object, or of the free ones
    uint32_t wake;   // the frame of its next turn
    uint32_t born;   // the frame of its object's first turn
    int32_t place;   // of its next instruction
    int32_t stack;   // where its values are in `words`
    int16_t size;    // how many they are
    int16_t base;    // where those of its routine begin
    uint8_t room;    // the size class of its stack; 0 for none yet
    bool is_own;     // the emitter's own, and not that of a bullet which it fired
} hz_thread;

enum { HZ_SIZE_CLASSES = 20 };

// All zero is an empty table.
typedef struct hz_threads {
    HZ_ARRAY(hz_thread) table;
    int32_t first_free;
    HZ_ARRAY(double) words;
    int32_t free_stacks[HZ_SIZE_CLASSES]; // a start plus one, or 0; its first word is the next
} hz_threads;

// The pointer lasts until the next hz_threads_add.
static inline hz_thread *hz_thread_at(const hz_threads *threads, int thread) {
    return &threads->table.items[thread - 1];
}

static inline double *hz_thread_stack(const hz_threads *threads, const hz_thread *thread) {
    return threads->words.items + thread->stack;
}

// Makes sure that so many threads can be added, whose stacks have `words` values together.
bool hz_threads_reserve(hz_threads *threads, const hz_allocator *allocator, int count, int words);

// Returns a thread with a stack of `size` values for the caller to write, or 0 with nothing
// changed.
int hz_threads_add(hz_threads *threads, const hz_allocator *allocator, hz_thread thread, int size);
void hz_threads_free(hz_threads *threads, int thread);

// Sets the size of a thread's stack, and returns its values for the caller to write; or NULL.
double *hz_threads_resize(hz_threads *threads, const hz_allocator *allocator, hz_thread *thread,
                          int size);

void hz_threads_hash(const hz_threads *threads, hz_hasher *hasher);
void hz_threads_release(hz_threads *threads, const hz_allocator *allocator);

// As hz_hash_float, and the same for every NaN: their bits differ from one machine to the next.
void hz_hash_double(hz_hasher *hasher, double value);

#endif
