#include "bind/cursor.h"

#include "bind/bindings.h"
#include "bind/pattern.h"
#include "bind/tuple.h"
#include "bind/world.h"
#include "game.h"

// The fields that can give the pattern, and what each then drives.
static const struct source {
    const char *name;
    hz_drive drives;
    bool is_angle;
} SOURCES[] = {
    {"pattern", HZ_DRIVE_NOTHING, false},   {"position", HZ_DRIVE_POSITION, false},
    {"velocity", HZ_DRIVE_VELOCITY, false}, {"acceleration", HZ_DRIVE_ACCELERATION, false},
    {"angle", HZ_DRIVE_POSITION, true},     {"angular_velocity", HZ_DRIVE_VELOCITY, true},
};

#define AT(member) offsetof(cursor_object, cursor.member)

void set_cursor_free(lua_State *L, int index, hz_cursor state) {
    cursor_object *self = lua_touserdata(L, index);
    if (state.pattern && hz_pattern_equals(state.pattern, self->own.pattern)) {
        state.pattern = self->own.pattern;
        self->own = state;
    }
    self->holder = NULL;
    lua_pushnil(L);
    keep(L, index, "owner");
}

// The Cursor is the first value on the stack. Its place may have been changed through another one.
static void load(lua_State *L, void *record) {
    cursor_object *self = record;
    hz_cursor held = self->holder ? self->holder->get(L, self->owner, self->place) : self->own;
    check_library(L);
    if (!held.pattern) {
        fail_with(L, "the cursor has been removed");
    }
    if (!hz_pattern_equals(held.pattern, self->own.pattern)) {
        const hz_pattern *copy =
            push_new_pattern(L, (hz_pattern_def){.copy_of = held.pattern}, NULL);
        keep(L, 1, "pattern");
        self->own.pattern = copy;
    }
    held.pattern = self->own.pattern;
    self->cursor = self->own = held;
}

// Advancing by no frames checks a cursor.
static void store(lua_State *L, cursor_object *self) {
    hz_cursor_advance(&self->cursor, 0, &game_of(L)->failure);
    check_library(L);
    if (self->holder) {
        self->holder->set(L, self->owner, self->place, &self->cursor);
        check_library(L);
    }
    self->own = self->cursor;
}

// A new pattern starts from its beginning.
static void store_field(lua_State *L, void *record, const field *changed) {
    hz_cursor *cursor = &((cursor_object *)record)->cursor;
    if (changed->offset == AT(pattern)) {
        cursor->frame = 0;
        cursor->backwards = false;
    }
    if (changed->offset == AT(pattern) || changed->offset == AT(frame) ||
        changed->offset == AT(backwards)) {
        cursor->finished = false;
    }
    store(L, record);
}

static bool is_given(lua_State *L, int table, const char *name) {
    bool found = push_given(L, table, name) != LUA_TNIL;
    lua_pop(L, 1);
    return found;
}

static const struct source *find_source(lua_State *L, int table) {
    const struct source *found = NULL;
    for (size_t i = 0; i < sizeof SOURCES / sizeof *SOURCES; i++) {
        if (is_given(L, table, SOURCES[i].name)) {
            if (found) {
                fail_with(L, "%s and %s are both given; a cursor plays one pattern", found->name,
                          SOURCES[i].name);
            }
            found = &SOURCES[i];
        }
    }
    if (!found) {
        fail_with(L,
                  "there is no pattern; give one as position, velocity, acceleration or pattern");
    }
    return found;
}

static void apply_source(lua_State *L, int table, const struct source *source, int angle_axis,
                         hz_cursor *cursor) {
    if (source->drives == HZ_DRIVE_NOTHING) {
        return;
    }
    if (is_given(L, table, "drives") || (source->is_angle && is_given(L, table, "axis"))) {
        fail_with(L, "%s already says what is driven; leave out drives%s", source->name,
                  source->is_angle ? " and axis" : "");
    }
    if (source->is_angle && hz_pattern_dimensions(cursor->pattern) != 1) {
        fail_with(L, "%s needs one value in each run, as in \"(0.1,30)\"", source->name);
    }
    cursor->drives = source->drives;
    cursor->axis = source->is_angle ? angle_axis : cursor->axis;
}

