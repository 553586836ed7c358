// Positions, speeds and impulses.
#include "bodies.h"
#include "shoving.h"

#include <math.h>

OBAQ_COMMAND obaq_pos(int id, double x, double y, double angle) {
    BODY_TO_SET(body, id)
    if (!CHECK_NUMBERS(x, y, angle)) {
        return FAILED;
    }
    hz_pose from = pose_of(body);
    hz_body_set_position(layer.world, body->handle, vector(x, y));
    hz_body_set_angle(layer.world, body->handle, (float)angle);
    shove_bodies_ahead(body, from);
    return DONE;
}

OBAQ_COMMAND obaq_getpos(int id, double *x, double *y, double *angle) {
    BODY_TO_READ(body, id)
    hz_pose pose = pose_of(body);
    *angle = pose.angle;
    return give_pair(x, y, pose.position);
}

body_speed speed_of(const obaq_body *body) {
    return (body_speed){
        hz_vec2_add(hz_body_velocity(layer.world, body->handle), body->held.linear),
        hz_body_angular_velocity(layer.world, body->handle) + body->held.spin,
    };
}

bool set_speed(obaq_body *body, body_speed speed) {
    double speed_x = speed.linear.x, speed_y = speed.linear.y, spin = speed.spin;
    if (!CHECK_NUMBERS(speed_x, speed_y, spin)) {
        return false;
    }
    body->held = (body_speed){
        {body->type & OBAQ_TYPE_BINDX ? speed.linear.x : 0,
         body->type & OBAQ_TYPE_BINDY ? speed.linear.y : 0},
        body->type & OBAQ_TYPE_BINDR ? speed.spin : 0,
    };
    hz_body_set_velocity(layer.world, body->handle, hz_vec2_sub(speed.linear, body->held.linear));
    hz_body_set_angular_velocity(layer.world, body->handle, speed.spin - body->held.spin);
    return true;
}

static bool add_speed(obaq_body *body, body_speed gain) {
    body_speed old = speed_of(body);
    return set_speed(body,
                     (body_speed){hz_vec2_add(old.linear, gain.linear), old.spin + gain.spin});
}

OBAQ_COMMAND obaq_speed(int id, double x, double y, double spin, int option) {
    enum { SET_TWICE = 1, SET = 2 };
    BODY_TO_SET(body, id)
    if (!CHECK_NUMBERS(x, y, spin)) {
        return FAILED;
    }
    double factor = option == SET_TWICE ? 2 : 1;
    body_speed speed = {vector(x * factor, y * factor), (float)(spin * factor)};
    return stat_of(option == SET || option == SET_TWICE ? set_speed(body, speed)
                                                        : add_speed(body, speed));
}

OBAQ_COMMAND obaq_getspeed(int id, double *x, double *y, double *spin) {
    BODY_TO_READ(body, id)
    body_speed speed = speed_of(body);
    *spin = speed.spin;
    return give_pair(x, y, speed.linear);
}

// What an impulse adds to a body's speed, at the end of an arm from its position.
static void add_gain(body_speed *gain, const obaq_body *body, hz_vec2 arm, hz_vec2 impulse) {
    gain->linear.x += impulse.x / body->weight;
    gain->linear.y += impulse.y / body->weight;
    gain->spin += hz_vec2_cross(arm, impulse) / body->moment;
}

OBAQ_COMMAND obaq_push(int id, double x, double y, double impulse_x, double impulse_y, int sw) {
    BODY_TO_READ(body, id)
    if (!CHECK_NUMBERS(x, y, impulse_x, impulse_y)) {
        return FAILED;
    }
    body_speed gain = {0};
    add_gain(&gain, body, hz_vec2_sub(vector(x, y), pose_of(body).position),
             vector(impulse_x, impulse_y));
    return stat_of(sw == 0 || add_speed(body, gain));
}

// In the frame of the body that it strikes.
typedef struct local_blast {
    hz_vec2 center;
    float power, nearest, farthest;
} local_blast;

// Each bit of an outline is pushed in proportion to its length over its distance. The share is a
// fit to OBAQ's speeds.
static void blast_edge(body_speed *gain, const obaq_body *body, const local_blast *blast,
                       hz_vec2 from, hz_vec2 to) {
    const float share = 0.26f, most_bits = 16;
    hz_vec2 edge = hz_vec2_sub(to, from);
    float length = hz_vec2_length(edge), start = hz_vec2_length(hz_vec2_sub(from, blast->center));
    float clearance = fminf(start, fabsf(blast->farthest - start));
    int bits = (int)fminf(1 + 8 * length / (clearance + 0.001f), most_bits);
    for (int i = 0; i < bits; i++) {
        hz_vec2 point = hz_vec2_add(from, hz_vec2_scale(edge, ((float)i + 0.5f) / (float)bits));
        hz_vec2 away = hz_vec2_sub(point, blast->center);
        float distance = hz_vec2_length(away);
        if (distance > 0 && distance <= blast->farthest) {
            float push =
                blast->power * share * length / (float)bits / fmaxf(distance, blast->nearest);
            add_gain(gain, body, point, hz_vec2_scale(away, push / distance));
        }
    }
}

static body_speed blast_model(const obaq_body *body, const local_blast *blast) {
    enum { CIRCLE_SIDES = 16 };
    const outline_model *model = &body->model;
    body_speed gain = {0};
    hz_vec2 corner = {model->radius, 0};
    for (int i = 0; model->radius > 0 && i < CIRCLE_SIDES; i++) {
        hz_vec2 next = hz_vec2_rotate(corner, 2 * HZ_PI / CIRCLE_SIDES);
        blast_edge(&gain, body, blast, corner, next);
        corner = next;
    }
    for (int index = 0; index < model->part_count; index++) {
        model_part part = part_of(model, index);
        for (int i = 0; i < part.count; i++) {
            blast_edge(&gain, body, blast, part.points[i], part.points[(i + 1) % part.count]);
        }
    }
    return gain;
}

OBAQ_COMMAND obaq_blast(double x, double y, double power, double nearest, double farthest) {
    if (!check_world(__func__) || !CHECK_NUMBERS(x, y, power, nearest, farthest)) {
        return FAILED;
    }
    for (int id = 0; id < layer.bodies.count; id++) {
        obaq_body *body = body_of(id);
        if (!body || body->state != OBAQ_STAT_ACTIVE) {
            continue;
        }
        hz_pose pose = pose_of(body);
        local_blast blast = {hz_pose_to_local(pose, vector(x, y)), (float)power, (float)nearest,
                             (float)farthest};
        if (hz_vec2_length(blast.center) - body->model.reach <= blast.farthest) {
            body_speed gain = blast_model(body, &blast);
            gain.linear = hz_vec2_rotate(gain.linear, pose.angle);
            add_speed(body, gain); // one that would go out of range keeps its speed
        }
    }
    return DONE;
}
