// Puts a script together, instruction by instruction, for the compilers of each language.
//
// The first failure is kept, and later calls do nothing, so a compiler need only ask at the end.
#ifndef HZ_MOTION_SCRIPT_BUILDER_H
#define HZ_MOTION_SCRIPT_BUILDER_H

#include "motion/blocks.h"
#include "motion/pattern_builder.h"
#include "motion/scanner.h"
#include "motion/script/code.h"

// The routine that is being written.
typedef struct hz_draft {
    int routine;
    int depth; // how many values it has on the stack here
} hz_draft;

typedef struct hz_script_builder {
    const hz_allocator *allocator;
    hz_error *error;
    bool failed;
    hz_text_place place; // of what is being compiled; the compiler keeps it up to date
    hz_draft draft;
    int last_target; // the latest place that a jump may lead to
    hz_script header;
    HZ_ARRAY(hz_instruction) code;
    HZ_ARRAY(hz_routine) routines;
    HZ_ARRAY(hz_script_run) runs;
    HZ_ARRAY(hz_name) names;
} hz_script_builder;

// The size of a def's text, which must be within the limit.
bool hz_measure_script_text(const char *text, size_t given_size, size_t *size, hz_error *error);

// `name` and `error` may be NULL.
hz_script_builder hz_start_script(const char *name, const hz_allocator *allocator, hz_error *error);

// Frees the builder. It returns the script if `is_whole` and nothing has failed, or else NULL.
hz_script *hz_finish_script(hz_script_builder *builder, bool is_whole);

// Equal names, of up to HZ_MAX_NAME_SIZE bytes, share a number.
int hz_add_name(hz_script_builder *builder, const char *name);

// The value of HZ_SHOT_SWARM for a name, or for NULL.
int hz_add_swarm(hz_script_builder *builder, const char *name);

// Adds the runs of a pattern of one or two dimensions, and returns the first.
int hz_add_runs(hz_script_builder *builder, const hz_pattern *pattern);

// A routine may be called as soon as it has a number. Its entry and depth are filled in later.
int hz_add_routine(hz_script_builder *builder, hz_routine routine);

// One routine may be written in the middle of another, whose code must then jump over it. Closing
// writes the return, and goes back to the draft that opening gave.
hz_draft hz_open_routine(hz_script_builder *builder, int routine);
void hz_close_routine(hz_script_builder *builder, hz_draft outer);

// Each returns the place of its instruction, which it may have merged with the one before.
int hz_emit(hz_script_builder *builder, hz_op op, int a, int b);
int hz_emit_number(hz_script_builder *builder, double number);

static inline int hz_emit_op(hz_script_builder *builder, hz_op op) {
    return hz_emit(builder, op, 0, 0);
}

static inline void hz_emit_load(hz_script_builder *builder, int slot) {
    hz_emit(builder, HZ_OP_LOAD, slot, 0);
}

static inline void hz_emit_store(hz_script_builder *builder, int slot) {
    hz_emit(builder, HZ_OP_STORE, slot, 0);
}

// Applies an operator to the value on top and a number.
static inline void hz_emit_with(hz_script_builder *builder, hz_op op, double right) {
    hz_emit_number(builder, right);
    hz_emit_op(builder, op);
}

// The place of the next instruction, for a jump back to it.
static inline int hz_next_place(hz_script_builder *builder) {
    return builder->last_target = builder->code.count;
}

// Makes the jump at a place lead to the next instruction.
void hz_land_jump(hz_script_builder *builder, int jump);

#endif
