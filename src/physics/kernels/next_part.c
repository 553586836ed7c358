// The walk of part_search.h.
#include "physics/kernels/rows.h"
#include "physics/part_search.h"

HZ_INLINE void open_node(hz_part_search *search, int level, int index) {
    const hz_node *node = hz_tree_node(search->tree, level, index);
    search->level = level;
    search->node = index;
    search->lanes[level] = bits_of(rects_meet(load_node(node), splat_rect(search->box)));
}

static bool open_next_tree(hz_part_search *search) {
    while (search->trees) {
        search->tree = &search->physics->broad_phase.trees[hz_take_bit(&search->trees)];
        if (search->tree->count > 0) {
            open_node(search, hz_tree_root_level(search->tree), 0);
            return true;
        }
    }
    search->tree = NULL;
    return false;
}

int HZ_KERNEL(hz_walk_to_next_part)(hz_part_search *search) {
    while (search->tree || open_next_tree(search)) {
        uint32_t *lanes = &search->lanes[search->level];
        if (*lanes) {
            int child = search->node * HZ_LANES + hz_take_bit(lanes);
            if (search->level == 0) {
                return search->tree->items[child];
            }
            open_node(search, search->level - 1, child);
        } else if (search->level < hz_tree_root_level(search->tree)) {
            search->level++;
            search->node /= HZ_LANES;
        } else {
            search->tree = NULL;
        }
    }
    return HZ_NONE;
}
