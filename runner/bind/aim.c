#include "bind/aim.h"

#include "game.h"

const char *const HANDLER_NAMES[REACH_KINDS] = {"on_hit", "on_graze", "on_clash"};

static uint64_t *listeners_of(lua_State *L, reach_kind kind) {
    return kind == HITS ? game_of(L)->stage->hit_listeners : game_of(L)->stage->graze_listeners;
}

uint64_t aimed_groups(lua_State *L, const aim aims[REACH_KINDS], reach_kind kind, uint64_t group) {
    if (aims[kind].targets.given) {
        return aims[kind].targets.groups & ~game_of(L)->far_group;
    }
    uint64_t groups = aims[kind].handled;
    for (int bit = 0; kind != CLASHES && bit < GROUP_COUNT && group >> bit; bit++) {
        groups |= group >> bit & 1 ? listeners_of(L, kind)[bit] : 0;
    }
    return groups & ~game_of(L)->far_group;
}

void listen_for(lua_State *L, reach_kind kind, uint64_t handled, uint64_t member_of) {
    for (int bit = 0; bit < GROUP_COUNT && handled >> bit; bit++) {
        listeners_of(L, kind)[bit] |= handled >> bit & 1 ? member_of : 0;
    }
}

static void take_targets(lua_State *L, int index, const char *name, void *value) {
    target_choice targets = {.given = !lua_isnil(L, index)};
    if (targets.given) {
        GROUPS.read(L, index, name, &targets.groups);
    }
    *(target_choice *)value = targets;
}

static void give_targets(lua_State *L, const void *value) {
    const target_choice *targets = value;
    if (targets->given) {
        GROUPS.push(L, &targets->groups);
    } else {
        lua_pushnil(L);
    }
}

const value_type TARGETS = {sizeof(target_choice), take_targets, give_targets};
