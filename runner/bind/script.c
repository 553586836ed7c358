#include "bind/script.h"

#include "bind/bindings.h"
#include "bind/pattern.h"
#include "game.h"
#include "script/class.h"
#include "script/texts.h"

#include <hazumi/bulletml.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct text {
    const char *bytes;
    size_t size;
} text;

typedef struct script_object {
    hz_script *script;
} script_object;

// What either language is compiled from.
typedef struct script_def {
    text text;
    bool is_in_source; // at its own lines of one of the game's texts
    int text_number;   // of that
    const hz_named_pattern *patterns;
    int pattern_count;
    bool is_bulletml;
    float speed;
    bool y_up;
} script_def;

static const object_class SCRIPT_CLASS;

static int fail_script(lua_State *L, const script_def *def, const hz_error *error) {
    game_text file;
    get_text(L, def->text_number, &file);
    if (!def->is_in_source && error->line > 0) {
        fail_with(L, "line %d, column %d of the text: %s", error->line, error->column,
                  error->message);
    }
    if (!def->is_in_source) {
        fail_with(L, "%s", error->message);
    }
    if (error->line > 0) {
        lua_pushfstring(L, "%s:%d: %s (column %d)", file.name, error->line, error->message,
                        error->column);
    } else {
        lua_pushfstring(L, "%s:1: %s", file.name, error->message);
    }
    return lua_error(L);
}

const char *push_placed_failure(lua_State *L, const hz_error *failure) {
    char *rest;
    game_text file;
    get_text(L, (int)strtol(failure->message + 1, &rest, 10), &file);
    return lua_pushfstring(L, "%s%s", file.name, rest);
}

static const hz_script *push_compiled(lua_State *L, script_def def) {
    char number[16];
    (void)snprintf(number, sizeof number, "@%d", def.text_number);
    const char *bytes = def.text.size > 0 ? def.text.bytes : "",
               *name = def.is_in_source ? number : NULL;
    script_object *self = push_object(L, &SCRIPT_CLASS, &(script_object){0}, 0);
    hz_error error;
    if (def.is_bulletml) {
        hz_bulletml_def given = {bytes, def.text.size, name, def.speed, .y_up = def.y_up};
        given.allocator = library_allocator(L);
        self->script = hz_bulletml_compile(&given, &error);
    } else {
        hz_script_def given = {bytes, def.text.size, name, def.patterns,
                               .pattern_count = def.pattern_count};
        given.allocator = library_allocator(L);
        self->script = hz_script_create(&given, &error);
    }
    if (!self->script) {
        explain_shortage(&game_of(L)->limits.memory, &error);
        fail_script(L, &def, &error);
    }
    return self->script;
}

// Lua gives a long string plain line feeds, whatever the file has.
static bool stands_at(const char *at, const char *end, text wanted) {
    for (size_t i = 0; i < wanted.size; i++, at++) {
        at += end - at > 1 && at[0] == '\r' && at[1] == '\n';
        if (at == end || *at != wanted.bytes[i]) {
            return false;
        }
    }
    return at < end && *at != '\0' && strchr("]\"'", *at);
}

// Where the text is written out in a Lua file, it is moved to that line and column, so that
// messages give the file's own. The moved text is left on the stack.
static void place_in_lua(lua_State *L, script_def *def, const game_text *source) {
    const char *at = source->text, *end = at + source->size;
    int lines = 0, columns = 0;
    for (; at < end && !stands_at(at, end, def->text); at++) {
        lines += *at == '\n';
        columns = *at == '\n' ? 0 : columns + ((*at & 0xc0) != 0x80);
    }
    def->is_in_source = at < end && def->text.size > 0;
    if (def->is_in_source) {
        luaL_Buffer moved;
        luaL_buffinit(L, &moved);
        for (int i = 0; i < lines + columns; i++) {
            luaL_addchar(&moved, i < lines ? '\n' : ' ');
        }
        luaL_addlstring(&moved, def->text.bytes, def->text.size);
        luaL_pushresult(&moved);
        def->text.bytes = lua_tolstring(L, -1, &def->text.size);
    }
}

static void place_in_source(lua_State *L, script_def *def) {
    game_text file;
    for (int i = 0; !def->is_in_source && get_text(L, i, &file); i++) {
        def->text_number = i;
        def->is_in_source =
            file.size == def->text.size && memcmp(file.text, def->text.bytes, file.size) == 0;
        if (!def->is_in_source && (i == 0 || ends_with(file.name, ".lua"))) {
            place_in_lua(L, def, &file);
        }
    }
}

// XML begins with a bracket, past its byte-order mark, its spaces, and the zeros of UTF-16.
static bool is_xml(const game_source *source) {
    size_t i = 0;
    while (i < source->size && strchr(" \t\r\n\xEF\xBB\xBF\xFF\xFE", source->text[i])) {
        i++;
    }
    return ends_with(source->name, ".xml") || (i < source->size && source->text[i] == '<');
}

