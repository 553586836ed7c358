#include "bind/playing.h"

#include "bind/body.h"
#include "bind/holders.h"
#include "bind/swarm.h"
#include "bind/track.h"
#include "bind/tuple.h"
#include "bind/vec2.h"
#include "bind/world.h"

static hz_cursor get_of_body(lua_State *L, void *owner, int place) {
    return hz_body_cursor(world_of(L), ((const body_object *)owner)->handle, place);
}

static void set_of_body(lua_State *L, void *owner, int place, const hz_cursor *cursor) {
    hz_body_set_cursor(world_of(L), ((const body_object *)owner)->handle, place, cursor);
}

static const cursor_holder BODY_HOLDER = {get_of_body, set_of_body};

// An object that follows a Track plays its patterns on that, which this puts in its place.
static bool yields_to_track(lua_State *L, const body_object *body) {
    if (body->life.track) {
        push_kept(L, 1, "track");
        lua_replace(L, 1);
    }
    return body->life.track != NULL;
}

int body_play(lua_State *L) {
    return yields_to_track(L, read_self(L, &BODY_CLASS))
               ? track_play(L)
               : play_pattern(L, &BODY_HOLDER, HZ_AXIS_ANGLE);
}

void push_body_cursors(lua_State *L, const void *self) {
    if (yields_to_track(L, self)) {
        push_track_cursors(L, NULL);
    } else {
        push_cursors(L, &BODY_HOLDER);
    }
}

static hz_pose origin_of(lua_State *L, const body_object *body) {
    hz_pose origin = hz_body_pattern_origin(world_of(L), body->handle);
    check_library(L);
    const hz_track *track = body->life.track;
    if (track) {
        const float *values = track->pattern_origin;
        origin = (hz_pose){{values[0], values[1]}, values[track->dimensions - 1]};
    }
    return origin;
}

static void set_origin(lua_State *L, const body_object *body, hz_pose origin) {
    hz_body_set_pattern_origin(world_of(L), body->handle, origin);
    check_library(L);
    hz_track *track = body->life.track;
    if (track) {
        track->pattern_origin[0] = origin.position.x;
        track->pattern_origin[1] = origin.position.y;
        track->pattern_origin[track->dimensions - 1] = origin.angle;
    }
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

const value_type PATTERN_ORIGIN = {0, take_origin, give_origin};
const value_type PATTERN_ORIGIN_ANGLE = {0, take_angle, give_angle};

static hz_cursor get_of_bullet(lua_State *L, void *owner, int place) {
    hz_swarm swarm;
    int index = find_bullet(L, owner, &swarm);
    return hz_swarm_cursor(world_of(L), swarm, index, place);
}

static void set_of_bullet(lua_State *L, void *owner, int place, const hz_cursor *cursor) {
    hz_swarm swarm;
    int index = find_bullet(L, owner, &swarm);
    hz_swarm_set_cursor(world_of(L), swarm, index, 1, place, cursor);
}

static const cursor_holder BULLET_HOLDER = {get_of_bullet, set_of_bullet};

// Taking a Bullet's handle makes it, and so its Cursors, last as long as the bullet.
int bullet_play(lua_State *L) {
    self_bullet_handle(L);
    return play_pattern(L, &BULLET_HOLDER, NO_ANGLE);
}

static void push_bullet_cursors(lua_State *L, const void *value) {
    (void)value;
    self_bullet_handle(L);
    push_cursors(L, &BULLET_HOLDER);
}

// One cursor may stand alone.
static void take_cursors(lua_State *L, int index, const char *name, void *value) {
    if (!lua_istable(L, index)) {
        fail_type(L, index, name, "a cursor such as {velocity = \"(4,0,30)\"}, or a list of them");
    }
    bool is_list = lua_rawlen(L, index) > 0;
    int count = is_list ? read_length(L, index, name, "cursors", 1, HZ_MAX_CURSORS) : 1;
    hz_cursor *items = lua_newuserdatauv(L, (size_t)count * sizeof *items, 0);
    for (int i = 0; i < count; i++) {
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        if (is_list) {
            lua_rawgeti(L, index, i + 1);
        }
        items[i] = read_cursor(L, is_list ? lua_gettop(L) : index, NO_ANGLE);
    }
    *(given_cursors *)value = (given_cursors){items, count};
}

const value_type BULLET_CURSORS = {sizeof(given_cursors), take_cursors, push_bullet_cursors};

void give_cursors(lua_State *L, hz_swarm swarm, int count, given_cursors given) {
    for (int i = 0; i < given.count; i++) {
        int first = hz_swarm_columns(world_of(L), swarm).count - count;
        hz_swarm_set_cursor(world_of(L), swarm, first, count, i, &given.items[i]);
        check_library(L);
    }
}
