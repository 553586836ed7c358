#include "script/class.h"

#include "game.h"
#include "script/tables.h"

#include <string.h>

// The second upvalue of a bound function, and of __index and __newindex.
#define ROW_UPVALUE lua_upvalueindex(2)
#define MEMBERS_UPVALUE lua_upvalueindex(2)

enum { LARGEST_FIELD = 128 }; // bytes

const char CLASS_MEMBERS = 0;

// A class's metatable is in the registry under the class's address, and the set of its GIVEN
// fields under this one.
static const void *given_key(const object_class *type) {
    return &type->fields;
}

// An object ends with the serial of the stage that it was made in. The metatables of the classes
// for which that matters have this key.
static const char OF_A_STAGE = 0;

// Does the value belong to another stage than the one in play? If so, it gives that one's serial.
static bool is_foreign(lua_State *L, int index, uint32_t *serial) {
    size_t size = lua_type(L, index) == LUA_TUSERDATA ? lua_rawlen(L, index) : 0;
    if (size < sizeof *serial) {
        return false;
    }
    memcpy(serial, (char *)lua_touserdata(L, index) + size - sizeof *serial, sizeof *serial);
    if (*serial == game_of(L)->stage->serial || !lua_getmetatable(L, index)) {
        return false;
    }
    bool matters = lua_rawgetp(L, -1, &OF_A_STAGE) != LUA_TNIL;
    lua_pop(L, 2);
    return matters;
}

void check_same_stage(lua_State *L, int index, const char *name) {
    uint32_t serial;
    if (is_foreign(L, index, &serial)) {
        fail_with(L, "%s belongs to another stage, which has ended or is paused", name);
    }
}

static int call_bound(lua_State *L) {
    const luaL_Reg *row = lua_touserdata(L, ROW_UPVALUE);
    int results = row->func(L);
    check_library(L);
    return results;
}

static int call_method(lua_State *L) {
    uint32_t serial;
    return is_foreign(L, 1, &serial) ? call_in_stage(L, serial) : call_bound(L);
}

static void push_bound(lua_State *L, const char *owner, const char *joint, const luaL_Reg *row) {
    bool is_metamethod = strncmp(row->name, "__", 2) == 0;
    lua_pushfstring(L, is_metamethod ? "%s" : "%s%s%s", owner, joint, row->name);
    lua_pushlightuserdata(L, (void *)row);
    lua_pushcclosure(L, *joint == ':' ? call_method : call_bound, 2);
}

void set_functions(lua_State *L, const char *prefix, const luaL_Reg *functions) {
    for (const luaL_Reg *row = functions; row && row->name; row++) {
        push_bound(L, prefix, ".", row);
        lua_setfield(L, -2, row->name);
    }
}

int push_kept(lua_State *L, int owner, const char *name) {
    if (lua_getiuservalue(L, owner, 1) != LUA_TTABLE) {
        return LUA_TNIL;
    }
    int type = lua_getfield(L, -1, name);
    lua_remove(L, -2);
    return type;
}

void keep(lua_State *L, int owner, const char *name) {
    if (lua_getiuservalue(L, owner, 1) != LUA_TTABLE) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_setiuservalue(L, owner, 1);
    }
    lua_insert(L, -2);
    lua_setfield(L, -2, name);
    lua_pop(L, 1);
}

// For a key at 2 that is not in the table at `known`.
static _Noreturn void fail_member(lua_State *L, int known, bool assigns) {
    bool has_room = assigns && lua_getfield(L, MEMBERS_UPVALUE, "user_data") != LUA_TNIL;
    fail_unknown_or_advise(L, "field", 2, known,
                           has_room ? "; keep your own data in user_data, or in a kind's parameters"
                                    : "");
}

