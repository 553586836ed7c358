#include "stage.h"

#include "game.h"
#include "script/values.h"

void select_stage(game_state *game, stage_state *stage) {
    game->stage = stage;
    game->world = stage->world;
}

void create_stage_world(lua_State *L) {
    game_state *game = game_of(L);
    game->stage->arena = (hz_rect){{0, 0}, hz_vec2_sub(game->playfield.max, game->playfield.min)};
    game->world = game->stage->world = hz_world_create(&game->stages.world_def);
    check_library(L);
}

void push_stage(lua_State *L) {
    game_state *game = game_of(L);
    stage_stack *stages = &game->stages;
    stage_state *below = game->stage == &stages->nowhere ? NULL : game->stage;
    stage_state *stage = below ? below + 1 : stages->open;
    *stage = (stage_state){
        .below = below,
        .serial = ++stages->serials,
        .view = {.zoom = 1},
        .previous_view = {.zoom = 1},
        .background = stages->background,
    };
    select_stage(game, stage);
    create_stage_world(L);
}

void pop_stage(lua_State *L) {
    game_state *game = game_of(L);
    stage_state *stage = game->stage, *nowhere = &game->stages.nowhere;
    if (!nowhere->world) {
        nowhere->view.zoom = 1;
        nowhere->world = hz_world_create(&game->stages.world_def);
        check_library(L);
    }
    lua_pushnil(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, stage);
    hz_world_destroy(stage->world);
    stage->world = NULL;
    select_stage(game, stage->below ? stage->below : nowhere);
}

void destroy_stage_worlds(stage_stack *stages) {
    for (int i = 0; i < MAX_OPEN_STAGES; i++) {
        hz_world_destroy(stages->open[i].world);
    }
    hz_world_destroy(stages->nowhere.world);
}

void push_stage_table(lua_State *L, const void *key) {
    push_private_table(L, game_of(L)->stage);
    if (lua_rawgetp(L, -1, key) == LUA_TNIL) {
        lua_pop(L, 1);
        lua_newtable(L);
        lua_pushvalue(L, -1);
        lua_rawsetp(L, -3, key);
    }
    lua_remove(L, -2);
}

static stage_state *find_stage(stage_stack *stages, uint32_t serial) {
    for (int i = 0; i < MAX_OPEN_STAGES; i++) {
        if (stages->open[i].world && stages->open[i].serial == serial) {
            return &stages->open[i];
        }
    }
    stages->nowhere.serial = serial;
    return &stages->nowhere;
}

// In the empty world every handle is stale, so what is left of an ended stage acts as if destroyed.
int call_in_stage(lua_State *L, uint32_t serial) {
    game_state *game = game_of(L);
    lua_Debug running;
    lua_getstack(L, 0, &running);
    lua_getinfo(L, "f", &running);
    lua_insert(L, 1);

    stage_state *in_play = game->stage, *home = find_stage(&game->stages, serial);
    select_stage(game, home);
    int status = lua_pcall(L, lua_gettop(L) - 1, LUA_MULTRET, 0);
    select_stage(game, in_play);
    if (status == LUA_ERRRUN && home == &game->stages.nowhere) {
        fail_with(L, "it is gone, since its stage has ended");
    }
    return status == LUA_OK ? lua_gettop(L) : lua_error(L);
}
