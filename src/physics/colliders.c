#include "physics/colliders.h"

#include "base/check.h"
#include "geometry/patch.h"
#include "physics/mass.h"
#include "physics/physics.h"
#include "physics/shape_store.h"

const hz_column hz_collider_columns[] = {HZ_COLUMN(hz_collider_table, infos), {0}};
static const hz_material DEFAULT_MATERIAL = {.density = 1, .friction = 0.6f};

void hz_collider_table_release(hz_collider_table *colliders, const hz_allocator *allocator) {
    hz_columns_release(allocator, colliders, hz_collider_columns);
    hz_slots_release(&colliders->slots, allocator);
}

bool hz_check_material(hz_error *error, hz_material material) {
    return hz_check_not_negative(error, "material.density", material.density) &&
           hz_check_not_negative(error, "material.friction", material.friction) &&
           hz_check_not_negative(error, "material.restitution", material.restitution) &&
           hz_check_number(error, "material.surface_speed", material.surface_speed) &&
           hz_check_not_negative(error, "material.rolling_resistance", material.rolling_resistance);
}

static int part_count(const hz_hull *hull) {
    return hull->hollow ? hz_hollow_patch_count(hull) : 1;
}

// Room for the parts of a cut, and for `cells` more of the pool.
static bool reserve_parts(hz_physics *physics, hz_cut *cut, int64_t cells) {
    int parts = 0;
    while (hz_next_hull(cut)) {
        parts += part_count(&cut->hull);
        cells += (int64_t)part_count(&cut->hull) * hz_pool_run_size(cut->hull.count + 1);
    }
    // A shape read from a collider borrows from the pool, which may be about to move.
    uintptr_t old_pool = (uintptr_t)physics->parts.pool.cells.items;
    bool has_room = hz_parts_reserve(physics, parts, cells);
    hz_follow_pool(&physics->parts.pool, old_pool, &cut->shape);
    return has_room;
}

static bool reserve_collider(hz_physics *physics, hz_cut *cut) {
    hz_collider_table *colliders = &physics->colliders;
    return reserve_parts(physics, cut, hz_pool_run_size(hz_stored_cells(&cut->shape))) &&
           hz_slots_reserve(&colliders->slots, physics->allocator, 1) &&
           hz_columns_reserve(physics->allocator, colliders, hz_collider_columns, &colliders->size,
                              hz_slots_needed(&colliders->slots, 1));
}

bool hz_collider_prepare(hz_physics *physics, const hz_collider_def *def, hz_collider_plan *plan,
                         hz_error *error) {
    plan->material = def->material ? *def->material : DEFAULT_MATERIAL;
    plan->groups = def->groups;
    plan->scratch = hz_scratch_allocator(&physics->scratch, physics->allocator);
    plan->is_sensor = def->sensor;
    plan->user_data = def->user_data;
    plan->one_way = hz_vec2_normalize(def->one_way);
    if (!hz_check_vec2(error, "one_way", def->one_way) ||
        !hz_check_material(error, plan->material) ||
        !hz_cut_shape(&plan->cut, &def->shape, "shape", &plan->scratch, error)) {
        return false;
    }
    if (!reserve_collider(physics, &plan->cut)) {
        hz_cut_release(&plan->cut, &plan->scratch);
        return hz_fail_memory(error);
    }
    return true;
}

// The parts of a strip of tiles follow each other in the collider's list.
static void add_parts(hz_physics *physics, int collider, hz_cut *cut) {
    const hz_collider_info *info = &physics->colliders.infos[collider];
    while (hz_next_hull(cut)) {
        for (int patch = part_count(&cut->hull) - 1; patch >= 0; patch--) {
            hz_part_add(physics, collider, &cut->hull, patch);
        }
        if (info->shape.type == HZ_SHAPE_TILES) {
            int last = cut->next - 1, columns = info->shape.columns;
            hz_set_strip_start(&physics->parts.pool, info->first_cell,
                               hz_strip_of(&info->shape, last % columns, last / columns),
                               info->first_part);
        }
    }
}

