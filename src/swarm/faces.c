// A rounded shape that comes from outside meets a collider's true outline before any face within
// it. So hidden faces matter only to a bullet that already overlaps the collider.
#include "swarm/faces.h"

#include "base/compiler.h"

static bool are_siblings(const hz_target_touch *a, const hz_target_touch *b) {
    return a->target->collider.id == b->target->collider.id;
}

// Here and in the next two, the touches are those of one collider.
static bool comes_from_solid_side(const hz_flight *flight, const hz_target_touches *touches,
                                  const hz_target_touch *touch) {
    const hz_target *target = touch->target;
    hz_dvec2 side =
        hz_drotate(hz_target_transform(target, touch->time).rotation, hz_widen(target->one_way));
    if (touch->at_start || !hz_is_solid_face(touch->normal, side)) {
        return false;
    }
    for (const hz_target_touch *other = touches->items; other < touches->items + touches->count;
         other++) {
        if (other->time < touch->time &&
            hz_flight_distance(flight, other->target, touch->time) < -2 * touch->error) {
            return false;
        }
    }
    return true;
}

// The circle about the bullet's middle that is just clear of the collider, to fly in its place.
// Its radius is 0 or less if the middle is inside.
static hz_flight clear_core(const hz_flight *flight, const hz_rules *rules,
                            const hz_target_touches *touches) {
    hz_flight core = *flight;
    core.hull = hz_circle_hull(0);
    core.start = hz_dadd(core.start, hz_widen(hz_rotate(flight->rotation, rules->middle)));
    double clearance = (double)rules->thickness;
    for (const hz_target_touch *other = touches->items; other < touches->items + touches->count;
         other++) {
        if (other->at_start) {
            clearance = hz_dmin(clearance, hz_flight_distance(&core, other->target, core.from));
        }
    }
    core.hull.radius = (float)(0.99 * clearance);
    return core;
}

// For a ricochet off a collider that the bullet overlaps from the start.
static void retouch_collider(const hz_flight *flight, const hz_rules *rules,
                             hz_target_touches *touches) {
    hz_flight core = clear_core(flight, rules, touches);
    for (hz_target_touch *touch = touches->items; touch < touches->items + touches->count;
         touch++) {
        if (!(core.hull.radius > 0)) {
            touch->is_inside = true;
        } else if (!hz_first_touch(&core, touch->target, touch) || touch->at_start) {
            touch->is_ignored = true;
        }
        touch->at_start = false;
    }
}

typedef bool ordering(const hz_target_touch *a, const hz_target_touch *b); // is a before b?

static bool by_collider(const hz_target_touch *a, const hz_target_touch *b) {
    uint32_t of_a = (uint32_t)a->target->collider.id, of_b = (uint32_t)b->target->collider.id;
    return of_a != of_b ? of_a < of_b : a->target->part < b->target->part;
}

static bool by_time(const hz_target_touch *a, const hz_target_touch *b) {
    return a->time != b->time ? a->time < b->time : by_collider(a, b);
}

static void swap_touches(hz_target_touch *a, hz_target_touch *b) {
    hz_target_touch kept = *a;
    *a = *b;
    *b = kept;
}

HZ_INLINE void sift_down(hz_target_touch *heap, int parent, int count, ordering *is_before) {
    for (int child; (child = 2 * parent + 1) < count; parent = child) {
        child += child + 1 < count && is_before(&heap[child], &heap[child + 1]);
        if (is_before(&heap[child], &heap[parent])) {
            return;
        }
        swap_touches(&heap[child], &heap[parent]);
    }
}

// Brings the `wanted` first to the front, in order. A heap sort, as the C library's may allocate.
HZ_INLINE void sort_touches(hz_target_touches *touches, int wanted, ordering *is_before) {
    hz_target_touch *items = touches->items;
    int count = hz_min_int(wanted, touches->count);
    for (int parent = count / 2 - 1; parent >= 0; parent--) {
        sift_down(items, parent, count, is_before);
    }
    for (int i = count; i < touches->count; i++) {
        if (is_before(&items[i], items)) {
            swap_touches(&items[i], items);
            sift_down(items, 0, count, is_before);
        }
    }
    while (--count > 0) {
        swap_touches(items, &items[count]);
        sift_down(items, 0, count, is_before);
    }
}

static bool is_doubtful(const hz_rules *rules, const hz_target_touch *touch) {
    return touch->target->is_one_way || (touch->at_start && !touch->target->is_sensor &&
                                         rules->def.response == HZ_RESPONSE_RICOCHET);
}

static void sift_collider(const hz_flight *flight, const hz_rules *rules,
                          hz_target_touches *siblings) {
    for (hz_target_touch *touch = siblings->items; touch < siblings->items + siblings->count;
         touch++) {
        if (touch->target->is_one_way) {
            touch->is_ignored = !comes_from_solid_side(flight, siblings, touch);
        } else if (is_doubtful(rules, touch)) {
            retouch_collider(flight, rules, siblings);
        }
    }
}

static void sift_faces(const hz_flight *flight, const hz_rules *rules, hz_target_touches *touches) {
    hz_target_touch *items = touches->items;
    bool has_doubts = false, has_siblings = false, is_sorted = true;
    for (int i = 0; i < touches->count; i++) {
        has_doubts |= is_doubtful(rules, &items[i]);
        has_siblings |= items[i].target->has_siblings;
        is_sorted &= i == 0 || by_collider(&items[i - 1], &items[i]);
    }
    if (!has_doubts) {
        return;
    }
    if (has_siblings && !is_sorted) {
        sort_touches(touches, touches->count, by_collider);
    }
    for (int first = 0, end = 0; first < touches->count; first = end) {
        while (end < touches->count && are_siblings(&items[first], &items[end])) {
            end++;
        }
        sift_collider(flight, rules, &(hz_target_touches){items + first, end - first, 0});
    }
    int kept = 0;
    for (int i = 0; i < touches->count; i++) {
        if (!items[i].is_ignored) {
            items[kept++] = items[i];
        }
    }
    touches->count = kept;
}

bool hz_find_touches(const hz_flight *flight, const hz_rules *rules, const hz_strike *suspects,
                     int count, const hz_allocator *allocator, hz_target_touches *touches) {
    touches->count = 0;
    if (!HZ_RESERVE(allocator, *touches, count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        touches->count +=
            hz_first_touch(flight, suspects[i].target, &touches->items[touches->count]);
    }
    sift_faces(flight, rules, touches);
    sort_touches(touches, HZ_MOST_TOUCHES, by_time);
    return true;
}
