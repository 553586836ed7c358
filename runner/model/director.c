#include "model/director.h"

#include "bind/bindings.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"
#include "model/bullet_kind.h"
#include "model/ending.h"
#include "model/map.h"
#include "model/plan.h"
#include "model/tasks.h"
#include "model/timeline.h"
#include "script/tables.h"

// What an overlay lays over the paused stage, unless it has a background.
static const color DIMMING = {0, 0, 0, 160};

// The registry holds hz.stage, and the name of the stage to start at.
static const char THE_STAGE = 0, FIRST_STAGE = 0;

// A stage's list of the ways out that it has asked for: plans of stages, or false for closing. Each
// overlay in it is opened in turn, and any other way is the last.
static const char EXITS = 0;

static const object_class STAGE_CLASS;

void push_stage_object(lua_State *L) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &THE_STAGE);
}

// Returns where it is; or 0, with nothing pushed, in a game with no stages.
static int push_own_plan(lua_State *L) {
    const char *name = game_of(L)->stage->name;
    if (!name) {
        return 0;
    }
    push_plans(L);
    lua_getfield(L, -1, name);
    lua_remove(L, -2);
    return lua_gettop(L);
}

static void call_stage_handler(lua_State *L, const char *name) {
    int top = lua_gettop(L), plan = push_own_plan(L);
    if (plan && push_kept(L, plan, name) == LUA_TFUNCTION) {
        push_stage_object(L);
        lua_call(L, 1, 0);
    }
    lua_settop(L, top);
}

void choose_first_stage(lua_State *L, int game) {
    int top = lua_gettop(L);
    push_plans(L);
    int plans = top + 1, start = top + 2;
    if (push_kept(L, game, "start") == LUA_TNIL && lua_next(L, plans)) {
        lua_copy(L, start, start + 1);
        if (lua_next(L, plans)) {
            fail_with(L, "start is missing; give the name of the first stage");
        }
    } else {
        lua_settop(L, start);
    }
    if (!lua_isnil(L, start)) {
        read_text(L, start, "start");
        if (push_plan(L, start)->overlay) {
            fail_with(L, "start is '%s', an overlay, which needs a stage to lie over",
                      lua_tostring(L, start));
        }
    }
    lua_pushvalue(L, start);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &FIRST_STAGE);
    lua_settop(L, top);
}

static void set_arena(lua_State *L, hz_rect arena) {
    game_of(L)->stage->arena = arena;
    fit_bullets_to_arena(L);
}

static void begin_stage(lua_State *L, const stage_plan *plan) {
    stage_state *stage = game_of(L)->stage;
    stage->name = plan->name;
    if (plan->has_background || plan->overlay) {
        stage->background = plan->has_background ? plan->background : DIMMING;
    }
    if (!isnan(plan->gravity.x)) {
        hz_world_set_gravity(stage->world, plan->gravity);
    }
    if (!isnan(plan->arena.min.x)) {
        set_arena(L, plan->arena);
    }
    int top = lua_gettop(L);
    lay_map(L, push_own_plan(L));
    lua_settop(L, top);
    call_stage_handler(L, "on_start");
    clear_away(L);
    stage->previous_view = stage->view;
}

void begin_first_stage(lua_State *L) {
    const char *chosen = game_of(L)->first_stage;
    if (chosen) {
        lua_pushstring(L, chosen);
    } else {
        lua_rawgetp(L, LUA_REGISTRYINDEX, &FIRST_STAGE);
    }
    if (!lua_isnil(L, -1)) {
        begin_stage(L, push_plan(L, -1));
        lua_pop(L, 1);
    }
    lua_pop(L, 1);
}

static void end_stage(lua_State *L) {
    call_stage_handler(L, "on_end");
    end_with_stage(L);
    pop_stage(L);
}

// Takes the first way out off the stage's list, if there is one. Its plan is NULL for closing.
static bool take_exit(lua_State *L, const stage_plan **plan) {
    push_stage_table(L, &EXITS);
    bool has_any = lua_rawgeti(L, -1, 1) != LUA_TNIL;
    *plan = lua_touserdata(L, -1);
    lua_pop(L, 1);
    for (lua_Integer i = 1, count = (lua_Integer)lua_rawlen(L, -1); i <= count; i++) {
        lua_rawgeti(L, -1, i + 1);
        lua_rawseti(L, -2, i);
    }
    lua_pop(L, 1);
    return has_any;
}

