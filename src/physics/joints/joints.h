// The joints of a world: what the user made, which bodies have which, and their part in the step.
#ifndef HZ_PHYSICS_JOINTS_JOINTS_H
#define HZ_PHYSICS_JOINTS_JOINTS_H

#include "physics/bodies.h"
#include "physics/joints/model.h"

// Side a is the def's other_body, and b its body.
enum { HZ_SIDE_A, HZ_SIDE_B };

// One end of a joint. Its index is twice the joint's slot, plus its side.
typedef struct hz_joint_end {
    int32_t body;           // HZ_NONE for the world
    int32_t previous, next; // ends on the same body
} hz_joint_end;

typedef struct hz_end_list {
    int32_t first, last, count;
} hz_end_list;

// All zero is an empty table.
typedef struct hz_joint_table {
    hz_slots slots;
    hz_column_size size;
    hz_joint_def *defs; // local, with the defaults filled in
    hz_joint_model *models;
    hz_joint_impulses *impulses;
    hz_reaction *reactions;
    hz_joint_end *ends;
    HZ_ARRAY(hz_end_list) lists; // by body, as far as the last that ever had a joint
} hz_joint_table;

void hz_joints_remove_of(hz_physics *physics, int body);

// Is there a joint between the two that keeps them from colliding?
bool hz_joints_stop_collision(const hz_joint_table *joints, int body, int other);

// Has the body a running motor, or a drag that has not reached its target?
bool hz_joints_keep_awake(const hz_physics *physics, int body);

void hz_joints_scale_impulses(hz_joint_table *joints, float factor);
void hz_joints_hash(const hz_joint_table *joints, hz_hasher *hasher);
void hz_joints_release(hz_joint_table *joints, const hz_allocator *allocator);

// The stages of a step, in order. Pushing and relaxing come once in each substep.
void hz_prepare_joints(hz_physics *physics);
void hz_push_joints(hz_physics *physics);
void hz_relax_joints(hz_physics *physics);
void hz_finish_joints(hz_physics *physics);

static inline int hz_first_end(const hz_joint_table *joints, int body) {
    return body < joints->lists.count ? joints->lists.items[body].first : HZ_NONE;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define HZ_EACH_END(joints, of_body, end)                                                          \
    for (int end = hz_first_end(joints, of_body); end != HZ_NONE; end = (joints)->ends[end].next)

// The body at the far end of each of a body's joints: HZ_NONE for the world.
#define HZ_EACH_JOINED_BODY(physics, of_body, other)                                               \
    for (int end_ = hz_first_end(&(physics)->joints, of_body), other;                              \
         end_ != HZ_NONE && (other = (physics)->joints.ends[end_ ^ 1].body, true);                 \
         end_ = (physics)->joints.ends[end_].next)
// NOLINTEND(bugprone-macro-parentheses)

static inline hz_joint hz_joint_handle(const hz_joint_table *joints, int joint) {
    return (hz_joint){hz_slot_id(&joints->slots, joint)};
}

#endif
