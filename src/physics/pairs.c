#include "physics/pairs.h"

#include "physics/borders.h"
#include "physics/physics.h"

#include <string.h>

void hz_pairs_release(hz_pairs *pairs, const hz_allocator *allocator) {
    hz_release(allocator, pairs->set.entries);
    hz_release(allocator, pairs->near.items);
    hz_release(allocator, pairs->ghosts.items);
}

bool hz_pair_is_logged(const hz_physics *physics, int a, int b) {
    const hz_groups *first = &hz_owner_of(physics, a)->groups;
    const hz_groups *second = &hz_owner_of(physics, b)->groups;
    return (first->logs & second->member_of) || (second->logs & first->member_of);
}

bool hz_pair_is_sensed(const hz_physics *physics, int a, int b) {
    const hz_collider_info *first = hz_owner_of(physics, a), *second = hz_owner_of(physics, b);
    return first->is_sensor != second->is_sensor &&
           !hz_groups_pass(&first->groups, &second->groups);
}

static inline bool may_collide(const hz_physics *physics, int a, int b) {
    const hz_collider_info *first = hz_owner_of(physics, a), *second = hz_owner_of(physics, b);
    return !first->is_sensor && !second->is_sensor &&
           !hz_groups_pass(&first->groups, &second->groups) &&
           (hz_body_yields(&physics->bodies, first->body) ||
            hz_body_yields(&physics->bodies, second->body));
}

// One whose time ran out within this frame is still disabled, but must not tunnel.
static bool is_frozen(const hz_body_table *bodies, int body) {
    return hz_bit(bodies->disabled, body) && !hz_bit(bodies->awake, body);
}

hz_relation hz_relation_of(const hz_physics *physics, int a, int b) {
    const hz_body_table *bodies = &physics->bodies;
    const hz_collider_info *first = hz_owner_of(physics, a), *second = hz_owner_of(physics, b);
    if (first->body == second->body || is_frozen(bodies, first->body) ||
        is_frozen(bodies, second->body) ||
        (physics->joints.slots.used > 0 &&
         hz_joints_stop_collision(&physics->joints, first->body, second->body))) {
        return HZ_UNRELATED;
    }
    if (may_collide(physics, a, b) && !hz_is_border_pair(bodies, first->body, second->body)) {
        return HZ_SOLID;
    }
    return hz_pair_is_logged(physics, a, b) || hz_pair_is_sensed(physics, a, b) ? HZ_GHOSTLY
                                                                                : HZ_UNRELATED;
}

hz_method hz_method_of(hz_part_kind larger, hz_part_kind smaller) {
    if (smaller == HZ_PART_CIRCLE && larger <= HZ_PART_ROUND) {
        return larger == HZ_PART_CIRCLE ? HZ_TWO_CIRCLES : HZ_HULL_AND_CIRCLE;
    }
    if (larger <= HZ_PART_OCTAGON) {
        return larger == HZ_PART_QUAD ? HZ_TWO_QUADS : HZ_TWO_OCTAGONS;
    }
    return HZ_ANY_HULLS;
}

// Of two hollow parts the larger keeps the smaller, for which one part then speaks.
static bool order_hollows(const hz_part_table *parts, int *a, int *b) {
    hz_hull first = hz_part_hull(parts, *a), second = hz_part_hull(parts, *b);
    float difference = hz_hull_area(&first).area - hz_hull_area(&second).area;
    if (difference < 0 ||
        (difference == 0 && parts->items[*a].collider > parts->items[*b].collider)) {
        int larger = *b;
        *b = *a;
        *a = larger;
    }
    return parts->infos[*b].patch == 0;
}

// Puts the part of the later kind first, as the kernels expect. False if the pair is not needed.
static bool make_pair(const hz_part_table *parts, int a, int b, hz_pair *pair) {
    if (parts->infos[a].kind < parts->infos[b].kind) {
        int later = b;
        b = a;
        a = later;
    }
    if (parts->infos[b].kind == HZ_PART_HOLLOW && !order_hollows(parts, &a, &b)) {
        return false;
    }
    *pair = (hz_pair){
        .body_a = parts->items[a].body,
        .body_b = parts->items[b].body,
        .method = (int32_t)hz_method_of(parts->infos[a].kind, parts->infos[b].kind),
        .part_a = a,
        .part_b = b,
    };
    return true;
}

