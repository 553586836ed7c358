// An emitter runs a script: on a body, on a bullet, or bare, as a point that the script may move.
// The bullets that it fires run their part of the same script, and share its target and its rank.
//
// Scripts take their turns at the start of a step, before anything moves. A bullet that is fired
// appears at the end of that step, and first runs and moves in the next.
#ifndef HAZUMI_EMITTER_H
#define HAZUMI_EMITTER_H

#include "handles.h"
#include "math.h"
#include "script.h"

// Budgets. A script that goes over one is stopped, with those of its bullets, which fly on. The
// step finishes, and reports the script's name and line.
#define HZ_MAX_SCRIPT_STEPS 10000000  // in a frame, for an emitter and its bullets together
#define HZ_SCRIPT_STEPS_PER_TURN 1000 // given back to them for each thread that takes a turn
#define HZ_MAX_SCRIPT_SHOTS 100000    // bullets that one thread fires without waiting
#define HZ_MAX_SCRIPT_STACK 8192      // numbers that a thread keeps for its calls and loops
#define HZ_MAX_SCRIPT_THREADS 256     // of one object

// The steps of a frame that all emitters share, beyond those given back, and those that each gets
// even so. A thread that finds both spent is put off: it goes on in the next frame.
#define HZ_SHARED_SCRIPT_STEPS 30000000
#define HZ_SURE_SCRIPT_STEPS 10000

typedef struct hz_named_swarm {
    const char *name;
    hz_swarm swarm;
} hz_named_swarm;

typedef struct hz_emitter_def {
    const hz_script *script;
    const char *routine;     // to run instead of the commands at the script's top level
    const double *arguments; // one for each of that routine's parameters
    int argument_count;

    hz_swarm swarm;               // that it fires into. On a bullet the default is the bullet's
    const hz_named_swarm *swarms; // by hz_script_swarm_name. BulletML may do without any
    int swarm_count;

    hz_body body;            // that carries it, and whose velocity the script steers; or
    hz_bullet_handle bullet; // likewise; or neither
    hz_vec2 position;        // of a bare emitter, or on a body in the body's frame
    float direction; // while it stands still. Default 0, or down for BulletML; takes HZ_ZERO
    float speed;     // of a bare emitter

    hz_vec2 target;
    hz_body target_body; // whose position is the target instead, for as long as it exists
    double rank;         // the script's `rank`: how hard the game is, by custom from 0 to 1
    uint64_t seed;       // of its random numbers. 0 for one that differs from emitter to emitter
    bool fixes_random;   // makes every `random` give `fixed_random`
    double fixed_random;
    int32_t user_data; // which the script can read
    bool transient;    // it destroys itself once its script and its ramps are over
} hz_emitter_def;

typedef enum hz_progress {
    HZ_RUNNING = 0,
    HZ_FINISHED, // its own commands are over; it still moves, and its bullets' scripts go on
    HZ_VANISHED, // by `vanish`. A body that carries it is left for the game to destroy
    HZ_FAILED,
} hz_progress;

typedef struct hz_emitter_state {
    hz_progress progress;
    hz_vec2 position; // in the world
    hz_vec2 offset;   // on its body
    hz_vec2 velocity;
    float direction; // from -pi to pi
    float speed;     // negative if it flies backwards
    hz_swarm swarm;
    hz_body body;
    hz_bullet_handle bullet;
    hz_vec2 target; // for a body, where that was when the last step began
    hz_body target_body;
    double rank;
    int32_t user_data;
    bool transient;
} hz_emitter_state;

// What a script's `signal` sent; or, with an empty name, that an emitter has ceased to run.
typedef struct hz_signal {
    char name[HZ_MAX_NAME_SIZE + 1];
    double value;
    hz_progress progress; // the emitter's
    hz_emitter emitter;   // which may have been destroyed while its bullets ran on
    hz_body body;         // that sent it, or
    hz_bullet_handle bullet;
    hz_vec2 position;
    int32_t user_data; // the sender's
} hz_signal;

// The array lasts until the next step. Destroying things while reading it is safe.
typedef struct hz_signals {
    const hz_signal *items;
    int count;
} hz_signals;

// An emitter lasts until it is destroyed, or the body or bullet that carries it is. The bullets
// that it has fired run on, and keep its last target.
HZ_API hz_emitter hz_emitter_create(hz_world *world, const hz_emitter_def *def);
HZ_API hz_status hz_emitter_destroy(hz_world *world, hz_emitter emitter);
HZ_API bool hz_emitter_exists(const hz_world *world, hz_emitter emitter); // never an error

// All emitters, in the way of hz_world_next_body.
HZ_API hz_emitter hz_world_next_emitter(const hz_world *world, hz_emitter emitter);

HZ_API hz_emitter_state hz_emitter_state_of(hz_world *world, hz_emitter emitter);

// Setting a point lets go of a target body. The position is as in the def.
HZ_API hz_status hz_emitter_set_target(hz_world *world, hz_emitter emitter, hz_vec2 target);
HZ_API hz_status hz_emitter_set_target_body(hz_world *world, hz_emitter emitter, hz_body body);
HZ_API hz_status hz_emitter_set_position(hz_world *world, hz_emitter emitter, hz_vec2 position);
HZ_API hz_status hz_emitter_set_rank(hz_world *world, hz_emitter emitter, double rank);
HZ_API hz_status hz_emitter_set_user_data(hz_world *world, hz_emitter emitter, int32_t user_data);

// The last step's signals in a fixed order: those of emitters, then by swarm and bullet.
HZ_API hz_signals hz_world_signals(const hz_world *world);

#endif
