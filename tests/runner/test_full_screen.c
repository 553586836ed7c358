// Full screen, on SDL's dummy display: a real one needs a window manager for it.
#include "testing.h"

#include "window.h"

#include <SDL.h>

static const window_size GAME_SIZE = {300, 200};

static window *open_window(bool is_full_screen) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    window *screen = window_open("test", GAME_SIZE, is_full_screen);
    assert_non_null(screen);
    return screen;
}

static input_state press(window *screen, SDL_Scancode key, Uint16 modifiers) {
    input_state input = {0};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = modifiers}}});
    window_poll(screen, &input);
    return input;
}

// The dummy display does not shrink a window again, so SDL is asked too.
static bool fills_display(const window *screen) {
    SDL_Window *frame = NULL;
    for (Uint32 id = 1; !frame; id++) {
        frame = SDL_GetWindowFromID(id);
    }
    SDL_Rect display;
    assert_int_equal(SDL_GetDisplayBounds(0, &display), 0);
    return (SDL_GetWindowFlags(frame) & SDL_WINDOW_FULLSCREEN) &&
           window_measure(screen).width == display.w && window_measure(screen).height == display.h;
}

TEST(f11_and_alt_enter_switch_and_the_game_hears_neither) {
    window *screen = open_window(false);
    assert_false(fills_display(screen));
    assert_int_equal(press(screen, SDL_SCANCODE_F11, 0).buttons[SDL_SCANCODE_F11], 0);
    assert_true(fills_display(screen));
    assert_int_equal(press(screen, SDL_SCANCODE_RETURN, KMOD_LALT).buttons[SDL_SCANCODE_RETURN], 0);
    assert_false(fills_display(screen));
    assert_true(press(screen, SDL_SCANCODE_RETURN, 0).buttons[SDL_SCANCODE_RETURN] & BUTTON_HELD);
    assert_false(fills_display(screen));
    window_close(screen);
}

TEST(a_window_can_open_in_full_screen) {
    window *screen = open_window(true);
    assert_true(fills_display(screen));
    window_close(screen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f11_and_alt_enter_switch_and_the_game_hears_neither),
        cmocka_unit_test(a_window_can_open_in_full_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
