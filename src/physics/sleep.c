// Finding the islands that are still, and putting them to sleep. Islands are found afresh each
// time, by union and find, so the frames between pay nothing to keep them.
#include "physics/physics.h"

enum { FRAMES_BETWEEN_LOOKS = 20 };

// An island is still if no outline in it has travelled this far in those frames.
#define STILL_METERS 0.01f

// One that nothing holds would drift on for ever, so it must be this much stiller.
#define DRIFTING_SHARE 1.0e-3f

// While islands are being found, the links are a forest, each tree rooted at its lowest slot. A
// root's unrest is the most in its island, and negative if something firm holds the island.
static int root_of(int32_t *links, int body) {
    while (links[body] != body) {
        body = links[body] = links[links[body]];
    }
    return body;
}

static float merge_unrest(float a, float b) {
    float most = hz_max(fabsf(a), fabsf(b));
    return signbit(a) || signbit(b) ? -most : most;
}

static void stir(hz_body_table *bodies, int body, float unrest) {
    int root = root_of(bodies->island_links, body);
    bodies->unrest[root] = merge_unrest(bodies->unrest[root], unrest);
}

static bool joins_islands(const hz_body_table *bodies, int body) {
    return body != HZ_NONE && hz_bit(bodies->awake, body) && hz_body_yields(bodies, body);
}

// `body` joins islands. `other` may be HZ_NONE for the world.
static void connect(hz_body_table *bodies, int body, int other) {
    if (!joins_islands(bodies, other)) {
        bool moves = other != HZ_NONE && !hz_is_still(bodies->velocities[other]);
        stir(bodies, body, moves ? -HZ_FAR : -0.0f);
        return;
    }
    int a = root_of(bodies->island_links, body), b = root_of(bodies->island_links, other);
    bodies->island_links[hz_max_int(a, b)] = hz_min_int(a, b);
    stir(bodies, a, bodies->unrest[hz_max_int(a, b)]);
}

static void connect_contacts(hz_body_table *bodies, const hz_color *color) {
    for (int i = 0; i < color->count; i++) {
        const hz_contact_block *block = &color->blocks.items[i / HZ_LANES];
        int lane = i % HZ_LANES, a = block->body_a[lane], b = block->body_b[lane];
        int body = joins_islands(bodies, a) ? a : b;
        if (!joins_islands(bodies, body)) {
            continue;
        }
        connect(bodies, body, body == a ? b : a);
        // A conveyor goes on pulling, and the hook may not cancel a contact for ever.
        if (block->surface_speed[lane] != 0 || block->point_count[lane] == 0) {
            stir(bodies, body, HZ_FAR);
        }
    }
}

static void connect_joints(hz_physics *physics, int body) {
    hz_body_table *bodies = &physics->bodies;
    HZ_EACH_JOINED_BODY(physics, body, other) {
        connect(bodies, body, other);
    }
    if (hz_joints_keep_awake(physics, body)) {
        stir(bodies, body, HZ_FAR);
    }
}

// A body that is gathering speed, as on a slope just too steep for it, is only still so far.
static bool must_stay_awake(const hz_physics *physics, int body, float limit) {
    const hz_body_table *bodies = &physics->bodies;
    hz_motion velocity = bodies->velocities[body];
    if (bodies->infos[body].no_sleep || hz_bit(bodies->driven, body)) {
        return true;
    }
    if (!hz_body_yields(bodies, body)) {
        return !hz_is_still(velocity);
    }
    float radius = bodies->outer_radii[body] + hz_contact_margin(&physics->settings);
    float ahead = (hz_length(velocity.linear) + fabsf(velocity.angular) * radius) *
                  physics->settings.frame_time * FRAMES_BETWEEN_LOOKS;
    return ahead > 1.2f * bodies->unrest[body] && ahead > limit / 5;
}

// Returns whether any body is still by itself.
static bool start_islands(hz_physics *physics, float limit) {
    hz_body_table *bodies = &physics->bodies;
    bool any = false;
    HZ_EACH_BIT(bodies, awake, body) {
        bodies->island_links[body] = body;
        if (bodies->unrest[body] < limit && must_stay_awake(physics, body, limit)) {
            bodies->unrest[body] = HZ_FAR;
        }
        any |= bodies->unrest[body] < limit;
    }
    return any;
}

static void find_islands(hz_physics *physics) {
    for (int color = 0; color < HZ_COLOR_COUNT; color++) {
        connect_contacts(&physics->bodies, &physics->graph.colors[color]);
    }
    if (physics->joints.slots.used > 0) {
        HZ_EACH_BIT(&physics->bodies, awake, body) {
            if (hz_body_yields(&physics->bodies, body)) {
                connect_joints(physics, body);
            }
        }
    }
}

