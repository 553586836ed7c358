// A script's expressions, by precedence climbing. From the loosest to the tightest:
//   or    and    not    < <= > >= == != ~=    + -    * / %    a sign and !    ^    deg
#include "motion/script/parser.h"

#define LENGTH(array) (int)(sizeof(array) / sizeof *(array))

enum { OR = 1, AND, NOT, COMPARISON, SUM, PRODUCT, SIGN, POWER };
enum { DEGREE_SIGN = 0xb0 };

// Where one sign begins with another, the longer comes first.
static const struct infix {
    const char *text;
    int level;
    hz_op op;
    hz_function function;
} INFIXES[] = {
    {"or", OR, HZ_OP_FUNCTION, HZ_FUNCTION_OR},
    {"and", AND, HZ_OP_FUNCTION, HZ_FUNCTION_AND},
    {"||", OR, HZ_OP_FUNCTION, HZ_FUNCTION_OR},
    {"&&", AND, HZ_OP_FUNCTION, HZ_FUNCTION_AND},
    {"<=", COMPARISON, HZ_OP_AT_MOST, 0},
    {">=", COMPARISON, HZ_OP_AT_LEAST, 0},
    {"<", COMPARISON, HZ_OP_LESS, 0},
    {">", COMPARISON, HZ_OP_GREATER, 0},
    {"==", COMPARISON, HZ_OP_EQUAL, 0},
    {"!=", COMPARISON, HZ_OP_UNEQUAL, 0},
    {"~=", COMPARISON, HZ_OP_UNEQUAL, 0},
    {"+", SUM, HZ_OP_ADD, 0},
    {"-", SUM, HZ_OP_SUBTRACT, 0},
    {"*", PRODUCT, HZ_OP_MULTIPLY, 0},
    {"/", PRODUCT, HZ_OP_DIVIDE, 0},
    {"%", PRODUCT, HZ_OP_FUNCTION, HZ_FUNCTION_MODULO},
    {"^", POWER, HZ_OP_FUNCTION, HZ_FUNCTION_POW},
};

static const struct built_in_value {
    const char *name;
    hz_op op;
    int which;
    bool in_degrees;
} VALUES[] = {
    {"rank", HZ_OP_READ, HZ_FACT_RANK, false},
    {"random", HZ_OP_READ, HZ_FACT_RANDOM, false},
    {"x", HZ_OP_READ, HZ_FACT_X, false},
    {"y", HZ_OP_READ, HZ_FACT_Y, false},
    {"angle", HZ_OP_READ, HZ_FACT_ANGLE, false},
    {"speed", HZ_OP_CHANNEL, HZ_SPEED, false},
    {"direction", HZ_OP_CHANNEL, HZ_DIRECTION, true},
    {"target_x", HZ_OP_READ, HZ_FACT_TARGET_X, false},
    {"target_y", HZ_OP_READ, HZ_FACT_TARGET_Y, false},
    {"aim", HZ_OP_READ, HZ_FACT_AIM, true},
    {"distance", HZ_OP_READ, HZ_FACT_DISTANCE, false},
    {"age", HZ_OP_READ, HZ_FACT_AGE, false},
    {"user_data", HZ_OP_READ, HZ_FACT_USER_DATA, false},
    {"frame_time", HZ_OP_READ, HZ_FACT_FRAME_TIME, false},
};

static const struct built_in_function {
    const char *name;
    hz_function function;
    int parameters;
} FUNCTIONS[] = {
    {"abs", HZ_FUNCTION_ABS, 1},   {"floor", HZ_FUNCTION_FLOOR, 1},
    {"sqrt", HZ_FUNCTION_SQRT, 1}, {"sin", HZ_FUNCTION_SIN, 1},
    {"cos", HZ_FUNCTION_COS, 1},   {"atan2", HZ_FUNCTION_ATAN2, 2},
    {"pow", HZ_FUNCTION_POW, 2},   {"min", HZ_FUNCTION_MIN, 2},
    {"max", HZ_FUNCTION_MAX, 2},   {"wrap", HZ_FUNCTION_WRAP, 3},
    {"lead", HZ_FUNCTION_LEAD, 1}, {"random", HZ_FUNCTION_RANDOM, 2},
};

