// The command `fire`, whose clauses stand in any order with commas between them. The operands of
// the instruction go on the stack first, with their defaults, and each clause overwrites its own.
#include "motion/script/parser.h"

typedef struct shot {
    int first;      // the slot of its first operand
    unsigned given; // a bit for each operand, and for the errand
    bool is_fan;
    hz_call_site errand;
} shot;

enum { ERRAND = HZ_SHOT_OPERANDS };

static void store(hz_parser *parser, const shot *fired, hz_shot_operand operand) {
    hz_emit_store(&parser->builder, fired->first + (int)operand);
}

static bool parse_operand(hz_parser *parser, const shot *fired, hz_shot_operand operand) {
    bool is_count = operand == HZ_SHOT_COUNT || operand == HZ_SHOT_LIFETIME;
    bool is_read = is_count ? hz_parse_count(parser) : hz_parse_expression(parser);
    store(parser, fired, operand);
    return is_read;
}

static bool parse_ring(hz_parser *parser, shot *fired) {
    hz_emit_number(&parser->builder, 1);
    store(parser, fired, HZ_SHOT_IS_RING);
    return parse_operand(parser, fired, HZ_SHOT_COUNT);
}

static bool parse_fan(hz_parser *parser, shot *fired) {
    fired->is_fan = true;
    return parse_operand(parser, fired, HZ_SHOT_COUNT);
}

static bool parse_spread(hz_parser *parser, shot *fired) {
    bool is_read = hz_parse_angle(parser);
    store(parser, fired, HZ_SHOT_SPREAD);
    return is_read;
}

// What the thread's last shot had; before the first, what the object has.
static void load_last(hz_script_builder *builder, int variable, hz_channel channel) {
    hz_emit(builder, HZ_OP_LOAD_OWN, variable, 0);
    hz_emit(builder, HZ_OP_LOAD_OWN, variable, 0);
    hz_emit_op(builder, HZ_OP_UNEQUAL); // which only NaN is
    int skip = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    hz_emit(builder, HZ_OP_CHANNEL, (int)channel, 0);
    hz_emit(builder, HZ_OP_STORE_OWN, variable, 0);
    hz_land_jump(builder, skip);
    hz_emit(builder, HZ_OP_LOAD_OWN, variable, 0);
}

// Adds the angle that may follow to the direction on the stack.
static bool finish_direction(hz_parser *parser, const shot *fired) {
    if (!hz_at_command_end(parser) && hz_scan_peek(&parser->scanner) != ',') {
        if (!hz_parse_angle(parser)) {
            return false;
        }
        hz_emit_op(&parser->builder, HZ_OP_ADD);
    }
    store(parser, fired, HZ_SHOT_DIRECTION);
    return true;
}

static bool parse_aimed(hz_parser *parser, shot *fired) {
    hz_emit(&parser->builder, HZ_OP_READ, HZ_FACT_AIM, 0);
    return finish_direction(parser, fired);
}

static bool parse_absolute(hz_parser *parser, shot *fired) {
    hz_emit_number(&parser->builder, 0);
    return finish_direction(parser, fired);
}

static bool parse_relative(hz_parser *parser, shot *fired) {
    hz_emit(&parser->builder, HZ_OP_CHANNEL, HZ_DIRECTION, 0);
    return finish_direction(parser, fired);
}

static bool parse_sequence(hz_parser *parser, shot *fired) {
    load_last(&parser->builder, HZ_LAST_DIRECTION, HZ_DIRECTION);
    return finish_direction(parser, fired);
}

static bool parse_speed(hz_parser *parser, shot *fired) {
    if (hz_take_word(parser, "relative")) {
        hz_emit(&parser->builder, HZ_OP_CHANNEL, HZ_SPEED, 0);
    } else if (hz_take_word(parser, "sequence")) {
        load_last(&parser->builder, HZ_LAST_SPEED, HZ_SPEED);
    } else {
        return parse_operand(parser, fired, HZ_SHOT_SPEED);
    }
    bool is_read = hz_parse_expression(parser);
    hz_emit_op(&parser->builder, HZ_OP_ADD);
    store(parser, fired, HZ_SHOT_SPEED);
    return is_read;
}

static bool parse_offset(hz_parser *parser, shot *fired) {
    return parse_operand(parser, fired, HZ_SHOT_OFFSET_X) && hz_expect_sign(parser, ",") &&
           parse_operand(parser, fired, HZ_SHOT_OFFSET_Y);
}

static bool parse_into(hz_parser *parser, shot *fired) {
    hz_name name;
    if (!hz_expect_label(parser, &name)) {
        return false;
    }
    hz_emit_number(&parser->builder, hz_add_swarm(&parser->builder, name.text));
    store(parser, fired, HZ_SHOT_SWARM);
    return true;
}

