#include "physics/broad_phase.h"

#include "geometry/patch.h"
#include "physics/physics.h"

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

// A starved part stays marked as moved, so that the next search offers its pairs again.
static void settle_moved(hz_part_table *parts, hz_tree *tree) {
    tree->has_moved = false;
    for (int node = 0; node < hz_blocks_for(tree->count); node++) {
        for (uint32_t moved = tree->moved[node]; moved;) {
            int leaf = node * HZ_LANES + hz_take_bit(&moved), part = tree->items[leaf];
            bool is_starved = parts->flags[part] & HZ_PART_STARVED;
            parts->flags[part] &= (uint8_t)~HZ_PART_STARVED;
            parts->paired_bounds[part] = is_starved ? HZ_EMPTY_RECT : parts->bounds[part];
            hz_set_bit(tree->moved, leaf, is_starved);
            tree->has_moved |= is_starved;
        }
    }
}

void hz_broad_phase_update(hz_physics *physics) {
    hz_tree *trees = physics->broad_phase.trees;
    hz_tree_owner owner = owner_of(physics);
    for (hz_tree_name name = HZ_AWAKE_TREE; name < HZ_NO_TREE; name++) {
        int nodes = hz_blocks_for(trees[name].count);
        if (name != HZ_RESTING_TREE &&
            HZ_PICK(physics->simd, hz_fit_boxes)(physics, name, 0, nodes)) {
            trees[name].has_moved = true;
            hz_tree_refit(&trees[name], 0, nodes, true);
        }
        hz_tree_tidy(&trees[name], &owner);
    }
    for (hz_tree_name name = HZ_AWAKE_TREE; name < HZ_NO_TREE; name++) {
        if (trees[name].has_moved) {
            int nodes = hz_blocks_for(trees[name].count);
            HZ_PICK(physics->simd, hz_search_pairs)(physics, name, 0, nodes);
        }
    }
    for (hz_tree_name name = HZ_AWAKE_TREE; name < HZ_NO_TREE; name++) {
        if (trees[name].has_moved) {
            settle_moved(&physics->parts, &trees[name]);
        }
    }
}
