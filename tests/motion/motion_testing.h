// What the tests of patterns share.
#ifndef HZ_TESTS_MOTION_TESTING_H
#define HZ_TESTS_MOTION_TESTING_H

#include "testing.h"

#include <stdlib.h>

#define WALK "(-40,0,3),(40,40,3),(40,0,3)"

static inline hz_pattern *make_pattern(hz_pattern_def def) {
    hz_error error;
    hz_pattern *pattern = hz_pattern_create(&def, &error);
    if (!pattern) {
        fail_msg("%d:%d: %s", error.line, error.column, error.message);
    }
    return pattern;
}

static inline hz_pattern *parse(const char *text) {
    return make_pattern((hz_pattern_def){.text = text});
}

static inline hz_error refusal_of(hz_pattern_def def) {
    hz_error error = {0};
    assert_null(hz_pattern_create(&def, &error));
    return error;
}

// Up to 8 runs of up to 5 frames. Its values are quarters, so that sums of them are exact.
static inline hz_pattern *random_pattern(hz_random *random, int dimensions) {
    float values[8 * HZ_MAX_DIMENSIONS];
    int counts[8], runs = hz_random_int(random, 1, 8);
    for (int i = 0; i < runs * dimensions; i++) {
        values[i] = (float)hz_random_int(random, -20, 20) / 4;
        counts[i / dimensions] = hz_random_int(random, 1, 5);
    }
    return make_pattern((hz_pattern_def){
        .dimensions = dimensions, .run_count = runs, .values = values, .counts = counts});
}

// An allocator that keeps count, and refuses its `refused`th request if that is not 0.
typedef struct ledger {
    size_t held;
    int requests, refused;
} ledger;

static inline void *allocate_counted(size_t size, void *context) {
    ledger *book = context;
    if (++book->requests == book->refused) {
        return NULL;
    }
    book->held += size;
    return malloc(size);
}

static inline void release_counted(void *memory, size_t size, void *context) {
    ((ledger *)context)->held -= size;
    free(memory);
}

static inline hz_allocator allocator_of(ledger *book) {
    return (hz_allocator){allocate_counted, release_counted, book};
}

#endif
