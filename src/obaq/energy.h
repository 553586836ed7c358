// Keeps a bounce between two bodies from giving back more energy than came in.
#ifndef OBAQ_ENERGY_H
#define OBAQ_ENERGY_H

#include "layer.h"

// For the contact hook, which sees the speeds that a beat starts with.
void note_meeting(obaq_body *body, const obaq_body *other, bool bounces);

// Something else has driven the body in this beat, so it may gain energy.
static inline void note_outside_push(obaq_body *body) {
    body->meeting.is_disturbed = true;
}

void take_back_gains(int steps); // after the engine's step

#endif
