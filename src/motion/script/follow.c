// The command `follow`: a loop over a pattern's runs, which waits through each.
#include "motion/script/parser.h"

#include "motion/pattern_parser.h"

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
        hz_emit_number(builder, 1);
        hz_emit_trip(builder);
        hz_emit_with(builder, HZ_OP_SUBTRACT, 1);
    } else {
        hz_emit(builder, HZ_OP_DROP, 1, 0);
        hz_emit_with(builder, HZ_OP_MULTIPLY, what == SPEED ? 1 : HZ_DEGREES_A_RADIAN);
        emit_set(builder, what == SPEED ? HZ_SPEED : HZ_DIRECTION);
    }
    hz_emit_op(builder, HZ_OP_WAIT);
}

// Turns the vector on top of the stack by the cosine and the sine in two slots.
static void emit_rotation(hz_script_builder *builder, int cosine) {
    int x = builder->draft.depth - 2;
    for (int axis = 0; axis < 2; axis++) {
        hz_emit_load(builder, x + axis);
        hz_emit_load(builder, cosine);
        hz_emit_op(builder, HZ_OP_MULTIPLY);
        hz_emit_load(builder, x + 1 - axis);
        hz_emit_load(builder, cosine + 1);
        hz_emit_op(builder, HZ_OP_MULTIPLY);
        hz_emit_op(builder, axis == 0 ? HZ_OP_SUBTRACT : HZ_OP_ADD);
    }
    hz_emit_store(builder, x + 1);
    hz_emit_store(builder, x);
}

// The slots of the pairs that place a pattern. The last two are HZ_NONE unless they are given.
typedef struct placing {
    int scales, cosine, origin;
} placing;

// Joins each of the two values on top of the stack with its own of a pair.
static void emit_for_both(hz_script_builder *builder, hz_op op, int pair) {
    int x = builder->draft.depth - 2;
    for (int axis = 0; axis < 2; axis++) {
        hz_emit_load(builder, x + axis);
        hz_emit_load(builder, pair + axis);
        hz_emit_op(builder, op);
        hz_emit_store(builder, x + axis);
    }
}

// Above the pairs go the next run, and how many are left.
static void emit_following(hz_script_builder *builder, const hz_pattern *pattern, followed what,
                           placing by) {
    int run = builder->draft.depth;
    hz_emit_number(builder, 0);
    hz_emit_number(builder, pattern->run_count);
    int start = hz_next_place(builder);
    hz_emit_load(builder, run);
    hz_emit(builder, HZ_OP_RUN, hz_add_runs(builder, pattern), 0);
    emit_for_both(builder, HZ_OP_MULTIPLY, by.scales);
    if (by.cosine != HZ_NONE) {
        emit_rotation(builder, by.cosine);
    }
    if (by.origin != HZ_NONE) {
        emit_for_both(builder, HZ_OP_ADD, by.origin);
    }
    emit_run(builder, what);
    hz_emit_load(builder, run);
    hz_emit_with(builder, HZ_OP_ADD, 1);
    hz_emit_store(builder, run);
    hz_emit(builder, HZ_OP_LOOP, start, 0);
    hz_emit(builder, HZ_OP_DROP, builder->draft.depth - by.scales, 0);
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
    hz_emit_load(builder, builder->draft.depth - 1);
    return true;
}

// Leaves a cosine and a sine.
static bool parse_turn(hz_parser *parser, int *slot) {
    hz_script_builder *builder = &parser->builder;
    int angle = *slot = builder->draft.depth;
    bool is_read = hz_parse_expression(parser);
    hz_emit_load(builder, angle);
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_SIN, 1);
    hz_emit_load(builder, angle);
    hz_emit(builder, HZ_OP_FUNCTION, HZ_FUNCTION_COS, 1);
    hz_emit_store(builder, angle);
    return is_read;
}

static bool parse_origin(hz_parser *parser, int *slot) {
    *slot = parser->builder.draft.depth;
    return hz_parse_pair(parser);
}

static bool follow(hz_parser *parser, const hz_pattern *pattern, followed what,
                   hz_text_place place) {
    int dimensions = what >= SPEED ? 1 : 2;
    if (pattern->named || pattern->dimensions != dimensions) {
        return hz_refuse(parser, place, "a pattern for the %s needs %s and a count in each run",
                         FOLLOWED_WORDS[what], dimensions == 1 ? "one number" : "two numbers");
    }
    placing by = {parser->builder.draft.depth, HZ_NONE, HZ_NONE};
    if (!parse_scales(parser) ||
        (dimensions == 2 && hz_take_word(parser, "turned") && !parse_turn(parser, &by.cosine)) ||
        (what == POSITION && hz_take_word(parser, "from") && !parse_origin(parser, &by.origin))) {
        return false;
    }
    emit_following(&parser->builder, pattern, what, by);
    return true;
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

// follow [WHAT] PATTERN [scaled X [, Y]] [turned A] [from X, Y]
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
