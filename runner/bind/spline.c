// hz.spline, which makes a pattern from a curve through points.
#include "bind/bindings.h"
#include "bind/pattern.h"
#include "bind/tuple.h"
#include "script/class.h"

#include <string.h>

// Fills in the whole def. The array of numbers is left on the stack.
static void take_points(lua_State *L, int index, const char *name, void *record) {
    hz_pattern_def *def = record;
    int count = read_length(L, index, name, "points", 2, HZ_MAX_SPLINE_POINTS);
    float *numbers = lua_newuserdatauv(L, (size_t)count * HZ_MAX_DIMENSIONS * sizeof *numbers, 0);
    for (int i = 0; i < count; i++) {
        const char *point_name = lua_pushfstring(L, "%s[%d]", name, i + 1);
        lua_rawgeti(L, index, i + 1);
        tuple point = read_tuple(L, lua_gettop(L), point_name);
        if (i > 0 && point.count != def->dimensions) {
            fail_with(L, "%s has %d dimensions, but the first point has %d", point_name,
                      point.count, def->dimensions);
        }
        def->dimensions = point.count;
        memcpy(numbers + i * point.count, point.values, (size_t)point.count * sizeof *numbers);
        lua_pop(L, 2);
    }
    def->spline.points = numbers;
    def->spline.point_count = count;
}

static const value_type POINTS = {0, take_points, give_nothing};
CHOICE_TYPE(EASING, "none", "in", "out", "in_out");

#define AT(member) offsetof(hz_pattern_def, spline.member)

static const field FIELDS[] = {
    {"points", REQUIRED, &POINTS, 0, NULL},
    {"frames", REQUIRED, &COUNT, AT(frames), NULL},
    {"easing", GIVEN, &EASING, AT(easing), NULL},
    {"closed", GIVEN, &BOOLEAN, AT(closed), NULL},
    {"straight", GIVEN, &BOOLEAN, AT(straight), NULL},
    {"steps", GIVEN, &BOOLEAN, AT(steps), NULL},
    {0},
};

static const object_class SPLINE_CLASS = {"SplineDef", sizeof(hz_pattern_def), FIELDS, NULL};

static int make_spline(lua_State *L) {
    hz_pattern_def def = {0};
    read_fields(L, 1, &SPLINE_CLASS, &def, 0);
    push_new_pattern(L, def, NULL);
    return 1;
}

void open_spline(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"spline", make_spline}, {0}};
    open_class(L, &SPLINE_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