int hz_collider_attach(hz_physics *physics, int body, hz_collider_plan *plan) {
    hz_collider_table *colliders = &physics->colliders;
    hz_body_info *owner = &physics->bodies.infos[body];
    int collider = hz_slots_take(&colliders->slots), previous = owner->last_collider;
    hz_collider_info *info = &colliders->infos[collider];
    hz_wake(physics, body);
    *info = (hz_collider_info){
        .groups = plan->groups ? *plan->groups : owner->groups,
        .material = plan->material,
        .one_way = plan->one_way,
        .is_sensor = plan->is_sensor,
        .is_whole = plan->cut.is_whole,
        .body = body,
        .previous = previous,
        .next = HZ_NONE,
        .first_part = HZ_NONE,
        .shape = plan->cut.shape,
        .user_data = plan->user_data,
    };
    info->first_cell = hz_store_shape(&physics->parts.pool, &info->shape);
    colliders->sensor_count += info->is_sensor;
    *(previous == HZ_NONE ? &owner->first_collider : &colliders->infos[previous].next) = collider;
    owner->last_collider = collider;
    if (previous != HZ_NONE && previous == owner->first_collider) {
        HZ_EACH_PART(physics, previous, part) {
            hz_update_traits(physics, part);
        }
    }
    add_parts(physics, collider, &plan->cut);
    return collider;
}

bool hz_collider_recut(hz_physics *physics, int collider, hz_error *error) {
    hz_allocator scratch = hz_scratch_allocator(&physics->scratch, physics->allocator);
    hz_shape shape = hz_collider_given_shape(physics, collider);
    hz_cut cut;
    if (!hz_cut_shape(&cut, &shape, "shape", &scratch, error)) {
        return false;
    }
    bool has_room = reserve_parts(physics, &cut, 0);
    if (has_room) {
        physics->colliders.infos[collider].is_whole = cut.is_whole;
        add_parts(physics, collider, &cut);
    }
    hz_cut_release(&cut, &scratch);
    return has_room || hz_fail_memory(error);
}

void hz_collider_detach(hz_physics *physics, int collider) {
    hz_collider_info *infos = physics->colliders.infos, *info = &infos[collider];
    hz_body_info *owner = &physics->bodies.infos[info->body];
    while (info->first_part != HZ_NONE) {
        hz_part_remove(physics, info->first_part);
    }
    hz_free_stored_shape(&physics->parts.pool, &info->shape, info->first_cell);
    physics->colliders.sensor_count -= info->is_sensor;
    *(info->previous == HZ_NONE ? &owner->first_collider : &infos[info->previous].next) =
        info->next;
    *(info->next == HZ_NONE ? &owner->last_collider : &infos[info->next].previous) = info->previous;
    hz_slots_free(&physics->colliders.slots, collider);
}

int hz_collider_add(hz_physics *physics, int body, const hz_collider_def *def, hz_error *error) {
    hz_collider_plan plan;
    if (!hz_collider_prepare(physics, def, &plan, error)) {
        return HZ_NONE;
    }
    const hz_body_info *owner = &physics->bodies.infos[body];
    hz_mass_sum sum = hz_mass_sum_so_far(physics, body);
    hz_mass_sum_add_plan(&sum, &plan);
    hz_mass mass;
    int collider = HZ_NONE;
    if (hz_mass_from_sum(&sum, owner->type, hz_given_mass(owner), &mass, error)) {
        collider = hz_collider_attach(physics, body, &plan);
        hz_assign_grown_mass(physics, collider, mass);
    }
    hz_cut_release(&plan.cut, &plan.scratch);
    return collider;
}

bool hz_collider_remove(hz_physics *physics, int collider, hz_error *error) {
    int body = physics->colliders.infos[collider].body;
    if (!hz_update_mass(physics, body, collider, error)) {
        return false;
    }
    hz_collider_detach(physics, collider);
    return true;
}

