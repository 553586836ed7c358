// string.find, match, gmatch and gsub, on the runner's matcher.
#include "guard/limits.h"
#include "stdlib/matcher.h"
#include "stdlib/replace.h"

#include <lualib.h>

#include <string.h>

enum { SUBJECT = 1, PATTERN, REPLACEMENT }; // on the stack
enum { SHORT_PATTERN = 32 };                // bytes

typedef struct search {
    matcher matcher;
    bool is_anchored;
    pattern_item room[SHORT_PATTERN];
} search;

static span read_span(lua_State *L, int index) {
    size_t length;
    const char *text = luaL_checklstring(L, index, &length);
    return (span){text, text + length};
}

static size_t length_of(span text) {
    return (size_t)(text.end - text.start);
}

// Where the optional position at `index` is in the subject, or NULL if it is beyond the end.
static const char *read_start(lua_State *L, int index, span subject) {
    lua_Integer position = luaL_optinteger(L, index, 1), length = subject.end - subject.start;
    if (position > length + 1) {
        return NULL;
    }
    return position > 0                          ? subject.start + position - 1
           : position < 0 && position >= -length ? subject.end + position
                                                 : subject.start;
}

// The items of a long pattern are left on the stack.
static void prepare_search(lua_State *L, search *self) {
    span subject = read_span(L, SUBJECT), pattern = read_span(L, PATTERN);
    self->is_anchored = *pattern.start == '^';
    pattern.start += self->is_anchored;
    pattern_item *items = length_of(pattern) <= SHORT_PATTERN
                              ? self->room
                              : lua_newuserdatauv(L, length_of(pattern) * sizeof *items, 0);
    prepare_matcher(&self->matcher, subject, pattern, items);
}

static bool search_from(lua_State *L, search *self, const char *start, const char *shunned_end) {
    const char *last = self->is_anchored ? start : self->matcher.subject.end;
    return find_match(L, &self->matcher, start, last, shunned_end);
}

static int push_captures(lua_State *L, const matcher *found, int at_least) {
    int count = found->capture_count > at_least ? found->capture_count : at_least;
    luaL_checkstack(L, count, "too many captures");
    for (int i = 0; i < count; i++) {
        push_capture(L, found, i);
    }
    return count;
}

static int push_failure(lua_State *L) {
    luaL_pushfail(L);
    return 1;
}

static int push_bounds(lua_State *L, span subject, span part) {
    lua_pushinteger(L, part.start - subject.start + 1);
    lua_pushinteger(L, part.end - subject.start);
    return 2;
}

static bool is_plain(span pattern) {
    for (const char *at = pattern.start; at < pattern.end; at++) {
        if (*at && strchr("^$*+?.([%-", *at)) {
            return false;
        }
    }
    return true;
}

static int find_plain(lua_State *L, span subject, span text, const char *at) {
    size_t length = length_of(text);
    for (; length <= (size_t)(subject.end - at); at++) {
        at = length > 0 ? memchr(at, *text.start, (size_t)(subject.end - at) - length + 1) : at;
        if (!at) {
            break;
        }
        if (memcmp(at, text.start, length) == 0) {
            return push_bounds(L, subject, (span){at, at + length});
        }
        charge_steps(L, 1 + length / 64);
    }
    return push_failure(L);
}

static int find(lua_State *L) {
    span subject = read_span(L, SUBJECT), pattern = read_span(L, PATTERN);
    const char *start = read_start(L, 3, subject);
    if (!start) {
        return push_failure(L);
    }
    if (lua_toboolean(L, 4) || is_plain(pattern)) {
        return find_plain(L, subject, pattern, start);
    }
    search self;
    prepare_search(L, &self);
    if (!search_from(L, &self, start, NULL)) {
        return push_failure(L);
    }
    push_bounds(L, subject, self.matcher.match);
    return 2 + push_captures(L, &self.matcher, 0);
}

static int match(lua_State *L) {
    const char *start = read_start(L, 3, read_span(L, SUBJECT));
    search self;
    prepare_search(L, &self);
    bool is_found = start && search_from(L, &self, start, NULL);
    return is_found ? push_captures(L, &self.matcher, 1) : push_failure(L);
}

