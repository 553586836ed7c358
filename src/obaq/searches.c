#include "searches.h"

#include "bodies.h"

#define PLACING_GAP 1.0f

// Short of memory, it keeps those that there is room for.
void find_overlaps(hz_shape shape, const hz_filter *filter) {
    int room = 0, count = 0;
    do {
        room = layer.found.capacity;
        count = hz_world_overlap(layer.world, shape, filter, layer.found.items, room);
    } while (count > room && RESERVE(layer.found, count));
    layer.found.count = count < room ? count : room;
}

typedef bool pair_test(const obaq_body *body, const obaq_body *other, const void *context);

// Is an active body within `gap`, that this one collides with and that passes the test?
static bool is_near_any(const obaq_body *body, float gap, pair_test *test, const void *context) {
    hz_pose pose = pose_of(body);
    for (int part = 0; part < body->model.part_count; part++) {
        hz_shape shape =
            hz_collider_shape(layer.world, hz_body_collider(layer.world, body->handle, part));
        find_overlaps(hz_shape_at(hz_rounded(shape, gap), pose.position, pose.angle),
                      &(hz_filter){.ignore = body->handle});
        for (int i = 0; i < layer.found.count; i++) {
            const obaq_body *other = body_with(layer.found.items[i].body);
            if (!pass_through(body, other) && (!test || test(body, other, context))) {
                return true;
            }
        }
    }
    return false;
}

bool is_hemmed_in(const obaq_body *sleeper) {
    return is_near_any(sleeper, 0, NULL, NULL);
}

static bool lies_in_part(const obaq_body *body, const obaq_body *other, int part) {
    hz_pose pose = pose_of(body), other_pose = pose_of(other);
    for (int i = 0; i < body->model.point_count; i++) {
        hz_vec2 point = hz_pose_to_local(other_pose, hz_pose_to_world(pose, body->model.points[i]));
        if (depth_in_part(&other->model, part, point, &(hz_vec2){0, 0}) <= body->model.radius) {
            return false;
        }
    }
    return true;
}

static bool is_no_nest(const obaq_body *body, const obaq_body *other, const void *colsw) {
    bool may_nest = *(const int *)colsw == OBAQ_COLSW_NEST && other->type & OBAQ_TYPE_NEST;
    for (int part = 0; may_nest && part < other->model.part_count; part++) {
        if (lies_in_part(body, other, part)) {
            return false;
        }
    }
    return true;
}

static bool is_newcomer(const obaq_body *sleeper, const obaq_body *other, const void *newcomer) {
    (void)sleeper;
    return other == newcomer;
}

// The engine never finds a sleeper, so each that is close looks for the new body instead.
static bool is_near_sleeper(const obaq_body *body, int colsw) {
    hz_vec2 position = pose_of(body).position;
    for (int id = 0; id < layer.bodies.count; id++) {
        const obaq_body *sleeper = body_of(id);
        if (!sleeper || sleeper->state != OBAQ_STAT_SLEEP) {
            continue;
        }
        float gap = hz_vec2_length(hz_vec2_sub(pose_of(sleeper).position, position)) -
                    sleeper->model.reach - body->model.reach;
        if ((gap < PLACING_GAP || is_inner(sleeper)) &&
            is_near_any(sleeper, PLACING_GAP, is_newcomer, body) &&
            is_no_nest(body, sleeper, &colsw)) {
            return true;
        }
    }
    return false;
}

bool is_place_taken(const obaq_body *body, int colsw) {
    return colsw >= OBAQ_COLSW_ACTIVE && colsw <= OBAQ_COLSW_NEST &&
           (is_near_any(body, PLACING_GAP, is_no_nest, &colsw) ||
            (colsw != OBAQ_COLSW_ACTIVE && is_near_sleeper(body, colsw)));
}

OBAQ_COMMAND obaq_inner(int *found, double x, double y, int id) {
    if (!check_world(__func__) || !CHECK_NUMBERS(x, y)) {
        return FAILED;
    }
    find_overlaps(hz_point(vector(x, y)), NULL);
    *found = -1;
    for (int i = 0; i < layer.found.count; i++) {
        int other = id_of(layer.found.items[i].body);
        if ((id < 0 || other == id) && !is_inner(body_of(other)) &&
            (*found < 0 || other < *found)) {
            *found = other;
        }
    }
    return DONE;
}

OBAQ_COMMAND obaq_find(int group, int state) {
    if (!check_world(__func__)) {
        return FAILED;
    }
    layer.search.group = group;
    layer.search.state = state;
    layer.search.next = 0;
    return DONE;
}

OBAQ_COMMAND obaq_next(int *id) {
    if (!check_world(__func__)) {
        return FAILED;
    }
    while (layer.search.next >= 0 && layer.search.next < layer.bodies.count) {
        *id = layer.search.next++;
        const obaq_body *body = body_of(*id);
        if (body && body->group & layer.search.group &&
            (!layer.search.state || layer.search.state == body->state)) {
            return DONE;
        }
    }
    *id = layer.search.next = -1;
    return DONE;
}

OBAQ_COMMAND obaq_ray(int *id, double x1, double y1, double x2, double y2, int exclude,
                      int ignore) {
    double way_x = x2 - x1, way_y = y2 - y1;
    if (!check_world(__func__) || !CHECK_NUMBERS(x1, y1, x2, y2, way_x, way_y)) {
        return FAILED;
    }
    hz_filter filter = {
        .passes_through = (uint32_t)exclude,
        .ignore = body_of(ignore) ? body_of(ignore)->handle : (hz_body){0},
    };
    bool meets =
        hz_world_ray_cast(layer.world, vector(x1, y1), vector(way_x, way_y), &filter, &layer.ray);
    *id = meets ? id_of(layer.ray.body) : -1;
    return DONE;
}

OBAQ_COMMAND obaq_getray(double *x, double *y, double *normal_x, double *normal_y) {
    if (!check_world(__func__)) {
        return FAILED;
    }
    give_pair(x, y, layer.ray.point);
    return give_pair(normal_x, normal_y, layer.ray.normal);
}
