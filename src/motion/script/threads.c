#include "motion/script/threads.h"

#include "base/compiler.h"

#include <math.h>
#include <string.h>

// Small stacks, which are most, fit exactly. Then the sizes double.
enum { EXACT_CLASSES = 8 };

static int words_in(int size_class) {
    return size_class <= EXACT_CLASSES ? size_class : EXACT_CLASSES << (size_class - EXACT_CLASSES);
}

static int class_for(int size) {
    return size <= EXACT_CLASSES
               ? size
               : EXACT_CLASSES + 1 + hz_highest_bit((uint32_t)(size - 1) / EXACT_CLASSES);
}

static void free_stack(hz_threads *threads, const hz_thread *thread) {
    if (thread->room > 0) {
        threads->words.items[thread->stack] = threads->free_stacks[thread->room];
        threads->free_stacks[thread->room] = thread->stack + 1;
    }
}

void hz_threads_free(hz_threads *threads, int thread) {
    hz_thread *freed = hz_thread_at(threads, thread);
    free_stack(threads, freed);
    *freed = (hz_thread){.emitter = HZ_NONE, .next = threads->first_free};
    threads->first_free = thread;
}

static int take_stack(hz_threads *threads, const hz_allocator *allocator, int size_class) {
    int start = threads->free_stacks[size_class] - 1;
    if (start != HZ_NONE) {
        threads->free_stacks[size_class] = (int32_t)threads->words.items[start];
        return start;
    }
    start = threads->words.count;
    int end = start + words_in(size_class);
    if (end > HZ_MAX_STACK_WORDS || !HZ_RESERVE(allocator, threads->words, end)) {
        return HZ_NONE;
    }
    threads->words.count = end;
    return start;
}

double *hz_threads_resize(hz_threads *threads, const hz_allocator *allocator, hz_thread *thread,
                          int size) {
    if (size > words_in(thread->room)) {
        int start = take_stack(threads, allocator, class_for(size));
        if (start == HZ_NONE) {
            return NULL;
        }
        free_stack(threads, thread);
        thread->stack = start;
        thread->room = (uint8_t)class_for(size);
    }
    thread->size = (int16_t)size;
    return hz_thread_stack(threads, thread);
}

bool hz_threads_reserve(hz_threads *threads, const hz_allocator *allocator, int count, int words) {
    int end = threads->words.count + 2 * words; // a size class is less than twice its stack
    return end <= HZ_MAX_STACK_WORDS && HZ_RESERVE(allocator, threads->words, end) &&
           HZ_RESERVE(allocator, threads->table, threads->table.count + count);
}

int hz_threads_add(hz_threads *threads, const hz_allocator *allocator, hz_thread thread, int size) {
    int number = threads->first_free;
    if ((number == 0 && !HZ_RESERVE(allocator, threads->table, threads->table.count + 1)) ||
        !hz_threads_resize(threads, allocator, &thread, size)) {
        return 0;
    }
    if (number == 0) {
        number = ++threads->table.count;
    } else {
        threads->first_free = hz_thread_at(threads, number)->next;
    }
    *hz_thread_at(threads, number) = thread;
    return number;
}

void hz_hash_double(hz_hasher *hasher, double value) {
    uint64_t bits = UINT64_MAX;
    if (!isnan(value)) {
        memcpy(&bits, &value, sizeof bits);
    }
    hz_hash_bits(hasher, bits);
}

// Where a stack lies in `words` has no effect on any frame.
void hz_threads_hash(const hz_threads *threads, hz_hasher *hasher) {
    hz_hash_int(hasher, threads->first_free);
    for (int i = 0; i < threads->table.count; i++) {
        const hz_thread *thread = &threads->table.items[i];
        const int64_t fields[] = {thread->emitter, thread->next, thread->wake, thread->born,
                                  thread->place,   thread->size, thread->base, thread->is_own};
        for (size_t field = 0; field < sizeof fields / sizeof *fields; field++) {
            hz_hash_int(hasher, fields[field]);
        }
        hz_hash_bits(hasher, thread->random.state);
        for (int value = 0; value < thread->size; value++) {
            hz_hash_double(hasher, threads->words.items[thread->stack + value]);
        }
    }
}

void hz_threads_release(hz_threads *threads, const hz_allocator *allocator) {
    hz_release(allocator, threads->table.items);
    hz_release(allocator, threads->words.items);
}
