// Picks out the contacts and near pairs whose geometry must be looked at in this frame.
#include "physics/kernels/batch.h"

static void hand_in_arrivals(screen *s) {
    if (s->arrival_count > 0) {
        hz_note_arrivals(s->physics, s->arrivals, s->arrived_pairs, s->arrival_count);
        s->arrival_count = 0;
    }
}

static void collide(screen *s, int method) {
    HZ_KERNEL(hz_collide_batch)(s, (hz_method)method);
    if (s->arrival_count > MOST_ARRIVALS - HZ_LANES) {
        hand_in_arrivals(s);
    }
}

// The first block of a slice of a list.
static int block_at(int slice, int count) {
    return (int)((int64_t)hz_blocks_for(count) * slice / HZ_SLICES);
}

HZ_INLINE void submit(screen *s, int method, job next) {
    batch *waiting = &s->batches[method];
    waiting->jobs[waiting->count++] = next;
    while (waiting->count == HZ_LANES) {
        collide(s, method);
    }
}

// The lanes whose parts have moved too far against each other since their patch was made.
HZ_INLINE uint32_t stale_lanes(const hz_physics *physics, const hz_contact_block *block) {
    const hz_transform *table = physics->bodies.transforms;
    transforms b_in_a = relative(transforms_of(GATHER(table, block->body_a)),
                                 transforms_of(GATHER(table, block->body_b)));
    vec2s slip = sub2(to_world(b_in_a, load2(block->points[0][0], block->points[0][1])),
                      load2(block->anchor[0], block->anchor[1]));
    floats turn = cross(b_in_a.rotation, load2(block->heading[0], block->heading[1]));
    floats drift = add(add(absolute(slip.x), absolute(slip.y)), absolute(turn));
    return bits_of(less(splat(hz_slop(&physics->settings)), drift));
}

static void screen_color(screen *s, int index, hz_share share) {
    const hz_color *color = &s->physics->graph.colors[index];
    uint8_t *leavers = hz_leavers_of(&s->physics->narrow_phase, index);
    int end = block_at(share.end, color->count);
    for (int i = block_at(share.first, color->count); i < end; i++) {
        const hz_contact_block *block = &color->blocks.items[i];
        int first = i * HZ_LANES;
        leavers[i] = 0;
        uint32_t stale = stale_lanes(s->physics, block) & hz_lanes_in_use(color->count - first);
        while (stale) {
            int lane = hz_take_bit(&stale);
            submit(s, block->flags[lane] & HZ_CONTACT_METHOD,
                   (job){block->part_a[lane], block->part_b[lane], 0, 0, index, first + lane});
        }
    }
}

// Takes the motion off eight pairs' gaps, and returns the lanes that could now come into contact.
HZ_INLINE uint32_t spend_gaps(const hz_physics *physics, hz_pair *pairs) {
    int32_t bodies_a[HZ_LANES], bodies_b[HZ_LANES];
    EACH_LANE {
        bodies_a[lane] = pairs[lane].body_a;
        bodies_b[lane] = pairs[lane].body_b;
    }
    forecasts a = forecasts_of(GATHER(physics->bodies.forecasts, bodies_a));
    forecasts b = forecasts_of(GATHER(physics->bodies.forecasts, bodies_b));
    floats travel = add(add(length(sub2(b.shift, a.shift)), add(a.swing, b.swing)),
                        add(a.surprise, b.surprise));
    fields row = load_run(pairs, sizeof *pairs);
    row.at[2] = sub(row.at[2], travel);
    store_run(pairs, sizeof *pairs, row);
    return bits_of(less(row.at[2], splat(hz_contact_margin(&physics->settings))));
}

static void screen_near_pairs(screen *s, hz_share share) {
    hz_pair_array *near = &s->physics->pairs.near;
    const hz_rect *bounds = s->physics->parts.bounds;
    uint8_t *leavers = hz_leavers_of(&s->physics->narrow_phase, HZ_NEAR_LIST);
    int end = block_at(share.end, near->count);
    for (int i = block_at(share.first, near->count); i < end; i++) {
        int first = i * HZ_LANES;
        hz_pair *pairs = &near->items[first];
        for (int unused = near->count - first; unused < HZ_LANES; unused++) {
            pairs[unused] = (hz_pair){0};
        }
        leavers[i] = 0;
        uint32_t due = spend_gaps(s->physics, pairs) & hz_lanes_in_use(near->count - first);
        while (due) {
            int lane = hz_take_bit(&due);
            hz_pair *pair = &pairs[lane];
            if (hz_rects_meet(bounds[pair->part_a], bounds[pair->part_b])) {
                submit(s, pair->method,
                       (job){pair->part_a, pair->part_b, 0, 0, HZ_NEAR_LIST, first + lane});
            } else {
                pair->method = HZ_PAIR_DROPPED;
                hz_set_bit(leavers, first + lane, true);
            }
        }
    }
}

void HZ_KERNEL(hz_screen_and_collide)(void *context, hz_share share) {
    screen s;
    s.physics = context;
    s.arrival_count = 0;
    for (int method = 0; method < HZ_METHOD_COUNT; method++) {
        s.batches[method].count = 0;
    }
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        screen_color(&s, color, share);
    }
    screen_near_pairs(&s, share);
    for (int method = 0; method < HZ_METHOD_COUNT; method++) {
        while (s.batches[method].count > 0) {
            collide(&s, method);
        }
    }
    hand_in_arrivals(&s);
}
