#include "bind/track.h"

#include "bind/bindings.h"
#include "bind/holders.h"
#include "bind/tuple.h"
#include "game.h"

#include <string.h>

typedef struct track_object {
    hz_track track;
    bool has_angle;                                         // as its last value
    tuple position, velocity, acceleration, pattern_origin; // copies, loaded when they are wanted
} track_object;

static const object_class TRACK_CLASS;

#define AT(member) offsetof(track_object, member)

static const struct vector {
    const char *name;
    size_t copy, original;
} VECTORS[] = {
    {"position", AT(position), AT(track.position)},
    {"velocity", AT(velocity), AT(track.velocity)},
    {"acceleration", AT(acceleration), AT(track.acceleration)},
    {"pattern_origin", AT(pattern_origin), AT(track.pattern_origin)},
};

enum { VECTOR_COUNT = sizeof VECTORS / sizeof *VECTORS };

static tuple *copy_in(track_object *self, const struct vector *row) {
    return (void *)((char *)self + row->copy);
}

static void load(lua_State *L, void *record) {
    (void)L;
    track_object *self = record;
    for (const struct vector *row = VECTORS; row < VECTORS + VECTOR_COUNT; row++) {
        tuple *copy = copy_in(self, row);
        copy->count = self->track.dimensions;
        memcpy(copy->values, (char *)self + row->original, sizeof copy->values);
    }
}

// A trial step of a copy has the library check the track.
static void commit(lua_State *L, track_object *self, const hz_track *changed) {
    hz_track trial = *changed;
    hz_track_step(&trial, &game_of(L)->failure);
    check_library(L);
    self->track = *changed;
}

static void store(lua_State *L, void *record, const field *changed) {
    (void)changed;
    track_object next = *(track_object *)record;
    for (const struct vector *row = VECTORS; row < VECTORS + VECTOR_COUNT; row++) {
        const tuple *copy = copy_in(&next, row);
        if (copy->count != 0 && copy->count != next.track.dimensions) {
            fail_with(L, "%s has %d dimensions, but the track has %d", row->name, copy->count,
                      next.track.dimensions);
        }
        memcpy((char *)&next + row->original, copy->values, sizeof copy->values);
    }
    commit(L, record, &next.track);
}

static int make_track(lua_State *L) {
    lua_settop(L, 1);
    track_object *self = push_object(L, &TRACK_CLASS, &(track_object){0}, 0);
    if (!lua_isnil(L, 1)) {
        read_fields(L, 1, &TRACK_CLASS, self, 2);
    }
    int *dimensions = &self->track.dimensions;
    for (const struct vector *row = VECTORS; row < VECTORS + VECTOR_COUNT; row++) {
        *dimensions = *dimensions ? *dimensions : copy_in(self, row)->count;
    }
    *dimensions = *dimensions ? *dimensions : 2;
    store(L, self, NULL);
    lua_settop(L, 2);
    return 1;
}

hz_track *push_object_track(lua_State *L, int dimensions) {
    const track_object track = {{.dimensions = dimensions}, .has_angle = true};
    return &((track_object *)push_object(L, &TRACK_CLASS, &track, 0))->track;
}

static int track_step(lua_State *L) {
    track_object *self = read_self(L, &TRACK_CLASS);
    hz_track_step(&self->track, &game_of(L)->failure);
    return 0;
}

static hz_cursor get_cursor(lua_State *L, void *owner, int place) {
    (void)L;
    return ((const track_object *)owner)->track.cursors[place];
}

static void set_cursor(lua_State *L, void *owner, int place, const hz_cursor *cursor) {
    hz_track next = ((const track_object *)owner)->track;
    next.cursors[place] = cursor ? *cursor : (hz_cursor){0};
    commit(L, owner, &next);
}

static const cursor_holder HOLDER = {get_cursor, set_cursor};

int track_play(lua_State *L) {
    const track_object *self = read_self(L, &TRACK_CLASS);
    return play_pattern(L, &HOLDER, self->has_angle ? self->track.dimensions - 1 : NO_ANGLE);
}

void push_track_cursors(lua_State *L, const void *self) {
    (void)self;
    push_cursors(L, &HOLDER);
}

static const field_link VECTOR = {load, store};

static const field FIELDS[] = {
    {"dimensions", FIXED, &COUNT, AT(track.dimensions), NULL},
    {"position", LIVE, &TUPLE, AT(position), &VECTOR},
    {"velocity", LIVE, &TUPLE, AT(velocity), &VECTOR},
    {"acceleration", LIVE, &TUPLE, AT(acceleration), &VECTOR},
    {"pattern_origin", LIVE, &TUPLE, AT(pattern_origin), &VECTOR},
    {"cursors", COMPUTED(push_track_cursors)},
    {0},
};

static const luaL_Reg METHODS[] = {{"step", track_step}, {"play", track_play}, {0}};
static const object_class TRACK_CLASS = {"Track", sizeof(track_object), FIELDS, METHODS};

void open_track(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"track", make_track}, {0}};
    open_class(L, &TRACK_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
