#include "bind/actions.h"

#include "input.h"

#include <lauxlib.h>

// Private tables from names to sets: those of keys alone, and those with the actions laid over.
static const char KEYS = 0, NAMES = 0;

enum { MOST_DEFAULT_KEYS = 3 };

static const struct {
    const char *name, *keys[MOST_DEFAULT_KEYS];
} DEFAULT_ACTIONS[] = {
    {"left", {"left", "pad_left", "pad_left_stick_left"}},
    {"right", {"right", "pad_right", "pad_left_stick_right"}},
    {"up", {"up", "pad_up", "pad_left_stick_up"}},
    {"down", {"down", "pad_down", "pad_left_stick_down"}},
    {"fire", {"space", "z", "pad_a"}},
    {"bomb", {"x", "pad_b"}},
    {"start", {"return", "pad_start"}},
    {"pause", {"escape", "pad_start"}},
};

static button_set *push_set(lua_State *L, int capacity) {
    button_set *set = lua_newuserdatauv(L, sizeof *set + (size_t)capacity * sizeof(uint16_t), 0);
    *set = (button_set){0};
    return set;
}

static void add_button(button_set *set, int button) {
    for (int i = 0; i < set->count; i++) {
        if (set->buttons[i] == button) {
            return;
        }
    }
    set->buttons[set->count++] = (uint16_t)button;
}

static const button_set *look_up(lua_State *L, int index, const void *table, const char *what) {
    index = lua_absindex(L, index);
    push_private_table(L, table);
    lua_pushvalue(L, index);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        fail_unknown(L, what, index, -2);
    }
    const button_set *set = lua_touserdata(L, -1);
    if (set->count == 1 && input_is_reserved(set->buttons[0])) {
        fail_with(L, "'%s' is one of the program's own keys, F1 to F5 and F11; choose another",
                  lua_tostring(L, index));
    }
    lua_pop(L, 2);
    return set;
}

void push_action_names(lua_State *L) {
    push_private_table(L, &NAMES);
}

const button_set *read_action(lua_State *L, int index, const char *name) {
    read_text(L, index, name);
    return look_up(L, index, &NAMES, "action or key");
}

// Pushes the set of all that the name or the list of names at `keys` stands for.
static void push_union(lua_State *L, int keys, const char *name) {
    button_set *all = push_set(L, BUTTON_COUNT);
    for (int position = 1; push_listed_name(L, keys, name, position); position++, lua_pop(L, 1)) {
        const button_set *key = look_up(L, -1, &KEYS, "key");
        for (int i = 0; i < key->count; i++) {
            add_button(all, key->buttons[i]);
        }
    }
}

static void add_default_actions(lua_State *L, int names) {
    for (size_t i = 0; i < sizeof DEFAULT_ACTIONS / sizeof *DEFAULT_ACTIONS; i++) {
        lua_newtable(L);
        for (int k = 0; k < MOST_DEFAULT_KEYS && DEFAULT_ACTIONS[i].keys[k]; k++) {
            lua_pushstring(L, DEFAULT_ACTIONS[i].keys[k]);
            append(L);
        }
        push_union(L, lua_gettop(L), DEFAULT_ACTIONS[i].name);
        lua_setfield(L, names, DEFAULT_ACTIONS[i].name);
        lua_pop(L, 1);
    }
    button_set *any = push_set(L, BUTTON_COUNT);
    any->is_any = true;
    for (; any->count < BUTTON_COUNT; any->count++) {
        any->buttons[any->count] = (uint16_t)any->count;
    }
    lua_setfield(L, names, "any");
}

static void push_default_names(lua_State *L) {
    lua_newtable(L);
    int names = lua_gettop(L);
    push_private_table(L, &KEYS);
    for (lua_pushnil(L); lua_next(L, -2);) {
        lua_setfield(L, names, lua_tostring(L, -2));
    }
    lua_pop(L, 1);
    add_default_actions(L, names);
}

static void take_actions(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    push_default_names(L);
    int names = lua_gettop(L);
    if (!lua_isnil(L, index)) {
        count_named(L, index, name, "a table such as { fire = { \"space\", \"pad_a\" } }");
        for (lua_pushnil(L); next_in_order(L, index); lua_pop(L, 2)) {
            const char *action = lua_tostring(L, -2);
            push_union(L, names + 2, lua_pushfstring(L, "%s.%s", name, action));
            lua_setfield(L, names, action);
        }
    }
    lua_rawsetp(L, LUA_REGISTRYINDEX, &NAMES);
}

const value_type ACTIONS = {0, take_actions, NULL};

// Downwards, so that of two keys with one name the common one, with the lower number, has it.
static void name_buttons(lua_State *L) {
    for (int button = BUTTON_COUNT - 1; button >= 0; button--) {
        char name[BUTTON_NAME_SIZE];
        input_button_name(button, name);
        if (name[0]) {
            add_button(push_set(L, 1), button);
            lua_setfield(L, -2, name);
        }
    }
}

// "pad_a" is that button on whichever pad.
static void name_buttons_of_all_pads(lua_State *L) {
    for (int button = 0; button < BUTTONS_PER_PAD && input_pad_button_name(button); button++) {
        lua_pushfstring(L, "pad_%s", input_pad_button_name(button));
        button_set *set = push_set(L, PAD_COUNT);
        for (int pad = 0; pad < PAD_COUNT; pad++) {
            add_button(set, FIRST_PAD_BUTTON + pad * BUTTONS_PER_PAD + button);
        }
        lua_rawset(L, -3);
    }
}

void open_actions(lua_State *L) {
    push_private_table(L, &KEYS);
    name_buttons(L);
    name_buttons_of_all_pads(L);
    lua_pop(L, 1);
    push_default_names(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &NAMES);
}
