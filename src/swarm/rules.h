// What all the bullets of a swarm share: its def, checked, and what follows from it.
#ifndef HZ_SWARM_RULES_H
#define HZ_SWARM_RULES_H

#include "geometry/hull.h"
#include "swarm/bullets.h"

// Radii about a bullet's position, which hold however it is turned.
typedef struct hz_reach {
    float outer; // all of the shape is within this
    float inner; // all within this is shape; if negative, some of the shape is within minus this
} hz_reach;

typedef struct hz_rules {
    hz_swarm_def def; // with the defaults filled in
    bool has_arena;
    bool turns;       // it faces its velocity, and that makes a difference
    hz_rect limits;   // the arena, or else the range of coordinates
    int corner_count; // 0 for no shape
    hz_corner corners[5];
    float radius;
    hz_reach reach;
    hz_vec2 middle;  // of the shape
    float thickness; // the radius of the largest circle within it

    // For sweeps a box's corners are rounded a little, so that they cannot catch on a seam.
    hz_corner swept_corners[5];
    float swept_radius;
} hz_rules;

bool hz_rules_build(const hz_swarm_def *def, hz_rules *rules, hz_error *error);
void hz_rules_hash(const hz_rules *rules, hz_hasher *hasher);

static inline hz_hull hz_rules_hull(const hz_rules *rules) {
    return (hz_hull){rules->corners, rules->corner_count, rules->radius, false};
}

static inline hz_hull hz_rules_swept_hull(const hz_rules *rules) {
    return (hz_hull){rules->swept_corners, rules->corner_count, rules->swept_radius, false};
}

static inline bool hz_rules_are_swept(const hz_rules *rules) {
    return rules->def.response != HZ_RESPONSE_OVERLAP;
}

// Can a bullet be inside a target from one step to the next, and hit it only once?
static inline bool hz_rules_pass_through(const hz_rules *rules) {
    return rules->def.response == HZ_RESPONSE_PIERCE || rules->def.response == HZ_RESPONSE_RICOCHET;
}

// Hit or graze.
static inline bool hz_rules_can_touch(const hz_rules *rules) {
    return rules->corner_count > 0 && (rules->def.targets || rules->def.graze_targets);
}

// How the shape of a bullet is turned, as (cos, sin).
static inline hz_vec2 hz_rules_rotation(const hz_rules *rules, hz_vec2 velocity) {
    bool turns = rules->turns && !hz_is_zero(velocity);
    return turns ? hz_vec2_normalize(velocity) : (hz_vec2){1, 0};
}

static inline hz_vec2 hz_bullet_rotation(const hz_bullets *bullets, const hz_rules *rules,
                                         int index) {
    return hz_rules_rotation(rules,
                             (hz_vec2){bullets->velocity_x[index], bullets->velocity_y[index]});
}

#endif