void push_source_as_script(lua_State *L) {
    const game_source *source = &game_of(L)->source;
    push_compiled(L,
                  (script_def){{source->text, source->size}, true, .is_bulletml = is_xml(source)});
}

static void take_text(lua_State *L, int index, const char *name, void *value) {
    if (lua_type(L, index) != LUA_TSTRING) {
        fail_type(L, index, name, "a string");
    }
    text *read = value;
    read->bytes = lua_tolstring(L, index, &read->size);
}

// The array and the Patterns are left on the stack.
static void take_patterns(lua_State *L, int index, const char *name, void *value) {
    script_def *def = value;
    int count = count_named(L, index, name, "a table of patterns by name");
    hz_named_pattern *patterns = lua_newuserdatauv(L, (size_t)count * sizeof *patterns, 0);
    lua_newtable(L);
    for (lua_pushnil(L); next_in_order(L, index); def->pattern_count++) {
        const char *key = lua_tostring(L, -2);
        patterns[def->pattern_count] = (hz_named_pattern){key, read_pattern(L, lua_gettop(L), key)};
        lua_rawseti(L, -3, def->pattern_count + 1);
    }
    def->patterns = patterns;
}

static const value_type TEXT = {sizeof(text), take_text, give_nothing};
static const value_type PATTERNS = {0, take_patterns, give_nothing};

static const field SCRIPT_DEF_FIELDS[] = {
    {"text", REQUIRED, &TEXT, offsetof(script_def, text), NULL},
    {"patterns", GIVEN, &PATTERNS, 0, NULL},
    {0},
};

static const field BULLETML_DEF_FIELDS[] = {
    {"text", REQUIRED, &TEXT, offsetof(script_def, text), NULL},
    {"speed", GIVEN, &POSITIVE, offsetof(script_def, speed), NULL},
    {"y_up", GIVEN, &BOOLEAN, offsetof(script_def, y_up), NULL},
    {0},
};

static const object_class SCRIPT_DEF = {"ScriptDef", sizeof(script_def), SCRIPT_DEF_FIELDS, NULL};
static const object_class BULLETML_DEF = {"BulletmlDef", sizeof(script_def), BULLETML_DEF_FIELDS,
                                          NULL};

// From text, or from a table of fields.
static const hz_script *push_new(lua_State *L, int index, const char *name,
                                 const object_class *type) {
    script_def def = {.is_bulletml = type == &BULLETML_DEF};
    if (lua_istable(L, index)) {
        read_fields(L, index, type, &def, 0);
    } else {
        take_text(L, index, name, &def.text);
    }
    luaL_checkstack(L, LUA_MINSTACK, NULL);
    place_in_source(L, &def);
    return push_compiled(L, def);
}

static int make_script(lua_State *L) {
    lua_settop(L, 1);
    push_new(L, 1, "the text", &SCRIPT_DEF);
    return 1;
}

static int make_bulletml(lua_State *L) {
    lua_settop(L, 1);
    push_new(L, 1, "the text", &BULLETML_DEF);
    return 1;
}

// Puts a Script in the place of text.
static void take_script(lua_State *L, int index, const char *name, void *value) {
    if (lua_type(L, index) == LUA_TSTRING) {
        int top = lua_gettop(L);
        push_new(L, index, name, &SCRIPT_DEF);
        lua_replace(L, index);
        lua_settop(L, top);
    }
    const script_object *self = read_object(L, index, name, &SCRIPT_CLASS);
    *(const hz_script **)value = self->script;
}

const value_type SCRIPT = {sizeof(void *), take_script, NULL};

static int collect_script(lua_State *L) {
    script_object *self = read_self(L, &SCRIPT_CLASS);
    hz_script_destroy(self->script);
    self->script = NULL;
    return 0;
}

static void push_names(lua_State *L, const script_object *self,
                       const char *(*name_at)(const hz_script *script, int index)) {
    lua_newtable(L);
    for (int i = 0; name_at(self->script, i); i++) {
        lua_pushstring(L, name_at(self->script, i));
        append(L);
    }
}

static void push_swarm_names(lua_State *L, const void *self) {
    push_names(L, self, hz_script_swarm_name);
}

static void push_signal_names(lua_State *L, const void *self) {
    push_names(L, self, hz_script_signal_name);
}

static const field FIELDS[] = {
    {"swarm_names", COMPUTED(push_swarm_names)},
    {"signal_names", COMPUTED(push_signal_names)},
    {0},
};

static const luaL_Reg METHODS[] = {{"__gc", collect_script}, {0}};
static const object_class SCRIPT_CLASS = {"Script", sizeof(script_object), FIELDS, METHODS};

void open_script(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"script", make_script}, {"bulletml", make_bulletml}, {0}};
    open_class(L, &SCRIPT_CLASS);
    open_class(L, &SCRIPT_DEF);
    open_class(L, &BULLETML_DEF);
    set_functions(L, "hz", FUNCTIONS);
}
