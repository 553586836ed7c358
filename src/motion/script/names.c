// A script's variables and routines.
#include "motion/script/parser.h"

#include "base/check.h"

int hz_find_variable(const hz_parser *parser, const char *name) {
    for (int i = parser->variables.count - 1; i >= parser->first_in_sight; i--) {
        if (strcmp(parser->variables.items[i].name.text, name) == 0) {
            return parser->variables.items[i].slot;
        }
    }
    return HZ_NONE;
}

bool hz_parse_new_name(hz_parser *parser, hz_name *name) {
    hz_text_place place = parser->scanner.place;
    if (!hz_expect_name(parser, name)) {
        return false;
    }
    return !(hz_is_keyword(name->text) || hz_is_built_in(name->text)) ||
           hz_refuse(parser, place, "'%s' is a word of the language; choose another name",
                     name->text);
}

bool hz_declare(hz_parser *parser, const hz_name *name, int slot) {
    if (parser->variables.count - parser->first_in_sight >= HZ_MAX_SCRIPT_VARIABLES) {
        return hz_fail_at(parser->scanner.error, HZ_OVER_LIMIT, parser->builder.place,
                          "too many variables; the limit is %d at once", HZ_MAX_SCRIPT_VARIABLES);
    }
    return HZ_PUSH(parser->builder.allocator, parser->variables, (hz_variable){*name, slot}) ||
           hz_fail_memory(parser->scanner.error);
}

// Until it is defined, a routine has no entry.
int hz_named_routine(hz_parser *parser, const char *name) {
    hz_script_builder *builder = &parser->builder;
    int number = hz_add_name(builder, name);
    if (parser->routine_of_name[number] == 0) {
        hz_routine routine = {.entry = HZ_NONE, .own_variables = HZ_OWN_VARIABLES, .name = number};
        parser->routine_of_name[number] = (int16_t)hz_add_routine(builder, routine);
    }
    return parser->routine_of_name[number];
}

bool hz_parse_call(hz_parser *parser, const hz_name *name, hz_text_place place,
                   hz_call_site *call) {
    *call = (hz_call_site){place, hz_named_routine(parser, name->text), 0};
    if (!hz_expect_sign(parser, "(")) {
        return false;
    }
    for (; !hz_take_sign(parser, ")"); call->argument_count++) {
        if (call->argument_count > 0 && !hz_take_sign(parser, ",")) {
            return hz_scan_expected(&parser->scanner, "',' or ')'");
        }
        if (!hz_parse_expression(parser)) {
            return false;
        }
    }
    return HZ_PUSH(parser->builder.allocator, parser->calls, *call) ||
           hz_fail_memory(parser->scanner.error);
}

bool hz_check_calls(hz_parser *parser) {
    const hz_script_builder *builder = &parser->builder;
    for (int i = 0; i < parser->calls.count && !builder->failed; i++) {
        hz_call_site call = parser->calls.items[i];
        const hz_routine *routine = &builder->routines.items[call.routine];
        const char *name = builder->names.items[routine->name].text;
        if (routine->entry == HZ_NONE) {
            return hz_refuse(parser, call.place, "there is no routine '%s'", name);
        }
        if (routine->parameters != call.argument_count) {
            return hz_refuse(parser, call.place, "'%s' takes %d argument%s, not %d", name,
                             routine->parameters, routine->parameters == 1 ? "" : "s",
                             call.argument_count);
        }
    }
    return true;
}
