// The methods of Body that push it, move it and read it.
#ifndef RUNNER_BIND_BODY_METHODS_H
#define RUNNER_BIND_BODY_METHODS_H

#include <lua.h>

int body_apply_force(lua_State *L);
int body_apply_impulse(lua_State *L);
int body_apply_torque(lua_State *L);
int body_reset_mass(lua_State *L);
int body_to_world(lua_State *L);
int body_to_local(lua_State *L);
int body_pose_between(lua_State *L);
int body_contacts(lua_State *L);
int body_drive_to(lua_State *L);
int body_wake(lua_State *L);
int body_disable(lua_State *L);
int body_enable(lua_State *L);

#endif
