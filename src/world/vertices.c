// Reading the vertices of colliders and bodies.
#include "world/world.h"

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

static void offer(vertex_list *list, hz_transform transform, hz_vec2 local) {
    if (list->count < list->capacity) {
        list->items[list->count] =
            list->space == HZ_WORLD_SPACE ? hz_to_world(transform, local) : local;
    }
    list->count++;
}

static void list_points(vertex_list *list, hz_transform transform, const hz_shape *shape) {
    hz_transform pose = hz_transform_of(shape->pose);
    bool reverses = shape->type == HZ_SHAPE_POLYGON && hz_shape_winding(shape) < 0;
    for (int i = 0; i < shape->count; i++) {
        int index = reverses ? (shape->count - i) % shape->count : i;
        offer(list, transform, hz_to_world(pose, shape->points[index]));
    }
}

static void list_vertices(const hz_physics *physics, int collider, vertex_list *list) {
    const hz_collider_info *info = &physics->colliders.infos[collider];
    hz_transform transform = physics->bodies.transforms[info->body];
    hz_shape shape = hz_collider_given_shape(physics, collider);
    if (info->is_whole) {
        hz_hull hull = hz_part_hull(&physics->parts, info->first_part);
        for (int i = 0; i < hull.count; i++) {
            offer(list, transform, hull.corners[i].point);
        }
    } else if (shape.type == HZ_SHAPE_TILES) {
        hz_vec2 far = hz_grid_corner(&shape, shape.columns, shape.rows);
        hz_shape frame = hz_polygon((hz_vec2[]){{0, 0}, {far.x, 0}, far, {0, far.y}}, 4);
        frame.pose = shape.pose;
        list_points(list, transform, &frame);
    } else {
        list_points(list, transform, &shape);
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
    HZ_IN_STANDARD_MODE(list_vertices(&world->physics, slot, &list));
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
        HZ_IN_STANDARD_MODE(list_vertices(&world->physics, collider, &list));
    }
    return list.count;
}
