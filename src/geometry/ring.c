#include "geometry/ring.h"

#include "base/check.h"
#include "geometry/convex.h"

// `index` may be up to a lap out of range.
static hz_ring_point point_at(const hz_ring *ring, int index) {
    int lap = index < 0 ? ring->count : index >= ring->count ? -ring->count : 0;
    return ring->points[index + lap];
}

// Keeps 25 bits of the largest value, and no finer part of any. Differences then have 26 bits, so a
// double holds their products whole.
static double snap(float value, double noise) {
    int exponent;
    (void)frexp(noise, &exponent); // the noise is 2^-21 of the largest value
    double unit = ldexp(1, exponent - 4);
    return floor((double)value / unit) * unit;
}

static bool is_repeat(const hz_ring *ring, hz_dvec2 a, hz_dvec2 b) {
    return fabs(a.x - b.x) <= ring->noise.x && fabs(a.y - b.y) <= ring->noise.y;
}

static void trace(hz_ring *ring, const hz_vec2 *points, int count) {
    ring->noise = hz_points_noise(points, count);
    ring->count = 0;
    for (int i = 0; i < count; i++) {
        hz_dvec2 at = {snap(points[i].x, ring->noise.x), snap(points[i].y, ring->noise.y)};
        if (i == 0 || !is_repeat(ring, at, point_at(ring, -1).at)) {
            ring->points[ring->count++] = (hz_ring_point){at, i};
        }
    }
    while (ring->count > 1 && is_repeat(ring, point_at(ring, -1).at, ring->points[0].at)) {
        ring->count--;
    }
}

static void reverse(hz_ring_point *points, int count) {
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        hz_ring_point kept = points[low];
        points[low] = points[high];
        points[high] = kept;
    }
}

static double bend_at(const hz_ring *ring, int index) {
    return hz_turn(point_at(ring, index - 1).at, ring->points[index].at,
                   point_at(ring, index + 1).at);
}

// The point farthest from `from`, which is a corner of the ring's convex hull.
static int farthest_from(const hz_ring *ring, hz_dvec2 from) {
    int best = 0;
    double most = 0;
    for (int i = 0; i < ring->count; i++) {
        hz_dvec2 apart = hz_dsub(ring->points[i].at, from);
        if (hz_ddot(apart, apart) > most) {
            most = hz_ddot(apart, apart);
            best = i;
        }
    }
    return best;
}

static void start_at(hz_ring *ring, int index) {
    reverse(ring->points, index);
    reverse(ring->points + index, ring->count - index);
    reverse(ring->points, ring->count);
}

static bool check_area(const hz_ring *ring, hz_error *error) {
    hz_dvec2 start = ring->points[0].at, end = ring->points[farthest_from(ring, start)].at;
    for (int i = 1; i < ring->count; i++) {
        if (!hz_ring_in_line(ring, start, ring->points[i].at, end)) {
            return true;
        }
    }
    return hz_fail(error, HZ_BAD_ARGUMENT,
                   ".points all lie on one line; use a segment, or give the polygon an area");
}

// Whether one edge can stand for all those from point `first` to point `last`.
static bool runs_straight(const hz_ring *ring, int first, int last) {
    hz_dvec2 start = ring->points[first].at, end = point_at(ring, last).at;
    for (int i = last - 1; i > first; i--) {
        hz_dvec2 at = ring->points[i].at;
        if (!hz_ring_in_line(ring, start, at, end) ||
            hz_ddot(hz_dsub(at, start), hz_dsub(end, at)) <= 0) {
            return false;
        }
    }
    return true;
}

// The first point must be a corner.
static void drop_collinear(hz_ring *ring) {
    int kept = 0;
    for (int first = 0, last; first < ring->count; first = last) {
        last = first + 1;
        while (last < ring->count && runs_straight(ring, first, last + 1)) {
            last++;
        }
        ring->points[kept++] = ring->points[first];
    }
    ring->count = kept;
}

static bool check_spikes(const hz_ring *ring, hz_error *error) {
    for (int i = 0; i < ring->count; i++) {
        hz_ring_point tip = ring->points[i];
        if (bend_at(ring, i) == 0 && hz_ddot(hz_dsub(point_at(ring, i - 1).at, tip.at),
                                             hz_dsub(point_at(ring, i + 1).at, tip.at)) > 0) {
            return hz_fail(error, HZ_BAD_ARGUMENT,
                           ".points[%d], at (%g, %g), doubles back; an outline must not run along "
                           "itself",
                           tip.source, tip.at.x, tip.at.y);
        }
    }
    return true;
}

static bool spans_meet(double a, double b, double c, double d) {
    return hz_dmin(a, b) <= hz_dmax(c, d) && hz_dmin(c, d) <= hz_dmax(a, b);
}

// Negative if c and d are on opposite sides of the line through a and b, and 0 if either is on it.
static double sides(hz_dvec2 a, hz_dvec2 b, hz_dvec2 c, hz_dvec2 d) {
    return hz_turn(a, b, c) * hz_turn(a, b, d);
}

static bool edges_meet(hz_dvec2 a, hz_dvec2 b, hz_dvec2 c, hz_dvec2 d) {
    return spans_meet(a.x, b.x, c.x, d.x) && spans_meet(a.y, b.y, c.y, d.y) &&
           sides(a, b, c, d) <= 0 && sides(c, d, a, b) <= 0;
}

static bool fail_crossing(const hz_ring *ring, int edge, int other, hz_error *error) {
    if (ring->points[other].source < ring->points[edge].source) {
        int earlier = other;
        other = edge;
        edge = earlier;
    }
    hz_ring_point a = ring->points[edge], b = point_at(ring, edge + 1);
    hz_ring_point c = ring->points[other], d = point_at(ring, other + 1);
    bool crosses = sides(a.at, b.at, c.at, d.at) < 0 && sides(c.at, d.at, a.at, b.at) < 0;
    return hz_fail(error, HZ_BAD_ARGUMENT,
                   ".points[%d] to [%d] %s the edge from points[%d] to [%d]; an outline must not "
                   "cross or touch itself",
                   a.source, b.source, crosses ? "crosses" : "touches", c.source, d.source);
}

static bool check_crossings(const hz_ring *ring, hz_error *error) {
    const hz_ring_point *points = ring->points;
    for (int edge = 2; edge < ring->count; edge++) {
        hz_dvec2 a = points[edge].at, b = point_at(ring, edge + 1).at;
        for (int other = edge + 1 == ring->count ? 1 : 0; other + 1 < edge; other++) {
            if (edges_meet(a, b, points[other].at, points[other + 1].at)) {
                return fail_crossing(ring, edge, other, error);
            }
        }
    }
    return true;
}

bool hz_ring_read(hz_ring *ring, const hz_vec2 *points, int count, hz_error *error) {
    if (!hz_check_points(points, count, error)) {
        return false;
    }
    trace(ring, points, count);
    start_at(ring, farthest_from(ring, ring->points[0].at));
    if (!check_area(ring, error)) {
        return false;
    }
    drop_collinear(ring);
    if (!check_spikes(ring, error) || !check_crossings(ring, error)) {
        return false;
    }
    if (bend_at(ring, farthest_from(ring, ring->points[0].at)) < 0) {
        reverse(ring->points, ring->count);
    }
    return true;
}
