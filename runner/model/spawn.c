#include "model/spawn.h"

#include "bind/vec2.h"
#include "bind/world.h"
#include "guard/limits.h"
#include "model/attachment.h"
#include "model/bullet_kind.h"
#include "model/census.h"
#include "model/following.h"
#include "model/kind.h"
#include "model/launch.h"
#include "model/parameters.h"
#include "model/placement.h"
#include "model/scripted.h"
#include "model/tasks.h"
#include "script/tables.h"

#include <string.h>

enum { STEPS_PER_SPAWN = 200 }; // instructions that take about as long

static void read_changes(lua_State *L, int kind, int fields, int body_at, int recipe_at) {
    static const object_class *const TYPES[] = {&RECIPE_CLASS, &BODY_CLASS, NULL};
    bool has_parameters = push_kept(L, kind, FURTHER_FIELDS) == LUA_TTABLE;
    refuse_unknown(L, fields, TYPES, has_parameters ? lua_gettop(L) : 0);
    int rest = push_copy(L, fields);
    give_parameters(L, kind, body_at, rest);
    int for_recipe = push_share(L, rest, &RECIPE_CLASS);
    if (!is_empty(L, for_recipe)) {
        push_clone(L, recipe_at, &RECIPE_CLASS);
        lua_replace(L, recipe_at);
        read_recipe(L, recipe_at, for_recipe);
    }
    if (!is_empty(L, rest)) {
        read_fields(L, rest, &BODY_CLASS, lua_touserdata(L, body_at), body_at);
    }
}

// Pushes a Body that is not in the world yet, its recipe, and then what the two borrow from.
static body_object *push_unborn(lua_State *L, int kind, int fields) {
    luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
    push_kept(L, kind, KEPT_BODY_MODEL);
    body_object *body = push_clone(L, -1, &BODY_CLASS);
    lua_remove(L, -2);
    int body_at = lua_gettop(L);
    push_kept(L, kind, KEPT_RECIPE);
    if (fields) {
        read_changes(L, kind, fields, body_at, body_at + 1);
    } else {
        give_parameters(L, kind, body_at, 0);
    }
    return body;
}

hz_bullet start_of_kind(lua_State *L, int kind) {
    push_kept(L, kind, KEPT_RECIPE);
    const recipe *plan = lua_touserdata(L, -1);
    lua_pop(L, 1);
    const float *place = plan->position.values, *speeds = plan->velocity.numbers.values;
    return (hz_bullet){.position = {place[0], place[1]}, .velocity = {speeds[0], speeds[1]}};
}

void check_spawn(lua_State *L, int kind, int fields) {
    int top = lua_gettop(L);
    if (((const kind_object *)lua_touserdata(L, kind))->type == KIND_BULLET) {
        check_bullet_fields(L, kind, fields);
    } else {
        push_unborn(L, kind, fields);
    }
    lua_settop(L, top);
}

static void wake_object(lua_State *L, int kind, int body_at, int recipe_at) {
    const body_object *body = lua_touserdata(L, body_at);
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    if (((const recipe *)lua_touserdata(L, recipe_at))->script) {
        start_script(L, recipe_at, body_at);
    }
    if (push_kept(L, kind, "parts") == LUA_TTABLE) {
        int parts = lua_gettop(L);
        for (lua_Integer i = 1; !body->destroyed && lua_rawgeti(L, parts, i) != LUA_TNIL; i++) {
            place(L, parts + 1, (spawn_order){.parent = body_at});
            lua_settop(L, parts);
        }
    }
    if (!body->destroyed && push_kept(L, kind, "on_spawn") == LUA_TFUNCTION) {
        lua_pushvalue(L, body_at);
        lua_call(L, 1, 0);
    }
    if (!body->destroyed && push_kept(L, recipe_at, "run") == LUA_TFUNCTION) {
        lua_pushvalue(L, body_at);
        start_task(L, 1, body_at);
    }
}

// A place given as x and y keeps the kind's z.
static void lay_over(tuple *numbers, const tuple *given) {
    memcpy(numbers->values, given->values, (size_t)given->count * sizeof *given->values);
    numbers->count = given->count > numbers->count ? given->count : numbers->count;
}

