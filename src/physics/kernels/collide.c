// Turns a batch of pairs into contacts.
//
// Parts that are apart but closing fast are moved ahead to where they would strike, and looked at
// again (conservative advancement). If they do strike, they get the patch of that moment now, and
// the solver stops them at the surface. If they would only pass close by, they get nothing.
#include "physics/kernels/batch.h"
#include "physics/kernels/patches.h"

enum { MOST_ROUNDS = 4 };

// A pair is fast if it moves this many contact margins in a frame.
#define FLYING_MARGINS 2.5f

// One side of eight pairs.
typedef struct side {
    int32_t parts[HZ_LANES], bodies[HZ_LANES];
    hulls hull;
    floats core_radius;
    ints traits;
} side;

// What the kernel found, for the code that deals with each lane.
typedef struct verdicts {
    hz_contact_block contacts;
    float separations[2][HZ_LANES];
    float gaps[HZ_LANES];  // that will be left after the coming frame, if it goes as forecast
    float times[HZ_LANES]; // of the next look
    uint32_t touching, closing, flipped;
} verdicts;

HZ_INLINE void load_side(const hz_part_table *table, ints parts, side *out) {
    store_ints(out->parts, parts);
    fields row = GATHER_FROM(table->items, body, out->parts);
    store_ints(out->bodies, as_ints(row.at[0]));
    ints first = as_ints(row.at[1]);
    out->hull = (hulls){table->pool.cells.items, first,
                        add_ints(first, sub_ints(as_ints(row.at[2]), splat_int(1))), row.at[3]};
    row = GATHER_FROM(table->items, core_radius, out->parts);
    out->core_radius = row.at[0];
    out->traits = as_ints(row.at[3]);
}

HZ_INLINE patches load_patches(const hz_patch found[HZ_LANES]) {
    fields plane = load_run(&found->normal, sizeof *found);
    fields points = load_run(found->points, sizeof *found);
    fields rest = load_run(found->separations, sizeof *found);
    return (patches){
        .normal = first_two(plane),
        .offset = plane.at[2],
        .gap = plane.at[3],
        .points = {first_two(points), last_two(points)},
        .separations = {rest.at[0], rest.at[1]},
        .count = to_floats(as_ints(rest.at[2])),
        .flipped = has_bits(as_ints(rest.at[3]), 1),
    };
}

HZ_INLINE void store_patches(hz_patch found[HZ_LANES], const patches *patch) {
    store_run(&found->normal, sizeof *found,
              fields_of(patch->normal, (vec2s){patch->offset, patch->gap}));
    store_run(found->points, sizeof *found, fields_of(patch->points[0], patch->points[1]));
    store_run(
        found->separations, sizeof *found,
        (fields){{patch->separations[0], patch->separations[1], as_floats(to_ints(patch->count)),
                  keep(patch->flipped, as_floats(splat_int(1)))}});
}

static patches any_hulls(const hz_physics *physics, const side *a, const side *b, int count,
                         transforms b_in_a) {
    hz_transform placed[HZ_LANES];
    hz_patch found[HZ_LANES] = {0};
    STORE_BLOCK(placed, 0, fields_of(b_in_a.position, b_in_a.rotation));
    for (int lane = 0; lane < count; lane++) {
        hz_patch *patch = &found[lane];
        *patch = hz_patch_of_parts(physics, a->parts[lane], b->parts[lane], placed[lane]);
        if (patch->count == 1) {
            patch->points[1] = patch->points[0];
            patch->separations[1] = patch->separations[0];
        }
    }
    return load_patches(found);
}

static void vet(const hz_physics *physics, const batch *waiting, uint32_t lanes, transforms b_in_a,
                patches *patch) {
    hz_transform placed[HZ_LANES];
    hz_patch found[HZ_LANES];
    STORE_BLOCK(placed, 0, fields_of(b_in_a.position, b_in_a.rotation));
    store_patches(found, patch);
    while (lanes) {
        int lane = hz_take_bit(&lanes);
        const job *pair = &waiting->jobs[lane];
        hz_vet_patch(physics, pair->part_a, pair->part_b, placed[lane], pair->color == HZ_NEAR_LIST,
                     &found[lane]);
    }
    *patch = load_patches(found);
}

HZ_INLINE mask is_within(const patches *patch, floats margin) {
    return both(less(zeros(), patch->count),
                less(minimum(patch->separations[0], patch->separations[1]), margin));
}

