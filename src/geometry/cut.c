// Until hz_cut_shape puts the shape's name in front, a message begins with what follows that name.
#include "geometry/cut.h"

#include "base/check.h"
#include "geometry/convex.h"

static bool check_chain(const hz_shape *shape, hz_error *error) {
    int least = shape->type == HZ_SHAPE_LOOP ? 3 : 2;
    if (shape->count < least || shape->count > HZ_MAX_CHAIN_POINTS) {
        return hz_fail(error, shape->count < least ? HZ_BAD_ARGUMENT : HZ_OVER_LIMIT,
                       ".count is %d; it must be from %d to %d", shape->count, least,
                       HZ_MAX_CHAIN_POINTS);
    }
    return hz_check_pointer(error, ".points", shape->points) &&
           hz_check_points(shape->points, shape->count, error);
}

static bool check_axis(const char *name, const char *size_name, int count, float size,
                       hz_error *error) {
    return hz_check_int(error, name, count, 1, INT32_MAX) &&
           hz_check_range(error, size_name, size, -HZ_MAX_MAGNITUDE / (float)count,
                          HZ_MAX_MAGNITUDE / (float)count) &&
           hz_check_positive(error, size_name, fabsf(size));
}

static bool check_grid(const hz_shape *grid, hz_error *error) {
    if (grid->rows > 0 && (int64_t)grid->columns * grid->rows > HZ_MAX_TILES) {
        return hz_fail(error, HZ_OVER_LIMIT,
                       " has %d by %d tiles; a grid holds at most %d, so use several",
                       grid->columns, grid->rows, HZ_MAX_TILES);
    }
    return check_axis(".columns", "'s size.x", grid->columns, grid->a.x, error) &&
           check_axis(".rows", "'s size.y", grid->rows, grid->a.y, error);
}

static bool check_common(const hz_shape *shape, hz_error *error) {
    return hz_check_not_negative(error, ".radius", shape->radius) &&
           hz_check_number(error, ".pose.angle", shape->pose.angle) &&
           hz_check_vec2(error, ".pose.position", shape->pose.position);
}

// Checks a shape of several hulls, and finds where its cut ends.
static bool measure(hz_cut *cut, const hz_allocator *allocator, hz_error *error) {
    const hz_shape *shape = &cut->shape;
    if (shape->type == HZ_SHAPE_TILES) {
        if (!check_grid(shape, error)) {
            return false;
        }
        cut->end = shape->tiles ? shape->columns * shape->rows : 0;
        return true;
    }
    bool is_sound =
        shape->type == HZ_SHAPE_POLYGON
            ? hz_outline_split(shape->points, shape->count, allocator, &cut->pieces, error)
            : check_chain(shape, error);
    if (!is_sound) {
        return false;
    }
    cut->end = shape->type == HZ_SHAPE_POLYGON ? cut->pieces.ends.count : hz_edge_count(shape);
    bool has_hull = hz_next_hull(cut);
    cut->next = 0;
    return has_hull || hz_fail(error, HZ_BAD_ARGUMENT,
                               ".points are too close together for floats to tell apart; spread "
                               "them out, or bring them nearer their origin");
}

static void start(hz_cut *cut, const hz_shape *shape) {
    cut->shape = *shape;
    cut->is_whole = false;
    cut->pieces = (hz_pieces){0};
    cut->next = cut->end = 0;
}

bool hz_cut_shape(hz_cut *cut, const hz_shape *shape, const char *name,
                  const hz_allocator *allocator, hz_error *error) {
    start(cut, shape);
    if (shape->type <= HZ_SHAPE_POLYGON || shape->type > HZ_SHAPE_TILES || shape->hollow) {
        bool must_be_whole = shape->type != HZ_SHAPE_POLYGON || shape->hollow;
        cut->is_whole =
            hz_hull_build(shape, name, cut->corners, &cut->hull, must_be_whole ? error : NULL);
        if (cut->is_whole || must_be_whole) {
            cut->end = 1;
            return cut->is_whole;
        }
    }
    hz_error fault;
    if (check_common(shape, &fault) && measure(cut, allocator, &fault)) {
        return true;
    }
    hz_cut_release(cut, allocator);
    return fault.status == HZ_OUT_OF_MEMORY
               ? hz_fail_memory(error)
               : hz_fail(error, fault.status, "%s%s", name, fault.message);
}

void hz_cut_release(hz_cut *cut, const hz_allocator *allocator) {
    hz_pieces_release(&cut->pieces, allocator);
}

void hz_cut_strip(hz_cut *cut, const hz_shape *grid, int strip) {
    int row = strip / hz_strips_a_row(grid);
    int column = strip % hz_strips_a_row(grid) * HZ_STRIP_TILES;
    start(cut, grid);
    cut->next = row * grid->columns + column;
    cut->end = cut->next + hz_min_int(HZ_STRIP_TILES, grid->columns - column);
}

// Each of these takes one step along the cut, and gives the shape there, or none.

static hz_shape take_piece(hz_cut *cut) {
    const int32_t *ends = cut->pieces.ends.items;
    int first = cut->next > 0 ? ends[cut->next - 1] : 0;
    return hz_polygon(cut->pieces.points.items + first, ends[cut->next++] - first);
}

static hz_shape take_link(hz_cut *cut) {
    const hz_vec2 *points = cut->shape.points;
    int first = cut->next++;
    return hz_segment(points[first], points[cut->next % cut->shape.count]);
}

static hz_shape take_run(hz_cut *cut) {
    const hz_shape *grid = &cut->shape;
    int row = cut->next / grid->columns, first = cut->next % grid->columns, end = first + 1;
    if (!grid->tiles[cut->next++]) {
        return (hz_shape){0};
    }
    for (; end < grid->columns && end % HZ_STRIP_TILES != 0 && grid->tiles[cut->next]; end++) {
        cut->next++;
    }
    hz_vec2 a = hz_grid_corner(grid, first, row), b = hz_grid_corner(grid, end, row + 1);
    return hz_box_from_rect(hz_rect_between(a, b));
}

// A piece or link too small for floats is left out.
bool hz_next_hull(hz_cut *cut) {
    if (cut->is_whole) {
        cut->next = !cut->next;
        return cut->next;
    }
    while (cut->next < cut->end) {
        hz_shape_type type = cut->shape.type;
        hz_shape piece = type == HZ_SHAPE_POLYGON ? take_piece(cut)
                         : type == HZ_SHAPE_TILES ? take_run(cut)
                                                  : take_link(cut);
        piece.pose = cut->shape.pose;
        piece.radius = cut->shape.radius;
        if (piece.type != HZ_SHAPE_NONE &&
            hz_hull_build(&piece, "", cut->corners, &cut->hull, NULL) && cut->hull.count > 1) {
            return true;
        }
    }
    cut->next = 0;
    return false;
}

double hz_shape_winding(const hz_shape *shape) {
    hz_dvec2 origin = hz_widen(shape->points[0]);
    double sum = 0;
    for (int i = 1; i + 1 < shape->count; i++) {
        sum += hz_dcross(hz_dsub(hz_widen(shape->points[i]), origin),
                         hz_dsub(hz_widen(shape->points[i + 1]), origin));
    }
    return sum;
}
