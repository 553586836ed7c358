#include "testing.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct ledger {
    size_t held;
    bool refuse;
} ledger;

// Gives odd addresses, which the library promises to put up with.
static void *allocate_odd(size_t size, void *context) {
    ledger *book = context;
    char *memory = book->refuse ? NULL : malloc(size + 1);
    book->held += memory ? size : 0;
    return memory ? memory + 1 : NULL;
}

static void release_odd(void *memory, size_t size, void *context) {
    ((ledger *)context)->held -= size;
    free((char *)memory - 1);
}

TEST(memory_is_aligned_and_goes_back_at_the_size_it_came) {
    ledger book = {0};
    hz_allocator allocator = {allocate_odd, release_odd, &book};
    for (size_t count = 0; count < 200; count++) {
        void *memory = hz_allocate(&allocator, count, 3);
        assert_non_null(memory);
        assert_int_equal((uintptr_t)memory % 64, 0);
        memset(memory, 0xff, count * 3);
        hz_release(&allocator, memory);
        assert_int_equal(book.held, 0);
    }
    hz_release(&allocator, NULL);
}

TEST(sizes_that_overflow_are_refused) {
    assert_null(hz_allocate(&(hz_allocator){0}, SIZE_MAX / 2, 4));
    assert_int_equal(hz_grown_capacity(8, INT32_MAX), 0);
}

TEST(an_array_keeps_its_items_when_it_grows_and_when_it_cannot) {
    ledger book = {0};
    hz_allocator allocator = {allocate_odd, release_odd, &book};
    hz_int_array array = {0};
    for (int i = 0; i < 1000; i++) {
        assert_true(HZ_PUSH(&allocator, array, i * i));
    }
    book.refuse = true;
    assert_false(HZ_RESERVE(&allocator, array, 100000));
    assert_int_equal(array.count, 1000);
    for (int i = 0; i < array.count; i++) {
        assert_int_equal(array.items[i], i * i);
    }
    hz_release(&allocator, array.items);
    assert_int_equal(book.held, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_is_aligned_and_goes_back_at_the_size_it_came),
        cmocka_unit_test(sizes_that_overflow_are_refused),
        cmocka_unit_test(an_array_keeps_its_items_when_it_grows_and_when_it_cannot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
