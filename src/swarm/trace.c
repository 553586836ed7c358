// A batch is traced in rounds. The first takes every bullet's whole move past the grids in lanes,
// and each later one takes the legs that are left of those that turned or crossed an edge.
#include "swarm/trace.h"

#include "swarm/faces.h"
#include "swarm/impact.h"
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

// The suspects of one line.
typedef struct lineup {
    int line;
    const hz_strike *to_hit, *to_graze;
    int hit_count, graze_count;
    int count; // of those, and of its ANYWAY
} lineup;

typedef struct trace {
    hz_swarm_step swarm;
    hz_rounds *rounds;
    hz_strays *strays;
    const hz_role *role; // the next of this batch, in the first round
    int leg_count;       // for the next round
    bool complete;
} trace;

typedef enum outcome { FLIES_ON, TURNS, ENDS } outcome;

static bool passes_through(const hz_rules *rules) {
    return rules->def.response == HZ_RESPONSE_PIERCE || rules->def.response == HZ_RESPONSE_RICOCHET;
}

static int swept_grids(const hz_swarm_step *swarm) {
    return hz_rules_are_swept(swarm->rules) ? swarm->frame->targets.count : 0;
}

bool hz_trace_prepare(const hz_swarm_step *swarm) {
    const hz_swarm_frame *frame = swarm->frame;
    hz_bullets *bullets = swarm->bullets;
    if (!frame->workspace->rounds) {
        frame->workspace->rounds = hz_allocate(frame->allocator, 1, sizeof(hz_rounds));
    }
    return frame->workspace->rounds &&
           (frame->targets.count == 0 || !passes_through(swarm->rules) ||
            hz_bullets_need(bullets, frame->allocator, (void *)&bullets->passing)) &&
           (frame->graze_targets.count == 0 ||
            hz_bullets_need(bullets, frame->allocator, (void *)&bullets->grazed));
}

static hz_hit hit_of(const trace *run, const hz_leg *leg, const hz_flight *flight,
                     const hz_target_touch *touch) {
    const hz_bullets *bullets = run->swarm.bullets;
    return (hz_hit){
        .swarm = run->swarm.frame->swarm,
        .bullet = leg->bullet,
        .user_data = bullets->user_data ? bullets->user_data[leg->bullet] : 0,
        .body = touch->target->body,
        .collider = touch->target->collider,
        .position = hz_narrow(hz_flight_position(flight, touch->time)),
        .velocity = leg->velocity,
        .point = hz_narrow(touch->point),
        .normal = hz_narrow(touch->normal),
        .fraction = (float)touch->time,
    };
}

static bool deflects(const hz_rules *rules, const hz_target_touch *touch) {
    return rules->def.response == HZ_RESPONSE_RICOCHET && !touch->target->is_sensor &&
           !touch->is_inside;
}

static bool slows(const hz_rules *rules, const hz_target_touch *touch) {
    return rules->def.response == HZ_RESPONSE_PIERCE && rules->def.speed_loss > 0 &&
           !touch->target->is_sensor;
}

static outcome meet(trace *run, hz_leg *leg, const hz_flight *flight,
                    const hz_target_touch *touch) {
    const hz_swarm_frame *frame = run->swarm.frame;
    const hz_rules *rules = run->swarm.rules;
    bool is_hit = true;
    if (passes_through(rules) && !deflects(rules, touch)) {
        run->complete &= hz_passages_note(&run->rounds->lists, frame->allocator, leg->bullet,
                                          touch->target, &is_hit);
        if (!is_hit) {
            return FLIES_ON;
        }
    }
    hz_collision collision = {frame, rules, flight, touch};
    hz_hit hit = hit_of(run, leg, flight, touch);
    outcome result = TURNS;
    if (rules->def.response == HZ_RESPONSE_VANISH) {
        hit.impulse = hz_absorb(&collision, leg->velocity);
        result = ENDS;
    } else if (deflects(rules, touch)) {
        is_hit = hz_ricochet(&collision, leg, &hit.impulse);
    } else if (slows(rules, touch)) {
        hz_pierce(&collision, leg, &hit.impulse);
    } else {
        result = FLIES_ON;
    }
    run->complete &= !is_hit || HZ_PUSH(frame->allocator, *frame->hits, hit);
    return result;
}

// Meets what the flight touches, in turn, and cuts it short where its bullet turns or ends.
static outcome meet_targets(trace *run, hz_leg *leg, hz_flight *flight, const lineup *suspects) {
    const hz_swarm_frame *frame = run->swarm.frame;
    hz_target_touches *touches = &frame->workspace->touches;
    run->complete &= hz_find_touches(flight, run->swarm.rules, suspects->to_hit,
                                     suspects->hit_count, frame->allocator, touches);
    for (int i = 0; i < touches->count; i++) {
        outcome result = meet(run, leg, flight, &touches->items[i]);
        if (result != FLIES_ON) {
            flight->until = touches->items[i].time;
            return result;
        }
    }
    return FLIES_ON;
}

