#include "model/roster.h"

#include "game.h"
#include "model/edges.h"
#include "model/ending.h"
#include "model/following.h"

#include <string.h>

// The stage's table that holds the roster, and then its entries.
static const char ROSTER = 0;

// Of the stage in play.
static roster *roster_of(lua_State *L) {
    stage_state *stage = game_of(L)->stage;
    if (!stage->objects) {
        push_stage_table(L, &ROSTER);
        roster *list = memset(lua_newuserdatauv(L, sizeof *list, 0), 0, sizeof *list);
        lua_rawseti(L, -2, 1);
        lua_pop(L, 1);
        stage->objects = list;
    }
    return stage->objects;
}

static void grow(lua_State *L, roster *list) {
    int capacity = list->capacity > 0 ? 2 * list->capacity : 64;
    push_stage_table(L, &ROSTER);
    roster_entry *entries = lua_newuserdatauv(L, (size_t)capacity * sizeof *entries, 0);
    if (list->count > 0) {
        memcpy(entries, list->entries, (size_t)list->count * sizeof *entries);
    }
    lua_rawseti(L, -2, 2);
    lua_pop(L, 1);
    list->entries = entries;
    list->capacity = capacity;
}

void update_roster(lua_State *L, body_object *body) {
    life *its = &body->life;
    bool is_needed = its->kind || its->end || its->edge || its->has_on_frame || its->track;
    if (body->destroyed || its->is_ending || (its->place == 0 && !is_needed)) {
        return;
    }
    roster *list = roster_of(L);
    if (its->place == 0) {
        if (list->count == list->capacity) {
            grow(L, list);
        }
        list->entries[list->count] = (roster_entry){body, .handle = body->handle};
        its->place = ++list->count;
    }
    roster_entry *entry = &list->entries[its->place - 1];
    entry->end = its->end;
    edge_rule edge = its->parent ? EDGE_NONE : its->edge;
    bool had_entered = entry->has_entered && entry->edge == edge;
    entry->edge = edge;
    entry->bounds = bounds_at_edge(body);
    entry->is_on_screen = body->appearance.is_on_screen;
    entry->has_entered = had_entered || is_in_arena(game_of(L), entry);
    list->has_on_frame |= entry->has_on_frame = its->has_on_frame;
    list->has_track |= entry->has_track = its->track != NULL;
}

void leave_roster(lua_State *L, body_object *body) {
    if (body->life.place > 0) {
        roster *list = roster_of(L);
        list->entries[body->life.place - 1] = (roster_entry){0};
        list->gone++;
        body->life.place = 0;
    }
}

static void tidy_roster(roster *list) {
    if (list->gone <= list->count / 4) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (list->entries[i].body) {
            list->entries[kept] = list->entries[i];
            list->entries[kept].body->life.place = kept + 1;
            kept++;
        }
    }
    list->count = kept;
    list->gone = 0;
}

static void for_each_on_track(lua_State *L, const roster *list,
                              void (*visit)(lua_State *L, body_object *body)) {
    for (int i = 0; list->has_track && i < list->count; i++) {
        if (list->entries[i].has_track) {
            visit(L, list->entries[i].body);
        }
    }
}

// What an on_frame spawns has its own first on_frame in the next frame.
void prepare_objects(lua_State *L) {
    const roster *list = roster_of(L);
    for (int i = 0, count = list->has_on_frame ? list->count : 0; i < count; i++) {
        if (list->entries[i].has_on_frame) {
            push_enrolled(L, &BODY_CLASS, list->entries[i].handle.id);
            call_own_handler(L, lua_gettop(L), "on_frame");
            lua_pop(L, 1);
        }
    }
    for_each_on_track(L, list, settle_on_track);
    for_each_on_track(L, list, aim_along_track);
}

void review_objects(lua_State *L) {
    const game_state *game = game_of(L);
    roster *list = roster_of(L);
    for (int i = 0, count = list->count; i < count; i++) {
        roster_entry *entry = &list->entries[i];
        bool has_expired = entry->end != 0 && entry->end <= game->stage->steps;
        if (has_expired || (entry->edge != EDGE_NONE && !stays_after_edge(L, entry))) {
            push_enrolled(L, &BODY_CLASS, entry->handle.id);
            end_life(L, lua_gettop(L), has_expired ? BY_LIFETIME : BY_EDGE);
            lua_pop(L, 1);
        }
    }
    for_each_on_track(L, list, settle_on_track);
    tidy_roster(list);
}
