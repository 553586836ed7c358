#include "bind/vec2.h"

#include "bind/bindings.h"
#include "script/class.h"

#include <math.h>

static const object_class VEC2_CLASS, RECT_CLASS;

const exact_vec2 *test_vector(lua_State *L, int index) {
    return test_object(L, index, &VEC2_CLASS);
}

int push_vector(lua_State *L, double x, double y) {
    push_object(L, &VEC2_CLASS, &(exact_vec2){x, y}, 0);
    return 1;
}

static double read_part(lua_State *L, int table, const char *name, const char *key, int position) {
    if (lua_rawgeti(L, table, position) == LUA_TNIL) {
        push_given(L, table, key);
        lua_remove(L, -2);
    }
    int part = lua_gettop(L);
    double number = lua_type(L, part) == LUA_TNUMBER ? lua_tonumber(L, part) : (double)NAN;
    if (!isfinite(number)) {
        read_double(L, part, lua_pushfstring(L, "%s.%s", name, key)); // fails, and says why
    }
    lua_pop(L, 1);
    return number;
}

static exact_vec2 read_vector(lua_State *L, int index, const char *name) {
    const exact_vec2 *object = test_vector(L, index);
    if (object) {
        return *object;
    }
    if (!lua_istable(L, index)) {
        fail_type(L, index, name, "a vector such as {1, 2}");
    }
    if (lua_rawlen(L, index) > 2) {
        fail_with(L, "%s has more than two numbers; give a vector such as {1, 2}", name);
    }
    double x = read_part(L, index, name, "x", 1);
    return (exact_vec2){x, read_part(L, index, name, "y", 2)};
}

static float narrow(lua_State *L, double part, const char *name, const char *key) {
    if (!(fabs(part) <= 1e30)) {
        lua_pushnumber(L, part);
        int index = lua_gettop(L);
        read_number(L, index, lua_pushfstring(L, "%s.%s", name, key)); // fails, and says why
    }
    return (float)part;
}

hz_vec2 read_vec2(lua_State *L, int index, const char *name) {
    exact_vec2 given = read_vector(L, index, name);
    float x = narrow(L, given.x, name, "x");
    return (hz_vec2){x, narrow(L, given.y, name, "y")};
}

void push_vec2(lua_State *L, hz_vec2 v) {
    push_vector(L, v.x, v.y);
}

void push_vec2_list(lua_State *L, const hz_vec2 *vectors, int count) {
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        push_vec2(L, vectors[i]);
        append(L);
    }
}

hz_rect read_rect(lua_State *L, int index, const char *name) {
    const hz_rect *object = test_object(L, index, &RECT_CLASS);
    if (object) {
        return *object;
    }
    if (!lua_istable(L, index) || lua_rawlen(L, index) > 0) {
        fail_type(L, index, name, "a rectangle such as {min = {0, 0}, max = {640, 480}}");
    }
    hz_rect rect;
    int top = lua_gettop(L);
    read_fields(L, index, &RECT_CLASS, &rect, 0);
    lua_settop(L, top);
    return rect;
}

static void take_vec2(lua_State *L, int index, const char *name, void *value) {
    *(hz_vec2 *)value = read_vec2(L, index, name);
}

const hz_vec2 *read_points(lua_State *L, int index, int least, int most, int *count) {
    if (!lua_istable(L, index)) {
        fail_type(L, index, "points", "a list of vectors");
    }
    lua_Unsigned length = lua_rawlen(L, index);
    if (length < (lua_Unsigned)least || length > (lua_Unsigned)most) {
        fail_with(L, "there are %I points; give from %d to %d", (lua_Integer)length, least, most);
    }
    *count = (int)length;
    hz_vec2 *points = lua_newuserdatauv(L, (size_t)length * sizeof *points, 0);
    for (int i = 0; i < *count; i++) {
        const char *name = lua_pushfstring(L, "points[%d]", i + 1);
        lua_rawgeti(L, index, i + 1);
        points[i] = read_vec2(L, lua_gettop(L), name);
        lua_pop(L, 2);
    }
    return points;
}

static bool is_a_side(float pixels, int longest) {
    return pixels >= 1 && pixels <= (float)longest && pixels == floorf(pixels);
}

hz_vec2 read_pixel_size(lua_State *L, int index, const char *name, int longest) {
    hz_vec2 size = read_vec2(L, index, name);
    if (!is_a_side(size.x, longest) || !is_a_side(size.y, longest)) {
        fail_with(L, "%s must be two whole numbers of pixels from 1 to %d", name, longest);
    }
    return size;
}

void give_vec2(lua_State *L, const void *value) {
    push_vec2(L, *(const hz_vec2 *)value);
}

static void take_rect(lua_State *L, int index, const char *name, void *value) {
    *(hz_rect *)value = read_rect(L, index, name);
}

static void give_rect(lua_State *L, const void *value) {
    push_object(L, &RECT_CLASS, value, 0);
}

static void give_double(lua_State *L, const void *value) {
    lua_pushnumber(L, *(const double *)value);
}

const value_type VEC2 = {sizeof(hz_vec2), take_vec2, give_vec2};
const value_type RECT = {sizeof(hz_rect), take_rect, give_rect};
static const value_type PART = {sizeof(double), NULL, give_double};