bool hz_collider_change_material(hz_physics *physics, int collider, hz_material material,
                                 hz_error *error) {
    hz_collider_info *info = &physics->colliders.infos[collider];
    hz_material old = info->material;
    info->material = material;
    if (!hz_check_material(error, material) ||
        !hz_update_mass(physics, info->body, HZ_NONE, error)) {
        info->material = old;
        return false;
    }
    hz_refresh_collider_parts(physics, collider);
    return true;
}

void hz_collider_change_groups(hz_physics *physics, int collider, hz_groups groups) {
    HZ_EACH_PART(physics, collider, part) {
        hz_wake_around_part(physics, part);
    }
    physics->colliders.infos[collider].groups = groups;
    hz_refresh_collider_parts(physics, collider);
}

hz_shape hz_collider_given_shape(const hz_physics *physics, int collider) {
    const hz_collider_info *info = &physics->colliders.infos[collider];
    return hz_stored_shape(&physics->parts.pool, &info->shape, info->first_cell);
}

static bool has_part(const hz_part_table *parts, int collider, int part) {
    return hz_slot_is_live(&parts->slots, part) && parts->items[part].collider == collider;
}

// A snapshot's strips are taken on trust, as checking them would mean cutting every grid.
static void remove_strip(hz_physics *physics, int collider, int strip) {
    hz_shape grid = hz_collider_given_shape(physics, collider);
    int part =
        hz_strip_start(&physics->parts.pool, physics->colliders.infos[collider].first_cell, strip);
    hz_cut cut;
    hz_cut_strip(&cut, &grid, strip);
    while (hz_next_hull(&cut) && has_part(&physics->parts, collider, part)) {
        int next = physics->parts.items[part].next;
        hz_part_remove(physics, part);
        part = next;
    }
}

static bool is_last_tile(const hz_physics *physics, int collider) {
    const hz_collider_info *info = &physics->colliders.infos[collider];
    if (info->first_part == HZ_NONE || physics->parts.items[info->first_part].next != HZ_NONE) {
        return false;
    }
    hz_hull hull = hz_part_hull(&physics->parts, info->first_part);
    hull.radius = 0;
    return hz_hull_area(&hull).area < 1.5f * fabsf(info->shape.a.x * info->shape.a.y);
}

// Could the body do without the collider's mass?
static bool can_spare(const hz_physics *physics, int collider, hz_error *error) {
    int body = physics->colliders.infos[collider].body;
    const hz_body_info *owner = &physics->bodies.infos[body];
    hz_mass_sum sum = hz_mass_sum_of(physics, body, collider);
    hz_mass mass;
    return hz_mass_from_sum(&sum, owner->type, hz_given_mass(owner), &mass, error);
}

bool hz_collider_change_tile(hz_physics *physics, int collider, int column, int row, uint8_t tile,
                             hz_error *error) {
    enum { MOST_RUNS = HZ_STRIP_TILES / 2, BOX_CELLS = 5 };
    const hz_collider_info *info = &physics->colliders.infos[collider];
    hz_pool *pool = &physics->parts.pool;
    int index = row * info->shape.columns + column, strip = hz_strip_of(&info->shape, column, row);
    if (!hz_stored_tiles(pool, &info->shape, info->first_cell)[index] == !tile) {
        hz_stored_tiles(pool, &info->shape, info->first_cell)[index] = tile;
        return true;
    }
    if (!tile && is_last_tile(physics, collider) && !can_spare(physics, collider, error)) {
        return false;
    }
    if (!hz_parts_reserve(physics, MOST_RUNS, MOST_RUNS * BOX_CELLS)) {
        return hz_fail_memory(error);
    }
    hz_wake(physics, info->body);
    remove_strip(physics, collider, strip);
    hz_stored_tiles(pool, &info->shape, info->first_cell)[index] = tile;
    hz_shape grid = hz_collider_given_shape(physics, collider);
    hz_cut cut;
    hz_cut_strip(&cut, &grid, strip);
    add_parts(physics, collider, &cut);
    (void)hz_update_mass(physics, info->body, HZ_NONE, NULL); // past its limits, it stays as it is
    return true;
}
