// hz.tune and hz.note.
#include "bind/bindings.h"
#include "bind/sound.h"
#include "digest.h"
#include "game.h"
#include "sound/instruments.h"
#include "sound/notation.h"

#include <string.h>

enum { SLOWEST = 10, FASTEST = 2000, DRUM_CHANNEL = 10, EXCERPT = 12 };

typedef struct tune_def {
    float tempo, volume;
} tune_def;

typedef struct note_def {
    int channel, program, key, velocity, length; // the program is from 0
} note_def;

// A tune's other fields are the instruments, whose values it reads from the table itself.
static field TUNE_FIELDS[2 + INSTRUMENT_COUNT + 1] = {
    {"tempo", GIVEN, &POSITIVE, offsetof(tune_def, tempo), NULL},
    {"volume", GIVEN, &VOLUME, offsetof(tune_def, volume), NULL},
};

static const object_class TUNE_CLASS = {"TuneDef", sizeof(tune_def), TUNE_FIELDS, NULL};

// Leaves the texts on the stack.
static void add_parts(lua_State *L, int program, score *written) {
    const char *name = INSTRUMENT_NAMES[program];
    int type = push_given(L, 1, name), texts = lua_gettop(L);
    if (type == LUA_TNIL) {
        lua_pop(L, 1);
        return;
    }
    bool is_list = type == LUA_TTABLE && lua_rawlen(L, texts) > 0;
    for (lua_Unsigned i = 1; i <= (is_list ? lua_rawlen(L, texts) : 1); i++) {
        luaL_checkstack(L, LUA_MINSTACK, NULL);
        if ((is_list ? lua_rawgeti(L, texts, (lua_Integer)i) : type) != LUA_TSTRING) {
            fail_type(L, -1, name, "a string of notes, or a list of them");
        }
        if (written->part_count == CHANNEL_COUNT) {
            fail_with(L, "a tune has at most %d parts", CHANNEL_COUNT);
        }
        tune_part *part = &written->parts[written->part_count++];
        part->program = program;
        part->text = lua_tolstring(L, -1, &part->size);
    }
}

static _Noreturn void fail_notation(lua_State *L, const score *written, notation_fault fault) {
    if (fault.part < 0) {
        fail_with(L, "%s", fault.message);
    }
    const tune_part *part = &written->parts[fault.part];
    const char *at = part->text + fault.offset;
    size_t size = strcspn(at, "\r\n");
    size = size < EXCERPT ? size : EXCERPT;
    while (size > 0 && (at[size] & 0xC0) == 0x80) { // within a character of UTF-8
        size--;
    }
    fail_with(L, "%s, at character %I, \"%s\": %s", INSTRUMENT_NAMES[part->program],
              (lua_Integer)fault.offset + 1, lua_pushlstring(L, at, size), fault.message);
}

static int make_tune(lua_State *L) {
    tune_def def = {.tempo = 120, .volume = 1};
    read_fields(L, 1, &TUNE_CLASS, &def, 0);
    if (def.tempo < SLOWEST || def.tempo > FASTEST) {
        fail_with(L, "tempo is %f; it must be from %d to %d", (double)def.tempo, SLOWEST, FASTEST);
    }
    score written = {.tempo = def.tempo};
    for (int program = 0; program < INSTRUMENT_COUNT; program++) {
        add_parts(L, program, &written);
    }
    sound_data measured;
    notation_fault fault = read_score(&written, &measured, NULL);
    if (fault.message) {
        fail_notation(L, &written, fault);
    }
    sound_data *tune = lua_newuserdatauv(L, sizeof *tune + measured.size, 0);
    read_score(&written, tune, (midi_note *)(tune + 1));
    int32_t times[] = {tune->length, tune->loop_start};
    tune->id =
        digest_bytes(digest_bytes(EMPTY_DIGEST, times, sizeof times), tune->data, tune->size);
    game_of(L)->sound.has_notes = true;
    wrap_sound(L, def.volume);
    return 1;
}

static void take_channel(lua_State *L, int index, const char *name, void *value) {
    *(int *)value = read_integer(L, index, name, 1, CHANNEL_COUNT);
}

static void take_program(lua_State *L, int index, const char *name, void *value) {
    if (lua_type(L, index) != LUA_TSTRING) {
        *(int *)value = read_integer(L, index, name, 1, DRUMS) - 1;
        return;
    }
    for (int program = 0; program < INSTRUMENT_COUNT; program++) {
        if (strcmp(lua_tostring(L, index), INSTRUMENT_NAMES[program]) == 0) {
            *(int *)value = program;
            return;
        }
    }
    lua_newtable(L);
    for (int program = 0; program < INSTRUMENT_COUNT; program++) {
        lua_pushboolean(L, true);
        lua_setfield(L, -2, INSTRUMENT_NAMES[program]);
    }
    fail_unknown(L, "instrument", index, -1);
}

static void take_key(lua_State *L, int index, const char *name, void *value) {
    int key = lua_type(L, index) == LUA_TSTRING ? key_named(lua_tostring(L, index))
                                                : read_integer(L, index, name, 0, HIGHEST_KEY);
    if (key < 0) {
        fail_type(L, index, name, "a number or a name such as \"c4\" or \"f#5\"");
    }
    *(int *)value = key;
}

static void take_velocity(lua_State *L, int index, const char *name, void *value) {
    *(int *)value = read_integer(L, index, name, 1, HIGHEST_VELOCITY);
}

static void take_length(lua_State *L, int index, const char *name, void *value) {
    *(int *)value = read_integer(L, index, name, 1, LONGEST_SOUND / SAMPLES_PER_FRAME);
}

#define NOTE_FIELD(name, access, reader, member)                                                   \
    {                                                                                              \
        name, access, &(const value_type){sizeof(int), reader, give_integer},                      \
            offsetof(note_def, member), NULL                                                       \
    }

static const field NOTE_FIELDS[] = {
    NOTE_FIELD("channel", GIVEN, take_channel, channel),
    NOTE_FIELD("program", GIVEN, take_program, program),
    NOTE_FIELD("note", REQUIRED, take_key, key),
    NOTE_FIELD("velocity", GIVEN, take_velocity, velocity),
    NOTE_FIELD("length", GIVEN, take_length, length),
    {0},
};

static const object_class NOTE_CLASS = {"NoteDef", sizeof(note_def), NOTE_FIELDS, NULL};

static int play_note(lua_State *L) {
    note_def def = {.channel = 1, .velocity = 100, .length = FRAMES_PER_SECOND / 4};
    read_fields(L, 1, &NOTE_CLASS, &def, 0);
    midi_note single = {.length = def.length * SAMPLES_PER_FRAME,
                        .channel = (uint8_t)(def.channel - 1),
                        .program = (uint8_t)(def.channel == DRUM_CHANNEL ? DRUMS : def.program),
                        .key = (uint8_t)def.key,
                        .velocity = (uint8_t)def.velocity};
    game_of(L)->sound.has_notes = true;
    soundtrack_add(&game_of(L)->sound, (cue){.single = single});
    return 0;
}

static const luaL_Reg FUNCTIONS[] = {{"tune", make_tune}, {"note", play_note}, {0}};

void open_tune(lua_State *L) {
    static const value_type PART = {0, NULL, give_integer};
    for (int program = 0; program < INSTRUMENT_COUNT; program++) {
        TUNE_FIELDS[2 + program] = (field){INSTRUMENT_NAMES[program], GIVEN, &PART, 0, NULL};
    }
    open_class(L, &TUNE_CLASS);
    open_class(L, &NOTE_CLASS);
    set_functions(L, "hz", FUNCTIONS);
}
