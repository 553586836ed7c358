// The commands by which a script moves its object.
#include "motion/script/parser.h"

#include "motion/pattern_parser.h"

// Leaves the frames of a ramp, which are 0 unless it says `over`.
static bool parse_over(hz_parser *parser) {
    if (hz_take_word(parser, "over")) {
        return hz_parse_expression(parser);
    }
    hz_emit_number(&parser->builder, 0);
    return true;
}

static bool finish_change(hz_parser *parser, int channel) {
    bool is_read = parse_over(parser);
    hz_emit(&parser->builder, HZ_OP_CHANGE, channel, 0);
    return is_read;
}

static bool parse_pair(hz_parser *parser) {
    return hz_parse_expression(parser) && hz_expect_sign(parser, ",") &&
           hz_parse_expression(parser);
}

static void load(hz_script_builder *builder, int slot) {
    hz_emit(builder, HZ_OP_LOAD, slot, 0);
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
    bool is_read = parse_pair(parser);
    hz_emit_op(&parser->builder, HZ_OP_VELOCITY);
    return is_read;
}

bool hz_parse_acceleration(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    int x = builder->draft.depth, frames = x + 2;
    if (!parse_pair(parser) || !parse_over(parser)) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        load(builder, x + axis);
        load(builder, frames);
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

// Flies to the point on top of the stack, in the frames in a slot, and stops there.
static void emit_trip(hz_script_builder *builder, int frames) {
    int x = builder->draft.depth - 2;
    for (int axis = 0; axis < 2; axis++) {
        load(builder, x + axis);
        hz_emit(builder, HZ_OP_READ, HZ_FACT_X + axis, 0);
        hz_emit_op(builder, HZ_OP_SUBTRACT);
        load(builder, frames);
        hz_emit(builder, HZ_OP_READ, HZ_FACT_FRAME_TIME, 0);
        hz_emit_op(builder, HZ_OP_MULTIPLY);
        hz_emit_op(builder, HZ_OP_DIVIDE);
        hz_emit(builder, HZ_OP_STORE, x + axis, 0);
    }
    hz_emit_op(builder, HZ_OP_VELOCITY);
    load(builder, frames);
    hz_emit_op(builder, HZ_OP_WAIT);
    emit_stop(builder);
}

// move to X, Y over FRAMES
bool hz_parse_move(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    int frames = builder->draft.depth;
    hz_emit_number(builder, 0);
    if (!hz_expect_word(parser, "to") || !parse_pair(parser) || !hz_expect_word(parser, "over") ||
        !hz_parse_expression(parser)) {
        return false;
    }
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_FLOOR, 1);
    hz_emit_number(builder, 1);
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_MAX, 2);
    hz_emit(builder, HZ_OP_STORE, frames, 0);
    emit_trip(builder, frames);
    hz_emit(builder, HZ_OP_DROP, 1, 0);
    return true;
}

static void emit_set(hz_script_builder *builder, hz_channel channel) {
    hz_emit_number(builder, 0);
    hz_emit(builder, HZ_OP_CHANGE, (int)channel, 0);
}

typedef enum followed { VELOCITY, ACCELERATION, POSITION, SPEED, DIRECTION, FOLLOWED } followed;

static const char *const FOLLOWED_WORDS[] = {"velocity", "acceleration", "position", "speed",
                                             "direction"};

// Takes a run's frames, x and y from the stack, and plays it.
static void emit_run(hz_script_builder *builder, followed what) {
    if (what == VELOCITY) {
        hz_emit_op(builder, HZ_OP_VELOCITY);
    } else if (what == ACCELERATION) {
        emit_set(builder, HZ_ACCELERATION_Y);
        emit_set(builder, HZ_ACCELERATION_X);
    } else if (what == POSITION) { // it is there after one frame, and stays for the rest
        int x = builder->draft.depth - 2;
        hz_emit_number(builder, 1);
        load(builder, x);
        load(builder, x + 1);
        emit_trip(builder, x + 2);
        hz_emit(builder, HZ_OP_DROP, 3, 0);
        hz_emit_with(builder, HZ_OP_SUBTRACT, 1);
    } else {
        hz_emit(builder, HZ_OP_DROP, 1, 0);
        hz_emit_with(builder, HZ_OP_MULTIPLY, what == SPEED ? 1 : HZ_DEGREES_A_RADIAN);
        emit_set(builder, what == SPEED ? HZ_SPEED : HZ_DIRECTION);
    }
    hz_emit_op(builder, HZ_OP_WAIT);
}

