#include "swarm/clashes.h"

#include "swarm/legs.h"
#include "swarm/line_search.h"
#include "swarm/trace.h"

// One swarm, the fliers, against the finder's grid.
typedef struct contest {
    hz_clash_finder *finder;
    const hz_swarm_step *fliers;
    const hz_swarm_step *struck; // whose bullets the targets are; NULL for a laser's pieces
    hz_laser laser;
    bool fliers_are_a;
    int64_t budget; // what is left
} contest;

static hz_clasher clasher_of(const hz_swarm_step *swarm, int index) {
    const int32_t *user_data = swarm->bullets->user_data;
    return (hz_clasher){swarm->frame->swarm, index, user_data ? user_data[index] : 0, false};
}

static bool try_pair(const contest *match, int index, const hz_target *target) {
    const hz_swarm_step *fliers = match->fliers;
    hz_leg leg = hz_first_leg(fliers->bullets, index, fliers->frame->time);
    hz_flight flight = hz_leg_flight(&leg, fliers->rules);
    hz_target_touch touch;
    if (!hz_first_touch(&flight, target, &touch)) {
        return true;
    }
    hz_clasher flier = clasher_of(fliers, index);
    hz_clasher struck = match->struck ? clasher_of(match->struck, target->part) : (hz_clasher){0};
    hz_clash clash = {match->fliers_are_a ? flier : struck, match->fliers_are_a ? struck : flier,
                      match->laser, hz_narrow(touch.point), (float)touch.time};
    return HZ_PUSH(fliers->frame->allocator, match->finder->approaches,
                   (hz_approach){clash, touch.at_start});
}

static bool fly_batch(contest *match, hz_batch batch) {
    const hz_swarm_frame *frame = match->fliers->frame;
    const hz_bullets *bullets = match->fliers->bullets;
    float end_x[HZ_BATCH], end_y[HZ_BATCH];
    HZ_PICK(frame->simd, hz_foresee_bullets)(bullets, batch, frame->time, end_x, end_y);
    hz_lines lines = {
        bullets->x + batch.first, bullets->y + batch.first, end_x, end_y, NULL, batch.count};
    hz_line_search search;
    hz_line_search_start(&search, frame, &lines, match->budget);

    hz_strikes *strikes = &frame->workspace->strikes;
    strikes->count = 0;
    bool complete =
        hz_search_lines(&search, &match->finder->grid, match->fliers->rules->reach.outer, 0);
    match->budget -= strikes->count;
    match->finder->is_over_budget |= !complete && match->budget < 0;
    hz_strikes_sort(strikes);
    for (int i = 0; i < strikes->count; i++) {
        if (!try_pair(match, batch.first + strikes->items[i].bullet, strikes->items[i].target)) {
            return false;
        }
    }
    return complete;
}

// Drops the approaches from `first` on that come after one side's bullet has stopped or turned.
static bool drop_late(hz_clash_finder *finder, int first, const hz_swarm_step *swarm, bool is_a) {
    hz_approach *approaches = finder->approaches.items;
    int kept = first, end = finder->approaches.count;
    bool complete = first == end || hz_trace_prepare(swarm);
    for (; first < end && complete; first += HZ_BATCH) {
        int32_t indices[HZ_BATCH];
        float runs[HZ_BATCH];
        int count = hz_min_int(HZ_BATCH, end - first);
        for (int i = 0; i < count; i++) {
            const hz_clash *clash = &approaches[first + i].clash;
            indices[i] = is_a ? clash->a.bullet : clash->b.bullet;
        }
        complete = hz_trace_straight_runs(swarm, indices, count, runs);
        for (int i = 0; i < count && complete; i++) {
            float time = approaches[first + i].clash.fraction;
            if (time < runs[i] || runs[i] == 1) {
                approaches[kept++] = approaches[first + i];
            }
        }
    }
    finder->approaches.count = kept;
    return complete;
}

static bool hold_contest(contest match, const hz_target *targets, int count) {
    const hz_swarm_step *fliers = match.fliers;
    hz_clash_finder *finder = match.finder;
    int first = finder->approaches.count, flier_count = fliers->bullets->count;
    match.budget = HZ_CLASH_BUDGET + HZ_CLASH_BUDGET_A_BULLET * ((int64_t)count + flier_count);
    hz_grid_use use = {fliers->rules->reach.outer, true,
                       hz_wanted_slack(fliers->bullets, fliers->frame->time)};
    bool complete = hz_grid_build(&finder->grid, fliers->frame->allocator, targets, count, use);
    for (int start = 0; start < flier_count && complete; start += HZ_BATCH) {
        complete = fly_batch(&match, (hz_batch){start, hz_min_int(HZ_BATCH, flier_count - start)});
    }
    complete &= drop_late(finder, first, fliers, match.fliers_are_a);
    complete &= !match.struck || drop_late(finder, first, match.struck, !match.fliers_are_a);
    return complete;
}

static bool make_targets(hz_clash_finder *finder, const hz_swarm_step *swarm) {
    const hz_bullets *bullets = swarm->bullets;
    finder->targets.count = 0;
    if (!HZ_RESERVE(swarm->frame->allocator, finder->targets, bullets->count)) {
        return false;
    }
    hz_target target = {.hull = hz_rules_hull(swarm->rules)};
    target.probe = hz_probe_fit(&target.hull);
    for (int i = 0; i < bullets->count; i++) {
        hz_leg leg = hz_first_leg(bullets, i, swarm->frame->time);
        target.transform = (hz_transform){leg.end, hz_rules_rotation(swarm->rules, leg.velocity)};
        target.shift = hz_vec2_sub(leg.end, leg.start);
        target.part = i;
        finder->targets.items[i] = target;
    }
    return true;
}

bool hz_find_approaches(hz_clash_finder *finder, const hz_swarm_step *a, const hz_swarm_step *b) {
    bool a_flies = a->bullets->count >= b->bullets->count;
    contest match = {finder, a_flies ? a : b, a_flies ? b : a, .fliers_are_a = a_flies};
    return make_targets(finder, match.struck) &&
           hold_contest(match, finder->targets.items, match.struck->bullets->count);
}

bool hz_find_laser_approaches(hz_clash_finder *finder, hz_laser laser, const hz_target *pieces,
                              int count, const hz_swarm_step *swarm) {
    return hold_contest((contest){finder, swarm, .laser = laser}, pieces, count);
}

void hz_clash_finder_release(hz_clash_finder *finder, const hz_allocator *allocator) {
    hz_release(allocator, finder->approaches.items);
    hz_release(allocator, finder->targets.items);
    hz_grid_release(&finder->grid, allocator);
}
