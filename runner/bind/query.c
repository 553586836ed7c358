#include "bind/query.h"

#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/filter.h"
#include "bind/shape.h"
#include "bind/vec2.h"
#include "bind/world.h"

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

static const object_class QUERY_HIT = {"QueryHit", sizeof(hz_query_hit), QUERY_HIT_FIELDS, NULL};
static const object_class FOUND = {"Found", sizeof(hz_found), FOUND_FIELDS, NULL};

// A body that a handler has destroyed is in the world until the frame ends, but is not listed.
int push_answers(lua_State *L, const object_class *type, const void *records, int count,
                 int capacity) {
    lua_createtable(L, count, 0);
    for (int i = 0; i < count && i < capacity; i++) {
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
    int capacity = USUAL, count = ask(q, records, capacity);
    if (count > capacity) {
        capacity = count;
        records = lua_newuserdatauv(L, (size_t)capacity * type->size, 0);
        count = ask(q, records, capacity);
    }
    return push_answers(L, type, records, count, capacity);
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

void open_query(lua_State *L) {
    open_filter(L);
    open_blast(L);
    open_stage_class(L, &QUERY_HIT);
    open_stage_class(L, &FOUND);
}
