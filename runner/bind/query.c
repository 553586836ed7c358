#include "bind/query.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/shape.h"
#include "bind/vec2.h"
#include "bind/world.h"

// To the library, no groups and no types mean all.
static void refuse_none(lua_State *L, const char *name, bool is_none) {
    if (is_none) {
        fail_with(L, "%s is an empty list, so nothing could be found; leave it out to take all",
                  name);
    }
}

static void take_some_groups(lua_State *L, int index, const char *name, void *value) {
    GROUPS.read(L, index, name, value);
    refuse_none(L, name, *(uint64_t *)value == 0);
}

static void take_types(lua_State *L, int index, const char *name, void *value) {
    static const char *const NAMES[] = {"dynamic", "kinematic", "static", NULL};
    unsigned types = 0;
    for (int i = 1; push_listed_name(L, index, name, i); i++) {
        types |= 1u << read_choice(L, lua_gettop(L), name, NAMES);
        lua_pop(L, 1);
    }
    refuse_none(L, name, types == 0);
    *(unsigned *)value = types;
}

static void take_body(lua_State *L, int index, const char *name, void *value) {
    *(hz_body *)value = ((const body_object *)read_object(L, index, name, &BODY_CLASS))->handle;
}

// For what can only be given. With no `push` at all, an object would have to keep the value.
static void give_nothing(lua_State *L, const void *value) {
    (void)value;
    lua_pushnil(L);
}

static const value_type SOME_GROUPS = {sizeof(uint64_t), take_some_groups, give_nothing};
static const value_type TYPES = {sizeof(unsigned), take_types, give_nothing};
static const value_type GIVEN_BODY = {sizeof(hz_body), take_body, give_nothing};

static const field FILTER_FIELDS[] = {
    {"group", GIVEN, &SOME_GROUPS, offsetof(hz_filter, groups), NULL},
    {"passes_through", GIVEN, &GROUPS, offsetof(hz_filter, passes_through), NULL},
    {"type", GIVEN, &TYPES, offsetof(hz_filter, types), NULL},
    {"ignore", GIVEN, &GIVEN_BODY, offsetof(hz_filter, ignore), NULL},
    {"sensors", GIVEN, &BOOLEAN, offsetof(hz_filter, sensors), NULL},
    {"from_outside", GIVEN, &BOOLEAN, offsetof(hz_filter, from_outside), NULL},
    {0},
};

static const object_class FILTER_CLASS = {"FilterDef", sizeof(hz_filter), FILTER_FIELDS, NULL};

// A name or a list of names stands for a filter of those groups.
static hz_filter read_filter(lua_State *L, int index, const char *name) {
    hz_filter filter = {0};
    if (lua_type(L, index) == LUA_TSTRING || (lua_istable(L, index) && lua_rawlen(L, index) > 0)) {
        GROUPS.read(L, index, name, &filter.groups);
    } else if (lua_istable(L, index)) {
        int top = lua_gettop(L);
        read_fields(L, index, &FILTER_CLASS, &filter, 0);
        lua_settop(L, top);
    } else if (!lua_isnoneornil(L, index)) {
        fail_type(L, index, name, "a group, a list of groups or a table of fields");
    }
    return filter;
}

static const field QUERY_HIT_FIELDS[] = {
    {"body", READ, &BODY, offsetof(hz_query_hit, body), NULL},
    {"collider", READ, &COLLIDER, offsetof(hz_query_hit, collider), NULL},
    {"point", READ, &VEC2, offsetof(hz_query_hit, point), NULL},
    {"normal", READ, &VEC2, offsetof(hz_query_hit, normal), NULL},
    {"fraction", READ, &NUMBER, offsetof(hz_query_hit, fraction), NULL},
    {"inside", READ, &BOOLEAN, offsetof(hz_query_hit, inside), NULL},
    {0},
};

static const field FOUND_FIELDS[] = {
    {"body", READ, &BODY, offsetof(hz_found, body), NULL},
    {"collider", READ, &COLLIDER, offsetof(hz_found, collider), NULL},
    {0},
};

static const field BLASTED_FIELDS[] = {
    {"body", READ, &BODY, offsetof(hz_blasted, body), NULL},
    {"collider", READ, &COLLIDER, offsetof(hz_blasted, collider), NULL},
    {"point", READ, &VEC2, offsetof(hz_blasted, point), NULL},
    {"direction", READ, &VEC2, offsetof(hz_blasted, direction), NULL},
    {"strength", READ, &NUMBER, offsetof(hz_blasted, strength), NULL},
    {0},
};

// Each of these records begins with its body.
static const object_class QUERY_HIT = {"QueryHit", sizeof(hz_query_hit), QUERY_HIT_FIELDS, NULL};
static const object_class FOUND = {"Found", sizeof(hz_found), FOUND_FIELDS, NULL};
static const object_class BLASTED = {"Blasted", sizeof(hz_blasted), BLASTED_FIELDS, NULL};

// A body that a handler has destroyed is in the world until the frame ends, but is not listed.
static int push_list(lua_State *L, const object_class *type, const void *records, int count) {
    lua_createtable(L, count, 0);
    for (int i = 0; i < count; i++) {
        const void *record = (const char *)records + (size_t)i * type->size;
        const body_object *body = find_object(L, &BODY_CLASS, ((const hz_body *)record)->id);
        if (body && !body->destroyed) {
            push_object(L, type, record, 0);
            append(L);
        }
    }
    return 1;
}

typedef struct query {
    hz_world *world;
    hz_shape shape;
    hz_vec2 point, translation;
    hz_filter filter;
} query;

typedef int lister(const query *q, void *records, int capacity);

