// hz.view.
#include "bind/bindings.h"
#include "bind/trail.h"
#include "bind/vec2.h"
#include "game.h"
#include "script/class.h"

#include <math.h>

static const double MIN_ZOOM = 1e-6, MAX_ZOOM = 1e6;

static const object_class VIEW_CLASS;

static void set_camera(lua_State *L, camera view) {
    if (view.zoom < MIN_ZOOM || view.zoom > MAX_ZOOM) {
        fail_with(L, "zoom would be %f; it must be from %f to %f", view.zoom, MIN_ZOOM, MAX_ZOOM);
    }
    if (fmax(fabs(view.x), fabs(view.y)) > HZ_MAX_MAGNITUDE) {
        fail_with(L, "offset would be (%f, %f), which is too far", view.x, view.y);
    }
    game_of(L)->stage->view = view;
}

static void load_view(lua_State *L, void *self) {
    *(hz_view *)self = camera_view(game_of(L)->stage->view);
}

static void store_view(lua_State *L, void *self, const field *changed) {
    const hz_view *given = self;
    camera view = game_of(L)->stage->view;
    if (changed->offset == offsetof(hz_view, offset)) {
        view.x = given->offset.x;
        view.y = given->offset.y;
    } else {
        view.zoom = given->zoom.x;
    }
    set_camera(L, view);
}

static hz_view self_view(lua_State *L) {
    read_self(L, &VIEW_CLASS);
    return camera_view(game_of(L)->stage->view);
}

static int view_to_screen(lua_State *L) {
    hz_view view = self_view(L);
    push_vec2(L, hz_view_to_screen(view, read_vec2(L, 2, "point")));
    return 1;
}

static int view_to_world(lua_State *L) {
    hz_view view = self_view(L);
    push_vec2(L, hz_view_to_world(view, read_vec2(L, 2, "point")));
    return 1;
}

static int view_zoom_about(lua_State *L) {
    read_self(L, &VIEW_CLASS);
    hz_vec2 point = read_vec2(L, 2, "point");
    set_camera(L, camera_zoom_about(game_of(L)->stage->view, point, read_double(L, 3, "factor")));
    return 0;
}

static const field_link CAMERA = {load_view, store_view};

static const field FIELDS[] = {
    {"zoom", READ | WRITE, &POSITIVE, offsetof(hz_view, zoom.x), &CAMERA},
    {"offset", READ | WRITE, &VEC2, offsetof(hz_view, offset), &CAMERA},
    {"afterimage", READ | WRITE, &AFTERIMAGE, 0, NULL},
    {0},
};

static const luaL_Reg METHODS[] = {
    {"to_screen", view_to_screen},
    {"to_world", view_to_world},
    {"zoom_about", view_zoom_about},
    {0},
};

static const object_class VIEW_CLASS = {"View", sizeof(hz_view), FIELDS, METHODS};

void open_view(lua_State *L) {
    open_class(L, &VIEW_CLASS);
    push_object(L, &VIEW_CLASS, &(hz_view){{0, 0}, {0, 0}}, 0);
    lua_setfield(L, -2, "view");
}
