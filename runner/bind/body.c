#include "bind/body.h"

#include "bind/bindings.h"
#include "bind/body_methods.h"
#include "bind/joint.h"
#include "bind/playing.h"
#include "bind/shape.h"
#include "bind/trail.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"
#include "model/attachment.h"
#include "model/ending.h"
#include "model/following.h"
#include "model/tasks.h"

#include <math.h>
#include <string.h>

static const body_object NEW_BODY = {
    .traits = {.material = {.density = 1, .friction = 0.6f},
               .groups = {.member_of = HZ_DEFAULT_GROUP},
               .style = {.fill = {200, 206, 220, 255}}},
    .appearance = NEW_APPEARANCE,
    .life = NEW_LIFE,
    .def = {.gravity_factor = 1},
    .mass = {NAN, {NAN, NAN}, NAN}, // Lua can give no NaN, so it marks what was not given
};

// Unless the moment has been set, it follows the mass and the centre.
static void set_mass(lua_State *L, body_object *body, hz_mass mass, bool with_moment) {
    mass.moment = with_moment ? mass.moment : 0;
    if (hz_body_set_mass(world_of(L), body->handle, &mass) == HZ_OK) {
        body->moment_was_set = with_moment;
    }
}

// The parts of the mass that were not given stay as the shape makes them.
static void set_given_mass(lua_State *L, body_object *body, hz_mass given) {
    if (isnan(given.mass) && isnan(given.center.x) && isnan(given.moment)) {
        return;
    }
    hz_mass mass = hz_body_mass(world_of(L), body->handle);
    mass.mass = isnan(given.mass) ? mass.mass : given.mass;
    mass.center = isnan(given.center.x) ? mass.center : given.center;
    mass.moment = given.moment;
    set_mass(L, body, mass, !isnan(given.moment));
}

body_object *push_new_body(lua_State *L) {
    return push_object(L, &BODY_CLASS, &NEW_BODY, 0);
}

void create_body(lua_State *L, int index) {
    hz_world *world = world_of(L);
    body_object *body = lua_touserdata(L, index);
    check_can_follow(L, body);
    hz_body_def def = body->def;
    def.material = &body->traits.material;
    def.groups = &body->traits.groups;
    def.gravity_factor = really(def.gravity_factor);
    hz_mass only_mass = {.mass = body->mass.mass};
    bool shape_has_mass = def.shape.type != HZ_SHAPE_NONE && def.shape.type != HZ_SHAPE_POINT &&
                          def.shape.type != HZ_SHAPE_SEGMENT && !def.shape.hollow &&
                          (def.shape.radius > 0 ||
                           (def.shape.type != HZ_SHAPE_CHAIN && def.shape.type != HZ_SHAPE_LOOP)) &&
                          def.material->density > 0;
    def.mass = isnan(only_mass.mass) || shape_has_mass ? NULL : &only_mass;
    body->handle = hz_body_create(world, &def);
    check_library(L);

    set_given_mass(L, body, body->mass);
    if (game_of(L)->failure.status != HZ_OK) {
        hz_body_destroy(world, body->handle);
        check_library(L);
    }
    enroll_object(L, index, &BODY_CLASS, body->handle.id);
    adopt_first_collider(L, index);
    begin_body_appearance(L, body);
    begin_life(L, index);
}

static int make_body(lua_State *L) {
    world_of(L);
    lua_settop(L, 1);
    read_fields(L, 1, &BODY_CLASS, push_new_body(L), 2);
    create_body(L, 2);
    lua_settop(L, 2);
    return 1;
}

static collider_object *collider_at(lua_State *L, hz_body body, int index) {
    return find_object(L, &COLLIDER_CLASS, hz_body_collider(world_of(L), body, index).id);
}

void remove_body(lua_State *L, hz_body body) {
    const collider_object *collider = NULL;
    for (int i = 0; (collider = collider_at(L, body, i)); i++) {
        retire_object(L, &COLLIDER_CLASS, collider->handle.id);
    }
    if (hz_body_destroy(world_of(L), body) == HZ_OK) {
        retire_object(L, &BODY_CLASS, body.id);
    }
}

