// All the rigid bodies of a world, and the step that moves them.
#ifndef HZ_PHYSICS_PHYSICS_H
#define HZ_PHYSICS_PHYSICS_H

#include "base/scratch.h"
#include "base/team.h"
#include "physics/bodies.h"
#include "physics/broad_phase.h"
#include "physics/colliders.h"
#include "physics/contact_log.h"
#include "physics/graph.h"
#include "physics/hook.h"
#include "physics/joints/joints.h"
#include "physics/mass.h"
#include "physics/narrow_phase.h"
#include "physics/pairs.h"
#include "physics/parts.h"
#include "physics/settings.h"
#include "physics/sleep.h"
#include "physics/solver.h"

#include <hazumi/event.h>

// With its first four fields set and the rest zero, it is empty and ready.
struct hz_physics {
    const hz_allocator *allocator;
    hz_simd simd;
    hz_team *team;
    hz_settings settings;
    hz_hook_state hook;

    // What the user made.
    hz_body_table bodies;
    hz_collider_table colliders;
    hz_part_table parts;
    hz_joint_table joints;

    // What the steps have found out.
    hz_broad_phase broad_phase;
    hz_pairs pairs;
    hz_graph graph;
    hz_sleep sleep;
    hz_contact_log log, sensed;
    HZ_ARRAY(hz_event) events; // of the last step
    bool edited;               // since the last step, in a way that may bring new pairs

    // Used within a step.
    hz_scratch scratch; // or within a call
    hz_running_sum running_sum;
    hz_narrow_phase narrow_phase;
    hz_solver solver;
    hz_int_array awake_blocks; // blocks of eight body slots with an awake body in them
    bool short_of_memory;
    bool over_budget;
};

// False if it had to drop contacts; the frame is finished all the same.
bool hz_physics_step(hz_physics *physics, hz_error *error);

void hz_list_awake_blocks(hz_physics *physics);

// False while so few bodies are awake that threads would only slow them.
static inline bool hz_is_busy(const hz_physics *physics) {
    enum { LEAST_BLOCKS = 128 };
    return physics->awake_blocks.count >= LEAST_BLOCKS;
}

static inline hz_team *hz_busy_team(const hz_physics *physics) {
    return hz_is_busy(physics) ? physics->team : NULL;
}

// Shares out work on the list of awake blocks.
void hz_run_on_bodies(hz_physics *physics, hz_work *work);

// Changes the frame time or the substeps, and what depends on the length of a substep.
void hz_physics_change_timing(hz_physics *physics, float frame_time, int substeps);

void hz_hash_user_data(hz_hasher *hasher, hz_user_data data);
void hz_physics_hash(const hz_physics *physics, hz_hasher *hasher);
void hz_physics_release(hz_physics *physics);

static inline const hz_collider_info *hz_owner_of(const hz_physics *physics, int part) {
    return &physics->colliders.infos[physics->parts.items[part].collider];
}

static inline bool hz_has_more_parts(const hz_physics *physics, int body, int count) {
    HZ_EACH_BODY_PART(physics, body, part) {
        if (--count < 0) {
            return true;
        }
    }
    return false;
}

// False if there is no memory.
static inline bool hz_add_event(hz_physics *physics, hz_event event) {
    bool is_added = HZ_PUSH(physics->allocator, physics->events, event);
    physics->short_of_memory |= !is_added;
    return is_added;
}

#endif
