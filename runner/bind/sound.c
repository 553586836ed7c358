// hz.sound, hz.music and hz.volume.
#include "bind/sound.h"

#include "bind/bindings.h"
#include "digest.h"
#include "files.h"
#include "game.h"
#include "sound/inspect.h"

#include <math.h>

enum { WIDEST_PITCH = 48 };

// Private tables: the files by name, and the Sounds that the soundtrack points into by their place.
static const char FILES = 0, ANCHORS = 0;
enum { FIRST_LOOP_ANCHOR = MAX_CUES, MUSIC_ANCHOR = MAX_CUES + MAX_LOOPS };

typedef struct sound_object {
    const sound_data *source;
    float volume;
} sound_object;

typedef struct music_options {
    manner how;
    int fade;
} music_options;

static const object_class SOUND_CLASS, PLAY_CLASS, MUSIC_CLASS;

static float read_between(lua_State *L, int index, const char *name, int low, int high) {
    float number = read_number(L, index, name);
    if (number < (float)low || number > (float)high) {
        fail_with(L, "%s is %s; it must be from %d to %d", name, luaL_tolstring(L, index, NULL),
                  low, high);
    }
    return number;
}

static void take_volume(lua_State *L, int index, const char *name, void *value) {
    *(float *)value = read_between(L, index, name, 0, 1);
}

// Games work it out from positions, which may lie off the screen.
static void take_pan(lua_State *L, int index, const char *name, void *value) {
    *(float *)value = fminf(fmaxf(read_number(L, index, name), -1), 1);
}

static void take_pitch(lua_State *L, int index, const char *name, void *value) {
    *(float *)value = read_between(L, index, name, -WIDEST_PITCH, WIDEST_PITCH);
}

const value_type VOLUME = {sizeof(float), take_volume, give_number};
static const value_type PAN = {sizeof(float), take_pan, give_number};
static const value_type PITCH = {sizeof(float), take_pitch, give_number};

void wrap_sound(lua_State *L, float volume) {
    push_object(L, &SOUND_CLASS, &(sound_object){lua_touserdata(L, -1), volume}, 0);
    lua_insert(L, -2);
    keep(L, lua_gettop(L) - 1, "source");
}

// Pushes the file's sound_data, which keeps its name and its bytes.
static void load_sound_file(lua_State *L, int name) {
    sound_data *file = lua_newuserdatauv(L, sizeof *file, 2);
    *file = (sound_data){.file = lua_tostring(L, name)};
    file->data = push_game_file(L, file->file, &file->size);
    lua_setiuservalue(L, -2, 1);
    lua_pushvalue(L, name);
    lua_setiuservalue(L, -2, 2);
    const char *fault = inspect_sound_file(file);
    if (fault) {
        fail_with(L, "cannot play '%s': %s", file->file, fault);
    }
    file->id = digest_bytes(EMPTY_DIGEST, file->data, file->size);

    push_private_table(L, &FILES);
    lua_pushvalue(L, -2);
    lua_setfield(L, -2, file->file);
    lua_pop(L, 1);
    file->next_file = game_of(L)->sound.new_files;
    game_of(L)->sound.new_files = file;
}

static int make_sound(lua_State *L) {
    const char *name = read_text(L, 1, "file");
    float volume = lua_isnoneornil(L, 2) ? 1 : read_between(L, 2, "volume", 0, 1);
    push_private_table(L, &FILES);
    if (lua_getfield(L, -1, name) == LUA_TNIL) {
        load_sound_file(L, 1);
    }
    wrap_sound(L, volume);
    return 1;
}

// Keeps the first argument alive, until another takes its place.
static void anchor(lua_State *L, int place) {
    push_private_table(L, &ANCHORS);
    lua_pushvalue(L, 1);
    lua_rawseti(L, -2, place + 1);
    lua_pop(L, 1);
}

static void add_cue(lua_State *L, cue next) {
    soundtrack *track = &game_of(L)->sound;
    if (track->cue_count < MAX_CUES) {
        anchor(L, track->cue_count);
    }
    soundtrack_add(track, next);
}

static void set_loop(lua_State *L, cue loop) {
    soundtrack *track = &game_of(L)->sound;
    int place = soundtrack_find_loop(track, loop.source);
    place = place < 0 ? soundtrack_find_loop(track, NULL) : place;
    if (place < 0) {
        fail_with(L, "%d sounds are looping already; stop one first", MAX_LOOPS);
    }
    anchor(L, FIRST_LOOP_ANCHOR + place);
    track->loops[place] = loop;
}

