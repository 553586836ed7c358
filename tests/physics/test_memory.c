// What rigid bodies allocate, and what they do when they cannot.
#include "player/game.h"

enum { FRAMES = 16 };

static player refusing(int seed, int first, int last) {
    return (player){{seed}, .rounding = FE_TONEAREST, .book = {0, first, last}};
}

// A call that is refused is made again, and the game must then go as if nothing had happened. A
// step that is refused drops contacts, so the game goes its own way, but must stay sound.
TEST(any_one_request_may_be_refused) {
    for (int seed = 1; seed <= (IS_SANITIZED ? 1 : 3); seed++) {
        player unhindered = refusing(seed, 0, 0);
        uint64_t expected = play_game(&unhindered, FRAMES);
        int short_games = 0;
        for (int request = 1; request <= unhindered.book.requests;
             request += IS_SANITIZED ? 3 : 1) {
            player self = refusing(seed, request, request);
            uint64_t hash = play_game(&self, FRAMES);
            assert_true(hash == expected || self.short_steps > 0);
            short_games += self.short_steps;
        }
        assert_true(short_games > 5);
    }
}

TEST(so_may_any_run_of_requests) {
    player unhindered = refusing(4, 0, 0);
    play_game(&unhindered, FRAMES);
    for (int request = 1; request <= unhindered.book.requests; request += IS_SANITIZED ? 11 : 1) {
        player self = refusing(4, request, request + 200);
        play_game(&self, FRAMES);
    }
}

TEST(contacts_that_found_no_memory_are_made_when_there_is_some) {
    for (int granted = 0, refusals = 1; refusals > 0; granted++) {
        ledger book = {0};
        hz_world *world =
            make_world((hz_world_def){{0, -GRAVITY}, .allocator = allocator_of(&book)});
        add_ground(world, NULL);
        for (int i = 0; i < 30; i++) {
            int column = i / 3;
            add_body(world, (hz_body_def){.shape = hz_box(1, 1),
                                          .groups = LOGS_ALL,
                                          .position = {2 * column, i % 3 + 0.5f}});
        }
        book.first_refused = book.requests + granted + 1;
        book.last_refused = INT32_MAX;
        hz_status status = hz_world_step(world);
        refusals = book.refusals;
        assert_int_equal(status, refusals ? HZ_OUT_OF_MEMORY : HZ_OK);
        book.last_refused = 0;
        play(world, 20);
        assert_int_equal(count_phase(hz_world_contacts(world), HZ_CONTACT_STAY), 30);
        hz_world_destroy(world);
    }
}

// A restored world has room only for the contacts that are awake.
TEST(so_are_those_of_a_sleeper_and_the_next_step_says_so) {
    ledger book = {0};
    hz_world *saved = make_earth();
    hz_world *world = make_world((hz_world_def){.allocator = allocator_of(&book)});
    add_ground(saved, NULL);
    hz_body box = add_body(saved, (hz_body_def){.shape = hz_box(1, 1), .position = {0, 0.5f}});
    play(saved, 90);
    hz_snapshot snapshot = {0};
    assert_ok(hz_world_save(saved, &snapshot));
    assert_ok(hz_world_restore(world, snapshot.bytes, snapshot.size, NULL));
    book.last_refused = INT32_MAX;
    assert_ok(hz_body_wake(world, box));
    assert_true(book.refusals > 0);
    book.last_refused = 0;
    assert_int_equal(hz_world_step(world), HZ_OUT_OF_MEMORY);
    play(world, 10);
    assert_vec2_near(hz_body_position(world, box), 0, 0.5, 0.01);
    hz_snapshot_release(&snapshot);
    hz_world_destroy(saved);
    hz_world_destroy(world);
}

// A turning drum, in which one body is replaced in every frame.
static void play_drum(hz_world *world, hz_body *bodies, int count, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        int i = frame % count;
        hz_random random = {i};
        if (bodies[i].id) {
            assert_ok(hz_body_destroy(world, bodies[i]));
        }
        bodies[i] = add_body(world, (hz_body_def){.shape = random_shape(&random, 0.6f),
                                                  .groups = LOGS_ALL,
                                                  .position = {i % 4 - 1.5f, 0},
                                                  .velocity = {0, -6}});
        play(world, 1);
        hz_body_contacts(world, bodies[i]);
        hz_world_moved_bodies(world);
    }
}

