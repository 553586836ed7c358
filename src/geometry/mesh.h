// The inside of a ring, cut into faces along diagonals.
#ifndef HZ_GEOMETRY_MESH_H
#define HZ_GEOMETRY_MESH_H

#include "base/memory.h"
#include "geometry/ring.h"

// One side of an edge. It has its face on the left, where +y is left of +x.
typedef struct hz_side {
    int point; // of the ring, where it starts
    int before, after;
    bool marked; // for whoever is at work on the mesh; clear between calls
} hz_side;

// The two sides of diagonal i are 2i and 2i + 1. The ring's own edges follow, with one side each.
typedef struct hz_mesh {
    const hz_ring *ring;
    hz_side *sides;
    int diagonal_count;
} hz_mesh;

// Builds the triangles whose smallest angle is largest: a constrained Delaunay triangulation. False
// if there is no memory. Release mesh->sides either way.
bool hz_mesh_triangulate(hz_mesh *mesh, const hz_ring *ring, const hz_allocator *allocator);

static inline int hz_mesh_side_count(const hz_mesh *mesh) {
    return 2 * mesh->diagonal_count + mesh->ring->count;
}

static inline hz_dvec2 hz_mesh_start(const hz_mesh *mesh, int side) {
    return mesh->ring->points[mesh->sides[side].point].at;
}

static inline void hz_mesh_link(hz_mesh *mesh, int side, int after) {
    mesh->sides[side].after = after;
    mesh->sides[after].before = side;
}

// Takes a diagonal out, so that its two faces become one.
static inline void hz_mesh_unlink(hz_mesh *mesh, int diagonal) {
    hz_side one = mesh->sides[2 * diagonal], other = mesh->sides[2 * diagonal + 1];
    hz_mesh_link(mesh, one.before, other.after);
    hz_mesh_link(mesh, other.before, one.after);
}

#endif
