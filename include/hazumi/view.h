// A view maps the world to the screen: screen = world * zoom + offset. It never affects play.
#ifndef HAZUMI_VIEW_H
#define HAZUMI_VIEW_H

#include "error.h"
#include "handles.h"
#include "math.h"

typedef struct hz_view {
    hz_vec2 zoom;   // pixels a unit. 0 stands for 1, and a negative one flips that axis
    hz_vec2 offset; // where the world's origin is on the screen
} hz_view;

HZ_API hz_vec2 hz_view_to_screen(hz_view view, hz_vec2 world_point);
HZ_API hz_vec2 hz_view_to_world(hz_view view, hz_vec2 screen_point);

// The view magnified by `factor`, with what is under `screen_point` staying there. A factor that is
// not a positive number leaves the view as it is.
HZ_API hz_view hz_view_zoom_about(hz_view view, hz_vec2 screen_point, float factor);

// The view that hz_world_draw uses.
HZ_API hz_view hz_world_view(const hz_world *world);
HZ_API hz_status hz_world_set_view(hz_world *world, hz_view view);

#endif
