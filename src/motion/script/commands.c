// A script's blocks, commands and flow of control.
#include "motion/script/parser.h"

#include <stdio.h>

#define LENGTH(array) (int)(sizeof(array) / sizeof *(array))

// NOLINTBEGIN(misc-no-recursion): hz_nest limits the depth
static bool parse_command(hz_parser *parser);

// Up to `end`, which it leaves.
static bool parse_commands(hz_parser *parser, int end) {
    for (;;) {
        while (hz_take_sign(parser, ";")) {
        }
        int next = hz_scan_peek(&parser->scanner);
        if (next == end || next == HZ_SCAN_END) {
            return true;
        }
        if (!parse_command(parser) || parser->builder.failed) {
            return false;
        }
        if (!hz_at_command_end(parser)) {
            return hz_scan_expected(&parser->scanner, "the end of the line");
        }
    }
}

static void drop_to(hz_script_builder *builder, int depth) {
    if (builder->draft.depth > depth) {
        hz_emit(builder, HZ_OP_DROP, builder->draft.depth - depth, 0);
    }
}

bool hz_parse_block(hz_parser *parser) {
    hz_text_place start = parser->scanner.place;
    int variables = parser->variables.count, depth = parser->builder.draft.depth;
    hz_text_place command = parser->builder.place;
    if (!hz_expect_sign(parser, "{") || !hz_nest(parser) || !parse_commands(parser, '}')) {
        return false;
    }
    parser->nesting--;
    parser->variables.count = variables;
    parser->builder.place = command;
    drop_to(&parser->builder, depth);
    return hz_take_sign(parser, "}") || hz_refuse(parser, start, "this '{' is never closed");
}

static bool parse_meanwhile(hz_parser *parser) {
    hz_call_site call;
    if (!hz_parse_errand(parser, &call)) {
        return false;
    }
    hz_emit(&parser->builder, HZ_OP_SPAWN, call.routine, call.argument_count);
    return true;
}

// Each branch's jump to the end leads to the next one's, so that a chain needs no list of them.
static bool parse_if(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    int leave = HZ_NONE;
    bool has_else;
    do {
        if (!hz_parse_expression(parser)) {
            return false;
        }
        int skip = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
        if (!hz_parse_block(parser)) {
            return false;
        }
        if (leave != HZ_NONE) {
            hz_land_jump(builder, leave);
        }
        has_else = hz_take_word(parser, "else");
        leave = has_else ? hz_emit_op(builder, HZ_OP_JUMP) : HZ_NONE;
        hz_land_jump(builder, skip);
    } while (has_else && hz_take_word(parser, "if"));
    if (has_else) {
        if (!hz_parse_block(parser)) {
            return false;
        }
        hz_land_jump(builder, leave);
    }
    return true;
}

static bool parse_while(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    int start = hz_next_place(builder);
    if (!hz_parse_expression(parser)) {
        return false;
    }
    int leave = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    bool is_read = hz_parse_block(parser);
    hz_emit(builder, HZ_OP_JUMP, start, 0);
    hz_land_jump(builder, leave);
    return is_read;
}

// repeat [TIMES] [as NAME] BLOCK. On the stack are the counter, if it is named, and the times left.
static bool parse_repeat(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    int depth = builder->draft.depth, variables = parser->variables.count, skip = HZ_NONE;
    bool has_counter = hz_take_word(parser, "as");
    if (!has_counter && hz_scan_peek(&parser->scanner) != '{') {
        if (!hz_parse_count(parser)) {
            return false;
        }
        has_counter = hz_take_word(parser, "as");
        if (has_counter) { // in the place of the times, which go on top
            hz_emit_load(builder, depth);
            hz_emit_number(builder, 0);
            hz_emit_store(builder, depth);
        }
        hz_emit_load(builder, builder->draft.depth - 1);
        hz_emit_with(builder, HZ_OP_AT_LEAST, 1);
        skip = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    } else if (has_counter) {
        hz_emit_number(builder, 0);
    }
    hz_name name;
    int start = hz_next_place(builder);
    if ((has_counter && !(hz_parse_new_name(parser, &name) && hz_declare(parser, &name, depth))) ||
        !hz_parse_block(parser)) {
        return false;
    }
    if (has_counter) {
        hz_emit_load(builder, depth);
        hz_emit_with(builder, HZ_OP_ADD, 1);
        hz_emit_store(builder, depth);
    }
    hz_emit(builder, skip == HZ_NONE ? HZ_OP_JUMP : HZ_OP_LOOP, start, 0);
    if (skip != HZ_NONE) {
        hz_land_jump(builder, skip);
    }
    parser->variables.count = variables;
    drop_to(builder, depth);
    return true;
}

static bool parse_let(hz_parser *parser) {
    hz_name name;
    return hz_parse_new_name(parser, &name) && hz_expect_sign(parser, "=") &&
           hz_parse_expression(parser) &&
           hz_declare(parser, &name, parser->builder.draft.depth - 1);
}

static bool parse_wait(hz_parser *parser) {
    bool is_read = hz_parse_count(parser);
    hz_emit_op(&parser->builder, HZ_OP_WAIT);
    return is_read;
}

static bool parse_return(hz_parser *parser) {
    hz_emit_op(&parser->builder, HZ_OP_RETURN);
    return true;
}

static bool parse_vanish(hz_parser *parser) {
    hz_emit_op(&parser->builder, HZ_OP_VANISH);
    hz_emit_op(&parser->builder, HZ_OP_END);
    return true;
}