static int budget_of(const hz_physics *physics, int a, int b, bool is_ghost) {
    const hz_part *parts = physics->parts.items;
    const hz_pairs *pairs = &physics->pairs;
    int budget = 2 * HZ_PAIR_BUDGET;
    if (is_ghost && hz_pair_is_sensed(physics, a, b)) {
        budget = HZ_SENSED_BUDGET;
    } else if (hz_body_yields(&physics->bodies, parts[a].body) &&
               hz_body_yields(&physics->bodies, parts[b].body)) {
        budget = HZ_PAIR_BUDGET;
    }
    int count = is_ghost ? pairs->ghosts.count : pairs->set.count - pairs->ghosts.count;
    int ample = is_ghost ? HZ_PAIR_BUDGET / 2 : HZ_PAIR_BUDGET; // for each collider
    bool is_scarce = count > HZ_AMPLE_PAIRS && count / ample > physics->colliders.slots.used;
    bool is_costly = hz_min_int(parts[a].corner_count, parts[b].corner_count) > HZ_MANY_CORNERS;
    return is_scarce ? hz_min_int(budget / 4, ample) : is_costly ? budget / 2 : budget;
}

static bool is_over_budget(const hz_physics *physics, int a, int b, bool is_ghost) {
    const hz_part_info *infos = physics->parts.infos;
    int load = hz_min_int(infos[a].loads[is_ghost], infos[b].loads[is_ghost]);
    return load >= HZ_LEAST_BUDGET && load >= budget_of(physics, a, b, is_ghost);
}

static bool admit(hz_physics *physics, hz_pair pair, bool is_ghost) {
    hz_pairs *pairs = &physics->pairs;
    hz_pair_array *list = is_ghost ? &pairs->ghosts : &pairs->near;
    hz_part_info *infos = physics->parts.infos;
    bool charge_a = infos[pair.part_a].loads[is_ghost] < infos[pair.part_b].loads[is_ghost];
    int charged = charge_a ? pair.part_a : pair.part_b,
        other = charge_a ? pair.part_b : pair.part_a;
    if (!HZ_RESERVE(physics->allocator, pairs->near, pairs->set.count + 1) ||
        !hz_narrow_phase_reserve(physics, pairs->set.count + 1) ||
        !HZ_RESERVE(physics->allocator, *list, list->count + 1) ||
        !hz_pair_set_add(&pairs->set, physics->allocator, charged, other)) {
        return false;
    }
    infos[charged].loads[is_ghost]++;
    list->items[list->count++] = pair;
    return true;
}

// In a crowd nearly every offer is refused, so that case is settled first, and cheaply.
static bool is_hopeless(const hz_physics *physics, int a, int b) {
    return physics->parts.flags[a] & HZ_PART_STARVED &&
           is_over_budget(physics, a, b, !may_collide(physics, a, b));
}

bool hz_is_worth_offering(const hz_physics *physics, int a, int b, const uint8_t loads[2]) {
    bool is_ghost = !may_collide(physics, a, b);
    if (is_ghost && !hz_pair_is_logged(physics, a, b) && !hz_pair_is_sensed(physics, a, b)) {
        return false;
    }
    int load = hz_min_int(physics->parts.infos[a].loads[is_ghost], loads[is_ghost]);
    return !(physics->parts.flags[a] & HZ_PART_STARVED) ||
           load < budget_of(physics, a, b, is_ghost);
}

int hz_sift_offers(const hz_physics *physics, hz_offer *offers, int count) {
    int meaningful = 0, kept = 0;
    for (int i = 0; i < count; i++) {
        int a = offers[i].a, b = offers[i].b;
        hz_relation relation =
            is_hopeless(physics, a, b) ? HZ_UNRELATED : hz_relation_of(physics, a, b);
        if (relation != HZ_UNRELATED) {
            offers[meaningful++] = (hz_offer){a, b, relation};
            hz_pair_set_prefetch(&physics->pairs.set, a, b);
        }
    }
    for (int i = 0; i < meaningful; i++) {
        offers[kept] = offers[i];
        kept += hz_pair_set_find(&physics->pairs.set, offers[i].a, offers[i].b) == HZ_NONE;
    }
    return kept;
}

