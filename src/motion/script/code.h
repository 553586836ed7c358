// A compiled script: code for a machine with a stack of doubles. It is one block of 32-bit words
// with no pointers in it, so a copy of its bytes is the same script.
#ifndef HZ_MOTION_SCRIPT_CODE_H
#define HZ_MOTION_SCRIPT_CODE_H

#include "motion/pattern.h"

#include <hazumi/script.h>

#include <string.h>

// `a` and `b` are the instruction's. What it takes from the stack is named first to last, and what
// it leaves there follows the arrow.
typedef enum hz_op {
    HZ_OP_NUMBER,    // -> the double in a and b
    HZ_OP_LOAD,      // -> value a of the routine, whose parameters come first
    HZ_OP_STORE,     // value ->
    HZ_OP_LOAD_OWN,  // -> variable a of the thread, which is NaN until it is stored
    HZ_OP_STORE_OWN, // value ->
    HZ_OP_KEEP_OWN,  // value -> value, which is stored too
    HZ_OP_DROP,      // a values ->
    HZ_OP_READ,      // -> hz_fact a
    HZ_OP_CHANNEL,   // -> hz_channel a
    HZ_OP_RUN,       // index -> the frames, x and y of run a + index

    // left, right -> result. A truth is 1 or 0, and any number but 0 is true.
    HZ_OP_ADD,
    HZ_OP_SUBTRACT,
    HZ_OP_MULTIPLY,
    HZ_OP_DIVIDE,
    HZ_OP_LESS,
    HZ_OP_AT_MOST,
    HZ_OP_GREATER,
    HZ_OP_AT_LEAST,
    HZ_OP_EQUAL,
    HZ_OP_UNEQUAL,

    // value -> result. The first two have a number, as HZ_OP_NUMBER has.
    HZ_OP_ADD_NUMBER,
    HZ_OP_MULTIPLY_BY_NUMBER,
    HZ_OP_NEGATE,
    HZ_OP_SHORTEN, // a turn of 180 to 360 degrees, either way, goes the other way round
    HZ_OP_WRAP,    // from a to b, as hz_wrap does

    HZ_OP_FUNCTION, // b arguments -> the result of hz_function a

    HZ_OP_JUMP,        // to a
    HZ_OP_JUMP_UNLESS, // truth ->
    HZ_OP_LOOP,        // count -> count - 1, and jumps to a if that is 1 or more
    HZ_OP_CALL,        // b arguments ->, to routine a
    HZ_OP_TAIL_CALL,   // the same, in the caller's place
    HZ_OP_RETURN,
    HZ_OP_END, // of the thread

    HZ_OP_WAIT,        // frames ->. Less than one is no pause
    HZ_OP_CHANGE,      // goal, frames ->, of hz_channel a, which may have HZ_BY
    HZ_OP_CHANGE_OVER, // goal ->, the same in b frames
    HZ_OP_VELOCITY,    // x, y ->
    HZ_OP_HOME,        // degrees per unit of time ->
    HZ_OP_VANISH,      // at the end of the object's turns; the thread goes on until then
    HZ_OP_FIRE,        // the hz_shot_operands, b arguments ->. The bullets run routine a, if not -1
    HZ_OP_SPAWN,       // b arguments ->. A new thread of the object runs routine a
    HZ_OP_SIGNAL,      // value ->, under name a

    HZ_OP_OUT_OF_STEPS, // in no script: see hz_machine_run
} hz_op;

enum { HZ_BY = 8 }; // the goal counts from the channel's value now

typedef enum hz_fact {
    HZ_FACT_RANK,
    HZ_FACT_RANDOM,
    HZ_FACT_X,
    HZ_FACT_Y,
    HZ_FACT_ANGLE,
    HZ_FACT_TARGET_X,
    HZ_FACT_TARGET_Y,
    HZ_FACT_AIM, // in degrees
    HZ_FACT_DISTANCE,
    HZ_FACT_AGE,
    HZ_FACT_USER_DATA,
    HZ_FACT_FRAME_TIME,
} hz_fact;