// Returns whether there are any.
static bool mark_still_islands(hz_body_table *bodies, float limit) {
    bool any = false;
    HZ_EACH_BIT(bodies, awake, body) {
        int root = bodies->island_links[body] = root_of(bodies->island_links, body);
        float unrest = bodies->unrest[root];
        bool is_still = signbit(unrest) ? -unrest < limit : unrest < limit * DRIFTING_SHARE;
        hz_set_bit(bodies->asleep, body, is_still);
        any |= is_still;
    }
    return any;
}

// A root comes before the rest of its island, each of which then joins the root's ring.
static void lay_down_bodies(hz_physics *physics) {
    hz_body_table *bodies = &physics->bodies;
    int32_t *links = bodies->island_links;
    HZ_EACH_BIT(bodies, awake, body) {
        if (hz_bit(bodies->asleep, body)) {
            int root = links[body];
            links[body] = links[root];
            links[root] = body;
            hz_body_halt(bodies, body);
            bodies->asleep_count++;
            HZ_EACH_BODY_PART(physics, body, part) {
                hz_broad_phase_lay_down(physics, part);
            }
        }
    }
}

static void keep_dormant(hz_physics *physics, int body, const hz_contact_record *contact) {
    hz_sleep *sleep = &physics->sleep;
    int32_t entry = sleep->first_free;
    if (entry) {
        sleep->first_free = sleep->dormants.items[entry - 1].next;
    } else {
        entry = ++sleep->dormants.count;
    }
    sleep->dormants.items[entry - 1] = (hz_dormant){*contact, physics->bodies.first_dormants[body]};
    physics->bodies.first_dormants[body] = entry;
    sleep->used++;
}

static void lay_down_contacts(hz_physics *physics, int index) {
    const hz_color *color = &physics->graph.colors[index];
    for (int i = color->count - 1; i >= 0; i--) {
        const hz_contact_block *block = &color->blocks.items[i / HZ_LANES];
        int a = block->body_a[i % HZ_LANES], b = block->body_b[i % HZ_LANES];
        int keeper = hz_is_sleeper(&physics->bodies, a) ? a : b;
        if (hz_is_sleeper(&physics->bodies, keeper)) {
            hz_contact_record contact = hz_graph_remove(physics, index, i);
            keep_dormant(physics, keeper, &contact);
        }
    }
}

static void forget_idle_pairs(hz_physics *physics) {
    hz_pair_array *near = &physics->pairs.near;
    const uint8_t *awake = physics->bodies.awake;
    for (hz_pair *pair = near->items; pair && pair < near->items + near->count; pair++) {
        if (!hz_bit(awake, pair->body_a) && !hz_bit(awake, pair->body_b)) {
            pair->method = HZ_PAIR_DROPPED;
        }
    }
    hz_sweep_pairs(physics, near);
}

// In slow motion all things seem still, so it is also at most a tenth of a free fall in that time.
static float still_distance(const hz_settings *settings) {
    float time = settings->frame_time * FRAMES_BETWEEN_LOOKS;
    float fall = hz_length(settings->gravity) * time * time / 2;
    float distance = STILL_METERS * settings->units_per_meter;
    return fall > 0 ? hz_min(distance, fall / 10) : distance;
}

static void lay_down_still_islands(hz_physics *physics) {
    float limit = still_distance(&physics->settings);
    hz_sleep *sleep = &physics->sleep;
    if (!start_islands(physics, limit)) {
        return;
    }
    if (!HZ_RESERVE(physics->allocator, sleep->dormants, sleep->used + physics->graph.count) ||
        !hz_reserve_resting_touches(physics)) {
        physics->short_of_memory = true;
        return;
    }

    find_islands(physics);
    if (mark_still_islands(&physics->bodies, limit)) {
        lay_down_bodies(physics);
        for (int color = 0; color < HZ_COLOR_COUNT; color++) {
            lay_down_contacts(physics, color);
        }
        forget_idle_pairs(physics);
        hz_keep_resting_touches(physics);
    }
}

void hz_consider_sleep(hz_physics *physics) {
    if (++physics->sleep.frames < FRAMES_BETWEEN_LOOKS) {
        return;
    }
    physics->sleep.frames = 0;
    if (!physics->settings.no_sleep) {
        lay_down_still_islands(physics);
    }
    for (int i = 0; i < physics->awake_blocks.count; i++) {
        memset(&physics->bodies.unrest[physics->awake_blocks.items[i] * HZ_LANES], 0,
               HZ_LANES * sizeof(float));
    }
}

void hz_sleep_scale_impulses(hz_sleep *sleep, float factor) {
    for (int i = 0; i < sleep->dormants.count; i++) {
        hz_scale_impulses(&sleep->dormants.items[i].contact, factor);
    }
}