// The first, heavier load sets a high-water mark that chance cannot take the second past.
TEST(a_steady_state_allocates_nothing) {
    enum { HEAVY = 96, LIGHT = 32 };
    ledger book = {0};
    hz_world *world = make_world((hz_world_def){{0, -GRAVITY}, .allocator = allocator_of(&book)});
    add_body(world,
             (hz_body_def){HZ_KINEMATIC, hz_hollow(hz_ngon(6, 4, 4)), .angular_velocity = 1});
    hz_body bodies[HEAVY] = {0};
    play_drum(world, bodies, HEAVY, 5 * HEAVY);
    for (int i = LIGHT; i < HEAVY; i++) {
        assert_ok(hz_body_destroy(world, bodies[i]));
    }
    play_drum(world, bodies, LIGHT, LIGHT);
    int settled = book.requests;
    play_drum(world, bodies, LIGHT, 20 * LIGHT);
    assert_true(hz_world_contacts(world).count > LIGHT);
    assert_int_equal(book.requests, settled);
    hz_world_destroy(world);
    assert_int_equal(book.bytes, 0);
}

static bool allow(hz_world *world, hz_encounter *encounter, void *context) {
    return true;
}

// A concave body, with a sensor, that is shot at a dug floor and then leaves its border.
static void drop_visitor(hz_world *world, hz_body border) {
    const hz_vec2 arrow[] = {{0, -0.4f}, {0.4f, 0.4f}, {0, 0}, {-0.4f, 0.4f}};
    hz_body body = add_body(world, (hz_body_def){.shape = hz_polygon(arrow, 4),
                                                 .groups = LOGS_ALL,
                                                 .position = {6.5f, 5},
                                                 .velocity = {0, -90},
                                                 .continuous = true,
                                                 .disabled_for = 6,
                                                 .border = border});
    add_collider(world, body, (hz_collider_def){hz_circle(1), .sensor = true});
}

TEST(nor_does_a_cycle_of_sleeping_digging_sensing_and_leaving) {
    const uint8_t row[8] = {1, 1, 1, 1, 1, 1, 1, 1};
    ledger book = {0};
    hz_world *world = make_world((hz_world_def){{0, -GRAVITY}, .allocator = allocator_of(&book)});
    assert_ok(hz_world_set_contact_hook(world, (hz_contact_hook){allow}));
    hz_body border = add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(20, 12))});
    hz_body map = add_body(world, (hz_body_def){HZ_STATIC, hz_tiles(row, 8, 1, (hz_vec2){1, -1})});
    hz_body crate = {0};
    for (int i = 0; i < 3; i++) {
        crate = add_body(
            world,
            (hz_body_def){.shape = hz_box(1, 1), .groups = LOGS_ALL, .position = {2, i + 0.5f}});
    }
    hz_joint_def rope = {HZ_JOINT_DISTANCE, crate, .anchor = {2, 3}, .limit.upper = 9};
    int settled = 0;
    for (int cycle = 0; cycle < 8; cycle++) {
        assert_ok(hz_body_apply_impulse(world, crate, (hz_vec2){0, 1}));
        drop_visitor(world, border);
        hz_joint joint = hz_joint_create(world, &rope);
        for (int tile = 0; tile < 2; tile++) {
            play(world, 90);
            assert_true(hz_body_asleep(world, crate));
            for (int column = 5; column < 8; column++) {
                assert_ok(
                    hz_collider_set_tile(world, hz_body_collider(world, map, 0), column, 0, tile));
            }
        }
        assert_ok(hz_joint_destroy(world, joint));
        assert_int_equal(hz_world_counts_of(world).bodies, 5);
        settled = cycle == 2 ? book.requests : settled;
    }
    assert_int_equal(book.requests, settled);
    hz_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_one_request_may_be_refused),
        cmocka_unit_test(so_may_any_run_of_requests),
        cmocka_unit_test(contacts_that_found_no_memory_are_made_when_there_is_some),
        cmocka_unit_test(so_are_those_of_a_sleeper_and_the_next_step_says_so),
        cmocka_unit_test(a_steady_state_allocates_nothing),
        cmocka_unit_test(nor_does_a_cycle_of_sleeping_digging_sensing_and_leaving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
