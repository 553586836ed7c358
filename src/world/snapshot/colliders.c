// The section of colliders: each body's in their order, with their shapes as they were given.
#include "physics/shape_store.h"
#include "world/snapshot/values.h"

static bool is_sound_grid(const hz_shape *grid) {
    return grid->columns > 0 && grid->rows > 0 &&
           (int64_t)grid->columns * grid->rows <= HZ_MAX_TILES &&
           hz_floats_are_within(&grid->a, sizeof grid->a, HZ_MAX_MAGNITUDE);
}

// Only as far as the library goes by a shape once that has been cut into parts.
static bool is_sound_shape(const hz_shape *shape) {
    return shape->type != HZ_SHAPE_NONE && shape->radius >= 0 &&
           shape->radius <= HZ_MAX_MAGNITUDE &&
           hz_floats_are_within(&shape->pose, sizeof shape->pose, HZ_MAX_MAGNITUDE) &&
           (shape->type != HZ_SHAPE_TILES || is_sound_grid(shape)) &&
           (!hz_shape_has_points(shape) ||
            (shape->count > 0 && shape->count <= HZ_MAX_CHAIN_POINTS));
}

// Gives a shape a run of zeros in the pool.
static bool store_blank(hz_physics *physics, hz_collider_info *info) {
    hz_pool *pool = &physics->parts.pool;
    int cells = hz_stored_cells(&info->shape);
    if (!hz_pool_reserve(pool, physics->allocator, hz_pool_run_size(cells))) {
        return false;
    }
    info->first_cell = hz_pool_take(pool, cells);
    memset(pool->cells.items + info->first_cell, 0, (size_t)cells * sizeof(hz_corner));
    return true;
}

// What its shape borrowed: tiles, points or nothing.
HZ_INLINE void code_borrowed(hz_coder *coder, hz_physics *physics, hz_collider_info *info) {
    const hz_shape *shape = &info->shape;
    if (shape->type < HZ_SHAPE_POLYGON) {
        return;
    }
    bool is_grid = shape->type == HZ_SHAPE_TILES;
    size_t size = is_grid ? (size_t)shape->columns * (size_t)shape->rows
                          : (size_t)shape->count * sizeof(hz_vec2);
    if (!HZ_REQUIRE(coder, hz_could_hold(coder, 1, size)) ||
        !HZ_PROVIDE(coder, store_blank(physics, info))) {
        return;
    }
    hz_pool *pool = &physics->parts.pool;
    if (is_grid) {
        hz_code(coder, hz_stored_tiles(pool, shape, info->first_cell), size, 1);
    } else {
        hz_code_floats(coder, pool->cells.items + info->first_cell, size, HZ_MAX_MAGNITUDE);
    }
}

HZ_INLINE void code_collider(hz_coder *coder, hz_physics *physics, hz_collider_info *info,
                             const hz_collider_info *last) {
    hz_open_record(coder);
    HZ_FLAG(coder, info->is_sensor);
    HZ_IF_CHANGED(HZ_LONGS, coder, info, last, groups);
    if (HZ_DIFFERS(coder, info->material, last->material)) {
        HZ_WORDS(coder, info->material);
        (void)HZ_REQUIRE(coder, hz_check_material(NULL, info->material));
    }
    if (HZ_IS_SET(coder, info->one_way)) {
        HZ_FLOATS(coder, info->one_way, HZ_MOST_UNIT);
    }
    HZ_IF_SET(HZ_LONGS, coder, info->user_data);
    hz_code_shape(coder, &info->shape);
    if (hz_close_record(coder) && HZ_REQUIRE(coder, is_sound_shape(&info->shape))) {
        code_borrowed(coder, physics, info);
    }
}

// The body's list leads to it already.
static void settle_collider(hz_physics *physics, int body, int collider) {
    hz_collider_info *info = &physics->colliders.infos[collider];
    info->body = body;
    info->previous = physics->bodies.infos[body].last_collider;
    info->first_part = HZ_NONE;
    physics->bodies.infos[body].last_collider = collider;
    physics->colliders.sensor_count += info->is_sensor;
}

static bool start_colliders(hz_physics *physics, hz_filling filling) {
    hz_pool *pool = &physics->parts.pool;
    physics->colliders.sensor_count = pool->cells.count = 0;
    memset(pool->first_free, 0, sizeof pool->first_free);
    return hz_start_filling(filling, physics->allocator);
}

static uint64_t measure_colliders(const hz_world *world) {
    const hz_physics *physics = &world->physics;
    return hz_room_for_table(&physics->colliders.slots, hz_collider_columns) +
           (uint64_t)physics->bodies.slots.used * sizeof(int32_t) +
           (uint64_t)physics->parts.pool.cells.count * sizeof(hz_corner);
}

HZ_INLINE void code_colliders(hz_coder *coder, hz_world *world) {
    static const hz_collider_info none;
    hz_physics *physics = &world->physics;
    hz_code_slots(coder, &physics->colliders.slots);
    hz_filling filling = HZ_FILLING(&physics->colliders, hz_collider_columns);
    if (!HZ_PROVIDE(coder, start_colliders(physics, filling))) {
        return;
    }
    const hz_slots slots = physics->colliders.slots, body_slots = physics->bodies.slots;
    hz_collider_info *infos = physics->colliders.infos;
    hz_body_info *owners = physics->bodies.infos;
    const hz_collider_info *last = &none;
    int count = 0;
    HZ_EACH_LIVE(coder, &body_slots, body) {
        int32_t *link = &owners[body].first_collider;
        hz_look_ahead(link);
        for (int collider; (collider = hz_code_link(coder, link, &slots)) != HZ_NONE; count++) {
            HZ_LOOK_PAST(infos[collider]);
            hz_fill_up_to(coder, filling, collider);
            if (!HZ_REQUIRE(coder, infos[collider].shape.type == HZ_SHAPE_NONE)) {
                return;
            }
            code_collider(coder, physics, &infos[collider], last);
            if (coder->reads) {
                settle_collider(physics, body, collider);
            }
            last = &infos[collider];
            link = &infos[collider].next;
        }
    }
    hz_finish_filling(coder, filling);
    (void)HZ_REQUIRE(coder, count == slots.used);
}

HZ_SECTION(colliders, "COLL", "colliders", measure_colliders, code_colliders);
