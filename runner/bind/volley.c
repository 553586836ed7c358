// Many bullets from one call: rings, fans, lines and sprays. Each varies one given bullet.
#include "bind/bindings.h"
#include "bind/swarm.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"
#include "model/bullet_kind.h"
#include "model/kind.h"
#include "script/tables.h"

#include <math.h>

enum { BATCH = 256 }; // bullets handed to the library at once

typedef struct volley {
    hz_bullet bullet;
    given_cursors cursors;
    int count;
    float radius, spread, speed_spread;
    hz_vec2 to_position, to_velocity; // NaN when not given
    hz_random *random;
} volley;

typedef hz_bullet formation(const volley *given, int index);

// The given bullet with its velocity turned, starting `radius` further along its way.
static hz_bullet turned(const volley *given, float angle) {
    hz_bullet bullet = given->bullet;
    bullet.velocity = hz_vec2_rotate(bullet.velocity, angle);
    if (given->radius != 0) {
        bool still = bullet.velocity.x == 0 && bullet.velocity.y == 0;
        hz_vec2 way = still ? hz_vec2_from_angle(angle) : hz_vec2_normalize(bullet.velocity);
        bullet.position = hz_vec2_add(bullet.position, hz_vec2_scale(way, given->radius));
    }
    return bullet;
}

static hz_bullet in_ring(const volley *given, int index) {
    return turned(given, 2 * HZ_PI * (float)index / (float)given->count);
}

static hz_bullet in_fan(const volley *given, int index) {
    float share = given->count > 1 ? (float)index / (float)(given->count - 1) - 0.5f : 0;
    return turned(given, given->spread * share);
}

static hz_bullet in_spray(const volley *given, int index) {
    (void)index;
    hz_bullet bullet = turned(given, given->spread * hz_random_float(given->random, -0.5f, 0.5f));
    float speed = 1 + given->speed_spread * hz_random_float(given->random, -0.5f, 0.5f);
    bullet.velocity = hz_vec2_scale(bullet.velocity, speed);
    return bullet;
}

static hz_vec2 part_way(hz_vec2 from, hz_vec2 to, float share) {
    return isnan(to.x) ? from : hz_vec2_add(from, hz_vec2_scale(hz_vec2_sub(to, from), share));
}

static hz_bullet in_line(const volley *given, int index) {
    float share = given->count > 1 ? (float)index / (float)(given->count - 1) : 0;
    hz_bullet bullet = given->bullet;
    bullet.position = part_way(bullet.position, given->to_position, share);
    bullet.velocity = part_way(bullet.velocity, given->to_velocity, share);
    return bullet;
}

static volley read_volley(lua_State *L, int fields, const object_class *type, hz_bullet bullet,
                          hz_random *random) {
    volley given = {
        .bullet = bullet,
        .spread = 2 * HZ_PI,
        .to_position = {NAN, NAN},
        .to_velocity = {NAN, NAN},
        .random = random,
    };
    read_fields(L, fields, type, &given, 0);
    if (given.count > HZ_MAX_BULLETS) {
        fail_with(L, "count is %d; it must be at most %d", given.count, HZ_MAX_BULLETS);
    }
    return given;
}

// The formation takes the fields that place things, and each spawn gets the others.
static int spawn_objects(lua_State *L, const object_class *type, formation *place) {
    static const char *const FOR_SPAWN[] = {"acceleration", "lifetime", "cursors", "user_data"};
    lua_settop(L, 2);
    if (!lua_istable(L, 2)) {
        fail_type(L, 2, "the argument", "a table of fields");
    }
    int rest = push_copy(L, 2), own = push_share(L, rest, type);
    for (size_t i = 0; i < sizeof FOR_SPAWN / sizeof *FOR_SPAWN; i++) {
        lua_getfield(L, own, FOR_SPAWN[i]);
        lua_setfield(L, rest, FOR_SPAWN[i]);
        lua_pushnil(L);
        lua_setfield(L, own, FOR_SPAWN[i]);
    }
    hz_bullet start = start_of_kind(L, 1);
    bool has_velocity = lua_getfield(L, own, "velocity") != LUA_TNIL || start.velocity.x != 0 ||
                        start.velocity.y != 0;
    check_spawn(L, 1, rest);
    volley given = read_volley(L, own, type, start, &game_of(L)->random);
    int taken = 0;
    for (int i = 0; i < given.count; i++, lua_pop(L, 1)) {
        hz_bullet at = place(&given, i);
        spawn(L,
              &(spawn_order){1, is_empty(L, rest) ? 0 : rest,
                             .position = {2, {at.position.x, at.position.y}},
                             .velocity = {has_velocity ? 2 : 0, {at.velocity.x, at.velocity.y}}});
        taken += !lua_isnil(L, -1);
    }
    lua_pushinteger(L, taken);
    return 1;
}

