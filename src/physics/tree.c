#include "physics/tree.h"

#include <string.h>

static void clear_node(hz_tree *tree, int level, int node) {
    for (int lane = 0; lane < HZ_LANES; lane++) {
        hz_tree_set_box(tree, level, node * HZ_LANES + lane, HZ_EMPTY_RECT);
    }
}

// How many nodes of a level are over the first `leaves` leaves.
static int nodes_over(int leaves, int level) {
    return leaves == 0 ? 0 : (int)(((int64_t)leaves - 1) >> 3 * (level + 1)) + 1;
}

void hz_tree_release(hz_tree *tree, const hz_allocator *allocator) {
    hz_release(allocator, tree->nodes);
    hz_release(allocator, tree->items);
    hz_release(allocator, tree->moved);
}

bool hz_tree_reserve(hz_tree *tree, const hz_allocator *allocator, int capacity) {
    if (capacity <= tree->capacity) {
        return true;
    }
    hz_tree grown = *tree;
    int node_count = 0;
    grown.level_count = 0;
    do {
        grown.level_starts[grown.level_count] = node_count;
        node_count += nodes_over(capacity, grown.level_count);
    } while (nodes_over(capacity, grown.level_count++) > 1 || grown.level_count < 2);
    grown.capacity = capacity;
    grown.nodes = hz_allocate(allocator, (size_t)node_count, sizeof(hz_node));
    grown.items = hz_allocate(allocator, (size_t)capacity, sizeof(int32_t));
    grown.moved = hz_allocate(allocator, (size_t)hz_blocks_for(capacity), 1);
    if (!grown.nodes || !grown.items || !grown.moved) {
        hz_tree_release(&grown, allocator);
        return false;
    }
    size_t blocks = (size_t)hz_blocks_for(tree->count);
    if (blocks > 0) {
        memcpy(grown.nodes, tree->nodes, blocks * sizeof(hz_node));
        memcpy(grown.items, tree->items, blocks * HZ_LANES * sizeof(int32_t));
        memcpy(grown.moved, tree->moved, blocks);
    }
    hz_tree_release(tree, allocator);
    *tree = grown;
    hz_tree_refit(tree, 0, 0, (int)blocks);
    return true;
}

void hz_tree_refit(hz_tree *tree, int level, int first, int end) {
    for (; level + 1 < tree->level_count && first < end; level++) {
        for (int node = first; node < end; node++) {
            hz_tree_fit_parent(tree, level, node);
        }
        if (end == nodes_over(tree->count, level)) {
            for (int beyond = end; beyond % HZ_LANES != 0; beyond++) {
                hz_tree_set_box(tree, level + 1, beyond, HZ_EMPTY_RECT);
            }
        }
        first /= HZ_LANES;
        end = hz_blocks_for(end);
    }
}

static void write_leaf(hz_tree *tree, int leaf, hz_rect box) {
    hz_tree_set_box(tree, 0, leaf, box);
    for (int level = 1, index = leaf / HZ_LANES; level < tree->level_count;
         level++, index /= HZ_LANES) {
        hz_rect old = hz_node_box(hz_tree_node(tree, level, index / HZ_LANES), index % HZ_LANES);
        hz_tree_set_box(tree, level, index, hz_rect_union(old, box));
    }
}

static int append_leaf(hz_tree *tree) {
    int leaf = tree->count++;
    for (int level = 0; level < tree->level_count; level++) {
        if (nodes_over(leaf, level) < nodes_over(leaf + 1, level)) {
            clear_node(tree, level, nodes_over(leaf, level));
        }
    }
    if (leaf % HZ_LANES == 0) {
        memset(&tree->items[leaf], 0xff, HZ_LANES * sizeof(int32_t)); // HZ_NONE
        tree->moved[leaf / HZ_LANES] = 0;
    }
    return leaf;
}

// Each run of 64, 512, 4096... leaves is sorted as it fills, so that a tree which has only been
// added to is a few sorted runs, and quick to search.
static void sort_filled_run(hz_tree *tree, const hz_tree_owner *owner) {
    int run = 1 << hz_lowest_bit((uint32_t)tree->count) / 3 * 3;
    if (run > HZ_LANES) {
        hz_tree_sort(tree, owner, tree->count - run, run);
    }
}

void hz_tree_insert(hz_tree *tree, const hz_tree_owner *owner, int item, bool moved) {
    if (tree->count >= hz_tree_room_for(tree->count - tree->vacant + 1)) {
        hz_tree_sort(tree, owner, 0, tree->count);
    }
    int leaf = append_leaf(tree);
    tree->items[leaf] = item;
    owner->leaves[item] = leaf;
    write_leaf(tree, leaf, owner->bounds[item]);
    hz_set_bit(tree->moved, leaf, moved);
    tree->has_moved |= moved;
    tree->disorder++;
    sort_filled_run(tree, owner);
}

void hz_tree_update(hz_tree *tree, const hz_tree_owner *owner, int item) {
    int leaf = owner->leaves[item];
    hz_rect old = hz_node_box(hz_tree_node(tree, 0, leaf / HZ_LANES), leaf % HZ_LANES);
    tree->disorder += !hz_rects_meet(old, owner->bounds[item]);
    hz_tree_set_box(tree, 0, leaf, owner->bounds[item]);
    hz_tree_refit(tree, 0, leaf / HZ_LANES, leaf / HZ_LANES + 1);
    hz_set_bit(tree->moved, leaf, true);
    tree->has_moved = true;
}

void hz_tree_remove(hz_tree *tree, int leaf) {
    tree->items[leaf] = HZ_NONE;
    hz_set_bit(tree->moved, leaf, false);
    hz_tree_set_box(tree, 0, leaf, HZ_EMPTY_RECT);
    hz_tree_refit(tree, 0, leaf / HZ_LANES, leaf / HZ_LANES + 1);
    tree->vacant++;
    tree->disorder++;
}
