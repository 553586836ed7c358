#include "physics/broad_phase.h"

#include "geometry/patch.h"
#include "physics/physics.h"
#include "physics/sieve.h"

static hz_tree_owner owner_of(hz_physics *physics) {
    return (hz_tree_owner){physics->simd, physics->parts.bounds, physics->parts.leaves,
                           physics->broad_phase.sort_scratch};
}

bool hz_broad_phase_reserve(hz_physics *physics, int part_count) {
    hz_broad_phase *broad_phase = &physics->broad_phase;
    int64_t needed = hz_tree_room_for(part_count);
    if (needed <= broad_phase->capacity) {
        return true;
    }
    int capacity = hz_grown_capacity(broad_phase->capacity, needed);
    if (!capacity || !hz_resize(physics->allocator, &broad_phase->sort_scratch, 0,
                                2 * (size_t)capacity, sizeof(hz_keyed))) {
        return false;
    }
    for (int name = 0; name < HZ_NO_TREE; name++) {
        if (!hz_tree_reserve(&broad_phase->trees[name], physics->allocator, capacity)) {
            return false;
        }
    }
    broad_phase->capacity = capacity;
    return true;
}

void hz_broad_phase_release(hz_broad_phase *broad_phase, const hz_allocator *allocator) {
    for (int name = 0; name < HZ_NO_TREE; name++) {
        hz_tree_release(&broad_phase->trees[name], allocator);
    }
    hz_release(allocator, broad_phase->sort_scratch);
    hz_release(allocator, broad_phase->finds.items);
}

// All beyond a hollow hull's wall is solid. A box can bound that only if the wall runs along an
// axis.
static hz_rect wall_bounds(const hz_hull *hull, int patch, hz_transform transform) {
    hz_rect box = HZ_WHOLE_PLANE;
    if (hull->radius > 0 || hull->count != hz_hollow_patch_count(hull)) {
        return box;
    }
    hz_vec2 outward = hz_rotate(transform.rotation, hull->corners[patch].normal);
    hz_vec2 point = hz_to_world(transform, hull->corners[patch].point);
    if (outward.y == 0) {
        *(outward.x > 0 ? &box.min.x : &box.max.x) = point.x;
    } else if (outward.x == 0) {
        *(outward.y > 0 ? &box.min.y : &box.max.y) = point.y;
    }
    return box;
}

static hz_rect resting_bounds(const hz_physics *physics, int part, hz_tree_name tree) {
    hz_hull hull = hz_part_hull(&physics->parts, part);
    hz_transform transform = physics->bodies.transforms[physics->parts.items[part].body];
    if (hull.hollow && tree != HZ_RESTING_TREE) {
        return HZ_WHOLE_PLANE;
    }
    hz_rect box = hull.hollow ? wall_bounds(&hull, physics->parts.infos[part].patch, transform)
                              : hz_hull_bounds(&hull, transform);
    return hz_rect_grow(box, hz_contact_margin(&physics->settings) / 2);
}

static hz_tree_name tree_for(const hz_physics *physics, const hz_part *part) {
    if (hz_bit(physics->bodies.disabled, part->body)) {
        return HZ_NO_TREE;
    }
    if (!hz_bit(physics->bodies.awake, part->body)) {
        return HZ_RESTING_TREE;
    }
    return part->traits & HZ_TRAIT_FAR_SIGHTED ? HZ_GUARD_TREE : HZ_AWAKE_TREE;
}

static void move_to_tree(hz_physics *physics, int part, hz_tree_name name, bool needs_search) {
    hz_tree_owner owner = owner_of(physics);
    hz_broad_phase_withdraw(physics, part);
    physics->parts.infos[part].tree = (uint8_t)name;
    if (name != HZ_NO_TREE) {
        hz_tree_insert(&physics->broad_phase.trees[name], &owner, part, needs_search);
    }
}

void hz_broad_phase_place(hz_physics *physics, int part) {
    hz_part_table *parts = &physics->parts;
    hz_tree_name name = tree_for(physics, &parts->items[part]);
    parts->bounds[part] = resting_bounds(physics, part, name);
    parts->paired_bounds[part] = HZ_EMPTY_RECT;
    if (parts->infos[part].tree == name && name != HZ_NO_TREE) {
        hz_tree_owner owner = owner_of(physics);
        hz_tree_update(&physics->broad_phase.trees[name], &owner, part);
    } else {
        move_to_tree(physics, part, name, true);
    }
    physics->edited = true;
}

void hz_broad_phase_lay_down(hz_physics *physics, int part) {
    hz_part_table *parts = &physics->parts;
    parts->bounds[part] = parts->paired_bounds[part] =
        resting_bounds(physics, part, HZ_RESTING_TREE);
    move_to_tree(physics, part, HZ_RESTING_TREE, false);
}

