#include "touches.h"

#include "bodies.h"
#include "log.h"
#include "searches.h"

#include <math.h>

// Scripts take a depth above 0 for granted, but the engine stops most bodies before they overlap.
#define LEAST_DEPTH 0.001f

static bool is_sensing(const obaq_body *a, const obaq_body *b) {
    return pass_through(a, b) || (is_bound(a) && is_bound(b));
}

static void log_contact(const hz_contact *contact, int beat) {
    int a = id_of(contact->body_a), b = id_of(contact->body_b);
    if (beat > 0 && is_pair_logged(a, b, beat)) {
        return;
    }
    for (int i = 0; i < contact->point_count; i++) {
        const hz_contact_point *point = &contact->points[i];
        log_corner(b, (log_entry){
                          .other = a,
                          .position = point->position,
                          .normal = contact->normal,
                          .depth = fmaxf(point->depth, LEAST_DEPTH),
                          .bound = point->approach_speed,
                          .slide = point->sliding_speed,
                          .beat = beat,
                      });
    }
}

// A body at the start of each step of a beat.
typedef struct body_path {
    int id;
    const obaq_body *body;
    hz_pose poses[MOST_STEPS_A_BEAT];
    int steps;
} body_path;

static body_path path_of(const obaq_body *body) {
    body_path path = {
        .id = id_of(body->handle), .body = body, .steps = hz_world_substeps(layer.world)};
    for (int step = 0; step < path.steps; step++) {
        path.poses[step] =
            hz_body_pose_between(layer.world, path.body->handle, (float)step / (float)path.steps);
    }
    return path;
}

static hz_vec2 speed_at(const body_path *path, int step, hz_vec2 point) {
    body_speed speed = speed_of(path->body);
    hz_vec2 arm = hz_vec2_sub(point, path->poses[step].position);
    return hz_vec2_add(speed.linear, hz_vec2_scale((hz_vec2){-arm.y, arm.x}, speed.spin));
}

// Replaces `deepest` if a corner of a is deeper in b at this step. A circle's corner is the point
// of it that reaches furthest in.
static void probe_corner(const body_path *a, hz_vec2 corner, const body_path *b, int step,
                         log_entry *deepest) {
    const outline_model *model = &b->body->model;
    float radius = a->body->model.radius, side = is_inner(b->body) ? -1 : 1;
    hz_vec2 point = hz_pose_to_world(a->poses[step], corner);
    hz_vec2 local = hz_pose_to_local(b->poses[step], point), normal = {0, 0};
    if (side > 0 && hz_vec2_length(local) > model->reach + radius) {
        return;
    }
    float inside = -INFINITY;
    for (int part = 0; part < model->part_count; part++) {
        hz_vec2 outward;
        float depth = depth_in_part(model, part, local, &outward);
        normal = depth > inside ? outward : normal;
        inside = fmaxf(inside, depth);
    }
    if (side * inside + radius > deepest->depth) {
        deepest->depth = side * inside + radius;
        deepest->normal = hz_vec2_rotate(hz_vec2_scale(normal, side), b->poses[step].angle);
        deepest->position = hz_vec2_sub(point, hz_vec2_scale(deepest->normal, radius));
        hz_vec2 speed =
            hz_vec2_sub(speed_at(a, step, deepest->position), speed_at(b, step, deepest->position));
        deepest->bound = -hz_vec2_dot(speed, deepest->normal);
        deepest->slide = hz_vec2_cross(deepest->normal, speed);
    }
}

static void log_corners_in(const body_path *a, const body_path *b, int beat) {
    for (int i = 0; i < a->body->model.point_count && !is_inner(a->body); i++) {
        log_entry deepest = {.other = b->id, .beat = beat};
        for (int step = 0; step < a->steps; step++) {
            probe_corner(a, a->body->model.points[i], b, step, &deepest);
        }
        if (deepest.depth > 0) {
            log_corner(a->id, deepest);
        }
    }
}

// The engine gives two points of an overlap, where OBAQ gives every corner that is inside.
static void log_sensing(const obaq_body *a, const obaq_body *b, int beat) {
    bool asks = (a->log & b->group) || (b->log & a->group);
    if (!asks || is_pair_logged(id_of(a->handle), id_of(b->handle), -1)) {
        return;
    }
    body_path paths[2] = {path_of(a), path_of(b)};
    log_corners_in(&paths[0], &paths[1], beat);
    if (a->model.radius == 0 || b->model.radius == 0 || is_inner(a)) { // two circles touch once
        log_corners_in(&paths[1], &paths[0], beat);
    }
}

static bool is_present(hz_body handle) {
    return hz_body_exists(layer.world, handle) && body_with(handle)->state == OBAQ_STAT_ACTIVE;
}

// A pair that has just parted may still have overlapped early in the beat.
static void log_contacts(int beat) {
    hz_contacts contacts = hz_world_contacts(layer.world);
    for (int i = 0; i < contacts.count; i++) {
        const hz_contact *contact = &contacts.items[i];
        if (!is_present(contact->body_a) || !is_present(contact->body_b)) {
            continue;
        }
        const obaq_body *a = body_with(contact->body_a), *b = body_with(contact->body_b);
        if (is_sensing(a, b)) {
            log_sensing(a, b, beat);
        } else {
            log_contact(contact, beat);
        }
    }
}

// The engine sees an overlap only at the end of its step. Whatever a body has flown through on the
// way, and is no faster than, is now within twice its travel.
static void log_passage(const obaq_body *body, int beat) {
    hz_vec2 size = hz_vec2_sub(body->model.bounds.max, body->model.bounds.min);
    hz_pose from = hz_body_pose_between(layer.world, body->handle, 0), to = pose_of(body);
    float travel = hz_vec2_length(hz_vec2_sub(to.position, from.position)) +
                   fminf(fabsf(to.angle - from.angle), 2) * body->model.reach;
    if (travel < fminf(size.x, size.y) / 8) {
        return;
    }
    find_overlaps(hz_shape_at(hz_circle(body->model.reach + 2 * travel), to.position, 0),
                  &(hz_filter){.ignore = body->handle});
    for (int i = 0; i < layer.found.count; i++) {
        const obaq_body *other = body_with(layer.found.items[i].body);
        if (pass_through(body, other)) {
            log_sensing(body, other, beat);
        }
    }
}

static void log_passages(int beat) {
    int logged = 0, excluded = 0;
    for (int id = 0; id < layer.bodies.count; id++) {
        logged |= body_of(id) ? body_of(id)->log : 0;
        excluded |= body_of(id) ? body_of(id)->exclude : 0;
    }
    for (int id = 0; id < layer.bodies.count && logged && excluded; id++) {
        const obaq_body *body = body_of(id);
        if (body && body->state == OBAQ_STAT_ACTIVE && (body->log || body->group & logged) &&
            (body->exclude || body->group & excluded)) {
            log_passage(body, beat);
        }
    }
}

void log_touches(int beat) {
    log_contacts(beat);
    log_passages(beat);
}
