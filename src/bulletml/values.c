// BulletML's expressions, directions, speeds and ramps. Its directions start from up and go
// clockwise, and are worked out in its own terms so that half turns round as libbulletml's do.
#include "bulletml/compiler.h"

static const hz_element *element_at(const hz_compiler *compiler, int element) {
    return hz_element_at(compiler->document, element);
}

static bool is_horizontal(const hz_compiler *compiler) {
    return element_at(compiler, 0)->type == HZ_TYPE_HORIZONTAL;
}

static void scale(hz_script_builder *builder, hz_op op, double factor) {
    if (factor != 1) {
        hz_emit_with(builder, op, factor);
    }
}

static void load(hz_script_builder *builder, int slot) {
    hz_emit(builder, HZ_OP_LOAD, slot, 0);
}

void hz_emit_formula(hz_compiler *compiler, int element) {
    hz_script_builder *builder = &compiler->builder;
    const hz_element *formula = element_at(compiler, element);
    for (int i = 0; i < formula->term_count && !builder->failed; i++) {
        hz_term term = compiler->document->terms.items[formula->first_term + i];
        if (term.op == HZ_OP_NUMBER) {
            hz_emit_number(builder, term.number);
        } else if (term.op != HZ_OP_LOAD) {
            hz_emit(builder, term.op, term.a, 0);
        } else if (term.a <= compiler->parameters.count) {
            load(builder, compiler->parameters.first + term.a - 1);
        } else {
            hz_emit_number(builder, 1);
        }
    }
}

void hz_emit_whole_number(hz_compiler *compiler, int element) {
    hz_emit_formula(compiler, element);
    hz_emit(&compiler->builder, HZ_OP_FUNCTION, HZ_FUNCTION_TRUNCATE, 1);
}

// From -180 to 180, and 0 for a target at the same place.
void hz_emit_aim(hz_compiler *compiler) {
    hz_script_builder *builder = &compiler->builder;
    hz_emit(builder, HZ_OP_READ, HZ_FACT_TARGET_X, 0);
    hz_emit(builder, HZ_OP_READ, HZ_FACT_X, 0);
    hz_emit_op(builder, HZ_OP_SUBTRACT);
    hz_emit(builder, HZ_OP_READ, compiler->down > 0 ? HZ_FACT_Y : HZ_FACT_TARGET_Y, 0);
    hz_emit(builder, HZ_OP_READ, compiler->down > 0 ? HZ_FACT_TARGET_Y : HZ_FACT_Y, 0);
    hz_emit_op(builder, HZ_OP_SUBTRACT);
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_ATAN2, 2);
    hz_emit_with(builder, HZ_OP_MULTIPLY, HZ_DEGREES_A_RADIAN);
}

// From 0 up to 360.
static void emit_own_direction(hz_compiler *compiler) {
    hz_script_builder *builder = &compiler->builder;
    hz_emit(builder, HZ_OP_CHANNEL, HZ_DIRECTION, 0);
    scale(builder, HZ_OP_MULTIPLY, compiler->down);
    hz_emit_with(builder, HZ_OP_ADD, 90);
    hz_emit_number(builder, 360);
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_MODULO, 2);
}

// Leaves the last value plus the element's. While the last is unset it leaves the aim, or speed 1,
// and the element's counts for nothing.
static void emit_sequence(hz_compiler *compiler, int element, int last) {
    hz_script_builder *builder = &compiler->builder;
    hz_emit(builder, HZ_OP_LOAD_OWN, last, 0);
    hz_emit(builder, HZ_OP_LOAD_OWN, last, 0);
    hz_emit_op(builder, HZ_OP_EQUAL);
    int unset = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    hz_emit(builder, HZ_OP_LOAD_OWN, last, 0);
    hz_emit_formula(compiler, element);
    hz_emit_op(builder, HZ_OP_ADD);
    int done = hz_emit_op(builder, HZ_OP_JUMP);
    builder->draft.depth--; // the other branch starts without that value
    hz_land_jump(builder, unset);
    if (last == HZ_LAST_DIRECTION) {
        hz_emit_aim(compiler);
    } else {
        hz_emit_number(builder, 1);
    }
    hz_land_jump(builder, done);
}

void hz_emit_direction(hz_compiler *compiler, int element) {
    hz_script_builder *builder = &compiler->builder;
    hz_type type = element_at(compiler, element)->type;
    if (type == HZ_TYPE_SEQUENCE) {
        emit_sequence(compiler, element, HZ_LAST_DIRECTION);
    } else {
        hz_emit_formula(compiler, element);
    }
    if (type == HZ_TYPE_AIM || type == HZ_TYPE_RELATIVE) {
        (type == HZ_TYPE_AIM ? hz_emit_aim : emit_own_direction)(compiler);
        hz_emit_op(builder, HZ_OP_ADD);
    } else if (type == HZ_TYPE_ABSOLUTE && is_horizontal(compiler)) {
        hz_emit_with(builder, HZ_OP_SUBTRACT, 90);
    }
    hz_emit_number(builder, 0);
    hz_emit_number(builder, 360);
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_WRAP, 3);
    hz_emit(builder, HZ_OP_STORE_OWN, HZ_LAST_DIRECTION, 0);
}

