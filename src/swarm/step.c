#include "swarm/step.h"

#include "swarm/departures.h"
#include "swarm/edges.h"
#include "swarm/search.h"
#include "swarm/squads.h"
#include "swarm/trace.h"

typedef struct stepper {
    const hz_swarm_step *swarm;
    hz_bullets *bullets;
    const hz_rules *rules;
    const hz_swarm_frame *frame;
    int leaving;
    bool traces;
    bool complete;
} stepper;

static void mark_leaving(stepper *step, int index) {
    if (step->bullets->marks[index] == HZ_MARK_NONE) {
        step->bullets->marks[index] = HZ_MARK_LEAVING;
        step->leaving++;
    }
}

void hz_bullets_start_step(hz_bullets *bullets) {
    hz_compaction compaction = hz_compaction_start(bullets, HZ_MARK_REMOVED, bullets->removed);
    while (hz_compaction_next(&compaction, bullets)) {
    }
    bullets->removed = 0;
    hz_bullets_pad(bullets);
}

static void meet_edges(stepper *step, const hz_strays *strays) {
    hz_bullets *bullets = step->bullets;
    for (int i = 0; i < strays->count; i++) {
        int index = strays->items[i];
        hz_vec2 position = {bullets->x[index], bullets->y[index]};
        hz_vec2 velocity = {bullets->velocity_x[index], bullets->velocity_y[index]};
        if (!hz_apply_edges(step->rules, &position, &velocity)) {
            mark_leaving(step, index);
        }
        hz_put_bullet(bullets, index, position, velocity);
    }
}

static void move(stepper *step, hz_batch batch) {
    if (step->traces) {
        hz_trace_note_starts(step->swarm, batch);
    }
    hz_strays strays;
    strays.count = HZ_PICK(step->frame->simd, hz_move_bullets)(
        step->bullets, batch, step->frame->time, step->rules->limits, strays.items);
    if (step->traces) {
        step->complete &= hz_trace_batch(step->swarm, batch, &strays);
    }
    meet_edges(step, &strays);
}

static void accelerate(const stepper *step, hz_batch batch, float *velocity,
                       const float *acceleration) {
    if (acceleration) {
        const hz_swarm_frame *frame = step->frame;
        HZ_PICK(frame->simd, hz_accelerate_bullets)(velocity, acceleration, batch, frame->time);
    }
}

static bool report_overlaps(const hz_bullets *bullets, const hz_swarm_frame *frame) {
    const hz_strikes *strikes = &frame->workspace->strikes;
    if (!HZ_RESERVE(frame->allocator, *frame->hits, (int64_t)frame->hits->count + strikes->count)) {
        return false;
    }
    int count = frame->hits->count;
    for (int i = 0; i < strikes->count; i++) {
        int index = strikes->items[i].bullet;
        const hz_target *target = strikes->items[i].target;
        hz_vec2 position = {bullets->x[index], bullets->y[index]};
        hz_vec2 velocity = {bullets->velocity_x[index], bullets->velocity_y[index]};
        frame->hits->items[count] = (hz_hit){
            .swarm = frame->swarm,
            .bullet = index,
            .user_data = bullets->user_data ? bullets->user_data[index] : 0,
            .body = target->body,
            .collider = target->collider,
            .position = position,
            .velocity = velocity,
            .point = position,
            .fraction = 1,
        };
        count += !target->is_one_way ||
                 hz_opposes(velocity, hz_rotate(target->transform.rotation, target->one_way));
    }
    frame->hits->count = count;
    return true;
}

// The strikes are sorted.
static void keep_to_budget(hz_workspace *workspace) {
    hz_strike *items = workspace->strikes.items;
    int kept = HZ_MOST_TOUCHES;
    if (workspace->strikes.count <= kept) {
        return;
    }
    for (int i = kept; i < workspace->strikes.count; i++) {
        items[kept] = items[i];
        kept += items[kept - HZ_MOST_TOUCHES].bullet != items[i].bullet;
    }
    workspace->is_over_budget |= kept < workspace->strikes.count;
    workspace->strikes.count = kept;
}

static void find_overlaps(stepper *step, hz_batch batch) {
    const hz_swarm_frame *frame = step->frame;
    hz_strikes *strikes = &frame->workspace->strikes;
    hz_search search = {frame->simd, frame->allocator, step->rules, step->bullets, strikes};
    strikes->count = 0;
    for (int i = 0; i < frame->targets.count && step->complete; i++) {
        step->complete = hz_search_grid(&search, &frame->targets.items[i], batch);
    }
    hz_strikes_sort(strikes);
    keep_to_budget(frame->workspace);
    step->complete &= report_overlaps(step->bullets, frame);
}

static void age(stepper *step, hz_batch batch) {
    if (step->bullets->lifetime) {
        int32_t expired[HZ_BATCH];
        int count =
            HZ_PICK(step->frame->simd, hz_age_bullets)(step->bullets->lifetime, batch, expired);
        for (int i = 0; i < count; i++) {
            mark_leaving(step, expired[i]);
        }
    }
}

hz_flown hz_fly_batches(const hz_swarm_step *swarm, bool traces, int first, int end) {
    hz_bullets *bullets = swarm->bullets;
    stepper step = {swarm, bullets, swarm->rules, swarm->frame, .traces = traces, .complete = true};
    for (; first < end; first += HZ_BATCH) {
        hz_batch batch = {first, hz_min_int(HZ_BATCH, end - first)};
        move(&step, batch);
        accelerate(&step, batch, bullets->velocity_x, bullets->acceleration_x);
        accelerate(&step, batch, bullets->velocity_y, bullets->acceleration_y);
        if (!hz_rules_are_swept(swarm->rules)) {
            find_overlaps(&step, batch);
        }
        age(&step, batch);
    }
    return (hz_flown){step.leaving, step.complete};
}

static bool needs_tracing(const hz_swarm_step *swarm) {
    const hz_swarm_frame *frame = swarm->frame;
    return (hz_rules_are_swept(swarm->rules) && frame->targets.count > 0) ||
           frame->graze_targets.count > 0 || frame->role_count > 0;
}

bool hz_bullets_step(const hz_swarm_step *swarm) {
    hz_bullets *bullets = swarm->bullets;
    const hz_swarm_frame *frame = swarm->frame;
    bool must_trace = needs_tracing(swarm), traces = must_trace && hz_trace_prepare(swarm);
    if (traces) {
        hz_passages_start_step(swarm->passages);
    }
    hz_departures departures = {0, frame->hits->count, frame->grazes->count, traces};
    hz_flown flown = hz_fly_in_squads(swarm, traces);
    departures.leaving = flown.leaving;
    bool complete = hz_finish_departures(bullets, frame, departures);
    bullets->stepped = bullets->count;
    bullets->step_time = frame->time;
    return complete && flown.complete && traces == must_trace;
}