// Pushes the member that the key at 2 names, and returns its Lua type: nil for a further field.
static int push_member(lua_State *L, bool assigns) {
    lua_pushvalue(L, 2);
    int type = lua_rawget(L, MEMBERS_UPVALUE);
    if (type != LUA_TNIL) {
        return type;
    }
    if (push_kept(L, 1, FURTHER_FIELDS) != LUA_TTABLE) {
        fail_member(L, MEMBERS_UPVALUE, assigns);
    }
    lua_pushvalue(L, 2);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        int known = push_copy(L, -2);
        copy_items(L, MEMBERS_UPVALUE, known);
        fail_member(L, known, assigns);
    }
    return LUA_TNIL;
}

static void load_field(lua_State *L, const field *row, void *self) {
    if (row->link && row->link->load) {
        row->link->load(L, self);
        check_library(L);
    }
}

static int get_member(lua_State *L) {
    int type = push_member(L, false);
    if (type == LUA_TNIL) {
        push_kept(L, 1, lua_tostring(L, 2));
    }
    if (type != LUA_TLIGHTUSERDATA) {
        return 1;
    }
    const field *row = lua_touserdata(L, -1);
    if (!(row->access & READ)) {
        fail_with(L, "%s can be given, but not read", row->name);
    }
    uint32_t serial;
    if (is_foreign(L, 1, &serial)) {
        lua_settop(L, 2);
        return call_in_stage(L, serial);
    }
    char *self = lua_touserdata(L, 1);
    load_field(L, row, self);
    if (row->type->push) {
        row->type->push(L, self + row->offset);
        check_library(L);
    } else {
        push_kept(L, 1, row->name);
    }
    return 1;
}

// A refused value leaves all as it was. With no `load` the record is the original, and what the
// store had already passed on is taken back by storing the old value.
static void store_field(lua_State *L, const field *row, char *self, const void *old_value) {
    row->link->store(L, self, row);
    if (game_of(L)->failure.status != HZ_OK && !row->link->load) {
        memcpy(self + row->offset, old_value, row->type->size);
        row->link->store(L, self, row);
    }
    check_library(L);
}

static int set_member(lua_State *L) {
    if (push_member(L, true) == LUA_TNIL) {
        lua_settop(L, 3);
        keep(L, 1, lua_tostring(L, 2));
        return 0;
    }
    const field *row = lua_touserdata(L, -1);
    if (!row || !(row->access & WRITE)) {
        fail_with(L, "%s can be read, but not changed", lua_tostring(L, 2));
    }
    uint32_t serial;
    if (is_foreign(L, 1, &serial)) {
        lua_settop(L, 3);
        return call_in_stage(L, serial);
    }
    char *self = lua_touserdata(L, 1);
    char old_value[LARGEST_FIELD];
    load_field(L, row, self);
    memcpy(old_value, self + row->offset, row->type->size);
    if (row->type->read) {
        row->type->read(L, 3, row->name, self + row->offset);
    }
    if (row->link && row->link->store) {
        store_field(L, row, self, old_value);
    }
    if (!row->type->push) {
        lua_pushvalue(L, 3);
        keep(L, 1, row->name);
    }
    return 0;
}

static void set_accessor(lua_State *L, const object_class *type, int metatable, int members,
                         const luaL_Reg *accessor) {
    lua_pushstring(L, type->name);
    lua_pushvalue(L, members);
    lua_pushcclosure(L, accessor->func, 2);
    lua_setfield(L, metatable, accessor->name);
}