hz_cursor read_cursor(lua_State *L, int table, int angle_axis) {
    cursor_object *self = push_object(L, &CURSOR_CLASS, &(cursor_object){0}, 0);
    int object = lua_gettop(L);
    read_fields(L, table, &CURSOR_CLASS, self, object);
    const struct source *source = find_source(L, table);
    if (source->is_angle && angle_axis == NO_ANGLE) {
        fail_with(L, "only a body has an %s; give %s, and an axis", source->name,
                  source->drives == HZ_DRIVE_POSITION ? "position" : "velocity");
    }
    apply_source(L, table, source, angle_axis, &self->cursor);
    push_kept(L, object, source->name);
    keep(L, object, "pattern");
    if (self->cursor.backwards && !is_given(L, table, "frame")) {
        self->cursor.frame = hz_pattern_frames(self->cursor.pattern) - 1;
    }
    store(L, self);
    lua_settop(L, object);
    return self->own;
}

static int make_cursor(lua_State *L) {
    lua_settop(L, 1);
    read_cursor(L, 1, NO_ANGLE);
    return 1;
}

static cursor_object *loaded_self(lua_State *L) {
    cursor_object *self = read_self(L, &CURSOR_CLASS);
    load(L, self);
    return self;
}

static int cursor_remove(lua_State *L) {
    cursor_object *self = loaded_self(L);
    if (self->holder) {
        self->holder->set(L, self->owner, self->place, NULL);
        set_cursor_free(L, 1, self->cursor);
    }
    return 0;
}

static int cursor_advance(lua_State *L) {
    cursor_object *self = loaded_self(L);
    int frames = lua_isnoneornil(L, 2) ? 1 : read_integer(L, 2, "frames", 0, INT32_MAX);
    hz_cursor_advance(&self->cursor, frames, &game_of(L)->failure);
    store(L, self);
    return 0;
}

static int cursor_reverse(lua_State *L) {
    cursor_object *self = loaded_self(L);
    hz_cursor_reverse(&self->cursor, &game_of(L)->failure);
    store(L, self);
    return 0;
}

static void push_item(lua_State *L, const hz_cursor *cursor, int index) {
    const char *name = hz_cursor_name(cursor, index);
    if (name) {
        lua_pushstring(L, name);
    } else {
        lua_pushnumber(L, hz_cursor_value(cursor, index));
    }
}

// As a tuple, unless there are names in it.
static void push_value(lua_State *L, const void *value) {
    const hz_cursor *cursor = value;
    tuple numbers = {.count = hz_pattern_dimensions(cursor->pattern)};
    bool has_names = false;
    for (int i = 0; i < numbers.count; i++) {
        numbers.values[i] = hz_cursor_value(cursor, i);
        has_names |= hz_cursor_name(cursor, i) != NULL;
    }
    if (!has_names) {
        push_tuple(L, &numbers);
    } else if (numbers.count == 1) {
        push_item(L, cursor, 0);
    } else {
        lua_createtable(L, numbers.count, 0);
        for (int i = 0; i < numbers.count; i++) {
            push_item(L, cursor, i);
            append(L);
        }
    }
}

static void push_run(lua_State *L, const void *value) {
    lua_pushinteger(L, hz_cursor_run(value) + 1);
}

// From 0, for "x", "y", "z" or a number from 1.
static int read_axis(lua_State *L, int index, const char *name) {
    static const char *const NAMES[] = {"x", "y", "z", NULL};
    return lua_type(L, index) == LUA_TNUMBER
               ? read_integer(L, index, name, 1, HZ_MAX_DIMENSIONS) - 1
               : read_choice(L, index, name, NAMES);
}

static void take_axis(lua_State *L, int index, const char *name, void *value) {
    *(int *)value = read_axis(L, index, name);
}

