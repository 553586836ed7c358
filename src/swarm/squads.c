#include "swarm/squads.h"

#include "swarm/trace.h"

#include <string.h>

enum { LEAST_BATCHES = 16, BATCHES_IN_A_SQUAD = 4, SQUADS_A_THREAD = 4 };

typedef struct hz_squad {
    _Alignas(64) hz_workspace workspace; // threads do not share a cache line
    hz_hit_array hits, grazes;
    hz_passage_array passages;
    hz_flown flown;
    int removed;
    int first_hit, first_graze, first_passage; // in the swarm's lists, or HZ_NONE with no room
} hz_squad;

typedef struct flight {
    const hz_swarm_step *swarm;
    hz_squad *squads;
    int count;
    bool traces;
} flight;

void hz_squads_release(hz_squads *squads, const hz_allocator *allocator) {
    for (int i = 0; i < squads->count; i++) {
        hz_workspace_release(&squads->items[i].workspace, allocator);
        hz_release(allocator, squads->items[i].hits.items);
        hz_release(allocator, squads->items[i].grazes.items);
        hz_release(allocator, squads->items[i].passages.items);
    }
    hz_release(allocator, squads->items);
}

static int first_bullet(const flight *all, int squad) {
    int count = all->swarm->bullets->count;
    int64_t batch = (int64_t)hz_batches_for(count) * squad / all->count;
    return hz_min_int((int)batch * HZ_BATCH, count);
}

// The squad flies as a swarm of its own, whose columns are the whole one's.
static void fly_squad(const flight *all, int index) {
    const hz_swarm_step *whole = all->swarm;
    hz_squad *squad = &all->squads[index];
    hz_team_loan loan = {whole->frame->team, whole->frame->allocator};
    hz_allocator allocator = hz_team_allocator(&loan);
    hz_bullets bullets = *whole->bullets;
    hz_passages passages = *whole->passages;
    hz_swarm_frame frame = *whole->frame;
    squad->hits.count = squad->grazes.count = squad->passages.count = bullets.removed = 0;
    passages.now = squad->passages;
    frame.allocator = &allocator;
    frame.workspace = &squad->workspace;
    frame.hits = &squad->hits;
    frame.grazes = &squad->grazes;
    squad->flown =
        hz_fly_batches(&(hz_swarm_step){&bullets, &passages, whole->rules, &frame}, all->traces,
                       first_bullet(all, index), first_bullet(all, index + 1));
    squad->passages = passages.now;
    squad->removed = bullets.removed;
}

static void fly_squads(void *context, hz_share share) {
    for (int index = share.first; index < share.end; index++) {
        fly_squad(context, index);
    }
}

// Lengthens a list of the swarm's by a squad's, and gives where that starts, or HZ_NONE.
#define MAKE_ROOM(allocator, list, addition)                                                       \
    (HZ_RESERVE(allocator, list, (int64_t)(list).count + (addition).count)                         \
         ? ((list).count += (addition).count) - (addition).count                                   \
         : HZ_NONE)

static hz_flown add_up(const flight *all) {
    const hz_swarm_step *swarm = all->swarm;
    const hz_swarm_frame *frame = swarm->frame;
    hz_flown sum = {.complete = true};
    for (hz_squad *squad = all->squads; squad < all->squads + all->count; squad++) {
        squad->first_hit = MAKE_ROOM(frame->allocator, *frame->hits, squad->hits);
        squad->first_graze = MAKE_ROOM(frame->allocator, *frame->grazes, squad->grazes);
        squad->first_passage = MAKE_ROOM(frame->allocator, swarm->passages->now, squad->passages);
        swarm->bullets->removed += squad->removed;
        frame->workspace->is_over_budget |= squad->workspace.is_over_budget;
        squad->workspace.is_over_budget = false;
        sum.leaving += squad->flown.leaving;
        sum.complete &= squad->flown.complete && squad->first_hit != HZ_NONE &&
                        squad->first_graze != HZ_NONE && squad->first_passage != HZ_NONE;
    }
    return sum;
}

static void copy_hits(hz_hit_array *to, int first, const hz_hit_array *from) {
    if (first != HZ_NONE && from->count > 0) {
        memcpy(to->items + first, from->items, (size_t)from->count * sizeof(hz_hit));
    }
}

// A link is an index plus one, or 0.
static int32_t relink(int32_t link, int first) {
    return link && first != HZ_NONE ? link + first : 0;
}

static void copy_passages(const flight *all, int index) {
    const hz_squad *squad = &all->squads[index];
    int first = squad->first_passage, end = first_bullet(all, index + 1);
    int32_t *passing = all->swarm->bullets->passing;
    for (int bullet = first_bullet(all, index); bullet < end; bullet++) {
        passing[bullet] = relink(passing[bullet], first);
    }
    for (int i = 0; i < squad->passages.count && first != HZ_NONE; i++) {
        hz_passage *passage = &all->swarm->passages->now.items[first + i];
        *passage = squad->passages.items[i];
        passage->next = relink(passage->next, first);
    }
}

static void join_squads(void *context, hz_share share) {
    const flight *all = context;
    for (int index = share.first; index < share.end; index++) {
        const hz_squad *squad = &all->squads[index];
        copy_hits(all->swarm->frame->hits, squad->first_hit, &squad->hits);
        copy_hits(all->swarm->frame->grazes, squad->first_graze, &squad->grazes);
        if (squad->passages.count > 0) {
            copy_passages(all, index);
        }
    }
}

// Bullets with mass push bodies, and the next bullet meets the body as the last one left it.
static int squads_wanted(const hz_swarm_step *swarm) {
    int batches = hz_batches_for(swarm->bullets->count), threads = hz_team_size(swarm->frame->team);
    bool pushes = swarm->rules->def.mass > 0 && hz_rules_are_swept(swarm->rules);
    return threads < 2 || batches < LEAST_BATCHES || pushes
               ? 0
               : hz_min_int(batches / BATCHES_IN_A_SQUAD, threads * SQUADS_A_THREAD);
}

static bool ready_squads(const hz_swarm_frame *frame, int count, bool traces) {
    hz_squads *squads = frame->squads;
    if (!HZ_RESERVE(frame->allocator, *squads, count)) {
        return false;
    }
    for (; squads->count < count; squads->count++) {
        squads->items[squads->count] = (hz_squad){0};
    }
    for (int i = 0; traces && i < count; i++) {
        if (!hz_trace_reserve(&squads->items[i].workspace, frame->allocator)) {
            return false;
        }
    }
    return true;
}

hz_flown hz_fly_in_squads(const hz_swarm_step *swarm, bool traces) {
    int count = squads_wanted(swarm);
    if (count == 0 || !ready_squads(swarm->frame, count, traces)) {
        return hz_fly_batches(swarm, traces, 0, swarm->bullets->count);
    }
    flight all = {swarm, swarm->frame->squads->items, count, traces};
    hz_team_share(swarm->frame->team, count, 1, fly_squads, &all);
    hz_flown sum = add_up(&all);
    hz_team_share(swarm->frame->team, count, 1, join_squads, &all);
    return sum;
}
