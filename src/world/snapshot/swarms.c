// The section of swarms: each one's def, and its bullets column by column.
#include "world/emitters.h"
#include "world/snapshot/bullet_checks.h"
#include "world/snapshot/values.h"

// A column's number in the format is its place in hz_bullets, so new ones go at the end.
_Static_assert(HZ_COLUMN_OF(lifetime) == 6 && HZ_COLUMN_OF(troupe) == 12 &&
                   HZ_COLUMN_OF(ramps) == 19 && HZ_COLUMN_OF(wake) == 46 && HZ_COLUMNS <= 64,
               "a column of bullets has moved");

HZ_INLINE void code_def(hz_coder *coder, hz_swarm_def *def) {
    HZ_INT(coder, def->capacity, 1, HZ_MAX_BULLETS);
    hz_code_shape(coder, &def->shape);
    HZ_FLAG(coder, def->faces_velocity);
    HZ_WORDS(coder, def->arena);
    HZ_CHOICE(coder, def->edge, HZ_EDGE_BOUNCE);
    HZ_LONGS(coder, def->targets);
    HZ_CHOICE(coder, def->response, HZ_RESPONSE_OVERLAP);
    HZ_WORDS(coder, def->mass);
    HZ_WORDS(coder, def->speed_loss);
    HZ_LONGS(coder, def->graze_targets);
    HZ_WORDS(coder, def->graze_distance);
    HZ_LONGS(coder, def->member_of);
    HZ_LONGS(coder, def->clash_targets);
}

static uint64_t columns_of(const hz_bullets *bullets) {
    uint64_t present = 0;
    for (int i = 0; i < bullets->present_count; i++) {
        present |= UINT64_C(1) << bullets->present[i];
    }
    return present;
}

// Keeps the memory that the swarm has, where it fits.
static bool make_room(hz_bullets *bullets, const hz_allocator *allocator, int capacity,
                      uint64_t columns) {
    bullets->count = 0;
    hz_bullets_keep_only(bullets, allocator, columns);
    bool has_room = hz_bullets_set_capacity(bullets, allocator, capacity);
    for (; columns && has_room; columns &= columns - 1) {
        has_room =
            hz_bullets_need(bullets, allocator, &bullets->columns[hz_lowest_bit_64(columns)]);
    }
    return has_room;
}

HZ_INLINE void code_removed(hz_coder *coder, hz_bullets *bullets) {
    if (coder->reads) {
        memset(bullets->marks, HZ_MARK_NONE, (size_t)bullets->count);
    }
    HZ_INT(coder, bullets->removed, 0, bullets->count);
    for (int seen = 0, index = -1; seen < bullets->removed && !coder->has_failed; seen++) {
        const uint8_t *next = coder->reads ? bullets->marks
                                           : memchr(bullets->marks + index + 1, HZ_MARK_REMOVED,
                                                    (size_t)(bullets->count - index - 1));
        index = hz_code_int(coder, (int)(next - bullets->marks), index + 1, bullets->count - 1);
        HZ_ASSIGN(coder, bullets->marks[index], uint8_t, HZ_MARK_REMOVED);
    }
}

HZ_INLINE void code_columns(hz_coder *coder, hz_bullets *bullets, int capacity) {
    uint64_t columns = columns_of(bullets);
    HZ_LONGS(coder, columns);
    int count = hz_code_count(coder, bullets->count, HZ_NEEDED_COLUMNS * sizeof(float));
    if (!HZ_REQUIRE(coder, count <= capacity && hz_columns_go_together(columns)) ||
        !HZ_PROVIDE(coder, make_room(bullets, coder->allocator, capacity, columns))) {
        return;
    }
    HZ_ASSIGN(coder, bullets->count, int, count);
    for (; columns && !coder->has_failed; columns &= columns - 1) {
        hz_code(coder, bullets->columns[hz_lowest_bit_64(columns)], (size_t)count * 4, 4);
    }
    code_removed(coder, bullets);
}