HZ_INLINE patches find_patches(const hz_physics *physics, hz_method method, const side *a,
                               const side *b, int count, transforms b_in_a) {
    float bias = hz_reference_bias(&physics->settings);
    switch (method) {
    case HZ_TWO_CIRCLES:
        return two_circles(&a->hull, &b->hull, b_in_a);
    case HZ_HULL_AND_CIRCLE:
        return hull_and_circle(&a->hull, &b->hull, b_in_a);
    case HZ_TWO_QUADS:
        return two_polygons(&a->hull, 4, &b->hull, 4, b_in_a, bias);
    case HZ_TWO_OCTAGONS:
        return two_polygons(&a->hull, most_corners(&a->hull, 3), &b->hull,
                            most_corners(&b->hull, 3), b_in_a, bias);
    default:
        return any_hulls(physics, a, b, count, b_in_a);
    }
}

HZ_INLINE void store_either(int32_t *to, mask where, const int32_t *chosen, const int32_t *other) {
    store_ints(to, pick_ints(where, load_ints(chosen), load_ints(other)));
}

HZ_INLINE void write_contacts(hz_contact_block *out, const side *a, const side *b,
                              const patches *patch, transforms b_in_a, mask is_ahead, floats lead) {
    mask flipped = patch->flipped;
    store_either(out->part_a, flipped, b->parts, a->parts);
    store_either(out->part_b, flipped, a->parts, b->parts);
    store_either(out->body_a, flipped, b->bodies, a->bodies);
    store_either(out->body_b, flipped, a->bodies, b->bodies);
    store2(out->normal[0], out->normal[1], patch->normal);
    store(out->offset, patch->offset);
    store2(out->points[0][0], out->points[0][1], patch->points[0]);
    store2(out->points[1][0], out->points[1][1], patch->points[1]);
    store(out->point_count, patch->count);
    store(out->radius, pick(flipped, a->hull.radius, b->hull.radius));
    store(out->lead, lead);

    transforms incident = pick_transforms(flipped, inverse_of(b_in_a), b_in_a);
    vec2s anchor = to_world(incident, patch->points[0]);
    anchor.x = pick(is_ahead, splat(HZ_FAR), anchor.x);
    floats arm = mul(minimum(a->core_radius, b->core_radius), splat(2));
    store2(out->anchor[0], out->anchor[1], anchor);
    store2(out->heading[0], out->heading[1], scale2(incident.rotation, arm));
}

static void judge(const hz_physics *physics, hz_method method, const batch *waiting,
                  verdicts *out) {
    const hz_body_table *bodies = &physics->bodies;
    fields jobs = load_run(waiting->jobs, sizeof(job));
    floats time = jobs.at[2];
    side a, b;
    load_side(&physics->parts, as_ints(jobs.at[0]), &a);
    load_side(&physics->parts, as_ints(jobs.at[1]), &b);
    transforms frame = transforms_of(GATHER(bodies->transforms, a.bodies));
    forecasts of_a = forecasts_of(GATHER(bodies->forecasts, a.bodies));
    forecasts of_b = forecasts_of(GATHER(bodies->forecasts, b.bodies));
    vec2s shift = unrotate(frame.rotation, sub2(of_b.shift, of_a.shift));
    transforms b_in_a = relative(frame, transforms_of(GATHER(bodies->transforms, b.bodies)));
    b_in_a.position = advance(b_in_a.position, shift, time);

    patches patch = find_patches(physics, method, &a, &b, waiting->count, b_in_a);

    // A patch is a plane, which would stand in the way of a part that only flies close by. So a
    // fast pair must come as near as one that is looked at ahead. Nothing will slow a kinematic
    // body's turn, so all that it may sweep is within the margin.
    mask is_ahead = less(zeros(), time);
    floats margin = splat(hz_contact_margin(&physics->settings));
    mask flies =
        less(mul(mul(margin, margin), splat(FLYING_MARGINS * FLYING_MARGINS)), dot(shift, shift));
    margin = pick(either(is_ahead, flies), splat(hz_slop(&physics->settings)), margin);
    margin = add(margin, add(keep(has_bits(a.traits, HZ_TRAIT_KINEMATIC), of_a.swing),
                             keep(has_bits(b.traits, HZ_TRAIT_KINEMATIC), of_b.swing)));
    mask has_arrived = is_within(&patch, margin), touching = has_arrived;
    mask is_special = has_bits(or_ints(a.traits, b.traits), HZ_TRAIT_SEAMED | HZ_TRAIT_ONE_WAY);
    uint32_t doubtful = bits_of(both(touching, is_special)) & hz_lanes_in_use(waiting->count);
    if (doubtful) {
        vet(physics, waiting, doubtful, b_in_a, &patch);
        touching = is_within(&patch, margin);
    }

    vec2s turned = rotate(b_in_a.rotation, patch.normal);
    vec2s a_to_b = pick2(patch.flipped, negate2(turned), patch.normal);
    floats approach = negate(dot(a_to_b, shift));
    floats room = add(maximum(patch.gap, zeros()), splat(hz_slop(&physics->settings) / 4));
    mask closing = less(room, mul(approach, sub(splat(1), time)));
    floats travel = add(length(shift), add(of_a.swing, of_b.swing));

    out->touching = bits_of(touching);
    out->closing = bits_of(but_not(closing, has_arrived));
    out->flipped = bits_of(patch.flipped);
    store(out->gaps, sub(patch.gap, travel));
    store(out->times, add(time, divide(room, approach)));
    if (out->touching) {
        store2(out->separations[0], out->separations[1],
               (vec2s){patch.separations[0], patch.separations[1]});
        write_contacts(&out->contacts, &a, &b, &patch, b_in_a, is_ahead,
                       mul(cross(a_to_b, shift), time));
    }
}