void retire_lost_bodies(lua_State *L, hz_events events) {
    bool any = false;
    for (int i = 0; i < events.count; i++) {
        if (events.items[i].type == HZ_EVENT_LEAVE_BORDER) {
            body_object *body = find_object(L, &BODY_CLASS, events.items[i].body.id);
            if (body) {
                any = true;
                retire_object(L, &BODY_CLASS, body->handle.id);
                forget_life(L, body);
            }
        }
    }
    if (any) {
        push_all_enrolled(L, &COLLIDER_CLASS);
        for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
            const collider_object *collider = lua_touserdata(L, -1);
            if (collider->body->destroyed) {
                retire_object(L, &COLLIDER_CLASS, collider->handle.id);
            }
        }
        lua_pop(L, 1);
    }
}

// Outside the handlers of events, a body of no kind leaves the world at once.
static int body_destroy(lua_State *L) {
    body_object *body = read_self(L, &BODY_CLASS);
    hz_world *world = world_of(L);
    bool was_there = hz_body_exists(world, body->handle);
    check_not_stepping(L);
    end_life(L, 1, BY_CALL);
    bool goes_now = !game_of(L)->handling_events && !body->life.is_untold &&
                    hz_body_exists(world, body->handle);
    if (!body->life.kind && (goes_now || !was_there)) { // the library reports the latter
        remove_body(L, body->handle);
    }
    return 0;
}

static void push_exists(lua_State *L, const void *self) {
    lua_pushboolean(L, !((const body_object *)self)->destroyed);
}

static void push_colliders(lua_State *L, const void *self) {
    hz_body body = ((const body_object *)self)->handle;
    lua_newtable(L);
    for (int i = 0; push_enrolled(L, &COLLIDER_CLASS, hz_body_collider(world_of(L), body, i).id);
         i++) {
        append(L);
    }
    lua_pop(L, 1);
}

static const char *const LOCK_NAMES[] = {"x", "y", "rotation", NULL}; // in the order of their bits

static void take_locks(lua_State *L, int index, const char *name, void *value) {
    unsigned locks = 0;
    for (int i = 1; push_listed_name(L, index, name, i); i++) {
        locks |= 1U << read_choice(L, lua_gettop(L), name, LOCK_NAMES);
        lua_pop(L, 1);
    }
    *(unsigned *)value = locks;
}

static void give_locks(lua_State *L, const void *value) {
    lua_newtable(L);
    for (int bit = 0; LOCK_NAMES[bit]; bit++) {
        if (*(const unsigned *)value >> bit & 1) {
            lua_pushstring(L, LOCK_NAMES[bit]);
            append(L);
        }
    }
}

static void give_body(lua_State *L, const void *value) {
    push_enrolled(L, &BODY_CLASS, ((const hz_body *)value)->id);
}

hz_body read_body(lua_State *L, int index, const char *name) {
    return ((const body_object *)read_object(L, index, name, &BODY_CLASS))->handle;
}

static void take_body(lua_State *L, int index, const char *name, void *value) {
    *(hz_body *)value = read_body(L, index, name);
}

static void take_body_or_nil(lua_State *L, int index, const char *name, void *value) {
    *(hz_body *)value = lua_isnil(L, index) ? (hz_body){0} : read_body(L, index, name);
}

// In Lua, for ever is math.huge.
static void take_wait(lua_State *L, int index, const char *name, void *value) {
    bool is_forever = lua_type(L, index) == LUA_TNUMBER && lua_tonumber(L, index) == HUGE_VAL;
    *(int *)value = is_forever ? HZ_FOREVER : read_integer(L, index, name, 0, INT32_MAX);
}

static void give_wait(lua_State *L, const void *value) {
    if (*(const int *)value == HZ_FOREVER) {
        lua_pushnumber(L, HUGE_VAL);
    } else {
        lua_pushinteger(L, *(const int *)value);
    }
}

const value_type BODY = {sizeof(hz_body), take_body_or_nil, give_body};
const value_type KEPT_BODY = {sizeof(hz_body), take_body, NULL};
static const value_type WAIT = {sizeof(int), take_wait, give_wait};
static const value_type LOCK_SET = {sizeof(unsigned), take_locks, give_locks};
CHOICE_TYPE(BODY_TYPE, "dynamic", "kinematic", "static");

#define AT(member) offsetof(body_object, member)

static void load_first_collider(lua_State *L, void *self) {
    body_object *body = self;
    hz_collider first = hz_body_collider(world_of(L), body->handle, 0);
    body->def.shape = first.id ? hz_collider_shape(world_of(L), first) : (hz_shape){0};
    body->def.sensor = first.id && hz_collider_sensor(world_of(L), first);
    body->def.one_way = first.id ? hz_collider_one_way(world_of(L), first) : (hz_vec2){0, 0};
}

static void push_asleep(lua_State *L, const void *self) {
    lua_pushboolean(L, hz_body_asleep(world_of(L), ((const body_object *)self)->handle));
}

