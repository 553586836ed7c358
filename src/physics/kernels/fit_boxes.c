// Keeps each awake part's box around where it is and where it is about to be.
#include "physics/kernels/rows.h"

// A new box has room for this many frames of the forecast, and for this much wandering.
#define FRAMES_AHEAD 4.0f
#define SLACK_METERS 0.05f
#define SLACK_SHARE 0.2f // of the part's size, if that is less

// A box reaches at most this many of its part's sizes ahead, or fast crowds would pair all with
// all. A far-sighted one always has room for one frame.
#define MOST_SIZES_AHEAD 2.0f

HZ_INLINE rects grow(rects box, floats margin) {
    vec2s both_ways = {margin, margin};
    return (rects){sub2(box.min, both_ways), add2(box.max, both_ways)};
}

HZ_INLINE rects stretch(rects box, vec2s shift, floats most) {
    vec2s zero = {zeros(), zeros()};
    vec2s capped = {clamp(shift.x, negate(most), most), clamp(shift.y, negate(most), most)};
    return (rects){add2(box.min, minimum2(capped, zero)), add2(box.max, maximum2(capped, zero))};
}

HZ_INLINE mask contains(rects outer, rects inner) {
    return both(both(at_most(outer.min.x, inner.min.x), at_most(outer.min.y, inner.min.y)),
                both(at_most(inner.max.x, outer.max.x), at_most(inner.max.y, outer.max.y)));
}

HZ_INLINE floats half_perimeter(rects box) {
    vec2s size = sub2(box.max, box.min);
    return add(size.x, size.y);
}

// The turned box of the core, or the circle around it where that is tighter. No corner is read.
HZ_INLINE rects core_bounds(transforms transform, fields local_box, floats core_radius) {
    vec2s center = to_world(transform, first_two(local_box)), half = last_two(local_box);
    floats c = absolute(transform.rotation.x), s = absolute(transform.rotation.y);
    vec2s extent = {minimum(add(mul(c, half.x), mul(s, half.y)), core_radius),
                    minimum(add(mul(s, half.x), mul(c, half.y)), core_radius)};
    return (rects){sub2(center, extent), add2(center, extent)};
}

// Returns the lanes that got a new box.
static uint32_t fit_node(hz_physics *physics, hz_node *node, const int32_t *items,
                         bool is_far_sighted) {
    const hz_part *table = physics->parts.items;
    ints leaves = load_ints(items);
    mask live = less_ints(splat_int(HZ_NONE), leaves);
    int32_t parts[HZ_LANES], bodies[HZ_LANES];
    store_ints(parts, pick_ints(live, leaves, splat_int(0)));
    EACH_LANE {
        bodies[lane] = table[parts[lane]].body;
    }
    floats radius = GATHER_FROM(table, body, parts).at[3];
    floats core_radius = GATHER_FROM(table, core_radius, parts).at[0];
    floats size = mul(add(core_radius, radius), splat(2));
    floats farthest = mul(size, splat(MOST_SIZES_AHEAD));
    forecasts forecast = forecasts_of(GATHER(physics->bodies.forecasts, bodies));

    rects now = core_bounds(transforms_of(GATHER(physics->bodies.transforms, bodies)),
                            GATHER_FROM(table, center, parts), core_radius);
    now = grow(now, add(radius, splat(hz_contact_margin(&physics->settings) / 2)));
    if (is_far_sighted) {
        now = grow(now, forecast.swing);
        farthest = maximum(farthest, length(forecast.shift));
    }
    floats slack = minimum(splat(SLACK_METERS * physics->settings.units_per_meter),
                           mul(size, splat(SLACK_SHARE)));
    rects fresh = grow(stretch(now, scale2(forecast.shift, splat(FRAMES_AHEAD)), farthest), slack);

    rects old = load_node(node);
    mask is_snug =
        at_most(half_perimeter(old), add_product(half_perimeter(fresh), size, splat(0.5f)));
    mask holds = contains(old, stretch(now, forecast.shift, farthest));
    mask is_bounded = both(live, less(core_radius, splat(HZ_FAR / 8)));
    if (!bits_of(but_not(is_bounded, both(holds, is_snug)))) {
        return 0;
    }
    // Searching for one leaf costs nearly as much as for its whole node, so all eight start afresh.
    fresh = (rects){pick2(is_bounded, fresh.min, old.min), pick2(is_bounded, fresh.max, old.max)};
    store2(node->min_x, node->min_y, fresh.min);
    store2(node->max_x, node->max_y, fresh.max);
    scatter_some(physics->parts.bounds, sizeof(hz_rect), parts, bits_of(is_bounded),
                 fields_of(fresh.min, fresh.max));
    return bits_of(is_bounded);
}

void HZ_KERNEL(hz_fit_boxes)(void *context, hz_share share) {
    hz_tree_job *job = context;
    hz_tree *tree = &job->physics->broad_phase.trees[job->name];
    bool has_moved = false;
    for (int node = share.first; node < share.end; node++) {
        const int32_t *items = &tree->items[(ptrdiff_t)node * HZ_LANES];
        uint32_t moved =
            fit_node(job->physics, hz_tree_node(tree, 0, node), items, job->name == HZ_GUARD_TREE);
        if (moved) {
            tree->moved[node] |= (uint8_t)moved;
            hz_tree_fit_parent(tree, 0, node);
            has_moved = true;
        }
    }
    if (has_moved) {
        hz_atomic_store(&job->has_moved, true);
    }
}
