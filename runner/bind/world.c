#include "bind/world.h"

#include "bind/actions.h"
#include "bind/bindings.h"
#include "bind/body.h"
#include "bind/color.h"
#include "bind/contact.h"
#include "bind/emitter.h"
#include "bind/hook.h"
#include "bind/joint.h"
#include "bind/query.h"
#include "bind/vec2.h"
#include "game.h"
#include "model/director.h"
#include "model/plan.h"
#include "model/state.h"
#include "paint/canvas.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

// With this many pixels to a metre, things from 5 to 500 pixels have the sizes that suit the
// solver.
static const float DEFAULT_UNITS_PER_METER = 50;

// The record of both the game and hz.world.
typedef struct world_record {
    hz_world_def def;
    hz_world_counts counts;
    hz_vec2 size;
    hz_rect playfield;
    float eye_distance;
    color background;
} world_record;

static const object_class GAME_CLASS, WORLD_CLASS;

// The registry holds the game, and its title, under these keys.
static const char THE_GAME = 0, THE_TITLE = 0;

hz_world *world_of(lua_State *L) {
    hz_world *world = game_of(L)->world;
    if (!world) {
        fail_with(L, "there is no world before hz.game is called; do this in a run or an on_start");
    }
    return world;
}

hz_world *self_world(lua_State *L) {
    read_self(L, &WORLD_CLASS);
    return world_of(L);
}

void check_is_game(lua_State *L, int index) {
    const game_state *game = game_of(L);
    if (!game->world || !test_object(L, index, &GAME_CLASS)) {
        lua_pushfstring(L, "%s:%d: the file must end with `return hz.game { ... }`",
                        game->source.name, game->file == game->source.name ? game->line : 1);
        lua_error(L);
    }
}

void call_game_handler(lua_State *L, const char *name) {
    lua_rawgetp(L, LUA_REGISTRYINDEX, &THE_GAME);
    int game = lua_gettop(L);
    if (push_kept(L, game, name) == LUA_TFUNCTION) {
        lua_pushvalue(L, game);
        lua_call(L, 1, 0);
    }
    lua_settop(L, game - 1);
}

// A step that is past the budget for crowds has been played all the same. A script's has a line.
static bool is_of_crowd(const hz_error *error) {
    return error->status == HZ_OVER_LIMIT && error->line == 0 &&
           strcmp(error->function, "hz_world_step") == 0;
}

static void hear_failure(const hz_error *error, void *context) {
    game_state *game = context;
    if (is_of_crowd(error)) {
        if (!game->was_crowded) {
            (void)fprintf(stderr, "%s:%d: warning: in frame %" PRId64 ": %s\n", game->file,
                          game->line, game->frame, error->message);
        }
        game->was_crowded = true;
    } else if (game->failure.status == HZ_OK) {
        game->failure = *error;
        explain_shortage(&game->limits.memory, &game->failure);
    }
}

static hz_rect fit_playfield(lua_State *L, world_record *self) {
    hz_rect *area = &self->playfield;
    if (isnan(area->min.x)) {
        *area = (hz_rect){{0, 0}, self->size};
    }
    if (area->min.x < 0 || area->min.y < 0 || area->max.x > self->size.x ||
        area->max.y > self->size.y || area->max.x - area->min.x < 1 ||
        area->max.y - area->min.y < 1) {
        fail_with(L, "playfield must lie within the size, %d by %d, and not be empty",
                  (int)self->size.x, (int)self->size.y);
    }
    return *area;
}

static void note_caller(lua_State *L) {
    static const char THE_FILE = 0; // in the registry
    game_state *game = game_of(L);
    lua_Debug caller;
    game->file = game->source.name;
    if (!lua_getstack(L, 1, &caller) || !lua_getinfo(L, "Sl", &caller)) {
        return;
    }
    game->line = caller.currentline;
    if (caller.source[0] == '@' && strcmp(caller.source + 1, game->file) != 0) {
        game->file = lua_pushstring(L, caller.source + 1);
        lua_rawsetp(L, LUA_REGISTRYINDEX, &THE_FILE);
    }
}

