// A word that threads share. MSVC's C has no <stdatomic.h>, so the few operations are spelt here.
// Each is sequentially consistent, but for the store, which only releases.
#ifndef HZ_BASE_ATOMIC_H
#define HZ_BASE_ATOMIC_H

#include "base/compiler.h"

#include <stdbool.h>

typedef struct hz_atomic {
    _Alignas(8) int64_t value;
} hz_atomic;

#if defined(_MSC_VER) && !defined(__clang__)

// Replaces the value if it is `expected`, and tells whether it was.
static inline bool hz_atomic_replace(hz_atomic *word, int64_t expected, int64_t value) {
    return _InterlockedCompareExchange64(&word->value, value, expected) == expected;
}

static inline int64_t hz_atomic_load(hz_atomic *word) {
#ifdef _M_X64
    int64_t value = *(volatile int64_t *)&word->value;
    _ReadWriteBarrier();
    return value;
#else
    return _InterlockedCompareExchange64(&word->value, 0, 0);
#endif
}

static inline void hz_atomic_store(hz_atomic *word, int64_t value) {
    while (!hz_atomic_replace(word, hz_atomic_load(word), value)) {
    }
}

static inline void hz_atomic_add(hz_atomic *word, int64_t amount) {
    int64_t old;
    do {
        old = hz_atomic_load(word);
    } while (!hz_atomic_replace(word, old, old + amount));
}

#else

static inline bool hz_atomic_replace(hz_atomic *word, int64_t expected, int64_t value) {
    return __atomic_compare_exchange_n(&word->value, &expected, value, false, __ATOMIC_SEQ_CST,
                                       __ATOMIC_SEQ_CST);
}

static inline int64_t hz_atomic_load(hz_atomic *word) {
    return __atomic_load_n(&word->value, __ATOMIC_SEQ_CST);
}

static inline void hz_atomic_store(hz_atomic *word, int64_t value) {
    __atomic_store_n(&word->value, value, __ATOMIC_RELEASE);
}

static inline void hz_atomic_add(hz_atomic *word, int64_t amount) {
    __atomic_fetch_add(&word->value, amount, __ATOMIC_SEQ_CST);
}

#endif

#endif
