// Running scripts as state: the same bits everywhere, all of it hashed, and none of it leaked.
#include "physics/ledger.h"
#include "script_testing.h"

#include "base/simd.h"
#include "world/world.h"

#include <fenv.h>

static const char *const EVERYTHING =
    "meanwhile { repeat { follow (1,0,7),(-1,0,7) } }\n"
    "repeat {\n"
    "  fire ring 7, sequence 0.3, speed 1 + random, lifetime 40, with weave(random(-2, 2))\n"
    "  fire fan 3, spread 1, lifetime 30, with { home 0.05; acceleration 0, 0.1 over 9; wait 5\n"
    "    meanwhile { wait 999 }; signal half, distance; fire lifetime 9; if random < 0.3 { vanish "
    "} }\n"
    "  wait 2\n"
    "}\n"
    "routine weave(a) { turn a over 11; speed 3 * random over 7; wait 6; weave(-a); wait 1 }";

static rig arena_in(hz_world_def def) {
    def.frame_time = 1;
    hz_world *world = hz_world_create(&def);
    hz_swarm_def swarm = {.capacity = 500, .arena = {{-30, -30}, {30, 30}}, .edge = HZ_EDGE_BOUNCE};
    return (rig){world, hz_swarm_create(world, &swarm)};
}

static uint64_t hash_of_everything(hz_world_def def) {
    rig rig = arena_in(def);
    start(rig, compiled(EVERYTHING), (hz_emitter_def){.target = {5, 20}, .direction = 0.1f});
    play(rig, 100);
    assert_true(live(rig) > 100);
    uint64_t hash = hz_world_hash(rig.world);
    hz_world_destroy(rig.world);
    return hash;
}

TEST(every_instruction_set_and_rounding_mode_gives_the_same_bits) {
    ledger book = {.filling = 0xa5};
    uint64_t expected = hash_of_everything((hz_world_def){.simd = HZ_SIMD_SCALAR});
    for (hz_simd simd = HZ_SIMD_SCALAR; simd <= HZ_SIMD_NEON; simd++) {
        if (hz_simd_available(simd)) {
            fesetround(simd % 2 ? FE_UPWARD : FE_TOWARDZERO);
            uint64_t hash =
                hash_of_everything((hz_world_def){.simd = simd, .allocator = allocator_of(&book)});
            fesetround(FE_TONEAREST);
            assert_true(hash == expected);
        }
    }
}

static uint64_t hash_of_a_wait(const char *text, double argument, uint64_t seed) {
    rig rig = rig_of((hz_swarm_def){0});
    start(rig, compiled(text),
          (hz_emitter_def){
              .routine = "go", .arguments = &argument, .argument_count = 1, .seed = seed});
    play(rig, 2);
    uint64_t hash = hz_world_hash(rig.world);
    hz_world_destroy(rig.world);
    return hash;
}

TEST(the_hash_covers_what_has_not_shown_yet) {
    const char *texts[] = {"routine go(a) { wait 9 }", "routine go(a) { fire with { wait a } }",
                           "routine go(a) { turn a over 9 }", "routine go(a) { home a }",
                           "routine go(a) { fire with { speed a over 9 } }"};
    for (int i = 0; i < 5; i++) {
        assert_true(hash_of_a_wait(texts[i], 5, 1) == hash_of_a_wait(texts[i], 5, 1));
        assert_true(hash_of_a_wait(texts[i], 5, 1) != hash_of_a_wait(texts[i], 6, 1));
    }
    uint64_t hash = hash_of_a_wait(texts[0], 5, 1);
    assert_true(hash != hash_of_a_wait(texts[0], 5, 2));
    assert_true(hash != hash_of_a_wait("routine go(a) { wait 9; fire }", 5, 1));
    assert_true(hash == hash_of_a_wait("# the same\nroutine go(b) {\nwait 9 }", 5, 1));
}

static void assert_nothing_runs(const hz_world *world) {
    const hz_director *director = &world->director;
    assert_int_equal(director->slots.used, 0);
    assert_int_equal(director->scripts.slots.used, 0);
    for (int i = 0; i < director->threads.table.count; i++) {
        assert_int_equal(director->threads.table.items[i].emitter, HZ_NONE);
    }
}

TEST(scripts_are_let_go_however_their_bullets_end) {
    for (int way = 0; way < 4; way++) {
        rig rig = arena_in((hz_world_def){0});
        hz_emitter emitter = start(rig, compiled(EVERYTHING), (hz_emitter_def){0});
        play(rig, 20);
        hz_emitter_destroy(rig.world, emitter);
        if (way == 1) {
            hz_swarm_clear(rig.world, rig.swarm);
        } else if (way == 2) {
            hz_swarm_destroy(rig.world, rig.swarm);
        }
        for (int i = 0; way == 3 && i < columns_of(rig).count; i++) {
            hz_swarm_remove(rig.world, rig.swarm, i);
        }
        play(rig, way == 0 ? 41 : 1);
        assert_nothing_runs(rig.world);
        hz_world_destroy(rig.world);
    }
}

TEST(a_steady_state_allocates_nothing) {
    ledger book = {0};
    rig rig = arena_in((hz_world_def){.allocator = allocator_of(&book)});
    start(rig, compiled(EVERYTHING), (hz_emitter_def){0});
    int settled = 0;
    for (int frame = 0; frame < 600; frame++) {
        start(rig, compiled("fire lifetime 5, with { wait 99 }"),
              (hz_emitter_def){.transient = true});
        play(rig, 1);
        settled = frame == 300 ? book.requests : settled;
    }
    assert_int_equal(book.requests, settled);
    hz_world_destroy(rig.world);
}

// Returns whether anything reported that it was short of memory.
static bool play_short_of_memory(ledger *book) {
    hz_allocator allocator = allocator_of(book);
    hz_error error = {0};
    hz_script *script =
        hz_script_create(&(hz_script_def){EVERYTHING, .allocator = allocator}, &error);
    if (!script) {
        return error.status == HZ_OUT_OF_MEMORY;
    }
    rig rig = arena_in((hz_world_def){.allocator = allocator});
    hz_emitter emitter =
        hz_emitter_create(rig.world, &(hz_emitter_def){script, .swarm = rig.swarm});
    hz_script_destroy(script);
    bool has_failed = emitter.id == 0;
    for (int frame = 0; frame < 20 && rig.world; frame++) {
        has_failed |= hz_world_step(rig.world) == HZ_OUT_OF_MEMORY;
    }
    if (rig.world && emitter.id != 0) {
        hz_emitter_destroy(rig.world, emitter);
        hz_swarm_destroy(rig.world, rig.swarm);
        assert_nothing_runs(rig.world);
    }
    hz_world_destroy(rig.world);
    return has_failed;
}

TEST(each_failed_allocation_is_reported_and_leaks_nothing) {
    ledger whole = {0};
    assert_false(play_short_of_memory(&whole));
    for (int request = 1; request <= whole.requests; request++) {
        ledger book = {.first_refused = request, .last_refused = request};
        assert_true(play_short_of_memory(&book));
        assert_int_equal(book.bytes, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_instruction_set_and_rounding_mode_gives_the_same_bits),
        cmocka_unit_test(the_hash_covers_what_has_not_shown_yet),
        cmocka_unit_test(scripts_are_let_go_however_their_bullets_end),
        cmocka_unit_test(a_steady_state_allocates_nothing),
        cmocka_unit_test(each_failed_allocation_is_reported_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
