// The public functions of colliders, and those of bodies that read their colliders.
#include "world/world.h"

static hz_collider_info *info_of(hz_world *world, int slot) {
    return &world->physics.colliders.infos[slot];
}

hz_collider hz_collider_create(hz_world *world, hz_body body, const hz_collider_def *def) {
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
    HZ_COLLIDER_OR_RETURN(slot, world, collider, hz_lookup_failure(world))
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

hz_material hz_collider_material(hz_world *world, hz_collider collider) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, (hz_material){0})
    return info_of(world, slot)->material;
}

hz_status hz_collider_set_material(hz_world *world, hz_collider collider, hz_material material) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, hz_lookup_failure(world))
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
    HZ_COLLIDER_OR_RETURN(slot, world, collider, hz_lookup_failure(world))
    HZ_IN_STANDARD_MODE(hz_collider_change_groups(&world->physics, slot, groups));
    return HZ_OK;
}

// The caller's array, and how many vertices have been offered to it.
typedef struct vertex_list {
    hz_space space;
    hz_vec2 *items;
    int capacity, count;
} vertex_list;

static bool check_list(hz_error *error, const vertex_list *list) {
    return hz_check_int(error, "space", (int)list->space, HZ_LOCAL_SPACE, HZ_WORLD_SPACE) &&
           hz_check_output(error, "vertices", list->items, list->capacity);
}

static void list_vertices(const hz_physics *physics, int collider, vertex_list *list) {
    const hz_collider_info *info = &physics->colliders.infos[collider];
    hz_transform transform = physics->bodies.transforms[info->body];
    hz_hull hull = hz_part_hull(&physics->parts, info->first_part);
    for (int i = 0; i < hull.count; i++, list->count++) {
        if (list->count < list->capacity) {
            hz_vec2 point = hull.corners[i].point;
            list->items[list->count] =
                list->space == HZ_WORLD_SPACE ? hz_to_world(transform, point) : point;
        }
    }
}

int hz_collider_vertices(hz_world *world, hz_collider collider, hz_space space, hz_vec2 *vertices,
                         int capacity) {
    HZ_COLLIDER_OR_RETURN(slot, world, collider, 0)
    vertex_list list = {space, vertices, capacity, 0};
    if (!check_list(&world->error, &list)) {
        HZ_REPORT(world);
        return 0;
    }
    list_vertices(&world->physics, slot, &list);
    return list.count;
}

int hz_body_vertices(hz_world *world, hz_body body, hz_space space, hz_vec2 *vertices,
                     int capacity) {
    HZ_BODY_OR_RETURN(slot, world, body, 0)
    vertex_list list = {space, vertices, capacity, 0};
    if (!check_list(&world->error, &list)) {
        HZ_REPORT(world);
        return 0;
    }
    HZ_EACH_COLLIDER(&world->physics, slot, collider) {
        list_vertices(&world->physics, collider, &list);
    }
    return list.count;
}
