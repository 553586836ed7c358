#include "bind/aim.h"
#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/shape.h"
#include "bind/tiles.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"
#include "model/depth.h"

static void store_material(hz_world *world, hz_collider collider, hz_material material) {
    hz_material held = hz_collider_material(world, collider);
    if (held.density != material.density || held.friction != material.friction ||
        held.restitution != material.restitution || held.surface_speed != material.surface_speed ||
        held.rolling_resistance != material.rolling_resistance) {
        hz_collider_set_material(world, collider, material);
    }
}

static void store_groups(hz_world *world, hz_collider collider, hz_groups groups) {
    hz_groups held = hz_collider_groups(world, collider);
    if (held.member_of != groups.member_of || held.passes_through != groups.passes_through ||
        held.logs != groups.logs) {
        hz_collider_set_groups(world, collider, groups);
    }
}

// Only what differs is set, so that a change of colour cannot affect play.
void store_collider(lua_State *L, const collider_object *collider) {
    const body_object *body = collider->body;
    hz_groups groups = collider->traits.groups;
    groups.logs |= body->on_contact | body->on_contact_stay | body->on_contact_end;
    groups.logs |= body->life.kind ? body->on_hit : 0;
    store_material(world_of(L), collider->handle, collider->traits.material);
    store_groups(world_of(L), collider->handle, groups_at_depth(L, body, groups));

    listen_for(L, HITS, body->on_hit, groups.member_of);
    listen_for(L, GRAZES, body->on_graze, groups.member_of);
}

static collider_object *push_new_collider(lua_State *L, int body_index) {
    const body_object *body = lua_touserdata(L, body_index);
    collider_object *collider = push_object(
        L, &COLLIDER_CLASS, &(collider_object){.body = body, .traits = body->traits}, 0);
    int index = lua_gettop(L);
    lua_pushvalue(L, body_index);
    keep(L, index, "body");
    return collider;
}

void adopt_first_collider(lua_State *L, int body_index) {
    const body_object *body = lua_touserdata(L, body_index);
    hz_collider first = hz_body_collider(world_of(L), body->handle, 0);
    if (first.id) {
        collider_object *collider = push_new_collider(L, body_index);
        collider->handle = first;
        enroll_object(L, -1, &COLLIDER_CLASS, first.id);
        store_collider(L, collider);
        lua_pop(L, 1);
    }
}

int body_add_collider(lua_State *L) {
    const body_object *body = read_self(L, &BODY_CLASS);
    lua_settop(L, 2);
    collider_object *collider = push_new_collider(L, 1);
    read_fields(L, 2, &COLLIDER_CLASS, collider, 3);
    hz_collider_def def = collider->def;
    def.material = &collider->traits.material;
    def.groups = &collider->traits.groups;
    collider->handle = hz_collider_create(world_of(L), body->handle, &def);
    check_library(L);
    enroll_object(L, 3, &COLLIDER_CLASS, collider->handle.id);
    store_collider(L, collider);
    lua_settop(L, 3);
    return 1;
}

static hz_space read_space(lua_State *L) {
    static const char *const SPACES[] = {"local", "world", NULL};
    return lua_isnoneornil(L, 2) ? HZ_WORLD_SPACE : (hz_space)read_choice(L, 2, "space", SPACES);
}

static void append_vertices(lua_State *L, hz_collider collider, hz_space space) {
    int count = hz_collider_vertices(world_of(L), collider, space, NULL, 0);
    hz_vec2 *vertices = lua_newuserdatauv(L, (size_t)count * sizeof *vertices, 0);
    hz_collider_vertices(world_of(L), collider, space, vertices, count);
    lua_insert(L, -2);
    for (int i = 0; i < count; i++) {
        push_vec2(L, vertices[i]);
        append(L);
    }
    lua_remove(L, -2);
}

int body_vertices(lua_State *L) {
    const body_object *body = read_self(L, &BODY_CLASS);
    hz_space space = read_space(L);
    lua_newtable(L);
    hz_collider collider;
    for (int i = 0; (collider = hz_body_collider(world_of(L), body->handle, i)).id; i++) {
        append_vertices(L, collider, space);
    }
    return 1;
}

static int collider_vertices(lua_State *L) {
    const collider_object *collider = read_self(L, &COLLIDER_CLASS);
    hz_space space = read_space(L);
    lua_newtable(L);
    append_vertices(L, collider->handle, space);
    return 1;
}

static int collider_destroy(lua_State *L) {
    const collider_object *collider = read_self(L, &COLLIDER_CLASS);
    if (hz_collider_destroy(world_of(L), collider->handle) == HZ_OK) {
        retire_object(L, &COLLIDER_CLASS, collider->handle.id);
    }
    return 0;
}

static void push_exists(lua_State *L, const void *self) {
    const collider_object *collider = self;
    lua_pushboolean(L, !collider->body->destroyed &&
                           hz_collider_exists(world_of(L), collider->handle));
}

static void give_collider(lua_State *L, const void *value) {
    push_enrolled(L, &COLLIDER_CLASS, ((const hz_collider *)value)->id);
}

const value_type COLLIDER = {sizeof(hz_collider), NULL, give_collider};

static void store_trait(lua_State *L, void *self, const field *changed) {
    (void)changed;
    store_collider(L, self);
}

LINK_TO_READ(ITS_SHAPE, collider_object, def.shape, hz_collider_shape);
LINK_TO_READ(SENSOR, collider_object, def.sensor, hz_collider_sensor);
LINK_TO_READ(ONE_WAY, collider_object, def.one_way, hz_collider_one_way);
static const field_link TRAIT = {NULL, store_trait};

static const field FIELDS[] = {
    {"shape", REQUIRED | READ, &SHAPE, offsetof(collider_object, def.shape), &ITS_SHAPE},
    {"sensor", FIXED, &BOOLEAN, offsetof(collider_object, def.sensor), &SENSOR},
    {"one_way", FIXED, &VEC2, offsetof(collider_object, def.one_way), &ONE_WAY},
    TRAIT_FIELDS(collider_object, &TRAIT),
    {"user_data", LIVE, &ANY_VALUE, 0, NULL},
    {"body", READ, &ANY_VALUE, 0, NULL},
    {"exists", COMPUTED(push_exists)},
    {0},
};

static const luaL_Reg METHODS[] = {
    {"destroy", collider_destroy},   {"vertices", collider_vertices},       {"tile", collider_tile},
    {"set_tile", collider_set_tile}, {"locate_tile", collider_locate_tile}, {0},
};

const object_class COLLIDER_CLASS = {"Collider", sizeof(collider_object), FIELDS, METHODS};

void open_collider(lua_State *L) {
    open_stage_class(L, &COLLIDER_CLASS);
}
