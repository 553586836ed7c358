// Backdrops: pictures that repeat, scroll by themselves, and follow the view in part.
#ifndef RUNNER_BIND_BACKDROP_H
#define RUNNER_BIND_BACKDROP_H

#include "bind/appearance.h"
#include "script/objects.h"

typedef enum tiling { TILES_NONE, TILES_X, TILES_Y, TILES_BOTH } tiling;

typedef struct backdrop_object {
    appearance appearance;
    double x, y; // of its top left corner, in the stage's frame `since`
    int64_t since;
    hz_vec2 velocity;
    float parallax;
    tiling repeats;
    bool destroyed;
    hz_vec2 position; // loaded when it is wanted
} backdrop_object;

extern const object_class BACKDROP_CLASS;

#endif
