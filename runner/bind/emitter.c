#include "bind/emitter.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/script.h"
#include "bind/swarm.h"
#include "bind/tuple.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"
#include "model/bullet_kind.h"
#include "model/pursuit.h"

#include <math.h>

typedef struct emitter_object {
    hz_emitter handle;
    hz_emitter_def def; // what it was given; from then on, copies of what the library holds
    script_target target;
    hz_emitter_state state;
} emitter_object;

static uint64_t slot_of(hz_emitter emitter) {
    return (uint32_t)emitter.id;
}

void push_emitter(lua_State *L, hz_emitter emitter) {
    const emitter_object *found = push_enrolled(L, &EMITTER_CLASS, slot_of(emitter));
    if (found && found->handle.id != emitter.id) {
        lua_pop(L, 1);
        lua_pushnil(L);
    }
}

void push_unstarted_emitter(lua_State *L, int fields) {
    const emitter_object defaults = {.def = {.direction = NAN, .fixed_random = (double)NAN}};
    emitter_object *self = push_object(L, &EMITTER_CLASS, &defaults, 0);
    int index = lua_gettop(L);
    read_fields(L, fields, &EMITTER_CLASS, self, index);
    lua_pushvalue(L, index);
}

void push_new_emitter(lua_State *L, int fields) {
    hz_world *world = world_of(L);
    push_unstarted_emitter(L, fields);
    emitter_object *self = lua_touserdata(L, -1);
    hz_emitter_def def = self->def;
    def.direction = isnan(def.direction) ? 0 : really(def.direction);
    def.fixes_random = !isnan(def.fixed_random);
    def.fixed_random = def.fixes_random ? def.fixed_random : 0;
    def.target = self->target.point;
    def.target_body = self->target.body;
    def.seed = def.seed != 0 ? def.seed : hz_random_bits(&game_of(L)->random);
    self->handle = hz_emitter_create(world, &def);
    check_library(L);
    enroll_object(L, -1, &EMITTER_CLASS, slot_of(self->handle));
}

static int make_emitter(lua_State *L) {
    lua_settop(L, 1);
    push_new_emitter(L, 1);
    return 1;
}

// With none it keeps the place where the last one was.
void retarget_emitter(lua_State *L, const void *record, const kind_object *kind, hz_body body) {
    const emitter_object *self = record;
    if (self->target.kind == kind && body.id && hz_emitter_exists(world_of(L), self->handle)) {
        hz_emitter_set_target_body(world_of(L), self->handle, body);
    }
}

static int emitter_destroy(lua_State *L) {
    const emitter_object *self = read_self(L, &EMITTER_CLASS);
    hz_emitter_destroy(world_of(L), self->handle);
    return 0;
}

static void push_exists(lua_State *L, const void *self) {
    lua_pushboolean(L, hz_emitter_exists(world_of(L), ((const emitter_object *)self)->handle));
}

static void take_target(lua_State *L, int index, const char *name, void *value) {
    kind_object *kind = test_object(L, index, &KIND_CLASS);
    if (kind) {
        *(script_target *)value = (script_target){.body = pursue(L, kind), .kind = kind};
        return;
    }
    const body_object *body = test_object(L, index, &BODY_CLASS);
    check_same_stage(L, index, name);
    *(script_target *)value = body ? (script_target){.body = body->handle}
                                   : (script_target){.point = read_vec2(L, index, name)};
}

static void give_target(lua_State *L, const void *value) {
    const script_target *target = value;
    if (hz_body_exists(world_of(L), target->body)) {
        BODY.push(L, &target->body);
    } else {
        push_vec2(L, target->point);
    }
}

const value_type TARGET = {sizeof(script_target), take_target, give_target};

static void take_double(lua_State *L, int index, const char *name, void *value) {
    *(double *)value = read_double(L, index, name);
}

static void give_double(lua_State *L, const void *value) {
    lua_pushnumber(L, *(const double *)value);
}

