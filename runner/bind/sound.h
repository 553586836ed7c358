// Sounds, which hz.sound makes from files and hz.tune from notation.
#ifndef RUNNER_BIND_SOUND_H
#define RUNNER_BIND_SOUND_H

#include "script/class.h"
#include "sound/sound.h"

extern const value_type VOLUME; // float, from 0 to 1

// Pops a userdata that begins with a sound_data, and pushes a Sound that keeps it.
void wrap_sound(lua_State *L, float volume);

#endif
