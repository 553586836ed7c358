#include "physics/sieve.h"

#include "physics/physics.h"

#define UNCLASSED (UINT64_C(1) << HZ_SIEVE_CLASSES)

// Every budget is a power of two, so only the highest bit of a load matters.
static uint8_t rounded_down(uint8_t load) {
    return load < HZ_LEAST_BUDGET ? 0 : (uint8_t)(1 << hz_highest_bit(load));
}

static bool has_many_corners(const hz_physics *physics, int part) {
    return physics->parts.items[part].corner_count > HZ_MANY_CORNERS;
}

static bool are_alike(const hz_physics *physics, hz_sieve_class a, hz_sieve_class b) {
    const hz_collider_info *first = hz_owner_of(physics, a.part);
    const hz_collider_info *second = hz_owner_of(physics, b.part);
    return a.loads[0] == b.loads[0] && a.loads[1] == b.loads[1] &&
           has_many_corners(physics, a.part) == has_many_corners(physics, b.part) &&
           first->is_sensor == second->is_sensor &&
           memcmp(&first->groups, &second->groups, sizeof first->groups) == 0 &&
           hz_body_yields(&physics->bodies, first->body) ==
               hz_body_yields(&physics->bodies, second->body);
}

// Returns the bit of the part's class, which it founds if need be.
static uint64_t classify(hz_sieve *sieve, const hz_physics *physics, int part) {
    const uint8_t *loads = physics->parts.infos[part].loads;
    hz_sieve_class own = {part, {rounded_down(loads[0]), rounded_down(loads[1])}};
    int index = 0;
    while (index < sieve->class_count && !are_alike(physics, own, sieve->classes[index])) {
        index++;
    }
    if (index == sieve->class_count && index < HZ_SIEVE_CLASSES) {
        sieve->classes[sieve->class_count++] = own;
    }
    return UINT64_C(1) << index;
}

// Returns how many of `present` it has used.
static int mark_tree(hz_sieve *sieve, const hz_physics *physics, const hz_tree *tree,
                     uint64_t *present) {
    int node_count = tree->level_starts[tree->level_count - 1] + 1;
    memset(present, 0, (size_t)node_count * sizeof *present);
    for (int leaf = 0; leaf < tree->count; leaf++) {
        if (tree->items[leaf] != HZ_NONE) {
            present[leaf / HZ_LANES] |= classify(sieve, physics, tree->items[leaf]);
        }
    }
    for (int level = 1, below = hz_blocks_for(tree->count); level < tree->level_count; level++) {
        for (int node = 0; node < below; node++) {
            present[tree->level_starts[level] + node / HZ_LANES] |=
                present[tree->level_starts[level - 1] + node];
        }
        below = hz_blocks_for(below);
    }
    return node_count;
}

// Loads only grow during a search, so a sieve that is out of date lets too much through, and never
// too little. No tree is sorted meanwhile, and the room for that is ample for all their nodes.
void hz_sieve_count(hz_sieve *sieve, hz_physics *physics, int finds) {
    enum { FINDS_A_PART = 32 };
    sieve->finds += finds;
    if (sieve->finds <= (int64_t)FINDS_A_PART * physics->parts.slots.used) {
        return;
    }
    sieve->finds = sieve->class_count = 0;
    uint64_t *room = (void *)physics->broad_phase.sort_scratch;
    for (int name = 0; name < HZ_NO_TREE; name++) {
        sieve->present[name] = room;
        room += mark_tree(sieve, physics, &physics->broad_phase.trees[name], room);
    }
}

uint64_t hz_sieve_wants(const hz_sieve *sieve, const hz_physics *physics, int part) {
    uint64_t wants = UNCLASSED;
    for (int index = 0; index < sieve->class_count; index++) {
        const hz_sieve_class *other = &sieve->classes[index];
        wants |= (uint64_t)hz_is_worth_offering(physics, part, other->part, other->loads) << index;
    }
    return wants;
}
