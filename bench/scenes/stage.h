// A stage is one engine's world while a scene plays in it. It remembers what each body was made
// as, so that the measures need nothing from the engine but poses and velocities.
#ifndef BENCH_STAGE_H
#define BENCH_STAGE_H

#include "engines/engine.h"

enum { NO_ROOM = -1 };

// Walls 2 thick on one body, just outside a rectangle.
typedef struct room_spec {
    hz_rect inside; // in the body's frame
    bool has_lid;
    hz_vec2 place;          // of the body
    float angular_velocity; // about that place; a room that turns is kinematic
} room_spec;

typedef struct stage_room {
    int body;
    hz_rect inside;
} stage_room;

typedef struct stage_body {
    body_spec spec;
    int room; // the last one added before it, or NO_ROOM
    bool is_hinged;
    hinge_spec hinge; // of which it is the `body`
} stage_body;

typedef struct bench_stage {
    const bench_engine *engine;
    void *world;
    uint32_t random;
    stage_body *bodies;
    int body_count, body_capacity;
    stage_room *rooms;
    int room_count, room_capacity;
    uint64_t hits; // summed over the steps so far
} bench_stage;

bench_stage stage_open(const bench_engine *engine, const world_spec *world);
void stage_close(bench_stage *stage);

// The scene's next random number, from 0 up to 1. C leaves the order of arguments and initializers
// open, so give each draw a statement of its own.
float stage_draw(bench_stage *stage);
float stage_draw_angle(bench_stage *stage);
hz_vec2 stage_draw_direction(bench_stage *stage);

// Returns the body's number.
int stage_add_body(bench_stage *stage, const body_spec *spec);
void stage_replace_body(bench_stage *stage, int body, const body_spec *spec); // a removed one
void stage_add_room(bench_stage *stage, const room_spec *spec);

// Before the first step, and at most one for each `body`.
void stage_add_hinge(bench_stage *stage, const hinge_spec *spec);

body_state stage_state(const bench_stage *stage, int body);

static inline shape_spec circle_shape(float radius) {
    return (shape_spec){.kind = SHAPE_CIRCLE, .radius = radius};
}

static inline shape_spec box_shape(float width, float height) {
    return (shape_spec){.kind = SHAPE_BOX, .size = {width, height}};
}

static inline shape_spec ngon_shape(int sides, float radius) {
    return (shape_spec){.kind = SHAPE_NGON, .radius = radius, .sides = sides};
}

#endif
