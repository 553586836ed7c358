#include "world/clash_stage.h"

void hz_clashes_start(hz_clash_stage *stage) {
    stage->clashes.count = stage->finder.approaches.count = 0;
    stage->finder.is_over_budget = false;
}

static bool is_set_against(const hz_swarm_step *a, const hz_swarm_step *b) {
    return (a->rules->def.clash_targets & b->rules->def.member_of) != 0;
}

bool hz_clashes_find(hz_clash_stage *stage, hz_swarm_steps swarms) {
    bool complete = true;
    for (int i = 0; i < swarms.count; i++) {
        const hz_swarm_step *a = &swarms.items[i];
        for (int j = 0; a->rules->def.clash_targets && hz_can_clash(a) && j < swarms.count; j++) {
            const hz_swarm_step *b = &swarms.items[j];
            if (j != i && hz_can_clash(b) && is_set_against(a, b) &&
                !(j < i && is_set_against(b, a))) {
                complete &= hz_find_approaches(&stage->finder, a, b);
            }
        }
    }
    return complete;
}

// NULL for a laser's side.
static hz_swarm_step *swarm_of(hz_swarm_steps swarms, hz_clasher side) {
    return side.swarm.id ? &swarms.items[(uint32_t)side.swarm.id] : NULL;
}

// Two bullets that both fly on clash once: not again while they still overlap. Each keeps the
// number of the last step in which it was in such a pair.
static bool is_old_pair(hz_swarm_steps swarms, const hz_approach *approach, uint32_t now) {
    hz_clasher sides[2] = {approach->clash.a, approach->clash.b};
    bool is_old = approach->at_start;
    for (int i = 0; i < 2 && is_old; i++) {
        const uint32_t *clashed_in = swarm_of(swarms, sides[i])->bullets->clashed_in;
        is_old = clashed_in && now - clashed_in[sides[i].bullet] == 1;
    }
    return is_old;
}

static bool ends_in(hz_swarm_steps swarms, const hz_clash *clash, hz_clasher side) {
    const hz_swarm_step *swarm = swarm_of(swarms, side);
    return swarm && (clash->laser.id || swarm->rules->def.response == HZ_RESPONSE_VANISH);
}

static bool both_fly_on(hz_swarm_steps swarms, const hz_clash *clash) {
    return !ends_in(swarms, clash, clash->a) && !ends_in(swarms, clash, clash->b);
}

static bool note_pair(hz_swarm_steps swarms, const hz_clash *clash, uint32_t now) {
    hz_clasher sides[2] = {clash->a, clash->b};
    for (int i = 0; i < 2; i++) {
        const hz_swarm_step *swarm = swarm_of(swarms, sides[i]);
        hz_bullets *bullets = swarm->bullets;
        if (!hz_bullets_need(bullets, swarm->frame->allocator, (void *)&bullets->clashed_in)) {
            return false;
        }
        bullets->clashed_in[sides[i].bullet] = now;
    }
    return true;
}

// While clashes are settled, a bullet that one has ended is marked as leaving.
static bool is_spent(hz_swarm_steps swarms, hz_clasher side) {
    const hz_swarm_step *swarm = swarm_of(swarms, side);
    return swarm && swarm->bullets->marks[side.bullet] != HZ_MARK_NONE;
}

static void set_mark(hz_swarm_steps swarms, hz_clasher side, hz_mark mark) {
    if (side.ended) {
        swarm_of(swarms, side)->bullets->marks[side.bullet] = (uint8_t)mark;
    }
}

