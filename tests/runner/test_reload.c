// Where a reload leads, and when the watch asks for one.
#define _POSIX_C_SOURCE 200809L

#include "testing.h"

#include "loop/reload.h"
#include "loop/watch.h"
#include "model/state.h"

#include <SDL_scancode.h>

#include <stdlib.h>
#include <unistd.h>

static const double NO_TIME = -1, ALL_THE_TIME = 1e9;

static char folder[] = "/tmp/hazumi_reload_XXXXXX";
static const run_options OPTIONS = {.game = "game.lua", .frames = -1, .seed = -1};
static session run;

// A press of fire leads from the title to the second stage, and scores there.
typedef struct edit {
    const char *title_key, *stage;
    int points, points_to_win;
} edit;

static const edit ORIGINAL = {"fire", "one", 1, 100};

static void save(edit game) {
    FILE *file = fopen("game.lua", "w");
    assert_non_null(file);
    (void)fprintf(
        file,
        "return hz.game { start = 'title', state = { score = 0, luck = math.random(0) }, stages = {"
        "  title = { links = { go = '%s' }, on_frame = function(stage)"
        "    if hz.pressed '%s' then hz.state.score = 50 stage:go 'go' end end },"
        "  %s = { links = { won = 'ending', pause = 'menu' }, on_frame = function(stage)"
        "    if hz.pressed 'fire' then hz.state.score = hz.state.score + 10 // %d end"
        "    if hz.state.score >= %d then stage:go 'won' end"
        "    if hz.pressed 'pause' then stage:go 'pause' end end },"
        "  menu = { overlay = true }, ending = {} } }",
        game.stage, game.title_key, game.stage, game.points, game.points_to_win);
    assert_int_equal(fclose(file), 0);
}

static void tap_and_play(int key, int frames) {
    input_set_button(&run.live, key, true);
    input_set_button(&run.live, key, false);
    while (frames-- > 0) {
        assert_true(session_play_frame(&run));
    }
}

static void assert_place(const char *stage, int frame, int score) {
    assert_string_equal(run.game.stage->name, stage);
    assert_int_equal(run.game.stage->frame, frame);
    push_state(run.game.lua);
    lua_getfield(run.game.lua, -1, "score");
    assert_int_equal(lua_tointeger(run.game.lua, -1), score);
    lua_pop(run.game.lua, 2);
}

static int play_into_stage(void **state) {
    save(ORIGINAL);
    run = (session){.options = &OPTIONS};
    assert_true(session_begin(&run));
    tap_and_play(SDL_SCANCODE_A, 7);
    tap_and_play(SDL_SCANCODE_SPACE, 11);
    tap_and_play(SDL_SCANCODE_SPACE, 10);
    tap_and_play(SDL_SCANCODE_SPACE, 10);
    assert_place("one", 30, 70);
    return 0;
}

static int close_session(void **state) {
    session_close(&run);
    return remove("game.lua");
}

TEST(the_same_game_comes_back_bit_for_bit_with_its_seed_and_its_menu) {
    tap_and_play(SDL_SCANCODE_ESCAPE, 5);
    uint64_t hash = game_hash(&run.game);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(reload_session(&run, ALL_THE_TIME), ARRIVED_BY_WHOLE_RUN);
        assert_place("menu", 4, 70);
        assert_int_equal(game_hash(&run.game), hash);
    }
}

TEST(a_change_applies_to_the_whole_run) {
    save((edit){"fire", "one", 2, 100});
    assert_int_equal(reload_session(&run, ALL_THE_TIME), ARRIVED_BY_WHOLE_RUN);
    assert_place("one", 30, 60);
}

TEST(a_stage_that_the_input_no_longer_reaches_is_played_by_itself) {
    save((edit){"start", "one", 1, 100});
    assert_int_equal(reload_session(&run, ALL_THE_TIME), ARRIVED_WITHIN_STAGE);
    assert_place("one", 30, 20);
    tap_and_play(SDL_SCANCODE_SPACE, 5);
    assert_int_equal(reload_session(&run, ALL_THE_TIME), ARRIVED_BY_WHOLE_RUN);
    assert_place("one", 35, 30);
}