static void graze(trace *run, const hz_leg *leg, hz_flight flight, const lineup *suspects) {
    flight.hull.radius += run->swarm.rules->def.graze_distance;
    hz_target_touch first = {0}, touch;
    for (int i = 0; i < suspects->graze_count; i++) {
        if (hz_first_touch(&flight, suspects->to_graze[i].target, &touch) &&
            (!first.target || touch.time < first.time)) {
            first = touch;
        }
    }
    if (first.target) {
        const hz_swarm_frame *frame = run->swarm.frame;
        run->complete &=
            HZ_PUSH(frame->allocator, *frame->grazes, hit_of(run, leg, &flight, &first));
        run->swarm.bullets->grazed[leg->bullet] = 1;
    }
}

static void put_bullet(hz_bullets *bullets, int index, hz_vec2 position, hz_vec2 velocity) {
    bullets->x[index] = position.x;
    bullets->y[index] = position.y;
    bullets->velocity_x[index] = velocity.x;
    bullets->velocity_y[index] = velocity.y;
}

// The columns get the end of the new leg, which stands unless a later round finds more on it.
static void take_turn(trace *run, hz_leg *leg) {
    put_bullet(run->swarm.bullets, leg->bullet, leg->end, leg->velocity);
    if (!leg->is_turned) {
        run->strays->items[run->strays->count++] = leg->bullet;
        leg->is_turned = true;
    }
}

static void follow(trace *run, hz_leg leg, const lineup *suspects, float deadline) {
    hz_bullets *bullets = run->swarm.bullets;
    const hz_leg arrival = leg;
    hz_flight flight = hz_leg_flight(&leg, run->swarm.rules);
    bool is_in_arena = flight.until > flight.from;
    flight.until = hz_dmin(flight.until, (double)deadline);
    outcome result = is_in_arena ? meet_targets(run, &leg, &flight, suspects) : FLIES_ON;
    if (is_in_arena && suspects->graze_count > 0 && !bullets->grazed[leg.bullet]) {
        graze(run, &arrival, flight, suspects);
    }
    if (result == ENDS || deadline <= 1) {
        hz_vec2 position = hz_narrow(hz_flight_position(&flight, flight.until));
        put_bullet(bullets, leg.bullet, position, leg.velocity);
        hz_bullets_remove(bullets, leg.bullet);
        return;
    }
    if (result == TURNS) {
        take_turn(run, &leg);
    }
    if (result == TURNS ? leg.from < 1 : hz_leg_cross_edge(&leg, run->swarm.rules, &flight)) {
        run->rounds->legs[run->leg_count++] = leg;
    }
}

