// The sections of patterns, and of the cursors that play them on bodies and on bullets.
#include "world/snapshot/values.h"

static int pattern_name_count(const void *pattern) {
    return ((const hz_pattern *)pattern)->name_count;
}

static uint64_t measure_patterns(const hz_world *world) {
    return hz_room_for_blocks(&world->patterns);
}

HZ_INLINE void code_patterns(hz_coder *coder, hz_world *world) {
    hz_block_pool *pool = &world->patterns;
    hz_code_blocks(coder, pool, pattern_name_count);
    HZ_EACH_LIVE(coder, &pool->slots, entry) {
        (void)HZ_REQUIRE(coder, hz_pattern_is_sound(hz_pooled_pattern(pool, entry),
                                                    hz_pooled_size(pool, entry)));
    }
}

HZ_SECTION(patterns, "PATT", "patterns", measure_patterns, code_patterns);

static bool is_sound_cursor(const hz_block_pool *patterns, hz_pooled_cursor pooled, int axes) {
    hz_cursor cursor = hz_cursor_of(pooled.head, hz_pooled_pattern(patterns, pooled.pattern));
    return hz_check_cursor(NULL, &cursor, axes);
}

_Static_assert(HZ_MAX_CURSORS == 8, "a byte says which cursors are in use");

HZ_INLINE void code_cursors(hz_coder *coder, hz_cursor_set *set, hz_block_pool *patterns,
                            int axes) {
    HZ_CHOICE(coder, set->in_use, UINT8_MAX);
    for (uint32_t left = set->in_use; left;) {
        hz_pooled_cursor *cursor = &set->cursors[hz_take_bit(&left)];
        hz_code_holding(coder, &cursor->pattern, patterns);
        HZ_WORDS(coder, cursor->head.frame);
        HZ_WORDS(coder, cursor->head.scale);
        HZ_WORDS(coder, cursor->head.bits);
        (void)HZ_REQUIRE(coder, is_sound_cursor(patterns, *cursor, axes));
    }
}

HZ_INLINE void code_axes(hz_coder *coder, double values[HZ_BODY_AXES]) {
    for (int axis = 0; axis < HZ_BODY_AXES; axis++) {
        HZ_LONGS(coder, values[axis]);
        (void)HZ_REQUIRE(coder, fabs(values[axis]) <= 1.0e30);
    }
}

static uint64_t measure_drivers(const hz_world *world) {
    return HZ_ROOM_FOR(world->drivers.drivers);
}

HZ_INLINE void code_drivers(hz_coder *coder, hz_world *world) {
    hz_driver_table *table = &world->drivers;
    HZ_COUNT_OF(coder, table->drivers, sizeof(double[HZ_BODY_AXES]));
    HZ_CLEAR_ROWS(coder, table->of_body,
                  table->drivers.count > 0 ? world->physics.bodies.slots.table.count : 0);
    for (int i = 0; i < table->drivers.count && !coder->has_failed; i++) {
        hz_driver *driver = &table->drivers.items[i];
        hz_open_record(coder);
        HZ_WORDS(coder, driver->body);
        code_cursors(coder, &driver->cursors, &world->patterns, HZ_BODY_AXES);
        code_axes(coder, driver->origin);
        code_axes(coder, driver->owed);
        if (hz_close_record(coder) &&
            HZ_REQUIRE(coder, hz_slot_is_live(&world->physics.bodies.slots, driver->body) &&
                                  !hz_driver_of(table, driver->body))) {
            HZ_ASSIGN(coder, table->of_body.items[driver->body], int, i + 1);
        }
    }
}

HZ_SECTION(drivers, "DRIV", "bodies' cursors", measure_drivers, code_drivers);

static uint64_t measure_troupes(const hz_world *world) {
    return HZ_ROOM_FOR(world->troupes.list);
}

HZ_INLINE void code_troupes(hz_coder *coder, hz_world *world) {
    hz_troupes *troupes = &world->troupes;
    hz_code_slots(coder, &troupes->slots);
    HZ_CLEAR_ROWS(coder, troupes->list, troupes->slots.table.count);
    HZ_EACH_LIVE(coder, &troupes->slots, slot) {
        hz_troupe *troupe = &troupes->list.items[slot];
        hz_open_record(coder);
        code_cursors(coder, &troupe->cursors, &world->patterns, HZ_BULLET_AXES);
        HZ_INT(coder, troupe->members, 0, INT32_MAX / 2);
        hz_close_record(coder);
    }
}

HZ_SECTION(troupes, "TROU", "bullets' cursors", measure_troupes, code_troupes);
