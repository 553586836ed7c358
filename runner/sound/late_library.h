// Libraries that are loaded on first use. With all that they need in turn, SDL_mixer and FluidSynth
// add 6 ms to the start of a run, and most runs of tests and tools make no sound.
#ifndef RUNNER_SOUND_LATE_LIBRARY_H
#define RUNNER_SOUND_LATE_LIBRARY_H

#include <stdbool.h>

// For a list of functions, these give the members of a struct of pointers, and their names.
#define LATE_MEMBER(function) __typeof__ (&(function))(function);
#define LATE_NAME(function) #function,

// Fills in such a struct. `names` ends with NULL. SDL_GetError says why it failed.
bool load_late_library(const char *file, const char *const *names, void *functions);

#endif