// The two scales are on the stack. Above them go the next run, and how many are left.
static void emit_following(hz_script_builder *builder, const hz_pattern *pattern, followed what) {
    int scales = builder->draft.depth - 2, run = scales + 2, x = run + 3;
    hz_emit_number(builder, 0);
    hz_emit_number(builder, pattern->run_count);
    int start = hz_next_place(builder);
    load(builder, run);
    hz_emit(builder, HZ_OP_RUN, hz_add_runs(builder, pattern), 0);
    for (int axis = 0; axis < 2; axis++) {
        load(builder, x + axis);
        load(builder, scales + axis);
        hz_emit_op(builder, HZ_OP_MULTIPLY);
        hz_emit(builder, HZ_OP_STORE, x + axis, 0);
    }
    emit_run(builder, what);
    load(builder, run);
    hz_emit_with(builder, HZ_OP_ADD, 1);
    hz_emit(builder, HZ_OP_STORE, run, 0);
    hz_emit(builder, HZ_OP_LOOP, start, 0);
    hz_emit(builder, HZ_OP_DROP, 4, 0);
    if (what == VELOCITY || what == ACCELERATION) { // it falls to zero: a run of no frames
        for (int i = 0; i < 3; i++) {
            hz_emit_number(builder, 0);
        }
        emit_run(builder, what);
    }
}

// Leaves two scales. One that is given stands for both.
static bool parse_scales(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    if (!hz_take_word(parser, "scaled")) {
        hz_emit_number(builder, 1);
    } else if (!hz_parse_expression(parser)) {
        return false;
    } else if (hz_take_sign(parser, ",")) {
        return hz_parse_expression(parser);
    }
    load(builder, builder->draft.depth - 1);
    return true;
}

static bool follow(hz_parser *parser, const hz_pattern *pattern, followed what,
                   hz_text_place place) {
    int dimensions = what >= SPEED ? 1 : 2;
    if (pattern->named || pattern->dimensions != dimensions) {
        return hz_refuse(parser, place, "a pattern for the %s needs %s and a count in each run",
                         FOLLOWED_WORDS[what], dimensions == 1 ? "one number" : "two numbers");
    }
    bool is_read = parse_scales(parser);
    emit_following(&parser->builder, pattern, what);
    return is_read;
}

static bool follow_by_name(hz_parser *parser, followed what) {
    hz_text_place place = parser->scanner.place;
    hz_name name;
    if (!hz_expect_label(parser, &name)) {
        return false;
    }
    for (int i = 0; i < parser->def->pattern_count; i++) {
        if (strcmp(parser->def->patterns[i].name, name.text) == 0) {
            return follow(parser, parser->def->patterns[i].pattern, what, place);
        }
    }
    return hz_refuse(parser, place, "the script was given no pattern '%s'", name.text);
}

// The line of the last token before `end`.
static int last_line_before(hz_scanner scanner, const char *end) {
    int line = scanner.place.line;
    for (; scanner.at < end; hz_scan_take(&scanner, hz_scan_peek(&scanner))) {
        line = hz_scan_peek(&scanner) == ';' ? 0 : scanner.place.line; // that ends the command
    }
    return line;
}

// follow [WHAT] PATTERN [scaled X [, Y]]
bool hz_parse_follow(hz_parser *parser) {
    followed what = VELOCITY;
    while (what < FOLLOWED && !hz_take_word(parser, FOLLOWED_WORDS[what])) {
        what++;
    }
    what = what == FOLLOWED ? VELOCITY : what;
    if (hz_scan_at_word(&parser->scanner) || hz_scan_at_quote(&parser->scanner)) {
        return follow_by_name(parser, what);
    }
    hz_scanner start = parser->scanner;
    hz_pattern *pattern = hz_scan_pattern(&parser->scanner, parser->builder.allocator);
    parser->last_line = pattern ? last_line_before(start, parser->scanner.at) : 0;
    bool is_read = pattern && follow(parser, pattern, what, start.place);
    hz_pattern_destroy(pattern);
    return is_read;
}
