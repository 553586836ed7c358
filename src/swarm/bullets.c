#include "swarm/bullets.h"

#include "base/simd.h"

#include <string.h>

enum { WORD = sizeof(uint32_t) };

static char *word_at(void *column, int index) {
    return (char *)column + (size_t)index * WORD;
}

static size_t column_length(int capacity) {
    return (size_t)hz_blocks_for(capacity) * HZ_LANES;
}

static void release_columns(hz_bullets *bullets, const hz_allocator *allocator) {
    for (int c = 0; c < HZ_COLUMNS; c++) {
        hz_release(allocator, bullets->columns[c]);
    }
    hz_release(allocator, bullets->marks);
}

bool hz_bullets_set_capacity(hz_bullets *bullets, const hz_allocator *allocator, int capacity) {
    if (capacity == bullets->capacity) {
        return true;
    }
    size_t count = (size_t)bullets->count;
    hz_bullets resized = *bullets;
    resized.capacity = capacity;
    resized.marks = hz_allocate(allocator, column_length(capacity), 1);
    resized.present_count = 0;
    bool complete = resized.marks;
    for (int c = 0; c < HZ_COLUMNS; c++) {
        if (c < HZ_NEEDED_COLUMNS || bullets->columns[c]) {
            resized.columns[c] = hz_allocate(allocator, column_length(capacity), WORD);
            resized.present[resized.present_count++] = (uint8_t)c;
            complete = complete && resized.columns[c];
        }
    }
    if (!complete) {
        release_columns(&resized, allocator);
        return false;
    }
    if (count > 0) {
        memcpy(resized.marks, bullets->marks, count);
        for (int c = 0; c < HZ_COLUMNS; c++) {
            if (bullets->columns[c]) {
                memcpy(resized.columns[c], bullets->columns[c], count * WORD);
            }
        }
    }
    release_columns(bullets, allocator);
    *bullets = resized;
    return true;
}

void hz_bullets_release(hz_bullets *bullets, const hz_allocator *allocator) {
    release_columns(bullets, allocator);
    hz_slots_release(&bullets->names, allocator);
    hz_release(allocator, bullets->named.items);
    hz_release(allocator, bullets->legacies.items);
}

bool hz_bullets_need(hz_bullets *bullets, const hz_allocator *allocator, void *column) {
    ptrdiff_t c = (void **)column - bullets->columns;
    if (bullets->columns[c]) {
        return true;
    }
    size_t length = column_length(bullets->capacity);
    bullets->columns[c] = hz_allocate(allocator, length, WORD);
    if (!bullets->columns[c]) {
        return false;
    }
    memset(bullets->columns[c], 0, column_length(bullets->count) * WORD);
    bullets->present[bullets->present_count++] = (uint8_t)c;
    return true;
}

void hz_bullets_keep_only(hz_bullets *bullets, const hz_allocator *allocator, uint64_t columns) {
    int kept = 0;
    for (int i = 0; i < bullets->present_count; i++) {
        uint8_t c = bullets->present[i];
        if (columns >> c & 1) {
            bullets->present[kept++] = c;
        } else {
            hz_release(allocator, bullets->columns[c]);
            bullets->columns[c] = NULL;
        }
    }
    bullets->present_count = kept;
}

uint64_t hz_bullets_name(hz_bullets *bullets, const hz_allocator *allocator, int index) {
    if (!hz_bullets_need(bullets, allocator, (void *)&bullets->name)) {
        return 0;
    }
    if (bullets->name[index] == 0) {
        if (!hz_slots_reserve(&bullets->names, allocator, 1) ||
            !HZ_RESERVE(allocator, bullets->named, hz_slots_needed(&bullets->names, 1))) {
            return 0;
        }
        int slot = hz_slots_take(&bullets->names);
        bullets->named.count = bullets->names.table.count;
        bullets->named.items[slot] = index;
        bullets->name[index] = slot + 1;
    }
    return hz_slot_id(&bullets->names, bullets->name[index] - 1);
}

static bool may_hold_something(const hz_bullets *bullets) {
    return bullets->names.used > 0 || bullets->thread;
}

// Gives up what a bullet holds, as it is dropped.
static void let_go(hz_bullets *bullets, int index) {
    if (bullets->name && bullets->name[index] != 0) {
        hz_slots_free(&bullets->names, bullets->name[index] - 1);
    }
    hz_legacy legacy = {bullets->thread ? bullets->thread[index] : 0,
                        bullets->homing_target ? bullets->homing_target[index] : 0};
    if (legacy.thread != 0 || legacy.homing_target != 0) {
        bullets->legacies.items[bullets->legacies.count++] = legacy;
    }
}

