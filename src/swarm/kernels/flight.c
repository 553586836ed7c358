// Moving, accelerating and ageing bullets.
#include "base/lanes_vec2.h"
#include "swarm/kernels.h"
#include "swarm/kernels/lists.h"

int HZ_KERNEL(hz_move_bullets)(hz_bullets *bullets, hz_batch batch, float time, hz_rect limits,
                               int32_t *strays) {
    float *x = bullets->x;
    float *y = bullets->y;
    const float *velocity_x = bullets->velocity_x;
    const float *velocity_y = bullets->velocity_y;
    rects arena = splat_rect(limits);
    int32_t *listed = strays;
    for (int i = batch.first, end = i + batch.count; i < end; i += HZ_LANES) {
        vec2s at = advance(load2(x + i, y + i), load2(velocity_x + i, velocity_y + i), splat(time));
        store2(x + i, y + i, at);
        mask astray = either(either(less(at.x, arena.min.x), at_most(arena.max.x, at.x)),
                             either(less(at.y, arena.min.y), at_most(arena.max.y, at.y)));
        listed = list_lanes(listed, bits_of(astray), i, end);
    }
    return (int)(listed - strays);
}

void HZ_KERNEL(hz_foresee_bullets)(const hz_bullets *bullets, hz_batch batch, float time, float *x,
                                   float *y) {
    for (int i = 0, from = batch.first; i < batch.count; i += HZ_LANES, from += HZ_LANES) {
        vec2s at =
            advance(load2(bullets->x + from, bullets->y + from),
                    load2(bullets->velocity_x + from, bullets->velocity_y + from), splat(time));
        store2(x + i, y + i, at);
    }
}

void HZ_KERNEL(hz_accelerate_bullets)(float *velocity, const float *acceleration, hz_batch batch,
                                      float time) {
    for (int i = batch.first, end = i + batch.count; i < end; i += HZ_LANES) {
        // Taking away +0, unlike adding it, keeps a velocity of -0: a column of zeros is as none.
        floats loss = mul(sub(zeros(), load(acceleration + i)), splat(time));
        store(velocity + i, clamp(sub(load(velocity + i), loss), splat(-HZ_MAX_MAGNITUDE),
                                  splat(HZ_MAX_MAGNITUDE)));
    }
}

int HZ_KERNEL(hz_age_bullets)(int32_t *lifetime, hz_batch batch, int32_t *expired) {
    ints one = splat_int(1);
    int32_t *listed = expired;
    for (int i = batch.first, end = i + batch.count; i < end; i += HZ_LANES) {
        ints left = load_ints(lifetime + i);
        store_ints(lifetime + i, pick_ints(less_ints(left, one), left, sub_ints(left, one)));
        listed = list_lanes(listed, bits_of(equal_ints(left, one)), i, end);
    }
    return (int)(listed - expired);
}
