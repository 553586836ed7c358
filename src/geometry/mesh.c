// Ear clipping (Meisters), then flips of the diagonals that make thin triangles (Lawson).
#include "geometry/mesh.h"

// Puts in a diagonal between the starts of two sides of one face. Its even side is in the face that
// keeps `to`.
static void insert_diagonal(hz_mesh *mesh, int diagonal, int from, int to) {
    hz_side start = mesh->sides[from], end = mesh->sides[to];
    int even = 2 * diagonal, odd = even + 1;
    mesh->sides[even] = (hz_side){.point = start.point};
    mesh->sides[odd] = (hz_side){.point = end.point};
    hz_mesh_link(mesh, start.before, even);
    hz_mesh_link(mesh, even, to);
    hz_mesh_link(mesh, end.before, odd);
    hz_mesh_link(mesh, odd, from);
}

// Whether a side and the next make a triangle that holds no other point of their face.
static bool starts_ear(const hz_mesh *mesh, int side) {
    int second = mesh->sides[side].after, third = mesh->sides[second].after;
    hz_dvec2 a = hz_mesh_start(mesh, side), b = hz_mesh_start(mesh, second);
    hz_dvec2 c = hz_mesh_start(mesh, third);
    if (hz_turn(a, b, c) <= 0) {
        return false;
    }
    for (int other = mesh->sides[third].after; other != side; other = mesh->sides[other].after) {
        hz_dvec2 point = hz_mesh_start(mesh, other);
        if (hz_turn(c, a, point) >= 0 && hz_turn(a, b, point) >= 0 && hz_turn(b, c, point) >= 0) {
            return false;
        }
    }
    return true;
}

// Sides that start an ear are marked. Every ring has an ear, and the test for one is exact.
static void clip_ears(hz_mesh *mesh) {
    hz_side *sides = mesh->sides;
    int side = 2 * mesh->diagonal_count;
    for (int i = side; i < hz_mesh_side_count(mesh); i++) {
        sides[i].marked = starts_ear(mesh, i);
    }
    for (int diagonal = 0; diagonal < mesh->diagonal_count; diagonal++) {
        while (!sides[side].marked) {
            side = sides[side].after;
        }
        int third = sides[sides[side].after].after, cut = 2 * diagonal;
        insert_diagonal(mesh, diagonal, side, third);
        sides[cut].marked = starts_ear(mesh, cut);
        sides[sides[cut].before].marked = starts_ear(mesh, sides[cut].before);
        side = third;
    }
    for (int i = 0; i < hz_mesh_side_count(mesh); i++) {
        sides[i].marked = false;
    }
}

// The cosine and sine of the angle that faces a side in its triangle.
static hz_dvec2 facing_angle(const hz_mesh *mesh, int side) {
    hz_dvec2 apex = hz_mesh_start(mesh, mesh->sides[side].before);
    hz_dvec2 to_start = hz_dsub(hz_mesh_start(mesh, side), apex);
    hz_dvec2 to_end = hz_dsub(hz_mesh_start(mesh, mesh->sides[side].after), apex);
    return hz_dnormalize(hz_dunrotate(to_start, to_end));
}

// True if the two angles that face it make more than half a turn. The margin is for rounding: it
// keeps points on one circle from flipping for ever.
static bool should_flip(const hz_mesh *mesh, int diagonal) {
    hz_dvec2 one = facing_angle(mesh, 2 * diagonal), other = facing_angle(mesh, 2 * diagonal + 1);
    return one.x * other.y + one.y * other.x < -1e-9 * (one.y + other.y);
}

// A diagonal that waits in `pending` has its even side marked.
static void flip_diagonals(hz_mesh *mesh, int *pending) {
    hz_side *sides = mesh->sides;
    int count = 0;
    for (int diagonal = 0; diagonal < mesh->diagonal_count; diagonal++) {
        pending[count++] = diagonal;
        sides[2 * diagonal].marked = true;
    }
    while (count > 0) {
        int diagonal = pending[--count];
        sides[2 * diagonal].marked = false;
        if (!should_flip(mesh, diagonal)) {
            continue;
        }
        hz_side one = sides[2 * diagonal], other = sides[2 * diagonal + 1];
        hz_mesh_unlink(mesh, diagonal);
        insert_diagonal(mesh, diagonal, one.before, other.before);
        const int around[] = {one.before, one.after, other.before, other.after};
        for (int i = 0; i < 4; i++) {
            int neighbour = around[i] / 2;
            if (neighbour < mesh->diagonal_count && !sides[2 * neighbour].marked) {
                pending[count++] = neighbour;
                sides[2 * neighbour].marked = true;
            }
        }
    }
}

bool hz_mesh_triangulate(hz_mesh *mesh, const hz_ring *ring, const hz_allocator *allocator) {
    *mesh = (hz_mesh){.ring = ring, .diagonal_count = ring->count - 3};
    mesh->sides = hz_allocate(allocator, (size_t)hz_mesh_side_count(mesh), sizeof *mesh->sides);
    int *pending = hz_allocate(allocator, (size_t)ring->count, sizeof *pending);
    bool has_memory = mesh->sides && pending;
    if (has_memory) {
        int first = 2 * mesh->diagonal_count, count = ring->count;
        for (int i = 0; i < count; i++) {
            mesh->sides[first + i] = (hz_side){.point = i,
                                               .before = first + (i + count - 1) % count,
                                               .after = first + (i + 1) % count};
        }
        clip_ears(mesh);
        flip_diagonals(mesh, pending);
    }
    hz_release(allocator, pending);
    return has_memory;
}
