// OBAQ's bounce and friction, which depend on weight and speed, through the contact hook.
#ifndef OBAQ_FEEL_H
#define OBAQ_FEEL_H

#include "layer.h"

// For contacts that are too slow for the hook.
hz_material resting_material(const obaq_body *body);

void install_feel(void);

// Gravity also decides which impacts are too slow to bounce.
void set_gravity(hz_vec2 gravity);

#endif