void hz_broad_phase_withdraw(hz_physics *physics, int part) {
    hz_part_info *info = &physics->parts.infos[part];
    if (info->tree != HZ_NO_TREE) {
        hz_tree_remove(&physics->broad_phase.trees[info->tree], physics->parts.leaves[part]);
        info->tree = HZ_NO_TREE;
    }
}

// Returns whether the work found that some leaf has moved.
static bool run_on_nodes(hz_physics *physics, hz_tree_name name, hz_work *work) {
    enum { GRAIN = 192 }; // nodes
    hz_tree_job job = {.physics = physics, .name = name};
    int nodes = hz_blocks_for(physics->broad_phase.trees[name].count);
    hz_team_share(hz_busy_team(physics), nodes, GRAIN, work, &job);
    return hz_atomic_load(&job.has_moved);
}

static void search_stretch(hz_physics *physics, hz_tree_name name, int stretch, hz_sieve *sieve,
                           hz_finds *finds) {
    int first = stretch * HZ_STRETCH_NODES;
    int end =
        hz_min_int(first + HZ_STRETCH_NODES, hz_blocks_for(physics->broad_phase.trees[name].count));
    HZ_PICK(physics->simd, hz_search_pairs)(physics, name, first, end, sieve, finds);
}

static void collect_finds(void *context, hz_share share) {
    const hz_tree_job *job = context;
    for (int stretch = share.first; stretch < share.end; stretch++) {
        hz_finds *finds = &job->physics->broad_phase.finds.items[stretch];
        finds->count = 0;
        search_stretch(job->physics, job->name, stretch, NULL, finds);
    }
}

// However they are found, pairs are added in the order of the leaves.
static void search(hz_physics *physics, hz_tree_name name) {
    hz_broad_phase *broad_phase = &physics->broad_phase;
    hz_team *team = hz_busy_team(physics);
    int nodes = hz_blocks_for(broad_phase->trees[name].count);
    int stretches = (nodes + HZ_STRETCH_NODES - 1) / HZ_STRETCH_NODES;
    hz_sieve sieve;
    sieve.finds = sieve.class_count = 0;
    if (!team || !HZ_RESERVE(physics->allocator, broad_phase->finds, stretches)) {
        HZ_PICK(physics->simd, hz_search_pairs)(physics, name, 0, nodes, &sieve, NULL);
        return;
    }
    hz_team_share(team, stretches, 2, collect_finds,
                  &(hz_tree_job){.physics = physics, .name = name});
    for (int stretch = 0; stretch < stretches; stretch++) {
        const hz_finds *finds = &broad_phase->finds.items[stretch];
        if (finds->count > HZ_MOST_FINDS) {
            search_stretch(physics, name, stretch, &sieve, NULL);
        } else {
            hz_add_pairs(physics, finds->items, finds->count);
        }
    }
}

// A starved part stays marked as moved, so that the next search offers its pairs again.
static void settle_moved(void *context, hz_share share) {
    hz_tree_job *job = context;
    hz_part_table *parts = &job->physics->parts;
    hz_tree *tree = &job->physics->broad_phase.trees[job->name];
    for (int node = share.first; node < share.end; node++) {
        for (uint32_t moved = tree->moved[node]; moved;) {
            int leaf = node * HZ_LANES + hz_take_bit(&moved), part = tree->items[leaf];
            if (parts->flags[part] & HZ_PART_STARVED) {
                parts->flags[part] &= (uint8_t)~HZ_PART_STARVED;
                parts->paired_bounds[part] = HZ_EMPTY_RECT;
                hz_atomic_store(&job->has_moved, true);
            } else {
                parts->paired_bounds[part] = parts->bounds[part];
                hz_set_bit(tree->moved, leaf, false);
            }
        }
    }
}

void hz_broad_phase_update(hz_physics *physics) {
    hz_tree *trees = physics->broad_phase.trees;
    hz_tree_owner owner = owner_of(physics);
    for (hz_tree_name name = HZ_AWAKE_TREE; name < HZ_NO_TREE; name++) {
        if (name != HZ_RESTING_TREE &&
            run_on_nodes(physics, name, HZ_PICK(physics->simd, hz_fit_boxes))) {
            trees[name].has_moved = true;
            hz_tree_refit(&trees[name], 1, 0, hz_blocks_for(hz_blocks_for(trees[name].count)));
        }
        hz_tree_tidy(&trees[name], &owner);
    }
    for (hz_tree_name name = HZ_AWAKE_TREE; name < HZ_NO_TREE; name++) {
        if (trees[name].has_moved) {
            search(physics, name);
        }
    }
    for (hz_tree_name name = HZ_AWAKE_TREE; name < HZ_NO_TREE; name++) {
        trees[name].has_moved = trees[name].has_moved && run_on_nodes(physics, name, settle_moved);
    }
}
