// Ruling out the bullets that are nowhere near a target, and settling most of the rest.
#include "base/endian.h"
#include "swarm/kernels/probes.h"

// Fetches a line of one of two columns in turn, so that a batch's blocks cover both. Asking for all
// of them at once would gain nothing.
HZ_INLINE void fetch_ahead(const float *even, const float *odd, int index) {
    HZ_PREFETCH((index & HZ_LANES ? odd : even) + index);
}

// Loads are what this is short of, so it takes the slots two at a time.
HZ_INLINE uint8_t occupied_lanes(const uint8_t *occupied, const int32_t *slots) {
    uint32_t bits = 0;
    HZ_UNROLL for (int lane = HZ_LANES - 2; lane >= 0; lane -= 2) {
        uint64_t two;
        memcpy(&two, slots + lane, sizeof two);
        uint32_t halves[2] = {(uint32_t)two, (uint32_t)(two >> 32)};
        bits = 4 * bits + 2u * occupied[halves[!HZ_IS_BIG_ENDIAN]] +
               occupied[halves[HZ_IS_BIG_ENDIAN]];
    }
    return (uint8_t)bits;
}

void HZ_KERNEL(hz_locate_points)(const float *x, const float *y, int count,
                                 const hz_grid_level *level, const uint8_t *occupied,
                                 hz_lookahead ahead, int32_t *slots, uint8_t *found) {
    const hz_bullets *next = ahead.bullets;
    vec2s scale = splat2(level->scale);
    rects limits = splat_rect(level->limits);
    ints stride = splat_int((int32_t)level->stride);
    ints wrap = splat_int((int32_t)level->mask);
    int blocks = hz_blocks_for(count);
    for (int i = 0; i < count; i += HZ_LANES) {
        if (next) {
            fetch_ahead(next->x, next->velocity_x, ahead.first + i);
        }
        ints column = to_ints(clamp(mul(load(x + i), scale.x), limits.min.x, limits.max.x));
        ints row = to_ints(clamp(mul(load(y + i), scale.y), limits.min.y, limits.max.y));
        store_ints(slots + i, and_ints(add_ints(column, mul_ints(row, stride)), wrap));
    }
    for (int i = 0; i < count; i += HZ_LANES) {
        if (next) {
            fetch_ahead(next->y, next->velocity_y, ahead.first + i);
            HZ_PREFETCH(next->marks + ahead.first + i);
        }
        found[(unsigned)i / HZ_LANES] = occupied_lanes(occupied, slots + i);
    }
    found[blocks - 1] &= (uint8_t)hz_lanes_in_use(count - (blocks - 1) * HZ_LANES);
}

int HZ_KERNEL(hz_screen_pairs)(const hz_bullets *bullets, hz_reach reach, const hz_probe *probes,
                               const int32_t *indices, const int32_t *targets, int count,
                               hz_suspect *suspects) {
    float x[HZ_BATCH];
    float y[HZ_BATCH];
    for (int i = 0; i < hz_blocks_for(count) * HZ_LANES; i++) {
        x[i] = bullets->x[indices[i]];
        y[i] = bullets->y[indices[i]];
    }
    int found = 0;
    for (int i = 0; i < count; i += HZ_LANES) {
        transforms frame = transforms_of(gather(&probes->frame, sizeof *probes, targets + i));
        fields sizes = gather(&probes->half_size, sizeof *probes, targets + i);
        floats distance = distance_from_box(first_two(sizes), to_local(frame, load2(x + i, y + i)));
        uint32_t near = bits_of(less(distance, add(sizes.at[2], splat(reach.outer))));
        uint32_t certain = bits_of(less(distance, add(sizes.at[3], splat(reach.inner))));
        near &= hz_lanes_in_use(count - i);
        found = list_suspects(suspects, found, indices + i, targets + i, near, certain);
    }
    return found;
}

int HZ_KERNEL(hz_screen_batch)(const hz_bullets *bullets, hz_reach reach, const hz_grid *grid,
                               int32_t target, hz_batch batch, hz_suspect *suspects) {
    hz_probe probe = grid->probes.items[target];
    transforms frame = {splat2(probe.frame.position), splat2(probe.frame.rotation)};
    vec2s half_size = splat2(probe.half_size);

    // A hollow target is the same with distances negated, and its inner shape the one met first.
    bool hollow = grid->targets[target].hull.hollow;
    rects bounds = splat_rect(hollow ? HZ_WHOLE_PLANE : grid->bounds.items[target]);
    floats sign = splat(hollow ? -1 : 1);
    floats near_within = splat((hollow ? -probe.inner_radius : probe.outer_radius) + reach.outer);
    floats certain_within =
        splat((hollow ? -probe.outer_radius : probe.inner_radius) + reach.inner);

    const float *x = bullets->x;
    const float *y = bullets->y;
    int found = 0;
    for (int i = batch.first, end = i + batch.count; i < end; i += HZ_LANES) {
        vec2s at = load2(x + i, y + i);
        if (!bits_of(rects_meet(bounds, (rects){at, at}))) {
            continue;
        }
        floats distance = mul(sign, distance_from_box(half_size, to_local(frame, at)));
        uint32_t near = bits_of(less(distance, near_within));
        uint32_t certain = bits_of(less(distance, certain_within));
        for (near &= hz_lanes_in_use(end - i); near;) {
            int lane = hz_take_bit(&near);
            suspects[found++] = (hz_suspect){i + lane, target, certain >> lane & 1};
        }
    }
    return found;
}
