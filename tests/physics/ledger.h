// An allocator that counts, and refuses when it is told to.
#ifndef HZ_TESTS_LEDGER_H
#define HZ_TESTS_LEDGER_H

#include "testing.h"

#include <stdlib.h>

typedef struct ledger {
    int requests;
    int first_refused, last_refused; // requests, counted from 1
    int refusals;
    size_t bytes;
    int filling;      // what new memory holds
    size_t most_size; // of a request that is granted; 0 for any
} ledger;

static inline void *lend(size_t size, void *context) {
    ledger *book = context;
    if ((++book->requests >= book->first_refused && book->requests <= book->last_refused) ||
        (book->most_size > 0 && size > book->most_size)) {
        book->refusals++;
        return NULL;
    }
    void *memory = malloc(size);
    book->bytes += size;
    return memory ? memset(memory, book->filling, size) : NULL;
}

static inline void take_back(void *memory, size_t size, void *context) {
    ((ledger *)context)->bytes -= size;
    free(memory);
}

static inline hz_allocator allocator_of(ledger *book) {
    return (hz_allocator){lend, take_back, book};
}

#endif