static const struct built_in_value *find_value(const char *name) {
    for (int i = 0; i < LENGTH(VALUES); i++) {
        if (strcmp(VALUES[i].name, name) == 0) {
            return &VALUES[i];
        }
    }
    return NULL;
}

static const struct built_in_function *find_function(const char *name) {
    for (int i = 0; i < LENGTH(FUNCTIONS); i++) {
        if (strcmp(FUNCTIONS[i].name, name) == 0) {
            return &FUNCTIONS[i];
        }
    }
    return NULL;
}

bool hz_is_built_in(const char *name) {
    return find_value(name) || find_function(name) || strcmp(name, "pi") == 0;
}

static bool load_name(hz_parser *parser, const char *name, hz_text_place place) {
    hz_script_builder *builder = &parser->builder;
    const struct built_in_value *value = find_value(name);
    if (hz_find_variable(parser, name) != HZ_NONE) {
        hz_emit_load(builder, hz_find_variable(parser, name));
    } else if (value) {
        hz_emit(builder, value->op, value->which, 0);
        if (value->in_degrees) {
            hz_emit_with(builder, HZ_OP_DIVIDE, HZ_DEGREES_A_RADIAN);
        }
    } else if (strcmp(name, "pi") == 0) {
        hz_emit_number(builder, 3.14159265358979323846);
    } else if (hz_is_keyword(name)) {
        return hz_refuse(parser, place, "expected a value, but found '%s'", name);
    } else {
        return hz_refuse(parser, place,
                         "there is no value '%s' here; a routine sees only its parameters and "
                         "what it has made with let",
                         name);
    }
    return true;
}

// NOLINTBEGIN(misc-no-recursion): hz_nest limits the depth
static bool parse_level(hz_parser *parser, int level);

static bool parse_arguments(hz_parser *parser, const struct built_in_function *called,
                            hz_text_place place) {
    int count = 0;
    do {
        if (!hz_parse_expression(parser)) {
            return false;
        }
        count++;
    } while (hz_take_sign(parser, ","));
    if (count != called->parameters) {
        return hz_refuse(parser, place, "'%s' takes %d argument%s, not %d", called->name,
                         called->parameters, called->parameters == 1 ? "" : "s", count);
    }
    hz_emit(&parser->builder, HZ_OP_FUNCTION, (int)called->function, count);
    return hz_expect_sign(parser, ")");
}

static bool parse_name(hz_parser *parser) {
    hz_text_place place = parser->scanner.place;
    hz_name name;
    if (!hz_expect_name(parser, &name)) {
        return false;
    }
    const struct built_in_function *function = find_function(name.text);
    if (!hz_take_sign(parser, "(")) {
        return function && !find_value(name.text) ? hz_expect_sign(parser, "(")
                                                  : load_name(parser, name.text, place);
    }
    if (strcmp(name.text, "random") == 0 && hz_take_sign(parser, ")")) {
        return load_name(parser, name.text, place);
    }
    return function ? parse_arguments(parser, function, place)
                    : hz_refuse(parser, place, "there is no function '%s'", name.text);
}

static bool parse_term(hz_parser *parser) {
    if (hz_scan_at_word(&parser->scanner)) {
        return parse_name(parser);
    }
    if (hz_take_sign(parser, "(")) {
        return hz_parse_expression(parser) && hz_expect_sign(parser, ")");
    }
    if (!hz_scan_at_number(&parser->scanner)) {
        return hz_scan_expected(&parser->scanner, "a value");
    }
    double number = 0;
    parser->last_line = parser->scanner.place.line;
    bool is_read = hz_scan_number(&parser->scanner, &number);
    hz_emit_number(&parser->builder, number);
    return is_read;
}

