// What a bound body does to those in its way when qpos moves it: a lift, a bat or a flipper.
#ifndef OBAQ_SHOVING_H
#define OBAQ_SHOVING_H

#include "layer.h"

void shove_bodies_ahead(const obaq_body *mover, hz_pose from); // it is at its new place

#endif
