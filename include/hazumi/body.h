// Rigid bodies. A body's position is its local origin; its velocity is that of its centre of mass.
//
// In each substep the velocity gains the acceleration, is damped, is limited if a limit is set,
// and then moves the body.
#ifndef HAZUMI_BODY_H
#define HAZUMI_BODY_H

#include "collider.h"

typedef enum hz_body_type {
    HZ_DYNAMIC = 0, // moved by gravity, forces and contacts
    HZ_KINEMATIC,   // moves at the velocity it is given, and nothing deflects it
    HZ_STATIC,      // has no velocity; it can still be put somewhere else
} hz_body_type;

// Bits for `locks`. Along a locked axis a body has no speed, and acts as if infinitely heavy.
enum { HZ_LOCK_X = 1, HZ_LOCK_Y = 2, HZ_LOCK_ROTATION = 4 };

#define HZ_FOREVER (-1) // as a number of substeps

typedef struct hz_mass {
    float mass;
    hz_vec2 center; // in the body's frame
    float moment;   // about the centre. Given as 0, it is that of the shapes at this mass
} hz_mass;

// The fraction of speed lost in one unit of time, from 0 to 1.
typedef struct hz_damping {
    float linear, angular;
} hz_damping;

typedef struct hz_body_def {
    hz_body_type type;
    hz_shape shape; // its first collider, if any; hz_collider_create adds more
    const hz_material *material;
    const hz_groups *groups;
    bool sensor;
    hz_vec2 one_way;
    const hz_mass *mass; // NULL to work it out from the colliders' densities
    hz_vec2 position;
    float angle;
    hz_vec2 velocity;
    float angular_velocity;
    hz_damping damping;
    float gravity_factor; // default 1; takes HZ_ZERO
    float speed_limit;    // 0 for none
    unsigned locks;
    hz_user_data user_data;
    bool continuous;  // however fast, it does not pass through dynamic bodies either
    bool no_sleep;    // keeps it awake, with all that it touches or is joined to
    int disabled_for; // substeps, or HZ_FOREVER; see hz_body_disable
    hz_body border;   // see hz_body_set_border
} hz_body_def;

typedef struct hz_bodies {
    const hz_body *items;
    int count;
} hz_bodies;

HZ_API hz_body hz_body_create(hz_world *world, const hz_body_def *def);
HZ_API hz_status hz_body_destroy(hz_world *world, hz_body body); // with its colliders
HZ_API bool hz_body_exists(const hz_world *world, hz_body body); // never an error

// The body that follows `body` in a fixed order, or none. The zero handle gives the first one.
// `body` may have been destroyed, so a loop can destroy as it goes.
HZ_API hz_body hz_world_next_body(const hz_world *world, hz_body body);

// The bodies that the last step moved or turned, and those made or put somewhere since the step
// before it. The array lasts until the next step or the next call of this function.
HZ_API hz_bodies hz_world_moved_bodies(hz_world *world);

