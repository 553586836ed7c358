// Any number of threads gives the world that one does, bit for bit. The scenes are large enough to
// be shared.
#include "everything.h"
#include "physics/ledger.h"
#include "task_systems.h"

enum { BODIES = 2600, BULLETS = 17000, MOST_FRAMES = 120 };

typedef struct scene {
    hz_world *(*build)(hz_world_def def);
    int frames;
    hz_status status; // of its worst step
} scene;

typedef struct history {
    uint64_t hashes[MOST_FRAMES], readings[MOST_FRAMES];
} history;

// Reading everything is slow, and the hash would show where a difference began.
static void note(history *seen, hz_world *world, int frame, int frames) {
    seen->hashes[frame] = hz_world_hash(world);
    seen->readings[frame] = (frames - 1 - frame) % 8 == 0 ? reading_of(world) : 0;
}

static void assert_same(const history *actual, const history *expected, int threads) {
    for (int frame = 0; frame < MOST_FRAMES; frame++) {
        if (actual->hashes[frame] != expected->hashes[frame] ||
            actual->readings[frame] != expected->readings[frame]) {
            fail_msg("on %d threads, frame %d differs", threads, frame);
        }
    }
}

static history history_of(scene played, hz_world_def def) {
    history seen = {0};
    hz_world *world = played.build(def);
    hz_status worst = HZ_OK;
    for (int frame = 0; frame < played.frames; frame++) {
        hz_status status = hz_world_step(world);
        worst = status ? status : worst;
        note(&seen, world, frame, played.frames);
    }
    assert_int_equal(worst, played.status);
    hz_world_destroy(world);
    return seen;
}

// The last run shows that the scene is shared at all.
static void check_on_threads(scene played) {
    task_log log = {ON_NEW_THREADS};
    ledger book = {.filling = 0xa5};
    const hz_world_def defs[] = {{.threads = 2},
                                 {.threads = 5, .allocator = allocator_of(&book)},
                                 {.threads = 3, .tasks = task_system_of(&log)}};
    history alone = history_of(played, (hz_world_def){0});
    for (int i = 0; i < COUNT_OF(defs); i++) {
        history shared = history_of(played, defs[i]);
        assert_same(&shared, &alone, defs[i].threads);
    }
    assert_int_equal(book.bytes, 0);
    assert_true(log.started > 0);
    assert_int_equal(log.finished, log.started);
}

// Wedged bodies of every shape and surface, some logged, limited or very fast, and many in chains.
static hz_world *build_heap(hz_world_def def) {
    hz_random random = {3};
    def.gravity = (hz_vec2){0, -GRAVITY};
    hz_world *world = make_world(def);
    add_body(world, (hz_body_def){HZ_STATIC, hz_hollow(hz_box(40, 30)), .position = {0, 15}});
    hz_body last = {0};
    for (int i = 0; i < BODIES; i++) {
        int row = i / 75, kind = hz_random_int(&random, 0, 39);
        hz_material material = {.density = 1,
                                .friction = 0.5f,
                                .restitution = kind == 0 ? 0.8f : 0,
                                .rolling_resistance = kind == 1 ? 0.1f : 0,
                                .surface_speed = kind == 2};
        hz_body_def made = {.shape = random_shape(&random, 0.55f),
                            .position = {0.52f * (i % 75 - 37), 0.4f + 0.52f * row},
                            .velocity = {kind == 3 ? 90 : 0, 0},
                            .material = &material,
                            .groups = kind == 4 ? LOGS_ALL : NULL,
                            .speed_limit = kind == 5,
                            .continuous = kind == 6};
        hz_body body = add_body(world, made);
        if (row % 2 == 0 && i % 75 % 5 > 0) {
            hz_joint_def hinge = {HZ_JOINT_HINGE, body, last, .anchor = made.position};
            assert_true(hz_joint_create(world, &hinge).id);
        }
        last = body;
    }
    return world;
}

TEST(a_heap) {
    check_on_threads((scene){build_heap, 24});
}

static hz_world *build_crush(hz_world_def def) {
    hz_world *world = make_world(def);
    for (int i = 0; i < 1100; i++) {
        add_body(world,
                 (hz_body_def){.shape = hz_circle(0.5f), .position = {i % 4 * 2, i * 1e-4f}});
    }
    return world;
}

TEST(a_crush_that_is_over_the_budget) {
    check_on_threads((scene){build_crush, 3, HZ_OVER_LIMIT});
}

static void add_bullets(hz_world *world, hz_swarm_def def, int count, hz_random *random) {
    def.capacity = count;
    def.shape = hz_circle(0.1f);
    def.arena = (hz_rect){{-40, -40}, {40, 40}};
    def.targets = HZ_DEFAULT_GROUP;
    hz_swarm swarm = hz_swarm_create(world, &def);
    for (int i = 0; i < count; i++) {
        hz_bullet bullet = {.position = random_vec2(random, 40), .user_data = i};
        bullet.velocity = random_vec2(random, 30);
        bullet.acceleration.y = -(i % 3);
        bullet.lifetime = i % 400;
        assert_int_equal(hz_swarm_spawn(world, swarm, &bullet, 1), 1);
    }
}

