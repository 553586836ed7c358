// The hit tests. Each gives an object with the details, or nil for a miss.
#include "bind/bindings.h"
#include "bind/shape.h"
#include "bind/vec2.h"
#include "game.h"
#include "script/class.h"

static void push_manifold_points(lua_State *L, const void *self) {
    const hz_manifold *manifold = self;
    push_vec2_list(L, manifold->points, manifold->point_count);
}

static const field MANIFOLD_FIELDS[] = {
    {"normal", READ, &VEC2, offsetof(hz_manifold, normal), NULL},
    {"depth", READ, &NUMBER, offsetof(hz_manifold, depth), NULL},
    {"points", COMPUTED(push_manifold_points)},
    {0},
};

static const field CLOSEST_FIELDS[] = {
    {"distance", READ, &NUMBER, offsetof(hz_closest, distance), NULL},
    {"point_a", READ, &VEC2, offsetof(hz_closest, point_a), NULL},
    {"point_b", READ, &VEC2, offsetof(hz_closest, point_b), NULL},
    {0},
};

static const field IMPACT_FIELDS[] = {
    {"fraction", READ, &NUMBER, offsetof(hz_impact, fraction), NULL},
    {"point", READ, &VEC2, offsetof(hz_impact, point), NULL},
    {"normal", READ, &VEC2, offsetof(hz_impact, normal), NULL},
    {0},
};

static const field LINE_FIELDS[] = {
    {"a", GIVEN, &NUMBER, offsetof(hz_line, a), NULL},
    {"b", GIVEN, &NUMBER, offsetof(hz_line, b), NULL},
    {"c", GIVEN, &NUMBER, offsetof(hz_line, c), NULL},
    {0},
};

static const field SWEEP_FIELDS[] = {
    {"translation", GIVEN, &VEC2, offsetof(hz_sweep, translation), NULL},
    {"rotation", GIVEN, &NUMBER, offsetof(hz_sweep, rotation), NULL},
    {0},
};

static const object_class MANIFOLD = {"Manifold", sizeof(hz_manifold), MANIFOLD_FIELDS, NULL};
static const object_class CLOSEST = {"Closest", sizeof(hz_closest), CLOSEST_FIELDS, NULL};
static const object_class IMPACT = {"Impact", sizeof(hz_impact), IMPACT_FIELDS, NULL};
static const object_class LINE = {"LineDef", sizeof(hz_line), LINE_FIELDS, NULL};
static const object_class SWEEP = {"SweepDef", sizeof(hz_sweep), SWEEP_FIELDS, NULL};

static int return_if(lua_State *L, bool found, const object_class *type, const void *details) {
    if (found) {
        push_object(L, type, details, 0);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

static int overlap(lua_State *L) {
    hz_shape a = read_shape(L, 1, "a"), b = read_shape(L, 2, "b");
    hz_manifold manifold;
    return return_if(L, hz_overlap(a, b, &manifold, &game_of(L)->failure), &MANIFOLD, &manifold);
}

static int overlap_line(lua_State *L) {
    hz_shape circle = read_shape(L, 2, "circle");
    hz_line line = {0};
    read_fields(L, 1, &LINE, &line, 0);
    hz_manifold manifold;
    bool found = hz_overlap_line(line, circle, &manifold, &game_of(L)->failure);
    return return_if(L, found, &MANIFOLD, &manifold);
}

static int distance(lua_State *L) {
    hz_shape a = read_shape(L, 1, "a"), b = read_shape(L, 2, "b");
    hz_closest closest = hz_distance(a, b, &game_of(L)->failure);
    return return_if(L, true, &CLOSEST, &closest);
}

static int ray_cast(lua_State *L) {
    hz_vec2 origin = read_vec2(L, 1, "origin"), translation = read_vec2(L, 2, "translation");
    hz_shape shape = read_shape(L, 3, "shape");
    hz_impact impact;
    bool found = hz_ray_cast(origin, translation, shape, &impact, &game_of(L)->failure);
    return return_if(L, found, &IMPACT, &impact);
}

static hz_sweep read_sweep(lua_State *L, int index) {
    hz_sweep sweep = {0};
    if (!lua_isnil(L, index)) {
        read_fields(L, index, &SWEEP, &sweep, 0);
    }
    return sweep;
}

static int time_of_impact(lua_State *L) {
    lua_settop(L, 4);
    hz_shape a = read_shape(L, 1, "a"), b = read_shape(L, 3, "b");
    hz_sweep sweep_a = read_sweep(L, 2), sweep_b = read_sweep(L, 4);
    hz_impact impact;
    bool found = hz_time_of_impact(a, sweep_a, b, sweep_b, &impact, &game_of(L)->failure);
    return return_if(L, found, &IMPACT, &impact);
}

static const luaL_Reg FUNCTIONS[] = {
    {"overlap", overlap},   {"overlap_line", overlap_line},     {"distance", distance},
    {"ray_cast", ray_cast}, {"time_of_impact", time_of_impact}, {0},
};

void open_geometry(lua_State *L) {
    open_class(L, &MANIFOLD);
    open_class(L, &CLOSEST);
    open_class(L, &IMPACT);
    open_class(L, &LINE);
    open_class(L, &SWEEP);
    set_functions(L, "hz", FUNCTIONS);
}
