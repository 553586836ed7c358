// qexec.
#include "bodies.h"
#include "energy.h"
#include "log.h"
#include "materials.h"
#include "searches.h"
#include "swarms.h"
#include "touches.h"

#include <math.h>

// A sleeper moves in the step in which its count comes to 0, unless it must wait for room.
static void count_down(obaq_body *sleeper, int steps) {
    if (sleeper->sleep_steps > steps) {
        sleeper->sleep_steps -= steps;
    } else if (is_hemmed_in(sleeper)) {
        sleeper->sleep_steps = 1;
    } else {
        int missed = sleeper->sleep_steps - 1;
        missed ? hz_body_disable(layer.world, sleeper->handle, missed)
               : hz_body_enable(layer.world, sleeper->handle);
        sleeper->state = OBAQ_STAT_ACTIVE;
        sleeper->sleep_steps = 0;
    }
}

// An inertia above 1 becomes the force that gives the same speed at the end of the beat.
static void speed_up(const obaq_body *body, int steps) {
    body_speed start = speed_of(body), end = start;
    hz_vec2 pull = hz_vec2_scale(hz_world_gravity(layer.world), body->gravity_factor);
    for (int step = 0; step < steps; step++) {
        end.linear = hz_vec2_scale(hz_vec2_add(end.linear, pull), body->inertia);
        end.spin *= body->inertia;
    }
    hz_vec2 gain = hz_vec2_scale(hz_vec2_sub(end.linear, start.linear), 1 / (float)steps);
    hz_body_apply_force(layer.world, body->handle,
                        hz_vec2_scale(hz_vec2_sub(gain, pull), body->weight));
    hz_body_apply_torque(layer.world, body->handle,
                         (end.spin - start.spin) / (float)steps * body->moment);
}

static void prepare_body(obaq_body *body, int steps) {
    body->meeting = (body_meeting){0};
    if (body->state == OBAQ_STAT_SLEEP && body->sleep_steps > 0) {
        count_down(body, steps);
    }
    if (body->state == OBAQ_STAT_ACTIVE) {
        body->held = (body_speed){0};
        if (body->inertia > 1) {
            speed_up(body, steps);
        }
    }
}

// The engine finishes its step whatever it has to report.
static bool play_beat(int beat, int steps) {
    if (steps != hz_world_substeps(layer.world)) {
        hz_world_set_frame_time(layer.world, (float)steps);
        hz_world_set_substeps(layer.world, steps);
    }
    for (int id = 0; id < layer.bodies.count; id++) {
        if (body_of(id)) {
            prepare_body(body_of(id), steps);
        }
    }
    bool is_sound = engine_accepts(hz_world_step(layer.world));
    log_touches(beat);
    gather_hits();
    take_back_gains(steps);
    return is_sound;
}

// Is it wholly beyond one of the walls, and not on its way in?
static bool has_left_border(const obaq_body *body) {
    const obaq_body *border = body_of(0);
    hz_pose pose = pose_of(body), walls = pose_of(border);
    hz_rect room = box_of_model(&border->model);
    hz_rect box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int i = 0; i < body->model.point_count; i++) {
        hz_vec2 point = hz_pose_to_local(walls, hz_pose_to_world(pose, body->model.points[i]));
        box = box_around(box, point, body->model.radius);
    }
    hz_vec2 speed = hz_vec2_rotate(speed_of(body).linear, -walls.angle);
    return (box.max.x < room.min.x && speed.x <= 0) || (box.min.x > room.max.x && speed.x >= 0) ||
           (box.max.y < room.min.y && speed.y <= 0) || (box.min.y > room.max.y && speed.y >= 0);
}

// All are judged before any goes, so that two that touch each other both do.
static void wipe_bodies(void) {
    for (int id = 0; id < layer.bodies.count; id++) {
        obaq_body *body = body_of(id);
        if (body && body->type & OBAQ_TYPE_AUTOWIPE && body->state == OBAQ_STAT_ACTIVE &&
            (has_touched(id, body->log) || (layer.has_border && has_left_border(body)))) {
            body->state = OBAQ_STAT_RESERVE;
        }
    }
    for (int id = 0; id < layer.bodies.count; id++) {
        if (body_of(id) && body_of(id)->state == OBAQ_STAT_RESERVE) {
            delete_body(id);
        }
    }
}

static void age_looks(void) {
    for (int id = 0; id < layer.bodies.count; id++) {
        if (body_of(id) && body_of(id)->look.cells) {
            age_look(&body_of(id)->look);
        }
    }
}

// Joints break, and joints and emitters go with their bodies.
static void free_lost_ids(void) {
    for (int id = 0; id < layer.joints.count; id++) {
        const hz_joint *joint = item_of(&layer.joints, id);
        if (joint && !hz_joint_exists(layer.world, *joint)) {
            free_id(&layer.joints, id);
        }
    }
    for (int id = 0; id < layer.emitters.count; id++) {
        const hz_emitter *emitter = item_of(&layer.emitters, id);
        if (emitter && !hz_emitter_exists(layer.world, *emitter)) {
            free_id(&layer.emitters, id);
        }
    }
}

// Cutting a long frame into beats keeps contacts as fine as at the default rate, and makes a frame
// at rate 8 the same as two at rate 4.
OBAQ_COMMAND obaq_exec(void) {
    if (!check_world(__func__)) {
        return FAILED;
    }
    bool is_sound = true;
    clear_log();
    clear_hits();
    for (int left = steps_a_frame(), beat = 0; left > 0; beat++) {
        int steps = left > MOST_STEPS_A_BEAT ? STEPS_A_BEAT : left;
        is_sound &= play_beat(beat, steps);
        left -= steps;
    }
    wipe_bodies();
    age_looks();
    free_lost_ids();
    return stat_of(is_sound);
}