TEST(a_stage_that_the_input_now_leaves_starts_afresh) {
    save((edit){"fire", "one", 1, 20});
    assert_int_equal(reload_session(&run, ALL_THE_TIME), ARRIVED_AT_STAGE_START);
    assert_place("one", 0, 0);
}

TEST(a_fresh_start_loses_nothing_that_was_saved) {
    assert_null(store_put(&run.game.store, "\"best\"", "70"));
    save((edit){"fire", "one", 1, 20});
    assert_int_equal(reload_session(&run, ALL_THE_TIME), ARRIVED_AT_STAGE_START);
    assert_non_null(store_find(&run.game.store, "\"best\""));
    assert_int_equal(remove(run.game.store.path), 0);
}

TEST(with_no_time_it_stays_in_the_stage) {
    assert_int_equal(reload_session(&run, NO_TIME), ARRIVED_WITHIN_STAGE);
    assert_place("one", 0, 0);
}

TEST(a_stage_may_be_renamed) {
    save((edit){"fire", "first", 1, 100});
    assert_int_equal(reload_session(&run, ALL_THE_TIME), ARRIVED_BY_WHOLE_RUN);
    assert_place("first", 30, 70);
}

TEST(errors_do_not_lose_the_way) {
    save((edit){"fire", "one", 0, 100});
    assert_int_equal(reload_session(&run, ALL_THE_TIME), ARRIVED_NOWHERE);
    assert_contains(run.game.message, "game.lua:1: attempt to");
    save((edit){"fire", "(", 1, 100});
    assert_int_equal(reload_session(&run, ALL_THE_TIME), ARRIVED_NOWHERE);
    save(ORIGINAL);
    assert_int_equal(reload_session(&run, ALL_THE_TIME), ARRIVED_BY_WHOLE_RUN);
    assert_place("one", 30, 70);
}

TEST(the_watch_waits_for_other_bytes_and_for_the_editor_to_finish) {
    watch eye = {0};
    save(ORIGINAL);
    for (int i = 0; i < 3; i++) {
        assert_false(watch_finds_change(&eye, &run.game.source));
    }
    save((edit){"fire", "one", 10, 100});
    assert_false(watch_finds_change(&eye, &run.game.source));
    save((edit){"fire", "one", 100, 100});
    assert_false(watch_finds_change(&eye, &run.game.source));
    assert_true(watch_finds_change(&eye, &run.game.source));
    watch_clear(&eye);
}

static int enter_folder(void **state) {
    return !mkdtemp(folder) || chdir(folder) || setenv("XDG_DATA_HOME", folder, 1);
}

static int remove_folder(void **state) {
    return rmdir("hazumi/saves") || rmdir("hazumi") || rmdir(folder);
}

#define IN_STAGE(test) cmocka_unit_test_setup_teardown(test, play_into_stage, close_session)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_STAGE(the_same_game_comes_back_bit_for_bit_with_its_seed_and_its_menu),
        IN_STAGE(a_change_applies_to_the_whole_run),
        IN_STAGE(a_stage_that_the_input_no_longer_reaches_is_played_by_itself),
        IN_STAGE(a_stage_that_the_input_now_leaves_starts_afresh),
        IN_STAGE(a_fresh_start_loses_nothing_that_was_saved),
        IN_STAGE(with_no_time_it_stays_in_the_stage),
        IN_STAGE(a_stage_may_be_renamed),
        IN_STAGE(errors_do_not_lose_the_way),
        IN_STAGE(the_watch_waits_for_other_bytes_and_for_the_editor_to_finish),
    };
    return cmocka_run_group_tests(tests, enter_folder, remove_folder);
}