static int fire(lua_State *L, const object_class *type, formation *place) {
    const kind_object *kind = test_object(L, 1, &KIND_CLASS);
    flatten(L, 2);
    if (kind && kind->type != KIND_BULLET) {
        return spawn_objects(L, type, place);
    }
    if (kind) {
        lua_settop(L, 2);
        push_bullet_fields(L, 1, 2);
        lua_replace(L, 2);
        push_swarm_of_kind(L, 1);
        lua_replace(L, 1);
    }
    swarm_object *swarm = read_self(L, &SWARM_CLASS);
    volley given = read_volley(L, 2, type, (hz_bullet){0}, &swarm->random);
    give_cursors(L, swarm->handle, 0, given.cursors);
    int taken = 0;
    for (int first = 0; first < given.count; first += BATCH) {
        hz_bullet batch[BATCH];
        int count = given.count - first < BATCH ? given.count - first : BATCH;
        for (int i = 0; i < count; i++) {
            batch[i] = place(&given, first + i);
        }
        taken += hz_swarm_spawn(world_of(L), swarm->handle, batch, count);
        check_library(L);
    }
    give_cursors(L, swarm->handle, taken, given.cursors);
    lua_pushinteger(L, taken);
    return 1;
}

#define AT(member) offsetof(volley, member)

// clang-format off
#define VOLLEY_FIELDS                                                                              \
    BULLET_FIELDS(volley, GIVEN, NULL),                                                            \
    {"count", REQUIRED, &NATURAL, AT(count), NULL}
// clang-format on

static const field RING_FIELDS[] = {
    VOLLEY_FIELDS,
    {"radius", GIVEN, &NUMBER, AT(radius), NULL},
    {0},
};

static const field FAN_FIELDS[] = {
    VOLLEY_FIELDS,
    {"radius", GIVEN, &NUMBER, AT(radius), NULL},
    {"spread", REQUIRED, &NUMBER, AT(spread), NULL},
    {0},
};

static const field SPRAY_FIELDS[] = {
    VOLLEY_FIELDS,
    {"radius", GIVEN, &NUMBER, AT(radius), NULL},
    {"spread", GIVEN, &NUMBER, AT(spread), NULL},
    {"speed_spread", GIVEN, &NUMBER, AT(speed_spread), NULL},
    {0},
};

static const field LINE_FIELDS[] = {
    VOLLEY_FIELDS,
    {"to_position", GIVEN, &VEC2, AT(to_position), NULL},
    {"to_velocity", GIVEN, &VEC2, AT(to_velocity), NULL},
    {0},
};

static const object_class RING = {"RingDef", sizeof(volley), RING_FIELDS, NULL};
static const object_class FAN = {"FanDef", sizeof(volley), FAN_FIELDS, NULL};
static const object_class SPRAY = {"SprayDef", sizeof(volley), SPRAY_FIELDS, NULL};
static const object_class LINE = {"BulletLineDef", sizeof(volley), LINE_FIELDS, NULL};

int swarm_ring(lua_State *L) {
    return fire(L, &RING, in_ring);
}

int swarm_fan(lua_State *L) {
    return fire(L, &FAN, in_fan);
}

int swarm_spray(lua_State *L) {
    return fire(L, &SPRAY, in_spray);
}

int swarm_line(lua_State *L) {
    return fire(L, &LINE, in_line);
}

void open_volley(lua_State *L) {
    open_class(L, &RING);
    open_class(L, &FAN);
    open_class(L, &SPRAY);
    open_class(L, &LINE);
}
