#include "bind/shape.h"

#include "bind/bindings.h"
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
    if (shape.kind == HZ_SHAPE_NONE) {
        lua_pushnil(L);
        return;
    }
    size_t size = shape.kind == HZ_SHAPE_POLYGON ? (size_t)shape.count * sizeof(hz_vec2) : 0;
    hz_shape *copy = push_object(L, &SHAPE_CLASS, &shape, size);
    if (size) {
        copy->points = memcpy(copy + 1, shape.points, size);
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

static int make_polygon(lua_State *L) {
    if (!lua_istable(L, 1)) {
        fail_type(L, 1, "points", "a list of vectors");
    }
    lua_Unsigned count = lua_rawlen(L, 1);
    if (count < 3 || count > HZ_MAX_VERTICES) {
        fail_with(L, "there are %I points; give from 3 to %d", (lua_Integer)count, HZ_MAX_VERTICES);
    }
    hz_vec2 points[HZ_MAX_VERTICES];
    for (int i = 0; i < (int)count; i++) {
        const char *name = lua_pushfstring(L, "points[%d]", i + 1);
        lua_rawgeti(L, 1, i + 1);
        points[i] = read_vec2(L, lua_gettop(L), name);
        lua_pop(L, 2);
    }
    return return_rounded(L, hz_polygon(points, (int)count), 2);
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
    push_vec2_list(L, shape->points, shape->kind == HZ_SHAPE_POLYGON ? shape->count : 0);
}

CHOICE_TYPE(SHAPE_KIND, "none", "point", "circle", "segment", "capsule", "box", "ngon", "polygon");

#define AT(member) offsetof(hz_shape, member)

static const field FIELDS[] = {
    {"kind", READ, &SHAPE_KIND, AT(kind), NULL},
    {"hollow", READ, &BOOLEAN, AT(hollow), NULL},
    {"position", READ, &VEC2, AT(pose.position), NULL},
    {"angle", READ, &NUMBER, AT(pose.angle), NULL},
    {"radius", READ, &NUMBER, AT(radius), NULL},
    {"a", READ, &VEC2, AT(a), NULL},
    {"b", READ, &VEC2, AT(b), NULL},
    {"count", READ, &INTEGER, AT(count), NULL},
    {"points", COMPUTED(push_points)},
    {0},
};

static const luaL_Reg METHODS[] = {{"at", shape_at}, {0}};
static const object_class SHAPE_CLASS = {"Shape", sizeof(hz_shape), FIELDS, METHODS};

static const luaL_Reg FUNCTIONS[] = {
    {"point", make_point},     {"circle", make_circle},
    {"segment", make_segment}, {"capsule", make_capsule},
    {"box", make_box},         {"box_from_rect", make_box_from_rect},
    {"ngon", make_ngon},       {"polygon", make_polygon},
    {"hollow", make_hollow},   {0},
};

void open_shape(lua_State *L) {
    open_class(L, &SHAPE_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
