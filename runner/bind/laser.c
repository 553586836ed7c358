#include "bind/laser.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/swarm.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"

static void aim_laser(lua_State *L, const laser_object *laser) {
    hz_world *world = game_of(L)->world;
    const hz_laser_def old = hz_laser_settings(world, laser->handle);
    hz_laser_def def = old;
    def.targets = aimed_groups(L, laser->aims, HITS, def.member_of);
    def.graze_targets = aimed_groups(L, laser->aims, GRAZES, def.member_of);
    def.clash_targets = aimed_groups(L, laser->aims, CLASHES, def.member_of);
    if (def.targets != old.targets || def.graze_targets != old.graze_targets ||
        def.clash_targets != old.clash_targets) {
        hz_laser_set_settings(world, laser->handle, &def);
    }
}

void aim_lasers(lua_State *L) {
    push_all_enrolled(L, &LASER_CLASS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        laser_object *laser = lua_touserdata(L, -1);
        if (hz_laser_exists(game_of(L)->world, laser->handle)) {
            aim_laser(L, laser);
        } else if (!laser->is_retired) {
            retire_object(L, &LASER_CLASS, laser->handle.id);
            laser->is_retired = true;
        }
    }
    lua_pop(L, 1);
}

static int make_laser(lua_State *L) {
    hz_world *world = world_of(L);
    const laser_object defaults = {.style = {.fill = {255, 255, 255, 255}},
                                   .appearance = NEW_APPEARANCE};
    lua_settop(L, 1);
    laser_object *laser = push_object(L, &LASER_CLASS, &defaults, 0);
    read_fields(L, 1, &LASER_CLASS, laser, 2);
    laser->handle = hz_laser_create(world, &laser->def);
    check_library(L);
    laser->def = hz_laser_settings(world, laser->handle);
    begin_appearance(L, &laser->appearance);
    enroll_object(L, 2, &LASER_CLASS, laser->handle.id);
    lua_settop(L, 2);
    return 1;
}

static int laser_destroy(lua_State *L) {
    const laser_object *laser = read_self(L, &LASER_CLASS);
    hz_laser_destroy(world_of(L), laser->handle);
    return 0;
}

static int laser_path(lua_State *L) {
    const laser_object *laser = read_self(L, &LASER_CLASS);
    hz_vec2 points[HZ_MAX_LASER_POINTS];
    push_vec2_list(L, points,
                   hz_laser_path(world_of(L), laser->handle, points, HZ_MAX_LASER_POINTS));
    return 1;
}

static void push_exists(lua_State *L, const void *self) {
    lua_pushboolean(L, hz_laser_exists(world_of(L), ((const laser_object *)self)->handle));
}

// The def's two fields, which follow each other.
typedef struct point_list {
    const hz_vec2 *points;
    int count;
} point_list;

_Static_assert(offsetof(hz_laser_def, point_count) - offsetof(hz_laser_def, points) ==
                   offsetof(point_list, count),
               "point_list must match hz_laser_def");

// The points are left on the stack, for the library to copy.
static void take_points(lua_State *L, int index, const char *name, void *value) {
    (void)name;
    point_list *list = value;
    list->points = read_points(L, index, 2, HZ_MAX_LASER_POINTS, &list->count);
}

static void give_points(lua_State *L, const void *value) {
    const point_list *list = value;
    push_vec2_list(L, list->points, list->count);
}

static void take_bullet(lua_State *L, int index, const char *name, void *value) {
    *(hz_bullet_handle *)value =
        lua_isnil(L, index) ? (hz_bullet_handle){0} : read_bullet_handle(L, index, name);
}

static void give_bullet(lua_State *L, const void *value) {
    const hz_bullet_handle *bullet = value;
    int index = hz_bullet_index(world_of(L), *bullet);
    if (index < 0) {
        lua_pushnil(L);
    } else {
        push_bullet(L, find_object(L, &SWARM_CLASS, bullet->swarm.id), index);
    }
}

static const value_type POINTS = {sizeof(point_list), take_points, give_points};
static const value_type CARRYING_BULLET = {sizeof(hz_bullet_handle), take_bullet, give_bullet};

static void set_settings(hz_world *world, hz_laser laser, hz_laser_def def) {
    hz_laser_set_settings(world, laser, &def);
}

LINK(SETTINGS, laser_object, def, hz_laser_settings, set_settings);

#define AT(member) offsetof(laser_object, member)

static const field FIELDS[] = {
    {"width", REQUIRED | LIVE, &POSITIVE, AT(def.width), &SETTINGS},
    {"length", LIVE, &NOT_NEGATIVE, AT(def.length), &SETTINGS},
    {"points", LIVE, &POINTS, AT(def.points), &SETTINGS},
    {"trail", LIVE, &NATURAL, AT(def.trail), &SETTINGS},
    {"position", LIVE, &VEC2, AT(def.position), &SETTINGS},
    {"angle", LIVE, &NUMBER, AT(def.angle), &SETTINGS},
    {"speed", LIVE, &NUMBER, AT(def.speed), &SETTINGS},
    {"angular_velocity", LIVE, &NUMBER, AT(def.angular_velocity), &SETTINGS},
    {"body", LIVE, &BODY, AT(def.body), &SETTINGS},
    {"bullet", LIVE, &CARRYING_BULLET, AT(def.bullet), &SETTINGS},
    {"delay", LIVE, &NATURAL, AT(def.delay), &SETTINGS},
    {"lifetime", LIVE, &INTEGER, AT(def.lifetime), &SETTINGS},
    {"stopped_by", LIVE, &GROUPS, AT(def.stopped_by), &SETTINGS},
    {"graze_distance", LIVE, &NOT_NEGATIVE, AT(def.graze_distance), &SETTINGS},
    {"group", LIVE, &GROUPS, AT(def.member_of), &SETTINGS},
    AIM_FIELDS(laser_object),
    {"color", LIVE, &COLOR, AT(style.fill), NULL},
    {"outline", LIVE, &OUTLINE, AT(style.outline), NULL},
    {"glow", LIVE, &GLOW, AT(style.glow), NULL},
    BLEND_FIELDS(laser_object),
    {"user_data", LIVE, &ANY_VALUE, 0, NULL},
    {"exists", COMPUTED(push_exists)},
    {0},
};

static const luaL_Reg METHODS[] = {{"path", laser_path}, {"destroy", laser_destroy}, {0}};

const object_class LASER_CLASS = {"Laser", sizeof(laser_object), FIELDS, METHODS};

void open_laser(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"laser", make_laser}, {0}};
    open_stage_class(L, &LASER_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
