#include "swarm/bullets.h"

#include "base/simd.h"
#include "base/vec2.h"

#include <string.h>

enum { WORD = sizeof(uint32_t) };

static char *word_at(void *column, int index) {
    return (char *)column + (size_t)index * WORD;
}

bool hz_bullets_set_capacity(hz_bullets *bullets, const hz_allocator *allocator, int capacity) {
    if (capacity == bullets->capacity) {
        return true;
    }
    size_t length = (size_t)hz_blocks_for(capacity) * HZ_LANES;
    size_t count = (size_t)bullets->count;
    hz_bullets resized = *bullets;
    resized.capacity = capacity;
    resized.marks = hz_allocate(allocator, length, 1);
    bool complete = resized.marks;
    for (int c = 0; c < HZ_COLUMNS; c++) {
        if (c < HZ_NEEDED_COLUMNS || bullets->columns[c]) {
            resized.columns[c] = hz_allocate(allocator, length, WORD);
            complete = complete && resized.columns[c];
        }
    }
    if (!complete) {
        hz_bullets_release(&resized, allocator);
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
    hz_bullets_release(bullets, allocator);
    *bullets = resized;
    return true;
}

void hz_bullets_release(hz_bullets *bullets, const hz_allocator *allocator) {
    for (int c = 0; c < HZ_COLUMNS; c++) {
        hz_release(allocator, bullets->columns[c]);
    }
    hz_release(allocator, bullets->marks);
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
    bullets->count = bullets->removed = bullets->stepped = 0;
}

void hz_bullets_pad(hz_bullets *bullets) {
    size_t spare = (size_t)(hz_blocks_for(bullets->count) * HZ_LANES - bullets->count);
    for (int c = 0; c < HZ_COLUMNS && spare > 0; c++) {
        if (bullets->columns[c]) {
            memset(word_at(bullets->columns[c], bullets->count), 0, spare * WORD);
        }
    }
}

// The first bullet from `first` up to `end` that has `mark`, or else `end`.
static int find_mark(const hz_bullets *bullets, hz_mark mark, int first, int end) {
    const uint8_t *found = memchr(bullets->marks + first, (int)mark, (size_t)(end - first));
    return found ? (int)(found - bullets->marks) : end;
}

hz_compaction hz_compaction_start(const hz_bullets *bullets, hz_mark mark, int marked) {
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
    for (int c = 0; c < HZ_COLUMNS; c++) {
        if (bullets->columns[c]) {
            memcpy(word_at(bullets->columns[c], to), word_at(bullets->columns[c], from), WORD);
        }
    }
    bullets->marks[to] = bullets->marks[from];
    compaction->from = from;
    compaction->to = to;
    return true;
}

static void hash_column(void *column, int count, hz_hasher *hasher) {
    enum { PIECE = 256 };
    static const uint32_t zeros[PIECE];
    for (int first = 0; first < count; first += PIECE) {
        const void *words = column ? (const void *)word_at(column, first) : zeros;
        hz_hash_words(hasher, words, (size_t)hz_min_int(PIECE, count - first) * WORD);
    }
}

void hz_bullets_hash(const hz_bullets *bullets, hz_hasher *hasher) {
    hz_hash_int(hasher, bullets->count);
    hz_hash_bits(hasher, bullets->spawned);
    hz_hash_bits(hasher, bullets->refused);
    for (int c = 0; c < HZ_COLUMNS; c++) {
        hash_column(bullets->columns[c], bullets->count, hasher);
    }
    hz_hash_int(hasher, bullets->removed);
    for (int seen = 0, index = -1; seen < bullets->removed; seen++) {
        index = find_mark(bullets, HZ_MARK_REMOVED, index + 1, bullets->count);
        hz_hash_int(hasher, index);
    }
}
