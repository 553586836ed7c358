#include "bind/body_patterns.h"

#include "bind/body.h"
#include "bind/vec2.h"
#include "bind/world.h"

static hz_cursor get_cursor(lua_State *L, void *owner, int index) {
    return hz_body_cursor(world_of(L), ((const body_object *)owner)->handle, index);
}

static void set_cursor(lua_State *L, void *owner, int index, const hz_cursor *cursor) {
    hz_body_set_cursor(world_of(L), ((const body_object *)owner)->handle, index, cursor);
}

static const cursor_holder HOLDER = {&BODY_CLASS, HZ_MAX_CURSORS, true, get_cursor, set_cursor};

int body_play(lua_State *L) {
    return play_pattern(L, &HOLDER);
}

static hz_pose origin_of(lua_State *L, const void *body) {
    hz_pose origin = hz_body_pattern_origin(world_of(L), *(const hz_body *)body);
    check_library(L);
    return origin;
}

static void set_origin(lua_State *L, const void *body, hz_pose origin) {
    hz_body_set_pattern_origin(world_of(L), *(const hz_body *)body, origin);
    check_library(L);
}

static void take_origin(lua_State *L, int index, const char *name, void *body) {
    hz_vec2 position = read_vec2(L, index, name);
    set_origin(L, body, (hz_pose){position, origin_of(L, body).angle});
}

static void give_origin(lua_State *L, const void *body) {
    push_vec2(L, origin_of(L, body).position);
}

static void take_angle(lua_State *L, int index, const char *name, void *body) {
    float angle = read_number(L, index, name);
    set_origin(L, body, (hz_pose){origin_of(L, body).position, angle});
}

static void give_angle(lua_State *L, const void *body) {
    lua_pushnumber(L, origin_of(L, body).angle);
}

const value_type PATTERN_ORIGIN = {sizeof(hz_body), take_origin, give_origin};
const value_type PATTERN_ORIGIN_ANGLE = {sizeof(hz_body), take_angle, give_angle};
