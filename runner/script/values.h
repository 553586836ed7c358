// The types that pass between Lua and C, and the simplest of them.
#ifndef RUNNER_SCRIPT_VALUES_H
#define RUNNER_SCRIPT_VALUES_H

#include "script/errors.h"
#include "script/order.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct value_type {
    size_t size; // of the C value

    // Checks the Lua value at a positive index, and converts it. `name` is for the error.
    void (*read)(lua_State *L, int index, const char *name, void *value);

    // NULL if an object keeps the Lua value itself, and gives that back.
    void (*push)(lua_State *L, const void *value);
} value_type;

// Numbers are finite, and never made from strings.
double read_double(lua_State *L, int index, const char *name);
float read_number(lua_State *L, int index, const char *name);
float read_optional_number(lua_State *L, int index, const char *name, float otherwise);
float read_not_negative(lua_State *L, int index, const char *name);
float read_positive(lua_State *L, int index, const char *name);
int read_integer(lua_State *L, int index, const char *name, int low, int high);
const char *read_text(lua_State *L, int index, const char *name);
const char *read_file_name(lua_State *L, int index, const char *name); // has no zero byte

// The position of a string among `choices`, which end with NULL.
int read_choice(lua_State *L, int index, const char *name, const char *const *choices);

extern const value_type NUMBER, NOT_NEGATIVE, POSITIVE; // float
extern const value_type INTEGER, NATURAL, COUNT;        // int: any, from 0, from 1
extern const value_type TOTAL;                          // uint64_t; only pushed
extern const value_type BOOLEAN;                        // bool
extern const value_type FUNCTION, ANY_VALUE;            // no C value; kept

// For a type that has checks of its own, but the C value of NUMBER or INTEGER.
void give_number(lua_State *L, const void *value);
void give_integer(lua_State *L, const void *value);

// For what can only be given. With no `push` at all, an object would have to keep the value.
void give_nothing(lua_State *L, const void *value);

// Defines the type of an enum whose values, from 0 up, have these names.
#define CHOICE_TYPE(type, ...)                                                                     \
    static const char *const type##_NAMES[] = {__VA_ARGS__, NULL};                                 \
    static void read_##type(lua_State *L, int index, const char *name, void *value) {              \
        *(int *)value = read_choice(L, index, name, type##_NAMES);                                 \
    }                                                                                              \
    static void push_##type(lua_State *L, const void *value) {                                     \
        lua_pushstring(L, type##_NAMES[*(const int *)value]);                                      \
    }                                                                                              \
    static const value_type type = {sizeof(int), read_##type, push_##type}

// Where several names can be given, one may stand alone. This pushes them one by one, from 1, and
// returns false, with nothing pushed, after the last.
bool push_listed_name(lua_State *L, int index, const char *name, int position);

// A table that the game gives may inherit from other tables, but not through a function: that would
// let the game change an object while a binding is filling it in. This replaces the table on top
// with the one that it inherits from, if there is one. `depth` counts such steps, from 1.
bool step_to_base(lua_State *L, int depth);

// As lua_getfield, for such a table.
int push_given(lua_State *L, int table, const char *name);

// The size of a table whose keys must all be strings. `expected` is for the error.
int count_named(lua_State *L, int index, const char *name, const char *expected);

// Appends the value on top to the list below it.
void append(lua_State *L);

// Pushes a table of the registry, made on first use. `key` is any address.
void push_private_table(lua_State *L, const void *key);

#endif
