// What the parts of the compiler of Hazumi's own script language share. It writes code as it
// reads. Its functions return false on failure, and need the standard floating-point mode.
#ifndef HZ_MOTION_SCRIPT_PARSER_H
#define HZ_MOTION_SCRIPT_PARSER_H

#include "motion/course.h"
#include "motion/script/builder.h"

// A thread's own variables: what its last shot had, in degrees, for `sequence`.
enum { HZ_LAST_DIRECTION, HZ_LAST_SPEED, HZ_OWN_VARIABLES };

typedef struct hz_variable {
    hz_name name;
    int slot; // among its routine's values
} hz_variable;

// A routine may be called before it is defined, so calls are checked at the end.
typedef struct hz_call_site {
    hz_text_place place;
    int routine, argument_count;
} hz_call_site;

typedef enum hz_operand_kind { HZ_ANY_OPERAND, HZ_BARE_NUMBER, HZ_IN_DEGREES } hz_operand_kind;

typedef struct hz_parser {
    hz_scanner scanner;
    hz_script_builder builder;
    const hz_script_def *def;
    int last_line; // of the token before the scanner's
    int nesting;
    hz_operand_kind last_operand;
    HZ_ARRAY(hz_variable) variables;
    int first_in_sight; // the variables before this belong to routines around this one
    HZ_ARRAY(hz_call_site) calls;
    int16_t routine_of_name[HZ_MAX_SCRIPT_NAMES + 1]; // 0, the top level's, for none
} hz_parser;

// tokens.c. Those that take return whether it was there, and those that expect fail if not.
bool hz_take_sign(hz_parser *parser, const char *sign);
bool hz_take_word(hz_parser *parser, const char *word);
bool hz_expect_sign(hz_parser *parser, const char *sign);
bool hz_expect_word(hz_parser *parser, const char *word);
bool hz_expect_name(hz_parser *parser, hz_name *name);  // a word
bool hz_expect_label(hz_parser *parser, hz_name *name); // a word, or text in quotes
bool hz_at_command_end(const hz_parser *parser);
bool hz_nest(hz_parser *parser); // the caller lowers `nesting` again
HZ_PRINTF(3, 4) bool hz_refuse(hz_parser *parser, hz_text_place place, const char *format, ...);

// names.c
int hz_find_variable(const hz_parser *parser, const char *name); // its slot, or HZ_NONE
bool hz_parse_new_name(hz_parser *parser, hz_name *name);        // which is none of the language's
bool hz_declare(hz_parser *parser, const hz_name *name, int slot);
int hz_named_routine(hz_parser *parser, const char *name); // made if it is new
bool hz_parse_call(hz_parser *parser, const hz_name *name, hz_text_place place, hz_call_site *call);
bool hz_check_calls(hz_parser *parser);

// expressions.c. Each leaves one value. An angle is turned from radians into degrees. A count is
// for cutting to a whole number, and is raised by a hair so that rounding does not cost it one.
bool hz_parse_expression(hz_parser *parser);
bool hz_parse_angle(hz_parser *parser);
bool hz_parse_count(hz_parser *parser);
bool hz_parse_pair(hz_parser *parser); // two values, with a comma between them
bool hz_is_built_in(const char *name);

// commands.c
bool hz_parse_script(hz_parser *parser);
bool hz_is_keyword(const char *name);
bool hz_parse_block(hz_parser *parser);

// routines.c. The first reads what follows the word `routine`.
bool hz_parse_routine(hz_parser *parser);

// What a new thread runs: a call, or a block, which takes along the variables that it uses. It
// leaves the arguments on the stack.
bool hz_parse_errand(hz_parser *parser, hz_call_site *call);

// Takes x, y and whole frames from the stack, flies there in that time, and stops.
void hz_emit_trip(hz_script_builder *builder);

// moves.c, follow.c and fire.c: each reads what follows its command's word.
bool hz_parse_speed(hz_parser *parser);
bool hz_parse_direction(hz_parser *parser);
bool hz_parse_turn(hz_parser *parser);
bool hz_parse_velocity(hz_parser *parser);
bool hz_parse_acceleration(hz_parser *parser);
bool hz_parse_home(hz_parser *parser);
bool hz_parse_move(hz_parser *parser);
bool hz_parse_follow(hz_parser *parser);
bool hz_parse_fire(hz_parser *parser);

#endif
