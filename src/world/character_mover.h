// One move of a character, and what the files of its stages share.
#ifndef HZ_WORLD_CHARACTER_MOVER_H
#define HZ_WORLD_CHARACTER_MOVER_H

#include "world/query_feeler.h"

#include <hazumi/character.h>

typedef enum hz_facing { HZ_NOTHING, HZ_GROUND, HZ_WALL, HZ_CEILING } hz_facing;

// A place where the character touches a part. All zero is none.
typedef struct hz_bump {
    hz_facing facing;
    int part;
    double fraction; // of the cast that found it
    hz_dvec2 point, normal;
} hz_bump;

// What a cast passes through although it is solid to the character.
typedef struct hz_exempt {
    int body; // or HZ_NONE
    bool dynamic_bodies;
} hz_exempt;

#define HZ_NONE_EXEMPT ((hz_exempt){.body = HZ_NONE})

typedef struct hz_mover {
    hz_physics *physics;
    int body;
    double time; // of a frame

    hz_dvec2 up;          // unit, or zero
    double least_lean;    // how far up the normal of ground leans at least
    double most_gradient; // of ground
    double step_height, snap_distance;
    double mass;
    double slack; // the least of its parts'
    double size;  // from its position to its farthest point
    double feet;  // how far it reaches below its position
    bool drops;

    bool has_stepped; // the world has, since the last move
    hz_dvec2 earlier; // its position before that step
    hz_dvec2 position, velocity;
    hz_bump ground, wall, ceiling;
    int old_ground_body;      // that of the last move, or HZ_NONE
    hz_dvec2 ground_velocity; // what `velocity` is relative to; zero in the air
    bool crushed;
} hz_mover;

// NOLINTBEGIN(bugprone-macro-parentheses)
#define HZ_EACH_LIMB(mover, limb)                                                                  \
    for (int limb = hz_next_limb(mover, HZ_NONE); limb != HZ_NONE; limb = hz_next_limb(mover, limb))
// NOLINTEND(bugprone-macro-parentheses)

// character_senses.c. A limb is a part of the character that is solid and has an area.
int hz_next_limb(const hz_mover *mover, int limb);
hz_feeler hz_limb_at(const hz_mover *mover, int limb, hz_dvec2 position);
bool hz_blocks_limb(const hz_mover *mover, int limb, int part);
hz_bump hz_bump_at(const hz_mover *mover, int part, hz_dvec2 position, hz_dvec2 point,
                   hz_dvec2 normal);
hz_bump hz_mover_cast(const hz_mover *mover, hz_dvec2 from, hz_dvec2 way, hz_exempt exempt);
hz_swept_hull hz_last_sweep(const hz_physics *physics, int part, const hz_hull *hull);
hz_dvec2 hz_surface_velocity(const hz_mover *mover, const hz_bump *bump);

// character_motion.c. A slide leaves the mover as it is, and returns where it would end up.
hz_dvec2 hz_mover_slide(const hz_mover *mover, hz_dvec2 way, hz_exempt exempt);
void hz_mover_land(hz_mover *mover, const hz_bump *ground);
void hz_mover_travel(hz_mover *mover, hz_dvec2 gravity);

// character_riding.c
void hz_follow_ground(hz_mover *mover, const hz_character *last, hz_dvec2 drift);
hz_dvec2 hz_coming_drift(const hz_mover *mover);

// character_pushes.c
void hz_yield_to_walls(hz_mover *mover);
void hz_get_clear(hz_mover *mover);
void hz_shove(const hz_mover *mover, const hz_bump *bump, hz_dvec2 direction, double speed);

static inline int hz_body_of_part(const hz_mover *mover, int part) {
    return mover->physics->parts.items[part].body;
}

static inline hz_body_type hz_type_of_part(const hz_mover *mover, int part) {
    return mover->physics->bodies.infos[hz_body_of_part(mover, part)].type;
}

static inline bool hz_has_up(const hz_mover *mover) {
    return mover->up.x != 0 || mover->up.y != 0;
}

static inline double hz_rise_of(const hz_mover *mover, hz_dvec2 v) {
    return hz_ddot(mover->up, v);
}

// `v` with no part up or down.
static inline hz_dvec2 hz_level(const hz_mover *mover, hz_dvec2 v) {
    return hz_dadvance(v, mover->up, -hz_rise_of(mover, v));
}

#endif
