// Destroying the bodies that have left their borders.
#ifndef HZ_PHYSICS_BORDERS_H
#define HZ_PHYSICS_BORDERS_H

#include "physics/bodies.h"

// False if there was no memory for an event.
bool hz_remove_strays(hz_physics *physics, hz_error *error);

// Is either body the other's border?
static inline bool hz_is_border_pair(const hz_body_table *bodies, int a, int b) {
    return (hz_bit(bodies->bordered, a) &&
            bodies->infos[a].border.id == hz_body_handle(bodies, b).id) ||
           (hz_bit(bodies->bordered, b) &&
            bodies->infos[b].border.id == hz_body_handle(bodies, a).id);
}

#endif
