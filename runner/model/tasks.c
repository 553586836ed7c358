#include "model/tasks.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/world.h"
#include "game.h"
#include "script/report.h"

typedef struct task_object {
    lua_State *thread;        // kept, as is the condition that it waits for
    const body_object *owner; // likewise; NULL for none
    int64_t wait;             // frames; 0 for a condition, and negative for ever
    bool is_over;
} task_object;

static const object_class TASK_CLASS;

// The stage's lists of tasks, by the frame that they wait for.
static const char WAITING = 0;

static bool is_alive(const task_object *task) {
    return !task->is_over && !(task->owner && task->owner->destroyed);
}

static void file_task(lua_State *L, int index, int64_t frames) {
    lua_Integer due = game_of(L)->stage->frame + frames;
    push_stage_table(L, &WAITING);
    if (lua_rawgeti(L, -1, due) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_rawseti(L, -3, due);
    }
    lua_pushvalue(L, index);
    append(L);
    lua_pop(L, 2);
}

// A bare coroutine.yield waits for one frame.
static void resume_task(lua_State *L, int index, int argument_count) {
    game_state *game = game_of(L);
    task_object *task = lua_touserdata(L, index), *outer = game->running_task;
    int yielded = 0;
    task->wait = 1;
    game->running_task = task;
    int status = resume_thread(L, task->thread, argument_count, &yielded);
    game->running_task = outer;
    task->is_over |= status != LUA_YIELD;
    if (status != LUA_OK && status != LUA_YIELD) {
        raise_thread_error(L, task->thread);
    }
    if (task->wait == 0) {
        lua_xmove(task->thread, L, 1);
        keep(L, index, "condition");
    } else {
        lua_pop(task->thread, yielded);
    }
    if (is_alive(task) && task->wait >= 0) {
        file_task(L, index, task->wait > 0 ? task->wait : 1);
    }
}

void start_task(lua_State *L, int argument_count, int owner) {
    lua_State *thread = lua_newthread(L);
    if (!lua_checkstack(thread, argument_count + 1)) {
        fail_with(L, "there are too many arguments");
    }
    lua_insert(L, -2 - argument_count);
    lua_xmove(L, thread, argument_count + 1);
    const task_object task = {thread, owner ? lua_touserdata(L, owner) : NULL, .wait = 1};
    push_object(L, &TASK_CLASS, &task, 0);
    lua_insert(L, -2);
    int index = lua_gettop(L) - 1;
    keep(L, index, "thread");
    if (owner) {
        lua_pushvalue(L, owner);
        keep(L, index, "owner");
    }
    resume_task(L, index, argument_count);
}

static bool holds(lua_State *L) {
    lua_call(L, 0, 1);
    bool truth = lua_toboolean(L, -1);
    lua_pop(L, 1);
    return truth;
}

static void wake_task(lua_State *L, int index) {
    const task_object *task = lua_touserdata(L, index);
    if (is_alive(task) && task->wait == 0) {
        push_kept(L, index, "condition");
        if (!holds(L)) {
            file_task(L, index, 1);
            return;
        }
    }
    if (is_alive(task)) {
        resume_task(L, index, 0);
    }
}

void resume_due_tasks(lua_State *L) {
    int top = lua_gettop(L), due = top + 2;
    lua_Integer frame = game_of(L)->stage->frame;
    push_stage_table(L, &WAITING);
    if (lua_rawgeti(L, -1, frame) == LUA_TTABLE) {
        lua_pushnil(L);
        lua_rawseti(L, top + 1, frame);
        for (lua_Integer i = 1; lua_rawgeti(L, due, i) != LUA_TNIL; i++, lua_settop(L, due)) {
            wake_task(L, due + 1);
        }
    }
    lua_settop(L, top);
}

static int wait(lua_State *L) {
    task_object *task = game_of(L)->running_task;
    if (!task || task->thread != L || !lua_isyieldable(L)) {
        fail_with(L, "only a `run` function can wait; from a handler, start one with hz.run");
    }
    lua_settop(L, 1);
    if (lua_isfunction(L, 1)) {
        lua_pushvalue(L, 1);
        if (holds(L)) {
            return 0;
        }
        task->wait = 0;
    } else if (lua_type(L, 1) == LUA_TNUMBER && lua_tonumber(L, 1) == HUGE_VAL) {
        task->wait = -1;
    } else if (!lua_isnil(L, 1) && lua_type(L, 1) != LUA_TNUMBER) {
        fail_type(L, 1, "what it waits for", "a number of frames, or a function to ask in each");
    } else {
        int frames = lua_isnil(L, 1) ? 1 : read_integer(L, 1, "frames", 0, INT32_MAX);
        if (frames == 0) {
            return 0;
        }
        task->wait = frames;
    }
    return lua_yield(L, 1);
}

static void check_function(lua_State *L, int index) {
    world_of(L);
    if (game_of(L)->stage == &game_of(L)->stages.nowhere) {
        fail_with(L, "its stage has ended");
    }
    if (!lua_isfunction(L, index)) {
        fail_type(L, index, "the task", "a function");
    }
}

static int run(lua_State *L) {
    check_function(L, 1);
    start_task(L, lua_gettop(L) - 1, 0);
    return 1;
}

int body_run(lua_State *L) {
    read_self(L, &BODY_CLASS);
    check_function(L, 2);
    lua_pushvalue(L, 1);
    lua_insert(L, 3);
    start_task(L, lua_gettop(L) - 2, 1);
    return 1;
}

static int task_destroy(lua_State *L) {
    ((task_object *)read_self(L, &TASK_CLASS))->is_over = true;
    return 0;
}

static void push_exists(lua_State *L, const void *self) {
    const game_state *game = game_of(L);
    lua_pushboolean(L, is_alive(self) && game->stage != &game->stages.nowhere);
}

static const field FIELDS[] = {{"exists", COMPUTED(push_exists)}, {0}};
static const luaL_Reg METHODS[] = {{"destroy", task_destroy}, {0}};
static const object_class TASK_CLASS = {"Task", sizeof(task_object), FIELDS, METHODS};

void open_tasks(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"wait", wait}, {"run", run}, {0}};
    open_stage_class(L, &TASK_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