void hz_emit_speed(hz_compiler *compiler, int element) {
    hz_script_builder *builder = &compiler->builder;
    hz_type type = element_at(compiler, element)->type;
    if (type == HZ_TYPE_SEQUENCE) {
        emit_sequence(compiler, element, HZ_LAST_SPEED);
    } else {
        hz_emit_formula(compiler, element);
    }
    if (type == HZ_TYPE_RELATIVE) {
        hz_emit(builder, HZ_OP_CHANNEL, HZ_SPEED, 0);
        scale(builder, HZ_OP_DIVIDE, compiler->speed);
        hz_emit_op(builder, HZ_OP_ADD);
    }
    hz_emit(builder, HZ_OP_STORE_OWN, HZ_LAST_SPEED, 0);
}

void hz_emit_last_values(hz_compiler *compiler) {
    hz_script_builder *builder = &compiler->builder;
    hz_emit(builder, HZ_OP_LOAD_OWN, HZ_LAST_DIRECTION, 0);
    hz_emit_with(builder, HZ_OP_SUBTRACT, 90);
    scale(builder, HZ_OP_MULTIPLY, compiler->down);
    hz_emit(builder, HZ_OP_LOAD_OWN, HZ_LAST_SPEED, 0);
    scale(builder, HZ_OP_MULTIPLY, compiler->speed);
}

// Leaves the turn to the last direction: the shorter way, but a half turn goes against its sign.
static void emit_turn(hz_compiler *compiler) {
    hz_script_builder *builder = &compiler->builder;
    int turn = builder->draft.depth;
    hz_emit(builder, HZ_OP_LOAD_OWN, HZ_LAST_DIRECTION, 0);
    emit_own_direction(compiler);
    hz_emit_op(builder, HZ_OP_SUBTRACT);
    for (int sign = 1; sign >= -1;
         sign -= 2) { // the turn - 360 * (turn >= 180) + 360 * (turn <= -180)
        load(builder, turn);
        hz_emit_with(builder, sign > 0 ? HZ_OP_AT_LEAST : HZ_OP_AT_MOST, sign * 180);
    }
    hz_emit_op(builder, HZ_OP_SUBTRACT);
    hz_emit_with(builder, HZ_OP_MULTIPLY, 360);
    hz_emit_op(builder, HZ_OP_SUBTRACT);
}

// Leaves the goal of a ramp, whose frames are in a slot. `unit` is BulletML's 1 in the channel.
static void emit_goal(hz_compiler *compiler, int element, hz_channel channel, double unit,
                      int frames) {
    hz_script_builder *builder = &compiler->builder;
    hz_type type = element_at(compiler, element)->type;
    bool is_a_change = type != HZ_TYPE_ABSOLUTE;
    if (type == HZ_TYPE_SEQUENCE) {
        hz_emit_formula(compiler, element);
        load(builder, frames);
        hz_emit_op(builder, HZ_OP_MULTIPLY);
    } else if (channel == HZ_DIRECTION) {
        hz_emit_direction(compiler, element);
        emit_turn(compiler);
        is_a_change = true;
    } else if (channel == HZ_SPEED) {
        hz_emit_speed(compiler, element);
        hz_emit(builder, HZ_OP_LOAD_OWN, HZ_LAST_SPEED, 0);
        is_a_change = false;
    } else {
        hz_emit_formula(compiler, element);
    }
    scale(builder, HZ_OP_MULTIPLY, unit);
    if (is_a_change) {
        hz_emit(builder, HZ_OP_CHANNEL, (int)channel, 0);
        hz_emit_op(builder, HZ_OP_ADD);
    }
}

// Even with a term of 0, the goal is reached only in the next frame.
static void emit_ramp(hz_compiler *compiler, int element, hz_channel channel, double unit,
                      int frames) {
    hz_script_builder *builder = &compiler->builder;
    if (element == 0) {
        return;
    }
    emit_goal(compiler, element, channel, unit, frames);
    load(builder, frames);
    hz_emit_number(builder, 1);
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_MAX, 2);
    if (compiler->pacing == HZ_PACED) {
        hz_emit_paced_ramp(compiler, channel);
    } else {
        hz_emit(builder, HZ_OP_CHANGE, (int)channel, 0);
    }
}

void hz_emit_change(hz_compiler *compiler, int element) {
    const hz_document *document = compiler->document;
    int frames = compiler->builder.draft.depth;
    int across = hz_child(document, element, HZ_TAG_HORIZONTAL);
    int along = hz_child(document, element, HZ_TAG_VERTICAL);
    double speed = compiler->speed, down = compiler->down;
    bool turned = is_horizontal(compiler);
    hz_emit_whole_number(compiler, hz_child(document, element, HZ_TAG_TERM));
    emit_ramp(compiler, hz_child(document, element, HZ_TAG_DIRECTION), HZ_DIRECTION, down, frames);
    emit_ramp(compiler, hz_child(document, element, HZ_TAG_SPEED), HZ_SPEED, speed, frames);
    emit_ramp(compiler, turned ? along : across, HZ_DRIFT_X, speed, frames);
    emit_ramp(compiler, turned ? across : along, HZ_DRIFT_Y, speed * (turned ? -down : down),
              frames);
    hz_emit(&compiler->builder, HZ_OP_DROP, 1, 0);
}
