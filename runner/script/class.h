// Classes, declared as tables. An object is a C record in a userdata, and one row of `fields` makes
// a member of that record something that Lua can give to the constructor, read and assign.
#ifndef RUNNER_SCRIPT_CLASS_H
#define RUNNER_SCRIPT_CLASS_H

#include "script/values.h"

#include <lauxlib.h>

#include <stdint.h>

enum field_access {
    GIVEN = 1, // in the table that the constructor takes
    READ = 2,
    WRITE = 4,
    REQUIRED = 8 | GIVEN,
    FIXED = GIVEN | READ,
    LIVE = GIVEN | READ | WRITE,
};

typedef struct field field;

// Where the library holds the value, `load` brings the record up to date before it is read or
// assigned to, and `store` hands it back afterwards. Either may be NULL.
typedef struct field_link {
    void (*load)(lua_State *L, void *self);
    void (*store)(lua_State *L, void *self, const field *changed);
} field_link;

struct field {
    const char *name;
    unsigned access;
    const value_type *type;
    size_t offset; // in the record
    const field_link *link;
};

// The rest of a row whose value `function` pushes, given the whole record.
#define COMPUTED(function) READ, &(const value_type){.push = (function)}, 0, NULL

// Each list ends with a zeroed row, or is NULL.
typedef struct object_class {
    const char *name;
    size_t size; // of the record
    const field *fields;
    const luaL_Reg *methods; // with metamethods among them
} object_class;

// The key of the private table that maps the name of each class to a table of its members.
extern const char CLASS_MEMBERS;

void open_class(lua_State *L, const object_class *type);

// For a class whose objects belong to the stage that they were made in. Their members act on that
// stage, whichever is in play, and read_object refuses them in any other.
void open_stage_class(lua_State *L, const object_class *type);
void check_same_stage(lua_State *L, int index, const char *name);

// Puts functions into the table on top. Like methods, they raise any failure of the library when
// they return, so that they need not look at what it answers.
void set_functions(lua_State *L, const char *prefix, const luaL_Reg *functions);

// Pushes a new object whose record is a copy of `record`, followed by `extra` free bytes.
void *push_object(lua_State *L, const object_class *type, const void *record, size_t extra);

void *test_object(lua_State *L, int index, const object_class *type); // NULL for any other value
void *read_object(lua_State *L, int index, const char *name, const object_class *type);
void *read_self(lua_State *L, const object_class *type);

// Reads the GIVEN fields of the table at `index` into a record. Kept values go to the object at
// `owner`, which may be 0 if the class has none. The values stay on the stack, since the record
// may borrow from them.
void read_fields(lua_State *L, int index, const object_class *type, void *record, int owner);

void push_given_fields(lua_State *L, const object_class *type); // their set

// An object may keep, under this name, a table whose keys are further fields of its own. They hold
// any value, which it keeps under their names.
#define FURTHER_FIELDS "#further"

// The Lua values that an object keeps. push_kept returns the Lua type; keep pops the value.
int push_kept(lua_State *L, int owner, const char *name);
void keep(lua_State *L, int owner, const char *name);

#endif
