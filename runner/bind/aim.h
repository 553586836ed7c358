// What a swarm or a laser is aimed at. Until the game gives the groups, they follow the handlers.
#ifndef RUNNER_BIND_AIM_H
#define RUNNER_BIND_AIM_H

#include "bind/groups.h"

typedef enum reach_kind { HITS, GRAZES, CLASHES, REACH_KINDS } reach_kind;

extern const char *const HANDLER_NAMES[REACH_KINDS];

typedef struct target_choice {
    bool given;
    uint64_t groups;
} target_choice;

typedef struct aim {
    target_choice targets;
    uint64_t handled; // the groups that its own handler handles
} aim;

extern const value_type TARGETS; // target_choice; nil if it is not given

// The rows for a record with a member `aim aims[REACH_KINDS]`.
// clang-format off
#define AIM_FIELDS(record)                                                                         \
    {"targets", LIVE, &TARGETS, offsetof(record, aims[HITS].targets), NULL},                       \
    {"graze_targets", LIVE, &TARGETS, offsetof(record, aims[GRAZES].targets), NULL},               \
    {"clash_targets", LIVE, &TARGETS, offsetof(record, aims[CLASHES].targets), NULL},              \
    {"on_hit", LIVE, &HANDLER, offsetof(record, aims[HITS].handled), NULL},                        \
    {"on_graze", LIVE, &HANDLER, offsetof(record, aims[GRAZES].handled), NULL},                    \
    {"on_clash", LIVE, &HANDLER, offsetof(record, aims[CLASHES].handled), NULL}
// clang-format on

// For a swarm or laser that is in `group`.
uint64_t aimed_groups(lua_State *L, const aim aims[REACH_KINDS], reach_kind kind, uint64_t group);

// Notes that colliders in `member_of` have a handler, of hits or grazes, for the groups `handled`.
void listen_for(lua_State *L, reach_kind kind, uint64_t handled, uint64_t member_of);

#endif
