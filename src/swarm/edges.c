#include "swarm/edges.h"

// From 0 to `period`. fmod is exact, and so the same on every machine, but it is slow.
static double modulo(double value, double period) {
    if (value < -period || value >= 2 * period) {
        value = fmod(value, period);
    }
    if (value < 0) {
        return value + period;
    }
    return value < period ? value : value - period;
}

static float wrap(float position, float low, float high) {
    if (position >= low && position < high) {
        return position;
    }
    float wrapped = (float)(low + modulo((double)position - low, (double)high - low));
    return wrapped < high ? wrapped : low;
}

// The arena and its mirror image repeat along the axis. A bullet that was spawned outside and is
// already heading in keeps its velocity.
static void bounce(float *position, float *velocity, float low, float high) {
    if (*position >= low && *position <= high) {
        return;
    }
    double width = (double)high - low;
    double edge = *position < low ? low : high;
    double inward = *position < low ? 1 : -1;
    double beyond = modulo((edge - *position) * inward, 2 * width);
    bool mirrored = beyond > 0 && beyond <= width;
    if (mirrored && *velocity * inward < 0) {
        *velocity = -*velocity;
    }
    double depth = beyond <= width ? beyond : 2 * width - beyond;
    *position = hz_clamp((float)(edge + depth * inward), low, high);
}

bool hz_apply_edges(const hz_rules *rules, hz_vec2 *position, hz_vec2 *velocity) {
    hz_rect limits = rules->limits;
    if (!rules->has_arena) {
        position->x = hz_clamp(position->x, limits.min.x, limits.max.x);
        position->y = hz_clamp(position->y, limits.min.y, limits.max.y);
    } else if (rules->def.edge == HZ_EDGE_WRAP) {
        position->x = wrap(position->x, limits.min.x, limits.max.x);
        position->y = wrap(position->y, limits.min.y, limits.max.y);
    } else if (rules->def.edge == HZ_EDGE_BOUNCE) {
        bounce(&position->x, &velocity->x, limits.min.x, limits.max.x);
        bounce(&position->y, &velocity->y, limits.min.y, limits.max.y);
    } else {
        return hz_rect_holds(limits, *position);
    }
    return true;
}