void change_stage(lua_State *L) {
    game_state *game = game_of(L);
    const stage_plan *plan = NULL;
    while (take_exit(L, &plan) && !plan) {
        end_stage(L);
    }
    if (plan) {
        while (!plan->overlay && game->stage != &game->stages.nowhere) {
            end_stage(L);
        }
        game->stage->previous_view = game->stage->view;
        push_stage(L);
        begin_stage(L, plan);
    }
}

void direct_frame(lua_State *L) {
    call_stage_handler(L, "on_frame");
    int top = lua_gettop(L), plan = push_own_plan(L);
    if (plan) {
        play_timeline(L, plan);
        play_map(L, plan);
        if (game_of(L)->stage->frame == 1 && push_kept(L, plan, "run") == LUA_TFUNCTION) {
            push_stage_object(L);
            start_task(L, 1, 0);
        }
    }
    lua_settop(L, top);
    resume_due_tasks(L);
}

// Pops a way out, and adds it to the stage's list unless it is there or could never be reached.
static void ask_to_leave(lua_State *L) {
    int way = lua_gettop(L);
    push_stage_table(L, &EXITS);
    bool is_wanted = true;
    for (lua_Integer i = 1; is_wanted && lua_rawgeti(L, way + 1, i) != LUA_TNIL; i++) {
        const stage_plan *earlier = lua_touserdata(L, -1);
        is_wanted = earlier && earlier->overlay && !lua_rawequal(L, -1, way);
        lua_pop(L, 1);
    }
    if (is_wanted) {
        lua_settop(L, way + 1);
        lua_pushvalue(L, way);
        append(L);
    }
    lua_settop(L, way - 1);
}

void follow_link(lua_State *L, int link) {
    game_state *game = game_of(L);
    link = lua_absindex(L, link);
    int top = lua_gettop(L), plan = push_own_plan(L);
    if (!plan) {
        fail_with(L, "no stage is in play; a link leads from one of the game's stages");
    }
    push_destination_of(L, plan, link);
    if (push_plan(L, -1)->overlay && game->stage == game->stages.open + MAX_OPEN_STAGES - 1) {
        fail_with(L, "at most %d overlays can lie one over another", MAX_OPEN_STAGES - 1);
    }
    ask_to_leave(L);
    lua_settop(L, top);
}

static int stage_go(lua_State *L) {
    read_self(L, &STAGE_CLASS);
    lua_settop(L, 2);
    follow_link(L, 2);
    return 0;
}

static int stage_close(lua_State *L) {
    game_state *game = game_of(L);
    read_self(L, &STAGE_CLASS);
    if (!game->stage->below) {
        fail_with(L, "only an overlay can close, and only if a stage lies under it");
    }
    lua_pushboolean(L, false);
    ask_to_leave(L);
    return 0;
}

static void push_name(lua_State *L, const void *self) {
    (void)self;
    lua_pushstring(L, game_of(L)->stage->name);
}

static void push_frame(lua_State *L, const void *self) {
    (void)self;
    lua_pushinteger(L, game_of(L)->stage->frame);
}

static void load_arena(lua_State *L, void *self) {
    world_of(L);
    *(hz_rect *)self = game_of(L)->stage->arena;
}

static void store_arena(lua_State *L, void *self, const field *changed) {
    (void)changed;
    set_arena(L, *(const hz_rect *)self);
}

static const field FIELDS[] = {
    {"name", COMPUTED(push_name)},
    {"frame", COMPUTED(push_frame)},
    {"arena", READ | WRITE, &RECT, 0, &(const field_link){load_arena, store_arena}},
    {0},
};

static const luaL_Reg METHODS[] = {{"go", stage_go}, {"close", stage_close}, {0}};
static const object_class STAGE_CLASS = {"Stage", sizeof(hz_rect), FIELDS, METHODS};

void open_director(lua_State *L) {
    open_class(L, &STAGE_CLASS);
    push_object(L, &STAGE_CLASS, &(hz_rect){{0, 0}, {0, 0}}, 0);
    lua_pushvalue(L, -1);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &THE_STAGE);
    lua_setfield(L, -2, "stage");
}
