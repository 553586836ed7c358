#include "physics/physics.h"

#include "base/check.h"
#include "physics/continuous.h"
#include "physics/disabling.h"
#include "physics/drives.h"

void hz_list_awake_blocks(hz_physics *physics) {
    const hz_body_table *bodies = &physics->bodies;
    int count = 0;
    for (int block = 0; block < bodies->size.blocks; block++) {
        if (!bodies->awake[block]) {
            int body = hz_next_bit(bodies->awake, bodies->size, block * HZ_LANES);
            if (body == HZ_NONE) {
                break;
            }
            block = body / HZ_LANES;
        }
        physics->awake_blocks.items[count++] = block;
    }
    physics->awake_blocks.count = count;
}

void hz_run_on_bodies(hz_physics *physics, hz_work *work) {
    enum { GRAIN = 504 }; // blocks
    hz_team_share(hz_busy_team(physics), physics->awake_blocks.count, GRAIN, work, physics);
}

static void find_pairs(hz_physics *physics) {
    hz_run_on_bodies(physics, HZ_PICK(physics->simd, hz_make_forecasts));
    hz_broad_phase_update(physics);
    physics->edited = false;
}

static void take_in_edits(hz_physics *physics) {
    hz_measure_grown_bodies(physics);
    hz_run_drives(physics);
    hz_review_pairs(physics);
    hz_list_awake_blocks(physics);
    if (physics->edited) {
        find_pairs(physics);
    }
}

static void update_poses(hz_physics *physics) {
    hz_body_table *bodies = &physics->bodies;
    size_t blocks = (size_t)bodies->size.blocks;
    if (blocks > 0) {
        memcpy(bodies->moved, bodies->placed, blocks);
        memset(bodies->placed, 0, blocks);
    }
    hz_run_on_bodies(physics, HZ_PICK(physics->simd, hz_end_frame));
}

static bool report_trouble(const hz_physics *physics, hz_error *error) {
    if (physics->short_of_memory) {
        return hz_fail(error, HZ_OUT_OF_MEMORY,
                       "out of memory; the step was finished without some new contacts");
    }
    if (physics->hook.gave_bad_value) {
        return hz_fail(error, HZ_BAD_ARGUMENT,
                       "the contact hook set a friction or restitution that is negative or not a "
                       "finite number; the pair kept its own");
    }
    if (physics->over_budget) {
        return hz_fail(error, HZ_OVER_LIMIT,
                       "colliders are crowded past their budget, which is at most %d pairs each "
                       "(%d with sensors), so some pass through each other unseen; spread them "
                       "out, or keep them apart with groups",
                       HZ_PAIR_BUDGET, HZ_SENSED_BUDGET);
    }
    return true;
}

// Pairs are found at the end of a step, so that between steps the trees fit the poses.
bool hz_physics_step(hz_physics *physics, hz_error *error) {
    physics->over_budget = physics->hook.gave_bad_value = false;
    physics->events.count = 0;
    take_in_edits(physics);
    hz_update_contacts(physics);
    hz_run_hook(physics);
    hz_solve(physics);
    hz_log_solved_contacts(physics);
    hz_log_resting_touches(physics);
    hz_sweep_fast_bodies(physics);
    update_poses(physics);
    hz_finish_joints(physics);
    find_pairs(physics);
    hz_consider_sleep(physics);
    hz_log_ghosts(physics);
    hz_publish_logs(physics);
    hz_count_down_disabling(physics);
    bool is_whole = report_trouble(physics, error);
    physics->short_of_memory = false; // waking may set it between steps, for the next to report
    return is_whole;
}

void hz_physics_change_timing(hz_physics *physics, float frame_time, int substeps) {
    float old_time = hz_substep_time(&physics->settings);
    physics->settings.frame_time = frame_time;
    physics->settings.substeps = substeps;
    physics->edited = true;
    if (hz_substep_time(&physics->settings) == old_time) {
        return;
    }
    hz_sleep_scale_impulses(&physics->sleep, hz_substep_time(&physics->settings) / old_time);
    hz_graph_scale_impulses(&physics->graph, hz_substep_time(&physics->settings) / old_time);
    hz_joints_scale_impulses(&physics->joints, hz_substep_time(&physics->settings) / old_time);
    for (int body = 0; body < physics->bodies.slots.table.count; body++) {
        if (hz_slot_in_use(&physics->bodies.slots, body)) {
            hz_body_change_damping(physics, body, physics->bodies.infos[body].damping);
        }
    }
}

void hz_physics_release(hz_physics *physics) {
    const hz_allocator *allocator = physics->allocator;
    hz_body_table_release(&physics->bodies, allocator);
    hz_collider_table_release(&physics->colliders, allocator);
    hz_part_table_release(&physics->parts, allocator);
    hz_joints_release(&physics->joints, allocator);
    hz_broad_phase_release(&physics->broad_phase, allocator);
    hz_pairs_release(&physics->pairs, allocator);
    hz_graph_release(&physics->graph, allocator);
    hz_contact_log_release(&physics->log, allocator);
    hz_contact_log_release(&physics->sensed, allocator);
    hz_release(allocator, physics->sleep.dormants.items);
    hz_narrow_phase_release(&physics->narrow_phase, allocator);
    hz_solver_release(&physics->solver, allocator);
    hz_scratch_release(&physics->scratch);
    hz_release(allocator, physics->events.items);
    hz_release(allocator, physics->awake_blocks.items);
}
