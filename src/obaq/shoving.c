// The engine eases an overlap apart by at most half a unit a frame, so a body that comes on faster
// would go through its load. In OBAQ the overlap throws the load ahead.
#include "shoving.h"

#include "bodies.h"
#include "searches.h"

#include <math.h>

// A longer move puts a body somewhere else, and is not taken as a speed.
#define LONGEST_STROKE 8.0f

// Gives the body at least the speed that clears the overlap in one frame. Twice the advance is
// enough to make up for a load on top, and keeps an old, deep overlap from becoming a catapult.
static void shove(obaq_body *body, const hz_manifold *overlap, hz_pose from, hz_pose to) {
    float advance = 0;
    for (int i = 0; i < overlap->point_count; i++) {
        hz_vec2 point = overlap->points[i];
        hz_vec2 stroke = hz_vec2_sub(point, hz_pose_to_world(from, hz_pose_to_local(to, point)));
        if (hz_vec2_length(stroke) > LONGEST_STROKE) {
            return;
        }
        advance = fmaxf(advance, hz_vec2_dot(stroke, overlap->normal));
    }
    body_speed speed = speed_of(body);
    float lack = fminf(2 * advance, overlap->depth) / (float)steps_a_frame() -
                 hz_vec2_dot(speed.linear, overlap->normal);
    if (advance > 0 && lack > 0) {
        speed.linear = hz_vec2_add(speed.linear, hz_vec2_scale(overlap->normal, lack));
        set_speed(body, speed);
    }
}

static hz_shape placed_shape(hz_collider collider, hz_pose pose) {
    return hz_shape_at(hz_collider_shape(layer.world, collider), pose.position, pose.angle);
}

void shove_bodies_ahead(const obaq_body *mover, hz_pose from) {
    hz_pose to = pose_of(mover);
    bool has_moved = to.position.x != from.position.x || to.position.y != from.position.y ||
                     to.angle != from.angle;
    if (!has_moved || !is_bound(mover) || mover->state != OBAQ_STAT_ACTIVE ||
        steps_a_frame() == 0) {
        return;
    }
    // A query takes no hollow shape, and the border's solid side is beyond its reach.
    find_overlaps(hz_shape_at(hz_circle(mover->model.reach + LONGEST_STROKE), to.position, 0),
                  NULL);
    for (int i = 0; i < layer.found.count; i++) {
        obaq_body *body = body_with(layer.found.items[i].body);
        if (is_pinned(body) || pass_through(mover, body)) {
            continue;
        }
        hz_shape shape = placed_shape(layer.found.items[i].collider, pose_of(body));
        for (int part = 0; part < mover->model.part_count; part++) {
            hz_collider collider = hz_body_collider(layer.world, mover->handle, part);
            hz_manifold overlap;
            if (hz_overlap(placed_shape(collider, to), shape, &overlap, NULL)) {
                shove(body, &overlap, from, to);
            }
        }
    }
}
