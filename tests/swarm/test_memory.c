// What swarms allocate, and what they do when they cannot.
#include "swarm_testing.h"

#include <stdlib.h>

typedef struct ledger {
    int requests;
    int refused_request; // counted from 1; 0 for none
    size_t bytes;
} ledger;

static void *allocate(size_t size, void *context) {
    ledger *book = context;
    if (++book->requests == book->refused_request) {
        return NULL;
    }
    book->bytes += size;
    return malloc(size);
}

static void release(void *memory, size_t size, void *context) {
    ((ledger *)context)->bytes -= size;
    free(memory);
}

// Targets that stand or turn, in rows, none touching another.
static hz_world *make_range(ledger *book) {
    hz_world *world =
        hz_world_create(&(hz_world_def){.frame_time = 1, .allocator = {allocate, release, book}});
    for (int i = 0; i < 40; i++) {
        int row = i / 8;
        hz_body_create(world, &(hz_body_def){.type = i % 2 ? HZ_STATIC : HZ_KINEMATIC,
                                             .shape = hz_box(3, 1),
                                             .position = {i % 8 * 5, row * 5},
                                             .angular_velocity = i % 2 ? 0 : 0.1f});
    }
    assert_int_equal(hz_world_step(world), HZ_OK);
    return world;
}

static hz_swarm_def swarm_def(int capacity) {
    return (hz_swarm_def){capacity,
                          hz_circle(0.5f),
                          .arena = {{-2, -2}, {40, 25}},
                          .edge = HZ_EDGE_WRAP,
                          .targets = 1,
                          .response = HZ_RESPONSE_OVERLAP};
}

TEST(a_steady_state_allocates_nothing) {
    ledger book = {0};
    hz_world *world = make_range(&book);
    hz_swarm_def def = swarm_def(2000);
    rig rig = {world, hz_swarm_create(world, &def)};
    hz_random random = {1};
    int settled = 0;
    for (int frame = 0; frame < 400; frame++) {
        for (int i = 0; i < 50; i++) {
            fire(rig, (hz_bullet){{20, 12}, random_vec2(&random, 3), .lifetime = 30});
        }
        play(rig, 1);
        hz_swarm_remove(world, rig.swarm, frame % 40);
        assert_int_equal(hz_world_draw(world, NULL).count, 41);
        settled = frame == 100 ? book.requests : settled;
    }
    assert_true(hz_world_hits(world).count > 100);
    assert_int_equal(book.requests, settled);
    hz_world_destroy(world);
    assert_int_equal(book.bytes, 0);
}

TEST(a_bullet_costs_only_the_columns_in_use) {
    enum { COUNT = 100000 };
    ledger book = {0};
    hz_world *world = make_range(&book);
    size_t before = book.bytes;
    hz_swarm_def def = swarm_def(COUNT);
    rig rig = {world, hz_swarm_create(world, &def)};
    fire(rig, (hz_bullet){{1, 1}, {1, 1}});
    assert_int_equal((book.bytes - before) / COUNT, 17);
    fire(rig, (hz_bullet){{1, 1}, {1, 1}, {1, 1}, 1, 1});
    assert_int_equal((book.bytes - before) / COUNT, 33);
    hz_world_destroy(world);
}

// Makes the call, and again if it ran out of memory, which must have changed nothing.
#define RETRY(world, succeeded)                                                                    \
    do {                                                                                           \
        uint64_t hash = hz_world_hash(world);                                                      \
        if (!(succeeded)) {                                                                        \
            assert_int_equal(hz_world_error(world)->status, HZ_OUT_OF_MEMORY);                     \
            assert_int_equal(hz_world_hash(world), hash);                                          \
            assert_true(succeeded);                                                                \
        }                                                                                          \
    } while (0)

typedef struct outcome {
    uint64_t hash;
    int hits;
    int requests;
} outcome;

static outcome play_refusing(int request) {
    ledger book = {0};
    hz_world *world = make_range(&book);
    book.requests = 0;
    book.refused_request = request;

    hz_swarm_def def = swarm_def(100);
    hz_swarm swarm;
    RETRY(world, (swarm = hz_swarm_create(world, &def)).id);
    hz_random random = {2};
    for (int i = 0; i < 1500; i++) {
        if (i == def.capacity) {
            def.capacity = 1500;
            RETRY(world, hz_swarm_set_settings(world, swarm, &def) == HZ_OK);
        }
        hz_bullet bullet = {{20, 12}, random_vec2(&random, 20), {0, 1}, 9, i};
        if (!hz_swarm_spawn(world, swarm, &bullet, 1)) {
            assert_int_equal(hz_world_error(world)->status, HZ_OUT_OF_MEMORY);
            fire((rig){world, swarm}, bullet);
        }
    }
    int before = book.requests;
    hz_status status = hz_world_step(world);
    assert_int_equal(status, before < request && request <= book.requests ? HZ_OUT_OF_MEMORY : 0);
    RETRY(world, hz_world_draw(world, NULL).count == 41);
    book.refused_request = 0;
    int requests = book.requests;
    assert_int_equal(hz_world_step(world), HZ_OK);

    outcome result = {hz_world_hash(world), hz_world_hits(world).count, requests};
    hz_world_destroy(world);
    assert_int_equal(book.bytes, 0);
    return result;
}