hz_bullet hz_bullets_get(const hz_bullets *bullets, int index) {
    return (hz_bullet){
        .position = {bullets->x[index], bullets->y[index]},
        .velocity = {bullets->velocity_x[index], bullets->velocity_y[index]},
        .acceleration = {bullets->acceleration_x ? bullets->acceleration_x[index] : 0,
                         bullets->acceleration_y ? bullets->acceleration_y[index] : 0},
        .lifetime = bullets->lifetime ? bullets->lifetime[index] : 0,
        .user_data = bullets->user_data ? bullets->user_data[index] : 0,
    };
}

void hz_bullets_remove(hz_bullets *bullets, int index) {
    bullets->removed += bullets->marks[index] != HZ_MARK_REMOVED;
    bullets->marks[index] = HZ_MARK_REMOVED;
}

void hz_bullets_clear(hz_bullets *bullets) {
    for (int i = 0; i < bullets->count && may_hold_something(bullets); i++) {
        let_go(bullets, i);
    }
    bullets->count = bullets->removed = bullets->stepped = 0;
}

void hz_bullets_pad(hz_bullets *bullets) {
    size_t spare = (size_t)(hz_blocks_for(bullets->count) * HZ_LANES - bullets->count);
    for (int i = 0; i < bullets->present_count && spare > 0; i++) {
        memset(word_at(bullets->columns[bullets->present[i]], bullets->count), 0, spare * WORD);
    }
}

// The first bullet from `first` up to `end` that has `mark`, or else `end`.
static int find_mark(const hz_bullets *bullets, hz_mark mark, int first, int end) {
    const uint8_t *found = memchr(bullets->marks + first, (int)mark, (size_t)(end - first));
    return found ? (int)(found - bullets->marks) : end;
}

hz_compaction hz_compaction_start(hz_bullets *bullets, hz_mark mark, int marked) {
    for (int seen = 0, index = -1; seen < marked && may_hold_something(bullets); seen++) {
        index = find_mark(bullets, mark, index + 1, bullets->count);
        let_go(bullets, index);
    }
    int end = bullets->count - marked;
    return (hz_compaction){.mark = mark, .end = end, .from = end - 1, .to = -1};
}

bool hz_compaction_next(hz_compaction *compaction, hz_bullets *bullets) {
    int from = compaction->from + 1;
    while (from < bullets->count && bullets->marks[from] == compaction->mark) {
        from++;
    }
    if (from == bullets->count) {
        bullets->count = compaction->end;
        return false;
    }
    int to = find_mark(bullets, compaction->mark, compaction->to + 1, compaction->end);
    for (int i = 0; i < bullets->present_count; i++) {
        void *column = bullets->columns[bullets->present[i]];
        memcpy(word_at(column, to), word_at(column, from), WORD);
    }
    if (bullets->name && bullets->name[to] != 0) {
        bullets->named.items[bullets->name[to] - 1] = to;
    }
    bullets->marks[to] = bullets->marks[from];
    compaction->from = from;
    compaction->to = to;
    return true;
}

static bool is_all_zero(void *column, int count) {
    static const uint32_t zero;
    for (int i = 0; column && i < count; i++) {
        if (memcmp(word_at(column, i), &zero, WORD) != 0) {
            return false;
        }
    }
    return true;
}

void hz_bullets_hash(const hz_bullets *bullets, hz_hasher *hasher) {
    hz_hash_int(hasher, bullets->count);
    hz_hash_bits(hasher, bullets->spawned);
    hz_hash_bits(hasher, bullets->refused);
    for (int c = 0; c < HZ_COLUMNS; c++) {
        if (!is_all_zero(bullets->columns[c], bullets->count)) { // which is as good as none
            hz_hash_int(hasher, c);
            hz_hash_words(hasher, bullets->columns[c], (size_t)bullets->count * WORD);
        }
    }
    hz_slots_hash(&bullets->names, hasher);
    hz_hash_words(hasher, bullets->legacies.items,
                  (size_t)bullets->legacies.count * sizeof(hz_legacy));
    hz_hash_int(hasher, bullets->removed);
    for (int seen = 0, index = -1; seen < bullets->removed; seen++) {
        index = find_mark(bullets, HZ_MARK_REMOVED, index + 1, bullets->count);
        hz_hash_int(hasher, index);
    }
}
