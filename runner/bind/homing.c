// A swarm's `homing`, which is given and read as a plain table.
#include "bind/bindings.h"
#include "bind/emitter.h"

#include <hazumi/homing.h>

typedef struct homing_def {
    script_target target;
    float turn_rate;
} homing_def;

static const field FIELDS[] = {
    {"target", REQUIRED, &TARGET, offsetof(homing_def, target), NULL},
    {"turn_rate", REQUIRED, &NOT_NEGATIVE, offsetof(homing_def, turn_rate), NULL},
    {0},
};

static const object_class HOMING_DEF = {"HomingDef", sizeof(homing_def), FIELDS, NULL};

static void take_homing(lua_State *L, int index, const char *name, void *value) {
    homing_def def = {0};
    if (lua_istable(L, index)) {
        read_fields(L, index, &HOMING_DEF, &def, 0);
    } else if (lua_toboolean(L, index)) {
        fail_type(L, index, name, "a table with a target and a turn_rate");
    }
    *(hz_homing *)value = (hz_homing){def.turn_rate, def.target.point, def.target.body};
}

static void give_homing(lua_State *L, const void *value) {
    const hz_homing *homing = value;
    if (homing->turn_rate == 0) {
        lua_pushnil(L);
        return;
    }
    lua_createtable(L, 0, 2);
    TARGET.push(L, &(script_target){homing->target, homing->target_body});
    lua_setfield(L, -2, "target");
    NUMBER.push(L, &homing->turn_rate);
    lua_setfield(L, -2, "turn_rate");
}

const value_type HOMING = {sizeof(hz_homing), take_homing, give_homing};

void open_homing(lua_State *L) {
    open_class(L, &HOMING_DEF);
}
