#include "geometry/convex.h"

#include "base/check.h"

#include <float.h>
#include <stdio.h>

// The points that are not repeats.
typedef struct outline {
    const hz_vec2 *points;
    int kept[HZ_MAX_VERTICES]; // indices of points
    int count;
    hz_dvec2 noise; // how far rounding may have moved a point, on each axis
} outline;

// The edges into and out of a point.
typedef struct bend {
    hz_dvec2 in, out;
} bend;

static bend bend_through(hz_vec2 before, hz_vec2 at, hz_vec2 after) {
    return (bend){hz_dsub(hz_widen(at), hz_widen(before)), hz_dsub(hz_widen(after), hz_widen(at))};
}

static hz_vec2 point_at(const outline *line, int place) {
    return line->points[line->kept[(place + line->count) % line->count]];
}

static bend bend_at(const outline *line, int place) {
    return bend_through(point_at(line, place - 1), point_at(line, place),
                        point_at(line, place + 1));
}

static bool is_straight(const outline *line, bend at) {
    hz_dvec2 chord = hz_dadd(at.in, at.out);
    return fabs(hz_dcross(at.in, at.out)) <=
           line->noise.x * fabs(chord.y) + line->noise.y * fabs(chord.x);
}

static bool is_repeat(const outline *line, hz_vec2 point, int place) {
    hz_dvec2 apart = hz_dsub(hz_widen(point), hz_widen(point_at(line, place)));
    return fabs(apart.x) <= line->noise.x && fabs(apart.y) <= line->noise.y;
}

bool hz_check_points(const hz_vec2 *points, int count, hz_error *error) {
    for (int i = 0; i < count; i++) {
        if (!hz_check_vec2(NULL, "", points[i])) {
            char name[32];
            (void)snprintf(name, sizeof name, ".points[%d]", i);
            return hz_check_vec2(error, name, points[i]);
        }
    }
    return true;
}

hz_dvec2 hz_points_noise(const hz_vec2 *points, int count) {
    hz_vec2 largest = {0, 0};
    for (int i = 0; i < count; i++) {
        largest.x = hz_max(largest.x, fabsf(points[i].x));
        largest.y = hz_max(largest.y, fabsf(points[i].y));
    }
    return hz_dscale(hz_widen(largest), 4 * (double)FLT_EPSILON);
}

static void trace(outline *line, const hz_vec2 *points, int count) {
    line->points = points;
    line->noise = hz_points_noise(points, count);
    line->kept[0] = 0;
    line->count = 1;
    for (int i = 1; i < count; i++) {
        if (!is_repeat(line, points[i], -1)) {
            line->kept[line->count++] = i;
        }
    }
    while (line->count > 1 && is_repeat(line, point_at(line, -1), 0)) {
        line->count--;
    }
}

static bool check_area(const outline *line, hz_error *error) {
    for (int i = 0; i < line->count; i++) {
        if (!is_straight(line, bend_at(line, i))) {
            return true;
        }
    }
    return hz_fail(error, HZ_BAD_ARGUMENT,
                   ".points all lie on one line; use a segment, or give the polygon an area");
}

// 1 if the outline turns from +x towards +y, and -1 if it turns the other way.
static double winding(const outline *line) {
    double area = 0;
    for (int i = 1; i + 1 < line->count; i++) {
        bend fan = bend_through(point_at(line, 0), point_at(line, i), point_at(line, i + 1));
        area += hz_dcross(fan.in, fan.out);
    }
    return area < 0 ? -1 : 1;
}

static bool fail_at(const outline *line, int place, const char *fault, hz_error *error) {
    hz_dvec2 point = hz_widen(point_at(line, place));
    return hz_fail(
        error, HZ_BAD_ARGUMENT,
        ".points[%d], at (%g, %g), %s; this polygon must be convex, with its points in order",
        line->kept[place], point.x, point.y, fault);
}

static bool heads_up(hz_dvec2 edge) {
    return edge.y > 0 || (edge.y == 0 && edge.x > 0);
}

// A convex outline always turns the same way, and its heading goes round just once.
static bool check_turns(const outline *line, double sense, hz_error *error) {
    int laps = 0, second_lap = 0;
    for (int i = 0; i < line->count; i++) {
        bend at = bend_at(line, i);
        double turn = sense * hz_dcross(at.in, at.out);
        if (turn < 0 && !is_straight(line, at)) {
            return fail_at(line, i, "turns the wrong way", error);
        }
        if (turn <= 0 && hz_ddot(at.in, at.out) < 0) {
            return fail_at(line, i, "doubles back", error);
        }
        if (turn > 0 && !heads_up(at.in) && heads_up(at.out) && ++laps == 2) {
            second_lap = i;
        }
        laps -= turn < 0 && heads_up(at.in) && !heads_up(at.out);
    }
    return laps < 2 ||
           fail_at(line, second_lap, "starts a second lap, so the outline crosses itself", error);
}

int hz_convex_read(const hz_vec2 *points, int count, hz_corner *corners, hz_error *error) {
    if (!hz_check_points(points, count, error)) {
        return 0;
    }
    outline line;
    trace(&line, points, count);
    double sense = winding(&line);
    if (!check_area(&line, error) || !check_turns(&line, sense, error)) {
        return 0;
    }
    for (int i = 0; i < line.count; i++) {
        corners[i].point = point_at(&line, sense > 0 ? i : -i);
    }
    return line.count;
}

int hz_convex_prune(hz_corner *corners, int count) {
    const double least_turn = 1e-6; // radians: any less is rounding
    int before_pass;
    do {
        before_pass = count;
        count = 0;
        for (int i = 0; i < before_pass; i++) {
            bend at =
                bend_through(corners[(count > 0 ? count : before_pass) - 1].point, corners[i].point,
                             corners[i + 1 < before_pass ? i + 1 : 0].point);
            if (hz_dcross(at.in, at.out) > least_turn * hz_dmax(hz_ddot(at.in, at.out), 0)) {
                corners[count++].point = corners[i].point;
            }
        }
    } while (count < before_pass && count >= 3);
    return count;
}
