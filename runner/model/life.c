#include "model/life.h"

#include "bind/body.h"
#include "game.h"
#include "model/attachment.h"
#include "model/census.h"
#include "model/depth.h"
#include "model/edges.h"
#include "model/ending.h"
#include "model/kind.h"
#include "model/roster.h"

void call_own_handler(lua_State *L, int index, const char *name) {
    if (push_kept(L, index, name) == LUA_TFUNCTION) {
        lua_pushvalue(L, index);
        lua_call(L, 1, 0);
    } else {
        lua_pop(L, 1);
    }
}

static void start_lifetime(lua_State *L, life *its) {
    its->end = its->lifetime > 0 ? game_of(L)->stage->steps + its->lifetime : 0;
}

void begin_life(lua_State *L, int index) {
    body_object *body = lua_touserdata(L, index);
    life *its = &body->life;
    its->birth = game_of(L)->stage->steps;
    its->extent = extent_of(body->def.shape);
    start_lifetime(L, its);
    if (its->parent || (its->kind && its->kind->dimensions > 2)) {
        start_on_track(L, index);
    }
    update_depth(L, body);
    update_roster(L, body);
    join_census(L, body);
}

static void take_health(lua_State *L, int index, const char *name, void *value) {
    check_not_stepping(L);
    *(double *)value = lua_isnil(L, index) ? (double)NAN : read_double(L, index, name);
}

// A whole number comes back as an integer, so that it reads well in text.
static void give_health(lua_State *L, const void *value) {
    double health = *(const double *)value;
    if (isnan(health)) {
        lua_pushnil(L);
    } else if (health == floor(health) && fabs(health) < 1e15) {
        lua_pushinteger(L, (lua_Integer)health);
    } else {
        lua_pushnumber(L, health);
    }
}

// The Body is first on the stack.
static void store_health(lua_State *L, void *self, const field *changed) {
    (void)changed;
    if (((const body_object *)self)->life.health <= 0) {
        end_life(L, 1, BY_HEALTH);
    }
}

int body_damage(lua_State *L) {
    body_object *body = read_self(L, &BODY_CLASS);
    double amount = lua_isnoneornil(L, 2) ? 1 : read_double(L, 2, "amount");
    check_not_stepping(L);
    body->life.health = isnan(body->life.health) ? 0 : body->life.health - amount;
    store_health(L, body, NULL);
    return 0;
}

static void load_lifetime(lua_State *L, void *self) {
    life *its = &((body_object *)self)->life;
    int64_t left = its->end - game_of(L)->stage->steps;
    its->lifetime = its->end == 0 || its->is_ending || left < 0 ? 0 : (int)left;
}

static void store_roster(lua_State *L, void *self, const field *changed) {
    (void)changed;
    update_roster(L, self);
}

static void store_lifetime(lua_State *L, void *self, const field *changed) {
    start_lifetime(L, &((body_object *)self)->life);
    store_roster(L, self, changed);
}

static void take_length(lua_State *L, int index, const char *name, void *value) {
    *(float *)value = lua_isnil(L, index) ? NAN : read_not_negative(L, index, name);
}

static void give_length(lua_State *L, const void *value) {
    if (isnan(*(const float *)value)) {
        lua_pushnil(L);
    } else {
        NUMBER.push(L, value);
    }
}

static void take_frame_handler(lua_State *L, int index, const char *name, void *value) {
    FUNCTION.read(L, index, name, value);
    *(bool *)value = !lua_isnil(L, index);
}

void push_kind_of_body(lua_State *L, const void *self) {
    push_kind(L, ((const body_object *)self)->life.kind);
}

void push_age(lua_State *L, const void *self) {
    const body_object *body = self;
    int64_t age = game_of(L)->stage->steps - body->life.birth;
    lua_pushinteger(L, age > 0 ? age : 0);
}

const value_type HEALTH = {sizeof(double), take_health, give_health};
const value_type LENGTH_OR_NIL = {sizeof(float), take_length, give_length};
const value_type FRAME_HANDLER = {sizeof(bool), take_frame_handler, NULL};
const field_link HEALTH_LINK = {NULL, store_health};
const field_link LIFETIME_LINK = {load_lifetime, store_lifetime};
const field_link ROSTER_LINK = {NULL, store_roster};
