// Forming and disbanding troupes.
#include "swarm/troupes.h"

void hz_disband(hz_troupes *troupes, hz_block_pool *patterns, int slot) {
    hz_cursor_set_clear(&troupes->list.items[slot].cursors, patterns);
    troupes->list.items[slot] = (hz_troupe){0};
    hz_slots_free(&troupes->slots, slot);
}

static bool need_columns(hz_bullets *bullets, const hz_allocator *allocator, bool accelerates) {
    return hz_bullets_need(bullets, allocator, (void *)&bullets->troupe) &&
           hz_bullets_need(bullets, allocator, (void *)&bullets->pattern_x) &&
           hz_bullets_need(bullets, allocator, (void *)&bullets->pattern_y) &&
           hz_bullets_need(bullets, allocator, (void *)&bullets->pattern_cos) &&
           hz_bullets_need(bullets, allocator, (void *)&bullets->pattern_sin) &&
           (!accelerates ||
            (hz_bullets_need(bullets, allocator, (void *)&bullets->acceleration_x) &&
             hz_bullets_need(bullets, allocator, (void *)&bullets->acceleration_y)));
}

// Each troupe in the range is followed by a new one, and so are the bullets that have none.
static bool reserve_successors(hz_troupes *troupes, const hz_allocator *allocator, int bullets) {
    int extra = hz_min_int(bullets, troupes->slots.used + 1);
    return hz_slots_reserve(&troupes->slots, allocator, extra) &&
           HZ_RESERVE(allocator, troupes->list, hz_slots_needed(&troupes->slots, extra));
}

// Returns the number of a troupe with the cursors of `old`, which may be NULL, and one changed; or
// 0 if that leaves none.
static int32_t form_successor(hz_troupes *troupes, hz_block_pool *patterns, const hz_troupe *old,
                              int index, hz_pooled_cursor cursor) {
    hz_troupe troupe = {0};
    if (old) {
        troupe.cursors = hz_cursor_set_copy(&old->cursors, patterns);
    }
    hz_cursor_set_put(&troupe.cursors, patterns, index, cursor);
    if (!troupe.cursors.in_use) {
        return 0;
    }
    int slot = hz_slots_take(&troupes->slots);
    troupes->list.count = troupes->slots.table.count;
    troupes->list.items[slot] = troupe;
    return slot + 1;
}

static void take_bearings(hz_bullets *bullets, int bullet) {
    hz_vec2 heading =
        hz_vec2_normalize((hz_vec2){bullets->velocity_x[bullet], bullets->velocity_y[bullet]});
    bullets->pattern_x[bullet] = bullets->x[bullet];
    bullets->pattern_y[bullet] = bullets->y[bullet];
    bullets->pattern_cos[bullet] = hz_is_zero(heading) ? 1 : heading.x;
    bullets->pattern_sin[bullet] = heading.y;
}

// `old` is the bullet's troupe, or NULL.
static void transfer(hz_troupes *troupes, hz_block_pool *patterns, hz_bullets *bullets, int bullet,
                     hz_troupe *old, int32_t number) {
    bullets->troupe[bullet] = number;
    hz_troupe *joined = hz_troupe_of(troupes, bullets, bullet);
    if (joined) {
        joined->members++;
    }
    if (old && --old->members == 0) {
        hz_disband(troupes, patterns, (int)(old - troupes->list.items));
    }
    if (joined && !old) {
        take_bearings(bullets, bullet);
    }
}

static void regroup(hz_troupes *troupes, hz_block_pool *patterns, hz_bullet_range range, int index,
                    hz_pooled_cursor cursor) {
    int end = range.first + range.count;
    int32_t newcomers = HZ_NONE; // the successor of no troupe
    for (int bullet = range.first; bullet < end; bullet++) {
        hz_troupe *old = hz_troupe_of(troupes, range.bullets, bullet);
        if (old) {
            old->successor = HZ_NONE;
        }
    }
    for (int bullet = range.first; bullet < end; bullet++) {
        hz_troupe *old = hz_troupe_of(troupes, range.bullets, bullet);
        int32_t *successor = old ? &old->successor : &newcomers;
        if (*successor == HZ_NONE) {
            *successor = form_successor(troupes, patterns, old, index, cursor);
        }
        transfer(troupes, patterns, range.bullets, bullet, old, *successor);
    }
}

bool hz_troupes_set_cursor(hz_troupes *troupes, hz_block_pool *patterns, hz_bullet_range range,
                           int index, const hz_cursor *cursor, const hz_allocator *allocator) {
    bool removes = !cursor || !cursor->pattern;
    if (range.count == 0 || (removes && !range.bullets->troupe)) {
        return true;
    }
    hz_pooled_cursor pooled;
    if (!need_columns(range.bullets, allocator,
                      !removes && cursor->drives == HZ_DRIVE_ACCELERATION) ||
        !reserve_successors(troupes, allocator, range.count) ||
        !hz_pool_cursor(patterns, cursor, allocator, &pooled, NULL)) {
        return false;
    }
    regroup(troupes, patterns, range, index, pooled);
    hz_drop_cursor(patterns, pooled);
    return true;
}

void hz_troupes_hash(const hz_troupes *troupes, hz_hasher *hasher) {
    hz_slots_hash(&troupes->slots, hasher);
    for (int slot = 0; slot < troupes->list.count; slot++) {
        const hz_troupe *troupe = &troupes->list.items[slot];
        hz_hash_words(hasher, &troupe->cursors, sizeof troupe->cursors);
        hz_hash_int(hasher, troupe->members);
    }
}

void hz_troupes_release(hz_troupes *troupes, const hz_allocator *allocator) {
    hz_slots_release(&troupes->slots, allocator);
    hz_release(allocator, troupes->list.items);
}
