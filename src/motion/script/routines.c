// The routines that a script defines, and the blocks that new threads run.
#include "motion/script/parser.h"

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
    bool is_read = hz_parse_block(parser);
    hz_close_routine(builder, outer);
    hz_land_jump(builder, jump);
    parser->first_in_sight = outer_first;
    parser->variables.count = first;
    return is_read;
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
        if (!hz_parse_new_name(parser, &name)) {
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

bool hz_parse_routine(hz_parser *parser) {
    hz_text_place place = parser->scanner.place;
    hz_name name;
    if (parser->nesting > 0) {
        return hz_refuse(parser, parser->builder.place, "define a routine outside every block");
    }
    if (!hz_parse_new_name(parser, &name)) {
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
        // Each further comment that is never closed would be followed to the end of the text.
        if (next == HZ_SCAN_END || (next == '/' && hz_scan_take_all(&ahead, "/*"))) {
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
                   ? hz_parse_new_name(parser, &name) && hz_parse_call(parser, &name, place, call)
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
            hz_emit_load(builder, taken.slot);
            if (!hz_declare(parser, &taken.name, call->argument_count++)) {
                return false;
            }
        }
    }
    parser->first_in_sight = sight;
    return parse_body(parser, call->routine, first);
}
