// The words and signs of a script, and where its commands end.
#include "motion/script/parser.h"

#include <stdarg.h>
#include <stdio.h>

bool hz_take_sign(hz_parser *parser, const char *sign) {
    int line = parser->scanner.place.line;
    bool is_there = hz_scan_take_all(&parser->scanner, sign);
    parser->last_line = is_there ? line : parser->last_line;
    return is_there;
}

bool hz_take_word(hz_parser *parser, const char *word) {
    hz_scanner ahead = parser->scanner;
    hz_name found;
    ahead.error = NULL;
    if (hz_scan_peek(&ahead) != word[0] || !hz_scan_word(&ahead, found.text, sizeof found.text) ||
        strcmp(found.text, word) != 0) {
        return false;
    }
    return hz_take_sign(parser, word);
}

static bool fail_expecting(hz_parser *parser, const char *token) {
    char quoted[16];
    (void)snprintf(quoted, sizeof quoted, "'%s'", token);
    return hz_scan_expected(&parser->scanner, quoted);
}

bool hz_expect_sign(hz_parser *parser, const char *sign) {
    return hz_take_sign(parser, sign) || fail_expecting(parser, sign);
}

bool hz_expect_word(hz_parser *parser, const char *word) {
    return hz_take_word(parser, word) || fail_expecting(parser, word);
}

bool hz_expect_name(hz_parser *parser, hz_name *name) {
    parser->last_line = parser->scanner.place.line;
    return hz_scan_word(&parser->scanner, name->text, sizeof name->text);
}

bool hz_expect_label(hz_parser *parser, hz_name *name) {
    hz_text_place place = parser->scanner.place;
    if (!hz_scan_at_quote(&parser->scanner)) {
        return hz_expect_name(parser, name);
    }
    parser->last_line = place.line;
    return hz_scan_quoted(&parser->scanner, name->text, sizeof name->text) &&
           (name->text[0] != '\0' || hz_refuse(parser, place, "this name is empty"));
}

bool hz_at_command_end(const hz_parser *parser) {
    int next = hz_scan_peek(&parser->scanner);
    return parser->scanner.place.line > parser->last_line || next == HZ_SCAN_END || next == ';' ||
           next == '}';
}

bool hz_nest(hz_parser *parser) {
    return ++parser->nesting <= HZ_MAX_SCRIPT_NESTING ||
           hz_fail_at(parser->scanner.error, HZ_OVER_LIMIT, parser->scanner.place,
                      "this is nested too deeply; the limit is %d", HZ_MAX_SCRIPT_NESTING);
}

bool hz_refuse(hz_parser *parser, hz_text_place place, const char *format, ...) {
    char message[sizeof parser->scanner.error->message];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    return hz_fail_at(parser->scanner.error, HZ_BAD_ARGUMENT, place, "%s", message);
}
