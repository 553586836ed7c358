#include "swarm/legs.h"

#include "swarm/edges.h"

// The share of the way from start to end that comes before it passes out between low and high.
static double share_inside(float start, float end, float low, float high) {
    if (end >= low && end <= high) {
        return 1;
    }
    double edge = (double)(end < low ? low : high);
    bool is_beyond = end < low ? start <= low : start >= high;
    return is_beyond ? 0 : (edge - (double)start) / ((double)end - (double)start);
}

static hz_dvec2 shares_inside(const hz_leg *leg, hz_rect arena) {
    return (hz_dvec2){share_inside(leg->start.x, leg->end.x, arena.min.x, arena.max.x),
                      share_inside(leg->start.y, leg->end.y, arena.min.y, arena.max.y)};
}

hz_flight hz_leg_flight(const hz_leg *leg, const hz_rules *rules) {
    hz_flight flight = {
        .hull = hz_rules_swept_hull(rules),
        .rotation = hz_rules_rotation(rules, leg->velocity),
        .start = hz_widen(leg->start),
        .pace = hz_dscale(hz_dsub(hz_widen(leg->end), hz_widen(leg->start)), 1 / (1 - leg->from)),
        .from = leg->from,
        .until = 1,
    };
    if (rules->has_arena) {
        hz_dvec2 shares = shares_inside(leg, rules->limits);
        double share = hz_dmin(shares.x, shares.y);
        flight.until = share < 1 ? leg->from + share * (1 - leg->from) : 1;
    }
    return flight;
}

// Takes one axis of a leg, which has come to the edge that its end lies beyond, across that edge.
static void cross(hz_edge edge, float low, float high, float *start, float *end, float *velocity) {
    bool at_low = *end < low;
    float beyond = *end - (at_low ? low : high);
    *start = at_low == (edge == HZ_EDGE_WRAP) ? high : low;
    *end = edge == HZ_EDGE_WRAP ? *start + beyond : *start - beyond;
    if (edge == HZ_EDGE_BOUNCE) {
        *velocity = -*velocity;
    }
}

// A bullet that never was in the arena is put there at once, and flies the whole step from there.
static void enter_arena(hz_leg *leg, const hz_rules *rules) {
    hz_vec2 travel = hz_vec2_sub(leg->end, leg->start);
    (void)hz_apply_edges(rules, &(hz_vec2){leg->start.x, leg->start.y}, &leg->velocity);
    (void)hz_apply_edges(rules, &leg->start, &travel);
    leg->end = hz_vec2_add(leg->start, travel);
}

bool hz_leg_cross_edge(hz_leg *leg, const hz_rules *rules, const hz_flight *flight) {
    if (flight->until >= 1 || rules->def.edge == HZ_EDGE_VANISH) {
        return false;
    }
    hz_rect arena = rules->limits;
    if (flight->until == flight->from && !hz_rect_holds(arena, leg->start)) {
        enter_arena(leg, rules);
        return true;
    }
    hz_dvec2 shares = shares_inside(leg, arena);
    leg->from = flight->until;
    leg->start = hz_narrow(hz_flight_position(flight, flight->until));
    if (shares.x <= shares.y) {
        cross(rules->def.edge, arena.min.x, arena.max.x, &leg->start.x, &leg->end.x,
              &leg->velocity.x);
    } else {
        cross(rules->def.edge, arena.min.y, arena.max.y, &leg->start.y, &leg->end.y,
              &leg->velocity.y);
    }
    return true;
}
