// Game controllers, as they are plugged in and out.
#ifndef RUNNER_LOOP_PADS_H
#define RUNNER_LOOP_PADS_H

#include "input.h"

#include <SDL_events.h>

// A new pad takes the first free place, and keeps it until it is unplugged.
typedef struct pad_set {
    SDL_GameController *devices[PAD_COUNT];
} pad_set;

// Ignores the events that are not a controller's. SDL_Quit closes the devices.
void pads_take_event(pad_set *pads, const SDL_Event *event, input_state *input);

#endif