static void give_axis(lua_State *L, const void *value) {
    lua_pushinteger(L, *(const int *)value + 1);
}

static void take_mirror(lua_State *L, int index, const char *name, void *value) {
    if (!lua_istable(L, index)) {
        *(unsigned *)value = 1U << read_axis(L, index, name);
        return;
    }
    unsigned mirror = 0;
    for (lua_pushnil(L); next_in_order(L, index); lua_pop(L, 1)) {
        if (!lua_isinteger(L, -2)) {
            fail_with(L, "%s must be an axis or a list of axes, such as {\"x\", \"y\"}", name);
        }
        mirror |= 1U << read_axis(L, lua_gettop(L), name);
    }
    *(unsigned *)value = mirror;
}

static void give_mirror(lua_State *L, const void *value) {
    lua_newtable(L);
    for (int axis = 0; axis < HZ_MAX_DIMENSIONS; axis++) {
        if (*(const unsigned *)value >> axis & 1) {
            lua_pushinteger(L, axis + 1);
            append(L);
        }
    }
}

static void take_scale(lua_State *L, int index, const char *name, void *value) {
    *(float *)value = really(read_number(L, index, name));
}

static void give_scale(lua_State *L, const void *value) {
    float scale = *(const float *)value;
    lua_pushnumber(L, scale == HZ_ZERO ? 0 : scale == 0 ? 1 : scale);
}

static const value_type AXIS = {sizeof(int), take_axis, give_axis};
const value_type CURSOR_MIRROR = {sizeof(unsigned), take_mirror, give_mirror};
static const value_type SCALE = {sizeof(float), take_scale, give_scale};
static const value_type VALUE = {sizeof(hz_cursor), NULL, push_value};
static const value_type RUN = {sizeof(hz_cursor), NULL, push_run};
CHOICE_TYPE(DRIVE, "nothing", "position", "velocity", "acceleration");
CHOICE_TYPE(ENDING, "stop", "hold", "loop", "reverse");
const value_type CURSOR_ENDING = {sizeof(int), read_ENDING, push_ENDING};

static const field_link HELD = {load, store_field};

static const field FIELDS[] = {
    {"pattern", LIVE, &PATTERN, AT(pattern), &HELD},
    {"position", GIVEN, &PATTERN, AT(pattern), NULL},
    {"velocity", GIVEN, &PATTERN, AT(pattern), NULL},
    {"acceleration", GIVEN, &PATTERN, AT(pattern), NULL},
    {"angle", GIVEN, &PATTERN, AT(pattern), NULL},
    {"angular_velocity", GIVEN, &PATTERN, AT(pattern), NULL},
    {"drives", LIVE, &DRIVE, AT(drives), &HELD},
    {"ending", LIVE, &ENDING, AT(ending), &HELD},
    {"axis", LIVE, &AXIS, AT(axis), &HELD},
    {"frame", LIVE, &NATURAL, AT(frame), &HELD},
    {"scale", LIVE, &SCALE, AT(scale), &HELD},
    {"mirror", LIVE, &CURSOR_MIRROR, AT(mirror), &HELD},
    {"backwards", LIVE, &BOOLEAN, AT(backwards), &HELD},
    {"paused", LIVE, &BOOLEAN, AT(paused), &HELD},
    {"finished", READ, &BOOLEAN, AT(finished), &HELD},
    {"value", READ, &VALUE, offsetof(cursor_object, cursor), &HELD},
    {"run", READ, &RUN, offsetof(cursor_object, cursor), &HELD},
    {0},
};

static const luaL_Reg METHODS[] = {
    {"advance", cursor_advance},
    {"reverse", cursor_reverse},
    {"remove", cursor_remove},
    {0},
};

const object_class CURSOR_CLASS = {"Cursor", sizeof(cursor_object), FIELDS, METHODS};

void open_cursor(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"cursor", make_cursor}, {0}};
    open_stage_class(L, &CURSOR_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
