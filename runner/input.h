// The keys, the mouse and the pads, as one frame of play sees them.
#ifndef RUNNER_INPUT_H
#define RUNNER_INPUT_H

#include <hazumi/math.h>

// A pad's buttons. Each direction of a stick is one too.
enum {
    PAD_TRIGGERS = 15,    // left, right. Before them come those of SDL_GameControllerButton
    PAD_LEFT_STICK = 17,  // left, right, up, down
    PAD_RIGHT_STICK = 21, // the same
    BUTTONS_PER_PAD = 32,
    PAD_COUNT = 4,
};

// Buttons are numbered by SDL's scancodes, with the mouse's and the pads' after them. Replays store
// these numbers, so none may ever change.
enum {
    MOUSE_LEFT = 512,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    FIRST_PAD_BUTTON = 544,
    BUTTON_COUNT = FIRST_PAD_BUTTON + PAD_COUNT * BUTTONS_PER_PAD,
};

enum { BUTTON_HELD = 1, BUTTON_PRESSED = 2, BUTTON_RELEASED = 4 };

enum { FULL_LEVEL = 255, BUTTON_NAME_SIZE = 32 };

typedef struct input_state {
    uint8_t buttons[BUTTON_COUNT];
    uint8_t levels[BUTTON_COUNT]; // how far each is pushed: for a key, 0 or FULL_LEVEL
    hz_vec2 mouse;                // on the screen, in whole pixels
    int wheel;                    // notches away from the user. It and the mouse fit in 16 bits
} input_state;

void input_set_button(input_state *input, int button, bool down);
void input_set_level(input_state *input, int button, bool down, uint8_t level);

// Takes on another state, with the presses and releases that are needed to get there.
void input_follow(input_state *input, const input_state *wanted);

// Forgets presses, releases and the wheel, once a frame has seen them.
void input_end_frame(input_state *input);

// A name such as "a", "mouse_left" or "pad2_start", or "" for a number that no button has.
void input_button_name(int button, char name[BUTTON_NAME_SIZE]);

// What follows "pad_" in the name of a button, from 0 to BUTTONS_PER_PAD - 1; or NULL.
const char *input_pad_button_name(int pad_button);

// The program takes these keys for itself, and no game sees them.
bool input_is_reserved(int button);

#endif
