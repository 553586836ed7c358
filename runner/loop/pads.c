#include "loop/pads.h"

#include <math.h>

_Static_assert((int)SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1 == (int)PAD_TRIGGERS,
               "a pad's first buttons are SDL's");

// As fractions of full travel. A worn stick neither rests at 0 nor reaches 1.
static const float DEAD_ZONE = 0.25f, FULL_TILT = 0.95f;

// A stick holds the directions within 67.5 degrees of its own, so that all eight ways are as wide.
static const float LEAST_COSINE = 0.383f;

// It takes this much more to press than to go on holding, so that a tremor presses only once.
static const float MARGIN = 0.05f;

static int place_of(const pad_set *pads, SDL_JoystickID id) {
    const SDL_GameController *device = SDL_GameControllerFromInstanceID(id);
    for (int i = 0; device && i < PAD_COUNT; i++) {
        if (pads->devices[i] == device) {
            return i;
        }
    }
    return -1;
}

static void fill_free_places(pad_set *pads) {
    for (int index = 0, place = 0; index < SDL_NumJoysticks(); index++) {
        while (place < PAD_COUNT && pads->devices[place]) {
            place++;
        }
        if (place < PAD_COUNT && SDL_IsGameController(index) &&
            place_of(pads, SDL_JoystickGetDeviceInstanceID(index)) < 0) {
            pads->devices[place] = SDL_GameControllerOpen(index);
        }
    }
}

// `cosine` is that of the angle between the tilt and the button's direction.
static void set_tilt(input_state *input, int button, float tilt, float cosine) {
    float margin = input->buttons[button] & BUTTON_HELD ? 0 : MARGIN;
    bool down = tilt > DEAD_ZONE + margin && cosine > LEAST_COSINE + (margin - MARGIN);
    float strength = fminf(fmaxf((tilt - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 0), 1);
    input_set_level(input, button, down,
                    (uint8_t)lroundf(strength * fmaxf(cosine, 0) * FULL_LEVEL));
}

static float read_axis(SDL_GameController *device, int axis) {
    return (float)SDL_GameControllerGetAxis(device, (SDL_GameControllerAxis)axis) /
           SDL_JOYSTICK_AXIS_MAX;
}

static void read_stick(SDL_GameController *device, int x_axis, input_state *input, int left) {
    hz_vec2 stick = {read_axis(device, x_axis), read_axis(device, x_axis + 1)};
    float tilt = hz_vec2_length(stick);
    hz_vec2 way = tilt > 0 ? hz_vec2_scale(stick, 1 / tilt) : stick;
    const float cosines[] = {-way.x, way.x, -way.y, way.y};
    for (int i = 0; i < 4; i++) {
        set_tilt(input, left + i, tilt, cosines[i]);
    }
}

static void read_axes(SDL_GameController *device, input_state *input, int first_button) {
    read_stick(device, SDL_CONTROLLER_AXIS_LEFTX, input, first_button + PAD_LEFT_STICK);
    read_stick(device, SDL_CONTROLLER_AXIS_RIGHTX, input, first_button + PAD_RIGHT_STICK);
    for (int i = 0; i < 2; i++) {
        float pull = read_axis(device, SDL_CONTROLLER_AXIS_TRIGGERLEFT + i);
        set_tilt(input, first_button + PAD_TRIGGERS + i, pull, 1);
    }
}

static void take_pad_event(pad_set *pads, const SDL_Event *event, SDL_JoystickID id,
                           input_state *input) {
    int place = place_of(pads, id);
    if (place < 0) {
        return;
    }
    int first_button = FIRST_PAD_BUTTON + place * BUTTONS_PER_PAD;
    if (event->type == SDL_CONTROLLERAXISMOTION) {
        read_axes(pads->devices[place], input, first_button);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(pads->devices[place]);
        pads->devices[place] = NULL;
        for (int i = 0; i < BUTTONS_PER_PAD; i++) {
            input_set_button(input, first_button + i, false);
        }
        fill_free_places(pads);
    } else if (event->cbutton.button < PAD_TRIGGERS) {
        input_set_button(input, first_button + event->cbutton.button,
                         event->type == SDL_CONTROLLERBUTTONDOWN);
    }
}

void pads_take_event(pad_set *pads, const SDL_Event *event, input_state *input) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        fill_free_places(pads);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        take_pad_event(pads, event, event->cdevice.which, input);
        break;
    case SDL_CONTROLLERAXISMOTION:
        take_pad_event(pads, event, event->caxis.which, input);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        take_pad_event(pads, event, event->cbutton.which, input);
        break;
    default:
        break;
    }
}
