// The playground's pages, played with made-up input.
#include "testing.h"

#include "game.h"

static int button_named(const char *wanted) {
    char name[BUTTON_NAME_SIZE] = "";
    int button = -1;
    while (strcmp(name, wanted) != 0) {
        assert_true(++button < BUTTON_COUNT);
        input_button_name(button, name);
    }
    return button;
}

static void play(game_state *game, int frames) {
    for (int i = 0; i < frames; i++) {
        assert_true(game_play_frame(game));
    }
}

static void hold(game_state *game, const char *key, int frames) {
    input_set_button(&game->input, button_named(key), true);
    play(game, frames);
    input_set_button(&game->input, button_named(key), false);
    play(game, 1);
}

static int open_playground(void **state) {
    static game_state game;
    *state = &game;
    return game_open(&game, ROOT "/games/playground") ? 0 : -1;
}

static int close_playground(void **state) {
    game_close(*state);
    return 0;
}

// The last body of a type that is lower on the screen than `top`.
static hz_body last_body(game_state *game, hz_body_type type, float top) {
    hz_body last = {0};
    for (hz_body body = {0}; (body = hz_world_next_body(game->world, body)).id;) {
        bool fits = hz_body_type_of(game->world, body) == type &&
                    hz_body_position(game->world, body).y > top;
        last = fits ? body : last;
    }
    return last;
}

TEST(the_bridge_bears_a_boulder_and_snaps_under_a_hard_pull) {
    game_state *game = *state;
    int joints = hz_world_counts_of(game->world).joints;
    hold(game, "space", 240);
    assert_int_equal(hz_world_counts_of(game->world).joints, joints);
    game->input.mouse = (hz_vec2){300, 342};
    input_set_button(&game->input, MOUSE_LEFT, true);
    play(game, 1);
    assert_int_equal(hz_world_counts_of(game->world).joints, joints + 1);
    game->input.mouse = (hz_vec2){300, 700};
    hold(game, "mouse_left", 60);
    assert_true(hz_world_counts_of(game->world).joints < joints);
}

TEST(the_car_drives_off) {
    game_state *game = *state;
    hold(game, "3", 30);
    hold(game, "right", 240);
    assert_true(camera_view(game->stage->view).offset.x < -500);
}

TEST(the_hero_jumps_onto_a_ledge_and_drops_through_it) {
    game_state *game = *state;
    hold(game, "4", 30);
    hz_body hero = last_body(game, HZ_KINEMATIC, 500);
    hold(game, "right", 30);
    hold(game, "up", 70);
    assert_near(hz_body_position(game->world, hero).y, 520 - 18, 1);
    hold(game, "down", 60);
    assert_near(hz_body_position(game->world, hero).y, 640 - 18, 1);
}

TEST(every_page_takes_every_key_and_a_drag) {
    const char *const keys[] = {"space", "mouse_right", "down", "up", "left", "mouse_left"};
    game_state *game = *state;
    for (int page = 1; page <= 7; page++) {
        assert_int_equal(game->title[0], '0' + page);
        play(game, 60);
        for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
            hz_vec2 place = hz_body_position(game->world, last_body(game, HZ_DYNAMIC, -INFINITY));
            game->input.mouse = hz_view_to_screen(camera_view(game->stage->view), place);
            hold(game, keys[i], 10);
        }
        input_set_button(&game->input, MOUSE_LEFT, true);
        hold(game, "tab", 1);
        input_set_button(&game->input, MOUSE_LEFT, false);
    }
    assert_int_equal(game->title[0], '1');
}

#define PLAYED(test) cmocka_unit_test_setup_teardown(test, open_playground, close_playground)

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYED(the_bridge_bears_a_boulder_and_snaps_under_a_hard_pull),
        PLAYED(the_car_drives_off),
        PLAYED(the_hero_jumps_onto_a_ledge_and_drops_through_it),
        PLAYED(every_page_takes_every_key_and_a_drag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
