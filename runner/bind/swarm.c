#include "bind/swarm.h"

#include "bind/bindings.h"
#include "bind/color.h"
#include "bind/emitter.h"
#include "bind/groups.h"
#include "bind/shape.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"
#include "model/kind.h"

// A swarm that ricochets or pushes needs no handler to have an effect, so it hits everything.
static void aim_swarm(lua_State *L, const swarm_object *swarm) {
    hz_world *world = game_of(L)->world;
    const hz_swarm_def old = hz_swarm_settings(world, swarm->handle);
    hz_swarm_def def = old;
    bool hits_all =
        !swarm->aims[HITS].targets.given && (def.response == HZ_RESPONSE_RICOCHET || def.mass > 0);
    def.targets =
        hits_all ? ~game_of(L)->far_group : aimed_groups(L, swarm->aims, HITS, def.member_of);
    def.graze_targets = aimed_groups(L, swarm->aims, GRAZES, def.member_of);
    def.clash_targets = aimed_groups(L, swarm->aims, CLASHES, def.member_of);
    if (def.targets != old.targets || def.graze_targets != old.graze_targets ||
        def.clash_targets != old.clash_targets) {
        hz_swarm_set_settings(world, swarm->handle, &def);
    }
}

void aim_swarms(lua_State *L) {
    const game_state *game = game_of(L);
    push_all_enrolled(L, &SWARM_CLASS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        const swarm_object *swarm = lua_touserdata(L, -1);
        if (hz_swarm_exists(game->world, swarm->handle)) {
            aim_swarm(L, swarm);
        }
    }
    lua_pop(L, 1);
}

swarm_object *push_unmade_swarm(lua_State *L, int fields) {
    const swarm_object defaults = {
        .style = {.fill = {255, 255, 255, 255}},
        .appearance = NEW_APPEARANCE,
        .def = {.arena = game_of(L)->stage->arena},
    };
    swarm_object *swarm = push_object(L, &SWARM_CLASS, &defaults, 0);
    read_fields(L, fields, &SWARM_CLASS, swarm, lua_gettop(L));
    return swarm;
}

void create_swarm(lua_State *L, int index) {
    hz_world *world = world_of(L);
    swarm_object *swarm = lua_touserdata(L, index);
    swarm->handle = hz_swarm_create(world, &swarm->def);
    check_library(L);
    swarm->def = hz_swarm_settings(world, swarm->handle);
    hz_swarm_set_homing(world, swarm->handle, swarm->homing);
    swarm->random.state = hz_random_bits(&game_of(L)->random);
    begin_appearance(L, &swarm->appearance);
    enroll_object(L, index, &SWARM_CLASS, swarm->handle.id);
}

static int make_swarm(lua_State *L) {
    world_of(L);
    lua_settop(L, 1);
    push_unmade_swarm(L, 1);
    create_swarm(L, 2);
    lua_settop(L, 2);
    return 1;
}

static int swarm_destroy(lua_State *L) {
    const swarm_object *swarm = read_self(L, &SWARM_CLASS);
    if (hz_swarm_destroy(world_of(L), swarm->handle) == HZ_OK) {
        retire_object(L, &SWARM_CLASS, swarm->handle.id);
    }
    return 0;
}

static int swarm_clear(lua_State *L) {
    swarm_object *swarm = read_self(L, &SWARM_CLASS);
    if (hz_swarm_clear(world_of(L), swarm->handle) == HZ_OK) {
        swarm->clears++;
        swarm->cleared_step = game_of(L)->stage->steps;
    }
    return 0;
}

static void push_exists(lua_State *L, const void *self) {
    lua_pushboolean(L, hz_swarm_exists(world_of(L), ((const swarm_object *)self)->handle));
}

static void push_its_kind(lua_State *L, const void *self) {
    push_kind(L, ((const swarm_object *)self)->kind);
}

