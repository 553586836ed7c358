#include "physics/colliders.h"

#include "base/check.h"
#include "geometry/patch.h"
#include "physics/mass.h"
#include "physics/physics.h"

#include <string.h>

static const hz_column COLUMNS[] = {HZ_COLUMN(hz_collider_table, infos), {0}};
static const hz_material DEFAULT_MATERIAL = {.density = 1, .friction = 0.6f};

void hz_collider_table_release(hz_collider_table *colliders, const hz_allocator *allocator) {
    hz_columns_release(allocator, colliders, COLUMNS);
    hz_slots_release(&colliders->slots, allocator);
}

bool hz_check_material(hz_error *error, hz_material material) {
    return hz_check_not_negative(error, "material.density", material.density) &&
           hz_check_not_negative(error, "material.friction", material.friction) &&
           hz_check_not_negative(error, "material.restitution", material.restitution);
}

static int point_cells(const hz_shape *shape) {
    return shape->kind == HZ_SHAPE_POLYGON ? (shape->count + 1) / 2 : 0;
}

static int part_count(const hz_hull *hull) {
    return hull->hollow ? hz_hollow_patch_count(hull) : 1;
}

static bool reserve_collider(hz_physics *physics, hz_collider_plan *plan) {
    hz_collider_table *colliders = &physics->colliders;
    const hz_pool *pool = &physics->parts.pool;
    int parts = part_count(&plan->hull);
    int64_t cells = (int64_t)parts * hz_pool_run_size(plan->hull.count + 1) +
                    hz_pool_run_size(point_cells(&plan->shape));

    // A shape read from another collider has its points in the pool, which may be about to move.
    uintptr_t offset = (uintptr_t)plan->shape.points - (uintptr_t)pool->cells.items;
    bool is_pooled = offset < (size_t)pool->cells.count * sizeof(hz_corner);
    if (!hz_parts_reserve(physics, parts, cells)) {
        return false;
    }
    if (is_pooled) {
        plan->shape.points = (const void *)((const char *)pool->cells.items + offset);
    }
    return hz_slots_reserve(&colliders->slots, physics->allocator, 1) &&
           hz_columns_reserve(physics->allocator, colliders, COLUMNS, &colliders->size,
                              hz_slots_needed(&colliders->slots, 1));
}

bool hz_collider_prepare(hz_physics *physics, const hz_collider_def *def, hz_collider_plan *plan,
                         hz_error *error) {
    plan->shape = def->shape;
    plan->material = def->material ? *def->material : DEFAULT_MATERIAL;
    plan->groups = def->groups;
    plan->is_sensor = def->sensor;
    plan->one_way = hz_vec2_normalize(def->one_way);
    return hz_check_vec2(error, "one_way", def->one_way) &&
           hz_check_material(error, plan->material) &&
           hz_hull_build(&def->shape, "shape", plan->corners, &plan->hull, error) &&
           (reserve_collider(physics, plan) || hz_fail_memory(error));
}

int hz_collider_attach(hz_physics *physics, int body, const hz_collider_plan *plan) {
    hz_collider_table *colliders = &physics->colliders;
    hz_body_info *owner = &physics->bodies.infos[body];
    int collider = hz_slots_take(&colliders->slots);
    hz_collider_info *info = &colliders->infos[collider];
    *info = (hz_collider_info){
        .groups = plan->groups ? *plan->groups : owner->groups,
        .material = plan->material,
        .one_way = plan->one_way,
        .is_sensor = plan->is_sensor,
        .body = body,
        .previous = owner->last_collider,
        .next = HZ_NONE,
        .first_part = HZ_NONE,
        .shape = plan->shape,
    };
    info->shape.points = NULL;
    if (point_cells(&info->shape) > 0) {
        info->first_point = hz_pool_take(&physics->parts.pool, point_cells(&info->shape));
        memmove(physics->parts.pool.cells.items + info->first_point, plan->shape.points,
                (size_t)info->shape.count * sizeof(hz_vec2));
    }
    *(info->previous == HZ_NONE ? &owner->first_collider : &colliders->infos[info->previous].next) =
        collider;
    owner->last_collider = collider;
    for (int patch = part_count(&plan->hull) - 1; patch >= 0; patch--) {
        hz_part_add(physics, collider, &plan->hull, patch);
    }
    return collider;
}

void hz_collider_detach(hz_physics *physics, int collider) {
    hz_collider_info *infos = physics->colliders.infos, *info = &infos[collider];
    hz_body_info *owner = &physics->bodies.infos[info->body];
    HZ_EACH_PART(physics, collider, part) {
        hz_part_remove(physics, part);
    }
    if (point_cells(&info->shape) > 0) {
        hz_pool_free(&physics->parts.pool, info->first_point, point_cells(&info->shape));
    }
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
    hz_mass_sum sum = hz_mass_sum_of(physics, body, HZ_NONE);
    hz_mass_sum_add(&sum, &plan.hull, plan.material.density);
    hz_mass mass;
    if (!hz_mass_from_sum(&sum, owner->type, hz_given_mass(owner), &mass, error)) {
        return HZ_NONE;
    }
    int collider = hz_collider_attach(physics, body, &plan);
    hz_assign_mass(physics, body, mass);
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
    physics->colliders.infos[collider].groups = groups;
    hz_refresh_collider_parts(physics, collider);
}

hz_shape hz_collider_given_shape(const hz_physics *physics, int collider) {
    const hz_collider_info *info = &physics->colliders.infos[collider];
    hz_shape shape = info->shape;
    if (point_cells(&shape) > 0) {
        shape.points = (const void *)(physics->parts.pool.cells.items + info->first_point);
    }
    return shape;
}