static int make_game(lua_State *L) {
    game_state *game = game_of(L);
    if (game->world) {
        fail_with(L, "it was already called on line %d; a file is one game", game->line);
    }
    const world_record defaults = {
        .def = {.frame_time = 1,
                .units_per_meter = DEFAULT_UNITS_PER_METER,
                .bounce_threshold = -1,
                .threads = game->options ? (int)game->options->threads : 1,
                .allocator = library_allocator(L),
                .on_error = hear_failure,
                .error_context = game},
        .size = {800, 600},
        .eye_distance = 500,
        .playfield = {{NAN, NAN}, {NAN, NAN}},
        .background = {16, 18, 28, 255},
    };
    lua_settop(L, 1);
    world_record *self = push_object(L, &GAME_CLASS, &defaults, 0);
    read_fields(L, 1, &GAME_CLASS, self, 2);
    float threshold = self->def.bounce_threshold;
    self->def.bounce_threshold = threshold < 0 ? 0 : really(threshold);
    choose_first_stage(L, 2);
    game->eye_distance = self->eye_distance;
    game->playfield = fit_playfield(L, self);
    game->stages.world_def = self->def;
    create_stage_world(L);

    note_caller(L);
    game->width = (int)self->size.x;
    game->height = (int)self->size.y;
    game->stage->background = game->stages.background = self->background;
    lua_pushvalue(L, 2);
    lua_pushvalue(L, 2);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &THE_GAME);
    return 1;
}

static int quit(lua_State *L) {
    game_of(L)->quit = true;
    return 0;
}

static void take_title(lua_State *L, int index, const char *name, void *value) {
    (void)value;
    const char *title = read_text(L, index, name);
    lua_pushvalue(L, index);
    lua_rawsetp(L, LUA_REGISTRYINDEX, &THE_TITLE);
    game_of(L)->title = title;
}

static void give_title(lua_State *L, const void *value) {
    (void)value;
    lua_pushstring(L, game_of(L)->title);
}

static void take_size(lua_State *L, int index, const char *name, void *value) {
    *(hz_vec2 *)value = read_pixel_size(L, index, name, MAX_CANVAS_SIDE);
}

static const value_type TITLE = {0, take_title, give_title};
static const value_type SIZE = {sizeof(hz_vec2), take_size, give_vec2};

static void load_background(lua_State *L, void *self) {
    ((world_record *)self)->background = game_of(L)->stage->background;
}

static void store_background(lua_State *L, void *self, const field *changed) {
    (void)changed;
    game_of(L)->stage->background = ((const world_record *)self)->background;
}

static void load_settings(lua_State *L, void *self) {
    const hz_world *world = world_of(L);
    hz_world_def *def = &((world_record *)self)->def;
    def->gravity = hz_world_gravity(world);
    def->frame_time = hz_world_frame_time(world);
    def->substeps = hz_world_substeps(world);
    def->units_per_meter = hz_world_units_per_meter(world);
    def->bounce_threshold = hz_world_bounce_threshold(world);
    def->no_sleep = hz_world_no_sleep(world);
}

static void load_counts(lua_State *L, void *self) {
    ((world_record *)self)->counts = hz_world_counts_of(world_of(L));
}