static exact_vec2 self_vector(lua_State *L) {
    return *(const exact_vec2 *)read_self(L, &VEC2_CLASS);
}

static int vec2_add(lua_State *L) {
    exact_vec2 a = read_vector(L, 1, "the left operand"),
               b = read_vector(L, 2, "the right operand");
    return push_vector(L, a.x + b.x, a.y + b.y);
}

static int vec2_subtract(lua_State *L) {
    exact_vec2 a = read_vector(L, 1, "the left operand"),
               b = read_vector(L, 2, "the right operand");
    return push_vector(L, a.x - b.x, a.y - b.y);
}

static int vec2_multiply(lua_State *L) {
    int at = test_object(L, 1, &VEC2_CLASS) ? 1 : 2;
    exact_vec2 v = read_vector(L, at, "the operand");
    double factor = read_double(L, 3 - at, "the factor");
    return push_vector(L, v.x * factor, v.y * factor);
}

static int vec2_divide(lua_State *L) {
    exact_vec2 v = read_vector(L, 1, "the left operand");
    double divisor = read_double(L, 2, "the divisor");
    return push_vector(L, v.x / divisor, v.y / divisor);
}

static int vec2_negate(lua_State *L) {
    exact_vec2 v = self_vector(L);
    return push_vector(L, -v.x, -v.y);
}

static int vec2_equals(lua_State *L) {
    const exact_vec2 *a = test_object(L, 1, &VEC2_CLASS), *b = test_object(L, 2, &VEC2_CLASS);
    lua_pushboolean(L, a && b && a->x == b->x && a->y == b->y);
    return 1;
}

static int vec2_to_string(lua_State *L) {
    exact_vec2 v = self_vector(L);
    lua_pushfstring(L, "(%f, %f)", v.x, v.y);
    return 1;
}

static double length_of(exact_vec2 v) {
    return sqrt(v.x * v.x + v.y * v.y);
}

static int vec2_length(lua_State *L) {
    lua_pushnumber(L, length_of(self_vector(L)));
    return 1;
}

static int vec2_angle(lua_State *L) {
    exact_vec2 v = self_vector(L);
    lua_pushnumber(L, v.x == 0 && v.y == 0 ? 0 : hz_atan2(v.y, v.x));
    return 1;
}

static int vec2_normalize(lua_State *L) {
    exact_vec2 v = self_vector(L);
    double length = length_of(v);
    return length == 0 ? push_vector(L, 0, 0) : push_vector(L, v.x / length, v.y / length);
}

static int vec2_rotate(lua_State *L) {
    exact_vec2 v = self_vector(L);
    double angle = read_double(L, 2, "angle"), c = hz_cos(angle), s = hz_sin(angle);
    return push_vector(L, c * v.x - s * v.y, s * v.x + c * v.y);
}

static int vec2_dot(lua_State *L) {
    exact_vec2 a = self_vector(L), b = read_vector(L, 2, "other");
    lua_pushnumber(L, a.x * b.x + a.y * b.y);
    return 1;
}

static int vec2_cross(lua_State *L) {
    exact_vec2 a = self_vector(L), b = read_vector(L, 2, "other");
    lua_pushnumber(L, a.x * b.y - a.y * b.x);
    return 1;
}

static int make_vec2(lua_State *L) {
    double x = read_double(L, 1, "x");
    return push_vector(L, x, read_double(L, 2, "y"));
}

static int make_from_angle(lua_State *L) {
    double angle = read_double(L, 1, "angle");
    double length = lua_isnoneornil(L, 2) ? 1 : read_double(L, 2, "length");
    return push_vector(L, hz_cos(angle) * length, hz_sin(angle) * length);
}

static const field VEC2_FIELDS[] = {
    {"x", READ, &PART, offsetof(exact_vec2, x), NULL},
    {"y", READ, &PART, offsetof(exact_vec2, y), NULL},
    {0},
};

static const luaL_Reg VEC2_METHODS[] = {
    {"__add", vec2_add},
    {"__sub", vec2_subtract},
    {"__mul", vec2_multiply},
    {"__div", vec2_divide},
    {"__unm", vec2_negate},
    {"__eq", vec2_equals},
    {"__tostring", vec2_to_string},
    {"length", vec2_length},
    {"angle", vec2_angle},
    {"normalize", vec2_normalize},
    {"rotate", vec2_rotate},
    {"dot", vec2_dot},
    {"cross", vec2_cross},
    {0},
};

static const field RECT_FIELDS[] = {
    {"min", REQUIRED | READ, &VEC2, offsetof(hz_rect, min), NULL},
    {"max", REQUIRED | READ, &VEC2, offsetof(hz_rect, max), NULL},
    {0},
};

static const object_class VEC2_CLASS = {"Vec2", sizeof(exact_vec2), VEC2_FIELDS, VEC2_METHODS};
static const object_class RECT_CLASS = {"Rect", sizeof(hz_rect), RECT_FIELDS, NULL};

void open_vec2(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"vec2", make_vec2}, {"from_angle", make_from_angle}, {0}};
    open_class(L, &VEC2_CLASS);
    open_class(L, &RECT_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
