// Walks the trees with eight moved leaves at a time, and offers the pairs whose boxes have only now
// come to meet.
#include "physics/kernels/rows.h"
#include "physics/sieve.h"

enum { BATCH = 256, MOST_FROM_ONE_NODE = HZ_LANES * HZ_LANES };
enum { MOST_IN_A_STRETCH = 32 * HZ_MOST_FINDS }; // boxes that meet, outside a crowd

typedef struct search {
    hz_physics *physics;
    hz_sieve *sieve; // or else
    hz_finds *finds;
    int met_count;   // for those
    bool is_sifting; // the sieve has been made

    // The group: one leaf node, and which of its leaves have moved.
    const hz_tree *tree;
    int node;
    uint32_t moved;
    hz_rect box;              // around those
    uint64_t wants[HZ_LANES]; // of the sieve's classes

    int32_t found_a[BATCH + MOST_FROM_ONE_NODE + HZ_LANES];
    int32_t found_b[BATCH + MOST_FROM_ONE_NODE + HZ_LANES];
    int found_count;
} search;

static bool is_full(const search *s) {
    return s->finds && s->finds->count > HZ_MOST_FINDS;
}

static void keep_finds(hz_finds *finds, const hz_offer *offers, int count) {
    if (finds->count + count <= HZ_MOST_FINDS) {
        memcpy(finds->items + finds->count, offers, (size_t)count * sizeof *offers);
    }
    finds->count += count;
}

static void ask_sieve(search *s) {
    s->is_sifting = s->sieve && s->sieve->class_count > 0;
    for (int lane = 0; lane < HZ_LANES && s->is_sifting; lane++) {
        int part = s->tree->items[(ptrdiff_t)s->node * HZ_LANES + lane];
        s->wants[lane] = s->moved >> lane & 1 ? hz_sieve_wants(s->sieve, s->physics, part) : 0;
    }
}

// Most of what was found met at the last search too, and so has its pair already.
static void offer_found(search *s) {
    const hz_rect *paired = s->physics->parts.paired_bounds;
    hz_offer offers[BATCH + MOST_FROM_ONE_NODE];
    int count = 0;
    store_ints(s->found_a + s->found_count, splat_int(0));
    store_ints(s->found_b + s->found_count, splat_int(0));
    for (int first = 0; first < s->found_count && !is_full(s); first += HZ_LANES) {
        mask met = rects_meet(rects_of(GATHER(paired, s->found_a + first)),
                              rects_of(GATHER(paired, s->found_b + first)));
        for (uint32_t fresh = hz_lanes_in_use(s->found_count - first) & ~bits_of(met); fresh;) {
            int i = first + hz_take_bit(&fresh);
            offers[count++] = (hz_offer){.a = s->found_a[i], .b = s->found_b[i]};
        }
    }
    count = hz_sift_offers(s->physics, offers, count);
    if (s->finds) {
        s->met_count += s->found_count;
        keep_finds(s->finds, offers, s->met_count > MOST_IN_A_STRETCH ? HZ_MOST_FINDS + 1 : count);
    } else {
        hz_add_pairs(s->physics, offers, count);
        hz_sieve_count(s->sieve, s->physics, s->found_count);
    }
    s->found_count = 0;
}

// Tests the group's `lanes` against one leaf node. Of two moved leaves, the earlier finds the
// later.
HZ_INLINE void search_leaves(search *s, uint32_t lanes, const hz_tree *tree, int node) {
    uint32_t wanted = HZ_ALL_LANES;
    if (tree < s->tree || (tree == s->tree && node <= s->node)) {
        wanted &= ~(uint32_t)tree->moved[node];
    }
    bool is_own = tree == s->tree && node == s->node;
    if (!wanted && !is_own) {
        return;
    }
    const hz_node *group = hz_tree_node(s->tree, 0, s->node);
    const int32_t *own_items = &s->tree->items[(ptrdiff_t)s->node * HZ_LANES];
    const int32_t *items = &tree->items[(ptrdiff_t)node * HZ_LANES];
    rects boxes = load_node(hz_tree_node(tree, 0, node));
    uint64_t met = 0;
    while (lanes) {
        int lane = hz_take_bit(&lanes);
        uint32_t later = is_own ? ~1u << lane : 0;
        uint32_t bits = bits_of(rects_meet(splat_rect(hz_node_box(group, lane)), boxes));
        met |= (uint64_t)(bits & (wanted | later)) << lane * HZ_LANES;
    }
    int count = s->found_count;
    for (; met; met &= met - 1, count++) {
        int bit = hz_lowest_bit_64(met);
        s->found_a[count] = own_items[bit / HZ_LANES];
        s->found_b[count] = items[bit % HZ_LANES];
    }
    s->found_count = count;
    if (count >= BATCH) {
        offer_found(s);
        ask_sieve(s);
    }
}

static void search_tree(search *s, const hz_tree *tree) {
    int root_level = hz_tree_root_level(tree);
    if (tree->count == 0) {
        return;
    }
    if (root_level == 0) {
        const hz_node *root = hz_tree_node(tree, 0, 0);
        if (bits_of(rects_meet(splat_rect(s->box), load_node(root)))) {
            search_leaves(s, s->moved, tree, 0);
        }
        return;
    }
    rects group = load_node(hz_tree_node(s->tree, 0, s->node)), box = splat_rect(s->box);
    struct {
        int level, index;
    } stack[HZ_TREE_LEVELS * HZ_LANES];
    int depth = 1;
    stack[0].level = root_level;
    stack[0].index = 0;
    while (depth-- > 0 && !is_full(s)) {
        int level = stack[depth].level, index = stack[depth].index;
        const hz_node *node = hz_tree_node(tree, level, index);
        for (uint32_t children = bits_of(rects_meet(box, load_node(node))); children;) {
            int lane = hz_take_bit(&children), child = index * HZ_LANES + lane;
            uint32_t lanes =
                s->moved & bits_of(rects_meet(splat_rect(hz_node_box(node, lane)), group));
            if (s->is_sifting) {
                const uint64_t *present = s->sieve->present[tree - s->physics->broad_phase.trees];
                lanes &= hz_sieve_lanes(s->wants, present[tree->level_starts[level - 1] + child]);
            }
            if (level > 1) {
                stack[depth].level = level - 1;
                stack[depth].index = child;
                depth += lanes != 0;
            } else if (lanes) {
                search_leaves(s, lanes, tree, child);
            }
        }
    }
}

void HZ_KERNEL(hz_search_pairs)(hz_physics *physics, hz_tree_name tree, int first, int end,
                                hz_sieve *sieve, hz_finds *finds) {
    const hz_tree *trees = physics->broad_phase.trees;
    search s;
    s.physics = physics;
    s.sieve = sieve;
    s.finds = finds;
    s.tree = &trees[tree];
    s.found_count = s.met_count = 0;
    for (s.node = first; s.node < end && !is_full(&s); s.node++) {
        s.moved = s.tree->moved[s.node];
        if (s.moved) {
            s.box = hz_node_box(hz_tree_node(s.tree, 1, s.node / HZ_LANES), s.node % HZ_LANES);
            ask_sieve(&s);
            search_tree(&s, &trees[HZ_RESTING_TREE]);
            search_tree(&s, &trees[HZ_GUARD_TREE]);
            search_tree(&s, &trees[HZ_AWAKE_TREE]);
        }
    }
    offer_found(&s);
}
