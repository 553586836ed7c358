#include "bind/pattern.h"

#include "bind/bindings.h"
#include "bind/tuple.h"
#include "script/class.h"

#include <string.h>

static const object_class PATTERN_CLASS; // whose record is a const hz_pattern *

// A pattern lies in Lua's own memory, so the collector knows its size and needs no finaliser. The
// table on top of the stack holds the blocks that are in use.
static void *allocate_block(size_t size, void *context) {
    void *block = lua_newuserdatauv(context, size, 0);
    lua_rawsetp(context, -2, block);
    return block;
}

static void release_block(void *block, size_t size, void *context) {
    (void)size;
    lua_pushnil(context);
    lua_rawsetp(context, -2, block);
}

static _Noreturn void fail_pattern(lua_State *L, const hz_error *error, const char *name) {
    const char *place =
        error->line
            ? lua_pushfstring(L, "line %d, column %d of the text: ", error->line, error->column)
            : "";
    fail_with(L, "%s%s%s%s", name ? name : "", name ? ": " : "", place, error->message);
}

const hz_pattern *push_new_pattern(lua_State *L, hz_pattern_def def, const char *name) {
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    const hz_pattern *none = NULL, **pattern = push_object(L, &PATTERN_CLASS, &none, 0);
    lua_newtable(L);
    def.allocator = (hz_allocator){allocate_block, release_block, L};
    hz_error error;
    *pattern = hz_pattern_create(&def, &error);
    if (!*pattern) {
        fail_pattern(L, &error, name);
    }
    keep(L, lua_gettop(L) - 1, "blocks");
    return *pattern;
}

// Pushes a run of the list at `list`. Returns its name, for errors, which is pushed before it.
static const char *push_run(lua_State *L, int list, const char *name, int index) {
    const char *run_name = lua_pushfstring(L, "%s[%d]", name, index + 1);
    lua_rawgeti(L, list, index + 1);
    return run_name;
}

// Of the run on top of the stack.
static int read_dimensions(lua_State *L, const char *name) {
    return read_length(L, lua_gettop(L), name, "items (the values, then a count)", 2,
                       HZ_MAX_DIMENSIONS + 1) -
           1;
}

// Reads the run on top of the stack, and returns its count. The names stay in the caller's table.
static int read_run(lua_State *L, const char *name, int dimensions, float *values,
                    const char **names) {
    int run = lua_gettop(L), given = read_dimensions(L, name);
    if (given != dimensions) {
        fail_with(L, "%s has %d items, but the first run has %d", name, given + 1, dimensions + 1);
    }
    for (int i = 0; i < dimensions; i++) {
        bool is_name = lua_rawgeti(L, run, i + 1) == LUA_TSTRING;
        names[i] = is_name ? lua_tostring(L, -1) : NULL;
        if (names[i] && strlen(names[i]) != lua_rawlen(L, -1)) {
            fail_with(L, "%s has a name with a zero byte in it", name);
        }
        values[i] =
            is_name ? 0 : read_number(L, run + 1, lua_pushfstring(L, "%s[%d]", name, i + 1));
        lua_settop(L, run);
    }
    lua_rawgeti(L, run, dimensions + 1);
    return read_integer(L, run + 1, lua_pushfstring(L, "the count of %s", name), 1,
                        HZ_MAX_PATTERN_FRAMES);
}

// The def's arrays are left on the stack.
static hz_pattern_def read_runs(lua_State *L, int list, const char *name) {
    int count = read_length(L, list, name, "runs", 1, HZ_MAX_PATTERN_RUNS);
    int dimensions = read_dimensions(L, push_run(L, list, name, 0));
    size_t items = (size_t)count * (size_t)dimensions;
    float *values = lua_newuserdatauv(L, items * sizeof *values, 0);
    const char **names = lua_newuserdatauv(L, items * sizeof *names, 0);
    int *counts = lua_newuserdatauv(L, (size_t)count * sizeof *counts, 0);
    for (int i = 0, top = lua_gettop(L); i < count; i++, lua_settop(L, top)) {
        counts[i] = read_run(L, push_run(L, list, name, i), dimensions, values + i * dimensions,
                             names + i * dimensions);
    }
    return (hz_pattern_def){.dimensions = dimensions,
                            .run_count = count,
                            .values = values,
                            .names = names,
                            .counts = counts};
}

