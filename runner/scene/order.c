#include "scene/order.h"

static bool comes_before(const sight *a, const sight *b) {
    if (a->layer != b->layer) {
        return a->layer < b->layer;
    }
    if (a->kind != b->kind) {
        return a->kind < b->kind;
    }
    if (a->z > b->z || a->z < b->z) {
        return a->z > b->z;
    }
    return a->birth != b->birth ? a->birth < b->birth : a->first_figure < b->first_figure;
}

static bool comb(sight *sights, int count, int gap) {
    bool has_moved = false;
    for (int i = 0; i + gap < count; i++) {
        if (comes_before(&sights[i + gap], &sights[i])) {
            sight earlier = sights[i + gap];
            sights[i + gap] = sights[i];
            sights[i] = earlier;
            has_moved = true;
        }
    }
    return has_moved;
}

// A comb sort: the gap shrinks by 1.3, and at 1 the passes go on until nothing moves.
void sort_sights(sight *sights, int count) {
    int gap = count;
    bool has_moved = true;
    while (gap > 1 || has_moved) {
        gap = gap > 1 ? (int)((int64_t)gap * 10 / 13) : 1;
        has_moved = comb(sights, count, gap);
    }
}
