// One laser, apart from the world: its def, its pose and the line that it lights.
#ifndef HZ_SWARM_BEAM_H
#define HZ_SWARM_BEAM_H

#include "base/hash.h"
#include "base/memory.h"
#include "swarm/target.h"

#include <hazumi/laser.h>

typedef enum hz_closeness { HZ_CLEAR, HZ_GRAZED, HZ_HIT } hz_closeness;

typedef struct hz_acquaintance {
    hz_collider collider;
    hz_closeness closeness;
} hz_acquaintance;

// All zero, or with only room in its arrays, is none.
typedef struct hz_beam {
    hz_laser_def def;              // without its pointer
    HZ_ARRAY(hz_vec2) points;      // in its frame; a trail's are in the world, newest first
    hz_pose before, pose;          // in the world, at the start and the end of the last step
    float was_lit, lit;            // likewise: how many of its pieces it lights, from the first on
    HZ_ARRAY(hz_acquaintance) met; // in the last step, in order of slot
} hz_beam;

// The hull's corners are here too, so it must not be copied.
typedef struct hz_beam_piece {
    hz_target target; // with no probe
    hz_corner corners[3];
} hz_beam_piece;

// Checks all but the carrier, and changes nothing if it fails. The caller then places the beam.
bool hz_beam_configure(hz_beam *beam, const hz_allocator *allocator, const hz_laser_def *def,
                       hz_error *error);

// These take the pose of the carrier, which is all zero if there is none. Placing is a jump. Both
// leave the whole beam lit.
void hz_beam_place(hz_beam *beam, hz_pose carrier);
void hz_beam_move(hz_beam *beam, hz_pose carrier_before, hz_pose carrier, float time);

// Likewise for one that has lost its carrier.
void hz_beam_stay(hz_beam *beam);

// Counts down its delay or its lifetime.
void hz_beam_age(hz_beam *beam);

// A path has one point more than it has pieces. The two of a new trail are the same.
static inline int hz_piece_count(float lit) {
    return hz_max_int((int)ceilf(lit), 1);
}

// A point of the path that is `lit` long, in the frame of hz_beam_frame.
hz_vec2 hz_beam_point(const hz_beam *beam, float lit, int index);
hz_transform hz_beam_frame(const hz_beam *beam, float fraction);

// A piece of that path, moving as the beam did in the last step.
void hz_beam_make_piece(const hz_beam *beam, hz_transform frame, float lit, int index,
                        hz_beam_piece *piece);

// How near a collider came to it, by `met`.
hz_closeness hz_beam_closeness(const hz_beam *beam, hz_collider collider);

// Makes it none, and keeps the room in its arrays.
static inline void hz_beam_clear(hz_beam *beam) {
    beam->def = (hz_laser_def){0};
    beam->points.count = beam->met.count = 0;
}

void hz_beam_hash(const hz_beam *beam, hz_hasher *hasher);
void hz_beam_release(hz_beam *beam, const hz_allocator *allocator);

#endif
