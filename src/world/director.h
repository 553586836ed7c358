// The director runs a world's scripts, and steers its bullets.
#ifndef HZ_WORLD_DIRECTOR_H
#define HZ_WORLD_DIRECTOR_H

#include "motion/blocks.h"
#include "motion/script/machine.h"
#include "motion/script/threads.h"
#include "swarm/courses.h"

#include <hazumi/emitter.h>

// An emitter's slot outlasts its handle, for as long as its bullets need their target.
typedef struct hz_emitter_info {
    hz_situation situation;
    int32_t script;      // its entry in the pool
    int32_t holders;     // its handle, the threads that run its script, and the bullets that home
    int32_t own_threads; // how many are left
    int32_t thread;      // the first of them, unless a bullet carries it
    hz_progress progress;
    bool is_destroyed, is_transient;
    int32_t user_data;
    hz_vec2 position;  // as in its def
    hz_course course;  // unless a bullet carries it
    float homing_rate; // likewise, in degrees per unit of time
    hz_body body, target_body;
    hz_bullet_handle bullet;
    hz_swarm swarms[HZ_MAX_SCRIPT_SWARMS + 1]; // by HZ_SHOT_SWARM

    // Used within a step. For the first two, see script_budget.h.
    int steps_left;
    bool is_suspect;
    bool is_held; // its body was disabled when the step began
} hz_emitter_info;

// A bullet that a script has fired, and that joins its swarm at the end of the step.
typedef struct hz_birth {
    int32_t swarm; // a slot
    int32_t thread;
    hz_vec2 position, velocity;
    float direction, speed;
    int32_t lifetime, user_data;
} hz_birth;

// All zero is one with nothing to do.
typedef struct hz_director {
    hz_block_pool scripts;
    hz_slots slots;
    HZ_ARRAY(hz_emitter_info) emitters; // one a slot; all zero in a free one
    hz_threads threads;
    HZ_ARRAY(hz_signal) signals;

    // Used within a step.
    int steps_left; // that all scripts share
    double *stack;
    HZ_ARRAY(hz_beacon) beacons; // by homing target
    HZ_ARRAY(hz_birth) births;
    hz_error failure; // the first
} hz_director;

// The first stage of a step and the last, which is false if a script has failed.
void hz_director_act(hz_world *world);
bool hz_director_finish(hz_world *world);

// Makes the room that a step needs for so many slots of emitters. False if there is no memory.
bool hz_director_reserve(hz_director *director, const hz_allocator *allocator, int slots);

// Ends the scripts of a swarm that is about to be destroyed.
void hz_director_clear_swarm(hz_world *world, int swarm);

void hz_director_hash(const hz_world *world, hz_hasher *hasher);
void hz_director_release(hz_director *director, const hz_allocator *allocator);

#endif
