#include "world/sightings.h"

#include <string.h>

static hz_sighting sight(const hz_physics *physics, int part) {
    const hz_part_table *parts = &physics->parts;
    hz_sighting now = {.generation = parts->slots.table.items[part].generation};
    // Each part of a hollow collider has its whole hull, so the first stands for them all.
    if (hz_slot_in_use(&parts->slots, part) && parts->infos[part].patch == 0 &&
        parts->infos[part].tree != HZ_NO_TREE) {
        now.groups = hz_owner_of(physics, part)->groups.member_of;
        now.is_at_rest = !hz_bit(physics->bodies.awake, parts->items[part].body);
    }
    return now;
}

// A jump is no change to a target that moves anyway.
static void update_sighting(hz_sightings *seen, const hz_physics *physics, int part) {
    hz_sighting *old = &seen->parts.items[part];
    hz_sighting now = sight(physics, part);
    if (now.generation != old->generation || now.groups != old->groups || now.is_at_rest ||
        old->is_at_rest) {
        if (old->changed_in != seen->review) {
            seen->changes.items[seen->changes.count++] = part;
        }
        now.changed_in = seen->review;
        *old = now;
    }
}

// Every edit leaves a flag, so parts are passed over eight at a time.
static void update_flagged(hz_sightings *seen, const hz_physics *physics) {
    const uint8_t *flags = physics->parts.flags;
    for (int first = 0; first < seen->parts.count; first += HZ_LANES) {
        uint64_t block;
        memcpy(&block, flags + first, sizeof block);
        for (int part = first; block && part < hz_min_int(first + HZ_LANES, seen->parts.count);
             part++) {
            if (flags[part] & ~HZ_PART_STARVED) {
                update_sighting(seen, physics, part);
            }
        }
    }
}

// Those that woke or came to rest, or did both in one step and so moved.
static void update_wakers(hz_sightings *seen, const hz_physics *physics) {
    const hz_body_table *bodies = &physics->bodies;
    for (int block = 0; block < seen->awake.count; block++) {
        uint32_t awake = bodies->awake[block];
        uint32_t lanes = (awake ^ seen->awake.items[block]) | (bodies->moved[block] & ~awake);
        seen->awake.items[block] = (uint8_t)awake;
        while (lanes) {
            int body = block * HZ_LANES + hz_take_bit(&lanes);
            if (!hz_slot_in_use(&bodies->slots, body)) {
                continue;
            }
            HZ_EACH_BODY_PART(physics, body, part) {
                update_sighting(seen, physics, part);
            }
        }
    }
}

static bool extend_sightings(hz_sightings *seen, const hz_physics *physics) {
    int count = physics->parts.slots.table.count, blocks = physics->bodies.size.blocks;
    if (!HZ_RESERVE(physics->allocator, seen->parts, count) ||
        !HZ_RESERVE(physics->allocator, seen->changes, count) ||
        !HZ_RESERVE(physics->allocator, seen->awake, blocks)) {
        return false;
    }
    while (seen->awake.count < blocks) {
        seen->awake.items[seen->awake.count++] = 0;
    }
    while (seen->parts.count < count) {
        seen->parts.items[seen->parts.count++] = (hz_sighting){0};
    }
    return true;
}

void hz_sightings_start_review(hz_sightings *seen, const hz_physics *physics, bool is_needed) {
    seen->review++;
    seen->changes.count = 0;
    seen->starts_over = !seen->is_current;
    if (seen->starts_over) {
        seen->parts.count = seen->awake.count = 0;
    }
    seen->is_current = is_needed && extend_sightings(seen, physics);
    for (int part = 0; seen->is_current && seen->starts_over && part < seen->parts.count; part++) {
        update_sighting(seen, physics, part);
    }
    if (seen->is_current && !seen->starts_over && physics->parts.flagged) {
        update_flagged(seen, physics);
    }
}

void hz_sightings_finish_review(hz_sightings *seen, const hz_physics *physics) {
    if (!seen->is_current) {
        return;
    }
    for (int i = 0; i < seen->changes.count; i++) { // one that was put to rest may have woken since
        update_sighting(seen, physics, seen->changes.items[i]);
    }
    if (physics->parts.flagged) { // by the end of a body's disabling
        update_flagged(seen, physics);
    }
    update_wakers(seen, physics);
}

void hz_sightings_release(hz_sightings *seen, const hz_allocator *allocator) {
    hz_release(allocator, seen->parts.items);
    hz_release(allocator, seen->changes.items);
    hz_release(allocator, seen->awake.items);
}
