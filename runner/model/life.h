// What makes a body an object of a game: its kind, health and lifetime, what it does at the arena's
// edge, its depth, and what it is attached to.
#ifndef RUNNER_MODEL_LIFE_H
#define RUNNER_MODEL_LIFE_H

#include "model/chain.h"
#include "script/class.h"

#include <hazumi/hazumi.h>

#include <math.h>

struct body_object;

typedef enum edge_rule { EDGE_NONE, EDGE_VANISH, EDGE_STOP, EDGE_WRAP, EDGE_BOUNCE } edge_rule;
typedef enum ending_cause { BY_CALL, BY_HEALTH, BY_LIFETIME, BY_EDGE, BY_PARENT } ending_cause;

typedef struct life {
    struct kind_object *kind; // NULL for a body of hz.body. Kinds last as long as the game
    int place;                // in the stage's roster, from 1; 0 if it is not in that
    int64_t birth, end;       // in the stage's steps; an end of 0 is none
    int lifetime;             // loaded when it is wanted
    double health;            // NaN for none
    bool has_on_frame, is_ending;
    bool is_untold; // its handlers are yet to hear of its end
    ending_cause cause;
    chain_link links[CHAIN_SORTS];
    chain children;

    edge_rule edge;
    float margin;   // NaN for its own size
    hz_rect extent; // of its first shape, in its own frame

    float z;         // from its parent's, if it has one
    float depth;     // from the plane of the bullets
    float descent;   // how much its track added to that in the last step
    float thickness; // NaN for the width of its shape
    bool is_far;     // it does not reach that plane

    hz_track *track; // that it follows, if it is attached or has more than two dimensions
    struct body_object *parent;
    hz_pose aim;        // where the step is expected to leave it
    hz_pose plain_aim;  // the same from its velocity alone
    int64_t aimed_step; // that those are for
} life;

#define NEW_LIFE                                                                                   \
    { .health = (double)NAN, .margin = NAN, .thickness = NAN }

extern const value_type HEALTH, EDGE_RULE, LENGTH_OR_NIL, FRAME_HANDLER, PARENT;
extern const field_link HEALTH_LINK, LIFETIME_LINK, ROSTER_LINK, DEPTH_LINK;

void push_kind_of_body(lua_State *L, const void *self);
void push_age(lua_State *L, const void *self);
void push_children(lua_State *L, const void *self);

// The rows of Body.
// clang-format off
#define LIFE_FIELDS                                                                                \
    {"health", LIVE, &HEALTH, offsetof(body_object, life.health), &HEALTH_LINK},                   \
    {"lifetime", LIVE, &NATURAL, offsetof(body_object, life.lifetime), &LIFETIME_LINK},            \
    {"edge", LIVE, &EDGE_RULE, offsetof(body_object, life.edge), &ROSTER_LINK},                    \
    {"margin", LIVE, &LENGTH_OR_NIL, offsetof(body_object, life.margin), &ROSTER_LINK},            \
    {"z", LIVE, &NUMBER, offsetof(body_object, life.z), &DEPTH_LINK},                              \
    {"thickness", LIVE, &LENGTH_OR_NIL, offsetof(body_object, life.thickness), &DEPTH_LINK},       \
    {"parent", LIVE, &PARENT, 0, NULL},                                                            \
    {"on_frame", LIVE, &FRAME_HANDLER, offsetof(body_object, life.has_on_frame), &ROSTER_LINK},    \
    {"on_death", LIVE, &FUNCTION, 0, NULL},                                                        \
    {"on_destroy", LIVE, &FUNCTION, 0, NULL},                                                      \
    {"kind", COMPUTED(push_kind_of_body)},                                                         \
    {"age", COMPUTED(push_age)},                                                                   \
    {"children", COMPUTED(push_children)},                                                         \
    {"track", READ, &ANY_VALUE, 0, NULL},                                                          \
    {"emitter", READ, &ANY_VALUE, 0, NULL}
// clang-format on

// For the Body at `index`, which has just been given its place in the world.
void begin_life(lua_State *L, int index);

// Calls the function that the object at `index` keeps under `name`, if any, with the object.
void call_own_handler(lua_State *L, int index, const char *name);

int body_damage(lua_State *L);

#endif