static bool parse_operand(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    bool is_word = hz_take_word(parser, "not");
    if (is_word || hz_take_sign(parser, "!")) {
        bool is_read = parse_level(parser, is_word ? NOT : SIGN);
        hz_emit_with(builder, HZ_OP_EQUAL, 0);
        return is_read;
    }
    if (hz_take_sign(parser, "-")) {
        bool is_read = parse_level(parser, SIGN);
        hz_emit_op(builder, HZ_OP_NEGATE);
        return is_read;
    }
    if (hz_take_sign(parser, "+")) {
        return parse_level(parser, SIGN);
    }
    bool is_number = hz_scan_at_number(&parser->scanner);
    if (!parse_term(parser)) {
        return false;
    }
    parser->last_operand = is_number ? HZ_BARE_NUMBER : HZ_ANY_OPERAND;
    if (hz_take_word(parser, "deg") || hz_scan_take(&parser->scanner, DEGREE_SIGN)) {
        parser->last_operand = HZ_IN_DEGREES;
        hz_emit_with(builder, HZ_OP_DIVIDE, HZ_DEGREES_A_RADIAN);
    }
    return true;
}

static const struct infix *take_infix(hz_parser *parser, int level) {
    for (const struct infix *infix = INFIXES; infix < INFIXES + LENGTH(INFIXES); infix++) {
        bool is_word = infix->text[0] >= 'a' && infix->text[0] <= 'z';
        if (infix->level >= level &&
            (is_word ? hz_take_word(parser, infix->text) : hz_take_sign(parser, infix->text))) {
            return infix;
        }
    }
    return NULL;
}

// Two things that would be read otherwise than they are meant are refused.
static bool parse_right_side(hz_parser *parser, const struct infix *infix,
                             bool follows_comparison) {
    hz_text_place place = parser->scanner.place;
    bool divides_number = infix->op == HZ_OP_DIVIDE && parser->last_operand == HZ_BARE_NUMBER;
    if (infix->level == COMPARISON && follows_comparison) {
        return hz_refuse(parser, place, "comparisons cannot be chained; write a < b and b < c");
    }
    if (!parse_level(parser, infix->level == POWER ? POWER : infix->level + 1)) {
        return false;
    }
    if (divides_number && parser->last_operand == HZ_IN_DEGREES) {
        return hz_refuse(parser, place,
                         "this divides a number by an angle; for a share of one, write 360deg / 7");
    }
    hz_emit(&parser->builder, infix->op, (int)infix->function, 2);
    parser->last_operand = HZ_ANY_OPERAND;
    return true;
}

// An expression whose operators bind at least as tightly as `level`.
static bool parse_level(hz_parser *parser, int level) {
    if (!hz_nest(parser) || !parse_operand(parser)) {
        return false;
    }
    bool has_compared = false;
    for (const struct infix *infix; (infix = take_infix(parser, level));) {
        if (!parse_right_side(parser, infix, has_compared)) {
            return false;
        }
        has_compared = infix->level == COMPARISON;
    }
    parser->nesting--;
    return true;
}

bool hz_parse_expression(hz_parser *parser) {
    return parse_level(parser, OR) &&
           (hz_scan_peek(&parser->scanner) != '=' ||
            hz_refuse(parser, parser->scanner.place, "to compare two values, write =="));
}
// NOLINTEND(misc-no-recursion)

bool hz_parse_pair(hz_parser *parser) {
    return hz_parse_expression(parser) && hz_expect_sign(parser, ",") &&
           hz_parse_expression(parser);
}

bool hz_parse_angle(hz_parser *parser) {
    bool is_read = hz_parse_expression(parser);
    hz_emit_with(&parser->builder, HZ_OP_MULTIPLY, HZ_DEGREES_A_RADIAN);
    return is_read;
}

// The float that is nearest to 1/60 is above it, so 0.5 / frame_time is just under 30.
bool hz_parse_count(hz_parser *parser) {
    bool is_read = hz_parse_expression(parser);
    if (parser->last_operand != HZ_BARE_NUMBER) {
        hz_emit_with(&parser->builder, HZ_OP_MULTIPLY, 1 + 1.0e-7);
    }
    return is_read;
}
