#include "bind/body.h"

#include "bind/bindings.h"
#include "bind/contact.h"
#include "bind/joint.h"
#include "bind/playing.h"
#include "bind/shape.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"

#include <math.h>
#include <string.h>

// The private list of the ids of bodies that were destroyed while events were being handled.
static const char DOOMED = 0;

static const body_object NEW_BODY = {
    .traits = {.material = {.density = 1, .friction = 0.6f},
               .groups = {.member_of = HZ_DEFAULT_GROUP},
               .style = {.fill = {200, 206, 220, 255}}},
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

static int make_body(lua_State *L) {
    hz_world *world = world_of(L);
    lua_settop(L, 1);
    body_object *body = push_object(L, &BODY_CLASS, &NEW_BODY, 0);
    read_fields(L, 1, &BODY_CLASS, body, 2);

    hz_body_def def = body->def;
    def.material = &body->traits.material;
    def.groups = &body->traits.groups;
    def.gravity_factor = really(def.gravity_factor);
    hz_mass only_mass = {.mass = body->mass.mass};
    bool shape_has_mass = def.shape.kind != HZ_SHAPE_NONE && def.shape.kind != HZ_SHAPE_POINT &&
                          def.shape.kind != HZ_SHAPE_SEGMENT && !def.shape.hollow &&
                          def.material->density > 0;
    def.mass = isnan(only_mass.mass) || shape_has_mass ? NULL : &only_mass;
    body->handle = hz_body_create(world, &def);
    check_library(L);

    set_given_mass(L, body, body->mass);
    if (game_of(L)->failure.status != HZ_OK) {
        hz_body_destroy(world, body->handle);
        check_library(L);
    }
    enroll_object(L, 2, &BODY_CLASS, body->handle.id);
    adopt_first_collider(L, 2);
    lua_settop(L, 2);
    return 1;
}

static collider_object *collider_at(lua_State *L, hz_body body, int index) {
    return find_object(L, &COLLIDER_CLASS, hz_body_collider(world_of(L), body, index).id);
}

static void destroy_now(lua_State *L, hz_body body) {
    const collider_object *collider = NULL;
    for (int i = 0; (collider = collider_at(L, body, i)); i++) {
        retire_object(L, &COLLIDER_CLASS, collider->handle.id);
    }
    if (hz_body_destroy(world_of(L), body) == HZ_OK) {
        retire_object(L, &BODY_CLASS, body.id);
    }
}

void destroy_doomed_bodies(lua_State *L) {
    push_private_table(L, &DOOMED);
    for (lua_Integer i = 1; lua_rawgeti(L, -1, i) == LUA_TNUMBER; i++) {
        destroy_now(L, (hz_body){(uint64_t)lua_tointeger(L, -1)});
        lua_pop(L, 1);
        lua_pushnil(L);
        lua_rawseti(L, -2, i);
    }
    lua_pop(L, 2);
}

// While events are handled the body stays in the world, so that the other side can still read it.
static int body_destroy(lua_State *L) {
    body_object *body = read_self(L, &BODY_CLASS);
    if (!game_of(L)->handling_events || !hz_body_exists(world_of(L), body->handle)) {
        destroy_now(L, body->handle);
    } else if (!body->destroyed) {
        push_private_table(L, &DOOMED);
        lua_pushinteger(L, (lua_Integer)body->handle.id);
        append(L);
    }
    body->destroyed = true;
    return 0;
}

static hz_body self_handle(lua_State *L) {
    return ((const body_object *)read_self(L, &BODY_CLASS))->handle;
}

static int apply(lua_State *L, const char *name, hz_status centered(hz_world *, hz_body, hz_vec2),
                 hz_status at_point(hz_world *, hz_body, hz_vec2, hz_vec2)) {
    hz_body body = self_handle(L);
    hz_vec2 push = read_vec2(L, 2, name);
    if (lua_isnoneornil(L, 3)) {
        centered(world_of(L), body, push);
    } else {
        at_point(world_of(L), body, push, read_vec2(L, 3, "point"));
    }
    return 0;
}

static int body_apply_force(lua_State *L) {
    return apply(L, "force", hz_body_apply_force, hz_body_apply_force_at);
}

static int body_apply_impulse(lua_State *L) {
    return apply(L, "impulse", hz_body_apply_impulse, hz_body_apply_impulse_at);
}

static int body_apply_torque(lua_State *L) {
    hz_body body = self_handle(L);
    hz_body_apply_torque(world_of(L), body, read_number(L, 2, "torque"));
    return 0;
}

static int body_reset_mass(lua_State *L) {
    body_object *body = read_self(L, &BODY_CLASS);
    if (hz_body_set_mass(world_of(L), body->handle, NULL) == HZ_OK) {
        body->moment_was_set = false;
    }
    return 0;
}

static int body_to_world(lua_State *L) {
    hz_pose pose = hz_body_pose(world_of(L), self_handle(L));
    check_library(L);
    push_vec2(L, hz_pose_to_world(pose, read_vec2(L, 2, "point")));
    return 1;
}

static int body_to_local(lua_State *L) {
    hz_pose pose = hz_body_pose(world_of(L), self_handle(L));
    check_library(L);
    push_vec2(L, hz_pose_to_local(pose, read_vec2(L, 2, "point")));
    return 1;
}

static int body_pose_between(lua_State *L) {
    hz_body body = self_handle(L);
    hz_pose pose = hz_body_pose_between(world_of(L), body, read_number(L, 2, "fraction"));
    push_vec2(L, pose.position);
    lua_pushnumber(L, pose.angle);
    return 2;
}

static int body_contacts(lua_State *L) {
    push_contact_list(L, hz_body_contacts(world_of(L), self_handle(L)));
    return 1;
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

const value_type BODY = {sizeof(hz_body), NULL, give_body};
static const value_type LOCK_SET = {sizeof(unsigned), take_locks, give_locks};
CHOICE_TYPE(BODY_TYPE, "dynamic", "kinematic", "static");

#define AT(member) offsetof(body_object, member)

static hz_shape first_shape(hz_world *world, hz_body body) {
    hz_collider first = hz_body_collider(world, body, 0);
    return first.id ? hz_collider_shape(world, first) : (hz_shape){0};
}

static void load_mass(lua_State *L, void *self) {
    body_object *body = self;
    body->mass = hz_body_mass(world_of(L), body->handle);
}

static void store_mass(lua_State *L, void *self, const field *changed) {
    body_object *body = self;
    set_mass(L, body, body->mass, body->moment_was_set || changed->offset == AT(mass.moment));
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

LINK(TYPE, body_object, def.type, hz_body_type_of, hz_body_set_type);
LINK(POSITION, body_object, def.position, hz_body_position, hz_body_set_position);
LINK(ANGLE, body_object, def.angle, hz_body_angle, hz_body_set_angle);
LINK(VELOCITY, body_object, def.velocity, hz_body_velocity, hz_body_set_velocity);
LINK(SPIN, body_object, def.angular_velocity, hz_body_angular_velocity,
     hz_body_set_angular_velocity);
LINK(DAMPING, body_object, def.damping, hz_body_damping, hz_body_set_damping);
LINK(GRAVITY, body_object, def.gravity_factor, hz_body_gravity_factor, hz_body_set_gravity_factor);
LINK(SPEED_LIMIT, body_object, def.speed_limit, hz_body_speed_limit, hz_body_set_speed_limit);
LINK(LOCKS, body_object, def.locks, hz_body_locks, hz_body_set_locks);
LINK_TO_READ(FIRST_SHAPE, body_object, def.shape, first_shape);
LINK_TO_READ(FORCE, body_object, force, hz_body_force);
LINK_TO_READ(TORQUE, body_object, torque, hz_body_torque);
static const field_link MASS = {load_mass, store_mass};
static const field_link COLLIDERS = {NULL, store_colliders};

static const field FIELDS[] = {
    {"type", LIVE, &BODY_TYPE, AT(def.type), &TYPE},
    {"shape", FIXED, &SHAPE, AT(def.shape), &FIRST_SHAPE},
    {"position", LIVE, &VEC2, AT(def.position), &POSITION},
    {"angle", LIVE, &NUMBER, AT(def.angle), &ANGLE},
    {"velocity", LIVE, &VEC2, AT(def.velocity), &VELOCITY},
    {"angular_velocity", LIVE, &NUMBER, AT(def.angular_velocity), &SPIN},
    {"linear_damping", LIVE, &NUMBER, AT(def.damping.linear), &DAMPING},
    {"angular_damping", LIVE, &NUMBER, AT(def.damping.angular), &DAMPING},
    {"gravity_factor", LIVE, &NUMBER, AT(def.gravity_factor), &GRAVITY},
    {"speed_limit", LIVE, &NUMBER, AT(def.speed_limit), &SPEED_LIMIT},
    {"locks", LIVE, &LOCK_SET, AT(def.locks), &LOCKS},
    {"mass", LIVE, &POSITIVE, AT(mass.mass), &MASS},
    {"center", LIVE, &VEC2, AT(mass.center), &MASS},
    {"moment", LIVE, &POSITIVE, AT(mass.moment), &MASS},
    TRAIT_FIELDS(body_object, &COLLIDERS),
    {"on_contact", LIVE, &HANDLER, AT(on_contact), &COLLIDERS},
    {"on_contact_stay", LIVE, &HANDLER, AT(on_contact_stay), &COLLIDERS},
    {"on_contact_end", LIVE, &HANDLER, AT(on_contact_end), &COLLIDERS},
    {"on_hit", LIVE, &HANDLER, AT(on_hit), &COLLIDERS},
    {"on_graze", LIVE, &HANDLER, AT(on_graze), &COLLIDERS},
    {"user_data", LIVE, &ANY_VALUE, 0, NULL},
    {"force", READ, &VEC2, AT(force), &FORCE},
    {"torque", READ, &NUMBER, AT(torque), &TORQUE},
    {"colliders", COMPUTED(push_colliders)},
    {"cursors", COMPUTED(push_body_cursors)},
    {"joints", COMPUTED(push_joints_of_body)},
    {"pattern_origin", READ | WRITE, &PATTERN_ORIGIN, AT(handle), NULL},
    {"pattern_origin_angle", READ | WRITE, &PATTERN_ORIGIN_ANGLE, AT(handle), NULL},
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
    {"play", body_play},
    {0},
};

const object_class BODY_CLASS = {"Body", sizeof(body_object), FIELDS, METHODS};

void open_body(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"body", make_body}, {0}};
    open_class(L, &BODY_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
