// The joints of a world: what the user made, which bodies have which, and their part in the step.
#ifndef HZ_PHYSICS_JOINTS_JOINTS_H
#define HZ_PHYSICS_JOINTS_JOINTS_H

#include "physics/bodies.h"
#include "physics/joints/model.h"
#include "physics/joints/plan.h"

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
    hz_joint_end *ends;          // two for each
    HZ_ARRAY(hz_end_list) lists; // by body, as far as the last that ever had a joint
    int breakable_count;
    hz_joint_plan plan;
} hz_joint_table;

extern const hz_column hz_joint_columns[];

// The def has been checked, and `bodies` are the slots of its sides. Returns a slot, or HZ_NONE.
int hz_joint_add(hz_physics *physics, const hz_joint_def *def, const int bodies[2],
                 hz_error *error);
bool hz_joint_change(hz_physics *physics, int joint, const hz_joint_def *def, hz_error *error);
void hz_joint_remove(hz_physics *physics, int joint);
void hz_joints_remove_of(hz_physics *physics, int body);

hz_joint_state hz_joint_measure(const hz_physics *physics, int joint);

// Is there a joint between the two that keeps them from colliding?
bool hz_joints_stop_collision(const hz_joint_table *joints, int body, int other);

// Has the body a running motor, or a drag that has not reached its target?
bool hz_joints_keep_awake(const hz_physics *physics, int body);

void hz_joints_scale_impulses(hz_joint_table *joints, float factor);
void hz_joints_hash(const hz_joint_table *joints, hz_hasher *hasher);
void hz_joints_release(hz_joint_table *joints, const hz_allocator *allocator);

// The stages of a step, in order; the middle three come in each substep. Joints push both before
// the contacts, which so feel what hangs from a body, and after them, so that no gap opens.
void hz_prepare_joints(hz_physics *physics);
void hz_push_joints(hz_physics *physics);
void hz_push_joints_again(hz_physics *physics);
void hz_relax_joints(hz_physics *physics);
void hz_finish_joints(hz_physics *physics);

static inline int hz_joint_body(const hz_joint_table *joints, int joint, int side) {
    return joints->ends[2 * joint + side].body;
}

// A joint with a disabled body does nothing.
static inline bool hz_joint_is_enabled(const hz_joint_table *joints, const hz_body_table *bodies,
                                       int joint) {
    int a = hz_joint_body(joints, joint, HZ_SIDE_A), b = hz_joint_body(joints, joint, HZ_SIDE_B);
    return !hz_bit(bodies->disabled, b) && (a == HZ_NONE || !hz_bit(bodies->disabled, a));
}

static inline bool hz_joint_can_break(const hz_joint_def *def) {
    return def->break_force > 0 || def->break_torque > 0;
}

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
