#include "bind/hits.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/events.h"
#include "bind/laser.h"
#include "bind/swarm.h"
#include "bind/vec2.h"
#include "game.h"

static const field HIT_FIELDS[] = {
    {"body", READ, &BODY, offsetof(hz_hit, body), NULL},
    {"collider", READ, &COLLIDER, offsetof(hz_hit, collider), NULL},
    {"position", READ, &VEC2, offsetof(hz_hit, position), NULL},
    {"velocity", READ, &VEC2, offsetof(hz_hit, velocity), NULL},
    {"point", READ, &VEC2, offsetof(hz_hit, point), NULL},
    {"normal", READ, &VEC2, offsetof(hz_hit, normal), NULL},
    {"impulse", READ, &VEC2, offsetof(hz_hit, impulse), NULL},
    {"fraction", READ, &NUMBER, offsetof(hz_hit, fraction), NULL},
    {0},
};

static const field LASER_HIT_FIELDS[] = {
    {"body", READ, &BODY, offsetof(hz_laser_hit, body), NULL},
    {"collider", READ, &COLLIDER, offsetof(hz_laser_hit, collider), NULL},
    {"point", READ, &VEC2, offsetof(hz_laser_hit, point), NULL},
    {"normal", READ, &VEC2, offsetof(hz_laser_hit, normal), NULL},
    {"began", READ, &BOOLEAN, offsetof(hz_laser_hit, began), NULL},
    {0},
};

static const field CLASH_FIELDS[] = {
    {"point", READ, &VEC2, offsetof(hz_clash, point), NULL},
    {"fraction", READ, &NUMBER, offsetof(hz_clash, fraction), NULL},
    {0},
};

static const object_class HIT_CLASS = {"Hit", sizeof(hz_hit), HIT_FIELDS, NULL};
static const object_class LASER_HIT_CLASS = {"LaserHit", sizeof(hz_laser_hit), LASER_HIT_FIELDS,
                                             NULL};
static const object_class CLASH_CLASS = {"Clash", sizeof(hz_clash), CLASH_FIELDS, NULL};

// A bullet or a laser, as handlers see it. Its swarm, or the laser again, is at `owner` on the
// stack.
typedef struct party {
    int owner; // 0 if it is not to be told of
    uint64_t group;
    const aim *aims;
    const swarm_object *swarm;
    int bullet;
} party;

// The set of the bullets that this frame's handlers have destroyed. The library cannot tell them
// from those that the step had ended already.
static const char SILENCED;

static lua_Integer key_of(hz_swarm swarm, int bullet) {
    return (lua_Integer)(uint32_t)swarm.id * HZ_MAX_BULLETS + bullet;
}

void silence_bullet(lua_State *L, hz_swarm swarm, int index) {
    if (game_of(L)->handling_events) {
        push_private_table(L, &SILENCED);
        lua_pushboolean(L, true);
        lua_rawseti(L, -2, key_of(swarm, index));
        lua_pop(L, 1);
    }
}

static bool is_silenced(lua_State *L, hz_swarm swarm, int bullet) {
    int top = lua_gettop(L);
    bool is_listed = lua_rawgetp(L, LUA_REGISTRYINDEX, &SILENCED) == LUA_TTABLE &&
                     lua_rawgeti(L, -1, key_of(swarm, bullet)) != LUA_TNIL;
    lua_settop(L, top);
    return is_listed;
}

void forget_silenced_bullets(lua_State *L) {
    lua_pushnil(L);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &SILENCED);
}

// A bullet that the step ended is told of, but not one that an earlier handler destroyed.
static party push_swarm(lua_State *L, hz_swarm handle, int bullet, bool ended) {
    const game_state *game = game_of(L);
    const swarm_object *swarm = push_enrolled(L, &SWARM_CLASS, handle.id);
    if (!swarm || swarm->cleared_step == game->stage->steps ||
        !(ended ? hz_swarm_exists(game->world, handle) && !is_silenced(L, handle, bullet)
                : bullet_exists(L, swarm, bullet))) {
        return (party){0};
    }
    return (party){lua_gettop(L), swarm->def.member_of, swarm->aims, swarm, bullet};
}

static party push_laser(lua_State *L, hz_laser handle) {
    const laser_object *laser = push_enrolled(L, &LASER_CLASS, handle.id);
    if (!laser || !hz_laser_exists(game_of(L)->world, handle)) {
        return (party){0};
    }
    return (party){lua_gettop(L), laser->def.member_of, laser->aims, NULL, 0};
}

// Pushes the Bullet or the Laser, and returns its place on the stack.
static int push_party(lua_State *L, party side) {
    if (side.swarm) {
        push_bullet(L, side.swarm, side.bullet);
    } else {
        lua_pushvalue(L, side.owner);
    }
    return lua_gettop(L);
}