static void take_seed(lua_State *L, int index, const char *name, void *value) {
    *(uint64_t *)value = (uint64_t)read_integer(L, index, name, 0, INT32_MAX) + 1;
}

static void take_routine(lua_State *L, int index, const char *name, void *value) {
    *(const char **)value = read_text(L, index, name);
}

static void take_bullet(lua_State *L, int index, const char *name, void *value) {
    *(hz_bullet_handle *)value = read_bullet_handle(L, index, name);
}

static void take_swarm(lua_State *L, int index, const char *name, void *value) {
    const kind_object *kind = test_object(L, index, &KIND_CLASS);
    if (!kind) {
        const swarm_object *swarm = read_object(L, index, name, &SWARM_CLASS);
        *(hz_swarm *)value = swarm->handle;
    } else if (kind->type != KIND_BULLET) {
        fail_with(L, "%s must be a kind with type = \"bullet\", since a script fires bullets",
                  name);
    } else if (game_of(L)->world) {
        push_swarm_of_kind(L, index);
        *(hz_swarm *)value = ((const swarm_object *)lua_touserdata(L, -1))->handle;
        lua_pop(L, 1);
    }
}

// These two fill a whole def, and leave its array on the stack, under their table.
static void take_swarms(lua_State *L, int index, const char *name, void *value) {
    hz_emitter_def *def = value;
    int count = count_named(L, index, name, "a table of swarms by name");
    hz_named_swarm *swarms = lua_newuserdatauv(L, (size_t)count * sizeof *swarms, 0);
    for (lua_pushnil(L); next_in_order(L, index); lua_pop(L, 1)) {
        hz_named_swarm *named = &swarms[def->swarm_count++];
        named->name = lua_tostring(L, -2);
        take_swarm(L, lua_gettop(L), named->name, &named->swarm);
    }
    def->swarms = swarms;
    lua_pushvalue(L, index);
}

static void take_arguments(lua_State *L, int index, const char *name, void *value) {
    hz_emitter_def *def = value;
    def->argument_count = read_length(L, index, name, "numbers", 0, HZ_MAX_SCRIPT_VARIABLES);
    double *arguments = lua_newuserdatauv(L, (size_t)def->argument_count * sizeof *arguments, 0);
    for (int i = 0; i < def->argument_count; i++, lua_pop(L, 1)) {
        lua_rawgeti(L, index, i + 1);
        arguments[i] = read_double(L, lua_gettop(L), "each argument");
    }
    def->arguments = arguments;
    lua_pushvalue(L, index);
}

// While a signal has no handler, a handler of no signal is taken for a misspelling.
static void refuse_misspelt_signals(lua_State *L, int handlers, const hz_script *script) {
    int known = lua_gettop(L) + 1;
    bool handles_all = true;
    lua_newtable(L);
    const char *signal;
    for (int i = 0; (signal = hz_script_signal_name(script, i)); i++) {
        lua_pushstring(L, signal);
        handles_all &= lua_rawget(L, handlers) != LUA_TNIL;
        lua_pushboolean(L, true);
        lua_setfield(L, known, signal);
        lua_pop(L, 1);
    }
    for (lua_pushnil(L); !handles_all && next_in_order(L, handlers); lua_pop(L, 2)) {
        if (lua_getfield(L, known, lua_tostring(L, -2)) == LUA_TNIL) {
            fail_unknown(L, "signal", -3, known);
        }
    }
    lua_settop(L, known - 1);
}

static void take_signal_handlers(lua_State *L, int index, const char *name, void *value) {
    if (lua_isnil(L, index) || lua_isfunction(L, index)) {
        return;
    }
    count_named(L, index, name, "a function, or a table of functions by signal");
    for (lua_pushnil(L); next_in_order(L, index); lua_pop(L, 1)) {
        if (!lua_isfunction(L, -1)) {
            fail_type(L, lua_gettop(L), "each handler of on_signal", "a function");
        }
    }
    refuse_misspelt_signals(L, index, ((const hz_emitter_def *)value)->script);
}