typedef enum hz_function {
    HZ_FUNCTION_ABS,
    HZ_FUNCTION_FLOOR,
    HZ_FUNCTION_TRUNCATE,
    HZ_FUNCTION_SQRT,
    HZ_FUNCTION_SIN,
    HZ_FUNCTION_COS,
    HZ_FUNCTION_ATAN2,
    HZ_FUNCTION_POW,
    HZ_FUNCTION_MIN,
    HZ_FUNCTION_MAX,
    HZ_FUNCTION_MODULO,
    HZ_FUNCTION_AND,
    HZ_FUNCTION_OR,
    HZ_FUNCTION_WRAP,   // value, low, high
    HZ_FUNCTION_RANDOM, // low, high
    HZ_FUNCTION_LEAD,   // speed: the angle at which such a bullet meets the target
} hz_function;

typedef enum hz_shot_operand {
    HZ_SHOT_COUNT,
    HZ_SHOT_IS_RING, // its first bullet has the direction; a fan is centred on that
    HZ_SHOT_SPREAD,  // of a whole fan, in degrees
    HZ_SHOT_DIRECTION,
    HZ_SHOT_SPEED,
    HZ_SHOT_OFFSET_X,
    HZ_SHOT_OFFSET_Y,
    HZ_SHOT_RADIUS, // how far along its direction each bullet starts
    HZ_SHOT_LIFETIME,
    HZ_SHOT_USER_DATA,
    HZ_SHOT_SWARM, // 0 for the emitter's, or a place in `swarm_names` plus one
    HZ_SHOT_OPERANDS,
} hz_shot_operand;

typedef struct hz_instruction {
    int32_t op;
    int32_t line;
    int32_t a, b;
} hz_instruction;

typedef struct hz_routine {
    int32_t entry;
    int32_t parameters;
    int32_t depth;         // the most values that it has on the stack
    int32_t own_variables; // of a thread that starts with it
    int32_t name;          // or -1
    int32_t is_top;        // it is a thread of an emitter that names no routine
} hz_routine;

// One run of a pattern.
typedef struct hz_script_run {
    int32_t frames;
    float x, y;
} hz_script_run;

// The header is followed by the instructions, the routines, the runs and the names. The script's
// own name comes first among those.
struct hz_script {
    uint32_t digest[2]; // of all that affects a run
    int32_t instruction_count, routine_count, run_count, name_count;
    int32_t swarm_names[HZ_MAX_SCRIPT_SWARMS];
    int32_t swarm_count;
    int32_t needs_swarm;     // it fires without naming one
    int32_t may_lack_swarms; // for a name that is not given, the emitter's own will do
    float facing;            // an emitter's direction at first, in degrees
};

static inline const hz_instruction *hz_script_code(const hz_script *script) {
    return (const hz_instruction *)(script + 1);
}

static inline const hz_routine *hz_script_routines(const hz_script *script) {
    return (const hz_routine *)(hz_script_code(script) + script->instruction_count);
}

static inline const hz_script_run *hz_script_runs(const hz_script *script) {
    return (const hz_script_run *)(hz_script_routines(script) + script->routine_count);
}

static inline const char *hz_script_name_at(const hz_script *script, int index) {
    return (const char *)(hz_script_runs(script) + script->run_count) + index * HZ_NAME_ROOM;
}

// In bytes, a multiple of 4.
static inline size_t hz_script_size(const hz_script *script) {
    return sizeof *script + (size_t)script->instruction_count * sizeof(hz_instruction) +
           (size_t)script->routine_count * sizeof(hz_routine) +
           (size_t)script->run_count * sizeof(hz_script_run) +
           (size_t)script->name_count * HZ_NAME_ROOM;
}

static inline double hz_instruction_number(const hz_instruction *instruction) {
    uint64_t bits = (uint32_t)instruction->a | (uint64_t)(uint32_t)instruction->b << 32;
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

// The routine with that name, or -1.
int hz_script_find_routine(const hz_script *script, const char *name);

#endif