#define SETTING(name, member, setter)                                                              \
    static void store_##name(lua_State *L, void *self, const field *changed) {                     \
        (void)changed;                                                                             \
        setter(world_of(L), ((const world_record *)self)->def.member);                             \
    }                                                                                              \
    static const field_link name = {load_settings, store_##name}

SETTING(GRAVITY, gravity, hz_world_set_gravity);
SETTING(FRAME_TIME, frame_time, hz_world_set_frame_time);
SETTING(SUBSTEPS, substeps, hz_world_set_substeps);
SETTING(BOUNCE_THRESHOLD, bounce_threshold, hz_world_set_bounce_threshold);
SETTING(NO_SLEEP, no_sleep, hz_world_set_no_sleep);
static const field_link UNITS = {load_settings, NULL};
static const field_link COUNTS = {load_counts, NULL};
static const field_link BACKGROUND = {load_background, store_background};

static void push_frame(lua_State *L, const void *self) {
    (void)self;
    lua_pushinteger(L, game_of(L)->frame);
}

static int world_hash(lua_State *L) {
    char text[17];
    (void)snprintf(text, sizeof text, "%016" PRIx64, hz_world_hash(self_world(L)));
    lua_pushstring(L, text);
    return 1;
}

static void append_if_alive(lua_State *L, hz_body handle) {
    const body_object *body = push_enrolled(L, &BODY_CLASS, handle.id);
    if (body && !body->destroyed) {
        append(L);
    } else {
        lua_pop(L, 1);
    }
}

static int world_bodies(lua_State *L) {
    const hz_world *world = self_world(L);
    bool takes_all = lua_isnoneornil(L, 2);
    uint64_t groups = 0;
    if (!takes_all) {
        GROUPS.read(L, 2, "group", &groups);
    }
    lua_newtable(L);
    for (hz_body body = {0}; (body = takes_all ? hz_world_next_body(world, body)
                                               : hz_world_next_body_in(world, body, groups))
                                 .id;) {
        append_if_alive(L, body);
    }
    return 1;
}

static int world_moved_bodies(lua_State *L) {
    hz_bodies moved = hz_world_moved_bodies(self_world(L));
    lua_newtable(L);
    for (int i = 0; i < moved.count; i++) {
        append_if_alive(L, moved.items[i]);
    }
    return 1;
}

static int world_contacts(lua_State *L) {
    push_contact_list(L, hz_world_contacts(self_world(L)));
    return 1;
}

#define AT(member) offsetof(world_record, member)

// clang-format off
#define SETTING_FIELDS                                                                             \
    {"gravity", LIVE, &VEC2, AT(def.gravity), &GRAVITY},                                           \
    {"frame_time", LIVE, &POSITIVE, AT(def.frame_time), &FRAME_TIME},                              \
    {"substeps", LIVE, &COUNT, AT(def.substeps), &SUBSTEPS},                                       \
    {"bounce_threshold", LIVE, &NOT_NEGATIVE, AT(def.bounce_threshold), &BOUNCE_THRESHOLD},        \
    {"no_sleep", LIVE, &BOOLEAN, AT(def.no_sleep), &NO_SLEEP},                                     \
    {"contact_hook", LIVE, &CONTACT_HOOK, 0, NULL},                                                \
    {"units_per_meter", FIXED, &POSITIVE, AT(def.units_per_meter), &UNITS}
// clang-format on

static const field GAME_FIELDS[] = {
    SETTING_FIELDS,
    {"title", LIVE, &TITLE, 0, NULL},
    {"size", FIXED, &SIZE, AT(size), NULL},
    {"playfield", FIXED, &RECT, AT(playfield), NULL},
    {"background", LIVE, &COLOR, AT(background), &BACKGROUND},
    {"actions", LIVE, &ACTIONS, 0, NULL},
    {"eye_distance", FIXED, &POSITIVE, AT(eye_distance), NULL},
    {"state", GIVEN, &STATE, 0, NULL},
    {"stages", GIVEN, &STAGES, 0, NULL},
    {"start", FIXED, &ANY_VALUE, 0, NULL},
    {"on_start", FIXED, &FUNCTION, 0, NULL},
    {"on_frame", LIVE, &FUNCTION, 0, NULL},
    {"user_data", LIVE, &ANY_VALUE, 0, NULL},
    {"frame", COMPUTED(push_frame)},
    {0},
};

static const field WORLD_FIELDS[] = {
    SETTING_FIELDS,
    {"frames", READ, &TOTAL, AT(counts.frames), &COUNTS},
    {"body_count", READ, &INTEGER, AT(counts.bodies), &COUNTS},
    {"sleeping_body_count", READ, &INTEGER, AT(counts.sleeping_bodies), &COUNTS},
    {"collider_count", READ, &INTEGER, AT(counts.colliders), &COUNTS},
    {"contact_count", READ, &INTEGER, AT(counts.contacts), &COUNTS},
    {"joint_count", READ, &INTEGER, AT(counts.joints), &COUNTS},
    {"swarm_count", READ, &INTEGER, AT(counts.swarms), &COUNTS},
    {"bullet_count", READ, &INTEGER, AT(counts.bullets), &COUNTS},
    {"laser_count", READ, &INTEGER, AT(counts.lasers), &COUNTS},
    {"emitter_count", READ, &INTEGER, AT(counts.emitters), &COUNTS},
    {0},
};

static const luaL_Reg WORLD_METHODS[] = {
    {"bodies", world_bodies},
    {"moved_bodies", world_moved_bodies},
    {"contacts", world_contacts},
    {"signals", world_signals},
    {"joints", world_joints},
    {"hash", world_hash},
    QUERY_METHODS,
    {0},
};

static const object_class GAME_CLASS = {"Game", sizeof(world_record), GAME_FIELDS, NULL};
static const object_class WORLD_CLASS = {"World", sizeof(world_record), WORLD_FIELDS,
                                         WORLD_METHODS};

void open_world(lua_State *L) {
    static const luaL_Reg FUNCTIONS[] = {{"game", make_game}, {"quit", quit}, {0}};
    game_of(L)->title = "Hazumi";
    open_class(L, &GAME_CLASS);
    open_class(L, &WORLD_CLASS);
    set_functions(L, "hz", FUNCTIONS);
    push_object(L, &WORLD_CLASS, &(world_record){0}, 0);
    lua_setfield(L, -2, "world");
}
