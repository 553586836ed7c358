// A script's blocks, routines and flow of control.
#include "motion/script/parser.h"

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

static bool parse_block(hz_parser *parser) {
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

// The variables from `first` on are its parameters.
static bool parse_body(hz_parser *parser, int routine, int first) {
    hz_script_builder *builder = &parser->builder;
    int outer_first = parser->first_in_sight;
    int jump = hz_emit_op(builder, HZ_OP_JUMP);
    if (builder->failed) {
        return false;
    }
    builder->routines.items[routine].parameters = parser->variables.count - first;
    parser->first_in_sight = first;
    hz_draft outer = hz_open_routine(builder, routine);
    bool is_read = parse_block(parser);
    hz_close_routine(builder, outer);
    hz_land_jump(builder, jump);
    parser->first_in_sight = outer_first;
    parser->variables.count = first;
    return is_read;
}

static bool parse_new_name(hz_parser *parser, hz_name *name) {
    hz_text_place place = parser->scanner.place;
    return hz_expect_name(parser, name) && hz_check_new_name(parser, name, place);
}

static bool parse_parameters(hz_parser *parser) {
    if (!hz_expect_sign(parser, "(")) {
        return false;
    }
    for (int slot = 0; !hz_take_sign(parser, ")"); slot++) {
        if (slot > 0 && !hz_take_sign(parser, ",")) {
            return hz_scan_expected(&parser->scanner, "',' or ')'");
        }
        hz_text_place place = parser->scanner.place;
        hz_name name;
        if (!parse_new_name(parser, &name)) {
            return false;
        }
        if (hz_find_variable(parser, name.text) != HZ_NONE) {
            return hz_refuse(parser, place, "there is already a parameter '%s'", name.text);
        }
        if (!hz_declare(parser, &name, slot)) {
            return false;
        }
    }
    return true;
}

static bool parse_routine(hz_parser *parser) {
    hz_text_place place = parser->scanner.place;
    hz_name name;
    if (parser->nesting > 0) {
        return hz_refuse(parser, parser->builder.place, "define a routine outside every block");
    }
    if (!parse_new_name(parser, &name)) {
        return false;
    }
    int routine = hz_named_routine(parser, name.text);
    if (!parser->builder.failed && parser->builder.routines.items[routine].entry != HZ_NONE) {
        return hz_refuse(parser, place, "there is already a routine '%s'", name.text);
    }
    int first = parser->first_in_sight = parser->variables.count;
    bool is_read = parse_parameters(parser) && parse_body(parser, routine, first);
    parser->first_in_sight = 0;
    return is_read;
}

// Marks the variables in sight that are named in the block ahead.
static void find_mentions(const hz_parser *parser, bool mentioned[HZ_MAX_SCRIPT_VARIABLES]) {
    hz_scanner ahead = parser->scanner;
    ahead.error = NULL;
    int open = 0;
    do {
        int next = hz_scan_peek(&ahead);
        hz_name word;
        if (next == HZ_SCAN_END) {
            return;
        }
        if (hz_scan_at_quote(&ahead)) {
            hz_scan_quoted(&ahead, word.text, sizeof word.text);
        } else if (!hz_scan_at_word(&ahead)) {
            open += (next == '{') - (next == '}');
            hz_scan_take(&ahead, next);
        } else if (hz_scan_word(&ahead, word.text, sizeof word.text)) {
            for (int i = parser->first_in_sight; i < parser->variables.count; i++) {
                mentioned[i - parser->first_in_sight] |=
                    strcmp(parser->variables.items[i].name.text, word.text) == 0;
            }
        }
    } while (open > 0);
}

bool hz_parse_errand(hz_parser *parser, hz_call_site *call) {
    hz_script_builder *builder = &parser->builder;
    hz_text_place place = parser->scanner.place;
    if (hz_scan_peek(&parser->scanner) != '{') {
        hz_name name;
        return hz_scan_at_word(&parser->scanner)
                   ? parse_new_name(parser, &name) && hz_parse_call(parser, &name, place, call)
                   : hz_scan_expected(&parser->scanner, "a block or a call");
    }
    bool mentioned[HZ_MAX_SCRIPT_VARIABLES] = {0};
    int sight = parser->first_in_sight, first = parser->variables.count;
    if (first > sight) {
        find_mentions(parser, mentioned);
    }
    hz_routine routine = {.own_variables = HZ_OWN_VARIABLES, .name = HZ_NONE};
    *call = (hz_call_site){place, hz_add_routine(builder, routine), 0};
    parser->first_in_sight = first;
    for (int i = sight; i < first; i++) {
        hz_variable taken = parser->variables.items[i];
        if (mentioned[i - sight]) {
            hz_emit(builder, HZ_OP_LOAD, taken.slot, 0);
            if (!hz_declare(parser, &taken.name, call->argument_count++)) {
                return false;
            }
        }
    }
    parser->first_in_sight = sight;
    return parse_body(parser, call->routine, first);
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
        if (!parse_block(parser)) {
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
        if (!parse_block(parser)) {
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
    bool is_read = parse_block(parser);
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
        if (!hz_parse_expression(parser)) {
            return false;
        }
        has_counter = hz_take_word(parser, "as");
        if (has_counter) { // in the place of the times, which go on top
            hz_emit(builder, HZ_OP_LOAD, depth, 0);
            hz_emit_number(builder, 0);
            hz_emit(builder, HZ_OP_STORE, depth, 0);
        }
        hz_emit(builder, HZ_OP_LOAD, builder->draft.depth - 1, 0);
        hz_emit_with(builder, HZ_OP_AT_LEAST, 1);
        skip = hz_emit_op(builder, HZ_OP_JUMP_UNLESS);
    } else if (has_counter) {
        hz_emit_number(builder, 0);
    }
    hz_name name;
    int start = hz_next_place(builder);
    if ((has_counter && !(parse_new_name(parser, &name) && hz_declare(parser, &name, depth))) ||
        !parse_block(parser)) {
        return false;
    }
    if (has_counter) {
        hz_emit(builder, HZ_OP_LOAD, depth, 0);
        hz_emit_with(builder, HZ_OP_ADD, 1);
        hz_emit(builder, HZ_OP_STORE, depth, 0);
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
    return parse_new_name(parser, &name) && hz_expect_sign(parser, "=") &&
           hz_parse_expression(parser) &&
           hz_declare(parser, &name, parser->builder.draft.depth - 1);
}

static bool parse_wait(hz_parser *parser) {
    bool is_read = hz_parse_expression(parser);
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
    {"routine", parse_routine, true},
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

static bool parse_assignment(hz_parser *parser, const char *name, hz_text_place place) {
    int slot = hz_find_variable(parser, name);
    if (slot == HZ_NONE) {
        return hz_refuse(parser, place,
                         hz_is_built_in(name) ? "'%s' can only be read"
                                              : "there is no variable '%s' here; make it with let",
                         name);
    }
    bool is_read = hz_parse_expression(parser);
    hz_emit(&parser->builder, HZ_OP_STORE, slot, 0);
    return is_read;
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
    if (hz_take_sign(parser, "=")) {
        return parse_assignment(parser, name.text, place);
    }
    hz_call_site call;
    if (hz_scan_peek(&parser->scanner) != '(') {
        return hz_refuse(parser, place, "there is no command '%s'; to call a routine, write %s()",
                         name.text, name.text);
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
