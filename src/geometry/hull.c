// Checks shapes and builds their hulls. Until hz_hull_build puts the shape's name in front, a
// message begins with what follows that name.
#include "geometry/hull.h"

#include "base/check.h"
#include "geometry/convex.h"

static bool check_count(int count, hz_error *error) {
    return (count >= 3 && count <= HZ_MAX_VERTICES) ||
           hz_fail(error, count < 3 ? HZ_BAD_ARGUMENT : HZ_OVER_LIMIT,
                   ".count is %d; a polygon must have from 3 to %d corners", count,
                   HZ_MAX_VERTICES);
}

static bool check_ends(const hz_shape *shape, hz_error *error) {
    return hz_check_vec2(error, ".a", shape->a) && hz_check_vec2(error, ".b", shape->b);
}

// A box may be as wide as the whole range of coordinates, which is twice the longest length.
static bool check_side(const char *name, float length, hz_error *error) {
    return (length > 0 && length <= 2 * HZ_MAX_MAGNITUDE) || hz_check_positive(error, name, length);
}

// Each of these reads a shape's own points, and returns their number, or 0 if the shape is bad.

static int read_segment(const hz_shape *shape, hz_corner *corners, hz_error *error) {
    corners[0].point = shape->a;
    corners[1].point = shape->b;
    return check_ends(shape, error) ? 2 : 0;
}

static int read_box(const hz_shape *shape, hz_corner *corners, hz_error *error) {
    hz_vec2 min = shape->a, max = shape->b;
    if (!check_side("'s width", max.x - min.x, error) ||
        !check_side("'s height", max.y - min.y, error) || !check_ends(shape, error)) {
        return 0;
    }
    corners[0].point = min;
    corners[1].point = (hz_vec2){max.x, min.y};
    corners[2].point = max;
    corners[3].point = (hz_vec2){min.x, max.y};
    return 4;
}

static int read_ngon(const hz_shape *shape, hz_corner *corners, hz_error *error) {
    int sides = shape->count;
    if (!check_count(sides, error) || !hz_check_positive(error, "'s radius_x", shape->a.x) ||
        !hz_check_positive(error, "'s radius_y", shape->a.y)) {
        return 0;
    }
    hz_dvec2 radii = hz_widen(shape->a);
    for (int i = 0; i < sides; i++) {
        // Whole quarter turns are made exactly, so corners on the axes lie right on them.
        hz_dvec2 unit = hz_drotation(HZ_TURN / 4 * (4 * i % sides) / sides);
        for (int quarters = 4 * i / sides; quarters > 0; quarters--) {
            unit = hz_dperp(unit);
        }
        corners[i].point = hz_narrow((hz_dvec2){radii.x * unit.x, radii.y * unit.y});
    }
    return sides;
}

static int read_polygon(const hz_shape *shape, hz_corner *corners, hz_error *error) {
    if (!check_count(shape->count, error) || !hz_check_pointer(error, ".points", shape->points)) {
        return 0;
    }
    return hz_convex_read(shape->points, shape->count, corners, error);
}

static int read_points(const hz_shape *shape, hz_corner *corners, hz_error *error) {
    switch (shape->type) {
    case HZ_SHAPE_POINT:
    case HZ_SHAPE_CIRCLE:
        corners[0].point = (hz_vec2){0, 0};
        return 1;
    case HZ_SHAPE_SEGMENT:
    case HZ_SHAPE_CAPSULE:
        return read_segment(shape, corners, error);
    case HZ_SHAPE_BOX:
        return read_box(shape, corners, error);
    case HZ_SHAPE_NGON:
        return read_ngon(shape, corners, error);
    case HZ_SHAPE_POLYGON:
        return read_polygon(shape, corners, error);
    case HZ_SHAPE_CHAIN:
    case HZ_SHAPE_LOOP:
    case HZ_SHAPE_TILES:
        hz_fail(error, HZ_BAD_ARGUMENT,
                " is a chain, a loop or a grid of tiles, but must be one convex shape here");
        return 0;
    case HZ_SHAPE_NONE:
        hz_fail(error, HZ_BAD_ARGUMENT, " is empty; make it with hz_circle, hz_box or the like");
        return 0;
    }
    hz_fail(error, HZ_BAD_ARGUMENT, ".type is %d, which is no type of shape", (int)shape->type);
    return 0;
}

static bool place_points(hz_corner *corners, int count, hz_pose pose, hz_error *error) {
    if (hz_is_zero(pose.position) && pose.angle == 0) {
        return true;
    }
    if (!hz_check_number(error, ".pose.angle", pose.angle) ||
        !hz_check_vec2(error, ".pose.position", pose.position)) {
        return false;
    }
    hz_dtransform transform = hz_dtransform_of(pose);
    for (int i = 0; i < count; i++) {
        corners[i].point = hz_narrow(hz_dto_world(transform, hz_widen(corners[i].point)));
    }
    return true;
}

static void add_normals(hz_corner *corners, int count) {
    corners[count].point = corners[0].point;
    for (int i = 0; i < count; i++) {
        hz_dvec2 back = hz_dsub(hz_widen(corners[i].point), hz_widen(corners[i + 1].point));
        corners[i].normal = count == 1 ? (hz_vec2){0, 0} : hz_narrow(hz_dnormalize(hz_dperp(back)));
    }
    corners[count].normal = corners[0].normal;
}

// Returns the number of corners, or 0 if the shape is bad.
static int build_corners(const hz_shape *shape, hz_corner *corners, hz_error *error) {
    int count = read_points(shape, corners, error);
    if (count == 0 || !hz_check_not_negative(error, ".radius", shape->radius) ||
        !place_points(corners, count, shape->pose, error)) {
        return 0;
    }
    if (count > 2) {
        count = hz_convex_prune(corners, count);
        if (count < 3) {
            hz_fail(error, HZ_BAD_ARGUMENT,
                    " is too thin for floats to hold its area; make it thicker, or bring it nearer "
                    "its origin");
            return 0;
        }
    } else if (count == 2 && hz_are_equal(corners[0].point, corners[1].point)) {
        count = 1;
    }
    if (shape->hollow && count < 3 && shape->radius == 0) {
        hz_fail(error, HZ_BAD_ARGUMENT, " is hollow but has no inside; give it an area");
        return 0;
    }
    add_normals(corners, count);
    return count;
}

bool hz_hull_build(const hz_shape *shape, const char *name, hz_corner corners[HZ_MAX_CORNERS],
                   hz_hull *hull, hz_error *error) {
    hz_error fault;
    int count = build_corners(shape, corners, &fault);
    if (count == 0) {
        hz_fail(error, fault.status, "%s%s", name, fault.message);
        return false;
    }
    *hull = (hz_hull){corners, count, shape->radius, shape->hollow};
    return true;
}