static const field DESTINATION_FIELDS[] = {
    {"position", READ, &VEC2, offsetof(hz_destination, pose.position), NULL},
    {"angle", READ, &NUMBER, offsetof(hz_destination, pose.angle), NULL},
    {"frames", READ, &INTEGER, offsetof(hz_destination, frames), NULL},
    {0},
};

static const object_class DESTINATION_CLASS = {"Destination", sizeof(hz_destination),
                                               DESTINATION_FIELDS, NULL};

static void push_destination(lua_State *L, const void *self) {
    hz_destination goal = hz_body_destination(world_of(L), ((const body_object *)self)->handle);
    if (goal.frames > 0) {
        push_object(L, &DESTINATION_CLASS, &goal, 0);
    } else {
        lua_pushnil(L);
    }
}

static void load_mass(lua_State *L, void *self) {
    body_object *body = self;
    body->mass = hz_body_mass(world_of(L), body->handle);
}

static void store_mass(lua_State *L, void *self, const field *changed) {
    body_object *body = self;
    set_mass(L, body, body->mass, body->moment_was_set || changed->offset == AT(mass.moment));
}

void store_all_colliders(lua_State *L, const body_object *body) {
    const collider_object *collider = NULL;
    for (int i = 0; (collider = collider_at(L, body->handle, i)); i++) {
        store_collider(L, collider);
    }
}

// Passes a changed trait on to every collider. After a change of handler they only log anew.
static void store_colliders(lua_State *L, void *self, const field *changed) {
    const body_object *body = self;
    collider_object *collider = NULL;
    for (int i = 0; (collider = collider_at(L, body->handle, i)); i++) {
        if (changed->type != &HANDLER) {
            memcpy((char *)&collider->traits + (changed->offset - AT(traits)),
                   (const char *)body + changed->offset, changed->type->size);
        }
        store_collider(L, collider);
    }
}

