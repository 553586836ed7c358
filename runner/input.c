#include "input.h"

#include <SDL_keyboard.h>

#include <ctype.h>
#include <stdio.h>

_Static_assert((int)SDL_NUM_SCANCODES <= (int)MOUSE_LEFT, "keys come before the mouse's buttons");

void input_set_level(input_state *input, int button, bool down, uint8_t level) {
    uint8_t *state = &input->buttons[button];
    if (down != ((*state & BUTTON_HELD) != 0)) {
        *state = (uint8_t)((*state ^ BUTTON_HELD) | (down ? BUTTON_PRESSED : BUTTON_RELEASED));
    }
    input->levels[button] = level;
}

void input_set_button(input_state *input, int button, bool down) {
    input_set_level(input, button, down, down ? FULL_LEVEL : 0);
}

void input_follow(input_state *input, const input_state *wanted) {
    for (int i = 0; i < BUTTON_COUNT; i++) {
        input_set_level(input, i, wanted->buttons[i] & BUTTON_HELD, wanted->levels[i]);
        input->buttons[i] |= wanted->buttons[i];
    }
    input->mouse = wanted->mouse;
    input->wheel = wanted->wheel;
}

void input_end_frame(input_state *input) {
    for (int i = 0; i < BUTTON_COUNT; i++) {
        input->buttons[i] &= BUTTON_HELD;
    }
    input->wheel = 0;
}

const char *input_pad_button_name(int pad_button) {
    // clang-format off
    static const char *const NAMES[BUTTONS_PER_PAD] = {
        "a", "b", "x", "y", "back", "guide", "start", "left_stick", "right_stick",
        "left_shoulder", "right_shoulder", "up", "down", "left", "right",
        [PAD_TRIGGERS] = "left_trigger", "right_trigger",
        [PAD_LEFT_STICK] = "left_stick_left", "left_stick_right", "left_stick_up", "left_stick_down",
        [PAD_RIGHT_STICK] =
            "right_stick_left", "right_stick_right", "right_stick_up", "right_stick_down",
    };
    // clang-format on
    return NAMES[pad_button];
}

void input_button_name(int button, char name[BUTTON_NAME_SIZE]) {
    static const char *const MOUSE_NAMES[] = {"mouse_left", "mouse_middle", "mouse_right"};
    int on_pads = button - FIRST_PAD_BUTTON;
    name[0] = '\0';
    if (button <= MOUSE_RIGHT) {
        (void)snprintf(name, BUTTON_NAME_SIZE, "%s",
                       button >= MOUSE_LEFT ? MOUSE_NAMES[button - MOUSE_LEFT]
                                            : SDL_GetScancodeName((SDL_Scancode)button));
    } else if (on_pads >= 0 && input_pad_button_name(on_pads % BUTTONS_PER_PAD)) {
        (void)snprintf(name, BUTTON_NAME_SIZE, "pad%d_%s", on_pads / BUTTONS_PER_PAD + 1,
                       input_pad_button_name(on_pads % BUTTONS_PER_PAD));
    }
    for (char *letter = name; *letter; letter++) {
        *letter = (char)(*letter == ' ' ? '_' : tolower((unsigned char)*letter));
    }
}

bool input_is_reserved(int button) {
    return (button >= SDL_SCANCODE_F1 && button <= SDL_SCANCODE_F5) || button == SDL_SCANCODE_F11;
}
