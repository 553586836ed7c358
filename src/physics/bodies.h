// Bodies in columns. A body keeps its slot for life, so contacts can index the columns directly.
// Hot columns have rows of four floats, which kernels gather with one load each.
#ifndef HZ_PHYSICS_BODIES_H
#define HZ_PHYSICS_BODIES_H

#include "base/slots.h"
#include "base/vec2.h"
#include "physics/columns.h"

#include <hazumi/body.h>

#define HZ_MAX_BODIES (1 << 24)

typedef struct hz_physics hz_physics;

// A value for each degree of freedom: a velocity, a displacement, a force, an inverse mass.
typedef struct hz_motion {
    hz_vec2 linear;
    float angular;
    float unused;
} hz_motion;

// Whole turns are kept apart from the angle, so that it stays precise however long a wheel spins.
typedef struct hz_place {
    hz_vec2 center; // of mass, in the world
    float angle;    // from -pi to pi
    float turns;
} hz_place;

typedef struct hz_extent {
    hz_vec2 local_center; // of mass
    float reach;     // from there to the farthest corner: how far a turn of 1 moves the outline
    float thickness; // half the least width of its thinnest collider
} hz_extent;

// How far the outline is expected to move in the coming frame.
typedef struct hz_forecast {
    hz_vec2 shift;
    float swing;    // by turning
    float surprise; // how far it went beyond the last frame's forecast
} hz_forecast;

// What the step does not need.
typedef struct hz_body_info {
    hz_body_type type;
    unsigned locks;
    bool mass_is_given;
    bool no_sleep;
    hz_mass given_mass;
    float mass, moment;
    hz_damping damping;
    int32_t first_collider, last_collider;
    hz_groups groups;
    hz_user_data user_data;
    hz_body border;
    hz_destination drive;
    int32_t disabled_for;
    hz_motion held_velocity; // while it is disabled
} hz_body_info;

typedef struct hz_body_table {
    hz_slots slots;
    hz_column_size size;
    int limited_count; // of bodies with a speed limit
    int asleep_count;

    hz_transform *transforms; // of the origin
    hz_place *places;
    hz_motion *velocities;
    hz_motion *forces;
    hz_motion *moves;          // so far in this step, or else in the last one
    hz_motion *inverse_masses; // 0 along a locked axis, and for a body that is not dynamic
    hz_motion *retentions;     // the share of velocity that damping leaves in a substep
    hz_extent *extents;
    hz_forecast *forecasts;
    float *outer_radii; // of a circle about the centre of mass that holds it all
    float *gravity_factors;
    float *speed_limits;
    uint32_t *colors; // a bit for each colour in which the body has a contact
    hz_body_info *infos;

    // For sleep.
    float *unrest;           // how far its outline has travelled since sleep was last considered
    int32_t *island_links;   // asleep: the next body, round a ring
    int32_t *first_dormants; // asleep: the first of the contacts that it keeps, plus one

    // Used within a step.
    hz_motion *gains;           // of velocity in a substep, from gravity and forces
    hz_motion *free_velocities; // in this substep, before contacts act
    uint8_t *fast;              // bits: it moved by more than half its thickness

    uint8_t *awake;    // bits: the step moves it
    uint8_t *moved;    // bits: the last step moved it, or it was placed just before that
    uint8_t *placed;   // bits: made or put somewhere since the last step
    uint8_t *asleep;   // bits. A static body is neither awake nor asleep, and nor is a disabled one
    uint8_t *disabled; // bits
    uint8_t *waiting;  // bits: disabled for a time
    uint8_t *driven;   // bits: to a pose
    uint8_t *bordered; // bits: it has a border
    uint8_t *continuous; // bits
} hz_body_table;

extern const hz_column hz_body_columns[];

// The def has been checked. Returns the slot, or HZ_NONE.
int hz_body_add(hz_physics *physics, const hz_body_def *def, hz_error *error);
void hz_body_remove(hz_physics *physics, int body);
void hz_body_table_release(hz_body_table *bodies, const hz_allocator *allocator);

// Each of these keeps the columns, and the body's parts and contacts, in step with the change.
void hz_body_move_to(hz_physics *physics, int body, hz_vec2 position);
void hz_body_turn_to(hz_physics *physics, int body, float angle);
void hz_body_change_velocity(hz_physics *physics, int body, hz_vec2 linear, float angular);
void hz_body_change_speed_limit(hz_physics *physics, int body, float limit);
void hz_body_change_damping(hz_physics *physics, int body, hz_damping damping);
void hz_body_change_locks(hz_physics *physics, int body, unsigned locks);
void hz_body_change_gravity_factor(hz_physics *physics, int body, float factor);
void hz_body_change_continuous(hz_physics *physics, int body, bool is_continuous);
void hz_body_change_border(hz_physics *physics, int body, hz_body border);
bool hz_body_change_type(hz_physics *physics, int body, hz_body_type type, hz_error *error);

// These act at a point in the world, or on the centre of mass if `point` is NULL.
void hz_body_add_force(hz_physics *physics, int body, hz_vec2 force, const hz_vec2 *point,
                       float torque);
void hz_body_add_impulse(hz_physics *physics, int body, hz_vec2 impulse, const hz_vec2 *point);

// Clears all that could move the body, and its awake bit. Kernels work on whole blocks, so this
// must be done to every body that is not awake.
void hz_body_halt(hz_body_table *bodies, int body);

// The pose at a fraction of the last step: before it at 0, now at 1.
hz_pose hz_body_pose_at(const hz_body_table *bodies, int body, float fraction);

// Can a contact change its velocity?
static inline bool hz_body_yields(const hz_body_table *bodies, int body) {
    hz_motion inverse = bodies->inverse_masses[body];
    return inverse.linear.x + inverse.linear.y + inverse.angular > 0;
}

// The velocity as the user sees it: a disabled body has none in its column.
static inline hz_motion hz_own_velocity(const hz_body_table *bodies, int body) {
    return hz_bit(bodies->disabled, body) ? bodies->infos[body].held_velocity
                                          : bodies->velocities[body];
}

static inline bool hz_is_still(hz_motion motion) {
    return hz_is_zero(motion.linear) && motion.angular == 0;
}

// The most that the distance between two bodies' outlines can have changed in the last step.
static inline float hz_travel_between(const hz_body_table *bodies, int a, int b) {
    return hz_length(hz_vec2_sub(bodies->moves[b].linear, bodies->moves[a].linear)) +
           fabsf(bodies->moves[a].angular) * bodies->extents[a].reach +
           fabsf(bodies->moves[b].angular) * bodies->extents[b].reach;
}

// The velocity of the body's material at a point in the world.
static inline hz_vec2 hz_body_velocity_at(const hz_body_table *bodies, int body, hz_vec2 point) {
    hz_motion velocity = bodies->velocities[body];
    hz_vec2 arm = hz_vec2_sub(point, bodies->places[body].center);
    return hz_advance(velocity.linear, hz_perp(arm), velocity.angular);
}

static inline hz_body hz_body_handle(const hz_body_table *bodies, int body) {
    return (hz_body){hz_slot_id(&bodies->slots, body)};
}

#endif
