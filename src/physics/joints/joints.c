#include "physics/joints/joints.h"

#include "physics/physics.h"

// The table is always empty until joints can be made.
void hz_joints_remove_of(hz_physics *physics, int body) {
    (void)physics, (void)body;
}
bool hz_joints_stop_collision(const hz_joint_table *joints, int body, int other) {
    (void)joints, (void)body, (void)other;
    return false;
}
bool hz_joints_keep_awake(const hz_physics *physics, int body) {
    (void)physics, (void)body;
    return false;
}
void hz_joints_scale_impulses(hz_joint_table *joints, float factor) {
    (void)joints, (void)factor;
}
void hz_joints_hash(const hz_joint_table *joints, hz_hasher *hasher) {
    (void)joints, (void)hasher;
}
void hz_joints_release(hz_joint_table *joints, const hz_allocator *allocator) {
    (void)joints, (void)allocator;
}
void hz_prepare_joints(hz_physics *physics) {
    (void)physics;
}
void hz_push_joints(hz_physics *physics) {
    (void)physics;
}
void hz_relax_joints(hz_physics *physics) {
    (void)physics;
}
void hz_finish_joints(hz_physics *physics) {
    (void)physics;
}
