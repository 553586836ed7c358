// A rounded shape that comes from outside meets a collider's true outline before any face within
// it. So hidden faces matter only to a bullet that already overlaps the collider.
#include "swarm/faces.h"

static bool are_siblings(const hz_target_touch *a, const hz_target_touch *b) {
    return a->target->collider.id == b->target->collider.id;
}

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
        if (other->time < touch->time && are_siblings(touch, other) &&
            hz_flight_distance(flight, other->target, touch->time) < -2 * touch->error) {
            return false;
        }
    }
    return true;
}

// The circle about the bullet's middle that is just clear of the collider, to fly in its place.
// Its radius is 0 or less if the middle is inside.
static hz_flight clear_core(const hz_flight *flight, const hz_rules *rules,
                            const hz_target_touches *touches, const hz_target_touch *touch) {
    static const hz_corner origin[2] = {0};
    hz_flight core = *flight;
    core.hull = (hz_hull){.corners = origin, .count = 1};
    core.start = hz_dadd(core.start, hz_widen(hz_rotate(flight->rotation, rules->middle)));
    double clearance = (double)rules->thickness;
    for (const hz_target_touch *other = touches->items; other < touches->items + touches->count;
         other++) {
        if (other->at_start && are_siblings(touch, other)) {
            clearance = hz_dmin(clearance, hz_flight_distance(&core, other->target, core.from));
        }
    }
    core.hull.radius = (float)(0.99 * clearance);
    return core;
}

// For a ricochet off a collider that the bullet overlaps from the start.
static void retouch_collider(const hz_flight *flight, const hz_rules *rules,
                             hz_target_touches *touches, hz_target_touch first) {
    hz_flight core = clear_core(flight, rules, touches, &first);
    for (hz_target_touch *touch = touches->items; touch < touches->items + touches->count;
         touch++) {
        if (!are_siblings(touch, &first)) {
            continue;
        }
        if (!(core.hull.radius > 0)) {
            touch->is_inside = true;
        } else if (!hz_first_touch(&core, touch->target, touch) || touch->at_start) {
            touch->is_ignored = true;
        }
        touch->at_start = false;
    }
}

static int compare_touches(const hz_target_touch *a, const hz_target_touch *b) {
    if (a->time != b->time) {
        return a->time < b->time ? -1 : 1;
    }
    uint32_t of_a = (uint32_t)a->target->collider.id, of_b = (uint32_t)b->target->collider.id;
    return of_a != of_b ? (of_a < of_b ? -1 : 1) : a->target->part - b->target->part;
}

// A heap sort, as the C library's may allocate.
static void sift_down(hz_target_touch *heap, int parent, int count) {
    for (int child; (child = 2 * parent + 1) < count; parent = child) {
        child += child + 1 < count && compare_touches(&heap[child], &heap[child + 1]) < 0;
        if (compare_touches(&heap[parent], &heap[child]) > 0) {
            return;
        }
        hz_target_touch later = heap[child];
        heap[child] = heap[parent];
        heap[parent] = later;
    }
}

static void sort_touches(hz_target_touch *items, int count) {
    for (int parent = count / 2 - 1; parent >= 0; parent--) {
        sift_down(items, parent, count);
    }
    while (--count > 0) {
        hz_target_touch last = items[0];
        items[0] = items[count];
        items[count] = last;
        sift_down(items, 0, count);
    }
}

static void sift_faces(const hz_flight *flight, const hz_rules *rules, hz_target_touches *touches) {
    hz_target_touch *items = touches->items;
    for (int i = 0; i < touches->count; i++) {
        if (items[i].target->is_one_way) {
            items[i].is_ignored = !comes_from_solid_side(flight, touches, &items[i]);
        } else if (items[i].at_start && !items[i].target->is_sensor &&
                   rules->def.response == HZ_RESPONSE_RICOCHET) {
            retouch_collider(flight, rules, touches, items[i]);
        }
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
    sort_touches(touches->items, touches->count);
    return true;
}
