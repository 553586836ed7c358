// Putting a tree's leaves in order along the curve, and deciding when to.
#include "physics/tree.h"

// While sorting, an entry's value is its item with this bit for "moved".
enum { MOVED = HZ_CURVE_MARK };

// More boxes than this in one cell of the curve get a finer curve of their own.
enum { CROWDED_CELL = 16, MAX_REFINEMENTS = 3 };

// Roughly log2 of the box's width plus height, in 256ths.
static int log_size(hz_rect box) {
    float size = (box.max.x - box.min.x) + (box.max.y - box.min.y);
    return (int32_t)hz_float_bits(size) >> 15;
}

// The mean log_size of the leaf nodes. It grows as their leaves drift apart; being a mean of
// logarithms, it is not swayed by a few huge ones.
static int bloat_of(const hz_tree *tree) {
    int64_t sum = 0, count = 0;
    for (int node = 0; node < hz_blocks_for(tree->count); node++) {
        hz_rect box = hz_node_box(hz_tree_node(tree, 1, node / HZ_LANES), node % HZ_LANES);
        if (box.min.x <= box.max.x) {
            sum += log_size(box);
            count++;
        }
    }
    return count > 0 ? (int)(sum / count) : 0;
}

static hz_curve fit_curve(const hz_rect *bounds, const hz_keyed *entries, int count) {
    hz_rect centers = HZ_EMPTY_RECT;
    int64_t sizes = 0;
    for (int i = 0; i < count; i++) {
        hz_rect box = bounds[entries[i].value & ~MOVED];
        hz_vec2 center = hz_vec2_scale(hz_vec2_add(box.min, box.max), 0.5f);
        if (hz_dot(center, center) < HZ_FAR * 1000) { // not a wall that reaches to infinity
            centers = hz_rect_with(centers, center);
        }
        sizes += log_size(box);
    }
    float span = hz_max(centers.max.x - centers.min.x, centers.max.y - centers.min.y);
    return (hz_curve){centers.min, span > 1.0e-30f ? (1 << HZ_CURVE_BITS) / span : 0,
                      (int32_t)(sizes / count >> 8)};
}

// NOLINTNEXTLINE(misc-no-recursion): at most MAX_REFINEMENTS deep
static void sort_entries(const hz_tree_owner *owner, hz_keyed *entries, hz_keyed *scratch,
                         int count, int depth) {
    hz_curve curve = fit_curve(owner->bounds, entries, count);
    HZ_PICK(owner->simd, hz_write_curve_keys)(&curve, owner->bounds, entries, count);
    hz_sort_keyed(entries, scratch, count);
    for (int first = 0, end = 0; first < count && depth < MAX_REFINEMENTS; first = end) {
        while (end < count && entries[end].key == entries[first].key) {
            end++;
        }
        if (end - first > CROWDED_CELL && end - first < count) {
            sort_entries(owner, entries + first, scratch, end - first, depth + 1);
        }
    }
}

void hz_tree_sort(hz_tree *tree, const hz_tree_owner *owner, int first, int count) {
    hz_keyed *entries = owner->scratch;
    int live = 0;
    for (int leaf = first; leaf < first + count; leaf++) {
        if (tree->items[leaf] != HZ_NONE) {
            entries[live++].value = tree->items[leaf] | (hz_bit(tree->moved, leaf) ? MOVED : 0);
        }
    }
    if (live > 0) {
        sort_entries(owner, entries, entries + live, live, 0);
    }
    bool is_whole = count == tree->count;
    if (is_whole) {
        tree->count = count = live;
    }
    int nodes = hz_blocks_for(count);
    for (int i = 0; i < nodes * HZ_LANES; i++) {
        int leaf = first + i, item = i < live ? entries[i].value & ~MOVED : HZ_NONE;
        tree->items[leaf] = item;
        hz_set_bit(tree->moved, leaf, i < live && entries[i].value & MOVED);
        hz_tree_set_box(tree, 0, leaf, i < live ? owner->bounds[item] : HZ_EMPTY_RECT);
        if (i < live) {
            owner->leaves[item] = leaf;
        }
    }
    hz_tree_refit(tree, 0, first / HZ_LANES, first / HZ_LANES + nodes);
    if (is_whole) {
        tree->vacant = tree->disorder = 0;
        tree->sorted_bloat = bloat_of(tree);
    }
}

void hz_tree_tidy(hz_tree *tree, const hz_tree_owner *owner) {
    enum { TOLERATED_BLOAT = 80 }; // nodes a quarter larger
    if (tree->disorder > tree->count / 4) {
        hz_tree_sort(tree, owner, 0, tree->count);
    } else if (tree->has_moved && tree->count > HZ_LANES) {
        int bloat = bloat_of(tree);
        tree->sorted_bloat = hz_min_int(tree->sorted_bloat, bloat);
        if (bloat > tree->sorted_bloat + TOLERATED_BLOAT) {
            hz_tree_sort(tree, owner, 0, tree->count);
        }
    }
}
