// Single bullets.
#include "bind/bindings.h"
#include "bind/hits.h"
#include "bind/swarm.h"
#include "bind/vec2.h"
#include "bind/world.h"
#include "game.h"
#include "model/kind.h"

typedef struct bullet_object {
    hz_swarm swarm;
    int index;
    int64_t step, clears;  // the world's steps and the swarm's clearings, when the index was taken
    uint64_t id;           // of its handle, once it is followed
    hz_bullet bullet;      // loaded when it is wanted
    given_cursors cursors; // only while it is being spawned
} bullet_object;

void push_bullet(lua_State *L, const swarm_object *swarm, int index) {
    bullet_object bullet = {swarm->handle, index, game_of(L)->stage->steps,
                            .clears = swarm->clears};
    push_object(L, &BULLET_CLASS, &bullet, 0);
}

static bool is_flying(hz_columns columns, int index) {
    return index < columns.count && !(columns.removed && columns.removed[index]);
}

bool bullet_exists(lua_State *L, const swarm_object *swarm, int index) {
    hz_world *world = world_of(L);
    return hz_swarm_exists(world, swarm->handle) &&
           is_flying(hz_swarm_columns(world, swarm->handle), index);
}

void push_spawned_bullet(lua_State *L, const swarm_object *swarm, int fields) {
    bullet_object given = {0};
    read_fields(L, fields, &BULLET_CLASS, &given, 0);
    give_cursors(L, swarm->handle, 0, given.cursors);
    if (hz_swarm_spawn(world_of(L), swarm->handle, &given.bullet, 1) == 1) {
        give_cursors(L, swarm->handle, 1, given.cursors);
        push_bullet(L, swarm, hz_swarm_columns(world_of(L), swarm->handle).count - 1);
    } else {
        lua_pushnil(L);
    }
}

int swarm_spawn(lua_State *L) {
    push_spawned_bullet(L, read_self(L, &SWARM_CLASS), 2);
    return 1;
}

int swarm_bullets(lua_State *L) {
    const swarm_object *swarm = read_self(L, &SWARM_CLASS);
    hz_rect area = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    if (!lua_isnoneornil(L, 2)) {
        RECT.read(L, 2, "area", &area);
    }
    hz_columns columns = hz_swarm_columns(world_of(L), swarm->handle);
    lua_newtable(L);
    for (int i = 0; i < columns.count; i++) {
        if (is_flying(columns, i) && columns.x[i] >= area.min.x && columns.x[i] <= area.max.x &&
            columns.y[i] >= area.min.y && columns.y[i] <= area.max.y) {
            push_bullet(L, swarm, i);
            append(L);
        }
    }
    return 1;
}

// The bullet's swarm, or NULL if its index no longer holds. One that is followed gets its new one.
static const swarm_object *swarm_if_fresh(lua_State *L, bullet_object *bullet) {
    const swarm_object *swarm = find_object(L, &SWARM_CLASS, bullet->swarm.id);
    int index = hz_bullet_index(world_of(L), (hz_bullet_handle){bullet->swarm, bullet->id});
    if (swarm && index >= 0) {
        bullet->index = index;
        bullet->step = game_of(L)->stage->steps;
        bullet->clears = swarm->clears;
    }
    bool fresh =
        swarm && bullet->step == game_of(L)->stage->steps && bullet->clears == swarm->clears;
    return fresh ? swarm : NULL;
}

static void check_fresh(lua_State *L, bullet_object *bullet) {
    if (!swarm_if_fresh(L, bullet)) {
        fail_with(L, bullet->id != 0 ? "the bullet is stale: it is gone"
                                     : "the bullet is stale: the world has stepped, or its swarm "
                                       "was cleared; to keep one, call its follow()");
    }
}

static hz_bullet_handle follow(lua_State *L, bullet_object *bullet) {
    check_fresh(L, bullet);
    hz_bullet_handle handle = hz_swarm_bullet_handle(world_of(L), bullet->swarm, bullet->index);
    check_library(L);
    bullet->id = handle.id;
    return handle;
}

hz_bullet_handle self_bullet_handle(lua_State *L) {
    return follow(L, read_self(L, &BULLET_CLASS));
}

