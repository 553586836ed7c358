// What the fuzz targets share. A target takes any bytes, and aborts if the product breaks a
// promise.
#ifndef HZ_TESTS_FUZZING_H
#define HZ_TESTS_FUZZING_H

#include <hazumi/hazumi.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : broken(#condition, __FILE__, __LINE__))

static _Noreturn void broken(const char *promise, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, promise);
    abort();
}

// The books of an allocator. They show leaks and greed also where there is no sanitizer.
typedef struct account {
    size_t held, most;
    size_t limit; // 0 for none
} account;

static inline void *lend(size_t size, void *context) {
    account *books = context;
    void *memory = books->limit && size > books->limit - books->held ? NULL : malloc(size);
    books->held += memory ? size : 0;
    books->most = books->held > books->most ? books->held : books->most;
    return memory;
}

static inline void take_back(void *memory, size_t size, void *context) {
    ((account *)context)->held -= size;
    free(memory);
}

static inline hz_allocator allocator_of(account *books) {
    return (hz_allocator){lend, take_back, books};
}

// Whole sequences only: a message must not be cut in the middle of a character.
static inline bool is_utf8(const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at;) {
        int lead = *at++, following = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc0;
        if ((lead & 0xc0) == 0x80 || lead > 0xf4) {
            return false;
        }
        for (; following > 0; following--) {
            if ((*at++ & 0xc0) != 0x80) {
                return false;
            }
        }
    }
    return true;
}

static inline void require_reason(const hz_error *error) {
    REQUIRE(error->status == HZ_BAD_ARGUMENT || error->status == HZ_OVER_LIMIT);
    REQUIRE(error->function && error->message[0] && is_utf8(error->message));
    REQUIRE(error->status != HZ_OVER_LIMIT || strpbrk(error->message, "0123456789"));
}

static inline void require_place(const hz_error *error, size_t text_size) {
    REQUIRE(error->line >= 1 && error->column >= 1);
    REQUIRE((size_t)error->line + (size_t)error->column <= text_size + 2);
}

// A text of no bytes is given as one that ends in a NUL.
static inline const char *as_text(const uint8_t *bytes, size_t size) {
    return size > 0 ? (const char *)bytes : "";
}

// For a target that mends its input. It is of just that size, so that a read past its end shows.
static inline uint8_t *copy_of_bytes(const uint8_t *bytes, size_t size) {
    uint8_t *copy = malloc(size + !size);
    REQUIRE(copy);
    return memcpy(copy, as_text(bytes, size), size);
}

// Numbers in files are little-endian.
static inline uint64_t load_little(const uint8_t *at, int size) {
    uint64_t number = 0;
    for (int i = 0; i < size; i++) {
        number |= (uint64_t)at[i] << 8 * i;
    }
    return number;
}

static inline void store_little(uint8_t *at, int size, uint64_t number) {
    for (int i = 0; i < size; i++) {
        at[i] = (uint8_t)(number >> 8 * i);
    }
}

#endif
