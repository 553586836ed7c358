// The world's copy of what a shape borrows, as one run of the pool: its points; or for a grid, the
// first part of each strip and then the tiles.
#ifndef HZ_PHYSICS_SHAPE_STORE_H
#define HZ_PHYSICS_SHAPE_STORE_H

#include "base/hash.h"
#include "physics/pool.h"

// How many cells the copy takes; 0 for a shape that borrows nothing.
int hz_stored_cells(const hz_shape *shape);

// Makes the copy, for which room has been reserved, and clears the shape's pointers. Returns the
// run's first cell, which the other functions take.
int hz_store_shape(hz_pool *pool, hz_shape *shape);
void hz_free_stored_shape(hz_pool *pool, const hz_shape *shape, int first);
void hz_hash_stored_shape(const hz_pool *pool, const hz_shape *shape, int first, hz_hasher *hasher);

// The shape with its pointers into the pool.
hz_shape hz_stored_shape(const hz_pool *pool, const hz_shape *shape, int first);
uint8_t *hz_stored_tiles(const hz_pool *pool, const hz_shape *grid, int first);

int hz_strip_start(const hz_pool *pool, int first, int strip);
void hz_set_strip_start(hz_pool *pool, int first, int strip, int part);

// Mends a shape that borrows from the pool, whose cells used to be at `old_address`.
void hz_follow_pool(const hz_pool *pool, uintptr_t old_address, hz_shape *shape);

#endif
