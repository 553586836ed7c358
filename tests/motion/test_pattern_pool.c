#include "motion/motion_testing.h"

#include "motion/pattern_pool.h"

enum { KINDS = 60 };

TEST(the_pool_holds_what_a_plain_list_holds_and_stops_allocating) {
    hz_random random = {1};
    ledger book = {0};
    hz_allocator allocator = allocator_of(&book);
    hz_block_pool pool = {0};
    hz_pattern *patterns[KINDS];
    int entries[KINDS], holders[KINDS] = {0}, early_requests = 0;
    for (int i = 0; i < KINDS; i++) {
        patterns[i] = random_pattern(&random, 4 + i % 13);
        entries[i] = hz_pattern_pool_add(&pool, patterns[i], &allocator, NULL);
        holders[i] = 1;
    }
    for (int turn = 0; turn < 10000; turn++) {
        int i = hz_random_int(&random, 0, KINDS - 1), held = 0;
        if (holders[i] > 0 && hz_random_int(&random, 0, 3) > 0) {
            hz_block_pool_drop(&pool, entries[i]);
            holders[i]--;
        } else {
            int entry = hz_pattern_pool_add(&pool, patterns[i], &allocator, NULL);
            assert_true(holders[i]++ == 0 || entry == entries[i]);
            entries[i] = entry;
        }
        for (int k = 0; k < KINDS; k++) {
            assert_true(!holders[k] ||
                        hz_pattern_equals(hz_pooled_pattern(&pool, entries[k]), patterns[k]));
            held += holders[k] > 0;
        }
        assert_int_equal(pool.slots.used, held);
        early_requests = turn < 1000 ? book.requests : early_requests;
    }
    assert_int_equal(book.requests, early_requests);
    hz_block_pool_release(&pool, &allocator);
    assert_int_equal(book.held, 0);
    for (int i = 0; i < KINDS; i++) {
        hz_pattern_destroy(patterns[i]);
    }
}

TEST(ever_new_patterns_do_not_pile_up_and_a_dropped_one_can_be_added_from_where_it_lies) {
    hz_random random = {2};
    ledger book = {0};
    hz_allocator allocator = allocator_of(&book);
    hz_block_pool pool = {0};
    for (int turn = 0; turn < 3000; turn++) {
        hz_pattern *pattern = random_pattern(&random, 8);
        int entry = hz_pattern_pool_add(&pool, pattern, &allocator, NULL);
        const hz_pattern *copy = hz_pooled_pattern(&pool, entry);
        hz_block_pool_drop(&pool, entry);
        entry = hz_pattern_pool_add(&pool, copy, &allocator, NULL);
        assert_true(hz_pattern_equals(hz_pooled_pattern(&pool, entry), pattern));
        hz_block_pool_drop(&pool, entry);
        hz_pattern_destroy(pattern);
    }
    assert_in_range(book.held, 1, 2048);
    hz_block_pool_release(&pool, &allocator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pool_holds_what_a_plain_list_holds_and_stops_allocating),
        cmocka_unit_test(
            ever_new_patterns_do_not_pile_up_and_a_dropped_one_can_be_added_from_where_it_lies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
