#include "bind/joint.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"

#include <math.h>

// The one item of this table of a stage is how many joints have an object that is not retired.
static const char ENROLLED = 0;

static lua_Integer count_enrolled(lua_State *L, int change) {
    push_stage_table(L, &ENROLLED);
    lua_rawgeti(L, -1, 1);
    lua_Integer count = lua_tointeger(L, -1) + change;
    lua_pop(L, 1);
    lua_pushinteger(L, count);
    lua_rawseti(L, -2, 1);
    lua_pop(L, 1);
    return count;
}

static void retire(lua_State *L, joint_object *joint) {
    if (!joint->is_retired) {
        joint->is_retired = true;
        retire_object(L, &JOINT_CLASS, joint->handle.id);
        count_enrolled(L, -1);
    }
}

// An anchor that is not given is its body's position.
static hz_vec2 given_anchor(lua_State *L, hz_vec2 given, const joint_object *joint, hz_body body) {
    if (!isnan(given.x)) {
        return (hz_vec2){joint->def.local ? given.x : really(given.x), given.y};
    }
    return joint->def.local ? (hz_vec2){0, 0} : hz_body_position(world_of(L), body);
}

static hz_joint_def given_def(lua_State *L, joint_object *joint) {
    joint->def.local = joint->space == HZ_LOCAL_SPACE;
    hz_joint_def def = joint->def;
    def.axis = joint->axis;
    def.anchor = given_anchor(L, joint->state.anchor, joint, def.body);
    hz_vec2 far = joint->state.other_anchor;
    if (isnan(far.x) && def.type == HZ_JOINT_DISTANCE && !def.other_body.id) {
        fail_with(L, "a distance joint needs other_body or other_anchor, for its far end");
    }
    if (!isnan(far.x) || def.type == HZ_JOINT_DISTANCE) {
        def.other_anchor = given_anchor(L, far, joint, def.other_body);
    }
    return def;
}

static int make_joint(lua_State *L) {
    // Lua can give no NaN, so it marks what was not given.
    const joint_object unmade = {.state = {.anchor = {NAN, 0}, .other_anchor = {NAN, 0}},
                                 .space = HZ_WORLD_SPACE};
    hz_world *world = world_of(L);
    lua_settop(L, 1);
    joint_object *joint = push_object(L, &JOINT_CLASS, &unmade, 0);
    read_fields(L, 1, &JOINT_CLASS, joint, 2);
    hz_joint_def def = given_def(L, joint);
    joint->handle = hz_joint_create(world, &def);
    check_library(L);
    enroll_object(L, 2, &JOINT_CLASS, joint->handle.id);
    count_enrolled(L, 1);
    lua_settop(L, 2);
    return 1;
}

static int joint_destroy(lua_State *L) {
    joint_object *joint = read_self(L, &JOINT_CLASS);
    if (hz_joint_destroy(world_of(L), joint->handle) == HZ_OK) {
        retire(L, joint);
    }
    return 0;
}

static void tell_of_break(lua_State *L, const hz_event *event) {
    int top = lua_gettop(L);
    joint_object *joint = push_enrolled(L, &JOINT_CLASS, event->joint.id);
    if (joint) {
        retire(L, joint);
    }
    if (joint && push_kept(L, top + 1, "on_break") == LUA_TFUNCTION) {
        lua_pushvalue(L, top + 1);
        push_vec2(L, event->position);
        lua_call(L, 2, 0);
    }
    lua_settop(L, top);
}

// Nothing announces the joints that went with their bodies.
static void retire_the_lost(lua_State *L) {
    push_all_enrolled(L, &JOINT_CLASS);
    for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
        joint_object *joint = lua_touserdata(L, -1);
        if (!hz_joint_exists(world_of(L), joint->handle)) {
            retire(L, joint);
        }
    }
    lua_pop(L, 1);
}

void tell_of_joints(lua_State *L) {
    hz_events events = hz_world_events(world_of(L));
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].type == HZ_EVENT_BREAK) {
            tell_of_break(L, &events.items[i]);
        }
    }
    if (count_enrolled(L, 0) > hz_world_counts_of(world_of(L)).joints) {
        retire_the_lost(L);
    }
}