static const value_type DOUBLE = {sizeof(double), take_double, give_double};
static const value_type SEED = {sizeof(uint64_t), take_seed, NULL};
static const value_type ROUTINE = {sizeof(char *), take_routine, NULL};
static const value_type CARRYING_BULLET = {sizeof(hz_bullet_handle), take_bullet, NULL};
static const value_type SWARM = {sizeof(hz_swarm), take_swarm, NULL};
static const value_type SWARMS = {0, take_swarms, NULL};
static const value_type ARGUMENTS = {0, take_arguments, NULL};
static const value_type SIGNAL_HANDLERS = {0, take_signal_handlers, NULL};

static void load_state(lua_State *L, void *record) {
    emitter_object *self = record;
    renew_pursuits(L);
    hz_emitter_state state = self->state = hz_emitter_state_of(world_of(L), self->handle);
    self->target = (script_target){state.target, state.target_body, self->target.kind};
    self->def.position = state.body.id != 0 ? state.offset : state.position;
    self->def.direction = state.direction;
    self->def.speed = state.speed;
    self->def.rank = state.rank;
    self->def.user_data = state.user_data;
}

#define AT(member) offsetof(emitter_object, member)

static void store_state(lua_State *L, void *record, const field *changed) {
    const emitter_object *self = record;
    hz_world *world = world_of(L);
    if (changed->offset == AT(def.position)) {
        hz_emitter_set_position(world, self->handle, self->def.position);
    } else if (changed->offset == AT(def.rank)) {
        hz_emitter_set_rank(world, self->handle, self->def.rank);
    } else if (changed->offset == AT(def.user_data)) {
        hz_emitter_set_user_data(world, self->handle, self->def.user_data);
    } else if (self->target.body.id != 0) {
        hz_emitter_set_target_body(world, self->handle, self->target.body);
    } else {
        hz_emitter_set_target(world, self->handle, self->target.point);
    }
}

static const field_link STATE = {load_state, store_state};

static const field FIELDS[] = {
    {"script", REQUIRED | READ, &SCRIPT, AT(def.script), NULL},
    {"routine", FIXED, &ROUTINE, AT(def.routine), NULL},
    {"arguments", FIXED, &ARGUMENTS, AT(def), NULL},
    {"swarm", FIXED, &SWARM, AT(def.swarm), NULL},
    {"swarms", FIXED, &SWARMS, AT(def), NULL},
    {"body", FIXED, &KEPT_BODY, AT(def.body), NULL},
    {"bullet", FIXED, &CARRYING_BULLET, AT(def.bullet), NULL},
    {"position", LIVE, &VEC2, AT(def.position), &STATE},
    {"direction", FIXED, &NUMBER, AT(def.direction), &STATE},
    {"speed", FIXED, &NUMBER, AT(def.speed), &STATE},
    {"target", LIVE, &TARGET, AT(target), &STATE},
    {"rank", LIVE, &DOUBLE, AT(def.rank), &STATE},
    {"seed", FIXED, &SEED, AT(def.seed), NULL},
    {"fixed_random", FIXED, &(const value_type){sizeof(double), take_double, NULL},
     AT(def.fixed_random), NULL},
    {"user_data", LIVE, &INTEGER, AT(def.user_data), &STATE},
    {"transient", FIXED, &BOOLEAN, AT(def.transient), NULL},
    {"on_signal", LIVE, &SIGNAL_HANDLERS, AT(def), NULL},
    {"on_end", LIVE, &FUNCTION, 0, NULL},
    {"velocity", READ, &VEC2, AT(state.velocity), &STATE},
    {"progress", READ, &PROGRESS, AT(state.progress), &STATE},
    {"exists", COMPUTED(push_exists)},
    {0},
};

static const luaL_Reg METHODS[] = {{"destroy", emitter_destroy}, {0}};
const object_class EMITTER_CLASS = {"Emitter", sizeof(emitter_object), FIELDS, METHODS};

void open_emitter(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"emitter", make_emitter}, {0}};
    open_stage_class(L, &EMITTER_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
