// Positions between two frames, found by flying each bullet backwards through the last step.
#include "swarm/step.h"

#include "swarm/edges.h"

// The velocity that moved a bullet is the one it had before it gained its acceleration.
static float rewound(float position, float velocity, const float *acceleration, int index,
                     float time, float time_back) {
    float gain = acceleration ? acceleration[index] * time : 0;
    return position - (velocity - gain) * time_back;
}

void hz_bullets_between(const hz_bullets *bullets, const hz_rules *rules, float time,
                        float fraction, hz_vec2 *positions, int count) {
    float back = (1 - fraction) * time;
    int moved = fraction < 1 ? hz_min_int(bullets->stepped, count) : 0;
    for (int i = 0; i < moved; i++) {
        hz_vec2 velocity = {bullets->velocity_x[i], bullets->velocity_y[i]};
        hz_vec2 at = {rewound(bullets->x[i], velocity.x, bullets->acceleration_x, i, time, back),
                      rewound(bullets->y[i], velocity.y, bullets->acceleration_y, i, time, back)};
        positions[i] = at;
        // Wrapping and bouncing are the same backwards, so this retraces the path.
        if (!hz_rects_meet(rules->limits, (hz_rect){at, at})) {
            (void)hz_apply_edges(rules, &positions[i], &velocity);
        }
    }
    for (int i = moved; i < count; i++) {
        positions[i] = (hz_vec2){bullets->x[i], bullets->y[i]};
    }
}
