// A swarm's `homing`, which is given as a table and read as an object whose fields can be changed.
#include "bind/bindings.h"
#include "bind/emitter.h"
#include "bind/swarm.h"
#include "bind/world.h"

typedef struct homing_object {
    hz_swarm swarm;
    script_target target;
    float turn_rate;
} homing_object;

static hz_homing homing_of(const homing_object *self) {
    return (hz_homing){self->turn_rate, self->target.point, self->target.body};
}

static void load_homing(lua_State *L, void *record) {
    homing_object *self = record;
    hz_homing homing = hz_swarm_homing(world_of(L), self->swarm);
    self->target = (script_target){homing.target, homing.target_body};
    self->turn_rate = homing.turn_rate;
}

static void store_homing(lua_State *L, void *record, const field *changed) {
    (void)changed;
    const homing_object *self = record;
    hz_swarm_set_homing(world_of(L), self->swarm, homing_of(self));
}

static const field_link STATE = {load_homing, store_homing};

static const field FIELDS[] = {
    {"target", REQUIRED | LIVE, &TARGET, offsetof(homing_object, target), &STATE},
    {"turn_rate", REQUIRED | LIVE, &NOT_NEGATIVE, offsetof(homing_object, turn_rate), &STATE},
    {0},
};

static const object_class HOMING_CLASS = {"Homing", sizeof(homing_object), FIELDS, NULL};

static void take_homing(lua_State *L, int index, const char *name, void *swarm) {
    homing_object given = {0};
    const homing_object *other = test_object(L, index, &HOMING_CLASS);
    if (other) {
        check_same_stage(L, index, name);
        given.swarm = other->swarm;
        load_homing(L, &given);
        check_library(L);
    } else if (lua_istable(L, index)) {
        read_fields(L, index, &HOMING_CLASS, &given, 0);
    } else if (lua_toboolean(L, index)) {
        fail_type(L, index, name, "a table with a target and a turn_rate");
    }
    ((swarm_object *)swarm)->homing = homing_of(&given);
}

static void give_homing(lua_State *L, const void *record) {
    const swarm_object *swarm = record;
    if (swarm->homing.turn_rate == 0) {
        lua_pushnil(L);
    } else {
        push_object(L, &HOMING_CLASS, &(homing_object){.swarm = swarm->handle}, 0);
    }
}

const value_type HOMING = {0, take_homing, give_homing};

void open_homing(lua_State *L) {
    open_stage_class(L, &HOMING_CLASS);
}