// It asks a second time only if the answer is a long one.
static int list(lua_State *L, const query *q, const object_class *type, lister *ask) {
    enum { USUAL = 32 };
    hz_query_hit room[USUAL]; // the largest of the records
    void *records = room;
    int count = ask(q, records, USUAL);
    if (count > USUAL) {
        records = lua_newuserdatauv(L, (size_t)count * type->size, 0);
        count = ask(q, records, count);
    }
    return push_list(L, type, records, count);
}

static int push_hit(lua_State *L, bool is_seen, const hz_query_hit *hit) {
    if (is_seen) {
        push_object(L, &QUERY_HIT, hit, 0);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

// Reads a point of this name, or else a shape; a translation if it moves; and a filter.
static query read_query(lua_State *L, const char *point_name, bool moves) {
    query q = {.world = self_world(L)};
    if (point_name) {
        q.point = read_vec2(L, 2, point_name);
    } else {
        q.shape = read_shape(L, 2, "shape");
    }
    if (moves) {
        q.translation = read_vec2(L, 3, "translation");
    }
    q.filter = read_filter(L, moves ? 4 : 3, "filter");
    return q;
}

static int list_at_point(const query *q, void *records, int capacity) {
    return hz_world_overlap_point(q->world, q->point, &q->filter, records, capacity);
}

static int list_overlaps(const query *q, void *records, int capacity) {
    return hz_world_overlap(q->world, q->shape, &q->filter, records, capacity);
}

static int list_along_ray(const query *q, void *records, int capacity) {
    return hz_world_ray_cast_all(q->world, q->point, q->translation, &q->filter, records, capacity);
}

static int list_along_sweep(const query *q, void *records, int capacity) {
    return hz_world_shape_cast_all(q->world, q->shape, q->translation, &q->filter, records,
                                   capacity);
}

int world_overlap_point(lua_State *L) {
    query q = read_query(L, "point", false);
    return list(L, &q, &FOUND, list_at_point);
}

int world_overlap(lua_State *L) {
    query q = read_query(L, NULL, false);
    return list(L, &q, &FOUND, list_overlaps);
}

int world_is_free(lua_State *L) {
    query q = read_query(L, NULL, false);
    lua_pushboolean(L, hz_world_is_free(q.world, q.shape, &q.filter));
    return 1;
}

int world_nearest(lua_State *L) {
    hz_world *world = self_world(L);
    hz_vec2 point = read_vec2(L, 2, "point");
    float range = read_positive(L, 3, "range");
    hz_filter filter = read_filter(L, 4, "filter");
    hz_query_hit seen;
    return push_hit(L, hz_world_nearest(world, point, range, &filter, &seen), &seen);
}

int world_ray_cast(lua_State *L) {
    query q = read_query(L, "origin", true);
    hz_query_hit seen;
    return push_hit(L, hz_world_ray_cast(q.world, q.point, q.translation, &q.filter, &seen), &seen);
}

int world_ray_cast_all(lua_State *L) {
    query q = read_query(L, "origin", true);
    return list(L, &q, &QUERY_HIT, list_along_ray);
}

int world_shape_cast(lua_State *L) {
    query q = read_query(L, NULL, true);
    hz_query_hit seen;
    return push_hit(L, hz_world_shape_cast(q.world, q.shape, q.translation, &q.filter, &seen),
                    &seen);
}

int world_shape_cast_all(lua_State *L) {
    query q = read_query(L, NULL, true);
    return list(L, &q, &QUERY_HIT, list_along_sweep);
}

typedef struct given_filter {
    hz_filter filter;
    bool is_given;
} given_filter;

typedef struct blast_record {
    hz_blast blast;
    given_filter filter, walls;
} blast_record;

static void take_filter(lua_State *L, int index, const char *name, void *value) {
    *(given_filter *)value = (given_filter){read_filter(L, index, name), true};
}

static const value_type FILTER = {sizeof(given_filter), take_filter, give_nothing};

static const field BLAST_FIELDS[] = {
    {"center", REQUIRED, &VEC2, offsetof(blast_record, blast.center), NULL},
    {"radius", REQUIRED, &POSITIVE, offsetof(blast_record, blast.radius), NULL},
    {"inner_radius", GIVEN, &NOT_NEGATIVE, offsetof(blast_record, blast.inner_radius), NULL},
    {"impulse", GIVEN, &NUMBER, offsetof(blast_record, blast.impulse), NULL},
    {"speed", GIVEN, &NUMBER, offsetof(blast_record, blast.speed), NULL},
    {"filter", GIVEN, &FILTER, offsetof(blast_record, filter), NULL},
    {"walls", GIVEN, &FILTER, offsetof(blast_record, walls), NULL},
    {0},
};

static const object_class BLAST = {"BlastDef", sizeof(blast_record), BLAST_FIELDS, NULL};

// A blast with no force counts what the real one will strike.
int world_blast(lua_State *L) {
    hz_world *world = self_world(L);
    lua_settop(L, 2);
    blast_record given = {0};
    read_fields(L, 2, &BLAST, &given, 0);
    given.blast.filter = &given.filter.filter;
    given.blast.walls = given.walls.is_given ? &given.walls.filter : NULL;
    hz_blast trial = given.blast;
    trial.impulse = trial.speed = 0;
    int count = hz_world_blast(world, &trial, NULL, 0);
    hz_blasted *struck = lua_newuserdatauv(L, (size_t)count * sizeof *struck, 0);
    check_library(L);
    return push_list(L, &BLASTED, struck, hz_world_blast(world, &given.blast, struck, count));
}

void open_query(lua_State *L) {
    open_class(L, &FILTER_CLASS);
    open_class(L, &BLAST);
    open_class(L, &QUERY_HIT);
    open_class(L, &FOUND);
    open_class(L, &BLASTED);
}
