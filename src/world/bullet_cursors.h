// Cursors on bullets: the two halves of a frame, before the bullets move and after.
#ifndef HZ_WORLD_BULLET_CURSORS_H
#define HZ_WORLD_BULLET_CURSORS_H

#include "swarm/troupes.h"

void hz_drive_bullets(hz_world *world);
void hz_advance_bullet_cursors(hz_world *world);

#endif
