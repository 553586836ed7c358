#include "world/laser_report.h"

static bool comes_first(const hz_laser_find *a, const hz_laser_find *b) {
    if (a->closeness != b->closeness) {
        return a->closeness > b->closeness;
    }
    return a->along != b->along ? a->along < b->along : a->part < b->part;
}

// Leaves in the keys the first find of each collider, in order of slot, and returns how many.
static int choose_finds(hz_laser_table *lasers, const hz_part_table *parts) {
    const hz_laser_find *finds = lasers->finds.items;
    hz_keyed *keys = lasers->keys.items;
    for (int i = 0; i < lasers->finds.count; i++) {
        keys[i] = (hz_keyed){(uint32_t)parts->items[finds[i].part].collider, i};
    }
    hz_sort_keyed(keys, keys + lasers->finds.count, lasers->finds.count);
    int count = 0;
    for (int i = 0; i < lasers->finds.count; i++) {
        if (count == 0 || keys[i].key != keys[count - 1].key) {
            keys[count++] = keys[i];
        } else if (comes_first(&finds[keys[i].value], &finds[keys[count - 1].value])) {
            keys[count - 1] = keys[i];
        }
    }
    return count;
}

static bool add_report(hz_laser_table *lasers, int slot, const hz_physics *physics,
                       hz_laser_find find) {
    const hz_beam *beam = &lasers->infos.items[slot].beam;
    const hz_part *part = &physics->parts.items[find.part];
    hz_collider collider = hz_collider_handle(&physics->colliders, part->collider);
    hz_laser_hit hit = {
        .laser = hz_laser_handle(lasers, slot),
        .user_data = beam->def.user_data,
        .body = hz_body_handle(&physics->bodies, part->body),
        .collider = collider,
        .point = find.point,
        .normal = find.normal,
        .began = hz_beam_closeness(beam, collider) < find.closeness,
    };
    hz_laser_hit_array *list = find.closeness == HZ_HIT ? &lasers->hits : &lasers->grazes;
    return HZ_PUSH(physics->allocator, *list, hit);
}

bool hz_laser_report(hz_laser_table *lasers, int slot, const hz_physics *physics) {
    hz_beam *beam = &lasers->infos.items[slot].beam;
    if (!HZ_RESERVE(physics->allocator, lasers->keys, 2 * (int64_t)lasers->finds.count)) {
        return false;
    }
    int count = lasers->finds.count > 0 ? choose_finds(lasers, &physics->parts) : 0;
    const hz_keyed *keys = lasers->keys.items;
    bool complete = HZ_RESERVE(physics->allocator, beam->met, count);
    for (int i = 0; i < count && complete; i++) {
        complete = add_report(lasers, slot, physics, lasers->finds.items[keys[i].value]);
    }
    beam->met.count = complete ? count : 0;
    for (int i = 0; i < beam->met.count; i++) {
        beam->met.items[i] =
            (hz_acquaintance){hz_collider_handle(&physics->colliders, (int)keys[i].key),
                              lasers->finds.items[keys[i].value].closeness};
    }
    return complete;
}