// Every response and edge, with grazes, clashes, concave targets and bullets that push.
static hz_world *build_storm(hz_world_def def) {
    static const hz_vec2 FORK[] = {{-2, 0}, {2, 0}, {2, 3}, {1, 3}, {0, 1}, {-1, 3}, {-2, 3}};
    const hz_swarm_def swarms[] = {
        {.response = HZ_RESPONSE_VANISH, .graze_targets = 1, .graze_distance = 0.3f},
        {.response = HZ_RESPONSE_PIERCE, .edge = HZ_EDGE_WRAP, .speed_loss = 0.2f},
        {.response = HZ_RESPONSE_RICOCHET, .edge = HZ_EDGE_BOUNCE, .clash_targets = 2},
        {.response = HZ_RESPONSE_OVERLAP},
        {.response = HZ_RESPONSE_RICOCHET, .mass = 0.01f},
    };
    hz_random random = {4};
    hz_world *world = make_world(def);
    for (int i = 0; i < 30; i++) {
        hz_shape shape = i % 3 ? random_shape(&random, 2) : hz_polygon(FORK, COUNT_OF(FORK));
        add_body(world, (hz_body_def){.shape = shape,
                                      .position = random_vec2(&random, 35),
                                      .angular_velocity = i % 2});
    }
    for (int i = 0; i < COUNT_OF(swarms); i++) {
        add_bullets(world, swarms[i], BULLETS + 300 * i, &random);
    }
    add_bullets(world, (hz_swarm_def){.member_of = 2}, 100, &random);
    return world;
}

TEST(a_storm_of_bullets) {
    check_on_threads((scene){build_storm, 9});
}

// With `rolls_back`, it now and then plays ahead and returns to a snapshot.
static history history_of_everything(int threads, bool rolls_back) {
    enum { FRAMES = IS_SANITIZED ? 45 : MOST_FRAMES };
    history seen = {0};
    hz_random random = {threads};
    hz_snapshot snapshot = {0};
    everything played = start_everything((hz_world_def){.threads = threads}, 1500);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (rolls_back && hz_random_int(&random, 0, 9) == 0) {
            everything saved = played;
            assert_ok(hz_world_save(played.world, &snapshot));
            play_everything(&played);
            assert_ok(hz_world_restore(played.world, snapshot.bytes, snapshot.size, NULL));
            played = saved;
        }
        play_everything(&played);
        note(&seen, played.world, frame, FRAMES);
    }
    assert_int_equal(hz_world_threads(played.world), threads);
    hz_snapshot_release(&snapshot);
    hz_world_destroy(played.world);
    return seen;
}

TEST(the_scene_with_every_feature_even_across_rollbacks) {
    history alone = history_of_everything(1, false);
    for (int threads = 2; threads <= 5; threads += 3) {
        history shared = history_of_everything(threads, true);
        assert_same(&shared, &alone, threads);
    }
}

TEST(a_small_world_never_calls_for_help) {
    task_log log = {ON_NEW_THREADS};
    everything played =
        start_everything((hz_world_def){.threads = 4, .tasks = task_system_of(&log)}, 500);
    for (int frame = 0; frame < 30; frame++) {
        play_everything(&played);
    }
    assert_int_equal(log.started, 0);
    hz_world_destroy(played.world);
}

typedef struct visits {
    pthread_t caller;
    int own, foreign;
} visits;

static bool count_visit(hz_world *world, hz_encounter *encounter, void *context) {
    visits *seen = context;
    ++*(pthread_equal(pthread_self(), seen->caller) ? &seen->own : &seen->foreign);
    return true;
}

TEST(the_hook_runs_on_the_callers_thread) {
    visits seen = {pthread_self()};
    hz_world *world = build_heap((hz_world_def){.threads = 3});
    assert_ok(hz_world_set_contact_hook(world, (hz_contact_hook){count_visit, &seen}));
    play(world, 2);
    assert_true(seen.own > BODIES);
    assert_int_equal(seen.foreign, 0);
    hz_world_destroy(world);
}

// Refusals start at a random request of the first step, and last into the second.
static void check_refusals(hz_world *(*build)(hz_world_def def)) {
    hz_random random = {5};
    for (int trial = 0; trial < (IS_SANITIZED ? 3 : 12); trial++) {
        ledger book = {0};
        hz_world *world = build((hz_world_def){.threads = 3, .allocator = allocator_of(&book)});
        book.first_refused = book.requests + hz_random_int(&random, 1, 120);
        book.last_refused = INT32_MAX;
        hz_status first = hz_world_step(world), second = hz_world_step(world);
        assert_true(first == HZ_OUT_OF_MEMORY || second == HZ_OUT_OF_MEMORY);
        book.last_refused = 0;
        play(world, 2);
        hz_world_destroy(world);
        assert_int_equal(book.bytes, 0);
    }
}

TEST(a_shared_step_that_runs_out_of_memory_says_so_and_recovers) {
    check_refusals(build_heap);
    check_refusals(build_storm);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heap),
        cmocka_unit_test(a_crush_that_is_over_the_budget),
        cmocka_unit_test(a_storm_of_bullets),
        cmocka_unit_test(the_scene_with_every_feature_even_across_rollbacks),
        cmocka_unit_test(a_small_world_never_calls_for_help),
        cmocka_unit_test(the_hook_runs_on_the_callers_thread),
        cmocka_unit_test(a_shared_step_that_runs_out_of_memory_says_so_and_recovers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
