// A hull's surface is made of its edges, moved out by the radius, and of a circle at each corner.
// All of these lie within the hull, so a line enters it at their first crossing and leaves it at
// their last.
#include "geometry/ray.h"

#include "base/compiler.h"
#include "geometry/separation.h"

enum { EDGES_AT_ONCE = 8 };

// The part of a line that lies in a hull, taken as solid. It is empty while `enter` follows
// `leave`.
typedef struct chord {
    hz_dvec2 origin, translation;
    hz_crossing enter, leave;
} chord;

static void add_crossing(chord *line, bool inwards, hz_crossing crossing) {
    if (inwards && crossing.fraction < line->enter.fraction) {
        line->enter = crossing;
    } else if (!inwards && crossing.fraction > line->leave.fraction) {
        line->leave = crossing;
    }
}

static void cross_edge(chord *line, const hz_hull *hull, int index) {
    hz_dvec2 normal = hz_widen(hull->corners[index].normal);
    hz_dvec2 shift = hz_dsub(hz_dscale(normal, (double)hull->radius), line->origin);
    hz_dvec2 start = hz_dadd(hz_hull_point(hull, index), shift);
    hz_dvec2 end = hz_dadd(hz_hull_point(hull, index + 1), shift);

    // Neighbouring sharp edges agree about the side that their corner is on, so they leave no
    // crack.
    double start_side = hz_dcross(line->translation, start);
    double end_side = hz_dcross(line->translation, end);
    hz_dvec2 edge = hz_hull_edge(hull, index);
    double slant = hz_dcross(line->translation, edge);
    if (hz_dmin(start_side, end_side) > 0 || hz_dmax(start_side, end_side) < 0 || slant == 0) {
        return;
    }
    // On a line that all but follows the edge, rounding could put the crossing beyond its ends.
    double square = hz_ddot(line->translation, line->translation);
    double at_start = hz_ddot(line->translation, start) / square;
    double at_end = hz_ddot(line->translation, end) / square;
    double fraction = hz_dmax(hz_dcross(start, edge) / slant, hz_dmin(at_start, at_end));
    fraction = hz_dmin(fraction, hz_dmax(at_start, at_end));
    add_crossing(line, slant < 0, (hz_crossing){fraction, normal});
}

static void cross_circle(chord *line, hz_dvec2 center, double radius) {
    hz_dvec2 heading = line->translation, to_center = hz_dsub(center, line->origin);
    double square = hz_ddot(heading, heading);
    double aside = hz_dcross(heading, to_center);
    double room = radius * radius * square - aside * aside;
    if (room < 0) {
        return;
    }
    double middle = hz_ddot(heading, to_center), half = sqrt(room);
    for (int sign = -1; sign <= 1; sign += 2) {
        hz_dvec2 outward = hz_dadvance(hz_dscale(hz_dperp(heading), -aside), heading, sign * half);
        hz_dvec2 normal = hz_dnormalize(radius > 0 ? outward : hz_dscale(heading, sign));
        add_crossing(line, sign < 0, (hz_crossing){(middle + sign * half) / square, normal});
    }
}

// A bit for each edge from `first` on, up to 8, that does not lie wholly to one side of the line.
// It has no branch, since most of the time in a cast would go on guessing those wrong.
static uint32_t straddling_edges(const chord *line, const hz_hull *hull, int first) {
    uint32_t left = 0, right = 0;
    for (int i = 0; i <= EDGES_AT_ONCE; i++) {
        hz_dvec2 corner = hz_hull_point(hull, hz_min_int(first + i, hull->count));
        double side = hz_dcross(line->translation, hz_dsub(corner, line->origin));
        left |= (uint32_t)(side > 0) << i;
        right |= (uint32_t)(side < 0) << i;
    }
    uint32_t edges = (1u << hz_min_int(hull->count - first, EDGES_AT_ONCE)) - 1;
    return edges & ~(left & left >> 1) & ~(right & right >> 1);
}

HZ_INLINE chord chord_through(const hz_hull *hull, hz_dvec2 origin, hz_dvec2 translation) {
    chord line = {origin, translation, {.fraction = INFINITY}, {.fraction = -INFINITY}};
    for (int first = 0; hull->count > 1 && first < hull->count; first += EDGES_AT_ONCE) {
        uint32_t edges = hull->radius > 0
                             ? (1u << hz_min_int(hull->count - first, EDGES_AT_ONCE)) - 1
                             : straddling_edges(&line, hull, first);
        while (edges) {
            cross_edge(&line, hull, first + hz_take_bit(&edges));
        }
    }
    // Sharp corners matter only to a line through a point, or along a segment.
    if (hull->radius > 0 || (hull->count < 3 && line.enter.fraction > line.leave.fraction)) {
        for (int i = 0; i < hull->count; i++) {
            cross_circle(&line, hz_hull_point(hull, i), (double)hull->radius);
        }
    }
    return line;
}

hz_ray_outcome hz_hull_ray_test(const hz_hull *hull, hz_dvec2 origin, hz_dvec2 translation,
                                hz_crossing *crossing) {
    if (hz_ddot(translation, translation) == 0) {
        return hz_point_separation(hull, origin).distance < 0 ? HZ_RAY_STARTS_IN : HZ_RAY_MISSES;
    }
    chord line = chord_through(hull, origin, translation);
    bool starts_in_solid;
    if (hull->hollow) {
        starts_in_solid = line.enter.fraction > 0 || line.leave.fraction < 0;
        *crossing = (hz_crossing){line.leave.fraction, hz_dnegate(line.leave.normal)};
    } else if (line.leave.fraction > 0) {
        starts_in_solid = line.enter.fraction < 0;
        *crossing = line.enter;
    } else {
        return HZ_RAY_MISSES;
    }
    if (starts_in_solid) {
        return HZ_RAY_STARTS_IN;
    }
    return crossing->fraction <= 1 ? HZ_RAY_ENTERS : HZ_RAY_MISSES;
}

bool hz_hull_ray_cast(const hz_hull *hull, hz_dvec2 origin, hz_dvec2 translation,
                      hz_crossing *crossing) {
    hz_ray_outcome outcome = hz_hull_ray_test(hull, origin, translation, crossing);
    if (outcome == HZ_RAY_STARTS_IN) {
        *crossing = (hz_crossing){0, hz_point_separation(hull, origin).normal};
    }
    return outcome != HZ_RAY_MISSES;
}
