// Checking the bullets that a game gives, and writing them into the columns.
#include "swarm/bullets.h"

#include "base/check.h"
#include "base/simd.h"
#include "base/vec2.h"

#include <stdio.h>
#include <string.h>

_Static_assert(sizeof(hz_bullet) == HZ_COLUMNS * sizeof(uint32_t),
               "a bullet's fields are one word each, in the order of the columns");

// What one pass learns about some bullets.
typedef struct survey {
    uint32_t bits[HZ_COLUMNS]; // each field of every bullet, or-ed together
    bool valid;
} survey;

// Works on bits: it is quick, and the caller's treatment of denormals plays no part.
static survey survey_of(const hz_bullet *given, int count) {
    enum { LARGEST = 0x4e6e6b28 }; // HZ_MAX_MAGNITUDE
    static const uint32_t masks[HZ_COLUMNS] = {INT32_MAX, INT32_MAX, INT32_MAX,  INT32_MAX,
                                               INT32_MAX, INT32_MAX, UINT32_MAX, 0};
    static const uint32_t limits[HZ_COLUMNS] = {LARGEST, LARGEST, LARGEST,   LARGEST,
                                                LARGEST, LARGEST, INT32_MAX, 0};
    survey result = {0};
    uint32_t excess[HZ_COLUMNS] = {0};
    for (int i = 0; i < count; i++) {
        uint32_t words[HZ_COLUMNS];
        memcpy(words, &given[i], sizeof words);
        for (int c = 0; c < HZ_COLUMNS; c++) {
            result.bits[c] |= words[c];
            excess[c] |= limits[c] - (words[c] & masks[c]); // negative if over the limit
        }
    }
    uint32_t any = 0;
    for (int c = 0; c < HZ_COLUMNS; c++) {
        any |= excess[c];
    }
    result.valid = any <= INT32_MAX;
    return result;
}

// Names the field at fault in a bullet that is not valid.
static bool fail_bullet(const hz_bullet *bullet, const char *name, hz_error *error) {
    hz_error cause = {0};
    (void)(hz_check_vec2(&cause, "position", bullet->position) &&
           hz_check_vec2(&cause, "velocity", bullet->velocity) &&
           hz_check_vec2(&cause, "acceleration", bullet->acceleration) &&
           hz_check_int(&cause, "lifetime", bullet->lifetime, 0, INT32_MAX));
    return hz_fail(error, HZ_BAD_ARGUMENT, "%s.%s", name, cause.message);
}

static bool fail_first_bad_bullet(const hz_bullet *given, hz_error *error) {
    int index = 0;
    while (survey_of(&given[index], 1).valid) {
        index++;
    }
    char name[32];
    (void)snprintf(name, sizeof name, "bullets[%d]", index);
    return fail_bullet(&given[index], name, error);
}

static bool add_columns(hz_bullets *bullets, const hz_allocator *allocator, const survey *needs,
                        hz_error *error) {
    for (int c = HZ_NEEDED_COLUMNS; c < HZ_COLUMNS; c++) {
        if (needs->bits[c] && !bullets->columns[c]) {
            size_t length = (size_t)hz_blocks_for(bullets->capacity) * HZ_LANES;
            bullets->columns[c] = hz_allocate(allocator, length, sizeof(uint32_t));
            if (!bullets->columns[c]) {
                return hz_fail_memory(error);
            }
            memset(bullets->columns[c], 0, (size_t)bullets->count * sizeof(uint32_t));
        }
    }
    return true;
}

static void write_bullet(hz_bullets *bullets, int index, hz_bullet bullet) {
    bullets->x[index] = bullet.position.x;
    bullets->y[index] = bullet.position.y;
    bullets->velocity_x[index] = bullet.velocity.x;
    bullets->velocity_y[index] = bullet.velocity.y;
    if (bullets->acceleration_x) {
        bullets->acceleration_x[index] = bullet.acceleration.x;
    }
    if (bullets->acceleration_y) {
        bullets->acceleration_y[index] = bullet.acceleration.y;
    }
    if (bullets->lifetime) {
        bullets->lifetime[index] = bullet.lifetime;
    }
    if (bullets->user_data) {
        bullets->user_data[index] = bullet.user_data;
    }
}

bool hz_bullets_spawn(hz_bullets *bullets, const hz_allocator *allocator, const hz_bullet *given,
                      int count, hz_error *error) {
    int taken = hz_min_int(count, bullets->capacity - bullets->count);
    survey needs = survey_of(given, taken);
    if (!needs.valid || (taken < count && !survey_of(given + taken, count - taken).valid)) {
        return fail_first_bad_bullet(given, error);
    }
    if (!add_columns(bullets, allocator, &needs, error)) {
        return false;
    }
    int first = bullets->count;
    for (int i = 0; i < taken; i++) {
        write_bullet(bullets, first + i, given[i]);
    }
    memset(bullets->marks + first, HZ_MARK_NONE, (size_t)taken);
    bullets->count += taken;
    bullets->spawned += (uint64_t)taken;
    bullets->refused += (uint64_t)(count - taken);
    return true;
}

bool hz_bullets_set(hz_bullets *bullets, const hz_allocator *allocator, int index,
                    const hz_bullet *given, hz_error *error) {
    survey needs = survey_of(given, 1);
    if (!needs.valid) {
        return fail_bullet(given, "bullet", error);
    }
    if (!add_columns(bullets, allocator, &needs, error)) {
        return false;
    }
    write_bullet(bullets, index, *given);
    return true;
}
