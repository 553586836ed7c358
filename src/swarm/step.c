#include "swarm/step.h"

#include "swarm/edges.h"
#include "swarm/search.h"

typedef struct stepper {
    hz_bullets *bullets;
    const hz_rules *rules;
    const hz_swarm_frame *frame;
    int first_hit; // this swarm's, in frame->hits
    int leaving;   // how many have HZ_MARK_LEAVING
    bool complete;
} stepper;

static void mark_leaving(stepper *step, int index) {
    step->leaving += step->bullets->marks[index] != HZ_MARK_LEAVING;
    step->bullets->marks[index] = HZ_MARK_LEAVING;
}

static void drop_removed(hz_bullets *bullets) {
    hz_compaction compaction = hz_compaction_start(bullets, HZ_MARK_REMOVED, bullets->removed);
    while (hz_compaction_next(&compaction, bullets)) {
    }
    bullets->removed = 0;
}

static void move(stepper *step, hz_batch batch) {
    hz_bullets *bullets = step->bullets;
    int32_t strays[HZ_BATCH];
    int count = HZ_PICK(step->frame->simd, hz_move_bullets)(bullets, batch, step->frame->time,
                                                            step->rules->limits, strays);
    for (int i = 0; i < count; i++) {
        int index = strays[i];
        hz_vec2 position = {bullets->x[index], bullets->y[index]};
        hz_vec2 velocity = {bullets->velocity_x[index], bullets->velocity_y[index]};
        if (!hz_apply_edges(step->rules, &position, &velocity)) {
            mark_leaving(step, index);
        }
        bullets->x[index] = position.x;
        bullets->y[index] = position.y;
        bullets->velocity_x[index] = velocity.x;
        bullets->velocity_y[index] = velocity.y;
    }
}

static void accelerate(const stepper *step, hz_batch batch, float *velocity,
                       const float *acceleration) {
    if (acceleration) {
        const hz_swarm_frame *frame = step->frame;
        HZ_PICK(frame->simd, hz_accelerate_bullets)(velocity, acceleration, batch, frame->time);
    }
}

// Writes the hits of the strikes from `first` on.
static void report_hits(stepper *step, int first) {
    const hz_bullets *bullets = step->bullets;
    const hz_swarm_frame *frame = step->frame;
    hz_strikes *strikes = frame->strikes;
    if (!HZ_RESERVE(frame->allocator, *frame->hits, (int64_t)step->first_hit + strikes->count)) {
        strikes->count = first;
        step->complete = false;
    }
    for (int i = first; i < strikes->count; i++) {
        int index = strikes->items[i].bullet;
        frame->hits->items[step->first_hit + i] = (hz_hit){
            .swarm = frame->swarm,
            .bullet = index,
            .user_data = bullets->user_data ? bullets->user_data[index] : 0,
            .body = strikes->items[i].target->body,
            .collider = strikes->items[i].target->collider,
            .position = {bullets->x[index], bullets->y[index]},
            .velocity = {bullets->velocity_x[index], bullets->velocity_y[index]},
        };
    }
    frame->hits->count = step->first_hit + strikes->count;
}

static void find_hits(stepper *step, hz_batch batch) {
    const hz_swarm_frame *frame = step->frame;
    hz_search search = {frame->simd, frame->allocator, step->rules, step->bullets, frame->strikes};
    int first = frame->strikes->count;
    for (int i = 0; i < frame->grid_count && step->complete; i++) {
        step->complete = hz_search_grid(&search, &frame->grids[i], batch);
    }
    hz_strikes_sort(frame->strikes, first);
    report_hits(step, first);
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

// A bullet that hits in its last step stays as a removed one, so that its hit has an index.
static void keep_last_strikers(stepper *step) {
    const hz_strikes *strikes = step->frame->strikes;
    for (int i = 0; i < strikes->count; i++) {
        int index = strikes->items[i].bullet;
        if (step->bullets->marks[index] == HZ_MARK_LEAVING) {
            hz_bullets_remove(step->bullets, index);
            step->leaving--;
        }
    }
}

// The strikes of the bullets that move into the holes follow them there.
static void drop_leaving(stepper *step) {
    hz_strikes *strikes = step->frame->strikes;
    hz_compaction compaction = hz_compaction_start(step->bullets, HZ_MARK_LEAVING, step->leaving);
    int first = strikes->count;
    while (first > 0 && strikes->items[first - 1].bullet >= compaction.end) {
        first--;
    }
    for (int next = first; hz_compaction_next(&compaction, step->bullets);) {
        while (next < strikes->count && strikes->items[next].bullet == compaction.from) {
            strikes->items[next++].bullet = compaction.to;
        }
    }
    if (first < strikes->count) {
        hz_strikes_sort(strikes, 0);
        report_hits(step, 0);
    }
}

bool hz_bullets_step(hz_bullets *bullets, const hz_rules *rules, const hz_swarm_frame *frame) {
    stepper step = {bullets, rules, frame, .first_hit = frame->hits->count, .complete = true};
    frame->strikes->count = 0;
    drop_removed(bullets);
    hz_bullets_pad(bullets);
    for (int first = 0; first < bullets->count; first += HZ_BATCH) {
        hz_batch batch = {first, hz_min_int(HZ_BATCH, bullets->count - first)};
        move(&step, batch);
        accelerate(&step, batch, bullets->velocity_x, bullets->acceleration_x);
        accelerate(&step, batch, bullets->velocity_y, bullets->acceleration_y);
        find_hits(&step, batch);
        age(&step, batch);
    }
    if (step.leaving > 0) {
        keep_last_strikers(&step);
        drop_leaving(&step);
    }
    bullets->stepped = bullets->count;
    bullets->step_time = frame->time;
    return step.complete;
}
