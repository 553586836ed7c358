// The arithmetic of views, inline for the draw list.
#ifndef HZ_WORLD_VIEW_H
#define HZ_WORLD_VIEW_H

#include <hazumi/view.h>

static inline hz_view hz_view_with_defaults(hz_view view) {
    hz_vec2 zoom = {view.zoom.x == 0 ? 1 : view.zoom.x, view.zoom.y == 0 ? 1 : view.zoom.y};
    return (hz_view){zoom, view.offset};
}

// The view's defaults must be filled in.
static inline hz_vec2 hz_project(hz_view view, hz_vec2 point) {
    return (hz_vec2){point.x * view.zoom.x + view.offset.x, point.y * view.zoom.y + view.offset.y};
}

#endif
