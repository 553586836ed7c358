#include "physics/narrow_phase.h"

#include "physics/physics.h"
#include "physics/seams.h"

hz_patch hz_patch_of_parts(const hz_physics *physics, int a, int b, hz_transform b_in_a) {
    hz_hull first = hz_part_hull(&physics->parts, a), second = hz_part_hull(&physics->parts, b);
    if (first.hollow) {
        return hz_patch_inside(&first, physics->parts.infos[a].patch, &second, b_in_a);
    }
    return hz_patch_between(&first, &second, b_in_a, hz_reference_bias(&physics->settings));
}

static bool side_holds(const hz_physics *physics, int part, hz_vec2 outward, bool was_apart) {
    const float least_cosine = 0.5f;
    return !(physics->parts.items[part].traits & HZ_TRAIT_ONE_WAY) ||
           (was_apart && hz_dot(outward, hz_owner_of(physics, part)->one_way) > least_cosine);
}

bool hz_one_way_holds(const hz_physics *physics, int a, int b, hz_transform b_in_a,
                      const hz_patch *patch, bool was_apart) {
    hz_vec2 normal = hz_normal_from_a(patch, b_in_a);
    return side_holds(physics, a, normal, was_apart) &&
           side_holds(physics, b, hz_unrotate(b_in_a.rotation, hz_negate(normal)), was_apart);
}

// Were the parts apart along the patch's normal before the last step moved them?
static bool were_apart(const hz_physics *physics, int part_a, int part_b, hz_transform b_in_a,
                       const hz_patch *patch) {
    const hz_body_table *bodies = &physics->bodies;
    int a = physics->parts.items[part_a].body, b = physics->parts.items[part_b].body;
    hz_vec2 normal = hz_rotate(bodies->transforms[a].rotation, hz_normal_from_a(patch, b_in_a));
    hz_vec2 shift = hz_vec2_sub(bodies->moves[b].linear, bodies->moves[a].linear);
    float swing = hz_travel_between(bodies, a, b) - hz_length(shift);
    float approach = -hz_dot(normal, shift);
    float before =
        patch->separations[hz_deepest_point(patch)] + (approach > 0 ? approach + swing : 0);
    return before > -hz_contact_margin(&physics->settings);
}

void hz_vet_patch(const hz_physics *physics, int a, int b, hz_transform b_in_a, bool is_new,
                  hz_patch *patch) {
    const hz_part *items = physics->parts.items;
    (void)hz_avoid_seams(physics, a, b, b_in_a, patch);
    if (patch->count > 0 && (items[a].traits | items[b].traits) & HZ_TRAIT_ONE_WAY &&
        !hz_one_way_holds(physics, a, b, b_in_a, patch,
                          !is_new || were_apart(physics, a, b, b_in_a, patch))) {
        patch->count = 0;
    }
}

bool hz_narrow_phase_reserve(hz_physics *physics, int pair_count) {
    return HZ_RESERVE(physics->allocator, physics->narrow_phase.leavers,
                      pair_count / HZ_LANES + HZ_COLOR_COUNT + 1);
}

void hz_narrow_phase_release(hz_narrow_phase *narrow_phase, const hz_allocator *allocator) {
    hz_release(allocator, narrow_phase->leavers.items);
    hz_release(allocator, narrow_phase->arrivals.items);
}

void hz_note_arrivals(hz_physics *physics, const hz_contact_record *records, const int32_t *pairs,
                      int count) {
    hz_narrow_phase *notes = &physics->narrow_phase;
    hz_team_lock(physics->team);
    int first = physics->graph.queue.count;
    bool has_room = HZ_RESERVE(physics->allocator, physics->graph.queue, first + count) &&
                    HZ_RESERVE(physics->allocator, notes->arrivals, 2 * (first + count));
    physics->short_of_memory |= !has_room;
    for (int i = 0; has_room && i < count; i++) {
        physics->graph.queue.items[physics->graph.queue.count++] = records[i];
        notes->arrivals.items[notes->arrivals.count++] = (hz_keyed){(uint32_t)pairs[i], first + i};
        hz_set_bit(hz_leavers_of(&physics->narrow_phase, HZ_NEAR_LIST), pairs[i], true);
        physics->pairs.near.items[pairs[i]].method = HZ_PAIR_MOVED_ON;
    }
    hz_team_unlock(physics->team);
}

// A list fills a gap from its end, so it is gone through backwards.
static void remove_leavers(hz_physics *physics) {
    hz_pair_array *near = &physics->pairs.near;
    const uint8_t *leavers = hz_leavers_of(&physics->narrow_phase, HZ_NEAR_LIST);
    for (int i = near->count; (i = hz_previous_bit(leavers, i)) != HZ_NONE;) {
        hz_take_pair_out(physics, near, i);
    }
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        leavers = hz_leavers_of(&physics->narrow_phase, color);
        for (int i = physics->graph.colors[color].count;
             (i = hz_previous_bit(leavers, i)) != HZ_NONE;) {
            hz_contact_record record = hz_graph_remove(physics, color, i);
            hz_return_to_near(physics, &record);
        }
    }
}

static void admit_arrivals(hz_physics *physics) {
    hz_keyed *arrivals = physics->narrow_phase.arrivals.items;
    int count = physics->narrow_phase.arrivals.count, asleep_count = physics->bodies.asleep_count;
    if (count == 0) {
        return;
    }
    hz_sort_keyed(arrivals, arrivals + count, count);
    for (int i = 0; i < count; i++) {
        hz_graph_admit_waking(physics, &physics->graph.queue.items[arrivals[i].value]);
    }
    physics->graph.queue.count = physics->narrow_phase.arrivals.count = 0;
    if (physics->bodies.asleep_count != asleep_count) {
        hz_list_awake_blocks(physics);
    }
}

void hz_update_contacts(hz_physics *physics) {
    enum { GRAIN = 4 }; // slices
    if (physics->pairs.set.count == 0) {
        return;
    }
    int *first_bytes = physics->narrow_phase.first_bytes;
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        first_bytes[color + 1] = first_bytes[color] + physics->graph.colors[color].blocks.count;
    }
    hz_team_share(hz_busy_team(physics), HZ_SLICES, GRAIN,
                  HZ_PICK(physics->simd, hz_screen_and_collide), physics);
    remove_leavers(physics);
    int arrived = physics->graph.queue.count;
    admit_arrivals(physics);
    hz_graph_tidy(physics, arrived);
}
