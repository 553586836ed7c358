// A batch is traced in rounds. The first takes every bullet's whole move past the grids in lanes,
// and each later one takes the legs that are left of those that turned or crossed an edge.
#include "swarm/trace.h"

#include "swarm/line_search.h"

#include <string.h>

// Where a line's suspects sort. Those to hit are in order of part, and come first.
#define TO_GRAZE 0x80000000u
#define ANYWAY 0xffffffffu // no target: the line is to be followed though it is near none

typedef struct hz_rounds {
    float start_x[HZ_BATCH], start_y[HZ_BATCH], end_x[HZ_BATCH], end_y[HZ_BATCH];
    float shares[HZ_BATCH];
    hz_leg legs[HZ_BATCH];
    hz_passage_batch lists;
} hz_rounds;

// The strikes of one line.
typedef struct line_strikes {
    int line;
    int count; // with its ANYWAY
    hz_lineup suspects;
} line_strikes;

static int swept_grids(const hz_swarm_step *swarm) {
    return hz_rules_are_swept(swarm->rules) ? swarm->frame->targets.count : 0;
}

bool hz_trace_reserve(hz_workspace *workspace, const hz_allocator *allocator) {
    if (!workspace->rounds) {
        workspace->rounds = hz_allocate(allocator, 1, sizeof(hz_rounds));
    }
    return workspace->rounds != NULL;
}

bool hz_trace_prepare(const hz_swarm_step *swarm) {
    const hz_swarm_frame *frame = swarm->frame;
    hz_bullets *bullets = swarm->bullets;
    return hz_trace_reserve(frame->workspace, frame->allocator) &&
           (frame->targets.count == 0 || !hz_rules_pass_through(swarm->rules) ||
            hz_bullets_need(bullets, frame->allocator, (void *)&bullets->passing)) &&
           (frame->graze_targets.count == 0 ||
            hz_bullets_need(bullets, frame->allocator, (void *)&bullets->grazed));
}

// Takes those of the next line from a sorted list.
static line_strikes take_line(const hz_strikes *strikes, int *next) {
    const hz_strike *first = strikes->items + *next;
    line_strikes found = {.line = first->bullet, .suspects.to_hit = first};
    for (; *next < strikes->count && strikes->items[*next].bullet == found.line; ++*next) {
        uint32_t order = strikes->items[*next].order;
        found.suspects.hit_count += order < TO_GRAZE;
        found.suspects.graze_count += order >= TO_GRAZE && order != ANYWAY;
        found.count++;
    }
    found.suspects.to_graze = first + found.suspects.hit_count;
    return found;
}

static bool add_anyway(const hz_swarm_frame *frame, int line) {
    hz_strikes *strikes = &frame->workspace->strikes;
    if (!hz_strikes_reserve(strikes, frame->allocator, 1)) {
        return false;
    }
    strikes->items[strikes->count++] = (hz_strike){ANYWAY, line, NULL};
    return true;
}

// Adds the lines' suspects to the workspace's strikes, and sorts them.
static bool round_up(const hz_swarm_step *swarm, const hz_lines *lines, bool grazes) {
    const hz_swarm_frame *frame = swarm->frame;
    hz_line_search search;
    hz_line_search_start(&search, frame, lines, INT32_MAX);
    float reach = swarm->rules->reach.outer;
    bool complete = true;
    for (int i = 0; i < swept_grids(swarm); i++) {
        complete &= hz_search_lines(&search, &frame->targets.items[i], reach, 0);
    }
    for (int i = 0; grazes && i < frame->graze_targets.count; i++) {
        complete &= hz_search_lines(&search, &frame->graze_targets.items[i],
                                    reach + swarm->rules->def.graze_distance, TO_GRAZE);
    }
    hz_strikes_sort(&frame->workspace->strikes);
    return complete;
}

// Rounds up the suspects of the first `count` legs, each of which is to be followed.
static bool round_up_legs(const hz_swarm_step *swarm, hz_rounds *rounds, int count, bool grazes) {
    swarm->frame->workspace->strikes.count = 0;
    bool complete = true;
    for (int i = 0; i < hz_blocks_for(count) * HZ_LANES; i++) {
        const hz_leg *leg = &rounds->legs[i < count ? i : 0];
        rounds->start_x[i] = leg->start.x;
        rounds->start_y[i] = leg->start.y;
        rounds->end_x[i] = leg->end.x;
        rounds->end_y[i] = leg->end.y;
        rounds->shares[i] = (float)(1 - leg->from);
        complete &= i >= count || add_anyway(swarm->frame, i);
    }
    hz_lines lines = {rounds->start_x, rounds->start_y, rounds->end_x,
                      rounds->end_y,   rounds->shares,  count};
    return round_up(swarm, &lines, grazes) && complete;
}