TEST(any_request_may_be_refused_and_play_goes_on) {
    outcome expected = play_refusing(0);
    assert_true(expected.hits > 0);
    for (int request = 1; request <= expected.requests; request++) {
        outcome actual = play_refusing(request);
        assert_int_equal(actual.hash, expected.hash);
        assert_int_equal(actual.hits, expected.hits);
    }
}

// Piercing, ricochets, grazes, clashes, lasers and bombs. Returns whether all of it succeeded.
static bool start_battle(hz_world *world, hz_swarm swarms[2]) {
    for (int i = 0; i < 2; i++) {
        hz_swarm_def def = swarm_def(400);
        def.response = i ? HZ_RESPONSE_PIERCE : HZ_RESPONSE_RICOCHET;
        def.graze_targets = def.clash_targets = 1;
        swarms[i] = hz_swarm_create(world, &def);
    }
    return swarms[0].id && swarms[1].id;
}

static bool play_battle(hz_world *world, const hz_swarm swarms[2], int frame) {
    const hz_vec2 dart[] = {{0, 0}, {9, 4}, {0, 8}, {3, 4}};
    hz_random random = {frame % 10};
    bool done = true;
    for (int i = 0; i < 20; i++) {
        hz_bullet bullet = {{17.5f, 12.5f}, random_vec2(&random, 3), .lifetime = 10 + i % 3};
        done &= hz_swarm_spawn(world, swarms[i % 2], &bullet, 1) == 1;
    }
    hz_laser_def laser = {.width = 1, .trail = 4, .speed = 3, .lifetime = 6, .targets = 1};
    laser.graze_targets = laser.clash_targets = 1;
    done &= hz_laser_create(world, &laser).id != 0;
    done &= hz_world_step(world) == HZ_OK;
    hz_world_cancel(world,
                    frame < 4 ? hz_shape_at(hz_polygon(dart, 4), (hz_vec2){14, 9}, 0)
                              : hz_shape_at(hz_circle(2), (hz_vec2){30, 9}, 0),
                    1);
    hz_world_draw(world, NULL);
    return done;
}

TEST(a_steady_battle_allocates_nothing) {
    ledger book = {0};
    hz_world *world = make_range(&book);
    hz_swarm swarms[2];
    assert_true(start_battle(world, swarms));
    int settled = 0;
    for (int frame = 0; frame < 300; frame++) {
        assert_true(play_battle(world, swarms, frame));
        settled = frame == 150 ? book.requests : settled;
    }
    assert_true(hz_world_hits(world).count * hz_world_grazes(world).count *
                    hz_world_clashes(world).count * hz_world_laser_hits(world).count >
                0);
    assert_int_equal(book.requests, settled);
    hz_world_destroy(world);
    assert_int_equal(book.bytes, 0);
}

TEST(any_request_of_a_battle_may_be_refused_and_is_reported) {
    for (int request = 1, is_reached = true; is_reached; request++) {
        ledger book = {0};
        hz_world *world = make_range(&book);
        book.requests = 0;
        book.refused_request = request;
        hz_swarm swarms[2];
        for (int frame = 0, started = start_battle(world, swarms); started && frame < 6; frame++) {
            bool was_refused = book.requests >= request;
            assert_true(play_battle(world, swarms, frame) || !was_refused);
        }
        is_reached = book.requests >= request;
        assert_int_equal(hz_world_error(world)->status, is_reached ? HZ_OUT_OF_MEMORY : HZ_OK);
        hz_world_destroy(world);
        assert_int_equal(book.bytes, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_state_allocates_nothing),
        cmocka_unit_test(a_bullet_costs_only_the_columns_in_use),
        cmocka_unit_test(any_request_may_be_refused_and_play_goes_on),
        cmocka_unit_test(a_steady_battle_allocates_nothing),
        cmocka_unit_test(any_request_of_a_battle_may_be_refused_and_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
