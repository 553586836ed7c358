// Checking the bullets that a game gives, and writing them into the columns.
#include "swarm/bullets.h"

#include "base/check.h"
#include "base/simd.h"
#include "base/vec2.h"

#include <stdio.h>
#include <string.h>

// What one pass learns about some bullets.
typedef struct survey {
    uint32_t columns; // a bit for each optional column in which one of them is not zero
    bool valid;
} survey;

// The top bit is set if a coordinate is too large, or is NaN.
static uint32_t excess_of(hz_vec2 v) {
    uint32_t limit = hz_float_bits(HZ_MAX_MAGNITUDE);
    return (limit - (hz_float_bits(v.x) & INT32_MAX)) | (limit - (hz_float_bits(v.y) & INT32_MAX));
}

// Works on bits: it is quick, and the caller's treatment of denormals plays no part.
HZ_INLINE survey survey_of(const hz_bullet *given, int count) {
    uint32_t excess = 0, acceleration_x = 0, acceleration_y = 0;
    int32_t lifetime = 0, user_data = 0;
    for (int i = 0; i < count; i++) {
        excess |= excess_of(given[i].position) | excess_of(given[i].velocity) |
                  excess_of(given[i].acceleration);
        acceleration_x |= hz_float_bits(given[i].acceleration.x);
        acceleration_y |= hz_float_bits(given[i].acceleration.y);
        lifetime |= given[i].lifetime;
        user_data |= given[i].user_data;
    }
    uint32_t columns = (acceleration_x ? 1u : 0) | (acceleration_y ? 2u : 0) | (lifetime ? 4u : 0) |
                       (user_data ? 8u : 0);
    return (survey){columns << HZ_NEEDED_COLUMNS, excess <= INT32_MAX && lifetime >= 0};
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

static bool add_columns(hz_bullets *bullets, const hz_allocator *allocator, uint32_t wanted,
                        hz_error *error) {
    while (wanted) {
        if (!hz_bullets_need(bullets, allocator, (void *)&bullets->columns[hz_take_bit(&wanted)])) {
            return hz_fail_memory(error);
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
    if (!add_columns(bullets, allocator, needs.columns, error)) {
        return false;
    }
    int first = bullets->count;
    for (int i = 0; i < taken; i++) {
        write_bullet(bullets, first + i, given[i]);
    }
    for (int i = HZ_NEEDED_COLUMNS; i < bullets->present_count; i++) {
        if (bullets->present[i] >= HZ_BULLET_COLUMNS) {
            uint32_t *column = bullets->columns[bullets->present[i]];
            memset(column + first, 0, (size_t)taken * sizeof *column);
        }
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
    if (!add_columns(bullets, allocator, needs.columns, error)) {
        return false;
    }
    write_bullet(bullets, index, *given);
    return true;
}
