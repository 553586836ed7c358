#include "bind/shape.h"

#include "bind/bindings.h"
#include "bind/tiles.h"
#include "bind/vec2.h"
#include "script/class.h"

#include <string.h>

static const object_class SHAPE_CLASS;

hz_shape read_shape(lua_State *L, int index, const char *name) {
    const hz_shape *shape = test_object(L, index, &SHAPE_CLASS);
    if (!shape) {
        fail_type(L, index, name, "a shape such as hz.circle(8)");
    }
    return *shape;
}

void push_shape(lua_State *L, hz_shape shape) {
    if (shape.type == HZ_SHAPE_NONE) {
        lua_pushnil(L);
        return;
    }
    size_t point_bytes = shape.points ? (size_t)shape.count * sizeof(hz_vec2) : 0;
    size_t tile_bytes = shape.tiles ? (size_t)shape.columns * (size_t)shape.rows : 0;
    hz_shape *copy = push_object(L, &SHAPE_CLASS, &shape, point_bytes + tile_bytes);
    if (point_bytes) {
        copy->points = memcpy(copy + 1, shape.points, point_bytes);
    } else if (tile_bytes) {
        copy->tiles = memcpy(copy + 1, shape.tiles, tile_bytes);
    }
}

static void take_shape(lua_State *L, int index, const char *name, void *value) {
    *(hz_shape *)value = read_shape(L, index, name);
}

static void give_shape(lua_State *L, const void *value) {
    push_shape(L, *(const hz_shape *)value);
}

const value_type SHAPE = {sizeof(hz_shape), take_shape, give_shape};

static int return_shape(lua_State *L, hz_shape shape) {
    push_shape(L, shape);
    return 1;
}

static int return_rounded(lua_State *L, hz_shape shape, int radius_index) {
    shape.radius =
        lua_isnoneornil(L, radius_index) ? 0 : read_not_negative(L, radius_index, "radius");
    return return_shape(L, shape);
}

static int make_point(lua_State *L) {
    return return_shape(L, hz_point(read_vec2(L, 1, "position")));
}

static int make_circle(lua_State *L) {
    return return_shape(L, hz_circle(read_not_negative(L, 1, "radius")));
}

static int make_segment(lua_State *L) {
    hz_vec2 a = read_vec2(L, 1, "a");
    return return_shape(L, hz_segment(a, read_vec2(L, 2, "b")));
}

static int make_capsule(lua_State *L) {
    hz_vec2 a = read_vec2(L, 1, "a"), b = read_vec2(L, 2, "b");
    return return_shape(L, hz_capsule(a, b, read_not_negative(L, 3, "radius")));
}

static int make_box(lua_State *L) {
    float width = read_not_negative(L, 1, "width"), height = read_not_negative(L, 2, "height");
    return return_rounded(L, hz_box(width, height), 3);
}

static int make_box_from_rect(lua_State *L) {
    return return_rounded(L, hz_box_from_rect(read_rect(L, 1, "rect")), 2);
}

static int make_ngon(lua_State *L) {
    int sides = read_integer(L, 1, "sides", 3, HZ_MAX_VERTICES);
    float radius_x = read_positive(L, 2, "radius_x");
    float radius_y = lua_isnoneornil(L, 3) ? radius_x : read_positive(L, 3, "radius_y");
    return return_rounded(L, hz_ngon(sides, radius_x, radius_y), 4);
}

static int make_of_points(lua_State *L, hz_shape make(const hz_vec2 *, int), int least, int most) {
    int count;
    lua_settop(L, 2);
    const hz_vec2 *points = read_points(L, 1, least, most, &count);
    return return_rounded(L, make(points, count), 2);
}

static int make_polygon(lua_State *L) {
    return make_of_points(L, hz_polygon, 3, HZ_MAX_OUTLINE_POINTS);
}

static int make_chain(lua_State *L) {
    return make_of_points(L, hz_chain, 2, HZ_MAX_CHAIN_POINTS);
}

static int make_loop(lua_State *L) {
    return make_of_points(L, hz_loop, 3, HZ_MAX_CHAIN_POINTS);
}

static int make_hollow(lua_State *L) {
    return return_shape(L, hz_hollow(read_shape(L, 1, "shape")));
}

static int shape_at(lua_State *L) {
    const hz_shape *shape = read_self(L, &SHAPE_CLASS);
    hz_vec2 position = read_vec2(L, 2, "position");
    return return_shape(L, hz_shape_at(*shape, position, read_optional_number(L, 3, "angle", 0)));
}

static void push_points(lua_State *L, const void *self) {
    const hz_shape *shape = self;
    push_vec2_list(L, shape->points, shape->points ? shape->count : 0);
}

CHOICE_TYPE(SHAPE_TYPE, "none", "point", "circle", "segment", "capsule", "box", "ngon", "polygon",
            "chain", "loop", "tiles");

#define AT(member) offsetof(hz_shape, member)

static const field FIELDS[] = {
    {"type", READ, &SHAPE_TYPE, AT(type), NULL},
    {"hollow", READ, &BOOLEAN, AT(hollow), NULL},
    {"position", READ, &VEC2, AT(pose.position), NULL},
    {"angle", READ, &NUMBER, AT(pose.angle), NULL},
    {"radius", READ, &NUMBER, AT(radius), NULL},
    {"a", READ, &VEC2, AT(a), NULL},
    {"b", READ, &VEC2, AT(b), NULL},
    {"count", READ, &INTEGER, AT(count), NULL},
    {"points", COMPUTED(push_points)},
    {"columns", READ, &INTEGER, AT(columns), NULL},
    {"rows", READ, &INTEGER, AT(rows), NULL},
    {0},
};

static const luaL_Reg METHODS[] = {{"at", shape_at}, {0}};
static const object_class SHAPE_CLASS = {"Shape", sizeof(hz_shape), FIELDS, METHODS};

static const luaL_Reg FUNCTIONS[] = {
    {"point", make_point},
    {"circle", make_circle},
    {"segment", make_segment},
    {"capsule", make_capsule},
    {"box", make_box},
    {"box_from_rect", make_box_from_rect},
    {"ngon", make_ngon},
    {"polygon", make_polygon},
    {"chain", make_chain},
    {"loop", make_loop},
    {"tiles", make_tiles},
    {"hollow", make_hollow},
    {0},
};

void open_shape(lua_State *L) {
    open_class(L, &SHAPE_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
