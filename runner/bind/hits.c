#include "bind/hits.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/events.h"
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

static const field CLASH_FIELDS[] = {
    {"point", READ, &VEC2, offsetof(hz_clash, point), NULL},
    {"fraction", READ, &NUMBER, offsetof(hz_clash, fraction), NULL},
    {0},
};

static const object_class HIT_CLASS = {"Hit", sizeof(hz_hit), HIT_FIELDS, NULL};
static const object_class CLASH_CLASS = {"Clash", sizeof(hz_clash), CLASH_FIELDS, NULL};

// A bullet that the step ended is told of, but not one that an earlier handler destroyed.
static bool is_to_tell(lua_State *L, const swarm_object *swarm, int bullet, bool ended) {
    const game_state *game = game_of(L);
    return swarm && swarm->cleared_step != game->steps &&
           (ended ? hz_swarm_exists(game->world, swarm->handle) : bullet_exists(L, swarm, bullet));
}

// Once a hit has begun to be told, both sides hear of it.
static void tell_of_hit(lua_State *L, const hz_hit *hit, reach_kind kind) {
    int top = lua_gettop(L);
    int swarm_at = top + 1, body_at = top + 2, bullet_at = top + 3, hit_at = top + 4;
    const swarm_object *swarm = push_enrolled(L, &SWARM_CLASS, hit->swarm.id);
    const body_object *body = push_enrolled(L, &BODY_CLASS, hit->body.id);
    const collider_object *collider = find_object(L, &COLLIDER_CLASS, hit->collider.id);
    if (body && collider && !body->destroyed && is_to_tell(L, swarm, hit->bullet, hit->ended)) {
        const char *name = HANDLER_NAMES[kind];
        uint64_t for_swarm = swarm->aims[kind].handled & collider->traits.groups.member_of;
        uint64_t for_body = (kind == HITS ? body->on_hit : body->on_graze) & swarm->def.member_of;
        if (for_swarm || for_body) {
            push_bullet(L, swarm, hit->bullet);
            push_object(L, &HIT_CLASS, hit, 0);
        }
        if (for_swarm) {
            call_handler(L, &(handler_call){name, for_swarm, swarm_at, bullet_at, body_at, hit_at});
        }
        if (for_body) {
            call_handler(L, &(handler_call){name, for_body, body_at, body_at, bullet_at, hit_at});
        }
    }
    lua_settop(L, top);
}

// What the handlers of a clash need of one side. It is at `owner` on the stack, and its bullet
// next.
typedef struct clash_side {
    int owner;
    uint64_t group, handled;
    bool is_to_tell;
} clash_side;

static clash_side push_side(lua_State *L, hz_clasher clasher) {
    const swarm_object *swarm = push_enrolled(L, &SWARM_CLASS, clasher.swarm.id);
    if (!is_to_tell(L, swarm, clasher.bullet, clasher.ended)) {
        return (clash_side){0};
    }
    push_bullet(L, swarm, clasher.bullet);
    return (clash_side){lua_gettop(L) - 1, swarm->def.member_of, swarm->aims[CLASHES].handled,
                        true};
}

static void tell_side(lua_State *L, clash_side self, clash_side other, int clash_at) {
    if (self.handled & other.group) {
        call_handler(L, &(handler_call){HANDLER_NAMES[CLASHES], self.handled & other.group,
                                        self.owner, self.owner + 1, other.owner + 1, clash_at});
    }
}

static void tell_of_clash(lua_State *L, const hz_clash *clash) {
    int top = lua_gettop(L);
    clash_side a = push_side(L, clash->a), b = push_side(L, clash->b);
    if (a.is_to_tell && b.is_to_tell) {
        push_object(L, &CLASH_CLASS, clash, 0);
        tell_side(L, a, b, lua_gettop(L));
        tell_side(L, b, a, lua_gettop(L));
    }
    lua_settop(L, top);
}

void tell_of_bullets(lua_State *L) {
    const hz_world *world = game_of(L)->world;
    hz_clashes clashes = hz_world_clashes(world);
    for (int i = 0; i < clashes.count; i++) {
        tell_of_clash(L, &clashes.items[i]);
    }
    hz_hits grazes = hz_world_grazes(world), hits = hz_world_hits(world);
    for (int i = 0; i < grazes.count; i++) {
        tell_of_hit(L, &grazes.items[i], GRAZES);
    }
    for (int i = 0; i < hits.count; i++) {
        tell_of_hit(L, &hits.items[i], HITS);
    }
}

void open_hits(lua_State *L) {
    open_class(L, &HIT_CLASS);
    open_class(L, &CLASH_CLASS);
}
