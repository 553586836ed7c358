// hz.character: the record is the library's own struct, which the game keeps.
#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/vec2.h"
#include "bind/world.h"

static const field SURFACE_FIELDS[] = {
    {"body", READ, &BODY, offsetof(hz_surface, body), NULL},
    {"collider", READ, &COLLIDER, offsetof(hz_surface, collider), NULL},
    {"point", READ, &VEC2, offsetof(hz_surface, point), NULL},
    {"normal", READ, &VEC2, offsetof(hz_surface, normal), NULL},
    {"velocity", READ, &VEC2, offsetof(hz_surface, velocity), NULL},
    {0},
};

static const object_class SURFACE_CLASS = {"Surface", sizeof(hz_surface), SURFACE_FIELDS, NULL};

static void give_surface(lua_State *L, const void *value) {
    if (((const hz_surface *)value)->body.id) {
        push_object(L, &SURFACE_CLASS, value, 0);
    } else {
        lua_pushnil(L);
    }
}

static void take_setting(lua_State *L, int index, const char *name, void *value) {
    *(float *)value = lua_isnil(L, index) ? 0 : really(read_not_negative(L, index, name));
}

static void give_setting(lua_State *L, const void *value) {
    float setting = *(const float *)value;
    if (setting == 0) {
        lua_pushnil(L);
    } else {
        lua_pushnumber(L, setting == HZ_ZERO ? 0 : setting);
    }
}

static void take_kinematic(lua_State *L, int index, const char *name, void *value) {
    hz_body body = read_body(L, index, name);
    hz_body_type type = hz_body_type_of(world_of(L), body);
    check_library(L);
    if (type != HZ_KINEMATIC) {
        fail_with(L, "%s must be kinematic; make it with type = \"kinematic\"", name);
    }
    *(hz_body *)value = body;
}

static const value_type SURFACE = {sizeof(hz_surface), NULL, give_surface};
static const value_type SETTING = {sizeof(float), take_setting, give_setting}; // nil is the default
static const value_type KINEMATIC_BODY = {sizeof(hz_body), take_kinematic, NULL};

#define AT(member) offsetof(hz_character, member)

static const field FIELDS[] = {
    {"body", REQUIRED | READ, &KINEMATIC_BODY, AT(body), NULL},
    {"up", LIVE, &VEC2, AT(up), NULL},
    {"max_slope", LIVE, &SETTING, AT(max_slope), NULL},
    {"step_height", LIVE, &NOT_NEGATIVE, AT(step_height), NULL},
    {"snap_distance", LIVE, &SETTING, AT(snap_distance), NULL},
    {"mass", LIVE, &SETTING, AT(mass), NULL},
    {"velocity", LIVE, &VEC2, AT(velocity), NULL},
    {"drop", READ | WRITE, &BOOLEAN, AT(drop), NULL},
    {"ground", READ, &SURFACE, AT(ground), NULL},
    {"wall", READ, &SURFACE, AT(wall), NULL},
    {"ceiling", READ, &SURFACE, AT(ceiling), NULL},
    {"crushed", READ, &BOOLEAN, AT(crushed), NULL},
    {"user_data", LIVE, &ANY_VALUE, 0, NULL},
    {0},
};

static const object_class CHARACTER_CLASS;

static int make_character(lua_State *L) {
    lua_settop(L, 1);
    read_fields(L, 1, &CHARACTER_CLASS, push_object(L, &CHARACTER_CLASS, &(hz_character){0}, 0), 2);
    lua_settop(L, 2);
    return 1;
}

static int character_move(lua_State *L) {
    hz_character_move(world_of(L), read_self(L, &CHARACTER_CLASS));
    return 0;
}

static const luaL_Reg METHODS[] = {{"move", character_move}, {0}};
static const object_class CHARACTER_CLASS = {"Character", sizeof(hz_character), FIELDS, METHODS};

void open_character(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"character", make_character}, {0}};
    open_stage_class(L, &SURFACE_CLASS);
    open_stage_class(L, &CHARACTER_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
