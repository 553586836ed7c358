// games/sandbox, played with made-up input.
#include "testing.h"

#include "game.h"

static int open_sandbox(void **state) {
    static game_state game;
    *state = &game;
    return game_open(&game, ROOT "/games/sandbox") ? 0 : -1;
}

static int close_sandbox(void **state) {
    game_close(*state);
    return 0;
}

static void move_mouse(game_state *game, float x, float y, bool down) {
    game->input.mouse = (hz_vec2){x, y};
    input_set_button(&game->input, MOUSE_LEFT, down);
    assert_true(game_play_frame(game));
}

static hz_view turn_wheel(game_state *game, int notches) {
    game->input.wheel = notches;
    assert_true(game_play_frame(game));
    return camera_view(game->stage->view);
}

static int bodies_near(game_state *game, hz_vec2 point) {
    int count = 0;
    for (hz_body body = {0}; (body = hz_world_next_body(game->world, body)).id;) {
        count += hz_vec2_length(hz_vec2_sub(hz_body_position(game->world, body), point)) < 1;
    }
    return count;
}

TEST(it_keeps_a_hundred_thousand_bullets_that_hit_the_heap) {
    game_state *game = *state;
    while (game->frame < 900) {
        assert_true(game_play_frame(game));
        if (game->frame >= 400) {
            assert_in_range(hz_world_counts_of(game->world).bullets, 100000, 150000);
            assert_true(hz_world_hits(game->world).count > 0);
        }
    }
}

TEST(a_drag_pans_and_a_click_adds_a_shape) {
    game_state *game = *state;
    move_mouse(game, 100, 300, true);
    move_mouse(game, 130, 280, true);
    move_mouse(game, 130, 280, false);
    assert_vec2_near(camera_view(game->stage->view).offset, 30, -20, 0);
    assert_int_equal(bodies_near(game, (hz_vec2){100, 300}), 0);

    move_mouse(game, 128, 280, true);
    move_mouse(game, 130, 280, true);
    move_mouse(game, 130, 280, false);
    assert_vec2_near(camera_view(game->stage->view).offset, 30, -20, 0);
    assert_int_equal(bodies_near(game, (hz_vec2){100, 300}), 1);
}

TEST(the_wheel_zooms_about_the_cursor_within_limits_and_returns_exactly) {
    game_state *game = *state;
    const hz_vec2 cursor = {317, 411};
    game->input.mouse = cursor;
    assert_near(turn_wheel(game, 1).zoom.x, 1.1, 1e-6);

    hz_view view = turn_wheel(game, 100);
    assert_near(view.zoom.x, pow(1.1, 24), 1e-5);
    assert_vec2_near(hz_view_to_world(view, cursor), cursor.x, cursor.y, 1e-3);
    assert_near(turn_wheel(game, -100).zoom.x, pow(1.1, -24), 1e-7);

    view = turn_wheel(game, 24);
    assert_vec2_near(view.zoom, 1, 1, 0);
    assert_vec2_near(view.offset, 0, 0, 0);
}

#define IN_SANDBOX(test) cmocka_unit_test_setup_teardown(test, open_sandbox, close_sandbox)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SANDBOX(it_keeps_a_hundred_thousand_bullets_that_hit_the_heap),
        IN_SANDBOX(a_drag_pans_and_a_click_adds_a_shape),
        IN_SANDBOX(the_wheel_zooms_about_the_cursor_within_limits_and_returns_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
