#include "bind/bindings.h"

#include "script/errors.h"

#include <stddef.h>

static void (*const TOPICS[])(lua_State *L) = {
    open_vec2,     open_math,     open_color,    open_shape,  open_geometry, open_world,
    open_body,     open_collider, open_contact,  open_joint,  open_query,    open_character,
    open_swarm,    open_bullet,   open_volley,   open_hits,   open_laser,    open_cancel,
    open_view,     open_input,    open_pattern,  open_spline, open_cursor,   open_track,
    open_steering, open_script,   open_emitter,  open_signal, open_homing,   open_hook,
    open_sprite,   open_backdrop, open_kind,     open_tasks,  open_state,    open_plan,
    open_timeline, open_map,      open_director, open_sound,  open_tune,     open_storage,
};

static int refuse_name(lua_State *L) {
    fail_unknown(L, "name", 2, 1);
}

static void guard_against_misspelling(lua_State *L) {
    lua_newtable(L);
    lua_pushliteral(L, "hz");
    lua_pushcclosure(L, refuse_name, 1);
    lua_setfield(L, -2, "__index");
    lua_pushboolean(L, 0);
    lua_setfield(L, -2, "__metatable");
    lua_setmetatable(L, -2);
}

void open_bindings(lua_State *L) {
    lua_newtable(L);
    for (size_t i = 0; i < sizeof TOPICS / sizeof *TOPICS; i++) {
        TOPICS[i](L);
    }
    guard_against_misspelling(L);
    lua_setglobal(L, "hz");
}
