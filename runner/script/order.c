#include "script/order.h"

#include "guard/limits.h"

#include <lauxlib.h>

#include <string.h>

typedef enum rank { INTEGER_KEY, FLOAT_KEY, STRING_KEY, BOOLEAN_KEY, OBJECT_KEY } rank;

typedef struct sort_key {
    uint64_t bits;    // in the order of the keys of its rank; of a string, its first 8 bytes
    const char *text; // of a string
    uint32_t length;
    uint32_t rank : 3;
    uint32_t slot : 29; // in the walk's list of keys, if it is no whole number
} sort_key;

// Its user values are the table, and a list of the keys that are not whole numbers.
typedef struct walk {
    size_t listed;   // the keys begin 1, 2, ... up to this
    size_t count;    // of the others
    size_t position; // how many of both have been passed
    sort_key keys[];
} walk;

enum { WALKED_TABLE = 1, KEY_LIST = 2 };
enum { SHORT_RUN = 8 }; // keys, sorted by insertion

static const uint64_t SIGN = UINT64_C(1) << 63;

static sort_key describe_string(lua_State *L, int index) {
    size_t length;
    sort_key key = {.rank = STRING_KEY, .text = lua_tolstring(L, index, &length)};
    key.length = (uint32_t)length;
    for (size_t i = 0; i < sizeof key.bits && i < length; i++) {
        key.bits |= (uint64_t)(unsigned char)key.text[i] << (56 - 8 * i);
    }
    return key;
}

static sort_key describe_number(lua_State *L, int index) {
    int is_whole;
    lua_Integer whole = lua_tointegerx(L, index, &is_whole);
    if (is_whole) {
        return (sort_key){(uint64_t)whole - 1, .rank = INTEGER_KEY}; // 1 comes first, and 0 last
    }
    double number = lua_tonumber(L, index);
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return (sort_key){number < 0 ? ~bits : bits | SIGN, .rank = FLOAT_KEY};
}

static sort_key describe_key(lua_State *L, int index) {
    switch (lua_type(L, index)) {
    case LUA_TNUMBER:
        return describe_number(L, index);
    case LUA_TSTRING:
        return describe_string(L, index);
    case LUA_TBOOLEAN:
        return (sort_key){(uint64_t)lua_toboolean(L, index), .rank = BOOLEAN_KEY};
    default:
        return (sort_key){birth_number(L, index), .rank = OBJECT_KEY};
    }
}

static inline bool precedes(const sort_key *a, const sort_key *b) {
    if (a->rank != b->rank) {
        return a->rank < b->rank;
    }
    if (a->bits != b->bits || a->rank != STRING_KEY) {
        return a->bits < b->bits;
    }
    int order = memcmp(a->text, b->text, a->length < b->length ? a->length : b->length);
    return order != 0 ? order < 0 : a->length < b->length;
}

static void insertion_sort(sort_key *keys, size_t count) {
    for (size_t i = 1; i < count; i++) {
        sort_key moved = keys[i];
        size_t hole = i;
        for (; hole > 0 && precedes(&moved, &keys[hole - 1]); hole--) {
            keys[hole] = keys[hole - 1];
        }
        keys[hole] = moved;
    }
}

// `spare` has room for half of the keys.
// NOLINTNEXTLINE(misc-no-recursion): each level halves the keys
static void merge_sort(sort_key *keys, size_t count, sort_key *spare) {
    if (count <= SHORT_RUN) {
        insertion_sort(keys, count);
        return;
    }
    size_t half = count / 2;
    merge_sort(keys, half, spare);
    merge_sort(keys + half, count - half, spare);
    memcpy(spare, keys, half * sizeof *keys);
    for (size_t left = 0, right = half; left < half;) {
        size_t to = left + right - half;
        bool takes_right = right < count && precedes(&keys[right], &spare[left]);
        keys[to] = *(takes_right ? &keys[right] : &spare[left]);
        right += takes_right;
        left += !takes_right;
    }
}

static bool continues_list(lua_State *L, int key, size_t listed) {
    return lua_isinteger(L, key) && (size_t)lua_tointeger(L, key) == listed + 1;
}

typedef struct key_counts {
    size_t listed, count; // as in a walk
} key_counts;

static key_counts count_keys(lua_State *L, int table) {
    key_counts counted = {0};
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        if (counted.count == 0 && continues_list(L, -2, counted.listed)) {
            counted.listed++;
        } else {
            counted.count++;
        }
    }
    return counted;
}

// The list of keys is on top. The collector may have taken some from a weak table since the count.
static void gather_keys(lua_State *L, int table, walk *self) {
    size_t room = self->count;
    int list = lua_gettop(L);
    self->count = 0;
    if (self->listed > 0) {
        lua_pushinteger(L, (lua_Integer)self->listed);
    } else {
        lua_pushnil(L);
    }
    for (; self->count < room && lua_next(L, table); lua_pop(L, 1)) {
        sort_key key = describe_key(L, -2);
        if (key.rank != INTEGER_KEY) {
            key.slot = (self->count + 1) & 0x1FFFFFFF;
            lua_pushvalue(L, -2);
            lua_rawseti(L, list, key.slot);
        }
        self->keys[self->count++] = key;
    }
    lua_settop(L, list);
}

