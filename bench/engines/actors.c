// The game of scenes/actors.lua, as a C programmer would write it.
#include "engines/engine.h"
#include "support.h"

#include <hazumi/hazumi.h>

#include <stdlib.h>

enum { LOOP_COUNT = 4, FULL_HEALTH = 10, ENEMY = 2, SHIP = 4 };

static const char *const LOOPS[LOOP_COUNT] = {
    "(1,0,30),(0,1,30),(-1,0,30),(0,-1,30)",
    "(2,1,20),(-2,1,20),(0,-2,20)",
    "(0,1,45),(0,-1,45)",
    "(1,1,10),(1,-1,10),(-1,-1,10),(-1,1,10)",
};

typedef struct game {
    hz_world *world;
    hz_pattern *loops[LOOP_COUNT];
    hz_swarm shots;
    uint32_t seed;
    hz_body *dead;
    int dead_capacity;
} game;

static void on_error(const hz_error *error, void *context) {
    (void)context;
    give_up("%s: %s", error->function, error->message);
}

static void *create(const world_spec *spec) {
    (void)spec;
    game *self = allocate(1, sizeof *self);
    self->seed = 12345;
    self->world = hz_world_create(
        &(hz_world_def){.frame_time = 1, .units_per_meter = 50, .on_error = on_error});
    for (int i = 0; i < LOOP_COUNT; i++) {
        self->loops[i] = hz_pattern_parse(LOOPS[i], NULL);
    }
    return self;
}

static void destroy(void *world) {
    game *self = world;
    hz_world_destroy(self->world);
    for (int i = 0; i < LOOP_COUNT; i++) {
        hz_pattern_destroy(self->loops[i]);
    }
    free(self->dead);
    free(self);
}

static float draw(game *self, uint32_t count) {
    self->seed = self->seed * 1664525u + 1013904223u;
    return (float)((self->seed >> 8) % count);
}

static hz_body add_actor(game *self, uint64_t group, float radius, hz_vec2 place, int loop) {
    return hz_body_create(self->world, &(hz_body_def){
                                           .type = HZ_KINEMATIC,
                                           .shape = hz_circle(radius),
                                           .groups = &(hz_groups){group, HZ_ALL_GROUPS, 0},
                                           .position = place,
                                           .user_data = {loop, FULL_HEALTH},
                                       });
}

static void enter(game *self, int loop) {
    float x = 50 + draw(self, 1180), y = 50 + draw(self, 860);
    hz_body enemy = add_actor(self, ENEMY, 5, (hz_vec2){x, y}, loop);
    hz_body_set_cursor(self->world, enemy, 0,
                       &(hz_cursor){self->loops[loop], HZ_DRIVE_VELOCITY, .ending = HZ_END_LOOP});
}

static hz_swarm fire(game *self, uint64_t targets, int count, float speed) {
    hz_swarm swarm = hz_swarm_create(self->world, &(hz_swarm_def){
                                                      .capacity = count,
                                                      .shape = hz_circle(2),
                                                      .arena.max = {1280, 960},
                                                      .edge = HZ_EDGE_WRAP,
                                                      .response = HZ_RESPONSE_PIERCE,
                                                      .targets = targets,
                                                  });
    for (int i = 0; i < count; i++) {
        float x = draw(self, 1280), y = draw(self, 960), across = draw(self, 33) - 16;
        hz_bullet bullet = {{x, y}, .velocity = {across * speed / 16, speed}};
        hz_swarm_spawn(self->world, swarm, &bullet, 1);
    }
    return swarm;
}

static void add_game(void *world, int actors) {
    game *self = world;
    add_actor(self, SHIP, 3, (hz_vec2){640, 900}, 0);
    for (int k = 0; k < actors; k++) {
        enter(self, k % LOOP_COUNT);
    }
    fire(self, SHIP, 20 * actors, 2);
    self->shots = fire(self, ENEMY, actors / 25, -8);
}

static void step(void *world) {
    game *self = world;
    hz_world_step(self->world);
    hz_hits hits = hz_world_hits(self->world);
    self->dead = reserve(self->dead, &self->dead_capacity, hits.count, sizeof *self->dead);
    int dead_count = 0;
    for (int i = 0; i < hits.count; i++) {
        const hz_hit *hit = &hits.items[i];
        if (hit->swarm.id != self->shots.id) {
            continue;
        }
        hz_user_data data = hz_body_user_data(self->world, hit->body);
        data.real -= 1;
        hz_body_set_user_data(self->world, hit->body, data);
        if (data.real == 0) {
            self->dead[dead_count++] = hit->body;
            enter(self, (int)data.integer);
        }
    }
    for (int i = 0; i < dead_count; i++) {
        hz_body_destroy(self->world, self->dead[i]);
    }
}

static int hit_count(void *world) {
    return hz_world_hits(((const game *)world)->world).count;
}

const bench_engine hazumi_game_engine = {
    .name = "hazumi",
    .features = FEATURE_GAME,
    .create = create,
    .destroy = destroy,
    .step = step,
    .add_game = add_game,
    .hit_count = hit_count,
};
