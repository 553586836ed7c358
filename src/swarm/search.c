#include "swarm/search.h"

#include "base/compiler.h"
#include "geometry/overlap.h"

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

// Bullets that have yet to be tested against a list of the grid's entries.
typedef struct queue {
    int32_t bullets[HZ_BATCH + 1];
    int32_t entries[HZ_BATCH];
    int count;
} queue;

// Lists the positions of the set bits, and may write one item past them. The first few of a word
// are taken whether they are there or not, as a branch on them could only be guessed.
static int list_bits(const uint8_t *bytes, int bit_count, int32_t *list) {
    int32_t *end = list;
    for (int first = 0; first < bit_count; first += 32, bytes += 4) {
        uint32_t bits = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                        (uint32_t)bytes[3] << 24;
        HZ_UNROLL for (int i = 0; i < 3; i++) {
            *end = first + hz_lowest_bit(bits | 1u << 31);
            end += bits != 0;
            bits &= bits - 1;
        }
        while (bits) {
            *end++ = first + hz_take_bit(&bits);
        }
    }
    return (int)(end - list);
}

static void queue_occupied(const hz_search *search, const hz_grid *grid, const hz_grid_level *level,
                           hz_batch batch, queue *waiting) {
    int32_t slots[HZ_BATCH];
    uint8_t found[HZ_BATCH / HZ_LANES] = {0};
    const uint8_t *occupied = grid->occupied.items + level->first_slot;
    HZ_PICK(search->simd, hz_locate_bullets)(search->bullets, batch, level, occupied, slots, found);
    const int32_t *heads = grid->heads.items + level->first_slot;
    int count = waiting->count = list_bits(found, batch.count, waiting->bullets);
    for (int i = 0; i < count; i++) {
        waiting->entries[i] = heads[slots[waiting->bullets[i]]];
        waiting->bullets[i] += batch.first;
    }
}

// Pairs each waiting bullet with its next target, and lets go of those that have no more.
static void take_round(const hz_grid *grid, queue *waiting, int32_t *bullets, int32_t *targets) {
    int count = waiting->count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        hz_grid_entry entry = grid->entries.items[waiting->entries[i]];
        bullets[i] = waiting->bullets[kept] = waiting->bullets[i];
        targets[i] = entry.target;
        waiting->entries[kept] = entry.next;
        kept += entry.next >= 0;
    }
    waiting->count = kept;
    for (int i = count; i % HZ_LANES != 0; i++) {
        bullets[i] = bullets[0];
        targets[i] = targets[0];
    }
}

static bool search_level(const hz_search *search, const hz_grid *grid, const hz_grid_level *level,
                         hz_batch batch, hz_suspect *suspects) {
    queue waiting;
    queue_occupied(search, grid, level, batch, &waiting);
    while (waiting.count > 0) {
        int32_t bullets[HZ_BATCH];
        int32_t targets[HZ_BATCH];
        int pairs = waiting.count;
        take_round(grid, &waiting, bullets, targets);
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
