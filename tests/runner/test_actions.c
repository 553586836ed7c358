// Actions, as a game sees them, from keys and from SDL's virtual pads.
#include "testing.h"

#include "game.h"
#include "loop/pads.h"

#include <SDL.h>
#include <lauxlib.h>

static game_state game;
static pad_set pads;

static int open_game(void **state) {
    pads = (pad_set){0};
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); // real pads
    bool ok = SDL_Init(SDL_INIT_GAMECONTROLLER) == 0;
    return ok && game_open(&game, ROOT "/tests/runner/actions_game.lua") ? 0 : -1;
}

static int close_game(void **state) {
    game_close(&game);
    SDL_Quit();
    return 0;
}

// Gives what the Lua returns, or its error.
static const char *ask(const char *code) {
    static char answer[200];
    (void)luaL_dostring(game.lua, code);
    (void)snprintf(answer, sizeof answer, "%s", lua_tostring(game.lua, -1));
    lua_settop(game.lua, 0);
    return answer;
}

#define assert_action(name, expected)                                                              \
    assert_string_equal(ask("return describe '" name "'"), expected)

static void next_frame(void) {
    input_end_frame(&game.input);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        pads_take_event(&pads, &event, &game.input);
    }
}

static void set_key(int key, bool down) {
    next_frame();
    input_set_button(&game.input, key, down);
}

static SDL_Joystick *plug_in(void) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    next_frame();
    next_frame();
    return pad;
}

static void set_pad_button(SDL_Joystick *pad, int button, bool down) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, down), 0);
    next_frame();
}

static void tilt(SDL_Joystick *pad, double amount, double degrees) {
    double angle = degrees * HZ_PI / 180;
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 32767 * amount * cos(angle));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 32767 * amount * sin(angle));
    next_frame();
}

static hz_vec2 stick(void) {
    float x = strtof(ask("return hz.axis('left', 'right')"), NULL);
    return (hz_vec2){x, strtof(ask("return hz.axis('up', 'down')"), NULL)};
}

TEST(an_action_is_one_button_however_many_keys_hold_it) {
    set_key(SDL_SCANCODE_SPACE, true);
    assert_action("fire", "held pressed");
    set_key(SDL_SCANCODE_Z, true);
    assert_action("fire", "held");
    assert_action("z", "held pressed");
    assert_action("any", "held pressed");
    set_key(SDL_SCANCODE_SPACE, false);
    assert_action("fire", "held");
    set_key(SDL_SCANCODE_Z, false);
    assert_action("fire", "released");
    next_frame();
    assert_action("fire", "");
    assert_action("any", "");
}

TEST(a_tap_within_a_frame_is_not_lost) {
    set_key(MOUSE_LEFT, true);
    input_set_button(&game.input, MOUSE_LEFT, false);
    assert_action("jump", "pressed released");
}

TEST(declared_actions_replace_defaults_and_can_be_assigned) {
    set_key(SDL_SCANCODE_X, true);
    assert_action("bomb", "");
    set_key(SDL_SCANCODE_B, true);
    assert_action("bomb", "held pressed");
    assert_string_equal(ask("game.actions = { fire = 'b' } return game.actions.fire"), "b");
    assert_action("fire", "held pressed");
    assert_action("bomb", "held");
    assert_contains(ask("hz.held 'jump'"), "unknown action or key 'jump'");
}

TEST(bad_actions_are_named_and_change_nothing) {
    assert_contains(ask("game.actions = { fire = 'spcae' }"), "key 'spcae'; did you mean 'space'?");
    assert_contains(ask("game.actions = { fire = { 'z', 3 } }"), "actions.fire[2] must be a name");
    assert_contains(ask("game.actions = { 'z' }"), "actions must be a table such as");
    assert_contains(ask("game.actions = { help = 'f1' }"), "'f1' is one of the program's own keys");
    assert_contains(ask("hz.held 'jumb'"), "did you mean 'jump'?");
    assert_contains(ask("hz.axis 'left'"), "the positive action is missing");
}

TEST(opposite_keys_cancel) {
    set_key(SDL_SCANCODE_LEFT, true);
    set_key(SDL_SCANCODE_DOWN, true);
    assert_vec2_near(stick(), -1, 1, 0);
    set_key(SDL_SCANCODE_RIGHT, true);
    assert_vec2_near(stick(), 0, 1, 0);
}

TEST(pads_keep_their_places_and_let_go_when_unplugged) {
    SDL_Joystick *first = plug_in(), *second = plug_in();
    set_pad_button(first, SDL_CONTROLLER_BUTTON_A, true);
    assert_action("fire", "held pressed");
    assert_action("pad1_a", "held pressed");
    assert_action("pad2_a", "");

    assert_int_equal(SDL_JoystickDetachVirtual(0), 0);
    next_frame();
    assert_action("fire", "released");
    set_pad_button(second, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    assert_action("pad2_left", "held pressed");
    assert_action("left", "held pressed");
    set_pad_button(plug_in(), SDL_CONTROLLER_BUTTON_START, true);
    assert_action("pad1_start", "held pressed");
}

TEST(a_stick_has_a_round_dead_zone_and_eight_ways) {
    SDL_Joystick *pad = plug_in();
    tilt(pad, 0.24, 40);
    assert_action("any", "");
    assert_vec2_near(stick(), 0, 0, 0);
    tilt(pad, 0.6, 15);
    assert_action("right", "held pressed");
    assert_action("down", "");
    assert_vec2_near(stick(), 0.5 * cosf(HZ_PI / 12), 0.5 * sinf(HZ_PI / 12), 0.005);
    tilt(pad, 1, 210);
    assert_action("right", "released");
    assert_action("left", "held pressed");
    assert_action("up", "held pressed");
    assert_vec2_near(stick(), -sqrt(0.75), -0.5, 0.005);
}

TEST(a_trembling_stick_presses_once) {
    SDL_Joystick *pad = plug_in();
    tilt(pad, 0.31, 0);
    assert_action("right", "held pressed");
    for (int i = 0; i < 4; i++) {
        tilt(pad, i % 2 ? 0.31 : 0.28, 0);
        assert_action("right", "held");
    }
}

TEST(a_trigger_is_a_button) {
    SDL_Joystick *pad = plug_in();
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    next_frame();
    assert_action("pad_right_trigger", "held pressed");
    assert_action("pad_left_trigger", "");
}

#define IN_GAME(test) cmocka_unit_test_setup_teardown(test, open_game, close_game)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_GAME(an_action_is_one_button_however_many_keys_hold_it),
        IN_GAME(a_tap_within_a_frame_is_not_lost),
        IN_GAME(declared_actions_replace_defaults_and_can_be_assigned),
        IN_GAME(bad_actions_are_named_and_change_nothing),
        IN_GAME(opposite_keys_cancel),
        IN_GAME(pads_keep_their_places_and_let_go_when_unplugged),
        IN_GAME(a_stick_has_a_round_dead_zone_and_eight_ways),
        IN_GAME(a_trembling_stick_presses_once),
        IN_GAME(a_trigger_is_a_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