HZ_INLINE void code_passage(hz_coder *coder, hz_passage *passage, const hz_passage *last) {
    HZ_IF_CHANGED(HZ_LONGS, coder, passage, last, collider);
    HZ_IF_SET(HZ_WORDS, coder, passage->next);
    HZ_FLAG(coder, passage->is_spread);
    HZ_IF_SET(HZ_LENGTHS, coder, passage->bounds);
}

HZ_INLINE void code_legacy(hz_coder *coder, hz_legacy *legacy, const hz_legacy *last) {
    HZ_WORDS(coder, legacy->thread);
    HZ_IF_CHANGED(HZ_WORDS, coder, legacy, last, homing_target);
}

HZ_INLINE void code_swarm(hz_coder *coder, hz_world *world, hz_swarm_info *swarm) {
    hz_bullets *bullets = &swarm->bullets;
    hz_swarm_def def = coder->reads ? (hz_swarm_def){0} : swarm->rules.def;
    hz_open_record(coder);
    code_def(coder, &def);
    hz_code_float(coder, &swarm->homing.turn_rate, 0, HZ_MAX_MAGNITUDE);
    HZ_LENGTHS(coder, swarm->homing.target);
    HZ_LONGS(coder, swarm->homing.target_body);
    HZ_LONGS(coder, bullets->spawned);
    HZ_LONGS(coder, bullets->refused);
    HZ_INT(coder, bullets->stepped, 0, HZ_MAX_BULLETS);
    hz_code_float(coder, &bullets->step_time, 0, HZ_MOST_SCALE);
    if (hz_close_record(coder) && HZ_REQUIRE(coder, hz_rules_build(&def, &swarm->rules, NULL))) {
        code_columns(coder, bullets, def.capacity);
    }
    hz_code_slots(coder, &bullets->names);
    HZ_CLEAR_ROWS(coder, bullets->named, bullets->names.table.count);
    HZ_LIST(coder, hz_passage, swarm->passages.now, code_passage);
    HZ_LIST(coder, hz_legacy, bullets->legacies, code_legacy);
    (void)(HZ_REQUIRE(coder, hz_settle_bullets(swarm, world)) &&
           HZ_PROVIDE(coder,
                      !bullets->thread || hz_prepare_for_threads(bullets, coder->allocator)));
}

// A swarm that stays keeps its memory; the others become all zero.
static bool clear_swarms(hz_swarm_table *swarms, const hz_allocator *allocator) {
    int count = swarms->slots.table.count;
    if (!HZ_RESERVE(allocator, swarms->infos, count)) {
        return false;
    }
    for (int slot = 0; slot < hz_max_int(count, swarms->infos.count); slot++) {
        hz_swarm_info *swarm = &swarms->infos.items[slot];
        if (slot >= swarms->infos.count) {
            *swarm = (hz_swarm_info){0};
        } else if (!hz_slot_is_live(&swarms->slots, slot)) {
            hz_swarm_release(swarm, allocator);
        }
    }
    swarms->infos.count = count;
    return true;
}

static uint64_t measure_swarms(const hz_world *world) {
    uint64_t room = HZ_ROOM_FOR(world->swarms.infos);
    for (int slot = 0; slot < world->swarms.infos.count; slot++) {
        const hz_swarm_info *swarm = &world->swarms.infos.items[slot];
        const hz_bullets *bullets = &swarm->bullets;
        room += ((uint64_t)bullets->count * (uint64_t)bullets->present_count +
                 (uint64_t)bullets->removed) *
                    sizeof(uint32_t) +
                HZ_ROOM_FOR(bullets->names.table) + HZ_ROOM_FOR(swarm->passages.now) +
                HZ_ROOM_FOR(bullets->legacies);
    }
    return room;
}

HZ_INLINE void code_swarms(hz_coder *coder, hz_world *world) {
    hz_swarm_table *swarms = &world->swarms;
    if (hz_code_slots(coder, &swarms->slots) &&
        HZ_PROVIDE(coder, clear_swarms(swarms, coder->allocator))) {
        HZ_EACH_LIVE(coder, &swarms->slots, slot) {
            code_swarm(coder, world, &swarms->infos.items[slot]);
        }
    }
}

HZ_SECTION(swarms, "SWRM", "swarms", measure_swarms, code_swarms);
