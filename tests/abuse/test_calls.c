// Random calls of every public function, valid and not, and with each allocation refused in turn.
//
// usage: test_abuse.calls [FIRST_SEED LAST_SEED [TEST]]   plays other games than the usual few
#include "abuse/game.h"

static int first_seed = 1, last_seed = IS_SANITIZED ? 6 : 24;
static int seed_in_play;

// The scene with every feature. After 66 frames its stack is asleep.
static hz_snapshot scene_with(int frames, int crowd, int dust) {
    everything scene = start_everything((hz_world_def){0}, crowd);
    while (scene.frame < frames) {
        play_everything(&scene);
    }
    hz_swarm_def def = hz_swarm_settings(scene.world, scene.dust);
    def.capacity += dust;
    assert_ok(hz_swarm_set_settings(scene.world, scene.dust, &def));
    scatter(&scene, scene.dust, dust, 0);
    hz_snapshot snapshot = {0};
    assert_ok(hz_world_save(scene.world, &snapshot));
    hz_world_destroy(scene.world);
    return snapshot;
}

static void make_calls(vandal *self, int count) {
    for (int i = 0; i < count; i++) {
        act(self);
    }
}

TEST(every_function_keeps_its_promises_whatever_it_is_given) {
    static const int ODD_ODDS[] = {0, 100, 15};
    hz_snapshot scene = scene_with(66, 4, 0);
    int encounters = 0, nested_calls = 0;
    for (seed_in_play = first_seed; seed_in_play <= last_seed; seed_in_play++) {
        vandal self = {{seed_in_play}, 80, ODD_ODDS[seed_in_play % 3], {.most_size = 1 << 23}};
        self.book.filling = seed_in_play % 8 < 4 ? 0xff : 0x7f;
        assert_true(start_game(&self, 1, seed_in_play % 4 ? NULL : &scene));
        for (int frame = 0; frame < 30; frame++) {
            make_calls(&self, frame < 20 ? 40 : 4);
            step_and_audit(&self);
        }
        end_game(&self);
        encounters += self.encounters;
        nested_calls += self.nested_calls;
    }
    seed_in_play = 0;
    hz_snapshot_release(&scene);
    for (int i = 0; i < COUNT_OF(PUBLIC_FUNCTIONS); i++) {
        if (successes[i] == 0) {
            fail_msg("no call of %s succeeded; have the vandal play it", PUBLIC_FUNCTIONS[i]);
        }
    }
    assert_true(encounters > 0 && nested_calls > 0);
}

enum { FRAMES = 6 };

// A game of valid calls, and how it goes with all the memory that it asks for.
typedef struct famine {
    int seed, threads, calls; // in a frame
    const hz_snapshot *scene;
    uint64_t hashes[FRAMES];
    int requests_at_start, requests;
} famine;

static void play_in_plenty(famine *game) {
    vandal self = {{game->seed}, .hash_from = INT_MAX};
    assert_true(start_game(&self, game->threads, game->scene));
    game->requests_at_start = self.book.requests;
    for (int frame = 0; frame < FRAMES; frame++) {
        make_calls(&self, game->calls);
        step_world(&self);
        game->hashes[frame] = hz_world_hash(self.world);
    }
    game->requests = self.book.requests;
    end_game(&self);
}

// A call that is refused once is made again, and the game must go on as if nothing had happened.
// Only a step that says so may go another way. Returns whether one did.
static bool play_in_want(const famine *game, int first_refused, int last_refused) {
    vandal self = {{game->seed}, .book = {0, first_refused, last_refused, .filling = 0xff}};
    self.hash_from = first_refused - 24;
    bool has_world = start_game(&self, game->threads, game->scene);
    for (int frame = 0; has_world && frame < FRAMES && self.book.requests < first_refused;
         frame++) {
        make_calls(&self, game->calls);
        step_world(&self);
        if (self.short_steps == 0 && last_refused == first_refused) {
            assert_int_equal(hz_world_hash(self.world), game->hashes[frame]);
        }
    }
    if (has_world && last_refused > first_refused) {
        audit(self.world, self.twin);
        make_calls(&self, game->calls);
        step_world(&self);
    }
    bool was_short = self.short_steps > 0;
    self.book.last_refused = 0;
    if (has_world) {
        step_world(&self);
        audit(self.world, self.twin);
    }
    end_game(&self);
    return was_short;
}

// Alone, and with all that follow. To be quick, it does the latter for only a share of a large
// world's requests, and both for a share under the sanitizers.
static void refuse_each_request(famine game, bool from_start) {
    play_in_plenty(&game);
    int stride = IS_SANITIZED ? 7 : 1, short_games = 0;
    int first = from_start ? 1 : game.requests_at_start + 1;
    for (int request = first + game.seed % stride; request <= game.requests; request += stride) {
        seed_in_play = request;
        short_games += play_in_want(&game, request, request);
        if (game.threads < 2 || request % 4 == 0) {
            short_games += play_in_want(&game, request, INT_MAX);
        }
    }
    seed_in_play = 0;
    assert_true(short_games > 0);
}

TEST(any_request_may_be_refused_while_a_world_is_built) {
    refuse_each_request((famine){first_seed, .calls = 50}, true);
}

TEST(and_in_the_scene_with_every_feature) {
    hz_snapshot scene = scene_with(66, 4, 0);
    refuse_each_request((famine){first_seed, .calls = 12, .scene = &scene}, true);
    hz_snapshot_release(&scene);
}

// With enough bodies and bullets for every loop to be shared.
TEST(and_when_threads_share_its_steps) {
    hz_snapshot scene = scene_with(4, 1030, 16500);
    refuse_each_request((famine){first_seed, .threads = 2, .scene = &scene}, false);
    hz_snapshot_release(&scene);
}

static int name_the_culprit(void **state) {
    if (seed_in_play) {
        print_error("It failed at seed or request %d\n", seed_in_play);
    }
    return 0;
}

int main(int count, char **arguments) {
    if (count >= 3) {
        first_seed = (int)strtol(arguments[1], NULL, 10);
        last_seed = (int)strtol(arguments[2], NULL, 10);
    }
    if (count == 4) {
        cmocka_set_test_filter(arguments[3]);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_function_keeps_its_promises_whatever_it_is_given,
                                  name_the_culprit),
        cmocka_unit_test_teardown(any_request_may_be_refused_while_a_world_is_built,
                                  name_the_culprit),
        cmocka_unit_test_teardown(and_in_the_scene_with_every_feature, name_the_culprit),
        cmocka_unit_test_teardown(and_when_threads_share_its_steps, name_the_culprit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