// Takes the suspects of the next line from a sorted list.
static lineup take_lineup(const hz_strikes *strikes, int *next) {
    const hz_strike *strike = strikes->items + *next, *end = strikes->items + strikes->count;
    lineup suspects = {.line = strike->bullet, .to_hit = strike};
    for (; strike < end && strike->bullet == suspects.line; strike++) {
        suspects.hit_count += strike->order < TO_GRAZE;
        suspects.graze_count += strike->order >= TO_GRAZE && strike->order != ANYWAY;
    }
    suspects.to_graze = suspects.to_hit + suspects.hit_count;
    suspects.count = (int)(strike - suspects.to_hit);
    *next = (int)(strike - strikes->items);
    return suspects;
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

static const hz_role *first_role_from(const hz_swarm_frame *frame, int bullet) {
    int low = 0;
    for (int high = frame->role_count; low < high;) {
        int middle = low + (high - low) / 2;
        if (frame->roles[middle].bullet < bullet) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return frame->roles + low;
}

static bool has_role_before(const trace *run, const hz_role *role, int end) {
    const hz_swarm_frame *frame = run->swarm.frame;
    return role && role < frame->roles + frame->role_count && role->bullet < end;
}

static float take_deadline(trace *run, int bullet) {
    float deadline = HZ_NO_DEADLINE;
    for (; has_role_before(run, run->role, bullet + 1); run->role++) {
        deadline = run->role->bullet == bullet ? hz_min(deadline, run->role->deadline) : deadline;
    }
    return deadline;
}

// Most suspects of a piercing swarm are on their way through a target that they have hit already.
// If a line has no other, that needs no exact test.
static bool is_still_passing(trace *run, const lineup *suspects, int bullet) {
    const hz_rules *rules = run->swarm.rules;
    const hz_strike *strike = suspects->to_hit;
    hz_passage_batch *lists = &run->rounds->lists;
    hz_vec2 end = {run->swarm.bullets->x[bullet], run->swarm.bullets->y[bullet]};
    if (rules->def.response != HZ_RESPONSE_PIERCE || suspects->count != 1 ||
        suspects->hit_count != 1 || !(strike->order & 1) || rules->reach.inner <= 0 ||
        strike->target->is_one_way || !hz_rects_meet(rules->limits, (hz_rect){end, end}) ||
        !hz_passages_had(lists, bullet, strike->target->collider)) {
        return false;
    }
    run->complete &=
        hz_passages_note(lists, run->swarm.frame->allocator, bullet, strike->target, &(bool){0});
    return true;
}

static void first_round(trace *run, hz_batch batch) {
    const hz_swarm_frame *frame = run->swarm.frame;
    const hz_bullets *bullets = run->swarm.bullets;
    hz_strikes *strikes = &frame->workspace->strikes;
    strikes->count = 0;
    for (int i = 0; run->swarm.rules->def.edge != HZ_EDGE_VANISH && i < run->strays->count; i++) {
        run->complete &= add_anyway(frame, run->strays->items[i] - batch.first);
    }
    run->role = frame->role_count > 0 ? first_role_from(frame, batch.first) : NULL;
    for (const hz_role *role = run->role; has_role_before(run, role, batch.first + batch.count);
         role++) {
        run->complete &= add_anyway(frame, role->bullet - batch.first);
    }
    hz_lines lines = {run->rounds->start_x,
                      run->rounds->start_y,
                      bullets->x + batch.first,
                      bullets->y + batch.first,
                      NULL,
                      batch.count};
    run->complete &= round_up(&run->swarm, &lines, true);

    for (int next = 0; next < strikes->count;) {
        lineup suspects = take_lineup(strikes, &next);
        int line = suspects.line, bullet = batch.first + line;
        if (is_still_passing(run, &suspects, bullet)) {
            continue;
        }
        hz_leg leg = {
            .start = {lines.start_x[line], lines.start_y[line]},
            .end = {lines.end_x[line], lines.end_y[line]},
            .velocity = {bullets->velocity_x[bullet], bullets->velocity_y[bullet]},
            .bullet = bullet,
        };
        follow(run, leg, &suspects, take_deadline(run, bullet));
    }
}

static void next_round(trace *run) {
    const hz_strikes *strikes = &run->swarm.frame->workspace->strikes;
    run->complete &= round_up_legs(&run->swarm, run->rounds, run->leg_count, true);
    run->leg_count = 0; // a new leg takes the place of its own, or of an earlier one
    for (int next = 0; next < strikes->count;) {
        lineup suspects = take_lineup(strikes, &next);
        follow(run, run->rounds->legs[suspects.line], &suspects, HZ_NO_DEADLINE);
    }
}

void hz_trace_note_starts(const hz_swarm_step *swarm, hz_batch batch) {
    hz_rounds *rounds = swarm->frame->workspace->rounds;
    size_t size = (size_t)hz_blocks_for(batch.count) * HZ_LANES * sizeof(float);
    memcpy(rounds->start_x, swarm->bullets->x + batch.first, size);
    memcpy(rounds->start_y, swarm->bullets->y + batch.first, size);
}

bool hz_trace_batch(const hz_swarm_step *swarm, hz_batch batch, hz_strays *strays) {
    trace run = {*swarm, swarm->frame->workspace->rounds, strays, .complete = true};
    hz_passages_start_batch(&run.rounds->lists, swarm->passages, swarm->bullets, batch);
    first_round(&run, batch);
    for (int round = 1; round < HZ_MOST_LEGS && run.leg_count > 0; round++) {
        next_round(&run);
    }
    for (const hz_leg *leg = run.rounds->legs; leg < run.rounds->legs + run.leg_count; leg++) {
        if (leg->is_turned) {
            put_bullet(swarm->bullets, leg->bullet, leg->start, leg->velocity);
        }
    }
    return hz_passages_bridge_gaps(&run.rounds->lists, swarm->frame, swarm->rules->reach.outer) &&
           run.complete;
}

static bool cuts_short(const hz_rules *rules, const hz_target_touch *touch) {
    return rules->def.response == HZ_RESPONSE_VANISH || deflects(rules, touch) ||
           (slows(rules, touch) && !touch->at_start);
}

bool hz_trace_straight_runs(const hz_swarm_step *swarm, const int32_t *indices, int count,
                            float *fractions) {
    const hz_swarm_frame *frame = swarm->frame;
    hz_workspace *workspace = frame->workspace;
    for (int i = 0; i < count; i++) {
        workspace->rounds->legs[i] = hz_first_leg(swarm->bullets, indices[i], frame->time);
    }
    if (!round_up_legs(swarm, workspace->rounds, count, false)) {
        return false;
    }
    for (int next = 0; next < workspace->strikes.count;) {
        lineup suspects = take_lineup(&workspace->strikes, &next);
        hz_flight flight = hz_leg_flight(&workspace->rounds->legs[suspects.line], swarm->rules);
        if (!hz_find_touches(&flight, swarm->rules, suspects.to_hit, suspects.hit_count,
                             frame->allocator, &workspace->touches)) {
            return false;
        }
        for (int i = workspace->touches.count - 1; i >= 0; i--) {
            const hz_target_touch *touch = &workspace->touches.items[i];
            flight.until = cuts_short(swarm->rules, touch) ? touch->time : flight.until;
        }
        fractions[suspects.line] = (float)flight.until;
    }
    return true;
}
