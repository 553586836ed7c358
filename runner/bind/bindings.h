// The global table `hz`. Each topic has a file that adds its classes and functions to it.
#ifndef RUNNER_BIND_BINDINGS_H
#define RUNNER_BIND_BINDINGS_H

#include <lua.h>

void open_bindings(lua_State *L);

// Each is called with `hz` on top of the stack, and leaves it there.
void open_vec2(lua_State *L);
void open_math(lua_State *L);
void open_color(lua_State *L);
void open_shape(lua_State *L);
void open_geometry(lua_State *L);
void open_world(lua_State *L);
void open_body(lua_State *L);
void open_collider(lua_State *L);
void open_contact(lua_State *L);
void open_hook(lua_State *L);
void open_query(lua_State *L);
void open_character(lua_State *L);
void open_joint(lua_State *L);
void open_swarm(lua_State *L);
void open_bullet(lua_State *L);
void open_volley(lua_State *L);
void open_hits(lua_State *L);
void open_laser(lua_State *L);
void open_cancel(lua_State *L);
void open_sprite(lua_State *L);
void open_backdrop(lua_State *L);
void open_view(lua_State *L);
void open_input(lua_State *L);
void open_script(lua_State *L);
void open_emitter(lua_State *L);
void open_signal(lua_State *L);
void open_homing(lua_State *L);
void open_pattern(lua_State *L);
void open_spline(lua_State *L);
void open_cursor(lua_State *L);
void open_track(lua_State *L);
void open_steering(lua_State *L);
void open_sound(lua_State *L);
void open_tune(lua_State *L);
void open_kind(lua_State *L);
void open_tasks(lua_State *L);
void open_state(lua_State *L);
void open_plan(lua_State *L);
void open_timeline(lua_State *L);
void open_map(lua_State *L);
void open_director(lua_State *L);
void open_storage(lua_State *L);

#endif
