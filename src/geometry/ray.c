// A hull's surface is made of its edges, moved out by the radius, and of a circle at each corner.
// All of these lie within the hull, so a line enters it at their first crossing and leaves it at
// their last.
#include "geometry/ray.h"

#include "geometry/separation.h"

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

static chord chord_through(const hz_hull *hull, hz_dvec2 origin, hz_dvec2 translation) {
    chord line = {origin, translation, {.fraction = INFINITY}, {.fraction = -INFINITY}};
    for (int i = 0; hull->count > 1 && i < hull->count; i++) {
        cross_edge(&line, hull, i);
    }
    // Sharp corners matter only to a line through a point, or along a segment.
    if (hull->radius > 0 || (hull->count < 3 && line.enter.fraction > line.leave.fraction)) {
        for (int i = 0; i < hull->count; i++) {
            cross_circle(&line, hz_hull_point(hull, i), (double)hull->radius);
        }
    }
    return line;
}

bool hz_hull_ray_cast(const hz_hull *hull, hz_dvec2 origin, hz_dvec2 translation,
                      hz_crossing *crossing) {
    if (hz_ddot(translation, translation) == 0) {
        hz_separation nearest = hz_point_separation(hull, origin);
        *crossing = (hz_crossing){0, nearest.normal};
        return nearest.distance < 0;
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
        return false;
    }
    if (starts_in_solid) {
        *crossing = (hz_crossing){0, hz_point_separation(hull, origin).normal};
    }
    return crossing->fraction <= 1;
}