static void give_joint(lua_State *L, const void *value) {
    push_enrolled(L, &JOINT_CLASS, ((const hz_joint *)value)->id);
}

void push_joints_of_body(lua_State *L, const void *body) {
    hz_body handle = ((const body_object *)body)->handle;
    lua_newtable(L);
    hz_joint joint;
    for (int i = 0; (joint = hz_body_joint(world_of(L), handle, i)).id; i++) {
        give_joint(L, &joint);
        append(L);
    }
}

int world_joints(lua_State *L) {
    const hz_world *world = self_world(L);
    lua_newtable(L);
    for (hz_joint joint = {0}; (joint = hz_world_next_joint(world, joint)).id;) {
        give_joint(L, &joint);
        append(L);
    }
    return 1;
}

static void push_exists(lua_State *L, const void *self) {
    lua_pushboolean(L, hz_joint_exists(world_of(L), ((const joint_object *)self)->handle));
}

static const char *const TYPES[] = {"distance", "hinge", "slider", "weld",
                                    "wheel",    "motor", "drag",   NULL};

static void take_type(lua_State *L, int index, const char *name, void *value) {
    *(hz_joint_type *)value =
        (hz_joint_type)(HZ_JOINT_DISTANCE + read_choice(L, index, name, TYPES));
}

static void take_limit(lua_State *L, int index, const char *name, void *value) {
    hz_limit limit = {0, 0};
    if (lua_toboolean(L, index)) {
        if (!lua_istable(L, index) || lua_rawlen(L, index) != 2) {
            fail_type(L, index, name, "{lower, upper}");
        }
        lua_rawgeti(L, index, 1);
        limit.lower = read_number(L, lua_gettop(L), "limit[1]");
        lua_rawgeti(L, index, 2);
        limit.upper = really(read_number(L, lua_gettop(L), "limit[2]"));
        lua_pop(L, 2);
    }
    *(hz_limit *)value = limit;
}

static void take_rest(lua_State *L, int index, const char *name, void *value) {
    *(float *)value = really(read_number(L, index, name));
}

static void give_rest(lua_State *L, const void *value) {
    lua_pushnumber(L, *(const float *)value == HZ_ZERO ? 0 : *(const float *)value);
}

static void give_limit(lua_State *L, const void *value) {
    const hz_limit *limit = value;
    if (limit->lower == 0 && limit->upper == 0) {
        lua_pushnil(L);
        return;
    }
    lua_newtable(L);
    give_rest(L, &limit->lower);
    append(L);
    give_rest(L, &limit->upper);
    append(L);
}

// The first two are kept, so that they can be read after the joint has broken.
static const value_type TYPE = {sizeof(hz_joint_type), take_type, NULL};
static const value_type LIMIT = {sizeof(hz_limit), take_limit, give_limit};
static const value_type REST = {sizeof(float), take_rest, give_rest};
CHOICE_TYPE(SPACE, "local", "world");

static void load_def(lua_State *L, void *self) {
    joint_object *joint = self;
    joint->def = hz_joint_settings(world_of(L), joint->handle);
}

static void store_def(lua_State *L, void *self, const field *changed) {
    (void)changed;
    const joint_object *joint = self;
    hz_joint_set_settings(world_of(L), joint->handle, &joint->def);
}

static void load_state(lua_State *L, void *self) {
    joint_object *joint = self;
    joint->state = hz_joint_state_of(world_of(L), joint->handle);
}

static void store_anchor(lua_State *L, void *self, const field *changed) {
    joint_object *joint = self;
    load_def(L, self);
    joint->def.anchor =
        hz_pose_to_local(hz_body_pose(world_of(L), joint->def.body), joint->state.anchor);
    store_def(L, self, changed);
}

static void store_target(lua_State *L, void *self, const field *changed) {
    (void)changed;
    const joint_object *joint = self;
    hz_joint_set_target(world_of(L), joint->handle, joint->state.other_anchor);
}

static float other_angle(lua_State *L, const joint_object *joint) {
    return joint->def.other_body.id ? hz_body_angle(world_of(L), joint->def.other_body) : 0;
}

