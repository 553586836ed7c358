// The keys and the mouse, as one frame of play sees them.
#ifndef RUNNER_INPUT_H
#define RUNNER_INPUT_H

#include <hazumi/math.h>

// Buttons are numbered by SDL's scancodes, with the mouse's after them.
enum { MOUSE_LEFT = 512, MOUSE_MIDDLE, MOUSE_RIGHT, BUTTON_COUNT };

enum { BUTTON_HELD = 1, BUTTON_PRESSED = 2, BUTTON_RELEASED = 4 };

enum { BUTTON_NAME_SIZE = 32 };

typedef struct input_state {
    uint8_t buttons[BUTTON_COUNT];
    hz_vec2 mouse; // on the screen
    int wheel;     // notches away from the user
} input_state;

void input_set_button(input_state *input, int button, bool down);

// Forgets presses, releases and the wheel, once a frame has seen them.
void input_end_frame(input_state *input);

// A name such as "a", "left_shift" or "mouse_left", or "" for a number that no button has.
void input_button_name(int button, char name[BUTTON_NAME_SIZE]);

#endif
