// hz.game, which makes the world, and hz.world.
#ifndef RUNNER_BIND_WORLD_H
#define RUNNER_BIND_WORLD_H

#include "script/class.h"

#include <hazumi/hazumi.h>

// Fails before the game's file has called hz.game.
hz_world *world_of(lua_State *L);
hz_world *self_world(lua_State *L); // in a method of World, which it checks has its colon

// Fails unless the value, which the game's file returned, is what hz.game gave.
void check_is_game(lua_State *L, int index);

// Calls one of the game's own handlers, if it has it.
void call_game_handler(lua_State *L, const char *name);

// In a def, where 0 would mean the default.
static inline float really(float value) {
    return value == 0 ? HZ_ZERO : value;
}

// Defines a field_link to a getter and a setter of the library. `record` has a `handle` for them.
#define LINK(name, record, member, getter, setter)                                                 \
    LINK_TO_READ_(name, record, member, getter)                                                    \
    static void store_##name(lua_State *L, void *self, const field *changed) {                     \
        (void)changed;                                                                             \
        setter(world_of(L), ((record *)self)->handle, ((record *)self)->member);                   \
    }                                                                                              \
    static const field_link name = {load_##name, store_##name}

#define LINK_TO_READ(name, record, member, getter)                                                 \
    LINK_TO_READ_(name, record, member, getter)                                                    \
    static const field_link name = {load_##name, NULL}

#define LINK_TO_READ_(name, record, member, getter)                                                \
    static void load_##name(lua_State *L, void *self) {                                            \
        ((record *)self)->member = getter(world_of(L), ((record *)self)->handle);                  \
    }

#endif
