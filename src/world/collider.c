// The public functions of colliders, and those of bodies that read their colliders.
#include "world/world.h"

static hz_collider_info *info_of(hz_world *world, int slot) {
    return &world->physics.colliders.infos[slot];
}

hz_collider hz_collider_create(hz_world *world, hz_body body, const hz_collider_def *def) {
    if (!hz_may_change(world, __func__)) {
        return (hz_collider){0};
    }
    HZ_BODY_OR_RETURN(owner, world, body, (hz_collider){0})
    int slot = HZ_NONE;
    if (hz_check_pointer(&world->error, "def", def)) {
        HZ_IN_STANDARD_MODE(slot = hz_collider_add(&world->physics, owner, def, &world->error));
    }
    if (slot == HZ_NONE) {
        HZ_REPORT(world);
        return (hz_collider){0};
    }
    return hz_collider_handle(&world->physics.colliders, slot);
}

hz_status hz_collider_destroy(hz_world *world, hz_collider collider) {
    HZ_COLLIDER_TO_CHANGE(slot, world, collider)
    bool is_done;
    HZ_IN_STANDARD_MODE(is_done = hz_collider_remove(&world->physics, slot, &world->error));
    return is_done ? HZ_OK : HZ_REPORT(world);
}

bool hz_collider_exists(const hz_world *world, hz_collider collider) {
    return world && hz_slots_find(&world->physics.colliders.slots, collider.id) != HZ_NONE;
}

hz_body hz_collider_body(hz_world *world, hz_collider collider) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, (hz_body){0})
    return hz_body_handle(&world->physics.bodies, info_of(world, slot)->body);
}

hz_collider hz_body_collider(hz_world *world, hz_body body, int index) {
    HZ_BODY_OR_RETURN(slot, world, body, (hz_collider){0})
    if (!hz_check_int(&world->error, "index", index, 0, INT32_MAX)) {
        HZ_REPORT(world);
        return (hz_collider){0};
    }
    HZ_EACH_COLLIDER(&world->physics, slot, collider) {
        if (index-- == 0) {
            return hz_collider_handle(&world->physics.colliders, collider);
        }
    }
    return (hz_collider){0};
}

hz_shape hz_collider_shape(hz_world *world, hz_collider collider) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, (hz_shape){0})
    return hz_collider_given_shape(&world->physics, slot);
}

static bool check_grid(hz_error *error, const hz_shape *shape) {
    return shape->type == HZ_SHAPE_TILES ||
           hz_fail(error, HZ_BAD_ARGUMENT,
                   "collider has no tiles; its shape must come from hz_tiles");
}

int hz_collider_tile(hz_world *world, hz_collider collider, int column, int row) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, 0)
    hz_shape grid = hz_collider_given_shape(&world->physics, slot);
    if (!check_grid(&world->error, &grid)) {
        HZ_REPORT(world);
        return 0;
    }
    return hz_tile_at(&grid, column, row);
}

hz_status hz_collider_set_tile(hz_world *world, hz_collider collider, int column, int row,
                               int tile) {
    HZ_COLLIDER_TO_CHANGE(slot, world, collider)
    const hz_shape *grid = &info_of(world, slot)->shape;
    hz_error *error = &world->error;
    bool is_done = check_grid(error, grid) &&
                   hz_check_int(error, "column", column, 0, grid->columns - 1) &&
                   hz_check_int(error, "row", row, 0, grid->rows - 1) &&
                   hz_check_int(error, "tile", tile, 0, UINT8_MAX);
    if (is_done) {
        HZ_IN_STANDARD_MODE(is_done = hz_collider_change_tile(&world->physics, slot, column, row,
                                                              (uint8_t)tile, error));
    }
    return is_done ? HZ_OK : HZ_REPORT(world);
}

bool hz_collider_sensor(hz_world *world, hz_collider collider) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, false)
    return info_of(world, slot)->is_sensor;
}

hz_vec2 hz_collider_one_way(hz_world *world, hz_collider collider) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, ((hz_vec2){0, 0}))
    return info_of(world, slot)->one_way;
}

hz_material hz_collider_material(hz_world *world, hz_collider collider) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, (hz_material){0})
    return info_of(world, slot)->material;
}

hz_status hz_collider_set_material(hz_world *world, hz_collider collider, hz_material material) {
    HZ_COLLIDER_TO_CHANGE(slot, world, collider)
    bool is_done;
    HZ_IN_STANDARD_MODE(
        is_done = hz_collider_change_material(&world->physics, slot, material, &world->error));
    return is_done ? HZ_OK : HZ_REPORT(world);
}

hz_groups hz_collider_groups(hz_world *world, hz_collider collider) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, (hz_groups){0})
    return info_of(world, slot)->groups;
}

hz_status hz_collider_set_groups(hz_world *world, hz_collider collider, hz_groups groups) {
    HZ_COLLIDER_TO_CHANGE(slot, world, collider)
    HZ_IN_STANDARD_MODE(hz_collider_change_groups(&world->physics, slot, groups));
    return HZ_OK;
}

hz_user_data hz_collider_user_data(hz_world *world, hz_collider collider) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, (hz_user_data){0})
    return info_of(world, slot)->user_data;
}

hz_status hz_collider_set_user_data(hz_world *world, hz_collider collider, hz_user_data data) {
    HZ_COLLIDER_TO_CHANGE(slot, world, collider)
    info_of(world, slot)->user_data = data;
    return HZ_OK;
}
