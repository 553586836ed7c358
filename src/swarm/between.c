#include "swarm/between.h"

#include "swarm/edges.h"

// The velocity that moved a bullet is the one it had before it gained its acceleration.
static hz_vec2 last_velocity(const hz_bullets *bullets, int index) {
    hz_vec2 velocity = {bullets->velocity_x[index], bullets->velocity_y[index]};
    hz_vec2 acceleration = {bullets->acceleration_x ? bullets->acceleration_x[index] : 0,
                            bullets->acceleration_y ? bullets->acceleration_y[index] : 0};
    return hz_advance(velocity, acceleration, -bullets->step_time);
}

void hz_bullets_between(const hz_bullets *bullets, const hz_rules *rules, float fraction, int first,
                        int count, hz_vec2 *positions) {
    for (int i = 0; i < count; i++) {
        positions[i] = (hz_vec2){bullets->x[first + i], bullets->y[first + i]};
    }
    float time = (fraction - 1) * bullets->step_time;
    int moved = fraction < 1 ? hz_min_int(bullets->stepped - first, count) : 0;
    for (int i = 0; i < moved; i++) {
        hz_vec2 at = hz_advance(positions[i], last_velocity(bullets, first + i), time);
        positions[i] = at;
        // Wrapping and bouncing are the same backwards, so this retraces the path.
        if (!hz_rect_holds(rules->limits, at)) {
            (void)hz_apply_edges(rules, &positions[i], &(hz_vec2){0});
        }
    }
}
