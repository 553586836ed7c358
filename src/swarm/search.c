#include "swarm/search.h"

#include "geometry/overlap.h"
#include "swarm/queue.h"

static bool overlaps(const hz_search *search, int bullet, const hz_target *target) {
    const hz_bullets *bullets = search->bullets;
    hz_transform transform = {{bullets->x[bullet], bullets->y[bullet]},
                              hz_bullet_rotation(bullets, search->rules, bullet)};
    hz_hull hull = hz_rules_hull(search->rules);
    return hz_hulls_overlap(&target->hull, &hull, hz_relative(target->transform, transform));
}

static bool convict(const hz_search *search, const hz_grid *grid, const hz_suspect *suspects,
                    int count) {
    hz_strikes *strikes = search->strikes;
    if (!hz_strikes_reserve(strikes, search->allocator, count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        int32_t bullet = suspects[i].bullet;
        const hz_target *target = &grid->targets[suspects[i].target];
        if (search->bullets->marks[bullet] == HZ_MARK_NONE &&
            (suspects[i].certain || overlaps(search, bullet, target))) {
            strikes->items[strikes->count++] =
                (hz_strike){(uint32_t)target->collider.id, bullet, target};
        }
    }
    return true;
}

// Only a swarm that is too large for the cache needs it.
static hz_lookahead lookahead_from(const hz_bullets *bullets, hz_batch batch) {
    enum { CACHED_BULLETS = 1 << 16 }; // a mebibyte
    int next = batch.first + HZ_BATCH;
    bool pays = bullets->count > CACHED_BULLETS && next + HZ_BATCH <= bullets->count;
    return (hz_lookahead){pays ? bullets : NULL, next};
}

static bool search_level(const hz_search *search, const hz_grid *grid, const hz_grid_level *level,
                         hz_batch batch, hz_suspect *suspects) {
    hz_queue waiting;
    hz_queue_occupied(&waiting, search->simd, grid, level, search->bullets->x, search->bullets->y,
                      batch, lookahead_from(search->bullets, batch));
    while (waiting.count > 0) {
        int32_t bullets[HZ_BATCH];
        int32_t targets[HZ_BATCH];
        int pairs = hz_queue_take_round(&waiting, grid, bullets, targets);
        int found = HZ_PICK(search->simd, hz_screen_pairs)(search->bullets, search->rules->reach,
                                                           grid->probes.items, bullets, targets,
                                                           pairs, suspects);
        if (!convict(search, grid, suspects, found)) {
            return false;
        }
    }
    return true;
}

bool hz_search_grid(const hz_search *search, const hz_grid *grid, hz_batch batch) {
    hz_suspect suspects[HZ_BATCH];
    for (int i = 0; i < grid->levels.count; i++) {
        if (!search_level(search, grid, &grid->levels.items[i], batch, suspects)) {
            return false;
        }
    }
    for (int i = 0; i < grid->loose.count; i++) {
        int found = HZ_PICK(search->simd, hz_screen_batch)(
            search->bullets, search->rules->reach, grid, grid->loose.items[i], batch, suspects);
        if (!convict(search, grid, suspects, found)) {
            return false;
        }
    }
    return true;
}
