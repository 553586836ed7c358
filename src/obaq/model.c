#include "model.h"

#include "checks.h"

#include <math.h>
#include <stdlib.h>

// Floats that far out are an eighth of a unit apart.
#define MOST_SIZE 1.0e6

bool allocate_model(outline_model *model, int point_count) {
    *model = (outline_model){
        .points = calloc((size_t)point_count, sizeof(hz_vec2)),
        .ends = calloc((size_t)point_count, sizeof(int)),
    };
    if (model->points && model->ends) {
        return true;
    }
    refuse("out of memory");
    release_model(model);
    return false;
}

void release_model(outline_model *model) {
    free(model->points);
    free(model->ends);
    *model = (outline_model){0};
}

hz_rect box_around(hz_rect box, hz_vec2 center, float radius) {
    return (hz_rect){{fminf(box.min.x, center.x - radius), fminf(box.min.y, center.y - radius)},
                     {fmaxf(box.max.x, center.x + radius), fmaxf(box.max.y, center.y + radius)}};
}

hz_rect box_of_model(const outline_model *model) {
    hz_rect box = {model->points[0], model->points[0]};
    for (int i = 0; i < model->point_count; i++) {
        box = box_around(box, model->points[i], model->radius);
    }
    return box;
}

void measure_model(outline_model *model) {
    for (int i = 0; i < model->point_count; i++) {
        model->bounds = box_around(model->bounds, model->points[i], model->radius);
        model->reach = fmaxf(model->reach, hz_vec2_length(model->points[i]) + model->radius);
    }
}

static int start_of(const outline_model *model, int part) {
    return part > 0 ? model->ends[part - 1] : 0;
}

model_part part_of(const outline_model *model, int index) {
    int start = start_of(model, index);
    return (model_part){model->points + start, model->ends[index] - start};
}

// A part's first point, when it comes again, ends the part.
static void add_point(outline_model *model, hz_vec2 point, const double *first, const double *now) {
    if (first != now && first[0] == now[0] && first[1] == now[1]) {
        model->ends[model->part_count++] = model->point_count;
    } else {
        model->points[model->point_count++] = point;
    }
}

bool make_listed_model(outline_model *model, const double *numbers, int point_count, double size_x,
                       double size_y) {
    if (!allocate_model(model, point_count)) {
        return false;
    }
    const double *first = numbers;
    for (const double *pair = numbers; pair < numbers + 2 * (size_t)point_count; pair += 2) {
        double x = pair[0] * size_x, y = pair[1] * size_y;
        if (!check_range("a vertex's x", x, -MOST_SIZE, MOST_SIZE) ||
            !check_range("a vertex's y", y, -MOST_SIZE, MOST_SIZE)) {
            release_model(model);
            return false;
        }
        first = model->point_count == start_of(model, model->part_count) ? pair : first;
        add_point(model, (hz_vec2){(float)x, (float)y}, first, pair);
    }
    if (model->point_count > start_of(model, model->part_count)) {
        model->ends[model->part_count++] = model->point_count;
    }
    measure_model(model);
    return true;
}

bool make_polygon_model(outline_model *model, int sides, double size_x, double size_y) {
    enum { LEAST_SIDES = 3, MOST_SIDES = 32 };
    const double full_turn = 6.283185307179586;
    sides = sides < LEAST_SIDES ? LEAST_SIDES : sides > MOST_SIDES ? MOST_SIDES : sides;
    double corners[MOST_SIDES][2];
    for (int i = 0; i < sides; i++) {
        corners[i][0] = hz_cos((i + 0.5) * full_turn / sides);
        corners[i][1] = hz_sin((i + 0.5) * full_turn / sides);
    }
    return make_listed_model(model, (const double *)corners, sides, size_x, size_y);
}

bool make_circle_model(outline_model *model, double radius) {
    *model = (outline_model){0};
    if (!check_range("radius", radius, 0.001, MOST_SIZE) ||
        !make_listed_model(model, (const double[]){0, 0}, 1, 1, 1)) {
        return false;
    }
    model->radius = (float)radius;
    measure_model(model);
    return true;
}

hz_shape shape_of_part(const outline_model *model, int index, bool is_inner, int form) {
    model_part part = part_of(model, index);
    hz_shape solid =
        model->radius > 0 ? hz_circle(model->radius) : hz_polygon(part.points, part.count);
    hz_shape walls = hz_loop(part.points, part.count);
    switch (form) {
    case 0: // two hollow parts would each claim what is in the other
        return !is_inner ? solid : model->part_count == 1 ? hz_hollow(solid) : walls;
    case 1:
        return walls;
    case 2:
        return hz_chain(part.points, part.count);
    default:
        return hz_point(part.points[0]);
    }
}

static hz_vec2 nearest_on_edge(hz_vec2 from, hz_vec2 to, hz_vec2 point) {
    hz_vec2 edge = hz_vec2_sub(to, from);
    float along = hz_vec2_dot(hz_vec2_sub(point, from), edge), whole = hz_vec2_dot(edge, edge);
    return along <= 0       ? from
           : along >= whole ? to
                            : hz_vec2_add(from, hz_vec2_scale(edge, along / whole));
}

// A point is inside if the ray from it towards +x crosses the outline an odd number of times.
float depth_in_part(const outline_model *model, int index, hz_vec2 point, hz_vec2 *normal) {
    model_part part = part_of(model, index);
    hz_vec2 from = part.points[part.count - 1], shortest = hz_vec2_sub(point, from);
    bool is_inside = false;
    for (int i = 0; i < part.count; from = part.points[i++]) {
        hz_vec2 to = part.points[i], way = hz_vec2_sub(point, nearest_on_edge(from, to, point));
        if (hz_vec2_dot(way, way) < hz_vec2_dot(shortest, shortest)) {
            shortest = way;
        }
        is_inside ^= (from.y > point.y) != (to.y > point.y) &&
                     point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y);
    }
    float side = is_inside ? -1 : 1, distance = hz_vec2_length(shortest);
    *normal = distance > 0 ? hz_vec2_scale(hz_vec2_normalize(shortest), side) : (hz_vec2){0, -1};
    return model->radius - side * distance;
}
