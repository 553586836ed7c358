#include "stdlib/matcher.h"

#include "guard/limits.h"

#include <lauxlib.h>

#include <ctype.h>
#include <string.h>

enum item_kind { LITERAL, ANY, CLASS, SET, MARK, BALANCE, FRONTIER, COPY, END, FAULT };
enum { STEPS_PER_CHARGE = 1 << 14 };

static pattern_item make_item(enum item_kind kind, const char *start, const char *end) {
    return (pattern_item){.kind = (uint8_t)kind, .text = {start, end}};
}

static pattern_item fault(const char *message) {
    return make_item(FAULT, message, NULL);
}

// These read the item at `at`. Its text ends where the next begins, but for a repeat.

static pattern_item read_set(enum item_kind kind, const char *at, const char *end) {
    const char *first = at + 1 + (at + 1 < end && at[1] == '^');
    for (const char *next = first; next < end; next += *next == '%' && next + 1 < end ? 2 : 1) {
        if (*next == ']' && next > first) {
            return make_item(kind, at, next + 1);
        }
    }
    return fault("malformed pattern (missing ']')");
}

static pattern_item read_escape(const matcher *self, const char *at, const char *end) {
    if (at + 1 == end) {
        return fault("malformed pattern (ends with '%')");
    }
    if (at[1] == 'b') {
        return end - at < 4 ? fault("malformed pattern (missing arguments to '%b')")
                            : make_item(BALANCE, at + 2, at + 4);
    }
    if (at[1] == 'f') {
        return at + 2 < end && at[2] == '[' ? read_set(FRONTIER, at + 2, end)
                                            : fault("missing '[' after '%f' in pattern");
    }
    if (isdigit((unsigned char)at[1])) {
        int capture = at[1] - '1';
        bool is_closed =
            capture >= 0 && capture < self->capture_count && self->captures[capture].close >= 0;
        return is_closed ? make_item(COPY, at + 1, at + 2)
                         : fault("invalid capture index in pattern");
    }
    return make_item(CLASS, at + 1, at + 2);
}

static pattern_item open_capture(matcher *self, const char *at, const char *end) {
    if (self->capture_count == MAX_CAPTURES) {
        return fault("too many captures");
    }
    bool is_position = at + 1 < end && at[1] == ')';
    self->captures[self->capture_count].open = self->item_count;
    self->captures[self->capture_count++].close = is_position ? self->item_count : -1;
    return make_item(MARK, at, at + 1 + is_position);
}

static pattern_item close_capture(matcher *self, const char *at) {
    for (int i = self->capture_count - 1; i >= 0; i--) {
        if (self->captures[i].close < 0) {
            self->captures[i].close = self->item_count;
            return make_item(MARK, at, at + 1);
        }
    }
    return fault("invalid pattern capture");
}

static pattern_item read_item(matcher *self, const char *at, const char *end) {
    switch (*at) {
    case '(':
        return open_capture(self, at, end);
    case ')':
        return close_capture(self, at);
    case '%':
        return read_escape(self, at, end);
    case '[':
        return read_set(SET, at, end);
    case '.':
        return make_item(ANY, at, at + 1);
    default:
        return make_item(*at == '$' && at + 1 == end ? END : LITERAL, at, at + 1);
    }
}

void prepare_matcher(matcher *self, span subject, span pattern, pattern_item *items) {
    self->subject = subject;
    self->items = items;
    self->item_count = self->capture_count = 0;
    self->steps = (uint64_t)(pattern.end - pattern.start);
    for (const char *at = pattern.start; at && at < pattern.end; self->item_count++) {
        pattern_item *item = &items[self->item_count];
        *item = read_item(self, at, pattern.end);
        at = item->text.end;
        if (item->kind <= SET && at < pattern.end && *at && strchr("*+-?", *at)) {
            item->repeat = *at++;
        }
    }
}

static bool is_in_class(int byte, int letter) {
    static int (*const TESTS[26])(int) = {
        ['a' - 'a'] = isalpha, ['c' - 'a'] = iscntrl,  ['d' - 'a'] = isdigit, ['g' - 'a'] = isgraph,
        ['l' - 'a'] = islower, ['p' - 'a'] = ispunct,  ['s' - 'a'] = isspace, ['u' - 'a'] = isupper,
        ['w' - 'a'] = isalnum, ['x' - 'a'] = isxdigit,
    };
    int small = letter | 0x20;
    if (small == 'z') { // from Lua 5.1, and still honoured
        return (byte == 0) == (letter == small);
    }
    if (small < 'a' || small > 'z' || !TESTS[small - 'a']) {
        return byte == letter;
    }
    return (TESTS[small - 'a'](byte) != 0) == (letter == small);
}

static bool is_in_set(matcher *self, int byte, span set) {
    const unsigned char *at = (const unsigned char *)set.start + 1;
    const unsigned char *last = (const unsigned char *)set.end - 1;
    bool is_negated = *at == '^', is_listed = false;
    self->steps += (uint64_t)(last - at);
    for (at += is_negated; at < last && !is_listed;) {
        int length = *at == '%' ? 2 : at[1] == '-' && at + 2 < last ? 3 : 1;
        is_listed = length == 2 ? is_in_class(byte, at[1]) : byte >= *at && byte <= at[length - 1];
        at += length;
    }
    return is_listed != is_negated;
}

