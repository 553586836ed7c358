// An occupancy grid, which tells from a bullet's position alone which targets it might touch.
//
// Targets of like size share a level, whose cells are sized to suit them. A level's cells map onto
// a table that wraps around, so its memory follows the targets and not the distance between them.
// The grid only ever leaves out misses: its layout has no effect on play.
#ifndef HZ_SWARM_GRID_H
#define HZ_SWARM_GRID_H

#include "base/memory.h"
#include "swarm/target.h"

// A point's cell is point * scale, clamped to the limits and rounded towards zero. The cell's slot
// is first_slot + ((column + row * stride) & mask).
typedef struct hz_grid_level {
    hz_vec2 scale;
    hz_rect limits;
    uint32_t stride, mask;
    int first_slot;
    int first_member, member_count; // in by_size
    float slack;                    // its targets also cover the cells that are this near
    hz_rect extent;                 // of all that they cover
} hz_grid_level;

typedef struct hz_grid_entry {
    int32_t target;
    int32_t next; // in the same slot; negative after the last
} hz_grid_entry;

typedef struct hz_grid_use {
    float reach;   // no bullet reaches further
    bool is_swept; // it holds the targets all through the step, and not just at its end
    float slack;   // the slack that would suit the bullets, if it is swept
} hz_grid_use;

// All zero is an empty grid.
typedef struct hz_grid {
    const hz_target *targets;
    HZ_ARRAY(hz_probe) probes; // one a target, in the world
    HZ_ARRAY(hz_drift) drifts; // likewise, if it is swept
    hz_int_array loose;        // targets in no level, which every bullet is tested against
    HZ_ARRAY(hz_grid_level) levels;
    HZ_ARRAY(uint8_t) occupied; // 0 or 1 a slot, small enough to stay in the cache
    hz_int_array heads;         // the first entry of each occupied slot
    HZ_ARRAY(hz_grid_entry) entries;
    HZ_ARRAY(hz_rect) bounds; // where a bullet must be to touch each solid target
    hz_int_array by_size;     // the solid targets in order of size
} hz_grid;

// Borrows the targets. Short of memory, it returns false and is left empty.
bool hz_grid_build(hz_grid *grid, const hz_allocator *allocator, const hz_target *targets,
                   int count, hz_grid_use use);

// The slot of a point's cell.
static inline int hz_grid_slot(const hz_grid_level *level, hz_vec2 point) {
    hz_rect limits = level->limits;
    int column = (int)hz_clamp(point.x * level->scale.x, limits.min.x, limits.max.x);
    int row = (int)hz_clamp(point.y * level->scale.y, limits.min.y, limits.max.y);
    return level->first_slot +
           (int)(((uint32_t)column + (uint32_t)row * level->stride) & level->mask);
}

// From now on no bullet comes near this target, and its hull is not read.
void hz_grid_strike_out(hz_grid *grid, int target);

void hz_grid_release(hz_grid *grid, const hz_allocator *allocator);

#endif
