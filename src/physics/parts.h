// A part is one convex piece of a collider, and what the broad and narrow phases work on. Most
// colliders are one part; a hollow one has a part for each place where it can touch a body.
#ifndef HZ_PHYSICS_PARTS_H
#define HZ_PHYSICS_PARTS_H

#include "physics/bodies.h"
#include "physics/pool.h"

// Decides which kernel makes a part's contacts.
typedef enum hz_part_kind {
    HZ_PART_CIRCLE,
    HZ_PART_QUAD,    // sharp, with 3 or 4 corners
    HZ_PART_OCTAGON, // sharp, with up to 8
    HZ_PART_ROUND,   // a segment, or a hull with a radius and up to 8 corners
    HZ_PART_LARGE,
    HZ_PART_HOLLOW,
} hz_part_kind;

// What the next step must do about the pairs that a part had. A flag outlives the part, so that
// its slot can be used again at once.
enum {
    HZ_PART_GONE = 1,        // drop them
    HZ_PART_CHANGED = 2,     // look at them afresh
    HZ_PART_STARVED = 4,     // search again: the budget refused one
    HZ_PART_NEW = 8,         // nothing; it is for those who keep lists of parts
    HZ_PART_UNMEASURED = 16, // nothing, but it must measure the part's body
};

// What sets a part apart from the plain part of a plain dynamic body.
enum {
    HZ_TRAIT_SEAMED = 1, // other parts, of its body or of the scenery, may hide some of its outline
    HZ_TRAIT_ONE_WAY = 2,
    HZ_TRAIT_KINEMATIC = 4,
    HZ_TRAIT_FAR_SIGHTED = 8, // its box holds its whole way in a frame, however long that is
};

// Three rows for kernels.
typedef struct hz_part {
    int32_t body;
    int32_t first_corner;
    int32_t corner_count;
    float radius;

    hz_vec2 center; // of the core's box, in the body's frame
    hz_vec2 half_size;

    float core_radius; // of a circle about `center` that holds the core
    int32_t collider;
    int32_t next; // of the same collider
    int32_t traits;
} hz_part;

typedef struct hz_part_info {
    uint8_t kind;     // hz_part_kind
    uint8_t patch;    // of a hollow hull: which of its patches this part makes
    uint8_t tree;     // hz_tree_name
    uint8_t loads[2]; // how many pairs are charged to its budget: solid ones, and ghosts
} hz_part_info;

typedef struct hz_part_table {
    hz_slots slots;
    hz_column_size size;
    hz_pool pool;
    uint8_t flagged; // all the parts' flags together

    hz_part *items;
    hz_part_info *infos;
    uint8_t *flags;
    int32_t *previous;      // of the same collider
    int32_t *leaves;        // its place in its tree
    hz_rect *bounds;        // as in the tree: with room to move
    hz_rect *paired_bounds; // at the last search. Two parts for which these meet have their pair
} hz_part_table;

extern const hz_column hz_part_columns[];

// Room for `count` more parts, and for runs of corners whose real sizes add up to `cells`.
bool hz_parts_reserve(hz_physics *physics, int count, int64_t cells);
int hz_part_add(hz_physics *physics, int collider, const hz_hull *hull, int patch);
void hz_part_remove(hz_physics *physics, int part);
void hz_part_table_release(hz_part_table *parts, const hz_allocator *allocator);

// After a jump, or a change of groups, material or type: the next step looks at their pairs afresh.
void hz_refresh_collider_parts(hz_physics *physics, int collider);
void hz_refresh_body_parts(hz_physics *physics, int body);

// Marks a part as seamed if it is, now that its body has more parts.
void hz_update_traits(hz_physics *physics, int part);

static inline hz_part_kind hz_part_kind_of(const hz_hull *hull) {
    // By whether it has a radius, and by its corners.
    static const uint8_t kinds[2][8] = {
        {HZ_PART_CIRCLE, HZ_PART_ROUND, HZ_PART_QUAD, HZ_PART_QUAD, HZ_PART_OCTAGON,
         HZ_PART_OCTAGON, HZ_PART_OCTAGON, HZ_PART_OCTAGON},
        {HZ_PART_CIRCLE, HZ_PART_ROUND, HZ_PART_ROUND, HZ_PART_ROUND, HZ_PART_ROUND, HZ_PART_ROUND,
         HZ_PART_ROUND, HZ_PART_ROUND},
    };
    if (hull->hollow || hull->count > 8) {
        return hull->hollow ? HZ_PART_HOLLOW : HZ_PART_LARGE;
    }
    return (hz_part_kind)kinds[hull->radius > 0][hull->count - 1];
}

// The radius of a circle that fits inside the hull: not always the largest.
float hz_part_thickness(const hz_hull *hull);

// It lasts until a part is next added.
static inline hz_hull hz_part_hull(const hz_part_table *parts, int part) {
    const hz_part *item = &parts->items[part];
    return (hz_hull){parts->pool.cells.items + item->first_corner, item->corner_count, item->radius,
                     parts->infos[part].kind == HZ_PART_HOLLOW};
}

static inline void hz_flag_part(hz_part_table *parts, int part, uint8_t flag) {
    parts->flags[part] |= flag;
    parts->flagged |= flag;
}

#endif
