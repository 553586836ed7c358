// The solver: substepped soft constraints with warm starting and relaxation, after Erin Catto's
// "Solver2D". Each substep accelerates the bodies, solves the contacts softly so that overlaps
// shrink, moves the bodies, and solves again rigidly to take back the speed that the push added.
#ifndef HZ_PHYSICS_SOLVER_H
#define HZ_PHYSICS_SOLVER_H

#include "base/atomic.h"
#include "base/team.h"
#include "physics/graph.h"

// One row of eight constraints. Its speed is the bodies' relative velocity along its direction,
// plus arm_b times b's spin, minus arm_a times a's.
typedef struct hz_row {
    float arm_a[HZ_LANES], arm_b[HZ_LANES];
    float mass[HZ_LANES];    // the impulse that changes that speed by 1
    float impulse[HZ_LANES]; // so far, in this substep
} hz_row;

// Eight contacts, ready to solve. The two points of a contact lie on one line, so one row of
// friction serves both.
typedef struct hz_constraint_block {
    int32_t offset_a[HZ_LANES], offset_b[HZ_LANES]; // of the bodies' rows in a column, in bytes
    uint8_t yielding_a, yielding_b;                 // lanes whose velocities are written back
    uint8_t bouncy, logged, surfaced;               // lanes
    uint8_t slamming;                               // lanes that meet hard in this frame
    uint8_t striking;  // lanes whose two points need solving together in this substep
    uint8_t ponderous; // lanes with two points, whose bodies are both very hard to turn
    uint8_t compound;  // lanes with a body that yields and has several parts
    uint8_t padding[55];
    float normal[2][HZ_LANES];
    float inverse_mass_a[3][HZ_LANES], inverse_mass_b[3][HZ_LANES]; // x, y, turning
    hz_row points[2];
    hz_row sliding;
    float friction[HZ_LANES];
    float least_speeds[2][HZ_LANES]; // of each point, in this substep
    float separations[2][HZ_LANES];  // at the start of the frame

    // Only for blocks with bouncy lanes.
    float restitution[HZ_LANES];
    float gain[HZ_LANES]; // of speed along the normal in a substep, from gravity and forces

    // Only for blocks with surfaced lanes: a conveyor, or resistance to rolling.
    float surface_speed[HZ_LANES];
    float rolling_arm[HZ_LANES], rolling_mass[HZ_LANES], rolling_impulse[HZ_LANES];

    // Only for blocks with ponderous lanes: the load that, moved from one point to the other,
    // changes the difference of their speeds by 1.
    float rocking_mass[HZ_LANES];
} hz_constraint_block;

// What the log wants to know of a block's contacts, gathered over the substeps.
typedef struct hz_watch_block {
    struct {
        float impulse[HZ_LANES];
        float deepest[HZ_LANES];     // the least separation
        float approach[HZ_LANES];    // just before the first touch
        float sliding[HZ_LANES];     // likewise
        float position[2][HZ_LANES]; // at the last touch
    } points[2];
    float friction_impulse[HZ_LANES];
} hz_watch_block;

// A spring and damper, in the form that the solver applies (Catto, "Soft Constraints").
typedef struct hz_softness {
    float rate;          // the speed asked for, for each unit of error
    float mass_scale;    // how much of the rigid impulse is applied
    float impulse_scale; // how much of the impulse so far is let go
} hz_softness;

// What changes from one round over the colours to the next.
typedef struct hz_round {
    bool is_first, is_last;        // of the substeps
    bool is_repeat;                // a further round of pushes, for compound bodies alone
    hz_atomic has_logged;          // contacts, once they are prepared
    hz_atomic has_compound_impact; // in this round
} hz_round;

// What the contact kernels need to know of one colour.
typedef struct hz_color_pass {
    const hz_body_table *bodies;
    hz_contact_block *contacts;
    hz_constraint_block *constraints;
    hz_watch_block *watches;
    int count; // of contacts
    bool is_overflow;
    hz_softness softness;
    float substep_time;
    float push_speed;   // the fastest that an overlap is pushed apart
    float giving_speed; // scales how far a bouncy contact gives way to a surprise
    float bounce_threshold;
    hz_round *round;
} hz_color_pass;

typedef struct hz_solver {
    HZ_ARRAY(hz_constraint_block) constraints;
    HZ_ARRAY(hz_watch_block) watches;
    hz_color_pass passes[HZ_COLOR_COUNT]; // of the colours in use in this step
    int pass_count;
    hz_round round;
    bool is_watching;
    // The substep that contacts take their stiffness from. It outlives the step.
    float stiffness_time;
} hz_solver;

bool hz_solver_reserve(hz_physics *physics, int contact_count);
void hz_solver_release(hz_solver *solver, const hz_allocator *allocator);

// Runs the substeps. It leaves each body's displacement in `moves`, and does not change its pose.
void hz_solve(hz_physics *physics);

// Work on the physics' list of awake blocks.
HZ_DECLARE_WORK(hz_begin_frame);
HZ_DECLARE_WORK(hz_accelerate);
HZ_DECLARE_WORK(hz_limit_free_speeds);
HZ_DECLARE_WORK(hz_limit_final_speeds);
HZ_DECLARE_WORK(hz_move);
HZ_DECLARE_WORK(hz_mark_fast_bodies);
HZ_DECLARE_WORK(hz_end_frame);
HZ_DECLARE_WORK(hz_make_forecasts);

// Work on the blocks of an hz_color_pass.
HZ_DECLARE_WORK(hz_prepare_contacts);
HZ_DECLARE_WORK(hz_push_contacts);
HZ_DECLARE_WORK(hz_relax_contacts);
HZ_DECLARE_WORK(hz_watch_contacts);

#endif