// As LINK, for the motion that an object's track may hold in the library's place.
#define MOTION_LINK(name, member, getter, setter)                                                  \
    static void load_##name(lua_State *L, void *self) {                                            \
        ((body_object *)self)->def.member = getter(L, self);                                       \
    }                                                                                              \
    static void store_##name(lua_State *L, void *self, const field *changed) {                     \
        (void)changed;                                                                             \
        setter(L, self, ((body_object *)self)->def.member);                                        \
    }                                                                                              \
    static const field_link name = {load_##name, store_##name}

static hz_body_type type_of(lua_State *L, const body_object *body) {
    return hz_body_type_of(world_of(L), body->handle);
}

static void set_type(lua_State *L, const body_object *body, hz_body_type type) {
    check_can_follow(L, body);
    hz_body_set_type(world_of(L), body->handle, type);
}

MOTION_LINK(TYPE, type, type_of, set_type);
MOTION_LINK(POSITION, position, own_position, set_own_position);
MOTION_LINK(ANGLE, angle, own_angle, set_own_angle);
MOTION_LINK(VELOCITY, velocity, own_velocity, set_own_velocity);
MOTION_LINK(SPIN, angular_velocity, own_spin, set_own_spin);
LINK(DAMPING, body_object, def.damping, hz_body_damping, hz_body_set_damping);
LINK(GRAVITY, body_object, def.gravity_factor, hz_body_gravity_factor, hz_body_set_gravity_factor);
LINK(SPEED_LIMIT, body_object, def.speed_limit, hz_body_speed_limit, hz_body_set_speed_limit);
LINK(LOCKS, body_object, def.locks, hz_body_locks, hz_body_set_locks);
LINK(CONTINUOUS, body_object, def.continuous, hz_body_continuous, hz_body_set_continuous);
LINK(NO_SLEEP, body_object, def.no_sleep, hz_body_no_sleep, hz_body_set_no_sleep);
LINK(BORDER, body_object, def.border, hz_body_border, hz_body_set_border);
LINK_TO_READ(DISABLED_FOR, body_object, def.disabled_for, hz_body_disabled_for);
LINK_TO_READ(FORCE, body_object, force, hz_body_force);
LINK_TO_READ(TORQUE, body_object, torque, hz_body_torque);
static const field_link FIRST_COLLIDER = {load_first_collider, NULL};
static const field_link MASS = {load_mass, store_mass};
static const field_link COLLIDERS = {NULL, store_colliders};

static const field FIELDS[] = {
    {"type", LIVE, &BODY_TYPE, AT(def.type), &TYPE},
    {"shape", FIXED, &SHAPE, AT(def.shape), &FIRST_COLLIDER},
    {"sensor", FIXED, &BOOLEAN, AT(def.sensor), &FIRST_COLLIDER},
    {"one_way", FIXED, &VEC2, AT(def.one_way), &FIRST_COLLIDER},
    {"position", LIVE, &VEC2, AT(def.position), &POSITION},
    {"angle", LIVE, &NUMBER, AT(def.angle), &ANGLE},
    {"velocity", LIVE, &VEC2, AT(def.velocity), &VELOCITY},
    {"angular_velocity", LIVE, &NUMBER, AT(def.angular_velocity), &SPIN},
    {"linear_damping", LIVE, &NUMBER, AT(def.damping.linear), &DAMPING},
    {"angular_damping", LIVE, &NUMBER, AT(def.damping.angular), &DAMPING},
    {"gravity_factor", LIVE, &NUMBER, AT(def.gravity_factor), &GRAVITY},
    {"speed_limit", LIVE, &NUMBER, AT(def.speed_limit), &SPEED_LIMIT},
    {"locks", LIVE, &LOCK_SET, AT(def.locks), &LOCKS},
    {"continuous", LIVE, &BOOLEAN, AT(def.continuous), &CONTINUOUS},
    {"no_sleep", LIVE, &BOOLEAN, AT(def.no_sleep), &NO_SLEEP},
    {"disabled_for", FIXED, &WAIT, AT(def.disabled_for), &DISABLED_FOR},
    {"border", LIVE, &BODY, AT(def.border), &BORDER},
    {"mass", LIVE, &POSITIVE, AT(mass.mass), &MASS},
    {"center", LIVE, &VEC2, AT(mass.center), &MASS},
    {"moment", LIVE, &POSITIVE, AT(mass.moment), &MASS},
    TRAIT_FIELDS(body_object, &COLLIDERS),
    APPEARANCE_FIELDS(body_object, &TRAIL),
    {"on_contact", LIVE, &HANDLER, AT(on_contact), &COLLIDERS},
    {"on_contact_stay", LIVE, &HANDLER, AT(on_contact_stay), &COLLIDERS},
    {"on_contact_end", LIVE, &HANDLER, AT(on_contact_end), &COLLIDERS},
    {"on_hit", LIVE, &HANDLER, AT(on_hit), &COLLIDERS},
    {"on_graze", LIVE, &HANDLER, AT(on_graze), &COLLIDERS},
    {"on_enter", LIVE, &HANDLER, AT(on_enter), NULL},
    {"on_leave", LIVE, &HANDLER, AT(on_leave), NULL},
    {"on_leave_border", LIVE, &FUNCTION, 0, NULL},
    LIFE_FIELDS,
    {"user_data", LIVE, &ANY_VALUE, 0, NULL},
    {"force", READ, &VEC2, AT(force), &FORCE},
    {"torque", READ, &NUMBER, AT(torque), &TORQUE},
    {"asleep", COMPUTED(push_asleep)},
    {"destination", COMPUTED(push_destination)},
    {"colliders", COMPUTED(push_colliders)},
    {"cursors", COMPUTED(push_body_cursors)},
    {"joints", COMPUTED(push_joints_of_body)},
    {"pattern_origin", READ | WRITE, &PATTERN_ORIGIN, 0, NULL},
    {"pattern_origin_angle", READ | WRITE, &PATTERN_ORIGIN_ANGLE, 0, NULL},
    {"exists", COMPUTED(push_exists)},
    {0},
};

static const luaL_Reg METHODS[] = {
    {"destroy", body_destroy},
    {"apply_force", body_apply_force},
    {"apply_impulse", body_apply_impulse},
    {"apply_torque", body_apply_torque},
    {"reset_mass", body_reset_mass},
    {"add_collider", body_add_collider},
    {"vertices", body_vertices},
    {"to_world", body_to_world},
    {"to_local", body_to_local},
    {"pose_between", body_pose_between},
    {"contacts", body_contacts},
    {"drive_to", body_drive_to},
    {"wake", body_wake},
    {"disable", body_disable},
    {"enable", body_enable},
    {"play", body_play},
    {"run", body_run},
    {"damage", body_damage},
    {0},
};

const object_class BODY_CLASS = {"Body", sizeof(body_object), FIELDS, METHODS};

void open_body(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"body", make_body}, {0}};
    open_class(L, &DESTINATION_CLASS);
    open_stage_class(L, &BODY_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
