#ifndef HZ_WORLD_SETTINGS_H
#define HZ_WORLD_SETTINGS_H

#include "physics/settings.h"

#include <hazumi/world.h>

// Checks a def's settings and fills in the defaults.
bool hz_read_settings(const hz_world_def *def, hz_settings *settings, hz_error *error);

#endif