static void charge(lua_State *L, matcher *self) {
    charge_steps(L, self->steps);
    self->steps = 0;
}

static inline bool accepts(lua_State *L, matcher *self, const pattern_item *item, const char *at) {
    if (++self->steps > STEPS_PER_CHARGE) {
        charge(L, self);
    }
    if (at == self->subject.end) {
        return false;
    }
    switch (item->kind) {
    case LITERAL:
        return *at == *item->text.start;
    case CLASS:
        return is_in_class((unsigned char)*at, (unsigned char)*item->text.start);
    case SET:
        return is_in_set(self, (unsigned char)*at, item->text);
    default:
        return true;
    }
}

// These give the end of an item's first try at `at`, or NULL.

static const char *take_characters(lua_State *L, matcher *self, const pattern_item *item,
                                   const char *at) {
    if (item->repeat == '-') {
        return at;
    }
    if (!accepts(L, self, item, at)) {
        return item->repeat == '*' || item->repeat == '?' ? at : NULL;
    }
    do {
        at++;
    } while ((item->repeat == '*' || item->repeat == '+') && accepts(L, self, item, at));
    return at;
}

static const char *take_balanced(matcher *self, const char *pair, const char *at) {
    if (at == self->subject.end || *at != pair[0]) {
        return NULL;
    }
    size_t depth = 1;
    for (at++; at < self->subject.end && depth > 0; at++, self->steps++) {
        depth = *at == pair[1] ? depth - 1 : depth + (*at == pair[0]);
    }
    return depth == 0 ? at : NULL;
}

static const char *take_frontier(matcher *self, span set, const char *at) {
    int before = at > self->subject.start ? (unsigned char)at[-1] : 0;
    int after = at < self->subject.end ? (unsigned char)*at : 0;
    return !is_in_set(self, before, set) && is_in_set(self, after, set) ? at : NULL;
}

static span captured(const matcher *self, int capture) {
    return (span){self->items[self->captures[capture].open].taken.start,
                  self->items[self->captures[capture].close].taken.start};
}

static bool is_a_position(const matcher *self, int capture) {
    return self->captures[capture].open == self->captures[capture].close;
}

static const char *take_copy(matcher *self, int capture, const char *at) {
    span original = captured(self, capture);
    size_t length = (size_t)(original.end - original.start);
    self->steps += length / 8;
    bool is_copy = !is_a_position(self, capture) && length <= (size_t)(self->subject.end - at) &&
                   memcmp(at, original.start, length) == 0;
    return is_copy ? at + length : NULL;
}

static const char *take(lua_State *L, matcher *self, const pattern_item *item, const char *at) {
    switch (item->kind) {
    case MARK:
        return at;
    case BALANCE:
        return take_balanced(self, item->text.start, at);
    case FRONTIER:
        return take_frontier(self, item->text, at);
    case COPY:
        return take_copy(self, *item->text.start - '1', at);
    case END:
        return at == self->subject.end ? at : NULL;
    case FAULT:
        luaL_error(L, "%s", item->text.start);
        return NULL;
    default:
        return take_characters(L, self, item, at);
    }
}

// The end of the item's next try, or NULL if it has none left.
static const char *retake(lua_State *L, matcher *self, const pattern_item *item) {
    span taken = item->taken;
    if (item->repeat == '-') {
        return accepts(L, self, item, taken.end) ? taken.end + 1 : NULL;
    }
    return item->repeat && taken.end - taken.start > (item->repeat == '+') ? taken.end - 1 : NULL;
}

// The end of the match that begins at `at`, or NULL.
static const char *match_at(lua_State *L, matcher *self, const char *at) {
    for (int i = 0; i < self->item_count; i++) {
        if (++self->steps > STEPS_PER_CHARGE) {
            charge(L, self);
        }
        self->items[i].taken.start = at;
        at = take(L, self, &self->items[i], at);
        while (!at) {
            if (--i < 0) {
                return NULL;
            }
            at = retake(L, self, &self->items[i]);
        }
        self->items[i].taken.end = at;
    }
    return at;
}

bool find_match(lua_State *L, matcher *self, const char *first, const char *last,
                const char *shunned_end) {
    bool is_found = false;
    for (; first <= last && !is_found; first++) {
        self->match = (span){first, match_at(L, self, first)};
        is_found = self->match.end && self->match.end != shunned_end;
    }
    charge(L, self);
    return is_found;
}

void push_capture(lua_State *L, const matcher *self, int capture) {
    if (capture > 0 && capture >= self->capture_count) {
        luaL_error(L, "invalid capture index %%%d in replacement string", capture + 1);
    }
    if (self->capture_count > 0 && self->captures[capture].close < 0) {
        luaL_error(L, "unfinished capture");
    }
    span text = self->capture_count > 0 ? captured(self, capture) : self->match;
    if (self->capture_count > 0 && is_a_position(self, capture)) {
        lua_pushinteger(L, text.start - self->subject.start + 1);
    } else {
        lua_pushlstring(L, text.start, (size_t)(text.end - text.start));
    }
}
