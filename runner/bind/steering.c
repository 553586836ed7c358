// Turning towards a target, and aiming ahead of it.
#include "bind/bindings.h"
#include "bind/vec2.h"
#include "game.h"
#include "script/class.h"

static const field AIM_FIELDS[] = {
    {"can_hit", READ, &BOOLEAN, offsetof(hz_aim, can_hit), NULL},
    {"angle", READ, &NUMBER, offsetof(hz_aim, angle), NULL},
    {"velocity", READ, &VEC2, offsetof(hz_aim, velocity), NULL},
    {"point", READ, &VEC2, offsetof(hz_aim, point), NULL},
    {"time", READ, &NUMBER, offsetof(hz_aim, time), NULL},
    {0},
};

static const object_class AIM_CLASS = {"Aim", sizeof(hz_aim), AIM_FIELDS, NULL};

static int turn_side(lua_State *L) {
    hz_vec2 position = read_vec2(L, 1, "position");
    double heading = read_double(L, 2, "heading");
    hz_vec2 target = read_vec2(L, 3, "target");
    double dead_zone = lua_isnoneornil(L, 4) ? 0 : read_double(L, 4, "dead_zone");
    lua_pushinteger(L, hz_turn_side(position, heading, target, dead_zone, &game_of(L)->failure));
    return 1;
}

static int turn_towards(lua_State *L) {
    hz_vec2 position = read_vec2(L, 1, "position");
    double heading = read_double(L, 2, "heading");
    hz_vec2 target = read_vec2(L, 3, "target");
    double max_turn = read_double(L, 4, "max_turn");
    lua_pushnumber(L, hz_turn_towards(position, heading, target, max_turn, &game_of(L)->failure));
    return 1;
}

static int turn_to_angle(lua_State *L) {
    double heading = read_double(L, 1, "heading");
    double angle = read_double(L, 2, "angle");
    double max_turn = read_double(L, 3, "max_turn");
    lua_pushnumber(L, hz_turn_to_angle(heading, angle, max_turn, &game_of(L)->failure));
    return 1;
}

static int aim_ahead(lua_State *L) {
    hz_vec2 position = read_vec2(L, 1, "position");
    float speed = read_number(L, 2, "speed");
    hz_vec2 target = read_vec2(L, 3, "target");
    hz_vec2 velocity = read_vec2(L, 4, "target_velocity");
    hz_aim aim = hz_aim_ahead(position, speed, target, velocity, &game_of(L)->failure);
    push_object(L, &AIM_CLASS, &aim, 0);
    return 1;
}

static const luaL_Reg FUNCTIONS[] = {
    {"turn_side", turn_side},
    {"turn_towards", turn_towards},
    {"turn_to_angle", turn_to_angle},
    {"aim_ahead", aim_ahead},
    {0},
};

void open_steering(lua_State *L) {
    open_class(L, &AIM_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
