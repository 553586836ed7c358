#include "model/recipe.h"

#include "bind/cursor.h"
#include "bind/emitter.h"
#include "bind/pattern.h"
#include "bind/script.h"
#include "model/following.h"
#include "model/scripted.h"
#include "script/tables.h"

void push_new_recipe(lua_State *L, int dimensions) {
    push_object(L, &RECIPE_CLASS, &(recipe){.dimensions = dimensions}, 0);
}

bool has_motion(const recipe *plan) {
    return plan->velocity.numbers.count || plan->velocity.pattern || plan->path ||
           plan->acceleration || plan->cursor_count;
}

bool gives_a_pattern(lua_State *L, int index) {
    if (!lua_istable(L, index)) {
        return lua_type(L, index) == LUA_TSTRING || is_a_pattern(L, index);
    }
    bool has_runs = lua_rawgeti(L, index, 1) == LUA_TTABLE;
    lua_pop(L, 1);
    return has_runs;
}

static void take_motion(lua_State *L, int index, const char *name, void *value) {
    *(motion *)value = gives_a_pattern(L, index) ? (motion){.pattern = read_pattern(L, index, name)}
                                                 : (motion){read_tuple(L, index, name), NULL};
}

// Numbers become a pattern of one frame, which is held.
static void take_acceleration(lua_State *L, int index, const char *name, void *value) {
    if (gives_a_pattern(L, index)) {
        *(const hz_pattern **)value = read_pattern(L, index, name);
        return;
    }
    tuple numbers = read_tuple(L, index, name);
    hz_pattern_def def = {.dimensions = numbers.count, .run_count = 1, .values = numbers.values};
    *(const hz_pattern **)value = push_new_pattern(L, def, name);
    lua_replace(L, index);
    lua_pushvalue(L, index);
}

// What is kept is the list of Cursors, which keep their patterns.
static void take_cursors(lua_State *L, int index, const char *name, void *record) {
    recipe *plan = record;
    bool is_list = !lua_istable(L, index) || lua_rawlen(L, index) > 0 || is_empty(L, index);
    plan->cursor_count = is_list ? read_length(L, index, name, "cursors", 0, HZ_MAX_CURSORS) : 1;
    lua_newtable(L);
    int kept = lua_gettop(L);
    for (int i = 0; i < plan->cursor_count; i++, lua_settop(L, kept)) {
        if (is_list) {
            lua_rawgeti(L, index, i + 1);
        }
        plan->cursors[i] =
            read_cursor(L, is_list ? kept + 1 : index, angle_axis_for(plan->dimensions));
        lua_rawseti(L, kept, i + 1);
    }
}

static void check_size(lua_State *L, const char *name, int count, int fewest, int most) {
    if (count > most || (count > 0 && count < fewest)) {
        fail_with(L, "%s has %d %s, but %s", name, count, count == 1 ? "value" : "values",
                  most == 1 ? "takes one" : lua_pushfstring(L, "the kind has %d dimensions", most));
    }
}

// A flat object's pattern may go on to drive its angle, as a body's does.
static void check_motion(lua_State *L, const char *name, const motion *given, int dimensions) {
    check_size(L, name, given->numbers.count, dimensions == 1 ? 1 : 2, dimensions);
    int values = hz_pattern_dimensions(given->pattern);
    check_size(L, name, dimensions == 2 && values == 3 ? 2 : values, 1, dimensions);
}

void read_recipe(lua_State *L, int index, int fields) {
    recipe *plan = lua_touserdata(L, index);
    read_fields(L, fields, &RECIPE_CLASS, plan, index);
    int dimensions = plan->dimensions;
    check_motion(L, "position", &(motion){plan->position, NULL}, dimensions);
    check_motion(L, "path", &(motion){.pattern = plan->path}, dimensions);
    check_motion(L, "velocity", &plan->velocity, dimensions);
    check_motion(L, "acceleration", &(motion){.pattern = plan->acceleration}, dimensions);
    check_motion(L, "angle", &plan->angle, 1);
    check_motion(L, "angular_velocity", &plan->angular_velocity, 1);
    int patterns = plan->cursor_count + !!plan->path + !!plan->velocity.pattern +
                   !!plan->acceleration + !!plan->angle.pattern + !!plan->angular_velocity.pattern;
    if (patterns > HZ_MAX_CURSORS) {
        fail_with(L, "an object plays at most %d patterns at once, not %d", HZ_MAX_CURSORS,
                  patterns);
    }
    check_script_fields(L, index);
}

static void take_place(lua_State *L, int index, const char *name, void *value) {
    if (gives_a_pattern(L, index)) {
        fail_with(L, "%s is where an object starts; give a pattern of places as path", name);
    }
    TUPLE.read(L, index, name, value);
}

static const value_type PLACE = {sizeof(tuple), take_place, NULL};
static const value_type MOTION = {sizeof(motion), take_motion, NULL};
static const value_type ACCELERATION = {sizeof(void *), take_acceleration, NULL};
static const value_type CURSORS = {0, take_cursors, NULL};

#define AT(member) offsetof(recipe, member)

static const field FIELDS[] = {
    {"position", GIVEN, &PLACE, AT(position), NULL},
    {"path", GIVEN, &PATTERN, AT(path), NULL},
    {"velocity", GIVEN, &MOTION, AT(velocity), NULL},
    {"acceleration", GIVEN, &ACCELERATION, AT(acceleration), NULL},
    {"angle", GIVEN, &MOTION, AT(angle), NULL},
    {"angular_velocity", GIVEN, &MOTION, AT(angular_velocity), NULL},
    {"ending", GIVEN, &CURSOR_ENDING, AT(ending), NULL},
    {"mirror", GIVEN, &CURSOR_MIRROR, AT(mirror), NULL},
    {"cursors", GIVEN, &CURSORS, 0, NULL},
    {"run", GIVEN, &FUNCTION, 0, NULL},
    {"script", GIVEN, &SCRIPT, AT(script), NULL},
    {"routine", GIVEN, &ANY_VALUE, 0, NULL},
    {"arguments", GIVEN, &ANY_VALUE, 0, NULL},
    {"swarm", GIVEN, &ANY_VALUE, 0, NULL},
    {"swarms", GIVEN, &ANY_VALUE, 0, NULL},
    {"target", GIVEN, &ANY_VALUE, 0, NULL},
    {"rank", GIVEN, &ANY_VALUE, 0, NULL},
    {"on_signal", GIVEN, &ANY_VALUE, 0, NULL},
    {0},
};

const object_class RECIPE_CLASS = {"RecipeDef", sizeof(recipe), FIELDS, NULL};
