#include "physics/shape_store.h"

#include "geometry/cut.h"

#include <string.h>

static size_t strip_bytes(const hz_shape *grid) {
    return (size_t)(hz_strips_a_row(grid) * grid->rows) * sizeof(int32_t);
}

static size_t tile_count(const hz_shape *grid) {
    return (size_t)grid->columns * (size_t)grid->rows;
}

static size_t stored_bytes(const hz_shape *shape) {
    if (shape->type == HZ_SHAPE_TILES) {
        return strip_bytes(shape) + tile_count(shape);
    }
    return hz_shape_has_points(shape) ? (size_t)shape->count * sizeof(hz_vec2) : 0;
}

int hz_stored_cells(const hz_shape *shape) {
    return (int)((stored_bytes(shape) + sizeof(hz_corner) - 1) / sizeof(hz_corner));
}

uint8_t *hz_stored_tiles(const hz_pool *pool, const hz_shape *grid, int first) {
    return (uint8_t *)(pool->cells.items + first) + strip_bytes(grid);
}

int hz_store_shape(hz_pool *pool, hz_shape *shape) {
    int cells = hz_stored_cells(shape), first = cells > 0 ? hz_pool_take(pool, cells) : 0;
    if (hz_shape_has_points(shape)) {
        memmove(pool->cells.items + first, shape->points, stored_bytes(shape));
    } else if (shape->type == HZ_SHAPE_TILES && shape->tiles) {
        memmove(hz_stored_tiles(pool, shape, first), shape->tiles, tile_count(shape));
        memset(pool->cells.items + first, 0, strip_bytes(shape));
    } else if (shape->type == HZ_SHAPE_TILES) {
        memset(pool->cells.items + first, 0, stored_bytes(shape));
    }
    shape->points = NULL;
    shape->tiles = NULL;
    return first;
}

void hz_free_stored_shape(hz_pool *pool, const hz_shape *shape, int first) {
    if (hz_stored_cells(shape) > 0) {
        hz_pool_free(pool, first, hz_stored_cells(shape));
    }
}

// Points are in the hash through the parts that they were cut into.
void hz_hash_stored_shape(const hz_pool *pool, const hz_shape *shape, int first,
                          hz_hasher *hasher) {
    if (shape->type == HZ_SHAPE_TILES) {
        const uint8_t *tiles = hz_stored_tiles(pool, shape, first);
        uint64_t word = 0;
        for (size_t i = 0; i < tile_count(shape); i++) {
            word = word << 8 | tiles[i];
            if (i % 8 == 7) {
                hz_hash_bits(hasher, word);
            }
        }
        hz_hash_bits(hasher, word);
        hz_hash_int(hasher, shape->columns);
        hz_hash_words(hasher, &shape->a, sizeof shape->a);
        hz_hash_words(hasher, &shape->pose, sizeof shape->pose);
    }
}

hz_shape hz_stored_shape(const hz_pool *pool, const hz_shape *shape, int first) {
    hz_shape whole = *shape;
    if (hz_shape_has_points(shape)) {
        whole.points = (const void *)(pool->cells.items + first);
    } else if (shape->type == HZ_SHAPE_TILES) {
        whole.tiles = hz_stored_tiles(pool, shape, first);
    }
    return whole;
}

int hz_strip_start(const hz_pool *pool, int first, int strip) {
    int32_t part;
    memcpy(&part, (const char *)(pool->cells.items + first) + (size_t)strip * sizeof part,
           sizeof part);
    return part;
}

void hz_set_strip_start(hz_pool *pool, int first, int strip, int part) {
    int32_t value = part;
    memcpy((char *)(pool->cells.items + first) + (size_t)strip * sizeof value, &value,
           sizeof value);
}

static const void *follow(const hz_pool *pool, uintptr_t old_address, const void *pointer) {
    uintptr_t offset = (uintptr_t)pointer - old_address;
    bool is_pooled = offset < (size_t)pool->cells.count * sizeof(hz_corner);
    return is_pooled ? (const char *)pool->cells.items + offset : pointer;
}

void hz_follow_pool(const hz_pool *pool, uintptr_t old_address, hz_shape *shape) {
    shape->points = follow(pool, old_address, shape->points);
    shape->tiles = follow(pool, old_address, shape->tiles);
}
