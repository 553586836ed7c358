// Triangulates the outline, then takes out every diagonal that the pieces can do without (Hertel
// and Mehlhorn). Those under the flattest triangles go first, which leaves the pieces stout.
#include "geometry/outline.h"

#include "base/check.h"
#include "base/sort.h"
#include "geometry/hull.h"
#include "geometry/mesh.h"

static int corner_count(const hz_mesh *mesh, int side) {
    int count = 1;
    for (int next = mesh->sides[side].after; next != side; next = mesh->sides[next].after) {
        count++;
    }
    return count;
}

// Whether the corner at the start of one side of a diagonal is convex without the diagonal. It must
// be plainly so, or a hull would drop it and the pieces would no longer meet along whole edges.
static bool stays_convex(const hz_mesh *mesh, int side) {
    const double least_turn = 1e-4; // radians
    const hz_side *sides = mesh->sides;
    hz_dvec2 a = hz_mesh_start(mesh, sides[side].before), b = hz_mesh_start(mesh, side);
    hz_dvec2 c = hz_mesh_start(mesh, sides[sides[side ^ 1].after].after);
    return hz_turn(a, b, c) > least_turn * hz_dmax(hz_ddot(hz_dsub(b, a), hz_dsub(c, b)), 0) &&
           !hz_ring_in_line(mesh->ring, a, b, c);
}

static bool can_go(const hz_mesh *mesh, int diagonal) {
    int one = 2 * diagonal, other = one + 1;
    return corner_count(mesh, one) + corner_count(mesh, other) - 2 <= HZ_MAX_PIECE_CORNERS &&
           stays_convex(mesh, one) && stays_convex(mesh, other);
}

// A key that rises with the height of the flatter triangle on a diagonal, for the diagonal's
// length.
static uint32_t flatness_key(const hz_mesh *mesh, int diagonal) {
    int one = 2 * diagonal, other = one + 1;
    hz_dvec2 a = hz_mesh_start(mesh, one), b = hz_mesh_start(mesh, other), span = hz_dsub(b, a);
    double area = hz_dmin(hz_turn(a, b, hz_mesh_start(mesh, mesh->sides[one].before)),
                          hz_turn(b, a, hz_mesh_start(mesh, mesh->sides[other].before)));
    return hz_float_bits((float)(area / hz_ddot(span, span)));
}

// Marks both sides of each diagonal that it takes out.
static bool merge_faces(hz_mesh *mesh, const hz_allocator *allocator) {
    int count = mesh->diagonal_count;
    hz_keyed *order = hz_allocate(allocator, 2 * (size_t)count, sizeof *order);
    if (!order) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        order[i] = (hz_keyed){flatness_key(mesh, i), i};
    }
    hz_sort_keyed(order, order + count, count);
    for (int i = 0; i < count; i++) {
        int diagonal = order[i].value;
        if (can_go(mesh, diagonal)) {
            hz_mesh_unlink(mesh, diagonal);
            mesh->sides[2 * diagonal].marked = mesh->sides[2 * diagonal + 1].marked = true;
        }
    }
    hz_release(allocator, order);
    return true;
}

// A sliver may turn one way on the ring's grid, and the other way in the points as they were given.
static bool is_piece(const hz_vec2 *corners, int count) {
    double area = 0;
    for (int i = 2; i < count; i++) {
        area += hz_turn(hz_widen(corners[0]), hz_widen(corners[i - 1]), hz_widen(corners[i]));
    }
    return area > 0 && hz_outline_is_convex(corners, count);
}

// Adds each face that has an unmarked side to a list that has room.
static void list_faces(hz_mesh *mesh, const hz_vec2 *points, hz_pieces *pieces) {
    hz_side *sides = mesh->sides;
    for (int first = 0; first < hz_mesh_side_count(mesh); first++) {
        hz_vec2 *corners = pieces->points.items + pieces->points.count;
        int count = 0;
        for (int side = first; !sides[side].marked; side = sides[side].after) {
            corners[count++] = points[mesh->ring->points[sides[side].point].source];
            sides[side].marked = true;
        }
        if (is_piece(corners, count)) {
            pieces->points.count += count;
            pieces->ends.items[pieces->ends.count++] = pieces->points.count;
        }
    }
}

static bool split_ring(const hz_ring *ring, const hz_vec2 *points, const hz_allocator *allocator,
                       hz_pieces *pieces, hz_error *error) {
    hz_mesh mesh;
    bool has_memory = hz_mesh_triangulate(&mesh, ring, allocator) &&
                      merge_faces(&mesh, allocator) &&
                      HZ_RESERVE(allocator, pieces->points, hz_mesh_side_count(&mesh)) &&
                      HZ_RESERVE(allocator, pieces->ends, mesh.diagonal_count + 1);
    if (has_memory) {
        list_faces(&mesh, points, pieces);
    }
    hz_release(allocator, mesh.sides);
    if (!has_memory) {
        return hz_fail_memory(error);
    }
    return pieces->ends.count > 0 ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   " is too thin for floats to hold its area; make it thicker, or bring it nearer "
                   "its origin");
}

bool hz_outline_split(const hz_vec2 *points, int count, const hz_allocator *allocator,
                      hz_pieces *pieces, hz_error *error) {
    if (count < 3 || count > HZ_MAX_OUTLINE_POINTS) {
        return hz_fail(error, count < 3 ? HZ_BAD_ARGUMENT : HZ_OVER_LIMIT,
                       ".count is %d; an outline must have from 3 to %d points", count,
                       HZ_MAX_OUTLINE_POINTS);
    }
    if (!hz_check_pointer(error, ".points", points)) {
        return false;
    }
    hz_ring ring = {.points = hz_allocate(allocator, (size_t)count, sizeof *ring.points)};
    if (!ring.points) {
        return hz_fail_memory(error);
    }
    hz_pieces made = {0};
    bool done = hz_ring_read(&ring, points, count, error) &&
                split_ring(&ring, points, allocator, &made, error);
    hz_release(allocator, ring.points);
    hz_pieces_release(done ? pieces : &made, allocator);
    if (done) {
        *pieces = made;
    }
    return done;
}

void hz_pieces_release(hz_pieces *pieces, const hz_allocator *allocator) {
    hz_release(allocator, pieces->points.items);
    hz_release(allocator, pieces->ends.items);
    *pieces = (hz_pieces){0};
}

bool hz_outline_is_convex(const hz_vec2 *points, int count) {
    hz_shape polygon = hz_polygon(points, count);
    hz_corner corners[HZ_MAX_CORNERS];
    hz_hull hull;
    return count >= 3 && hz_hull_build(&polygon, "", corners, &hull, NULL);
}
