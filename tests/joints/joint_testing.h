// What the tests of joints share.
#ifndef HZ_TESTS_JOINT_TESTING_H
#define HZ_TESTS_JOINT_TESTING_H

#include "physics/physics_testing.h"

static inline hz_joint add_joint(hz_world *world, hz_joint_def def) {
    hz_joint joint = hz_joint_create(world, &def);
    if (!joint.id) {
        fail_msg("hz_joint_create: %s", hz_world_error(world)->message);
    }
    return joint;
}

static inline hz_body add_box(hz_world *world, float width, float height, hz_vec2 at, float mass) {
    hz_material material = {mass / (width * height), 0.6f};
    return add_body(
        world,
        (hz_body_def){.shape = hz_box(width, height), .material = &material, .position = at});
}

static inline hz_body add_ball(hz_world *world, float radius, hz_vec2 at, float mass) {
    hz_material material = {mass / (HZ_PI * radius * radius), 0.6f};
    return add_body(
        world, (hz_body_def){.shape = hz_circle(radius), .material = &material, .position = at});
}

static inline float gap_of(hz_world *world, hz_joint joint) {
    hz_joint_state now = hz_joint_state_of(world, joint);
    return hz_vec2_length(hz_vec2_sub(now.anchor, now.other_anchor));
}

static inline float sum_of_gaps(hz_world *world) {
    float sum = 0;
    for (hz_joint joint = {0}; (joint = hz_world_next_joint(world, joint)).id;) {
        sum += gap_of(world, joint);
    }
    return sum;
}

static inline float fastest_speed(hz_world *world) {
    float fastest = 0;
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        fastest = fmaxf(fastest, speed_of(world, body));
    }
    return fastest;
}

// Of motion and of height.
static inline double energy_of(hz_world *world) {
    double energy = 0;
    for (hz_body body = {0}; (body = hz_world_next_body(world, body)).id;) {
        hz_mass mass = hz_body_mass(world, body);
        double speed = speed_of(world, body), spin = hz_body_angular_velocity(world, body);
        hz_vec2 center = hz_pose_to_world(hz_body_pose(world, body), mass.center);
        energy += (mass.mass * speed * speed + mass.moment * spin * spin) / 2 -
                  mass.mass * hz_vec2_dot(hz_world_gravity(world), center);
    }
    return energy;
}

#endif
