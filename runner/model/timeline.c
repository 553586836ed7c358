#include "model/timeline.h"

#include "bind/bindings.h"
#include "game.h"
#include "model/director.h"
#include "model/placement.h"
#include "model/plan.h"
#include "model/tasks.h"
#include "script/tables.h"

enum { LONGEST_TIMELINE = 100000, STEPS_PER_CUE = 50 };

typedef struct cue_times {
    int frame, count, every;
} cue_times;

static const object_class CUE_CLASS;

// Takes a cue's table. What is not the cue's own is a placement, which it keeps as its "kind".
static int read_cue(lua_State *L) {
    if (!lua_istable(L, 1)) {
        fail_type(L, 1, "a cue", "a table such as { frame = 60, kind = enemy }");
    }
    cue_times *self = push_object(L, &CUE_CLASS, &(cue_times){.count = 1}, 0);
    flatten(L, 1);
    bool spawns = lua_getfield(L, 1, "kind") != LUA_TNIL;
    int rest = push_copy(L, 1), own = spawns ? push_share(L, rest, &CUE_CLASS) : 1;
    if (spawns) { // a `run` beside a kind is that of its objects
        lua_getfield(L, own, "run");
        lua_setfield(L, rest, "run");
        lua_pushnil(L);
        lua_setfield(L, own, "run");
    }
    read_fields(L, own, &CUE_CLASS, self, 2);
    if (spawns) {
        lua_pushvalue(L, 3);
        lua_setfield(L, rest, "kind");
        lua_pushvalue(L, NAME_UPVALUE);
        lua_pushcclosure(L, read_placement, 1);
        lua_pushvalue(L, rest);
        lua_call(L, 1, 1);
        keep(L, 2, "kind");
    } else if (push_kept(L, 2, "run") == LUA_TNIL && push_kept(L, 2, "link") == LUA_TNIL) {
        fail_with(L, "a cue needs a kind, a run or a link");
    }
    lua_settop(L, 2);
    return 1;
}

// What is kept is the cues' records side by side, to be scanned, with the list of the Cues.
static void take_timeline(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    int count = read_length(L, index, name, "cues", 1, LONGEST_TIMELINE);
    cue_times *cues = lua_newuserdatauv(L, (size_t)count * sizeof *cues, 1);
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, index, i + 1);
        call_in_place(L, read_cue, 1, 1, "%s[%d]", name, i + 1);
        cues[i] = *(const cue_times *)lua_touserdata(L, -1);
        append(L);
    }
    lua_setiuservalue(L, -2, 1);
}

const value_type TIMELINE = {0, take_timeline, NULL};

// Pushes the records and the list, or else nil.
static int push_cues(lua_State *L, int plan, const cue_times **cues) {
    if (push_kept(L, plan, "timeline") == LUA_TNIL) {
        return 0;
    }
    *cues = lua_touserdata(L, -1);
    lua_getiuservalue(L, -1, 1);
    return (int)lua_rawlen(L, -1);
}

void check_timeline_links(lua_State *L, int plan) {
    const cue_times *cues = NULL;
    int top = lua_gettop(L), count = push_cues(L, plan, &cues);
    for (int i = 1; i <= count; i++, lua_settop(L, top + 2)) {
        lua_rawgeti(L, top + 2, i);
        if (push_kept(L, top + 3, "link") != LUA_TNIL) {
            push_destination_of(L, plan, -1);
        }
    }
    lua_settop(L, top);
}

static void play_cue(lua_State *L, int index) {
    charge_steps(L, STEPS_PER_CUE);
    if (push_kept(L, index, "kind") != LUA_TNIL) {
        place(L, index + 1, (spawn_order){0});
    }
    if (push_kept(L, index, "run") != LUA_TNIL) {
        push_stage_object(L);
        start_task(L, 1, 0);
    }
    if (push_kept(L, index, "link") != LUA_TNIL) {
        follow_link(L, -1);
    }
    lua_settop(L, index);
}

// How many of a cue's repeats are due by the end of a frame. Frame 0 is taken with the first.
static int64_t due_by(const cue_times *self, int64_t frame) {
    if (frame < 1 || frame < self->frame) {
        return 0;
    }
    int64_t due = self->every > 0 ? (frame - self->frame) / self->every + 1 : self->count;
    return due < self->count ? due : self->count;
}

void play_timeline(lua_State *L, int plan) {
    const cue_times *cues = NULL;
    int top = lua_gettop(L), count = push_cues(L, plan, &cues);
    int64_t frame = game_of(L)->stage->frame;
    for (int i = 0; i < count; i++) {
        for (int64_t left = due_by(&cues[i], frame) - due_by(&cues[i], frame - 1); left > 0;
             left--) {
            lua_rawgeti(L, top + 2, i + 1);
            play_cue(L, top + 3);
            lua_pop(L, 1);
        }
    }
    lua_settop(L, top);
}

static const field FIELDS[] = {
    {"frame", REQUIRED, &NATURAL, offsetof(cue_times, frame), NULL},
    {"count", GIVEN, &COUNT, offsetof(cue_times, count), NULL},
    {"every", GIVEN, &NATURAL, offsetof(cue_times, every), NULL},
    {"kind", GIVEN, &ANY_VALUE, 0, NULL},
    {"run", GIVEN, &FUNCTION, 0, NULL},
    {"link", GIVEN, &ANY_VALUE, 0, NULL},
    {0},
};

static const object_class CUE_CLASS = {"CueDef", sizeof(cue_times), FIELDS, NULL};

void open_timeline(lua_State *L) {
    open_class(L, &CUE_CLASS);
}
