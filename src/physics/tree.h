// A packed tree of boxes, eight to a node, with no pointers: the children of node n are nodes 8n to
// 8n + 7 of the level below. Leaves lie in the order of a Hilbert curve, so the tree is rebuilt by
// one radix sort (Kamel and Faloutsos, "On Packing R-trees"). Between sorts it stays correct under
// any change, and only grows slower. Every upper box is exactly that of its children, so the leaves
// are all that a snapshot needs.
#ifndef HZ_PHYSICS_TREE_H
#define HZ_PHYSICS_TREE_H

#include "base/slots.h"
#include "base/sort.h"
#include "base/vec2.h"
#include "physics/columns.h"

#define HZ_TREE_LEVELS 11

typedef struct hz_node {
    float min_x[HZ_LANES], min_y[HZ_LANES], max_x[HZ_LANES], max_y[HZ_LANES];
} hz_node;

// All zero is an empty tree.
typedef struct hz_tree {
    hz_node *nodes;
    int32_t level_starts[HZ_TREE_LEVELS]; // level 0 holds the leaves
    int level_count;
    int32_t *items;   // for each leaf; HZ_NONE where one was removed
    uint8_t *moved;   // bits: the leaf's box has changed since the last search for pairs
    bool has_moved;   // some leaf's has
    int count;        // of leaves, removed ones too
    int vacant;       // how many of those are removed
    int capacity;     // of leaves. It has no effect on play
    int disorder;     // leaves added, removed or jumped since the last whole sort
    int sorted_bloat; // how large the leaf nodes were at their best since then
} hz_tree;

// What sorting needs from the tree's owner. Both columns are indexed by item.
typedef struct hz_tree_owner {
    hz_simd simd;
    const hz_rect *bounds;
    int32_t *leaves;
    hz_keyed *scratch; // twice the tree's capacity
} hz_tree_owner;

bool hz_tree_reserve(hz_tree *tree, const hz_allocator *allocator, int capacity);
void hz_tree_release(hz_tree *tree, const hz_allocator *allocator);

// The most leaves that a tree of so many items comes to have. The spare ones keep it from being
// sorted at every insertion.
static inline int64_t hz_tree_room_for(int items) {
    return (int64_t)items + items / 2 + HZ_LANES;
}

// These take the item's box from the owner. The tree must have the room for all its items.
void hz_tree_insert(hz_tree *tree, const hz_tree_owner *owner, int item, bool moved);
void hz_tree_update(hz_tree *tree, const hz_tree_owner *owner, int item);
void hz_tree_remove(hz_tree *tree, int leaf);

// Fits all that is above some nodes of a level, from `first` to before `end`.
void hz_tree_refit(hz_tree *tree, int level, int first, int end);

// Sorts `count` leaves from `first`, a multiple of 8. Sorting them all drops the removed ones.
void hz_tree_sort(hz_tree *tree, const hz_tree_owner *owner, int first, int count);

// Sorts the whole tree if changes have made that worth while.
void hz_tree_tidy(hz_tree *tree, const hz_tree_owner *owner);

// Writes the key that sorts each item's box: its class of size, then its place along the curve.
typedef struct hz_curve {
    hz_vec2 origin;
    float scale;       // cells a unit
    int32_t size_unit; // the exponent of a typical box's size
} hz_curve;

#define HZ_CURVE_BITS 15
#define HZ_CURVE_MARK (1 << 30) // a bit of an entry's value that is no part of its item

HZ_DECLARE_KERNEL(void, hz_write_curve_keys,
                  (const hz_curve *curve, const hz_rect *bounds, hz_keyed *entries, int count));

static inline hz_node *hz_tree_node(const hz_tree *tree, int level, int index) {
    return &tree->nodes[tree->level_starts[level] + index];
}

// The level whose first node covers every leaf.
static inline int hz_tree_root_level(const hz_tree *tree) {
    return tree->count <= HZ_LANES ? 0 : hz_highest_bit((uint32_t)tree->count - 1) / 3;
}

static inline hz_rect hz_node_box(const hz_node *node, int lane) {
    return (hz_rect){{node->min_x[lane], node->min_y[lane]},
                     {node->max_x[lane], node->max_y[lane]}};
}

// Sets the box of entry `index` of a level, counting eight to a node.
static inline void hz_tree_set_box(hz_tree *tree, int level, int index, hz_rect box) {
    hz_node *node = hz_tree_node(tree, level, index / HZ_LANES);
    int lane = index % HZ_LANES;
    node->min_x[lane] = box.min.x;
    node->min_y[lane] = box.min.y;
    node->max_x[lane] = box.max.x;
    node->max_y[lane] = box.max.y;
}

// Fits a node's entry in the level above.
static inline void hz_tree_fit_parent(hz_tree *tree, int level, int index) {
    const hz_node *node = hz_tree_node(tree, level, index);
    hz_rect box = hz_node_box(node, 0);
    for (int lane = 1; lane < HZ_LANES; lane++) {
        box = hz_rect_union(box, hz_node_box(node, lane));
    }
    hz_tree_set_box(tree, level + 1, index, box);
}

#endif
