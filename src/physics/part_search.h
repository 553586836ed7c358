// Goes through the parts whose boxes meet a rectangle. It changes nothing, and the trees must hold
// still meanwhile. A disabled body's parts are in no tree.
#ifndef HZ_PHYSICS_PART_SEARCH_H
#define HZ_PHYSICS_PART_SEARCH_H

#include "physics/physics.h"

#define HZ_ALL_TREES ((1u << HZ_NO_TREE) - 1)

typedef struct hz_part_search {
    const hz_physics *physics;
    hz_rect box;
    uint32_t trees; // a bit for each that is still to search
    const hz_tree *tree;
    int level, node;
    uint32_t lanes[HZ_TREE_LEVELS + 1]; // still to visit, in the open node of each level
} hz_part_search;

// `trees` has a bit for each hz_tree_name.
static inline hz_part_search hz_search_parts(const hz_physics *physics, uint32_t trees,
                                             hz_rect box) {
    return (hz_part_search){.physics = physics, .box = box, .trees = trees};
}

HZ_DECLARE_KERNEL(int, hz_walk_to_next_part, (hz_part_search * search));

// HZ_NONE when there are no more.
static inline int hz_next_part(hz_part_search *search) {
    return HZ_PICK(search->physics->simd, hz_walk_to_next_part)(search);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define HZ_EACH_FOUND(search, part) for (int part; (part = hz_next_part(&(search))) != HZ_NONE;)
// NOLINTEND(bugprone-macro-parentheses)

#endif
