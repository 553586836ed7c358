#include "bind/hook.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"

// The registry holds the function under this key.
static const char THE_HOOK = 0;

#define AT(member) offsetof(hz_encounter, member)

static const field FIELDS[] = {
    {"body_a", READ, &BODY, AT(body_a), NULL},
    {"body_b", READ, &BODY, AT(body_b), NULL},
    {"collider_a", READ, &COLLIDER, AT(collider_a), NULL},
    {"collider_b", READ, &COLLIDER, AT(collider_b), NULL},
    {"normal", READ, &VEC2, AT(normal), NULL},
    {"point", READ, &VEC2, AT(point), NULL},
    {"approach_speed", READ, &NUMBER, AT(approach_speed), NULL},
    {"sliding_speed", READ, &NUMBER, AT(sliding_speed), NULL},
    {"friction", READ | WRITE, &NOT_NEGATIVE, AT(friction), NULL},
    {"restitution", READ | WRITE, &NOT_NEGATIVE, AT(restitution), NULL},
    {0},
};

static const object_class ENCOUNTER_CLASS = {"Encounter", sizeof(hz_encounter), FIELDS, NULL};

static void take_hook(lua_State *L, int index, const char *name, void *value) {
    FUNCTION.read(L, index, name, value);
    lua_pushvalue(L, index);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &THE_HOOK);
}

static void give_hook(lua_State *L, const void *value) {
    (void)value;
    lua_rawgetp(L, LUA_REGISTRYINDEX, &THE_HOOK);
}

const value_type CONTACT_HOOK = {0, take_hook, give_hook};

// Takes the function and the library's encounter, and returns whether the pair collides.
static int ask(lua_State *L) {
    hz_encounter *encounter = lua_touserdata(L, 2);
    const hz_encounter *seen = push_object(L, &ENCOUNTER_CLASS, encounter, 0);
    lua_pushvalue(L, 1);
    lua_pushvalue(L, 3);
    lua_call(L, 1, 1);
    *encounter = *seen;
    lua_pushboolean(L, lua_isnil(L, -1) || lua_toboolean(L, -1));
    return 1;
}

// An error must not unwind through the step. It takes the function's place on top of the stack.
typedef struct hook_run {
    lua_State *lua;
    bool has_failed;
} hook_run;

static bool call_hook(hz_world *world, hz_encounter *encounter, void *context) {
    (void)world;
    hook_run *run = context;
    lua_State *L = run->lua;
    if (run->has_failed) {
        return true;
    }
    lua_pushcfunction(L, ask);
    lua_pushvalue(L, -2);
    lua_pushlightuserdata(L, encounter);
    run->has_failed = lua_pcall(L, 2, 1, 0) != LUA_OK;
    bool collides = run->has_failed || lua_toboolean(L, -1);
    lua_remove(L, run->has_failed ? -2 : -1);
    return collides;
}

void step_with_hook(lua_State *L) {
    hz_world *world = world_of(L);
    hook_run run = {L, false};
    bool has_hook = lua_rawgetp(L, LUA_REGISTRYINDEX, &THE_HOOK) == LUA_TFUNCTION;
    hz_world_set_contact_hook(
        world, (hz_contact_hook){.callback = has_hook ? call_hook : NULL, .context = &run});
    game_of(L)->is_stepping = true;
    hz_world_step(world);
    game_of(L)->is_stepping = false;
    if (run.has_failed) {
        lua_error(L);
    }
    lua_pop(L, 1);
}

void open_hook(lua_State *L) {
    open_stage_class(L, &ENCOUNTER_CLASS);
}
