// Lua's string patterns (section 6.4.1 of its manual), matched under the limit on instructions.
// Lua's own matcher cannot be stopped, and a short pattern can keep it busy for years.
#ifndef RUNNER_STDLIB_MATCHER_H
#define RUNNER_STDLIB_MATCHER_H

#include <lua.h>

#include <stdbool.h>
#include <stdint.h>

enum { MAX_CAPTURES = 32 };

typedef struct span {
    const char *start, *end;
} span;

// One item of a pattern. A pattern has no alternatives, so the part of the subject that each item
// has taken is all that backtracking needs to know.
typedef struct pattern_item {
    uint8_t kind;
    char repeat; // one of * + - ?, or 0
    span text;   // in the pattern; of a fault, its message
    span taken;
} pattern_item;

typedef struct matcher {
    span subject;
    pattern_item *items;
    int item_count, capture_count;
    struct {
        int open, close; // items. They are the same for a position; close is -1 if there is none
    } captures[MAX_CAPTURES];
    span match;
    uint64_t steps; // not yet charged
} matcher;

// `items` has room for one item for each byte of the pattern. A ^ is an ordinary character here.
void prepare_matcher(matcher *self, span subject, span pattern, pattern_item *items);

// Tries each start from `first` to `last` in the subject, and passes over a match that would end at
// `shunned_end`, which may be NULL. Raises the fault of a pattern when it comes to it.
bool find_match(lua_State *L, matcher *self, const char *first, const char *last,
                const char *shunned_end);

// Of the last match, from 0. The first of a pattern with none is the whole match.
void push_capture(lua_State *L, const matcher *self, int capture);

#endif
