// BulletML's expressions, directions, speeds and ramps. Its directions start from up and go
// clockwise, and are worked out in its own terms so that half turns round as libbulletml's do.
#include "bulletml/compiler.h"

#include <math.h>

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
            hz_emit_load(builder, compiler->parameters.first + term.a - 1);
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
    hz_emit(builder, HZ_OP_WRAP, 0, 360);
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

// `own` is the slot that has the object's direction, or HZ_NONE.
static void emit_direction(hz_compiler *compiler, int element, int own) {
    hz_script_builder *builder = &compiler->builder;
    hz_type type = element_at(compiler, element)->type;
    if (type == HZ_TYPE_SEQUENCE) {
        emit_sequence(compiler, element, HZ_LAST_DIRECTION);
    } else {
        hz_emit_formula(compiler, element);
    }
    if (type == HZ_TYPE_AIM || type == HZ_TYPE_RELATIVE) {
        if (type == HZ_TYPE_AIM) {
            hz_emit_aim(compiler);
        } else if (own == HZ_NONE) {
            emit_own_direction(compiler);
        } else {
            hz_emit_load(builder, own);
        }
        hz_emit_op(builder, HZ_OP_ADD);
    } else if (type == HZ_TYPE_ABSOLUTE && is_horizontal(compiler)) {
        hz_emit_with(builder, HZ_OP_SUBTRACT, 90);
    }
    hz_emit(builder, HZ_OP_WRAP, 0, 360);
    hz_emit(builder, HZ_OP_STORE_OWN, HZ_LAST_DIRECTION, 0);
}

void hz_emit_direction(hz_compiler *compiler, int element) {
    emit_direction(compiler, element, HZ_NONE);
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

// Leaves the turn from a direction back to the object's. A half turn goes against its sign.
static void emit_turn_back(hz_compiler *compiler, int element) {
    hz_script_builder *builder = &compiler->builder;
    int own = builder->draft.depth;
    emit_own_direction(compiler);
    emit_direction(compiler, element, own);
    hz_emit(builder, HZ_OP_LOAD_OWN, HZ_LAST_DIRECTION, 0);
    hz_emit_op(builder, HZ_OP_SUBTRACT);
    hz_emit_op(builder, HZ_OP_SHORTEN);
}

// A ramp's term: a plain number, as most are, or else in a slot.
typedef struct term {
    double frames;
    int slot;
} term;

static void emit_term(hz_script_builder *builder, term time) {
    if (time.slot == HZ_NONE) {
        hz_emit_number(builder, time.frames);
    } else {
        hz_emit_load(builder, time.slot);
    }
}

// Leaves the goal of a ramp, and returns whether that counts from the value now. `unit` is
// BulletML's 1 in the channel.
static bool emit_goal(hz_compiler *compiler, int element, hz_channel channel, double unit,
                      term time) {
    hz_script_builder *builder = &compiler->builder;
    hz_type type = element_at(compiler, element)->type;
    bool is_a_change = type != HZ_TYPE_ABSOLUTE;
    if (type == HZ_TYPE_SEQUENCE) {
        hz_emit_formula(compiler, element);
        emit_term(builder, time);
        hz_emit_op(builder, HZ_OP_MULTIPLY);
    } else if (channel == HZ_DIRECTION) {
        emit_turn_back(compiler, element);
        unit = -unit;
        is_a_change = true;
    } else if (channel == HZ_SPEED) {
        hz_emit_speed(compiler, element);
        hz_emit(builder, HZ_OP_LOAD_OWN, HZ_LAST_SPEED, 0);
        is_a_change = false;
    } else {
        hz_emit_formula(compiler, element);
    }
    scale(builder, HZ_OP_MULTIPLY, unit);
    return is_a_change;
}

// Even with a term of 0, the goal is reached only in the next frame.
static void emit_ramp(hz_compiler *compiler, int element, hz_channel channel, double unit,
                      term time) {
    hz_script_builder *builder = &compiler->builder;
    if (element == 0) {
        return;
    }
    bool is_a_change = emit_goal(compiler, element, channel, unit, time);
    emit_term(builder, time);
    if (time.slot != HZ_NONE || time.frames < 1) {
        hz_emit_number(builder, 1);
        hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_MAX, 2);
    }
    if (compiler->pacing == HZ_PACED) {
        hz_emit_paced_ramp(compiler, channel, is_a_change);
    } else {
        hz_emit(builder, HZ_OP_CHANGE, (int)channel | (is_a_change ? HZ_BY : 0), 0);
    }
}

static term work_out_term(hz_compiler *compiler, int element) {
    const hz_element *formula = element_at(compiler, element);
    hz_term first = compiler->document->terms.items[formula->first_term];
    if (formula->term_count == 1 && first.op == HZ_OP_NUMBER) {
        return (term){trunc(first.number), HZ_NONE};
    }
    hz_emit_whole_number(compiler, element);
    return (term){0, compiler->builder.draft.depth - 1};
}

void hz_emit_change(hz_compiler *compiler, int element) {
    const hz_document *document = compiler->document;
    int across = hz_child(document, element, HZ_TAG_HORIZONTAL);
    int along = hz_child(document, element, HZ_TAG_VERTICAL);
    double speed = compiler->speed, down = compiler->down;
    bool turned = is_horizontal(compiler);
    term time = work_out_term(compiler, hz_child(document, element, HZ_TAG_TERM));
    emit_ramp(compiler, element_at(compiler, element)->direction, HZ_DIRECTION, down, time);
    emit_ramp(compiler, element_at(compiler, element)->speed, HZ_SPEED, speed, time);
    emit_ramp(compiler, turned ? along : across, HZ_DRIFT_X, speed, time);
    emit_ramp(compiler, turned ? across : along, HZ_DRIFT_Y, speed * (turned ? -down : down), time);
    if (time.slot != HZ_NONE) {
        hz_emit(&compiler->builder, HZ_OP_DROP, 1, 0);
    }
}