static void take_in_turn(hz_clash_stage *stage, hz_swarm_steps swarms, uint32_t now) {
    const hz_approach *approaches = stage->finder.approaches.items;
    int count = stage->finder.approaches.count;
    hz_keyed *keys = stage->keys.items;
    for (int i = 0; i < count; i++) {
        keys[i] = (hz_keyed){hz_float_bits(approaches[i].clash.fraction), i};
    }
    hz_sort_keyed(keys, keys + count, count);
    for (int i = 0; i < count; i++) {
        const hz_approach *approach = &approaches[keys[i].value];
        hz_clash clash = approach->clash;
        if (is_spent(swarms, clash.a) || is_spent(swarms, clash.b) ||
            (both_fly_on(swarms, &clash) && is_old_pair(swarms, approach, now))) {
            continue;
        }
        clash.a.ended = ends_in(swarms, &clash, clash.a);
        clash.b.ended = ends_in(swarms, &clash, clash.b);
        set_mark(swarms, clash.a, HZ_MARK_LEAVING);
        set_mark(swarms, clash.b, HZ_MARK_LEAVING);
        stage->clashes.items[stage->clashes.count++] = clash;
    }
}

static hz_clasher *side_of(const hz_clash_stage *stage, int32_t role) {
    hz_clash *clash = &stage->clashes.items[role / 2];
    return role % 2 ? &clash->b : &clash->a;
}

// Sorts the clashes' sides by bullet and then, keeping that order, by swarm.
static void deal_roles(hz_clash_stage *stage, hz_swarm_steps swarms) {
    hz_keyed *keys = stage->keys.items;
    int count = 0;
    for (int32_t role = 0; role < 2 * stage->clashes.count; role++) {
        if (side_of(stage, role)->swarm.id) {
            keys[count++] = (hz_keyed){(uint32_t)side_of(stage, role)->bullet, role};
        }
    }
    hz_sort_keyed(keys, keys + count, count);
    for (int i = 0; i < count; i++) {
        keys[i].key = (uint32_t)side_of(stage, keys[i].value)->swarm.id;
    }
    hz_sort_keyed(keys, keys + count, count);
    for (int i = 0; i < count; i++) {
        hz_clasher side = *side_of(stage, keys[i].value);
        float time = stage->clashes.items[keys[i].value / 2].fraction;
        stage->roles.items[i] =
            (hz_role){side.bullet, side.ended ? time : HZ_NO_DEADLINE, keys[i].value};
        set_mark(swarms, side, HZ_MARK_NONE);
        hz_swarm_frame *frame = swarm_of(swarms, side)->frame;
        if (frame->role_count++ == 0) {
            frame->roles = &stage->roles.items[i];
        }
    }
}

bool hz_clashes_settle(hz_clash_stage *stage, hz_swarm_steps swarms, const hz_allocator *allocator,
                       uint64_t step) {
    int64_t count = stage->finder.approaches.count;
    if (count == 0) {
        return true;
    }
    if (!HZ_RESERVE(allocator, stage->clashes, count) ||
        !HZ_RESERVE(allocator, stage->roles, 2 * count) ||
        !HZ_RESERVE(allocator, stage->keys, 4 * count)) {
        return false;
    }
    uint32_t now = (uint32_t)step + 2; // so that a new bullet's 0 is not the step before
    take_in_turn(stage, swarms, now);
    deal_roles(stage, swarms);
    bool complete = true;
    for (int i = 0; i < count; i++) {
        const hz_clash *clash = &stage->finder.approaches.items[i].clash;
        complete &= !both_fly_on(swarms, clash) || note_pair(swarms, clash, now);
    }
    return complete;
}

void hz_clashes_follow(hz_clash_stage *stage, const hz_swarm_step *swarm) {
    for (int i = 0; i < swarm->frame->role_count; i++) {
        hz_role role = swarm->frame->roles[i];
        hz_clasher *side = side_of(stage, role.clash);
        side->bullet = role.bullet;
        side->ended = swarm->bullets->marks[role.bullet] == HZ_MARK_REMOVED;
    }
}

void hz_clash_stage_release(hz_clash_stage *stage, const hz_allocator *allocator) {
    hz_release(allocator, stage->clashes.items);
    hz_release(allocator, stage->keys.items);
    hz_release(allocator, stage->roles.items);
    hz_clash_finder_release(&stage->finder, allocator);
}
