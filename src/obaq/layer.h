// OBAQ's one world: the engine's, and what the commands keep beside it.
#ifndef OBAQ_LAYER_H
#define OBAQ_LAYER_H

#include "checks.h"
#include "model.h"
#include "table.h"

#include <hazumi/hazumi.h>
#include <hazumi/obaq.h>

// A beat is one step of the engine, whose substeps are OBAQ's steps. A frame is one beat, unless it
// has too many steps for that.
enum { STEPS_A_BEAT = 4, MOST_STEPS_A_BEAT = 2 * STEPS_A_BEAT - 1 };

// What qdraw shows of a body or a swarm.
typedef struct material_look {
    int type, image, cell;
    int offset_x, offset_y;
    hz_vec2 zoom;
    int gmode, rate;
    int cells, frames_a_cell, ending; // of an animation, if `cells` is not 0
    int age;                          // of that, in frames
} material_look;

typedef struct body_speed {
    hz_vec2 linear;
    float spin;
} body_speed;

// What a body has run into in the current beat.
typedef struct body_meeting {
    hz_body other;    // the first; zero if none
    body_speed speed; // before that
    bool bounces;
    bool is_disturbed; // by a second body, or a bullet
} body_meeting;

typedef struct obaq_body {
    hz_body handle; // whose user data is the id
    float weight, damper, friction;
    float moment, inertia, gravity_factor;
    int type, state, sleep_steps;
    int group, exclude, log;
    body_speed held; // given along bound axes, where it lasts until the next step
    body_meeting meeting;
    outline_model model;
    material_look look;
    int user_ints[3];
    float user_reals[3];
} obaq_body;

typedef struct bullet_hit {
    int id, user;
    hz_vec2 point;
} bullet_hit;

typedef struct obaq_swarm {
    hz_swarm handle;
    material_look look;
    ARRAY_OF(bullet_hit) hits;      // of the last frame
    int last_shot, last_shot_count; // the bullets of the latest qshoot, until the next step
    int read_index, read_column;    // so many live bullets come before that column
} obaq_swarm;

// One corner of one body in another, as the body whose list it is in sees it.
typedef struct log_entry {
    int other;
    hz_vec2 position, normal;
    float depth, bound, slide;
    int beat;
    int next; // in that list, as an index plus 1
} log_entry;

typedef struct log_list {
    int first, last; // indices plus 1
} log_list;

typedef struct collision_log {
    ARRAY_OF(log_entry) entries; // two for each corner
    ARRAY_OF(log_list) lists;    // by id
    int limit;                   // of corners in a frame
    int id, other;               // that qcollision asked for
    int current;                 // the entry that qgetcol last gave, as an index plus 1
} collision_log;

// What qsetreq sets, by request. It outlives the world.
typedef struct request_values {
    float values[OBAQ_REQ_DEFAULT_FRICTION + 1];
    int limits_log; // the script has set REQ_MAXLOG
} request_values;

typedef struct obaq_layer {
    hz_world *world;
    id_table bodies, joints, swarms, emitters;
    int has_border; // is body 0 still the border?
    hz_view view;
    collision_log log;
    struct {
        int group, state, next; // next is -1 when the search is over
    } search;
    hz_query_hit ray;

    // What one call leaves for the next to fetch.
    ARRAY_OF(hz_found) found;
    ARRAY_OF(int) strokes;
    void *save;
    int save_size;
} obaq_layer;

extern obaq_layer layer;
extern request_values requests;
extern hz_vec2 screen_size; // in pixels

// To make a new world: set the old one aside, which empties `layer`; build; and settle, which keeps
// one of the two, and gives the stat.
obaq_layer set_layer_aside(void);
int settle_layer(obaq_layer *old, bool is_built);

bool check_request(int request, double value);
int steps_a_frame(void);

static inline hz_vec2 vector(double x, double y) {
    return (hz_vec2){(float)x, (float)y};
}

static inline int give_pair(double *first, double *second, hz_vec2 pair) {
    *first = pair.x;
    *second = pair.y;
    return DONE;
}

// Truncates towards zero, and stops well short of overflow.
int whole(double value);

#endif
