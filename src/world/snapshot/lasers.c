// The section of lasers.
#include "world/snapshot/values.h"

HZ_INLINE void code_def(hz_coder *coder, hz_laser_def *def) {
    hz_code_float(coder, &def->width, 0, HZ_MAX_MAGNITUDE);
    hz_code_float(coder, &def->length, 0, HZ_MAX_MAGNITUDE);
    HZ_INT(coder, def->point_count, 0, HZ_MAX_LASER_POINTS);
    HZ_INT(coder, def->trail, 0, HZ_MAX_LASER_POINTS - 1);
    HZ_FLOATS(coder, def->position, HZ_MAX_MAGNITUDE);
    HZ_FLOATS(coder, def->angle, HZ_MAX_MAGNITUDE);
    HZ_FLOATS(coder, def->speed, HZ_MAX_MAGNITUDE);
    HZ_FLOATS(coder, def->angular_velocity, HZ_MAX_MAGNITUDE);
    HZ_LONGS(coder, def->body);
    HZ_LONGS(coder, def->bullet);
    HZ_INT(coder, def->delay, 0, INT32_MAX);
    HZ_INT(coder, def->lifetime, HZ_LASER_OVER, INT32_MAX);
    HZ_LONGS(coder, def->targets);
    HZ_LONGS(coder, def->stopped_by);
    HZ_LONGS(coder, def->graze_targets);
    hz_code_float(coder, &def->graze_distance, 0, HZ_MAX_MAGNITUDE);
    HZ_LONGS(coder, def->clash_targets);
    HZ_LONGS(coder, def->member_of);
    HZ_WORDS(coder, def->user_data);
}

HZ_INLINE void code_acquaintance(hz_coder *coder, hz_acquaintance *met,
                                 const hz_acquaintance *last) {
    HZ_LONGS(coder, met->collider);
    if (HZ_DIFFERS(coder, met->closeness, last->closeness)) {
        HZ_CHOICE(coder, met->closeness, HZ_HIT);
    }
}

static bool is_sound(const hz_beam *beam) {
    const hz_laser_def *def = &beam->def;
    int count = beam->points.count;
    bool fits = def->trail > 0 ? count >= 1 && count <= def->trail + 1 && def->point_count == 0 &&
                                     def->stopped_by == 0
                               : count == hz_max_int(def->point_count, 2);
    return fits && !(def->body.id && def->bullet.id) && beam->lit <= (float)(count - 1) &&
           beam->was_lit <= (float)(count - 1);
}

HZ_INLINE void code_beam(hz_coder *coder, hz_beam *beam) {
    hz_open_record(coder);
    code_def(coder, &beam->def);
    HZ_FLOATS(coder, beam->before, HZ_FAR);
    HZ_FLOATS(coder, beam->pose, HZ_FAR);
    hz_code_float(coder, &beam->was_lit, 0, HZ_MAX_LASER_POINTS);
    hz_code_float(coder, &beam->lit, 0, HZ_MAX_LASER_POINTS);
    hz_close_record(coder);
    (void)HZ_PROVIDE(coder, HZ_RESERVE(coder->allocator, beam->points, beam->def.trail + 1));
    HZ_COUNT_OF(coder, beam->points, sizeof(hz_vec2));
    hz_code_floats(coder, beam->points.items, (size_t)beam->points.count * sizeof(hz_vec2), HZ_FAR);
    HZ_LIST(coder, hz_acquaintance, beam->met, code_acquaintance);
    (void)HZ_REQUIRE(coder, is_sound(beam));
}

// Every slot keeps the room in its arrays.
static bool clear_lasers(hz_laser_table *lasers, const hz_allocator *allocator) {
    for (int slot = 0; slot < lasers->infos.count; slot++) {
        hz_beam_clear(&lasers->infos.items[slot].beam);
    }
    while (lasers->infos.count < lasers->slots.table.count) {
        if (!HZ_PUSH(allocator, lasers->infos, (hz_laser_info){0})) {
            return false;
        }
    }
    return true;
}

static uint64_t measure_lasers(const hz_world *world) {
    uint64_t room = HZ_ROOM_FOR(world->lasers.infos);
    HZ_EACH_LASER(&world->lasers, slot) {
        const hz_beam *beam = &world->lasers.infos.items[slot].beam;
        room += (uint64_t)beam->points.count * sizeof(hz_vec2) + HZ_ROOM_FOR(beam->met);
    }
    return room;
}

HZ_INLINE void code_lasers(hz_coder *coder, hz_world *world) {
    hz_laser_table *lasers = &world->lasers;
    if (hz_code_slots(coder, &lasers->slots) &&
        HZ_PROVIDE(coder, clear_lasers(lasers, coder->allocator))) {
        HZ_EACH_LIVE(coder, &lasers->slots, slot) {
            code_beam(coder, &lasers->infos.items[slot].beam);
        }
    }
}

HZ_SECTION(lasers, "LASR", "lasers", measure_lasers, code_lasers);
