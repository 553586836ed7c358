// Cuts any shape into convex hulls: an outline into pieces, a chain into links, and a grid into
// runs of tiles.
#ifndef HZ_GEOMETRY_CUT_H
#define HZ_GEOMETRY_CUT_H

#include "geometry/hull.h"
#include "geometry/outline.h"

// A run of tiles stays within one strip of its row, so that a change remakes few hulls.
#define HZ_STRIP_TILES 16

// It borrows what the shape borrows, and must not be copied.
typedef struct hz_cut {
    hz_shape shape;
    bool is_whole; // the shape is one hull
    hz_pieces pieces;
    int next, end; // piece, link or tile
    hz_hull hull;
    hz_corner corners[HZ_MAX_CORNERS];
} hz_cut;

// Checks the shape, which messages call `name`. After a failure there is nothing to release.
bool hz_cut_shape(hz_cut *cut, const hz_shape *shape, const char *name,
                  const hz_allocator *allocator, hz_error *error);
void hz_cut_release(hz_cut *cut, const hz_allocator *allocator);

// Cuts one strip of a grid that has been checked. There is nothing to release.
void hz_cut_strip(hz_cut *cut, const hz_shape *grid, int strip);

// Builds the next hull in cut->hull, with the shape's pose applied. After the last it returns false
// and goes back to the start of the shape.
bool hz_next_hull(hz_cut *cut);

static inline int hz_strips_a_row(const hz_shape *grid) {
    return (grid->columns + HZ_STRIP_TILES - 1) / HZ_STRIP_TILES;
}

static inline int hz_strip_of(const hz_shape *grid, int column, int row) {
    return row * hz_strips_a_row(grid) + column / HZ_STRIP_TILES;
}

// 0 outside the grid.
static inline int hz_tile_at(const hz_shape *grid, int column, int row) {
    bool is_inside = column >= 0 && column < grid->columns && row >= 0 && row < grid->rows;
    return is_inside && grid->tiles ? grid->tiles[row * grid->columns + column] : 0;
}

// The corner of a grid that a tile starts at, before the shape's pose is applied.
static inline hz_vec2 hz_grid_corner(const hz_shape *grid, int column, int row) {
    return (hz_vec2){(float)column * grid->a.x, (float)row * grid->a.y};
}

static inline bool hz_shape_has_points(const hz_shape *shape) {
    return shape->type >= HZ_SHAPE_POLYGON && shape->type <= HZ_SHAPE_LOOP;
}

// How many edges join a shape's points.
static inline int hz_edge_count(const hz_shape *shape) {
    return shape->count - (shape->type == HZ_SHAPE_CHAIN);
}

// Twice the area that a shape's points enclose: positive if they turn from +x towards +y.
double hz_shape_winding(const hz_shape *shape);

#endif