typedef struct match_series {
    matcher matcher;
    const char *next, *last_end; // either may be NULL
    pattern_item items[];
} match_series;

// Its upvalues are the subject, the pattern and the series.
static int next_match(lua_State *L) {
    match_series *self = lua_touserdata(L, lua_upvalueindex(3));
    matcher *found = &self->matcher;
    if (!self->next || !find_match(L, found, self->next, found->subject.end, self->last_end)) {
        return 0;
    }
    self->next = self->last_end = found->match.end;
    return push_captures(L, found, 1);
}

static int gmatch(lua_State *L) {
    span subject = read_span(L, SUBJECT), pattern = read_span(L, PATTERN);
    const char *start = read_start(L, 3, subject);
    lua_settop(L, PATTERN);
    match_series *self =
        lua_newuserdatauv(L, sizeof *self + length_of(pattern) * sizeof *self->items, 0);
    prepare_matcher(&self->matcher, subject, pattern, self->items);
    self->next = start;
    self->last_end = NULL;
    lua_pushcclosure(L, next_match, 3);
    return 1;
}

static void add_span(luaL_Buffer *result, span text) {
    luaL_addlstring(result, text.start, length_of(text));
}

static void add_template(lua_State *L, const matcher *found, luaL_Buffer *result) {
    span rest = read_span(L, REPLACEMENT);
    charge_steps(L, length_of(rest));
    for (const char *mark; (mark = memchr(rest.start, '%', length_of(rest)));
         rest.start = mark + 2) {
        add_span(result, (span){rest.start, mark});
        if (mark[1] == '%') {
            luaL_addchar(result, '%');
        } else if (mark[1] == '0') {
            add_span(result, found->match);
        } else if (mark[1] >= '1' && mark[1] <= '9') {
            push_capture(L, found, mark[1] - '1');
            luaL_addvalue(result);
        } else {
            luaL_error(L, "invalid use of '%%' in replacement string");
        }
    }
    add_span(result, rest);
}

// What a function or a table gives for the match.
static void add_answer(lua_State *L, const matcher *found, luaL_Buffer *result) {
    if (lua_isfunction(L, REPLACEMENT)) {
        lua_pushvalue(L, REPLACEMENT);
        lua_call(L, push_captures(L, found, 1), 1);
    } else {
        push_capture(L, found, 0);
        lua_gettable(L, REPLACEMENT);
    }
    if (lua_isstring(L, -1)) {
        luaL_addvalue(result);
    } else if (lua_toboolean(L, -1)) {
        luaL_error(L, "invalid replacement value (a %s)", luaL_typename(L, -1));
    } else {
        lua_pop(L, 1);
        add_span(result, found->match);
    }
}

static int gsub(lua_State *L) {
    span rest = read_span(L, SUBJECT);
    lua_Integer most = luaL_optinteger(L, 4, LUA_MAXINTEGER), count = 0;
    bool is_template = lua_isstring(L, REPLACEMENT);
    luaL_argexpected(L,
                     is_template || lua_isfunction(L, REPLACEMENT) || lua_istable(L, REPLACEMENT),
                     REPLACEMENT, "string/function/table");
    search self;
    prepare_search(L, &self);
    most = self.is_anchored && most > 1 ? 1 : most;

    luaL_Buffer result;
    luaL_buffinit(L, &result);
    for (; count < most && search_from(L, &self, rest.start, count > 0 ? rest.start : NULL);
         count++) {
        add_span(&result, (span){rest.start, self.matcher.match.start});
        (is_template ? add_template : add_answer)(L, &self.matcher, &result);
        rest.start = self.matcher.match.end;
    }
    add_span(&result, rest);
    luaL_pushresult(&result);
    lua_pushinteger(L, count);
    return 2;
}

void replace_string_searches(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {
        {"find", find}, {"match", match}, {"gmatch", gmatch}, {"gsub", gsub}, {0}};
    replace_functions(L, LUA_STRLIBNAME, FUNCTIONS);
}