static int sound_play(lua_State *L) {
    const sound_object *self = read_self(L, &SOUND_CLASS);
    cue next = {.source = self->source, .how.volume = 1};
    if (!lua_isnoneornil(L, 2)) {
        read_fields(L, 2, &PLAY_CLASS, &next.how, 0);
    }
    next.how.volume *= self->volume;
    (next.how.loop ? set_loop : add_cue)(L, next);
    return 0;
}

static int sound_stop(lua_State *L) {
    const sound_object *self = read_self(L, &SOUND_CLASS);
    soundtrack *track = &game_of(L)->sound;
    int place = soundtrack_find_loop(track, self->source);
    if (place >= 0) {
        track->loops[place] = (cue){0};
    }
    add_cue(L, (cue){.source = self->source, .stops = true});
    return 0;
}

static int set_music(lua_State *L) {
    lua_settop(L, 2);
    const sound_object *piece =
        lua_isnil(L, 1) ? &(sound_object){0} : read_object(L, 1, "music", &SOUND_CLASS);
    music_options options = {.how = {.volume = 1, .loop = true}};
    if (!lua_isnil(L, 2)) {
        read_fields(L, 2, &MUSIC_CLASS, &options, 0);
    }
    options.how.volume *= piece->volume;
    anchor(L, MUSIC_ANCHOR);
    cue next = {.source = piece->source, .how = options.how};
    soundtrack_set_music(&game_of(L)->sound, next, options.fade);
    return 0;
}

static void push_length(lua_State *L, const void *record) {
    const sound_object *self = record;
    lua_pushinteger(L, (self->source->length + SAMPLES_PER_FRAME - 1) / SAMPLES_PER_FRAME);
}

static void load_volumes(lua_State *L, void *self) {
    *(volumes *)self = game_of(L)->sound.volume;
}

static void store_volumes(lua_State *L, void *self, const field *changed) {
    (void)changed;
    game_of(L)->sound.volume = *(const volumes *)self;
}

static const field_link SOUNDTRACK = {load_volumes, store_volumes};

static const field SOUND_FIELDS[] = {
    {"volume", READ | WRITE, &VOLUME, offsetof(sound_object, volume), NULL},
    {"length", COMPUTED(push_length)},
    {0},
};

static const field PLAY_FIELDS[] = {
    {"volume", GIVEN, &VOLUME, offsetof(manner, volume), NULL},
    {"pan", GIVEN, &PAN, offsetof(manner, pan), NULL},
    {"pitch", GIVEN, &PITCH, offsetof(manner, pitch), NULL},
    {"loop", GIVEN, &BOOLEAN, offsetof(manner, loop), NULL},
    {0},
};

static const field MUSIC_FIELDS[] = {
    {"volume", GIVEN, &VOLUME, offsetof(music_options, how.volume), NULL},
    {"loop", GIVEN, &BOOLEAN, offsetof(music_options, how.loop), NULL},
    {"fade", GIVEN, &NATURAL, offsetof(music_options, fade), NULL},
    {0},
};

static const field VOLUMES_FIELDS[] = {
    {"master", READ | WRITE, &VOLUME, offsetof(volumes, master), &SOUNDTRACK},
    {"effects", READ | WRITE, &VOLUME, offsetof(volumes, effects), &SOUNDTRACK},
    {"music", READ | WRITE, &VOLUME, offsetof(volumes, music), &SOUNDTRACK},
    {0},
};

static const luaL_Reg METHODS[] = {{"play", sound_play}, {"stop", sound_stop}, {0}};
static const luaL_Reg FUNCTIONS[] = {{"sound", make_sound}, {"music", set_music}, {0}};

static const object_class SOUND_CLASS = {"Sound", sizeof(sound_object), SOUND_FIELDS, METHODS};
static const object_class PLAY_CLASS = {"PlayDef", sizeof(manner), PLAY_FIELDS, NULL};
static const object_class MUSIC_CLASS = {"MusicDef", sizeof(music_options), MUSIC_FIELDS, NULL};
static const object_class VOLUMES_CLASS = {"Volumes", sizeof(volumes), VOLUMES_FIELDS, NULL};

void open_sound(lua_State *L) {
    open_class(L, &SOUND_CLASS);
    open_class(L, &PLAY_CLASS);
    open_class(L, &MUSIC_CLASS);
    open_class(L, &VOLUMES_CLASS);
    set_functions(L, "hz", FUNCTIONS);
    game_of(L)->sound.volume = (volumes){1, 1, 1};
    push_object(L, &VOLUMES_CLASS, &game_of(L)->sound.volume, 0);
    lua_setfield(L, -2, "volume");
}
