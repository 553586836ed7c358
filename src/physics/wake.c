// Waking sleepers.
#include "physics/part_search.h"
#include "physics/physics.h"

static void revive_contacts(hz_physics *physics, int body) {
    hz_sleep *sleep = &physics->sleep;
    int32_t *first = &physics->bodies.first_dormants[body];
    while (*first) {
        int32_t entry = *first;
        hz_dormant *dormant = &sleep->dormants.items[entry - 1];
        hz_graph_admit(physics, &dormant->contact);
        *first = dormant->next;
        dormant->next = sleep->first_free;
        sleep->first_free = entry;
        sleep->used--;
    }
}

void hz_wake(hz_physics *physics, int body) {
    hz_body_table *bodies = &physics->bodies;
    bodies->unrest[body] = HZ_FAR;
    for (; hz_bit(bodies->asleep, body); body = bodies->island_links[body]) {
        hz_set_bit(bodies->asleep, body, false);
        hz_set_bit(bodies->awake, body, true);
        bodies->asleep_count--;
        bodies->unrest[body] = HZ_FAR;
        HZ_EACH_BODY_PART(physics, body, part) {
            hz_broad_phase_place(physics, part);
        }
        revive_contacts(physics, body);
    }
}

void hz_wake_all(hz_physics *physics) {
    HZ_EACH_BIT(&physics->bodies, asleep, body) {
        hz_wake(physics, body);
    }
}

// Waking moves parts between the trees, so the search gathers a handful before any is woken.
void hz_wake_around_part(hz_physics *physics, int part) {
    enum { HANDFUL = 64 };
    const hz_part_table *parts = &physics->parts;
    int body = parts->items[part].body, sleepers[HANDFUL];
    hz_wake(physics, body);
    bool may_bear_sleepers =
        parts->infos[part].tree != HZ_NO_TREE && !hz_body_yields(&physics->bodies, body);
    for (int count = HANDFUL; may_bear_sleepers && physics->sleep.used > 0 && count == HANDFUL;) {
        hz_part_search search =
            hz_search_parts(physics, 1u << HZ_RESTING_TREE, parts->bounds[part]);
        count = 0;
        for (int found; count < HANDFUL && (found = hz_next_part(&search)) != HZ_NONE;) {
            if (hz_is_sleeper(&physics->bodies, parts->items[found].body) &&
                hz_pair_set_find(&physics->pairs.set, part, found) != HZ_NONE &&
                hz_relation_of(physics, part, found) == HZ_SOLID) {
                sleepers[count++] = parts->items[found].body;
            }
        }
        for (int i = 0; i < count; i++) {
            hz_wake(physics, sleepers[i]);
        }
    }
}

void hz_wake_around_body(hz_physics *physics, int body) {
    hz_wake(physics, body);
    if (physics->bodies.asleep_count == 0) {
        return;
    }
    HZ_EACH_BODY_PART(physics, body, part) {
        hz_wake_around_part(physics, part);
    }
    HZ_EACH_JOINED_BODY(physics, body, other) {
        if (other != HZ_NONE && hz_is_sleeper(&physics->bodies, other)) {
            hz_wake(physics, other);
        }
    }
}