static bool parse_signal(hz_parser *parser) {
    hz_name name;
    if (!hz_expect_label(parser, &name)) {
        return false;
    }
    if (!hz_take_sign(parser, ",")) {
        hz_emit_number(&parser->builder, 0);
    } else if (!hz_parse_expression(parser)) {
        return false;
    }
    hz_emit(&parser->builder, HZ_OP_SIGNAL, hz_add_name(&parser->builder, name.text), 0);
    return true;
}

static const struct command {
    const char *word;
    bool (*parse)(hz_parser *parser);
    bool needs_more; // on its line
} COMMANDS[] = {
    {"wait", parse_wait, true},
    {"fire", hz_parse_fire, false},
    {"repeat", parse_repeat, false},
    {"while", parse_while, true},
    {"if", parse_if, true},
    {"let", parse_let, true},
    {"speed", hz_parse_speed, true},
    {"direction", hz_parse_direction, true},
    {"turn", hz_parse_turn, true},
    {"velocity", hz_parse_velocity, true},
    {"acceleration", hz_parse_acceleration, true},
    {"home", hz_parse_home, true},
    {"move", hz_parse_move, true},
    {"follow", hz_parse_follow, true},
    {"meanwhile", parse_meanwhile, false},
    {"signal", parse_signal, true},
    {"vanish", parse_vanish, false},
    {"return", parse_return, false},
    {"routine", hz_parse_routine, true},
};

static const struct command *find_command(const char *word) {
    for (int i = 0; i < LENGTH(COMMANDS); i++) {
        if (strcmp(COMMANDS[i].word, word) == 0) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

bool hz_is_keyword(const char *name) {
    static const char *const others[] = {"else", "as", "over", "and", "or", "not", "deg"};
    for (int i = 0; i < LENGTH(others); i++) {
        if (strcmp(others[i], name) == 0) {
            return true;
        }
    }
    return find_command(name);
}

static const struct assignment {
    const char *sign;
    hz_op op; // that joins the old value and the new, or HZ_OP_STORE for none
} ASSIGNMENTS[] = {{"=", HZ_OP_STORE},
                   {"+=", HZ_OP_ADD},
                   {"-=", HZ_OP_SUBTRACT},
                   {"*=", HZ_OP_MULTIPLY},
                   {"/=", HZ_OP_DIVIDE}};

static bool parse_assignment(hz_parser *parser, const char *name, hz_op op, hz_text_place place) {
    int slot = hz_find_variable(parser, name);
    if (slot == HZ_NONE) {
        return hz_refuse(parser, place,
                         hz_is_built_in(name) ? "'%s' can only be read"
                                              : "there is no variable '%s' here; make it with let",
                         name);
    }
    if (op != HZ_OP_STORE) {
        hz_emit_load(&parser->builder, slot);
    }
    bool is_read = hz_parse_expression(parser);
    if (op != HZ_OP_STORE) {
        hz_emit_op(&parser->builder, op);
    }
    hz_emit_store(&parser->builder, slot);
    return is_read;
}

static bool refuse_command(hz_parser *parser, const char *name, hz_text_place place) {
    char words[160];
    for (int i = 0, size = 0; i < LENGTH(COMMANDS); i++) {
        size += snprintf(words + size, sizeof words - (size_t)size, " %s", COMMANDS[i].word);
    }
    return hz_refuse(
        parser, place,
        "there is no command '%.32s'; a routine is called with (), and the commands are:%s", name,
        words);
}

static bool parse_command(hz_parser *parser) {
    hz_text_place place = parser->builder.place = parser->scanner.place;
    hz_name name;
    if (!hz_scan_at_word(&parser->scanner)) {
        return hz_scan_expected(&parser->scanner, "a command");
    }
    if (!hz_expect_name(parser, &name)) {
        return false;
    }
    const struct command *command = find_command(name.text);
    if (command) {
        return command->needs_more && hz_at_command_end(parser)
                   ? hz_refuse(parser, place, "something must follow '%s' on its line", name.text)
                   : command->parse(parser);
    }
    for (int i = 0; i < LENGTH(ASSIGNMENTS); i++) {
        if (hz_take_sign(parser, ASSIGNMENTS[i].sign)) {
            return parse_assignment(parser, name.text, ASSIGNMENTS[i].op, place);
        }
    }
    if (hz_find_variable(parser, name.text) != HZ_NONE && hz_scan_peek(&parser->scanner) != '(') {
        return hz_scan_expected(&parser->scanner, "=, +=, -=, *= or /= after a variable");
    }
    hz_call_site call;
    if (hz_scan_peek(&parser->scanner) != '(') {
        return refuse_command(parser, name.text, place);
    }
    bool is_read = hz_parse_call(parser, &name, place, &call);
    hz_emit(&parser->builder, HZ_OP_CALL, call.routine, call.argument_count);
    return is_read;
}
// NOLINTEND(misc-no-recursion)

bool hz_parse_script(hz_parser *parser) {
    hz_script_builder *builder = &parser->builder;
    hz_routine top = {.own_variables = HZ_OWN_VARIABLES, .name = HZ_NONE, .is_top = true};
    hz_draft outer = hz_open_routine(builder, hz_add_routine(builder, top));
    bool is_read = parse_commands(parser, HZ_SCAN_END);
    hz_close_routine(builder, outer);
    return is_read && hz_check_calls(parser);
}