typedef struct hit_details {
    reach_kind kind;
    hz_body body;
    hz_collider collider;
    const object_class *type;
    const void *record;
} hit_details;

// Hits come by the hundred, and most handlers take `self` alone. This calls such a one, with no
// Bullet or Hit made for it, and returns whether it was one.
static bool call_with_self_alone(lua_State *L, int body_at, const char *name, uint64_t groups) {
    int top = lua_gettop(L);
    if (push_kept(L, body_at, name) == LUA_TTABLE && (groups & (groups - 1)) == 0) {
        int bit = 0;
        while (groups >> bit != 1) {
            bit++;
        }
        push_group_name(L, bit);
        lua_rawget(L, -2);
    }
    lua_Debug handler = {.isvararg = true};
    if (lua_isfunction(L, -1)) {
        lua_pushvalue(L, -1);
        lua_getinfo(L, ">u", &handler);
    }
    bool is_enough = !handler.isvararg && handler.nparams <= 1;
    if (is_enough) {
        lua_pushvalue(L, body_at);
        lua_call(L, 1, 0);
    }
    lua_settop(L, top);
    return is_enough;
}

// Once a hit has begun to be told, both sides hear of it.
static void tell_of_hit(lua_State *L, party striker, hit_details hit) {
    const body_object *body = push_enrolled(L, &BODY_CLASS, hit.body.id);
    if (!striker.owner || !body || body->destroyed) {
        return;
    }
    uint64_t for_striker = striker.aims[hit.kind].handled;
    if (for_striker) {
        const collider_object *collider = find_object(L, &COLLIDER_CLASS, hit.collider.id);
        for_striker &= collider ? collider->traits.groups.member_of : 0;
    }
    uint64_t for_body = (hit.kind == HITS ? body->on_hit : body->on_graze) & striker.group;
    const char *name = HANDLER_NAMES[hit.kind];
    int body_at = lua_gettop(L);
    if (!for_striker && (!for_body || call_with_self_alone(L, body_at, name, for_body))) {
        return;
    }
    int striker_at = push_party(L, striker), hit_at = striker_at + 1;
    push_object(L, hit.type, hit.record, 0);
    if (for_striker) {
        call_handler(
            L, &(handler_call){name, for_striker, striker.owner, striker_at, body_at, hit_at});
    }
    if (for_body) {
        call_handler(L, &(handler_call){name, for_body, body_at, body_at, striker_at, hit_at});
    }
}

static void tell_of_hits(lua_State *L, reach_kind kind, hz_hits hits, hz_laser_hits of_lasers) {
    int top = lua_gettop(L);
    for (int i = 0; i < hits.count; i++, lua_settop(L, top)) {
        const hz_hit *hit = &hits.items[i];
        tell_of_hit(L, push_swarm(L, hit->swarm, hit->bullet, hit->ended),
                    (hit_details){kind, hit->body, hit->collider, &HIT_CLASS, hit});
    }
    for (int i = 0; i < of_lasers.count; i++, lua_settop(L, top)) {
        const hz_laser_hit *hit = &of_lasers.items[i];
        tell_of_hit(L, push_laser(L, hit->laser),
                    (hit_details){kind, hit->body, hit->collider, &LASER_HIT_CLASS, hit});
    }
}

static void tell_of_clash(lua_State *L, const hz_clash *clash) {
    party sides[2];
    sides[0] = clash->laser.id ? push_laser(L, clash->laser)
                               : push_swarm(L, clash->a.swarm, clash->a.bullet, clash->a.ended);
    sides[1] = push_swarm(L, clash->b.swarm, clash->b.bullet, clash->b.ended);
    if (!sides[0].owner || !sides[1].owner) {
        return;
    }
    int first = push_party(L, sides[0]);
    push_party(L, sides[1]);
    push_object(L, &CLASH_CLASS, clash, 0);
    for (int i = 0; i < 2; i++) {
        uint64_t groups = sides[i].aims[CLASHES].handled & sides[1 - i].group;
        if (groups) {
            call_handler(L, &(handler_call){HANDLER_NAMES[CLASHES], groups, sides[i].owner,
                                            first + i, first + 1 - i, first + 2});
        }
    }
}

void tell_of_bullets(lua_State *L) {
    const hz_world *world = game_of(L)->world;
    hz_clashes clashes = hz_world_clashes(world);
    for (int i = 0, top = lua_gettop(L); i < clashes.count; i++, lua_settop(L, top)) {
        tell_of_clash(L, &clashes.items[i]);
    }
    tell_of_hits(L, GRAZES, hz_world_grazes(world), hz_world_laser_grazes(world));
    tell_of_hits(L, HITS, hz_world_hits(world), hz_world_laser_hits(world));
}

void open_hits(lua_State *L) {
    open_stage_class(L, &HIT_CLASS);
    open_stage_class(L, &LASER_HIT_CLASS);
    open_class(L, &CLASH_CLASS);
}
