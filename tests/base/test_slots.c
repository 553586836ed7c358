#include "testing.h"

#include "base/slots.h"

static const hz_allocator MALLOC = {0};

TEST(an_id_is_found_until_its_slot_is_freed_and_never_after) {
    enum { IDS = 2000 };
    uint64_t ids[IDS];
    bool live[IDS];
    int count = 0, used = 0, most_used = 0;
    hz_slots slots = {0};
    hz_random random = {1};
    while (count < IDS) {
        assert_true(hz_slots_reserve(&slots, &MALLOC, 1));
        ids[count] = hz_slot_id(&slots, hz_slots_take(&slots));
        live[count++] = true;
        most_used = ++used > most_used ? used : most_used;
        for (int tries = 0; tries < 3; tries++) {
            int chosen = hz_random_int(&random, 0, count - 1);
            int slot = hz_slots_find(&slots, ids[chosen]);
            assert_int_equal(slot != HZ_NONE, live[chosen]);
            if (live[chosen]) {
                hz_slots_free(&slots, slot);
                live[chosen] = false;
                used--;
            }
        }
    }
    assert_int_equal(slots.used, used);
    assert_int_equal(slots.table.count, most_used); // freed slots were used again
    assert_int_equal(hz_slots_find(&slots, 0), HZ_NONE);
    assert_int_equal(hz_slots_find(&slots, UINT64_MAX), HZ_NONE);
    hz_slots_release(&slots, &MALLOC);
}

TEST(the_zero_handle_and_a_stale_one_are_told_apart) {
    hz_error error;
    assert_false(hz_fail_stale(&error, "body", 0));
    assert_contains(error.message, "body is the zero handle");
    assert_false(hz_fail_stale(&error, "body", 7));
    assert_contains(error.message, "body is a stale handle");
    assert_int_equal(error.status, HZ_STALE_HANDLE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_is_found_until_its_slot_is_freed_and_never_after),
        cmocka_unit_test(the_zero_handle_and_a_stale_one_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
