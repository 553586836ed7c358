#include "bind/body.h"
#include "bind/filter.h"
#include "bind/query.h"
#include "bind/vec2.h"
#include "bind/world.h"

static const field BLASTED_FIELDS[] = {
    {"body", READ, &BODY, offsetof(hz_blasted, body), NULL},
    {"collider", READ, &COLLIDER, offsetof(hz_blasted, collider), NULL},
    {"point", READ, &VEC2, offsetof(hz_blasted, point), NULL},
    {"direction", READ, &VEC2, offsetof(hz_blasted, direction), NULL},
    {"strength", READ, &NUMBER, offsetof(hz_blasted, strength), NULL},
    {0},
};

static const object_class BLASTED = {"Blasted", sizeof(hz_blasted), BLASTED_FIELDS, NULL};

typedef struct blast_record {
    hz_blast_def blast;
    given_filter filter, walls;
} blast_record;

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
    hz_blast_def trial = given.blast;
    trial.impulse = trial.speed = 0;
    int count = hz_world_blast(world, &trial, NULL, 0);
    hz_blasted *struck = lua_newuserdatauv(L, (size_t)count * sizeof *struck, 0);
    check_library(L);
    int real_count = hz_world_blast(world, &given.blast, struck, count);
    return push_answers(L, &BLASTED, struck, real_count, count);
}

void open_blast(lua_State *L) {
    open_class(L, &BLAST);
    open_stage_class(L, &BLASTED);
}