// Points are matched to the last patch's by their order along the surface. The load of a point that
// is gone or far off goes to the other: a rolling polygon's corner changes places in that order.
HZ_INLINE void renew_contact(hz_contact_block *block, int at, const verdicts *found, int lane,
                             float margin) {
    bool swap = found->flipped >> lane & 1;
    float first = block->impulses[swap][at], second = block->impulses[!swap][at];
    float rise = found->separations[1][lane] - found->separations[0][lane];
    bool first_only = (found->contacts.point_count[lane] == 1) | (rise > margin);
    bool second_only = rise < -margin;
    float both_loads = first + second;
    block->impulses[0][at] = first_only ? both_loads : second_only ? 0 : first;
    block->impulses[1][at] = first_only ? 0 : second_only ? both_loads : second;
    if (swap) {
        block->rolling_impulse[at] = -block->rolling_impulse[at];
    }
    hz_copy_fields(hz_lane_of(block, at), HZ_LANES, hz_lane_of(&found->contacts, lane), HZ_LANES,
                   HZ_PATCH_FIELDS);
}

HZ_INLINE void settle_contact(hz_physics *physics, const job *done, const verdicts *found,
                              int lane) {
    hz_color *color = &physics->graph.colors[done->color];
    hz_contact_block *block = &color->blocks.items[done->index / HZ_LANES];
    if (found->touching >> lane & 1) {
        renew_contact(block, done->index % HZ_LANES, found, lane,
                      hz_contact_margin(&physics->settings));
    } else {
        hz_set_bit(hz_leavers_of(&physics->narrow_phase, done->color), done->index, true);
    }
}

HZ_INLINE void settle_pair(screen *s, const job *done, const verdicts *found, int lane) {
    hz_pair *pair = &s->physics->pairs.near.items[done->index];
    if (found->touching >> lane & 1) {
        hz_contact_record *record = &s->arrivals[s->arrival_count];
        *record = (hz_contact_record){.flags = pair->method};
        hz_copy_fields(record, 1, hz_lane_of(&found->contacts, lane), HZ_LANES, HZ_PATCH_FIELDS);
        s->arrived_pairs[s->arrival_count++] = done->index;
    } else if (done->round == 0) {
        pair->gap = found->gaps[lane];
    }
}

void HZ_KERNEL(hz_collide_batch)(screen *s, hz_method method) {
    hz_physics *physics = s->physics;
    batch *waiting = &s->batches[method];
    int count = waiting->count;
    for (int lane = count; lane < HZ_LANES; lane++) {
        waiting->jobs[lane] = waiting->jobs[0];
    }
    verdicts found;
    judge(physics, method, waiting, &found);
    waiting->count = 0;
    for (int lane = 0; lane < count; lane++) {
        job done = waiting->jobs[lane];
        if (found.closing >> lane & 1 && done.round + 1 < MOST_ROUNDS) {
            done.time = found.times[lane];
            done.round++;
            waiting->jobs[waiting->count++] = done;
        } else if (done.color == HZ_NEAR_LIST) {
            settle_pair(s, &done, &found, lane);
        } else {
            settle_contact(physics, &done, &found, lane);
        }
    }
}
