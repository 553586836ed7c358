// Bombs.
#include "bind/bindings.h"
#include "bind/laser.h"
#include "bind/query.h"
#include "bind/shape.h"
#include "bind/swarm.h"
#include "bind/vec2.h"
#include "bind/world.h"

static void push_swarm(lua_State *L, const void *self) {
    push_enrolled(L, &SWARM_CLASS, ((const hz_remnant *)self)->swarm.id);
}

static void push_laser(lua_State *L, const void *self) {
    push_enrolled(L, &LASER_CLASS, ((const hz_remnant *)self)->laser.id);
}

static const field FIELDS[] = {
    {"position", READ, &VEC2, offsetof(hz_remnant, position), NULL},
    {"velocity", READ, &VEC2, offsetof(hz_remnant, velocity), NULL},
    {"user_data", READ, &INTEGER, offsetof(hz_remnant, user_data), NULL},
    {"swarm", COMPUTED(push_swarm)},
    {"laser", COMPUTED(push_laser)},
    {0},
};

static const object_class REMNANT_CLASS = {"Remnant", sizeof(hz_remnant), FIELDS, NULL};

static int return_remnants(lua_State *L, hz_remnants remnants) {
    lua_createtable(L, remnants.count, 0);
    for (int i = 0; i < remnants.count; i++) {
        push_object(L, &REMNANT_CLASS, &remnants.items[i], 0);
        append(L);
    }
    return 1;
}

int swarm_cancel(lua_State *L) {
    const swarm_object *swarm = read_self(L, &SWARM_CLASS);
    return return_remnants(L,
                           hz_swarm_cancel(world_of(L), swarm->handle, read_shape(L, 2, "shape")));
}

int world_cancel(lua_State *L) {
    hz_world *world = self_world(L);
    hz_shape shape = read_shape(L, 2, "shape");
    uint64_t groups = HZ_ALL_GROUPS;
    if (!lua_isnoneornil(L, 3)) {
        GROUPS.read(L, 3, "groups", &groups);
    }
    return return_remnants(L, hz_world_cancel(world, shape, groups));
}

void open_cancel(lua_State *L) {
    open_stage_class(L, &REMNANT_CLASS);
}
