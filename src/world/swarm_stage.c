#include "world/swarm_stage.h"

#include "swarm/line_search.h"
#include "world/body_link.h"
#include "world/laser_stage.h"

void hz_swarms_review_targets(hz_swarm_table *swarms, const hz_physics *physics) {
    bool is_needed = false;
    for (int slot = 0; slot < swarms->infos.count && !is_needed; slot++) {
        is_needed = hz_rules_can_touch(&swarms->infos.items[slot].rules);
    }
    hz_sightings_start_review(&swarms->targets.sightings, physics, is_needed);
}

static bool fetch_grids(hz_world *world, const hz_swarm_info *swarm, hz_target_request request,
                        hz_grid_list *grids) {
    if (request.groups == 0 || swarm->rules.corner_count == 0) {
        return true;
    }
    if (swarm->bullets.count == 0) {
        hz_targets_keep(&world->swarms.targets, request);
        return true;
    }
    if (request.use.is_swept) {
        request.use.slack = hz_wanted_slack(&swarm->bullets, world->physics.settings.frame_time);
    }
    return hz_targets_for(&world->swarms.targets, &world->physics, request, grids);
}

static bool start_swarm(hz_world *world, int slot) {
    hz_swarm_table *swarms = &world->swarms;
    hz_swarm_info *swarm = &swarms->infos.items[slot];
    hz_swarm_frame *frame = &swarms->frames.items[slot];
    *frame = (hz_swarm_frame){
        .simd = world->physics.simd,
        .team = world->physics.team,
        .allocator = &world->allocator,
        .time = world->physics.settings.frame_time,
        .swarm = hz_swarm_handle(swarms, slot),
        .bodies = hz_link_bodies(&world->physics),
        .workspace = &swarms->workspace,
        .squads = &swarms->squads,
        .hits = &swarms->hits,
        .grazes = &swarms->grazes,
    };
    const hz_rules *rules = &swarm->rules;
    swarms->steps.items[slot] = (hz_swarm_step){&swarm->bullets, &swarm->passages, rules, frame};
    if (swarm->bullets.count > 0) {
        hz_bullets_start_step(&swarm->bullets);
    }
    float reach = rules->reach.outer;
    hz_target_request to_hit = {rules->def.targets, {reach, hz_rules_are_swept(rules), 0}};
    hz_target_request to_graze = {rules->def.graze_targets,
                                  {reach + rules->def.graze_distance, true, 0}};
    return fetch_grids(world, swarm, to_hit, &frame->targets) &&
           fetch_grids(world, swarm, to_graze, &frame->graze_targets);
}

static bool fly_swarm(hz_swarm_table *swarms, int slot) {
    hz_swarm_info *swarm = &swarms->infos.items[slot];
    swarm->first_hit = swarms->hits.count;
    swarm->first_graze = swarms->grazes.count;
    bool is_whole = hz_bullets_step(&swarms->steps.items[slot]);
    hz_clashes_follow(&swarms->clashes, &swarms->steps.items[slot]);
    swarm->hit_count = swarms->hits.count - swarm->first_hit;
    swarm->graze_count = swarms->grazes.count - swarm->first_graze;
    return is_whole;
}

static bool report_trouble(hz_world *world) {
    if (world->swarms.clashes.finder.is_over_budget) {
        return hz_fail(&world->error, HZ_OVER_LIMIT,
                       "over %d pairs of bullets that can clash are near each other, so some pass "
                       "through each other; spread them out, or narrow clash_targets",
                       HZ_CLASH_BUDGET);
    }
    return hz_fail(&world->error, HZ_OUT_OF_MEMORY,
                   "out of memory; the step was finished without some hits of bullets or lasers");
}

static bool report_crowd(hz_world *world) {
    return hz_fail(&world->error, HZ_OVER_LIMIT,
                   "a bullet touched over %d colliders in one step, and passed the rest unseen; "
                   "spread them out, or narrow its targets",
                   HZ_MOST_TOUCHES);
}

bool hz_swarms_step(hz_world *world) {
    hz_swarm_table *swarms = &world->swarms;
    hz_swarm_steps steps = {swarms->steps.items, swarms->infos.count};
    bool is_whole = true;
    hz_targets_catch_up(&swarms->targets, &world->physics);
    swarms->hits.count = swarms->grazes.count = 0;
    swarms->workspace.is_over_budget = false;
    for (int slot = 0; slot < steps.count; slot++) {
        is_whole &= start_swarm(world, slot);
    }
    hz_lasers_move(world);
    hz_clashes_start(&swarms->clashes);
    is_whole &= hz_clashes_find(&swarms->clashes, steps);
    is_whole &= hz_lasers_find_approaches(world, steps);
    is_whole &= hz_clashes_settle(&swarms->clashes, steps, &world->allocator, world->frames);
    for (int slot = 0; slot < steps.count; slot++) {
        is_whole &= fly_swarm(swarms, slot);
    }
    is_whole &= hz_lasers_finish(world);
    hz_targets_tidy(&swarms->targets, &world->allocator);
    if (!is_whole) {
        return report_trouble(world);
    }
    return !swarms->workspace.is_over_budget || report_crowd(world);
}
