// A swarm's `homing`, which is given as a table and read as an object whose fields can be changed.
#include "bind/bindings.h"
#include "bind/emitter.h"
#include "bind/swarm.h"
#include "bind/world.h"
#include "model/pursuit.h"

typedef struct homing_object {
    hz_swarm swarm;
    script_target target;
    float turn_rate;
} homing_object;

// While a kind that is its target has no object, the bullets fly straight.
static hz_homing take_up(swarm_object *swarm, const homing_object *self) {
    swarm->quarry = self->turn_rate > 0 ? self->target.kind : NULL;
    swarm->turn_rate = self->turn_rate;
    bool is_idle = self->target.kind && !self->target.body.id;
    return (hz_homing){is_idle ? 0 : self->turn_rate, self->target.point, self->target.body};
}

void retarget_homing(lua_State *L, const swarm_object *swarm, const struct kind_object *kind,
                     hz_body body) {
    if (swarm->quarry == kind && hz_swarm_exists(world_of(L), swarm->handle)) {
        hz_homing homing = {body.id ? swarm->turn_rate : 0, .target_body = body};
        hz_swarm_set_homing(world_of(L), swarm->handle, homing);
    }
}

static void load_homing(lua_State *L, void *record) {
    homing_object *self = record;
    renew_pursuits(L);
    hz_homing homing = hz_swarm_homing(world_of(L), self->swarm);
    check_library(L);
    const swarm_object *swarm = find_object(L, &SWARM_CLASS, self->swarm.id);
    self->target = (script_target){homing.target, homing.target_body, swarm->quarry};
    self->turn_rate = swarm->quarry ? swarm->turn_rate : homing.turn_rate;
}

static void store_homing(lua_State *L, void *record, const field *changed) {
    (void)changed;
    const homing_object *self = record;
    swarm_object *swarm = find_object(L, &SWARM_CLASS, self->swarm.id);
    hz_swarm_set_homing(world_of(L), self->swarm, take_up(swarm, self));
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
    } else if (lua_istable(L, index)) {
        read_fields(L, index, &HOMING_CLASS, &given, 0);
    } else if (lua_toboolean(L, index)) {
        fail_type(L, index, name, "a table with a target and a turn_rate");
    }
    ((swarm_object *)swarm)->homing = take_up(swarm, &given);
}

static void give_homing(lua_State *L, const void *record) {
    const swarm_object *swarm = record;
    if (swarm->homing.turn_rate == 0 && !swarm->quarry) {
        lua_pushnil(L);
    } else {
        push_object(L, &HOMING_CLASS, &(homing_object){.swarm = swarm->handle}, 0);
    }
}

const value_type HOMING = {0, take_homing, give_homing};

void open_homing(lua_State *L) {
    open_stage_class(L, &HOMING_CLASS);
}