int find_bullet(lua_State *L, void *record, hz_swarm *swarm) {
    bullet_object *bullet = record;
    check_fresh(L, bullet);
    *swarm = bullet->swarm;
    return bullet->index;
}

hz_bullet_handle read_bullet_handle(lua_State *L, int index, const char *name) {
    return follow(L, read_object(L, index, name, &BULLET_CLASS));
}

void push_followed_bullet(lua_State *L, hz_bullet_handle handle) {
    if (handle.id == 0) {
        lua_pushnil(L);
    } else {
        push_object(L, &BULLET_CLASS, &(bullet_object){handle.swarm, .step = -1, .id = handle.id},
                    0);
    }
}

static int bullet_follow(lua_State *L) {
    self_bullet_handle(L);
    lua_settop(L, 1);
    return 1;
}

// A followed bullet that has ended has no index to compare, so the other must show its handle.
static bool is_remains_of(lua_State *L, bullet_object *bullet, uint64_t id) {
    const swarm_object *swarm = swarm_if_fresh(L, bullet);
    return id != 0 && swarm && hz_swarm_exists(world_of(L), bullet->swarm) &&
           !bullet_exists(L, swarm, bullet->index) &&
           hz_swarm_bullet_handle(world_of(L), bullet->swarm, bullet->index).id == id;
}

static bool are_one(lua_State *L, bullet_object *a, bullet_object *b) {
    if (a->id != 0 && b->id != 0) {
        return a->id == b->id;
    }
    if (swarm_if_fresh(L, a) && swarm_if_fresh(L, b)) {
        return a->index == b->index;
    }
    return is_remains_of(L, a, b->id) || is_remains_of(L, b, a->id);
}

static int bullet_equals(lua_State *L) {
    bullet_object *a = test_object(L, 1, &BULLET_CLASS), *b = test_object(L, 2, &BULLET_CLASS);
    lua_pushboolean(L, a && b && a->swarm.id == b->swarm.id && are_one(L, a, b));
    return 1;
}

static int bullet_destroy(lua_State *L) {
    bullet_object *bullet = read_self(L, &BULLET_CLASS);
    check_fresh(L, bullet);
    hz_swarm_remove(world_of(L), bullet->swarm, bullet->index);
    silence_bullet(L, bullet->swarm, bullet->index);
    return 0;
}

static void load_bullet(lua_State *L, void *self) {
    bullet_object *bullet = self;
    check_fresh(L, bullet);
    bullet->bullet = hz_swarm_bullet(world_of(L), bullet->swarm, bullet->index);
}

static void store_bullet(lua_State *L, void *self, const field *changed) {
    (void)changed;
    const bullet_object *bullet = self;
    hz_swarm_set_bullet(world_of(L), bullet->swarm, bullet->index, &bullet->bullet);
}

static void push_swarm(lua_State *L, const void *self) {
    push_enrolled(L, &SWARM_CLASS, ((const bullet_object *)self)->swarm.id);
}

static void push_its_kind(lua_State *L, const void *self) {
    const swarm_object *swarm =
        find_object(L, &SWARM_CLASS, ((const bullet_object *)self)->swarm.id);
    push_kind(L, swarm ? swarm->kind : NULL);
}

static void push_exists(lua_State *L, const void *self) {
    bullet_object bullet = *(const bullet_object *)self;
    const swarm_object *swarm = swarm_if_fresh(L, &bullet);
    lua_pushboolean(L, swarm && bullet_exists(L, swarm, bullet.index));
}

static const field_link BULLET = {load_bullet, store_bullet};

static const field FIELDS[] = {
    BULLET_FIELDS(bullet_object, LIVE, &BULLET),
    {"swarm", COMPUTED(push_swarm)},
    {"kind", COMPUTED(push_its_kind)},
    {"exists", COMPUTED(push_exists)},
    {0},
};

static const luaL_Reg METHODS[] = {
    {"destroy", bullet_destroy},
    {"play", bullet_play},
    {"follow", bullet_follow},
    {"__eq", bullet_equals},
    {0},
};
const object_class BULLET_CLASS = {"Bullet", sizeof(bullet_object), FIELDS, METHODS};

void open_bullet(lua_State *L) {
    open_stage_class(L, &BULLET_CLASS);
}
