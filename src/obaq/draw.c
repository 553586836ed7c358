// What qdraw shows, and in what order.
#include "bodies.h"
#include "fill.h"
#include "materials.h"
#include "strokes.h"

#include <math.h>

enum { WHITE = 0xffffff, GREY = 0x808080 };

typedef struct drawing {
    obaq_image_reader *reader;
    void *context;
    body_pieces pieces;
} drawing;

static hz_vec2 on_screen(hz_vec2 point) {
    return hz_view_to_screen(layer.view, point);
}

static int kind_of(const material_look *look) {
    return look->type & ~OBAQ_MAT_DELAY;
}

// Sets the look's image, and finds its cell. False if there is no such image or cell.
static bool use_cell(const drawing *work, const material_look *look, hz_rect *cell) {
    obaq_image image = work->reader ? work->reader(look->image, work->context) : (obaq_image){0};
    if (image.height <= 0 || image.cell_width <= 0 || image.cell_height <= 0) {
        return false;
    }
    int columns = image.width / image.cell_width, index = current_cell(look);
    if (columns <= 0 || index < 0 || index / columns > (image.height - 1) / image.cell_height) {
        return false;
    }
    int row = index / columns;
    cell->min = vector(index % columns * image.cell_width, row * image.cell_height);
    cell->max = hz_vec2_add(cell->min, vector(image.cell_width, image.cell_height));
    stroke_image(look, image);
    return true;
}

// `fitted` is the size that covers the shape.
static void draw_sprite(const material_look *look, hz_rect cell, hz_pose pose, hz_vec2 fitted) {
    hz_vec2 size = kind_of(look) == OBAQ_MAT_SPR2 ? hz_vec2_sub(cell.max, cell.min) : fitted;
    hz_vec2 center = hz_vec2_add(on_screen(pose.position), vector(look->offset_x, look->offset_y));
    stroke_sprite(cell.min, center, (hz_vec2){size.x * look->zoom.x, size.y * look->zoom.y},
                  pose.angle);
}

// A circle has a spoke, which shows how it is turned.
static void draw_outline(const obaq_body *body, hz_vec2 shift) {
    const outline_model *model = &body->model;
    hz_pose pose = pose_of(body);
    if (model->radius > 0) {
        hz_vec2 center = hz_vec2_add(on_screen(pose.position), shift);
        stroke_ring(center, hz_vec2_scale(layer.view.zoom, model->radius));
        stroke_path(2);
        stroke_point(center);
        stroke_point(
            hz_vec2_add(on_screen(hz_pose_to_world(pose, (hz_vec2){model->radius, 0})), shift));
        return;
    }
    for (int index = 0; index < model->part_count; index++) {
        model_part part = part_of(model, index);
        stroke_path(part.count + 1);
        for (int i = 0; i <= part.count; i++) {
            hz_vec2 point = hz_pose_to_world(pose, part.points[i % part.count]);
            stroke_point(hz_vec2_add(on_screen(point), shift));
        }
    }
}

static void draw_wire(const obaq_body *body) {
    static const hz_vec2 edging[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < 4 && kind_of(&body->look) == OBAQ_MAT_WIRE2; i++) {
        stroke_color(body->look.cell);
        draw_outline(body, edging[i]);
    }
    stroke_color(body->look.image);
    draw_outline(body, (hz_vec2){0, 0});
}

static void draw_body(drawing *work, const obaq_body *body) {
    enum { BLINK = 8 }; // steps
    int kind = kind_of(&body->look);
    hz_rect cell;
    if (body->state == OBAQ_STAT_SLEEP && body->sleep_steps & BLINK) {
        return;
    }
    if (kind == OBAQ_MAT_WIRE || kind == OBAQ_MAT_WIRE2) {
        draw_wire(body);
    } else if (kind == OBAQ_MAT_FILL && use_cell(work, &body->look, &cell)) {
        fill_body(body, cell, &work->pieces);
    } else if ((kind == OBAQ_MAT_SPR || kind == OBAQ_MAT_SPR2) &&
               use_cell(work, &body->look, &cell)) {
        draw_sprite(&body->look, cell, pose_of(body), pixel_size(body));
    }
}

