// Picks out the contacts and near pairs whose geometry must be looked at in this frame.
#include "physics/kernels/batch.h"
#include "physics/narrow_phase.h"

typedef struct screen {
    hz_physics *physics;
    batch batches[HZ_METHOD_COUNT];
} screen;

HZ_INLINE void submit(screen *s, int method, job next) {
    batch *waiting = &s->batches[method];
    waiting->jobs[waiting->count++] = next;
    while (waiting->count == HZ_LANES) {
        HZ_KERNEL(hz_collide_batch)(s->physics, (hz_method)method, waiting);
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

static void screen_color(screen *s, int index) {
    const hz_color *color = &s->physics->graph.colors[index];
    for (int first = 0; first < color->count; first += HZ_LANES) {
        const hz_contact_block *block = &color->blocks.items[first / HZ_LANES];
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

static void screen_near_pairs(screen *s) {
    hz_pair_array *near = &s->physics->pairs.near;
    const hz_rect *bounds = s->physics->parts.bounds;
    for (int i = near->count; i % HZ_LANES != 0; i++) {
        near->items[i] = (hz_pair){0};
    }
    for (int first = 0; first < near->count; first += HZ_LANES) {
        hz_pair *pairs = &near->items[first];
        uint32_t due = spend_gaps(s->physics, pairs) & hz_lanes_in_use(near->count - first);
        while (due) {
            int lane = hz_take_bit(&due);
            hz_pair *pair = &pairs[lane];
            if (hz_rects_meet(bounds[pair->part_a], bounds[pair->part_b])) {
                submit(s, pair->method,
                       (job){pair->part_a, pair->part_b, 0, 0, HZ_NONE, first + lane});
            } else {
                pair->method = HZ_PAIR_DROPPED;
            }
        }
    }
}

void HZ_KERNEL(hz_screen_and_collide)(hz_physics *physics) {
    screen s = {.physics = physics};
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        screen_color(&s, color);
    }
    screen_near_pairs(&s);
    for (int method = 0; method < HZ_METHOD_COUNT; method++) {
        while (s.batches[method].count > 0) {
            HZ_KERNEL(hz_collide_batch)(physics, (hz_method)method, &s.batches[method]);
        }
    }
}
