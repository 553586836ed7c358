#include "fill.h"

#include "bodies.h"
#include "strokes.h"

#include <math.h>
#include <stdlib.h>

void release_pieces(body_pieces *pieces) {
    free(pieces->firsts);
}

static bool find_pieces(body_pieces *pieces) {
    if (pieces->firsts) {
        return true;
    }
    pieces->figures = hz_world_draw(layer.world, &(hz_draw_def){.skip_bullets = true});
    pieces->firsts =
        calloc((size_t)layer.bodies.count + (size_t)pieces->figures.count, sizeof(int));
    if (!pieces->firsts) {
        return false;
    }
    pieces->nexts = pieces->firsts + layer.bodies.count;
    for (int i = 0; i < pieces->figures.count; i++) {
        int id = id_of(pieces->figures.items[i].body);
        pieces->nexts[i] = pieces->firsts[id];
        pieces->firsts[id] = i + 1;
    }
    return true;
}

typedef struct texture_map {
    hz_pose pose;
    hz_rect box, cell; // the one in the body's frame, the other in the image
} texture_map;

static float rescale(float value, float from_low, float from_high, float low, float high) {
    float share = fminf(fmaxf((value - from_low) / (from_high - from_low), 0), 1);
    return roundf(low + share * (high - low));
}

static hz_vec2 in_image(const texture_map *map, hz_vec2 point) {
    hz_vec2 local = hz_pose_to_local(map->pose, point);
    hz_rect box = map->box, cell = map->cell;
    return (hz_vec2){rescale(local.x, box.min.x, box.max.x, cell.min.x, cell.max.x),
                     rescale(local.y, box.min.y, box.max.y, cell.min.y, cell.max.y)};
}

// A fan of quadrilaterals, of which the last may be a triangle.
static void fill_convex(const texture_map *map, const hz_vec2 *points, int count) {
    for (int i = 1; i + 1 < count; i += 2) {
        int picks[4] = {0, i, i + 1, i + 2 < count ? i + 2 : i + 1};
        hz_vec2 corners[4], texels[4];
        for (int k = 0; k < 4; k++) {
            corners[k] = hz_view_to_screen(layer.view, points[picks[k]]);
            texels[k] = in_image(map, points[picks[k]]);
        }
        stroke_quad(corners, texels);
    }
}

static void fill_figure(const texture_map *map, const hz_figure *figure) {
    enum { CIRCLE_SIDES = 32 };
    if (figure->type == HZ_FIGURE_CIRCLES) {
        hz_vec2 rim[CIRCLE_SIDES];
        for (int i = 0; i < CIRCLE_SIDES; i++) {
            hz_vec2 way = hz_vec2_from_angle(2 * HZ_PI * (float)i / CIRCLE_SIDES);
            rim[i] = hz_pose_to_world(map->pose, hz_vec2_scale(way, figure->radius));
        }
        fill_convex(map, rim, CIRCLE_SIDES);
    } else if (figure->type == HZ_FIGURE_POLYGONS) {
        for (int first = 0; first < figure->point_count; first += figure->sides) {
            fill_convex(map, figure->points + first, figure->sides);
        }
    }
}

void fill_body(const obaq_body *body, hz_rect cell, body_pieces *pieces) {
    texture_map map = {pose_of(body), box_of_model(&body->model), cell};
    int first = find_pieces(pieces) ? pieces->firsts[id_of(body->handle)] : 0;
    for (int place = first; place; place = pieces->nexts[place - 1]) {
        fill_figure(&map, &pieces->figures.items[place - 1]);
    }
}