// With no cell, each bullet is a ring. A sprite's +x is the way that it flies.
static void draw_bullets(const obaq_swarm *swarm, const hz_rect *cell) {
    hz_columns bullets = hz_swarm_columns(layer.world, swarm->handle);
    hz_vec2 radii =
        hz_vec2_scale(layer.view.zoom, hz_swarm_settings(layer.world, swarm->handle).shape.radius);
    for (int i = 0; i < bullets.count; i++) {
        hz_vec2 position = {bullets.x[i], bullets.y[i]};
        if (bullets.removed && bullets.removed[i]) {
            continue;
        }
        if (cell) {
            float angle = hz_vec2_angle((hz_vec2){bullets.velocity_x[i], bullets.velocity_y[i]});
            draw_sprite(&swarm->look, *cell, (hz_pose){position, angle}, hz_vec2_scale(radii, 2));
        } else {
            stroke_ring(on_screen(position), radii);
        }
    }
}

static void draw_swarm(const drawing *work, const obaq_swarm *swarm) {
    int kind = kind_of(&swarm->look);
    hz_rect cell;
    if (kind == OBAQ_MAT_WIRE || kind == OBAQ_MAT_WIRE2) {
        stroke_color(swarm->look.image);
        draw_bullets(swarm, NULL);
    } else if (kind != OBAQ_MAT_NONE && use_cell(work, &swarm->look, &cell)) {
        draw_bullets(swarm, &cell);
    }
}

static void draw_materials(drawing *work, int delay) {
    for (int id = 0; id < layer.bodies.count; id++) {
        const obaq_body *body = body_of(id);
        if (body && (body->look.type & OBAQ_MAT_DELAY) == delay) {
            draw_body(work, body);
        }
    }
    for (int id = 0; id < layer.swarms.count; id++) {
        const obaq_swarm *swarm = item_of(&layer.swarms, id);
        if (swarm && (swarm->look.type & OBAQ_MAT_DELAY) == delay) {
            draw_swarm(work, swarm);
        }
    }
}

static void draw_joint(hz_joint joint) {
    hz_joint_def def = hz_joint_settings(layer.world, joint);
    hz_joint_state state = hz_joint_state_of(layer.world, joint);
    stroke_color(WHITE);
    stroke_path(4);
    stroke_point(on_screen(hz_body_position(layer.world, def.body)));
    stroke_point(on_screen(state.anchor));
    stroke_point(on_screen(state.other_anchor));
    stroke_point(on_screen(def.other_body.id ? hz_body_position(layer.world, def.other_body)
                                             : state.other_anchor));
}

static void draw_debug_outlines(void) {
    for (int id = 0; id < layer.bodies.count; id++) {
        const obaq_body *body = body_of(id);
        if (body) {
            stroke_color(body->state == OBAQ_STAT_SLEEP ? GREY : WHITE);
            draw_outline(body, (hz_vec2){0, 0});
            stroke_dot(on_screen(pose_of(body).position));
        }
    }
    for (hz_joint joint = {0}; (joint = hz_world_next_joint(layer.world, joint)).id;) {
        draw_joint(joint);
    }
    for (int id = 0; id < layer.swarms.count; id++) {
        if (item_of(&layer.swarms, id)) {
            stroke_color(WHITE);
            draw_bullets(item_of(&layer.swarms, id), NULL);
        }
    }
}

OBAQ_COMMAND obaq_draw(int mode, obaq_image_reader *reader, void *context, int *size) {
    if (!check_world(__func__)) {
        return FAILED;
    }
    drawing work = {.reader = reader, .context = context};
    begin_strokes();
    draw_materials(&work, 0);
    draw_materials(&work, OBAQ_MAT_DELAY);
    if (mode == 0) {
        draw_debug_outlines();
    }
    release_pieces(&work.pieces);
    if (!end_strokes()) {
        return FAILED;
    }
    *size = layer.strokes.count;
    return DONE;
}
