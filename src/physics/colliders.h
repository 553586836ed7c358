// Colliders: what the user attached to bodies. Each owns the parts that its shape was made into.
#ifndef HZ_PHYSICS_COLLIDERS_H
#define HZ_PHYSICS_COLLIDERS_H

#include "geometry/cut.h"
#include "physics/parts.h"

typedef struct hz_collider_info {
    hz_groups groups;
    hz_material material;
    hz_vec2 one_way; // unit, or zero
    bool is_sensor;
    bool is_whole; // its shape is one convex hull
    int32_t body;
    int32_t previous, next; // of the same body
    int32_t first_part;
    int32_t first_cell; // of the pool: the shape's points, or its strips' first parts and its tiles
    hz_shape shape;     // without its pointers
    hz_user_data user_data;
} hz_collider_info;

typedef struct hz_collider_table {
    hz_slots slots;
    hz_column_size size;
    hz_collider_info *infos;
    int sensor_count;
} hz_collider_table;

extern const hz_column hz_collider_columns[];

// A collider that has been checked, and has room kept for it, but is not yet in the world.
typedef struct hz_collider_plan {
    hz_cut cut;
    hz_allocator scratch; // of the cut
    hz_material material;
    const hz_groups *groups;
    bool is_sensor;
    hz_vec2 one_way;
    hz_user_data user_data;

} hz_collider_plan;

bool hz_check_material(hz_error *error, hz_material material);

// These three leave the body's mass to the caller, who also releases the cut of a prepared plan.
bool hz_collider_prepare(hz_physics *physics, const hz_collider_def *def, hz_collider_plan *plan,
                         hz_error *error);
int hz_collider_attach(hz_physics *physics, int body, hz_collider_plan *plan);
void hz_collider_detach(hz_physics *physics, int collider);

// Makes the parts of a collider that came from a snapshot without them.
bool hz_collider_recut(hz_physics *physics, int collider, hz_error *error);

// These update the mass too, and change nothing if they fail.
int hz_collider_add(hz_physics *physics, int body, const hz_collider_def *def, hz_error *error);
bool hz_collider_remove(hz_physics *physics, int collider, hz_error *error);
bool hz_collider_change_material(hz_physics *physics, int collider, hz_material material,
                                 hz_error *error);

void hz_collider_change_groups(hz_physics *physics, int collider, hz_groups groups);

// The tile must be within the grid.
bool hz_collider_change_tile(hz_physics *physics, int collider, int column, int row, uint8_t tile,
                             hz_error *error);

hz_shape hz_collider_given_shape(const hz_physics *physics, int collider);
void hz_collider_table_release(hz_collider_table *colliders, const hz_allocator *allocator);

static inline bool hz_is_one_way(const hz_collider_info *collider) {
    return !hz_is_zero(collider->one_way);
}

// Does either pass through the other?
static inline bool hz_groups_pass(const hz_groups *a, const hz_groups *b) {
    return (a->passes_through & b->member_of) || (b->passes_through & a->member_of);
}

static inline hz_collider hz_collider_handle(const hz_collider_table *colliders, int collider) {
    return (hz_collider){hz_slot_id(&colliders->slots, collider)};
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define HZ_EACH_COLLIDER(physics, body, collider)                                                  \
    for (int collider = (physics)->bodies.infos[body].first_collider; collider != HZ_NONE;         \
         collider = (physics)->colliders.infos[collider].next)

#define HZ_EACH_PART(physics, collider, part)                                                      \
    for (int part = (physics)->colliders.infos[collider].first_part; part != HZ_NONE;              \
         part = (physics)->parts.items[part].next)

// A `break` does not leave this one.
#define HZ_EACH_BODY_PART(physics, body, part)                                                     \
    HZ_EACH_COLLIDER(physics, body, part##_owner)                                                  \
        HZ_EACH_PART(physics, part##_owner, part)
// NOLINTEND(bugprone-macro-parentheses)

#endif
