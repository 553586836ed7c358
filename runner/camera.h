// The game's view. It is kept in doubles and rounded when it is used, so that zooming in and out
// again by the same factors gives back the very view it began with.
#ifndef RUNNER_CAMERA_H
#define RUNNER_CAMERA_H

#include <hazumi/view.h>

typedef struct camera {
    double zoom;
    double x, y; // the offset
} camera;

hz_view camera_view(camera from);
camera camera_zoom_about(camera from, hz_vec2 screen_point, double factor);
camera camera_between(camera before, camera now, double fraction);

#endif
