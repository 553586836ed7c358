// Lasers.
#ifndef RUNNER_BIND_LASER_H
#define RUNNER_BIND_LASER_H

#include "bind/aim.h"
#include "bind/appearance.h"
#include "paint/look.h"
#include "script/objects.h"

#include <hazumi/laser.h>

typedef struct laser_object {
    hz_laser handle;
    aim aims[REACH_KINDS];
    look style;
    appearance appearance;
    bool is_retired;
    hz_laser_def def; // a copy of the library's, loaded when it is wanted
} laser_object;

extern const object_class LASER_CLASS;

// Brings each laser's targets up to date before a step, and lets go of those that have ended.
void aim_lasers(lua_State *L);

#endif
