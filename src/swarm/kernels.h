// The inner loops over bullets. Each takes one batch and reads whole blocks of lanes.
#ifndef HZ_SWARM_KERNELS_H
#define HZ_SWARM_KERNELS_H

#include "base/simd.h"
#include "swarm/bullets.h"
#include "swarm/grid.h"
#include "swarm/rules.h"

// A step takes this many bullets through all its stages at a time, while they are in the cache.
// Batches share nothing that they write, but their reports and the bodies that they push.
#define HZ_BATCH 1024

typedef struct hz_batch {
    int first; // a multiple of HZ_BATCH
    int count;
} hz_batch;

static inline int hz_batches_for(int bullets) {
    return (bullets + HZ_BATCH - 1) / HZ_BATCH;
}

// A bullet that is within a probe's outer shape.
typedef struct hz_suspect {
    int32_t bullet;
    int32_t target;
    bool certain; // it is within the inner shape too
} hz_suspect;

// Up to HZ_BATCH straight lines that bullets fly, each up to the end of the step. The columns are
// padded to a whole block.
typedef struct hz_lines {
    const float *start_x, *start_y, *end_x, *end_y;
    const float *shares; // of the step that each takes; NULL for the whole of it
    int count;
} hz_lines;

// Writes where hz_move_bullets would put them.
HZ_DECLARE_KERNEL(void, hz_foresee_bullets,
                  (const hz_bullets *bullets, hz_batch batch, float time, float *x, float *y));

// Moves the bullets, and lists those that are then on or past the limits. Returns how many.
HZ_DECLARE_KERNEL(int, hz_move_bullets,
                  (hz_bullets * bullets, hz_batch batch, float time, hz_rect limits,
                   int32_t *strays));

// One axis of the bullets' velocities gains its acceleration, up to HZ_MAX_MAGNITUDE.
HZ_DECLARE_KERNEL(void, hz_accelerate_bullets,
                  (float *velocity, const float *acceleration, hz_batch batch, float time));

// Counts lifetimes down, and lists the bullets whose last step this is. Returns how many.
HZ_DECLARE_KERNEL(int, hz_age_bullets, (int32_t * lifetime, hz_batch batch, int32_t *expired));

// Bullets to fetch from memory meanwhile: the batch after the one that is being searched.
typedef struct hz_lookahead {
    const hz_bullets *bullets; // NULL for none
    int first;
} hz_lookahead;

// Writes each point's slot in a level, counted from the level's first, and sets its bit in
// `found` if that slot is occupied.
HZ_DECLARE_KERNEL(void, hz_locate_points,
                  (const float *x, const float *y, int count, const hz_grid_level *level,
                   const uint8_t *occupied, hz_lookahead ahead, int32_t *slots, uint8_t *found));

// Tests bullet indices[i] against targets[i]. Both lists are padded to a whole block with valid
// indices. Returns how many suspects it wrote.
HZ_DECLARE_KERNEL(int, hz_screen_pairs,
                  (const hz_bullets *bullets, hz_reach reach, const hz_probe *probes,
                   const int32_t *indices, const int32_t *targets, int count,
                   hz_suspect *suspects));

// The same for every bullet against one target, which may be hollow.
HZ_DECLARE_KERNEL(int, hz_screen_batch,
                  (const hz_bullets *bullets, hz_reach reach, const hz_grid *grid, int32_t target,
                   hz_batch batch, hz_suspect *suspects));

// Writes the lines' middles, and returns half the most that one spans along an axis.
HZ_DECLARE_KERNEL(float, hz_measure_lines,
                  (const hz_lines *lines, float *middle_x, float *middle_y));

// Lists the lines near a level that span more than twice its slack along an axis. Returns how many.
HZ_DECLARE_KERNEL(int, hz_list_long_lines,
                  (const hz_lines *lines, const hz_grid_level *level, int32_t *list));

// As hz_screen_pairs and hz_screen_batch, for lines past a swept grid. A suspect is certain if its
// line ends within the inner shape.
HZ_DECLARE_KERNEL(int, hz_screen_line_pairs,
                  (const hz_lines *lines, float reach, const hz_grid *grid, const int32_t *indices,
                   const int32_t *targets, int count, hz_suspect *suspects));
HZ_DECLARE_KERNEL(int, hz_screen_lines,
                  (const hz_lines *lines, float reach, const hz_grid *grid, int32_t target,
                   hz_suspect *suspects));

#endif