// The index of the first role whose bullet is this one or a later one.
static int first_role_from(const hz_swarm_frame *frame, int bullet) {
    int low = 0;
    for (int high = frame->role_count; low < high;) {
        int middle = low + (high - low) / 2;
        if (frame->roles[middle].bullet < bullet) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// A bullet's last clash is the only one that can end it.
static float deadline_of(const hz_swarm_frame *frame, int bullet) {
    int last = first_role_from(frame, bullet + 1) - 1;
    return last >= 0 && frame->roles[last].bullet == bullet ? frame->roles[last].deadline
                                                            : HZ_NO_DEADLINE;
}

// Those that cross an edge, and those that clash, are followed whatever they are near.
static bool add_unsuspected(const hz_follower *run, hz_batch batch) {
    const hz_swarm_frame *frame = run->swarm.frame;
    bool complete = true;
    for (int i = 0; run->swarm.rules->def.edge != HZ_EDGE_VANISH && i < run->strays->count; i++) {
        complete &= add_anyway(frame, run->strays->items[i] - batch.first);
    }
    int end = first_role_from(frame, batch.first + batch.count);
    for (int i = first_role_from(frame, batch.first); i < end; i++) {
        complete &= add_anyway(frame, frame->roles[i].bullet - batch.first);
    }
    return complete;
}

// Each round returns how many legs it left for the next.
static int first_round(hz_follower *run, hz_rounds *rounds, hz_batch batch) {
    const hz_bullets *bullets = run->swarm.bullets;
    hz_strikes *strikes = &run->swarm.frame->workspace->strikes;
    hz_lines lines = {
        rounds->start_x, rounds->start_y, bullets->x + batch.first, bullets->y + batch.first, NULL,
        batch.count};
    strikes->count = 0;
    run->complete &= add_unsuspected(run, batch);
    run->complete &= round_up(&run->swarm, &lines, true);

    int left = 0;
    for (int next = 0; next < strikes->count;) {
        line_strikes found = take_line(strikes, &next);
        int line = found.line, bullet = batch.first + line;
        const hz_strike *first = found.suspects.to_hit;
        if (found.count == 1 && found.suspects.hit_count == 1 && (first->order & HZ_ENDS_INSIDE) &&
            hz_follow_passage(run, bullet, first->target)) {
            continue;
        }
        rounds->legs[left] = (hz_leg){
            .start = {lines.start_x[line], lines.start_y[line]},
            .end = {lines.end_x[line], lines.end_y[line]},
            .velocity = {bullets->velocity_x[bullet], bullets->velocity_y[bullet]},
            .bullet = bullet,
        };
        left += hz_follow_leg(run, &rounds->legs[left], &found.suspects,
                              deadline_of(run->swarm.frame, bullet));
    }
    return left;
}

static int next_round(hz_follower *run, hz_rounds *rounds, int count) {
    const hz_strikes *strikes = &run->swarm.frame->workspace->strikes;
    run->complete &= round_up_legs(&run->swarm, rounds, count, true);
    int left = 0;
    for (int next = 0; next < strikes->count;) {
        line_strikes found = take_line(strikes, &next);
        rounds->legs[left] = rounds->legs[found.line];
        left += hz_follow_leg(run, &rounds->legs[left], &found.suspects, HZ_NO_DEADLINE);
    }
    return left;
}

void hz_trace_note_starts(const hz_swarm_step *swarm, hz_batch batch) {
    hz_rounds *rounds = swarm->frame->workspace->rounds;
    size_t size = (size_t)hz_blocks_for(batch.count) * HZ_LANES * sizeof(float);
    memcpy(rounds->start_x, swarm->bullets->x + batch.first, size);
    memcpy(rounds->start_y, swarm->bullets->y + batch.first, size);
}

bool hz_trace_batch(const hz_swarm_step *swarm, hz_batch batch, hz_strays *strays) {
    hz_rounds *rounds = swarm->frame->workspace->rounds;
    hz_follower run = {*swarm, &rounds->lists, strays, true};
    hz_passages_start_batch(run.lists, swarm->passages, swarm->bullets, batch);
    int left = first_round(&run, rounds, batch);
    for (int round = 1; round < HZ_MOST_LEGS && left > 0; round++) {
        left = next_round(&run, rounds, left);
    }
    for (const hz_leg *leg = rounds->legs; leg < rounds->legs + left; leg++) {
        if (leg->is_turned) {
            hz_put_bullet(swarm->bullets, leg->bullet, leg->start, leg->velocity);
        }
    }
    return hz_passages_bridge_gaps(run.lists, swarm->frame, swarm->rules->reach.outer) &&
           run.complete;
}

bool hz_trace_straight_runs(const hz_swarm_step *swarm, const int32_t *indices, int count,
                            float *fractions) {
    hz_workspace *workspace = swarm->frame->workspace;
    hz_leg *legs = workspace->rounds->legs;
    for (int i = 0; i < count; i++) {
        legs[i] = hz_first_leg(swarm->bullets, indices[i], swarm->frame->time);
    }
    bool complete = round_up_legs(swarm, workspace->rounds, count, false);
    for (int next = 0; next < workspace->strikes.count && complete;) {
        line_strikes found = take_line(&workspace->strikes, &next);
        complete =
            hz_foresee_leg(swarm, &legs[found.line], &found.suspects, &fractions[found.line]);
    }
    return complete;
}