void hz_add_pairs(hz_physics *physics, const hz_offer *offers, int count) {
    for (const hz_offer *offer = offers; offer < offers + count; offer++) {
        hz_pair pair;
        if (!make_pair(&physics->parts, offer->a, offer->b, &pair)) {
            continue;
        }
        bool is_ghost = offer->relation == HZ_GHOSTLY;
        bool is_refused = is_over_budget(physics, offer->a, offer->b, is_ghost);
        if (is_refused || !admit(physics, pair, is_ghost)) {
            physics->parts.flags[offer->a] |= HZ_PART_STARVED;
            *(is_refused ? &physics->over_budget : &physics->short_of_memory) = true;
        }
    }
}

static void forget(hz_physics *physics, int a, int b, bool is_ghost) {
    physics->parts.infos[hz_pair_set_remove(&physics->pairs.set, a, b)].loads[is_ghost]--;
}

void hz_take_pair_out(hz_physics *physics, hz_pair_array *list, int index) {
    hz_pair *pair = &list->items[index];
    if (pair->method == HZ_PAIR_DROPPED) {
        forget(physics, pair->part_a, pair->part_b, list == &physics->pairs.ghosts);
    }
    *pair = list->items[--list->count];
}

void hz_sweep_pairs(hz_physics *physics, hz_pair_array *list) {
    for (int i = 0; i < list->count; i++) {
        while (i < list->count && list->items[i].method >= HZ_METHOD_COUNT) {
            hz_take_pair_out(physics, list, i);
        }
    }
}

enum { REVIEWED = HZ_PART_GONE | HZ_PART_CHANGED };

// A flagged part is searched for again, so a pair that no longer fits its list is simply dropped.
static bool survives(const hz_physics *physics, int a, int b, hz_relation relation) {
    const uint8_t *flags = physics->parts.flags;
    return !((flags[a] | flags[b]) & HZ_PART_GONE) && hz_relation_of(physics, a, b) == relation;
}

static void review_list(hz_physics *physics, hz_pair_array *list, hz_relation relation) {
    const uint8_t *flags = physics->parts.flags;
    for (int i = 0; i < list->count; i++) {
        hz_pair *pair = &list->items[i];
        if ((flags[pair->part_a] | flags[pair->part_b]) & REVIEWED) {
            pair->gap = 0;
            if (!survives(physics, pair->part_a, pair->part_b, relation)) {
                pair->method = HZ_PAIR_DROPPED;
            }
        }
    }
    hz_sweep_pairs(physics, list);
}

// A contact that survives keeps its impulses, but goes through the graph's door again: its
// materials, and the colour that it may have, could have changed. One with a one-way part starts
// afresh, as a body may have been put on the wrong side.
static void review_color(hz_physics *physics, int color) {
    const uint8_t *flags = physics->parts.flags;
    const hz_part *items = physics->parts.items;
    const hz_color *contacts = &physics->graph.colors[color];
    for (int i = contacts->count - 1; i >= 0; i--) {
        const hz_contact_block *block = &contacts->blocks.items[i / HZ_LANES];
        int a = block->part_a[i % HZ_LANES], b = block->part_b[i % HZ_LANES];
        if ((flags[a] | flags[b]) & REVIEWED) {
            hz_contact_record record = hz_graph_remove(physics, color, i);
            record.anchor.x = HZ_FAR;
            if (!survives(physics, a, b, HZ_SOLID)) {
                forget(physics, a, b, false);
            } else if ((items[a].traits | items[b].traits) & HZ_TRAIT_ONE_WAY ||
                       !hz_graph_queue(physics, &record)) {
                hz_return_to_near(physics, &record);
            }
        }
    }
}

void hz_review_pairs(hz_physics *physics) {
    hz_part_table *parts = &physics->parts;
    if (parts->flagged & REVIEWED) {
        review_list(physics, &physics->pairs.near, HZ_SOLID);
        review_list(physics, &physics->pairs.ghosts, HZ_GHOSTLY);
        for (int color = 0; color < HZ_COLOR_COUNT; color++) {
            review_color(physics, color);
        }
        hz_graph_admit_queued(physics);
    }
    if (parts->flagged) {
        memset(parts->flags, 0, (size_t)parts->slots.table.count);
        parts->flagged = 0;
    }
}