bool is_a_pattern(lua_State *L, int index) {
    return test_object(L, index, &PATTERN_CLASS) != NULL;
}

const hz_pattern *read_pattern(lua_State *L, int index, const char *name) {
    const hz_pattern **object = test_object(L, index, &PATTERN_CLASS);
    if (object) {
        return *object;
    }
    int top = lua_gettop(L);
    hz_pattern_def def = {0};
    if (lua_type(L, index) == LUA_TSTRING) {
        def.text = lua_tolstring(L, index, &def.text_size);
    } else if (lua_istable(L, index)) {
        def = read_runs(L, index, name ? name : "runs");
    } else {
        fail_type(L, index, name ? name : "the pattern", "a pattern such as \"(4,0,30)\"");
    }
    const hz_pattern *pattern = push_new_pattern(L, def, name);
    lua_replace(L, index);
    lua_settop(L, top);
    return pattern;
}

static void take_pattern(lua_State *L, int index, const char *name, void *value) {
    *(const hz_pattern **)value = read_pattern(L, index, name);
}

const value_type PATTERN = {sizeof(void *), take_pattern, NULL};

static int make_pattern(lua_State *L) {
    lua_settop(L, 1);
    read_pattern(L, 1, NULL);
    return 1;
}

static const hz_pattern *pattern_in(const void *record) {
    return *(const hz_pattern *const *)record;
}

static void push_dimensions(lua_State *L, const void *self) {
    lua_pushinteger(L, hz_pattern_dimensions(pattern_in(self)));
}

static void push_frames(lua_State *L, const void *self) {
    lua_pushinteger(L, hz_pattern_frames(pattern_in(self)));
}

static void push_runs(lua_State *L, const void *self) {
    const hz_pattern *pattern = pattern_in(self);
    lua_createtable(L, hz_pattern_run_count(pattern), 0);
    for (int i = 0; i < hz_pattern_run_count(pattern); i++) {
        hz_run run = hz_pattern_run(pattern, i);
        lua_newtable(L);
        for (int k = 0; k < hz_pattern_dimensions(pattern); k++) {
            if (run.names[k]) {
                lua_pushstring(L, run.names[k]);
            } else {
                lua_pushnumber(L, run.values[k]);
            }
            append(L);
        }
        lua_pushinteger(L, run.count);
        append(L);
        append(L);
    }
}

static int pattern_to_string(lua_State *L) {
    const hz_pattern *pattern = pattern_in(read_self(L, &PATTERN_CLASS));
    size_t length = hz_pattern_text(pattern, NULL, 0);
    luaL_Buffer buffer;
    hz_pattern_text(pattern, luaL_buffinitsize(L, &buffer, length + 1), length + 1);
    luaL_pushresultsize(&buffer, length);
    return 1;
}

static int pattern_equals(lua_State *L) {
    const void *a = test_object(L, 1, &PATTERN_CLASS), *b = test_object(L, 2, &PATTERN_CLASS);
    lua_pushboolean(L, a && b && hz_pattern_equals(pattern_in(a), pattern_in(b)));
    return 1;
}

static const field FIELDS[] = {
    {"dimensions", COMPUTED(push_dimensions)},
    {"frames", COMPUTED(push_frames)},
    {"runs", COMPUTED(push_runs)},
    {0},
};

static const luaL_Reg METHODS[] = {
    {"__tostring", pattern_to_string}, {"__eq", pattern_equals}, {0}};
static const object_class PATTERN_CLASS = {"Pattern", sizeof(void *), FIELDS, METHODS};

void open_pattern(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"pattern", make_pattern}, {0}};
    open_class(L, &PATTERN_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
