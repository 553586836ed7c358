// The signals of scripts, as a list and as calls of emitters' handlers.
#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/emitter.h"
#include "bind/swarm.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "model/scripted.h"

static void give_progress(lua_State *L, const void *value) {
    static const char *const names[] = {"running", "finished", "vanished", "failed"};
    lua_pushstring(L, names[*(const hz_progress *)value]);
}

const value_type PROGRESS = {sizeof(hz_progress), NULL, give_progress};

static void push_name(lua_State *L, const void *self) {
    const hz_signal *signal = self;
    lua_pushstring(L, signal->name[0] != '\0' ? signal->name : NULL);
}

static void push_value(lua_State *L, const void *self) {
    lua_pushnumber(L, ((const hz_signal *)self)->value);
}

static void push_sender(lua_State *L, const void *self) {
    push_followed_bullet(L, ((const hz_signal *)self)->bullet);
}

static const field FIELDS[] = {
    {"name", COMPUTED(push_name)},
    {"value", COMPUTED(push_value)},
    {"progress", READ, &PROGRESS, offsetof(hz_signal, progress), NULL},
    {"emitter", READ, &ANY_VALUE, 0, NULL},
    {"body", READ, &BODY, offsetof(hz_signal, body), NULL},
    {"bullet", COMPUTED(push_sender)},
    {"position", READ, &VEC2, offsetof(hz_signal, position), NULL},
    {"user_data", READ, &INTEGER, offsetof(hz_signal, user_data), NULL},
    {0},
};

static const object_class SIGNAL_CLASS = {"Signal", sizeof(hz_signal), FIELDS, NULL};

static void push_signals(lua_State *L, hz_signals signals) {
    lua_createtable(L, signals.count, 0);
    for (int i = 0; i < signals.count; i++) {
        push_object(L, &SIGNAL_CLASS, &signals.items[i], 0);
        push_emitter(L, signals.items[i].emitter);
        keep(L, lua_gettop(L) - 1, "emitter");
        append(L);
    }
}

int world_signals(lua_State *L) {
    push_signals(L, hz_world_signals(self_world(L)));
    return 1;
}

// Of the Signal on top.
static void call_its_handler(lua_State *L) {
    int top = lua_gettop(L), emitter = top + 1;
    const hz_signal *signal = lua_touserdata(L, top);
    if (push_kept(L, top, "emitter") != LUA_TNIL) {
        int type = push_kept(L, emitter, signal->name[0] != '\0' ? "on_signal" : "on_end");
        if (type == LUA_TTABLE) {
            lua_pushstring(L, signal->name);
            type = lua_rawget(L, -2);
        }
        if (type == LUA_TFUNCTION) {
            push_signalled(L, emitter);
            lua_pushvalue(L, top);
            lua_call(L, 2, 0);
        }
        if (signal->name[0] == '\0' && signal->progress == HZ_VANISHED) {
            end_scripted(L, emitter);
        }
    }
    lua_settop(L, top);
}

// The whole list comes first, since a handler may make an emitter in the slot of one that is gone.
void tell_of_signals(lua_State *L) {
    int count = hz_world_signals(world_of(L)).count;
    if (count == 0) {
        return;
    }
    push_signals(L, hz_world_signals(world_of(L)));
    for (int i = 1; i <= count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, -1, i);
        call_its_handler(L);
    }
    lua_pop(L, 1);
}

void open_signal(lua_State *L) {
    open_stage_class(L, &SIGNAL_CLASS);
}
