// What the parts of the BulletML compiler share. All of libbulletml's quirks are spelled out here
// in plain instructions, and the machine that runs them knows nothing of BulletML.
#ifndef HZ_BULLETML_COMPILER_H
#define HZ_BULLETML_COMPILER_H

#include "bulletml/document.h"
#include "motion/course.h"

#include <hazumi/bulletml.h>

// An element is compiled once for each way in which threads reach it. Most threads are PLAIN, and
// leave waits and ramps to the engine. See paced.c for the others.
typedef enum hz_pacing { HZ_PLAIN, HZ_PACED, HZ_PACINGS } hz_pacing;

// A thread's own variables. The first two are in BulletML's units, and unset while they are NaN.
enum {
    HZ_LAST_DIRECTION,
    HZ_LAST_SPEED,
    HZ_PLAIN_VARIABLES,
    HZ_LAG = HZ_PLAIN_VARIABLES,
    HZ_HAS_ACTED,
    HZ_FIRST_RAMP,
    HZ_RAMP_VARIABLES = 4,
    HZ_PACED_VARIABLES = HZ_FIRST_RAMP + HZ_RAMP_VARIABLES * (HZ_DRIFT_Y + 1),
};

// Where $1, $2 and so on are among the routine's values. Those past the count are 1.
typedef struct hz_parameters {
    int first, count;
} hz_parameters;

// A routine that has a number, and is yet to be written.
typedef struct hz_job {
    int element;
    int routine;
    hz_pacing pacing;
    bool starts_thread;
} hz_job;

typedef struct hz_compiler {
    const hz_document *document;
    hz_script_builder builder;
    double speed;      // what BulletML's 1 is
    double down;       // 1, or -1 if y is up
    int32_t *routines; // for each element and pacing, its routine plus one, or 0
    HZ_ARRAY(hz_job) jobs;
    int pause; // the routine of paced threads' waits plus one, or 0

    // Of what is being written.
    hz_pacing pacing;
    hz_parameters parameters;
} hz_compiler;

// actions.c. The compiler has its document, builder and units, and is otherwise zero.
void hz_compile_document(hz_compiler *compiler);

// values.c. The first three leave a value, and the next two set the last direction or speed.
void hz_emit_formula(hz_compiler *compiler, int element);
void hz_emit_whole_number(hz_compiler *compiler, int element);
void hz_emit_aim(hz_compiler *compiler);
void hz_emit_direction(hz_compiler *compiler, int element);
void hz_emit_speed(hz_compiler *compiler, int element);

// The last direction and the last speed, in the engine's terms.
void hz_emit_last_values(hz_compiler *compiler);

// A changeDirection, a changeSpeed or an accel.
void hz_emit_change(hz_compiler *compiler, int element);

// paced.c. A wait takes its frames from the stack, and a ramp its goal and its frames.
void hz_emit_paced_start(hz_compiler *compiler);
void hz_emit_paced_command(hz_compiler *compiler); // before any command
void hz_emit_paced_wait(hz_compiler *compiler);
void hz_emit_paced_ramp(hz_compiler *compiler, hz_channel channel, bool is_a_change);
void hz_emit_paced_gap(hz_compiler *compiler); // between two actions of a bullet
void hz_emit_paced_end(hz_compiler *compiler);
void hz_write_pause(hz_compiler *compiler); // once, after all other routines

#endif
