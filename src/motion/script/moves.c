// The commands by which a script moves its object.
#include "motion/script/parser.h"

// Leaves the frames of a ramp, which are 0 unless it says `over`.
static bool parse_over(hz_parser *parser) {
    if (hz_take_word(parser, "over")) {
        return hz_parse_count(parser);
    }
    hz_emit_number(&parser->builder, 0);
    return true;
}

static bool finish_change(hz_parser *parser, int channel) {
    bool is_read = parse_over(parser);
    hz_emit(&parser->builder, HZ_OP_CHANGE, channel, 0);
    return is_read;
}

bool hz_parse_speed(hz_parser *parser) {
    return hz_parse_expression(parser) && finish_change(parser, HZ_SPEED);
}

bool hz_parse_turn(hz_parser *parser) {
    return hz_parse_angle(parser) && finish_change(parser, HZ_DIRECTION | HZ_BY);
}

// It goes the shorter way round.
bool hz_parse_direction(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    bool is_read = hz_parse_angle(parser);
    hz_emit(builder, HZ_OP_CHANNEL, HZ_DIRECTION, 0);
    hz_emit_op(builder, HZ_OP_SUBTRACT);
    hz_emit(builder, HZ_OP_WRAP, -180, 180);
    return is_read && finish_change(parser, HZ_DIRECTION | HZ_BY);
}

bool hz_parse_velocity(hz_parser *parser) {
    bool is_read = hz_parse_pair(parser);
    hz_emit_op(&parser->builder, HZ_OP_VELOCITY);
    return is_read;
}

bool hz_parse_acceleration(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    int x = builder->draft.depth, frames = x + 2;
    if (!hz_parse_pair(parser) || !parse_over(parser)) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        hz_emit_load(builder, x + axis);
        hz_emit_load(builder, frames);
        hz_emit(builder, HZ_OP_CHANGE, HZ_ACCELERATION_X + axis, 0);
    }
    hz_emit(builder, HZ_OP_DROP, 3, 0);
    return true;
}

bool hz_parse_home(hz_parser *parser) {
    bool is_read = hz_parse_angle(parser);
    hz_emit_op(&parser->builder, HZ_OP_HOME);
    return is_read;
}

static void emit_stop(hz_script_builder *builder) {
    hz_emit_number(builder, 0);
    hz_emit_number(builder, 0);
    hz_emit_op(builder, HZ_OP_VELOCITY);
}

// It aims anew in each frame, so that it arrives despite a force or a change of the frame time.
void hz_emit_trip(hz_script_builder *builder) {
    int x = builder->draft.depth - 3, frames_left = x + 2, start = hz_next_place(builder);
    for (int axis = 0; axis < 2; axis++) {
        hz_emit_load(builder, x + axis);
        hz_emit(builder, HZ_OP_READ, HZ_FACT_X + axis, 0);
        hz_emit_op(builder, HZ_OP_SUBTRACT);
        hz_emit_load(builder, frames_left);
        hz_emit(builder, HZ_OP_READ, HZ_FACT_FRAME_TIME, 0);
        hz_emit_op(builder, HZ_OP_MULTIPLY);
        hz_emit_op(builder, HZ_OP_DIVIDE);
    }
    hz_emit_op(builder, HZ_OP_VELOCITY);
    hz_emit_number(builder, 1);
    hz_emit_op(builder, HZ_OP_WAIT);
    hz_emit(builder, HZ_OP_LOOP, start, 0);
    hz_emit(builder, HZ_OP_DROP, 3, 0);
    emit_stop(builder);
}

// move to X, Y over FRAMES
bool hz_parse_move(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    if (!hz_expect_word(parser, "to") || !hz_parse_pair(parser) ||
        !hz_expect_word(parser, "over") || !hz_parse_count(parser)) {
        return false;
    }
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_FLOOR, 1);
    hz_emit_number(builder, 1);
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_MAX, 2);
    hz_emit_trip(builder);
    return true;
}
