// The interpreter. It knows no world: it steers a course, and stops for whatever reaches further.
//
// A thread's stack holds its own variables and then, for each routine that is under way, a link
// to the caller, the parameters and the routine's other values.
#ifndef HZ_MOTION_SCRIPT_MACHINE_H
#define HZ_MOTION_SCRIPT_MACHINE_H

#include "motion/course.h"
#include "motion/script/code.h"

#include <hazumi/random.h>

// The object whose turn it is.
typedef struct hz_actor {
    hz_course course;
    hz_vec2 position;
    float angle;
    int32_t user_data;
    unsigned changed; // a bit for each channel
    bool has_vanished;
} hz_actor;

// What an emitter and its bullets share.
typedef struct hz_situation {
    double rank;
    double fixed_random; // NaN for none
    hz_vec2 target, target_velocity;

} hz_situation;

typedef struct hz_machine {
    const hz_script *script;
    hz_situation *situation;
    hz_actor *actor;
    hz_random random;
    uint32_t age;
    float frame_time;
    hz_error *error;

    double *stack; // with room for HZ_MAX_SCRIPT_STACK
    int size, base;
    int place; // of the next instruction
    int steps_left;
} hz_machine;

// Runs until HZ_OP_END, a HZ_OP_WAIT of a frame or more, HZ_OP_HOME, HZ_OP_FIRE, HZ_OP_SPAWN or
// HZ_OP_SIGNAL, and returns that instruction, whose operands lie just past the stack's size. With
// no steps left it returns a HZ_OP_OUT_OF_STEPS, and can go on from the instruction before its
// place. After a failure it returns NULL, and the error has the cause.
const hz_instruction *hz_machine_run(hz_machine *machine);

// How many values a new thread has, and writing them. The base is then that less the parameters.
static inline int hz_first_stack_size(const hz_routine *routine) {
    return routine->own_variables + 1 + routine->parameters;
}

void hz_write_first_stack(const hz_routine *routine, const double *arguments, double *stack);

// Fails unless a value that a script has worked out is a number, and within `limit` of zero.
bool hz_check_result(hz_error *error, const char *noun, double value, double limit);

#endif
