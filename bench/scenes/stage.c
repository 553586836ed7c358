#include "scenes/stage.h"

#include "support.h"

#include <math.h>
#include <stdlib.h>

#define WALL_THICKNESS 2.0f

bench_stage stage_open(const bench_engine *engine, const world_spec *world) {
    return (bench_stage){.engine = engine, .world = engine->create(world), .random = 12345};
}

void stage_close(bench_stage *stage) {
    stage->engine->destroy(stage->world);
    free(stage->bodies);
    free(stage->rooms);
}

float stage_draw(bench_stage *stage) {
    stage->random = stage->random * 1664525u + 1013904223u;
    return (float)(stage->random >> 8) / (float)(1 << 24);
}

float stage_draw_angle(bench_stage *stage) {
    return (float)(2 * PI) * stage_draw(stage);
}

// Doubles differ from one libm to the next in their last bit, which rounding to a float hides.
hz_vec2 stage_draw_direction(bench_stage *stage) {
    double angle = stage_draw_angle(stage);
    return (hz_vec2){(float)cos(angle), (float)sin(angle)};
}

int stage_add_body(bench_stage *stage, const body_spec *spec) {
    int body = stage->body_count++;
    stage->bodies = reserve(stage->bodies, &stage->body_capacity, body + 1, sizeof *stage->bodies);
    stage->bodies[body] = (stage_body){
        .spec = *spec, .room = stage->room_count > 0 ? stage->room_count - 1 : NO_ROOM};
    stage->engine->add_body(stage->world, spec);
    return body;
}

void stage_replace_body(bench_stage *stage, int body, const body_spec *spec) {
    stage->bodies[body].spec = *spec;
    stage->engine->replace_body(stage->world, body, spec);
}

static shape_spec wall(float left, float bottom, float right, float top) {
    shape_spec shape = box_shape(right - left, top - bottom);
    shape.center = (hz_vec2){(left + right) / 2, (bottom + top) / 2};
    return shape;
}

void stage_add_room(bench_stage *stage, const room_spec *spec) {
    hz_vec2 thickness = {WALL_THICKNESS, WALL_THICKNESS};
    hz_rect inner = spec->inside;
    hz_rect outer = {hz_vec2_sub(inner.min, thickness), hz_vec2_add(inner.max, thickness)};
    shape_spec bottom = wall(outer.min.x, outer.min.y, outer.max.x, inner.min.y);
    shape_spec left = wall(outer.min.x, inner.min.y, inner.min.x, inner.max.y);
    shape_spec right = wall(inner.max.x, inner.min.y, outer.max.x, inner.max.y);
    shape_spec lid = wall(outer.min.x, inner.max.y, outer.max.x, outer.max.y);

    body_spec walls = {.kind = spec->angular_velocity != 0 ? BODY_KINEMATIC : BODY_STATIC,
                       .shape = bottom,
                       .start = {spec->place, .angular_velocity = spec->angular_velocity}};
    int body = stage_add_body(stage, &walls);
    stage->engine->add_shape(stage->world, body, &left);
    stage->engine->add_shape(stage->world, body, &right);
    if (spec->has_lid) {
        stage->engine->add_shape(stage->world, body, &lid);
    }

    stage->rooms =
        reserve(stage->rooms, &stage->room_capacity, stage->room_count + 1, sizeof *stage->rooms);
    stage->rooms[stage->room_count++] = (stage_room){body, inner};
}

void stage_add_hinge(bench_stage *stage, const hinge_spec *spec) {
    stage->bodies[spec->body].is_hinged = true;
    stage->bodies[spec->body].hinge = *spec;
    stage->engine->add_hinge(stage->world, spec);
}

body_state stage_state(const bench_stage *stage, int body) {
    return stage->engine->state(stage->world, body);
}
