#include "input.h"

#include <SDL_keyboard.h>

#include <ctype.h>
#include <stdio.h>

_Static_assert((int)SDL_NUM_SCANCODES <= (int)MOUSE_LEFT, "keys come before the mouse's buttons");

void input_set_button(input_state *input, int button, bool down) {
    uint8_t *state = &input->buttons[button];
    if (down != ((*state & BUTTON_HELD) != 0)) {
        *state = (uint8_t)((*state ^ BUTTON_HELD) | (down ? BUTTON_PRESSED : BUTTON_RELEASED));
    }
}

void input_end_frame(input_state *input) {
    for (int i = 0; i < BUTTON_COUNT; i++) {
        input->buttons[i] &= BUTTON_HELD;
    }
    input->wheel = 0;
}

void input_button_name(int button, char name[BUTTON_NAME_SIZE]) {
    static const char *const MOUSE_NAMES[] = {"mouse_left", "mouse_middle", "mouse_right"};
    (void)snprintf(name, BUTTON_NAME_SIZE, "%s",
                   button >= MOUSE_LEFT ? MOUSE_NAMES[button - MOUSE_LEFT]
                                        : SDL_GetScancodeName((SDL_Scancode)button));
    for (char *letter = name; *letter; letter++) {
        *letter = (char)(*letter == ' ' ? '_' : tolower((unsigned char)*letter));
    }
}
