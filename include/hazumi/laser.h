// A laser is a line with a width and round ends: straight, along given points, or along the trail
// of a moving head. It hits what it touches in every step, and pushes nothing.
#ifndef HAZUMI_LASER_H
#define HAZUMI_LASER_H

#include "error.h"
#include "handles.h"
#include "math.h"

#define HZ_MAX_LASER_POINTS 4096
#define HZ_LASER_OVER (-1) // the lifetime of a laser that the next step will destroy

typedef struct hz_laser_def {
    float width;

    // Give one of these three.
    float length;          // straight, along its x axis
    const hz_vec2 *points; // a curve in its own frame, of 2 points or more
    int point_count;
    int trail; // the path that its position took in the last so many steps

    // In the world, or in the frame of what carries it. Each step it moves along its x axis at
    // `speed`, and then turns.
    hz_vec2 position;
    float angle;
    float speed;
    float angular_velocity;

    // At most one of these carries it; a bullet's x axis is its velocity. It never hits that body.
    // It ends when its carrier does: a trail, once the tail has caught up with the head.
    hz_body body;
    hz_bullet_handle bullet;

    int delay;    // steps left in which it is only a warning, and meets nothing
    int lifetime; // steps left after those; 0 for no end

    uint64_t targets;    // the groups whose colliders it hits
    uint64_t stopped_by; // the groups whose colliders cut it short. Not for a trail
    uint64_t
        graze_targets;    // the groups that it grazes, in each step that they are near and not hit
    float graze_distance; // between the surfaces
    uint64_t clash_targets; // the groups of swarms whose bullets end when they meet it
    uint64_t member_of;     // its own groups, for hz_world_cancel. Default HZ_DEFAULT_GROUP
    int32_t user_data;
} hz_laser_def;

// A hit or a graze.
typedef struct hz_laser_hit {
    hz_laser laser;
    int32_t user_data; // the laser's
    hz_body body;
    hz_collider collider;
    hz_vec2 point;  // on the collider, where the laser first meets it
    hz_vec2 normal; // unit, out of the collider
    bool began;     // the step before had none of the same pair; for a graze, nor a hit
} hz_laser_hit;

// The array lasts until the next step. Destroying things while reading it is safe.
typedef struct hz_laser_hits {
    const hz_laser_hit *items;
    int count;
} hz_laser_hits;

HZ_API hz_laser hz_laser_create(hz_world *world, const hz_laser_def *def);
HZ_API hz_status hz_laser_destroy(hz_world *world, hz_laser laser);
HZ_API bool hz_laser_exists(const hz_world *world, hz_laser laser); // never an error

// All lasers, in the way of hz_world_next_body.
HZ_API hz_laser hz_world_next_laser(const hz_world *world, hz_laser laser);

// The laser's def as it stands now. Its points are the world's copy, and last until the laser next
// changes. Any field may be changed; a new pose is a jump, which sweeps nothing.
HZ_API hz_laser_def hz_laser_settings(hz_world *world, hz_laser laser);
HZ_API hz_status hz_laser_set_settings(hz_world *world, hz_laser laser, const hz_laser_def *def);

// Its middle line in the world, from its position on and as far as it gets. Writes up to `capacity`
// points and returns how many there are.
HZ_API int hz_laser_path(hz_world *world, hz_laser laser, hz_vec2 *points, int capacity);

// By laser, then collider.
HZ_API hz_laser_hits hz_world_laser_hits(const hz_world *world);
HZ_API hz_laser_hits hz_world_laser_grazes(const hz_world *world);

#endif