void open_class(lua_State *L, const object_class *type) {
    int metatable = lua_gettop(L) + 1, given = metatable + 1, members = metatable + 2;
    push_private_table(L, type);
    push_private_table(L, given_key(type));
    lua_newtable(L);
    for (const field *row = type->fields; row && row->name; row++) {
        if (row->type->size > LARGEST_FIELD) {
            fail_with(L, "%s.%s is larger than LARGEST_FIELD", type->name, row->name);
        }
        lua_pushlightuserdata(L, (void *)row);
        lua_setfield(L, members, row->name);
        if (row->access & GIVEN) {
            lua_pushboolean(L, true);
            lua_setfield(L, given, row->name);
        }
    }
    for (const luaL_Reg *row = type->methods; row && row->name; row++) {
        push_bound(L, type->name, ":", row);
        lua_setfield(L, strncmp(row->name, "__", 2) == 0 ? metatable : members, row->name);
    }
    set_accessor(L, type, metatable, members, &(luaL_Reg){"__index", get_member});
    set_accessor(L, type, metatable, members, &(luaL_Reg){"__newindex", set_member});
    lua_pushstring(L, type->name);
    lua_setfield(L, metatable, "__name");
    lua_pushstring(L, type->name);
    lua_setfield(L, metatable, "__metatable"); // so that the accessors only ever meet this class

    push_private_table(L, &CLASS_MEMBERS);
    lua_pushvalue(L, members);
    lua_setfield(L, -2, type->name);
    lua_settop(L, metatable - 1);
}

void open_stage_class(lua_State *L, const object_class *type) {
    open_class(L, type);
    push_private_table(L, type);
    lua_pushboolean(L, true);
    lua_rawsetp(L, -2, &OF_A_STAGE);
    lua_pop(L, 1);
}

void *push_object(lua_State *L, const object_class *type, const void *record, size_t extra) {
    const uint32_t *serial = &game_of(L)->stage->serial;
    char *self = lua_newuserdatauv(L, type->size + extra + sizeof *serial, 1);
    memcpy(self, record, type->size);
    memcpy(self + type->size + extra, serial, sizeof *serial);
    lua_rawgetp(L, LUA_REGISTRYINDEX, type);
    lua_setmetatable(L, -2);
    return self;
}

void *test_object(lua_State *L, int index, const object_class *type) {
    void *self = lua_touserdata(L, index);
    if (!self || !lua_getmetatable(L, index)) {
        return NULL;
    }
    lua_rawgetp(L, LUA_REGISTRYINDEX, type);
    bool matches = lua_rawequal(L, -1, -2);
    lua_pop(L, 2);
    return matches ? self : NULL;
}

void *read_object(lua_State *L, int index, const char *name, const object_class *type) {
    void *self = test_object(L, index, type);
    if (!self) {
        if (lua_isnone(L, index)) {
            lua_settop(L, index);
        }
        fail_type(L, index, name, lua_pushfstring(L, "a %s", type->name));
    }
    check_same_stage(L, index, name);
    return self;
}

void *read_self(lua_State *L, const object_class *type) {
    void *self = test_object(L, 1, type);
    if (!self) {
        fail_with(L, "call it on a %s, with a colon", type->name);
    }
    return self;
}

void push_given_fields(lua_State *L, const object_class *type) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, given_key(type));
}

static void refuse_unknown_fields(lua_State *L, int index, const object_class *type) {
    push_given_fields(L, type);
    int given = lua_gettop(L);
    for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 2)) {
        lua_pushvalue(L, -2);
        if (lua_rawget(L, given) == LUA_TNIL) {
            fail_first_unknown(L, "field", index, given, "");
        }
    }
    lua_pop(L, 1);
}

// Fields are read in the order of their rows, since that of a Lua table changes from run to run.
void read_fields(lua_State *L, int index, const object_class *type, void *record, int owner) {
    if (!lua_istable(L, index)) {
        fail_type(L, index, "the argument", "a table of fields");
    }
    refuse_unknown_fields(L, index, type);
    for (const field *row = type->fields; row->name; row++) {
        if (!(row->access & GIVEN)) {
            continue;
        }
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        if (push_given(L, index, row->name) == LUA_TNIL && (row->access & REQUIRED) != REQUIRED) {
            lua_pop(L, 1);
            continue;
        }
        if (row->type->read) {
            row->type->read(L, lua_gettop(L), row->name, (char *)record + row->offset);
        }
        if (!row->type->push) {
            keep(L, owner, row->name);
        }
    }
}
