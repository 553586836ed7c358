// How a body, a swarm, a laser or a backdrop is drawn. The record needs no world and may be copied
// along with its owner's kept values, which hold what it points to.
#ifndef RUNNER_BIND_APPEARANCE_H
#define RUNNER_BIND_APPEARANCE_H

#include "art/fonts.h"
#include "bind/color.h"
#include "bind/sprite.h"
#include "bind/vec2.h"

enum { MAX_TRAIL = 120 }; // frames

typedef struct animation {
    const sprite *art; // or NULL
    int64_t since;     // the stage's frame in which it began
} animation;

typedef struct appearance {
    int layer;
    float z;        // larger is farther, and drawn first
    uint64_t birth; // counts up through the game
    bool is_visible, is_on_screen, is_additive;
    color tint;
    float alpha;
    hz_vec2 offset, scale;
    hz_vec2 stretch; // multiplies the whole look, its offset too, along its owner's axes
    int trail, trail_step;
    animation sprite;

    const char *text; // or NULL
    font *typeface;   // NULL for the default
    float text_size;
    int align; // three rows of three, from the top left
} appearance;

// clang-format off
#define NEW_APPEARANCE                                                                             \
    {.is_visible = true, .tint = {255, 255, 255, 255}, .alpha = 1, .scale = {1, 1},                \
     .stretch = {1, 1}, .trail_step = 2, .text_size = 16, .align = 4}

// The rows for a record with a member `appearance`. Each list has those before it.
#define BLEND_FIELDS(record)                                                                       \
    {"layer", LIVE, &INTEGER, offsetof(record, appearance.layer), NULL},                           \
    {"visible", LIVE, &BOOLEAN, offsetof(record, appearance.is_visible), NULL},                    \
    {"tint", LIVE, &COLOR, offsetof(record, appearance.tint), NULL},                               \
    {"alpha", LIVE, &OPACITY, offsetof(record, appearance.alpha), NULL},                           \
    {"additive", LIVE, &BOOLEAN, offsetof(record, appearance.is_additive), NULL}

#define SPRITE_FIELDS(record)                                                                      \
    BLEND_FIELDS(record),                                                                          \
    {"sprite", LIVE, &ANIMATION, offsetof(record, appearance.sprite), NULL},                       \
    {"scale", LIVE, &SCALE_FACTORS, offsetof(record, appearance.scale), NULL}

#define MOVER_FIELDS(record, trail_link)                                                           \
    SPRITE_FIELDS(record),                                                                         \
    {"offset", LIVE, &VEC2, offsetof(record, appearance.offset), NULL},                            \
    {"trail", LIVE, &TRAIL_LENGTH, offsetof(record, appearance.trail), trail_link},                \
    {"trail_step", LIVE, &COUNT, offsetof(record, appearance.trail_step), NULL}

#define APPEARANCE_FIELDS(record, trail_link)                                                      \
    MOVER_FIELDS(record, trail_link),                                                              \
    {"on_screen", LIVE, &BOOLEAN, offsetof(record, appearance.is_on_screen), NULL},                \
    {"text", LIVE, &TEXT, offsetof(record, appearance.text), NULL},                                \
    {"font", LIVE, &FONT, offsetof(record, appearance.typeface), NULL},                            \
    {"text_size", LIVE, &POSITIVE, offsetof(record, appearance.text_size), NULL},                  \
    {"align", LIVE, &ALIGNMENT, offsetof(record, appearance.align), NULL}
// clang-format on

extern const value_type OPACITY, SCALE_FACTORS, TRAIL_LENGTH, ANIMATION, TEXT, FONT, ALIGNMENT;

// Its owner comes into the stage in play: it takes its place in the order, and its animation
// starts.
void begin_appearance(lua_State *L, appearance *looks);

#endif
