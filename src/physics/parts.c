#include "physics/parts.h"

#include "physics/physics.h"

#include <string.h>

const hz_column hz_part_columns[] = {
    HZ_COLUMN(hz_part_table, items),         HZ_COLUMN(hz_part_table, infos),
    HZ_COLUMN(hz_part_table, flags),         HZ_COLUMN(hz_part_table, previous),
    HZ_COLUMN(hz_part_table, leaves),        HZ_COLUMN(hz_part_table, bounds),
    HZ_COLUMN(hz_part_table, paired_bounds), {0},
};

void hz_part_table_release(hz_part_table *parts, const hz_allocator *allocator) {
    hz_columns_release(allocator, parts, hz_part_columns);
    hz_slots_release(&parts->slots, allocator);
    hz_release(allocator, parts->pool.cells.items);
}

bool hz_parts_reserve(hz_physics *physics, int count, int64_t cells) {
    hz_part_table *parts = &physics->parts;
    return hz_slots_reserve(&parts->slots, physics->allocator, count) &&
           hz_columns_reserve(physics->allocator, parts, hz_part_columns, &parts->size,
                              hz_slots_needed(&parts->slots, count)) &&
           hz_pool_reserve(&parts->pool, physics->allocator, cells) &&
           hz_broad_phase_reserve(physics, parts->slots.used + count);
}

static void measure_core(hz_part *part, const hz_hull *hull) {
    if (hull->hollow) {
        part->half_size = (hz_vec2){HZ_FAR / 4, HZ_FAR / 4};
        part->core_radius = HZ_FAR / 4;
        return;
    }
    hz_hull core = {hull->corners, hull->count, 0, false};
    hz_rect box = hz_hull_bounds(&core, HZ_IDENTITY);
    part->center = hz_vec2_scale(hz_vec2_add(box.min, box.max), 0.5f);
    part->half_size = hz_vec2_scale(hz_vec2_sub(box.max, box.min), 0.5f);
    for (int i = 0; i < hull->count; i++) {
        float distance = hz_length(hz_vec2_sub(hull->corners[i].point, part->center));
        part->core_radius = hz_max(part->core_radius, distance);
    }
}

float hz_part_thickness(const hz_hull *hull) {
    if (hull->count < 3) {
        return hull->radius;
    }
    hz_vec2 middle = hz_hull_middle(hull);
    float least = HZ_FAR;
    for (int i = 0; i < hull->count; i++) {
        hz_corner corner = hull->corners[i];
        least = hz_min(least, hz_dot(corner.normal, hz_vec2_sub(corner.point, middle)));
    }
    return hz_max(least, 0) + hull->radius;
}

void hz_update_traits(hz_physics *physics, int part) {
    hz_part *item = &physics->parts.items[part];
    const hz_collider_info *owner = hz_owner_of(physics, part);
    const hz_body_info *body = &physics->bodies.infos[item->body];
    bool is_solid = !owner->is_sensor && !owner->shape.hollow;
    bool has_company =
        body->type != HZ_DYNAMIC || !owner->is_whole || body->first_collider != body->last_collider;
    bool is_kinematic = body->type == HZ_KINEMATIC;
    item->traits =
        (is_solid && has_company ? HZ_TRAIT_SEAMED : 0) |
        (hz_is_one_way(owner) ? HZ_TRAIT_ONE_WAY : 0) | (is_kinematic ? HZ_TRAIT_KINEMATIC : 0) |
        (is_kinematic || hz_bit(physics->bodies.continuous, item->body) || owner->is_sensor
             ? HZ_TRAIT_FAR_SIGHTED
             : 0);
}

int hz_part_add(hz_physics *physics, int collider, const hz_hull *hull, int patch) {
    hz_part_table *parts = &physics->parts;
    hz_collider_info *owner = &physics->colliders.infos[collider];
    int part = hz_slots_take(&parts->slots);
    int first_corner = hz_pool_take(&parts->pool, hull->count + 1);
    memcpy(parts->pool.cells.items + first_corner, hull->corners,
           (size_t)(hull->count + 1) * sizeof(hz_corner));
    parts->items[part] = (hz_part){
        .body = owner->body,
        .first_corner = first_corner,
        .corner_count = hull->count,
        .radius = hull->radius,
        .collider = collider,
        .next = owner->first_part,
    };
    parts->previous[part] = HZ_NONE;
    if (owner->first_part != HZ_NONE) {
        parts->previous[owner->first_part] = part;
    }
    owner->first_part = part;
    measure_core(&parts->items[part], hull);
    parts->infos[part].kind = (uint8_t)hz_part_kind_of(hull);
    parts->infos[part].patch = (uint8_t)patch;
    parts->infos[part].tree = HZ_NO_TREE;
    hz_flag_part(parts, part, HZ_PART_NEW);
    hz_update_traits(physics, part);
    hz_broad_phase_place(physics, part);
    return part;
}

void hz_part_remove(hz_physics *physics, int part) {
    hz_part_table *parts = &physics->parts;
    int previous = parts->previous[part], next = parts->items[part].next;
    hz_wake_around_part(physics, part);
    *(previous == HZ_NONE ? &physics->colliders.infos[parts->items[part].collider].first_part
                          : &parts->items[previous].next) = next;
    if (next != HZ_NONE) {
        parts->previous[next] = previous;
    }
    hz_broad_phase_withdraw(physics, part);
    hz_flag_part(parts, part, HZ_PART_GONE);
    hz_pool_free(&parts->pool, parts->items[part].first_corner,
                 parts->items[part].corner_count + 1);
    hz_slots_free(&parts->slots, part);
}

void hz_refresh_collider_parts(hz_physics *physics, int collider) {
    HZ_EACH_PART(physics, collider, part) {
        hz_wake_around_part(physics, part);
        hz_flag_part(&physics->parts, part, HZ_PART_CHANGED);
        hz_update_traits(physics, part);
        hz_broad_phase_place(physics, part);
    }
}

void hz_refresh_body_parts(hz_physics *physics, int body) {
    HZ_EACH_COLLIDER(physics, body, collider) {
        hz_refresh_collider_parts(physics, collider);
    }
}