// Pose. Angles accumulate and are never wrapped. Setting a pose is a jump: it keeps the velocity
// and carries nothing along.
HZ_API hz_vec2 hz_body_position(hz_world *world, hz_body body);
HZ_API float hz_body_angle(hz_world *world, hz_body body);
HZ_API hz_pose hz_body_pose(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_position(hz_world *world, hz_body body, hz_vec2 position);
HZ_API hz_status hz_body_set_angle(hz_world *world, hz_body body, float angle);

// The pose between two frames, for drawing: before the last step at fraction 0, now at 1.
HZ_API hz_pose hz_body_pose_between(hz_world *world, hz_body body, float fraction);

// Velocity. Giving a static body any is an error.
HZ_API hz_vec2 hz_body_velocity(hz_world *world, hz_body body);
HZ_API float hz_body_angular_velocity(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_velocity(hz_world *world, hz_body body, hz_vec2 velocity);
HZ_API hz_status hz_body_set_angular_velocity(hz_world *world, hz_body body, float velocity);

// Sets the velocity, frame after frame, so that the body comes to the pose in that many frames and
// stops there. Unlike a jump, this carries what rests on it. Setting a velocity ends the drive.
HZ_API hz_status hz_body_drive_to(hz_world *world, hz_body body, hz_pose pose, int frames);

// What is left of a drive. With none, `frames` is 0.
typedef struct hz_destination {
    hz_pose pose;
    int frames;
} hz_destination;

HZ_API hz_destination hz_body_destination(hz_world *world, hz_body body);

// Forces add up and act through the next step; impulses act at once. They act on the centre of
// mass, or at a point in the world, and only dynamic bodies respond.
HZ_API hz_status hz_body_apply_force(hz_world *world, hz_body body, hz_vec2 force);
HZ_API hz_status hz_body_apply_force_at(hz_world *world, hz_body body, hz_vec2 force,
                                        hz_vec2 point);
HZ_API hz_status hz_body_apply_torque(hz_world *world, hz_body body, float torque);
HZ_API hz_status hz_body_apply_impulse(hz_world *world, hz_body body, hz_vec2 impulse);
HZ_API hz_status hz_body_apply_impulse_at(hz_world *world, hz_body body, hz_vec2 impulse,
                                          hz_vec2 point);
HZ_API hz_vec2 hz_body_force(hz_world *world, hz_body body); // the sum since the last step
HZ_API float hz_body_torque(hz_world *world, hz_body body);

// Colliders, oldest first. An index past the last gives the zero handle, and no error.
HZ_API hz_collider hz_body_collider(hz_world *world, hz_body body, int index);

// The vertices of all its colliders, one collider after another; see hz_collider_vertices.
HZ_API int hz_body_vertices(hz_world *world, hz_body body, hz_space space, hz_vec2 *vertices,
                            int capacity);

HZ_API hz_body_type hz_body_type_of(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_type(hz_world *world, hz_body body, hz_body_type type);

// Setting NULL goes back to the colliders' densities.
HZ_API hz_mass hz_body_mass(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_mass(hz_world *world, hz_body body, const hz_mass *mass);

// Setting a body's groups sets those of all its colliders.
HZ_API hz_groups hz_body_groups(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_groups(hz_world *world, hz_body body, hz_groups groups);

HZ_API hz_damping hz_body_damping(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_damping(hz_world *world, hz_body body, hz_damping damping);

HZ_API float hz_body_gravity_factor(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_gravity_factor(hz_world *world, hz_body body, float factor);

HZ_API float hz_body_speed_limit(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_speed_limit(hz_world *world, hz_body body, float limit);

HZ_API unsigned hz_body_locks(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_locks(hz_world *world, hz_body body, unsigned locks);

HZ_API bool hz_body_continuous(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_continuous(hz_world *world, hz_body body, bool continuous);

// Bodies that touch or are joined fall asleep together once all are still, and then cost nothing.
// Whatever could move one wakes them all, so a game seldom needs hz_body_wake.
HZ_API bool hz_body_asleep(hz_world *world, hz_body body);
HZ_API hz_status hz_body_wake(hz_world *world, hz_body body);
HZ_API bool hz_body_no_sleep(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_no_sleep(hz_world *world, hz_body body, bool no_sleep);

// A disabled body is frozen, and nothing touches, hits or finds it. It keeps its velocity, which
// impulses still change, for when it goes on. `substeps` is HZ_FOREVER, or how many it is to miss.
HZ_API hz_status hz_body_disable(hz_world *world, hz_body body, int substeps);
HZ_API hz_status hz_body_enable(hz_world *world, hz_body body);
HZ_API int hz_body_disabled_for(hz_world *world, hz_body body); // what is left; 0 if enabled

// The body passes through its border, which is another body, and is destroyed with an event once it
// is wholly outside that body's shapes and not coming nearer. The zero handle is no border.
HZ_API hz_body hz_body_border(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_border(hz_world *world, hz_body body, hz_body border);

HZ_API hz_user_data hz_body_user_data(hz_world *world, hz_body body);
HZ_API hz_status hz_body_set_user_data(hz_world *world, hz_body body, hz_user_data data);

#endif