static bool parse_with(hz_parser *parser, shot *fired) {
    return hz_parse_errand(parser, &fired->errand);
}

static const struct clause {
    const char *word;
    int sets;
    const char *noun;
    bool (*parse)(hz_parser *parser, shot *fired); // NULL for a plain value
} CLAUSES[] = {
    {"ring", HZ_SHOT_COUNT, "a ring or a fan", parse_ring},
    {"fan", HZ_SHOT_COUNT, "a ring or a fan", parse_fan},
    {"spread", HZ_SHOT_SPREAD, "a spread", parse_spread},
    {"aimed", HZ_SHOT_DIRECTION, "a direction", parse_aimed},
    {"absolute", HZ_SHOT_DIRECTION, "a direction", parse_absolute},
    {"relative", HZ_SHOT_DIRECTION, "a direction", parse_relative},
    {"sequence", HZ_SHOT_DIRECTION, "a direction", parse_sequence},
    {"speed", HZ_SHOT_SPEED, "a speed", parse_speed},
    {"offset", HZ_SHOT_OFFSET_X, "an offset", parse_offset},
    {"radius", HZ_SHOT_RADIUS, "a radius", NULL},
    {"lifetime", HZ_SHOT_LIFETIME, "a lifetime", NULL},
    {"user_data", HZ_SHOT_USER_DATA, "user data", NULL},
    {"into", HZ_SHOT_SWARM, "a swarm", parse_into},
    {"with", ERRAND, "a script", parse_with},
    {0},
};

static bool has(const shot *fired, int operand) {
    return fired->given >> operand & 1;
}

static bool parse_clause(hz_parser *parser, shot *fired) {
    hz_text_place place = parser->scanner.place;
    const struct clause *clause = CLAUSES;
    while (clause->word && !hz_take_word(parser, clause->word)) {
        clause++;
    }
    if (!clause->word && (hz_take_word(parser, "direction") || hz_take_word(parser, "angle"))) {
        return hz_refuse(parser, place,
                         "a shot's direction is aimed, absolute, relative or sequence, as in: "
                         "fire absolute 90deg");
    }
    if (!clause->word) {
        return hz_scan_expected(&parser->scanner,
                                "ring, fan, spread, aimed, absolute, relative, sequence, speed, "
                                "offset, radius, lifetime, user_data, into or with");
    }
    if (has(fired, clause->sets)) {
        return hz_refuse(parser, place, "this shot already has %s", clause->noun);
    }
    fired->given |= 1u << clause->sets;
    return clause->parse ? clause->parse(parser, fired)
                         : parse_operand(parser, fired, (hz_shot_operand)clause->sets);
}

static bool parse_clauses(hz_parser *parser, shot *fired) {
    if (hz_at_command_end(parser)) {
        return true;
    }
    do {
        if (!parse_clause(parser, fired)) {
            return false;
        }
    } while (hz_take_sign(parser, ","));
    return hz_at_command_end(parser) ||
           hz_scan_expected(&parser->scanner, "a comma or the end of the line");
}

static void remember(hz_script_builder *builder, int slot, int variable) {
    hz_emit_load(builder, slot);
    hz_emit(builder, HZ_OP_STORE_OWN, variable, 0);
}

bool hz_parse_fire(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    shot fired = {.first = builder->draft.depth, .errand.routine = HZ_NONE};
    for (int operand = 0; operand < HZ_SHOT_OPERANDS; operand++) {
        hz_emit_number(builder, operand == HZ_SHOT_COUNT || operand == HZ_SHOT_SPEED);
    }
    if (!parse_clauses(parser, &fired)) {
        return false;
    }
    if (fired.is_fan != has(&fired, HZ_SHOT_SPREAD)) {
        return hz_refuse(parser, builder->place,
                         "a fan and a spread go together, as in: fire fan 5, spread 40deg");
    }
    if (!has(&fired, HZ_SHOT_DIRECTION)) {
        hz_emit(builder, HZ_OP_READ, HZ_FACT_AIM, 0);
        store(parser, &fired, HZ_SHOT_DIRECTION);
    }
    if (!has(&fired, HZ_SHOT_SWARM)) {
        hz_add_swarm(builder, NULL);
    }
    remember(builder, fired.first + HZ_SHOT_DIRECTION, HZ_LAST_DIRECTION);
    remember(builder, fired.first + HZ_SHOT_SPEED, HZ_LAST_SPEED);
    hz_emit(builder, HZ_OP_FIRE, fired.errand.routine, fired.errand.argument_count);
    return true;
}