static void load_axis(lua_State *L, void *self) {
    joint_object *joint = self;
    load_def(L, self);
    joint->axis = hz_vec2_rotate(joint->def.axis, other_angle(L, joint));
}

static void store_axis(lua_State *L, void *self, const field *changed) {
    joint_object *joint = self;
    joint->def.axis = hz_vec2_rotate(joint->axis, -other_angle(L, joint));
    store_def(L, self, changed);
}

static const field_link DEF = {load_def, store_def};
static const field_link STATE = {load_state, NULL};
static const field_link ANCHOR = {load_state, store_anchor};
static const field_link TARGET = {load_state, store_target};
static const field_link AXIS = {load_axis, store_axis};

#define AT(member) offsetof(joint_object, member)

static const field FIELDS[] = {
    {"type", REQUIRED | READ, &TYPE, AT(def.type), NULL},
    {"body", REQUIRED | READ, &KEPT_BODY, AT(def.body), NULL},
    {"other_body", FIXED, &KEPT_BODY, AT(def.other_body), NULL},
    {"space", GIVEN, &SPACE, AT(space), NULL},
    {"anchor", LIVE, &VEC2, AT(state.anchor), &ANCHOR},
    {"other_anchor", LIVE, &VEC2, AT(state.other_anchor), &TARGET},
    {"target", READ | WRITE, &VEC2, AT(state.other_anchor), &TARGET},
    {"axis", LIVE, &VEC2, AT(axis), &AXIS},
    {"reference_angle", LIVE, &NUMBER, AT(def.reference_angle), &DEF},
    {"limit", LIVE, &LIMIT, AT(def.limit), &DEF},
    {"frequency", LIVE, &NOT_NEGATIVE, AT(def.spring.frequency), &DEF},
    {"damping_ratio", LIVE, &NOT_NEGATIVE, AT(def.spring.damping_ratio), &DEF},
    {"angular_frequency", LIVE, &NOT_NEGATIVE, AT(def.angular_spring.frequency), &DEF},
    {"angular_damping_ratio", LIVE, &NOT_NEGATIVE, AT(def.angular_spring.damping_ratio), &DEF},
    {"rest", LIVE, &REST, AT(def.rest), &DEF},
    {"motor_speed", LIVE, &NUMBER, AT(def.motor.speed), &DEF},
    {"motor_max_force", LIVE, &NOT_NEGATIVE, AT(def.motor.max_force), &DEF},
    {"velocity", LIVE, &VEC2, AT(def.velocity), &DEF},
    {"max_force", LIVE, &NOT_NEGATIVE, AT(def.max_force), &DEF},
    {"break_force", LIVE, &NOT_NEGATIVE, AT(def.break_force), &DEF},
    {"break_torque", LIVE, &NOT_NEGATIVE, AT(def.break_torque), &DEF},
    {"collide", LIVE, &BOOLEAN, AT(def.collide), &DEF},
    {"color", LIVE, &COLOR, AT(style.fill), NULL},
    {"on_break", LIVE, &FUNCTION, 0, NULL},
    {"user_data", LIVE, &ANY_VALUE, 0, NULL},
    {"angle", READ, &NUMBER, AT(state.angle), &STATE},
    {"angular_velocity", READ, &NUMBER, AT(state.angular_velocity), &STATE},
    {"translation", READ, &NUMBER, AT(state.translation), &STATE},
    {"speed", READ, &NUMBER, AT(state.speed), &STATE},
    {"force", READ, &VEC2, AT(state.force), &STATE},
    {"torque", READ, &NUMBER, AT(state.torque), &STATE},
    {"motor_force", READ, &NUMBER, AT(state.motor_force), &STATE},
    {"exists", COMPUTED(push_exists)},
    {0},
};

static const luaL_Reg METHODS[] = {{"destroy", joint_destroy}, {0}};

const object_class JOINT_CLASS = {"Joint", sizeof(joint_object), FIELDS, METHODS};

void open_joint(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"joint", make_joint}, {0}};
    open_stage_class(L, &JOINT_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
