#include "model/bullet_kind.h"

#include "bind/pattern.h"
#include "bind/swarm.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"
#include "model/edges.h"
#include "model/kind.h"
#include "model/parameters.h"
#include "model/recipe.h"
#include "script/tables.h"

// The stage's table of Swarms by the addresses of their kinds.
static const char SWARMS = 0;

// A bullet's velocity is the way that it is fired, which its patterns are then measured along.
static void refuse_pattern(lua_State *L, int fields, const char *name) {
    lua_getfield(L, fields, name);
    if (gives_a_pattern(L, lua_gettop(L))) {
        fail_with(L, "a bullet's %s is a vector; give a pattern as cursors = { %s = ... }", name,
                  name);
    }
    lua_pop(L, 1);
}

void push_bullet_fields(lua_State *L, int kind, int fields) {
    push_kept(L, kind, KEPT_BULLET_FIELDS);
    push_copy(L, -1);
    lua_remove(L, -2);
    if (fields && !lua_istable(L, fields)) {
        fail_type(L, fields, "the argument", "a table of fields");
    }
    if (fields) {
        copy_items(L, fields, -1);
    }
}

void check_bullet_fields(lua_State *L, int kind, int fields) {
    push_bullet_fields(L, kind, fields);
    int all = lua_gettop(L);
    refuse_pattern(L, all, "velocity");
    refuse_pattern(L, all, "acceleration");
    void *scratch = lua_newuserdatauv(L, BULLET_CLASS.size, 0);
    read_fields(L, all, &BULLET_CLASS, scratch, 0);
    lua_settop(L, all - 1);
}

// Of the fields that both have, a user_data is the bullets'.
void declare_bullets(lua_State *L, int kind, int fields) {
    push_share(L, fields, &BULLET_CLASS);
    keep(L, kind, KEPT_BULLET_FIELDS);
    check_bullet_fields(L, kind, 0);
    kind_object *self = lua_touserdata(L, kind);
    self->has_arena = lua_getfield(L, fields, "arena") != LUA_TNIL;
    if (self->limit > 0) {
        lua_pushinteger(L, self->limit);
        lua_setfield(L, fields, "capacity");
    }
    push_unmade_swarm(L, fields);
    lua_pushvalue(L, fields);
    keep(L, kind, KEPT_SWARM_FIELDS);
}

// Pushes the kind's Swarm, or nothing if the stage has none.
static const swarm_object *push_if_made(lua_State *L, int kind) {
    push_stage_table(L, &SWARMS);
    lua_rawgetp(L, -1, lua_touserdata(L, kind));
    lua_remove(L, -2);
    const swarm_object *swarm = lua_touserdata(L, -1);
    if (swarm && hz_swarm_exists(world_of(L), swarm->handle)) {
        return swarm;
    }
    lua_pop(L, 1);
    return NULL;
}

// Unless its kind has an arena of its own, a swarm has the stage's. Its edge is for centres, so one
// that loses its bullets there needs room for their size.
static void fit_to_arena(lua_State *L, swarm_object *swarm) {
    float size = visible_reach(extent_of(swarm->def.shape), &swarm->appearance) + swarm->style.glow;
    hz_vec2 room = swarm->def.edge == HZ_EDGE_BOUNCE ? (hz_vec2){0, 0} : (hz_vec2){size, size};
    hz_rect arena = game_of(L)->stage->arena;
    swarm->def.arena = (hz_rect){hz_vec2_sub(arena.min, room), hz_vec2_add(arena.max, room)};
}

// Each is set by itself, so their order does not matter.
void fit_bullets_to_arena(lua_State *L) {
    hz_world *world = world_of(L);
    push_stage_table(L, &SWARMS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        swarm_object *swarm = lua_touserdata(L, -1);
        if (!swarm->kind->has_arena && hz_swarm_exists(world, swarm->handle)) {
            swarm->def = hz_swarm_settings(world, swarm->handle);
            fit_to_arena(L, swarm);
            hz_swarm_set_settings(world, swarm->handle, &swarm->def);
        }
    }
    lua_pop(L, 1);
}

void push_swarm_of_kind(lua_State *L, int kind) {
    kind = lua_absindex(L, kind);
    world_of(L);
    if (push_if_made(L, kind)) {
        return;
    }
    push_kept(L, kind, KEPT_SWARM_FIELDS);
    int fields = lua_gettop(L), index = fields + 1;
    swarm_object *swarm = push_unmade_swarm(L, fields);
    swarm->kind = lua_touserdata(L, kind);
    if (!swarm->kind->has_arena) {
        fit_to_arena(L, swarm);
    }
    give_parameters(L, kind, index, 0);
    create_swarm(L, index);
    push_stage_table(L, &SWARMS);
    lua_pushvalue(L, index);
    lua_rawsetp(L, -2, swarm->kind);
    lua_copy(L, index, fields);
    lua_settop(L, fields);
}

int count_bullets_of(lua_State *L, int kind) {
    const swarm_object *swarm = push_if_made(L, kind);
    lua_pop(L, swarm ? 1 : 0);
    return swarm ? hz_swarm_counts_of(world_of(L), swarm->handle).bullets : 0;
}

static void set_vector(lua_State *L, int fields, const char *name, const tuple *numbers) {
    if (numbers->count > 0) {
        push_tuple(L, numbers);
        lua_setfield(L, fields, name);
    }
}

void spawn_bullet(lua_State *L, const spawn_order *order) {
    push_swarm_of_kind(L, order->kind);
    int swarm = lua_gettop(L), fields = swarm + 1;
    push_bullet_fields(L, order->kind, order->fields);
    set_vector(L, fields, "position", &order->position);
    if (lua_getfield(L, fields, "velocity") == LUA_TNIL) {
        push_vec2(L, order->drift);
        lua_setfield(L, fields, "velocity");
    }
    push_spawned_bullet(L, lua_touserdata(L, swarm), fields);
    lua_replace(L, swarm);
    lua_settop(L, swarm);
}
