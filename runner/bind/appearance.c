#include "bind/appearance.h"

#include "art/typeset.h"
#include "encoding.h"
#include "game.h"

#include <lauxlib.h>

#include <math.h>

void begin_appearance(lua_State *L, appearance *looks) {
    game_state *game = game_of(L);
    looks->birth = ++game->births;
    looks->sprite.since = game->stage->frame;
}

// A fade that overshoots by a rounding error is no mistake.
static void take_opacity(lua_State *L, int index, const char *name, void *value) {
    *(float *)value = fminf(fmaxf(read_number(L, index, name), 0), 1);
}

static void take_scale(lua_State *L, int index, const char *name, void *value) {
    if (lua_istable(L, index) || lua_isuserdata(L, index)) {
        *(hz_vec2 *)value = read_vec2(L, index, name);
    } else {
        float factor = read_number(L, index, name);
        *(hz_vec2 *)value = (hz_vec2){factor, factor};
    }
}

static void give_scale(lua_State *L, const void *value) {
    const hz_vec2 *scale = value;
    (scale->x == scale->y ? &NUMBER : &VEC2)->push(L, value);
}

static void take_trail(lua_State *L, int index, const char *name, void *value) {
    *(int *)value = read_integer(L, index, name, 0, MAX_TRAIL);
}

static void take_animation(lua_State *L, int index, const char *name, void *value) {
    animation *playing = value;
    const sprite *art = lua_isnil(L, index) ? NULL : read_sprite(L, index, name);
    if (art != playing->art) {
        *playing = (animation){art, game_of(L)->stage->frame};
    }
}

// A number becomes its text, in its place on the stack.
static void take_text(lua_State *L, int index, const char *name, void *value) {
    if (!lua_isnil(L, index) && !lua_isstring(L, index)) {
        fail_type(L, index, name, "a string or a number");
    }
    size_t size = 0;
    const char *text = lua_tolstring(L, index, &size);
    if (size > MAX_TEXT_BYTES) {
        fail_with(L, "%s is %I bytes long; it may be up to %d", name, (lua_Integer)size,
                  MAX_TEXT_BYTES);
    }
    size_t sound = text ? length_of_sound_text(text, size) : 0;
    if (sound < size) {
        fail_with(L,
                  "%s is not UTF-8 text at byte %I; to cut a string, find the place with "
                  "utf8.offset",
                  name, (lua_Integer)sound + 1);
    }
    *(const char **)value = text;
}

static void take_font(lua_State *L, int index, const char *name, void *value) {
    *(font **)value = lua_isnil(L, index) ? NULL : load_font(L, read_file_name(L, index, name));
}

static const char *const ALIGNMENTS[] = {"top_left",     "top",   "top_right",   "left",
                                         "center",       "right", "bottom_left", "bottom",
                                         "bottom_right", NULL};

static void take_alignment(lua_State *L, int index, const char *name, void *value) {
    *(int *)value = read_choice(L, index, name, ALIGNMENTS);
}

static void give_alignment(lua_State *L, const void *value) {
    lua_pushstring(L, ALIGNMENTS[*(const int *)value]);
}

const value_type OPACITY = {sizeof(float), take_opacity, give_number};
const value_type SCALE_FACTORS = {sizeof(hz_vec2), take_scale, give_scale};
const value_type TRAIL_LENGTH = {sizeof(int), take_trail, give_integer};
const value_type ANIMATION = {sizeof(animation), take_animation, NULL};
const value_type TEXT = {sizeof(const char *), take_text, NULL};
const value_type FONT = {sizeof(font *), take_font, NULL};
const value_type ALIGNMENT = {sizeof(int), take_alignment, give_alignment};
