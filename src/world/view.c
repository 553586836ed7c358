// The public functions of views.
#include "world/view.h"

#include "world/world.h"

hz_vec2 hz_view_to_screen(hz_view view, hz_vec2 world_point) {
    return hz_project(hz_view_with_defaults(view), world_point);
}

hz_vec2 hz_view_to_world(hz_view view, hz_vec2 screen_point) {
    hz_vec2 zoom = hz_view_with_defaults(view).zoom;
    hz_vec2 from_origin = hz_vec2_sub(screen_point, view.offset);
    return (hz_vec2){from_origin.x / zoom.x, from_origin.y / zoom.y};
}

hz_view hz_view_zoom_about(hz_view view, hz_vec2 screen_point, float factor) {
    if (!hz_check_positive(NULL, "factor", factor)) {
        return view;
    }
    return (hz_view){
        .zoom = hz_vec2_scale(hz_view_with_defaults(view).zoom, factor),
        .offset = hz_advance(screen_point, hz_vec2_sub(view.offset, screen_point), factor),
    };
}

hz_view hz_world_view(const hz_world *world) {
    return world ? hz_view_with_defaults(world->view) : (hz_view){0};
}

static bool check_zoom(hz_error *error, const char *name, float zoom) {
    const float least = 1 / HZ_MAX_MAGNITUDE;
    return hz_check_number(error, name, zoom) &&
           (zoom == 0 || fabsf(zoom) >= least ||
            hz_fail(error, HZ_BAD_ARGUMENT, "%s is %g; its size must be at least %g", name,
                    (double)zoom, (double)least));
}

hz_status hz_world_set_view(hz_world *world, hz_view view) {
    if (!world || !check_zoom(&world->error, "zoom.x", view.zoom.x) ||
        !check_zoom(&world->error, "zoom.y", view.zoom.y) ||
        !hz_check_vec2(&world->error, "offset", view.offset)) {
        return HZ_REPORT(world);
    }
    world->view = view;
    return HZ_OK;
}
