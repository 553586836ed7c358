#include "world/draw_colliders.h"

#include "physics/physics.h"
#include "world/view.h"

// A resting part's box settles that without a look at its hull or its body.
static bool is_out_of_sight(const hz_pen *pen, const hz_part_table *parts, int part) {
    return parts->infos[part].tree == HZ_RESTING_TREE &&
           parts->infos[part].kind != HZ_PART_HOLLOW &&
           !hz_rects_meet(pen->visible, parts->bounds[part]);
}

// The lines around a collider's pieces. Their ends are given before the shape's pose is applied.
typedef struct rim {
    const hz_pen *pen;
    hz_transform transform;
    int point_count;
} rim;

static bool add_line(rim *lines, hz_vec2 from, hz_vec2 to) {
    const hz_pen *pen = lines->pen;
    hz_vec2 a = hz_to_world(lines->transform, from), b = hz_to_world(lines->transform, to);
    if (!hz_rects_meet(pen->visible, hz_rect_between(a, b))) {
        return true;
    }
    lines->point_count += 2;
    return HZ_PUSH(pen->allocator, pen->list->points, hz_project(pen->view, a)) &&
           HZ_PUSH(pen->allocator, pen->list->points, hz_project(pen->view, b));
}

static bool trace_polygon(rim *lines, const hz_shape *shape) {
    for (int i = 0; i < shape->count; i++) {
        if (!add_line(lines, shape->points[i], shape->points[(i + 1) % shape->count])) {
            return false;
        }
    }
    return true;
}

// The visible rectangle, in columns and rows.
static hz_rect visible_tiles(const rim *lines, const hz_shape *grid) {
    hz_rect visible = lines->pen->visible, box = HZ_EMPTY_RECT;
    hz_vec2 corners[] = {
        visible.min, {visible.max.x, visible.min.y}, visible.max, {visible.min.x, visible.max.y}};
    for (int i = 0; i < 4; i++) {
        hz_vec2 local = hz_to_local(lines->transform, corners[i]);
        hz_vec2 tile = {hz_clamp(local.x / grid->a.x, 0, (float)grid->columns),
                        hz_clamp(local.y / grid->a.y, 0, (float)grid->rows)};
        box = hz_rect_with(box, tile);
    }
    return box;
}

// A line runs wherever a solid tile meets an empty one.
static bool trace_tiles(rim *lines, const hz_shape *grid) {
    hz_rect box = visible_tiles(lines, grid);
    for (int row = (int)box.min.y; row <= (int)box.max.y; row++) {
        for (int column = (int)box.min.x; column <= (int)box.max.x; column++) {
            bool is_empty = !hz_tile_at(grid, column, row);
            hz_vec2 corner = hz_grid_corner(grid, column, row);
            if ((is_empty != !hz_tile_at(grid, column, row - 1) &&
                 !add_line(lines, corner, hz_grid_corner(grid, column + 1, row))) ||
                (is_empty != !hz_tile_at(grid, column - 1, row) &&
                 !add_line(lines, corner, hz_grid_corner(grid, column, row + 1)))) {
                return false;
            }
        }
    }
    return true;
}

static bool draw_rim(const hz_pen *pen, const hz_shape *shape, hz_transform body,
                     hz_figure figure) {
    hz_transform pose = hz_transform_of(shape->pose);
    rim lines = {
        pen, {hz_to_world(body, pose.position), hz_rotate(body.rotation, pose.rotation)}, 0};
    if (!(shape->type == HZ_SHAPE_TILES ? trace_tiles(&lines, shape)
                                        : trace_polygon(&lines, shape))) {
        return false;
    }
    figure.type = HZ_FIGURE_LINES;
    figure.point_count = lines.point_count;
    figure.piece = false;
    return lines.point_count == 0 || HZ_PUSH(pen->allocator, pen->list->figures, figure);
}

static bool draw_collider(const hz_pen *pen, const hz_physics *physics, int collider) {
    const hz_body_table *bodies = &physics->bodies;
    const hz_part_table *parts = &physics->parts;
    const hz_collider_info *info = &physics->colliders.infos[collider];
    if (info->is_whole && is_out_of_sight(pen, parts, info->first_part)) {
        return true;
    }
    hz_pose pose = hz_body_pose_at(bodies, info->body, pen->fraction);
    bool is_mid_turn = pen->fraction < 1 && bodies->moves[info->body].angular != 0;
    hz_transform transform = {pose.position, is_mid_turn ? hz_vec2_from_angle(pose.angle)
                                                         : bodies->transforms[info->body].rotation};
    hz_shape shape = hz_collider_given_shape(physics, collider);
    bool has_area = shape.type == HZ_SHAPE_POLYGON || shape.type == HZ_SHAPE_TILES;
    hz_figure figure = {
        .angle = pose.angle,
        .piece = !info->is_whole && (has_area || shape.radius > 0),
        .body = hz_body_handle(bodies, info->body),
        .collider = hz_collider_handle(&physics->colliders, collider),
    };
    HZ_EACH_PART(physics, collider, part) {
        hz_hull hull = hz_part_hull(parts, part);
        if (parts->infos[part].patch == 0 && !is_out_of_sight(pen, parts, part) &&
            !hz_draw_hull(pen, &hull, transform, &figure)) {
            return false;
        }
    }
    return !figure.piece || shape.radius > 0 || draw_rim(pen, &shape, transform, figure);
}

bool hz_draw_colliders(const hz_pen *pen, const hz_physics *physics) {
    const hz_slots *slots = &physics->colliders.slots;
    for (int collider = 0; collider < slots->table.count; collider++) {
        if (hz_slot_in_use(slots, collider) && !draw_collider(pen, physics, collider)) {
            return false;
        }
    }
    return true;
}