static void spawn_object(lua_State *L, const spawn_order *order) {
    const kind_object *kind = lua_touserdata(L, order->kind);
    int body_at = lua_gettop(L) + 1, recipe_at = body_at + 1;
    body_object *body = push_unborn(L, order->kind, order->fields);
    if (order->parent) {
        PARENT.read(L, order->parent, "parent", body);
        lua_pushvalue(L, order->parent);
        keep(L, body_at, "parent");
    }
    recipe plan = *(const recipe *)lua_touserdata(L, recipe_at);
    if (order->position.count > kind->dimensions) {
        fail_with(L, "the position has %d values, but the kind has %d dimensions",
                  order->position.count, kind->dimensions);
    }
    lay_over(&plan.position, &order->position);
    lay_over(&plan.velocity.numbers, &order->velocity);
    plan.velocity.pattern = order->velocity.count ? NULL : plan.velocity.pattern;
    if (kind->limit > 0 && census_of(L, kind)->count >= kind->limit) {
        lua_settop(L, body_at - 1);
        lua_pushnil(L);
        return;
    }
    if (!has_motion(&plan) && body->def.type != HZ_STATIC) {
        body->def.velocity = order->drift;
    }
    prepare_launch(&plan, body);
    create_body(L, body_at);
    if (body->life.track) {
        push_kept(L, body_at, "track");
        lua_pushvalue(L, recipe_at);
        keep(L, lua_gettop(L) - 1, KEPT_RECIPE); // whose patterns it borrows
    }
    launch(L, &plan, body_at);
    wake_object(L, order->kind, body_at, recipe_at);
    lua_settop(L, body_at);
}

void spawn(lua_State *L, const spawn_order *order) {
    world_of(L);
    charge_steps(L, STEPS_PER_SPAWN);
    if (((const kind_object *)lua_touserdata(L, order->kind))->type == KIND_BULLET) {
        spawn_bullet(L, order);
    } else {
        spawn_object(L, order);
    }
}

static bool is_a_position(lua_State *L, int index) {
    if (!lua_istable(L, index)) {
        return !lua_isnoneornil(L, index);
    }
    bool has_x = push_given(L, index, "x") != LUA_TNIL;
    lua_pop(L, 1);
    return has_x || lua_rawlen(L, index) > 0;
}

// Fields that are written in with it would be lost.
static tuple read_position(lua_State *L, int index) {
    int top = lua_gettop(L);
    for (lua_pushnil(L); lua_istable(L, index) && next_in_order(L, index); lua_pop(L, 1)) {
        const char *key = lua_type(L, -2) == LUA_TSTRING ? lua_tostring(L, -2) : "x";
        if (strcmp(key, "x") != 0 && strcmp(key, "y") != 0) {
            fail_with(L, "the position also has '%s'; give it as spawn(x, y, { %s = ... })", key,
                      key);
        }
    }
    lua_settop(L, top);
    return read_tuple(L, index, "the position");
}

// A position, as numbers or as one value, and then a table of fields. Either may be left out.
int kind_spawn(lua_State *L) {
    static const char *const AXES[] = {"x", "y", "z"};
    read_self(L, &KIND_CLASS);
    spawn_order order = {.kind = 1};
    int next = 2;
    if (lua_type(L, next) == LUA_TNUMBER) {
        for (int axis = 0; axis < 2 || (axis < 3 && lua_type(L, next) == LUA_TNUMBER); axis++) {
            order.position.values[order.position.count++] = read_number(L, next++, AXES[axis]);
        }
    } else if (is_a_position(L, next)) {
        order.position = read_position(L, next++);
    } else if (lua_isnil(L, next)) {
        next++;
    }
    if (order.position.count == 1) {
        fail_with(L, "the position needs an x and a y");
    }
    if (!lua_isnoneornil(L, next + 1)) {
        fail_with(L, "it takes a position and then one table of fields, such as { velocity = v }");
    }
    if (!lua_isnoneornil(L, next)) {
        if (!lua_istable(L, next)) {
            fail_type(L, next, "what follows the position", "a table of fields");
        }
        flatten(L, next);
        order.fields = next;
    }
    spawn(L, &order);
    return 1;
}
