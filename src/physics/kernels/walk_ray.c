// The slab test (Kay and Kajiya) on the eight boxes of a node at once.
#include "physics/ray_walk.h"

#include "base/lanes.h"
#include "physics/physics.h"

#include <float.h>

// The moving box along one axis. Which side of a box it meets first follows from its direction
// alone, so an empty box, whose sides are swapped, is never met.
typedef struct axis {
    floats front, back;
    floats pace;      // the fraction of the way that one unit is
    size_t near, far; // offsets in a node
} axis;

// The children of a node that are still to visit. A key is the bits of the fraction at which the
// child is entered, rounded down to make room for its lane, so the least key names the nearest.
typedef struct queue {
    int32_t keys[HZ_LANES];
} queue;

#define NO_KEY INT32_MAX

HZ_INLINE axis axis_of(float low, float high, float translation, size_t mins, size_t maxes) {
    float length = fabsf(translation), pace = 1 / hz_max(length, 1 / HZ_FAR);
    float rounding = 4 * FLT_EPSILON * (fabsf(low) + fabsf(high) + length);
    low -= rounding;
    high += rounding;
    bool back = translation < 0;
    return (axis){splat(back ? low : high), splat(back ? high : low), splat(back ? -pace : pace),
                  back ? maxes : mins, back ? mins : maxes};
}

HZ_INLINE floats fractions_to(const hz_node *node, size_t side, floats from, floats pace) {
    return mul(sub(load((const float *)((const char *)node + side)), from), pace);
}

HZ_INLINE uint32_t open_node(queue *children, const hz_node *node, const axis *x, const axis *y) {
    static const int32_t lanes[HZ_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    floats enter = maximum(fractions_to(node, x->near, x->front, x->pace),
                           fractions_to(node, y->near, y->front, y->pace));
    floats leave = minimum(fractions_to(node, x->far, x->back, x->pace),
                           fractions_to(node, y->far, y->back, y->pace));
    enter = maximum(enter, zeros());
    ints keys = or_ints(and_ints(as_ints(enter), splat_int(-HZ_LANES)), load_ints(lanes));
    store_ints(children->keys, pick_ints(at_most(enter, leave), keys, splat_int(NO_KEY)));
    return bits_of(at_most(enter, minimum(leave, splat(1))));
}

// In a large world a visit mostly waits for memory, so a node's parts are sent for together.
HZ_INLINE void fetch_ahead(const hz_physics *physics, const int32_t *parts, uint32_t lanes) {
    while (lanes) {
        const hz_part *part = &physics->parts.items[parts[hz_take_bit(&lanes)]];
        const hz_corner *corners = physics->parts.pool.cells.items + part->first_corner;
        HZ_PREFETCH(&part->traits);
        HZ_PREFETCH(&physics->bodies.transforms[part->body]);
        HZ_PREFETCH(corners);
        HZ_PREFETCH(corners + part->corner_count / 2);
        HZ_PREFETCH(corners + part->corner_count);
    }
}

// With no branch, as which is least cannot be foreseen.
HZ_INLINE int32_t least_key(const queue *children) {
    const int32_t *keys = children->keys;
    return hz_min_int(hz_min_int(hz_min_int(keys[0], keys[1]), hz_min_int(keys[2], keys[3])),
                      hz_min_int(hz_min_int(keys[4], keys[5]), hz_min_int(keys[6], keys[7])));
}

HZ_INLINE int32_t last_key_within(float fraction) {
    return (int32_t)hz_float_bits(fraction) | (HZ_LANES - 1);
}

// Returns the limit as the visitor has left it.
HZ_INLINE int32_t walk_tree(const hz_tree *tree, const hz_physics *ahead, const hz_ray_walk *walk,
                            const axis *x, const axis *y, int32_t limit) {
    queue queues[HZ_TREE_LEVELS];
    int root = hz_tree_root_level(tree), level = root, node = 0;
    open_node(&queues[root], hz_tree_node(tree, root, 0), x, y);
    while (level <= root) {
        int32_t key = least_key(&queues[level]);
        if (key > limit) {
            level++;
            node /= HZ_LANES;
            continue;
        }
        int lane = key & (HZ_LANES - 1), child = node * HZ_LANES + lane;
        queues[level].keys[lane] = NO_KEY;
        if (level == 0) {
            limit = last_key_within(walk->visit(walk->context, tree->items[child]));
        } else {
            node = child;
            level--;
            uint32_t lanes = open_node(&queues[level], hz_tree_node(tree, level, node), x, y);
            if (level == 0 && ahead) {
                fetch_ahead(ahead, &tree->items[(ptrdiff_t)node * HZ_LANES], lanes);
            }
        }
    }
    return limit;
}

static void walk_trees(const hz_broad_phase *broad_phase, const hz_physics *ahead,
                       const hz_ray_walk *walk) {
    axis x = axis_of(walk->start.min.x, walk->start.max.x, walk->translation.x,
                     offsetof(hz_node, min_x), offsetof(hz_node, max_x));
    axis y = axis_of(walk->start.min.y, walk->start.max.y, walk->translation.y,
                     offsetof(hz_node, min_y), offsetof(hz_node, max_y));
    int32_t limit = last_key_within(1);
    for (uint32_t trees = walk->trees; trees;) {
        const hz_tree *tree = &broad_phase->trees[hz_take_bit(&trees)];
        if (tree->count > 0) {
            limit = walk_tree(tree, ahead, walk, &x, &y, limit);
        }
    }
}

void HZ_KERNEL(hz_walk_ray)(const hz_broad_phase *broad_phase, const hz_ray_walk *walk) {
    walk_trees(broad_phase, NULL, walk);
}

void HZ_KERNEL(hz_walk_ray_to_hulls)(const hz_physics *physics, const hz_ray_walk *walk) {
    walk_trees(&physics->broad_phase, physics, walk);
}
