// Threads that keep their own time. The engine gives an object one set of ramps and one clock, but
// in BulletML:
// - each top action has ramps of its own, which write to the emitter just before its turn;
// - each further action of a bullet starts a frame late, while its waits and ramps count as if it
//   had not, so the thread lags behind its own clock and then catches up.
// Such a thread holds its ramps in variables, and wakes in every frame while one is under way.
#include "bulletml/compiler.h"

// A ramp is under way while its FRAMES is above 0, which NaN is not.
enum { FROM, TO, ELAPSED, FRAMES };

static int variable(int channel, int part) {
    return HZ_FIRST_RAMP + channel * HZ_RAMP_VARIABLES + part;
}

static void get(hz_script_builder *builder, int own) {
    hz_emit(builder, HZ_OP_LOAD_OWN, own, 0);
}

static void put(hz_script_builder *builder, int own) {
    hz_emit(builder, HZ_OP_STORE_OWN, own, 0);
}

static void set(hz_script_builder *builder, int own, double value) {
    hz_emit_number(builder, value);
    put(builder, own);
}

static void add(hz_script_builder *builder, int own, double value) {
    get(builder, own);
    hz_emit_with(builder, HZ_OP_ADD, value);
    put(builder, own);
}

static void at_least_zero(hz_script_builder *builder) {
    hz_emit_number(builder, 0);
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_MAX, 2);
}

// pause(frames, ends_early) waits and runs the ramps; with ends_early, only until they are over.
static void call_pause(hz_compiler *compiler, bool ends_early) {
    hz_script_builder *builder = &compiler->builder;
    if (compiler->pause == 0) {
        hz_routine pause = {.parameters = 2, .own_variables = HZ_PACED_VARIABLES, .name = HZ_NONE};
        compiler->pause = 1 + hz_add_routine(builder, pause);
    }
    hz_emit_number(builder, ends_early);
    hz_emit(builder, HZ_OP_CALL, compiler->pause - 1, 2);
}

void hz_emit_paced_start(hz_compiler *compiler) {
    set(&compiler->builder, HZ_LAG, 0);
    set(&compiler->builder, HZ_HAS_ACTED, 1);
}

void hz_emit_paced_command(hz_compiler *compiler) {
    set(&compiler->builder, HZ_HAS_ACTED, 1);
}

void hz_emit_paced_wait(hz_compiler *compiler) {
    hz_script_builder *builder = &compiler->builder;
    int frames = builder->draft.depth - 1;
    at_least_zero(builder);
    get(builder, HZ_LAG);
    hz_emit_op(builder, HZ_OP_SUBTRACT);
    hz_emit_load(builder, frames);
    hz_emit_op(builder, HZ_OP_NEGATE);
    at_least_zero(builder);
    put(builder, HZ_LAG);
    call_pause(compiler, false);
}

void hz_emit_paced_ramp(hz_compiler *compiler, hz_channel channel, bool is_a_change) {
    hz_script_builder *builder = &compiler->builder;
    put(builder, variable((int)channel, FRAMES));
    hz_emit(builder, HZ_OP_CHANNEL, (int)channel, 0);
    put(builder, variable((int)channel, FROM));
    if (is_a_change) {
        get(builder, variable((int)channel, FROM));
        hz_emit_op(builder, HZ_OP_ADD);
    }
    put(builder, variable((int)channel, TO));
    get(builder, HZ_LAG);
    put(builder, variable((int)channel, ELAPSED));
}

// If the last command was in an earlier frame, the next action starts at once.
void hz_emit_paced_gap(hz_compiler *compiler) {
    hz_script_builder *builder = &compiler->builder;
    get(builder, HZ_HAS_ACTED);
    int skip = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    add(builder, HZ_LAG, 1);
    hz_emit_number(builder, 1);
    call_pause(compiler, false);
    hz_land_jump(builder, skip);
}

void hz_emit_paced_end(hz_compiler *compiler) {
    hz_emit_number(&compiler->builder, UINT32_MAX);
    call_pause(compiler, true);
}

static void emit_is_under_way(hz_script_builder *builder, int channel) {
    get(builder, variable(channel, FRAMES));
    hz_emit_with(builder, HZ_OP_GREATER, 0);
}

// One frame of a ramp: from + elapsed * (to - from) / frames, and at the end exactly its goal.
static void emit_ramp_frame(hz_script_builder *builder, int channel) {
    emit_is_under_way(builder, channel);
    int skip = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    add(builder, variable(channel, ELAPSED), 1);
    get(builder, variable(channel, TO));
    get(builder, variable(channel, ELAPSED));
    get(builder, variable(channel, FRAMES));
    hz_emit_op(builder, HZ_OP_LESS);
    int is_over = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    get(builder, variable(channel, FROM));
    hz_emit_op(builder, HZ_OP_SUBTRACT);
    get(builder, variable(channel, ELAPSED));
    hz_emit_op(builder, HZ_OP_MULTIPLY);
    get(builder, variable(channel, FRAMES));
    hz_emit_op(builder, HZ_OP_DIVIDE);
    get(builder, variable(channel, FROM));
    hz_emit_op(builder, HZ_OP_ADD);
    int goes_on = hz_emit_op(builder, HZ_OP_JUMP);
    hz_land_jump(builder, is_over);
    set(builder, variable(channel, FRAMES), 0);
    hz_land_jump(builder, goes_on);
    hz_emit_number(builder, 0);
    hz_emit(builder, HZ_OP_CHANGE, channel, 0);
    hz_land_jump(builder, skip);
}

void hz_write_pause(hz_compiler *compiler) {
    enum { FRAMES_LEFT, ENDS_EARLY };
    hz_script_builder *builder = &compiler->builder;
    hz_draft outer = hz_open_routine(builder, compiler->pause - 1);
    int start = hz_next_place(builder);
    hz_emit_load(builder, FRAMES_LEFT);
    hz_emit_with(builder, HZ_OP_AT_LEAST, 1);
    int is_over = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    set(builder, HZ_HAS_ACTED, 0);
    emit_is_under_way(builder, HZ_DIRECTION);
    for (int channel = HZ_SPEED; channel <= HZ_DRIFT_Y; channel++) {
        emit_is_under_way(builder, channel);
        hz_emit_op(builder, HZ_OP_ADD);
    }
    int is_idle = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    hz_emit_number(builder, 1);
    hz_emit_op(builder, HZ_OP_WAIT);
    for (int channel = HZ_DIRECTION; channel <= HZ_DRIFT_Y; channel++) {
        emit_ramp_frame(builder, channel);
    }
    hz_emit_load(builder, FRAMES_LEFT);
    hz_emit_with(builder, HZ_OP_SUBTRACT, 1);
    hz_emit_store(builder, FRAMES_LEFT);
    hz_emit(builder, HZ_OP_JUMP, start, 0);

    hz_land_jump(builder, is_idle); // it sleeps through the rest
    hz_emit_load(builder, ENDS_EARLY);
    hz_emit_with(builder, HZ_OP_EQUAL, 0);
    int ends_early = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    hz_emit_load(builder, FRAMES_LEFT);
    hz_emit_op(builder, HZ_OP_WAIT);
    hz_land_jump(builder, is_over);
    hz_land_jump(builder, ends_early);
    hz_close_routine(builder, outer);
}