static void take_arena(lua_State *L, int index, const char *name, void *value) {
    bool none = lua_isboolean(L, index) && !lua_toboolean(L, index);
    *(hz_rect *)value = none ? (hz_rect){{0, 0}, {0, 0}} : read_rect(L, index, name);
}

static void give_arena(lua_State *L, const void *value) {
    const hz_rect *arena = value;
    if (arena->min.x == arena->max.x && arena->min.y == arena->max.y) {
        lua_pushboolean(L, false);
    } else {
        RECT.push(L, value);
    }
}

static void take_glow(lua_State *L, int index, const char *name, void *value) {
    float glow = read_not_negative(L, index, name);
    if (glow > game_of(L)->widest_glow) {
        game_of(L)->widest_glow = glow;
    }
    *(float *)value = glow;
}

static const value_type ARENA = {sizeof(hz_rect), take_arena, give_arena};

const value_type GLOW = {sizeof(float), take_glow, give_number};
CHOICE_TYPE(EDGE, "vanish", "wrap", "bounce");
CHOICE_TYPE(RESPONSE, "vanish", "pierce", "ricochet", "overlap");

static void set_settings(hz_world *world, hz_swarm swarm, hz_swarm_def def) {
    hz_swarm_set_settings(world, swarm, &def);
}

LINK(SETTINGS, swarm_object, def, hz_swarm_settings, set_settings);
LINK(ITS_HOMING, swarm_object, homing, hz_swarm_homing, hz_swarm_set_homing);
LINK_TO_READ(COUNTS, swarm_object, counts, hz_swarm_counts_of);

#define AT(member) offsetof(swarm_object, member)

static const field FIELDS[] = {
    {"capacity", LIVE, &COUNT, AT(def.capacity), &SETTINGS},
    {"shape", LIVE, &SHAPE, AT(def.shape), &SETTINGS},
    {"faces_velocity", LIVE, &BOOLEAN, AT(def.faces_velocity), &SETTINGS},
    {"arena", LIVE, &ARENA, AT(def.arena), &SETTINGS},
    {"edge", LIVE, &EDGE, AT(def.edge), &SETTINGS},
    {"homing", LIVE, &HOMING, 0, &ITS_HOMING},
    {"response", LIVE, &RESPONSE, AT(def.response), &SETTINGS},
    {"mass", LIVE, &NOT_NEGATIVE, AT(def.mass), &SETTINGS},
    {"speed_loss", LIVE, &NOT_NEGATIVE, AT(def.speed_loss), &SETTINGS},
    {"graze_distance", LIVE, &NOT_NEGATIVE, AT(def.graze_distance), &SETTINGS},
    {"group", LIVE, &GROUPS, AT(def.member_of), &SETTINGS},
    AIM_FIELDS(swarm_object),
    {"color", LIVE, &COLOR, AT(style.fill), NULL},
    {"outline", LIVE, &OUTLINE, AT(style.outline), NULL},
    {"glow", LIVE, &GLOW, AT(style.glow), NULL},
    MOVER_FIELDS(swarm_object, NULL),

    {"user_data", LIVE, &ANY_VALUE, 0, NULL},
    {"count", READ, &INTEGER, AT(counts.bullets), &COUNTS},
    {"spawned", READ, &TOTAL, AT(counts.spawned), &COUNTS},
    {"refused", READ, &TOTAL, AT(counts.refused), &COUNTS},
    {"kind", COMPUTED(push_its_kind)},
    {"exists", COMPUTED(push_exists)},
    {0},
};

static const luaL_Reg METHODS[] = {
    {"spawn", swarm_spawn},     {"ring", swarm_ring},
    {"fan", swarm_fan},         {"line", swarm_line},
    {"spray", swarm_spray},     {"bullets", swarm_bullets},
    {"cancel", swarm_cancel},   {"clear", swarm_clear},
    {"destroy", swarm_destroy}, {0},
};

const object_class SWARM_CLASS = {"Swarm", sizeof(swarm_object), FIELDS, METHODS};

void open_swarm(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"swarm", make_swarm}, {0}};
    open_stage_class(L, &SWARM_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