void push_walk(lua_State *L, int table) {
    table = lua_absindex(L, table);
    key_counts counted = count_keys(L, table);
    size_t room = counted.count + counted.count / 2;
    charge_steps(L, counted.listed + 8 * counted.count);
    walk *self = lua_newuserdatauv(L, sizeof *self + room * sizeof *self->keys, 2);
    *self = (walk){.listed = counted.listed, .count = counted.count};
    lua_pushvalue(L, table);
    lua_setiuservalue(L, -2, WALKED_TABLE);
    if (counted.count > 0) {
        lua_createtable(L, (int)counted.count, 0);
        gather_keys(L, table, self);
        lua_setiuservalue(L, -2, KEY_LIST);
        merge_sort(self->keys, self->count, self->keys + self->count);
    }
}

// Of the keys from 0 up. `list` is where the walk's list of keys is.
static void push_key(lua_State *L, const walk *self, size_t position, int list) {
    if (position < self->listed) {
        lua_pushinteger(L, (lua_Integer)position + 1);
        return;
    }
    const sort_key *key = &self->keys[position - self->listed];
    if (key->rank == INTEGER_KEY) {
        lua_pushinteger(L, luaL_intop(+, key->bits, 1));
    } else {
        lua_rawgeti(L, list, key->slot);
    }
}

static bool push_next_pair(lua_State *L, walk *self, int table, int list) {
    while (self->position < self->listed + self->count) {
        push_key(L, self, self->position++, list);
        lua_pushvalue(L, -1);
        if (lua_rawget(L, table) != LUA_TNIL) {
            return true;
        }
        lua_pop(L, 2);
    }
    return false;
}

bool walk_on(lua_State *L, int walk_index) {
    int top = lua_gettop(L);
    walk_index = lua_absindex(L, walk_index);
    lua_getiuservalue(L, walk_index, WALKED_TABLE);
    lua_getiuservalue(L, walk_index, KEY_LIST);
    bool has_more = push_next_pair(L, lua_touserdata(L, walk_index), top + 1, top + 2);
    if (has_more) {
        lua_replace(L, top + 2);
        lua_replace(L, top + 1);
    } else {
        lua_settop(L, top);
    }
    return has_more;
}

bool next_in_order(lua_State *L, int table) {
    table = lua_absindex(L, table);
    luaL_checkstack(L, 4, NULL);
    int last = lua_gettop(L), best = last + 1;
    bool is_first = lua_isnil(L, last);
    sort_key floor = is_first ? (sort_key){0} : describe_key(L, last), least = {0};
    size_t count = 0;
    lua_pushnil(L);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1), count++) {
        sort_key key = describe_key(L, -2);
        if ((is_first || precedes(&floor, &key)) &&
            (lua_isnil(L, best) || precedes(&key, &least))) {
            least = key;
            lua_copy(L, -2, best);
        }
    }
    charge_steps(L, 4 * count);
    if (lua_isnil(L, best)) {
        lua_pop(L, 2);
        return false;
    }
    lua_copy(L, best, last);
    lua_rawget(L, table);
    return true;
}

bool walk_stands_at(lua_State *L, int walk_index, int key) {
    const walk *self = lua_touserdata(L, walk_index);
    if (!self || self->position == 0) {
        return false;
    }
    lua_getiuservalue(L, walk_index, KEY_LIST);
    push_key(L, self, self->position - 1, lua_gettop(L));
    bool is_same = lua_rawequal(L, -1, key);
    lua_pop(L, 2);
    return is_same;
}

void push_walk_after(lua_State *L, int table, int key, int list_metatable) {
    push_walk(L, table);
    walk *self = lua_touserdata(L, -1);
    sort_key last = describe_key(L, key);
    bool is_listed = last.rank == INTEGER_KEY && last.bits < self->listed;
    self->position = is_listed ? (size_t)last.bits + 1 : self->listed;
    for (size_t i = 0; i < self->count && !precedes(&last, &self->keys[i]); i++) {
        self->position++;
    }
    if (lua_getiuservalue(L, -1, KEY_LIST) == LUA_TTABLE) {
        lua_pushvalue(L, list_metatable);
        lua_setmetatable(L, -2);
    }
    lua_pop(L, 1);
}

// Its upvalues are a walk and that walk's user values. Given nil for the last key, it starts again.
static int step_iterator(lua_State *L) {
    walk *self = lua_touserdata(L, lua_upvalueindex(1));
    if (lua_isnil(L, 2)) {
        self->position = 0;
    }
    if (push_next_pair(L, self, lua_upvalueindex(1 + WALKED_TABLE),
                       lua_upvalueindex(1 + KEY_LIST))) {
        return 2;
    }
    lua_pushnil(L);
    return 1;
}

void push_iterator(lua_State *L, int table) {
    push_walk(L, table);
    lua_getiuservalue(L, -1, WALKED_TABLE);
    lua_getiuservalue(L, -2, KEY_LIST);
    lua_pushcclosure(L, step_iterator, 3);
}
